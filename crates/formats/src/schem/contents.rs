//! What a schematic holds beside its blocks. What Minecraft lacks keeps its own name: an item on a
//! sheet of paper, a creature on an armor stand, and a biome in the namespace `mapwright`.

use std::collections::BTreeMap;

use mapwright_map::{MapError, Marker, Volume};
use serde_json::{Value as Json, json};

use super::Palette;
use super::names::{Kind, Release, id_of};
use super::nbt::Tag;
use crate::Job;
use crate::settings::Patterns;

/// The data versions from which items have components, and names are no longer JSON.
const COMPONENTS: i32 = 3837;
const PLAIN_TEXTS: i32 = 4325;
const STACK: u64 = 64;
const LONGEST_LABEL: usize = 256;
/// The blocks that hold items, and how many stacks.
const CONTAINERS: [(&str, usize); 7] = [
    ("trapped_chest", 27),
    ("chest", 27),
    ("barrel", 27),
    ("shulker_box", 27),
    ("dispenser", 9),
    ("dropper", 9),
    ("hopper", 5),
];

/// The loot of each container.
pub fn containers(
    job: &Job,
    states: &[Option<String>],
    release: &Release,
) -> Result<Tag, MapError> {
    let volume = job.volume()?;
    let [width, _, depth] = volume.size.map(|side| side as usize);
    let index = |[x, y, z]: [i32; 3]| (y as usize * depth + z as usize) * width + x as usize;
    let placed = job.map.markers_of("loot").filter_map(|it| Some((place(it, volume)?, it)));
    let placed = BTreeMap::from_iter(placed.map(|(at, loot)| (index(at), (at, loot))));
    let (mut containers, mut next) = (Vec::new(), 0);
    for &[block, count] in volume.pairs() {
        let id = id_of(states[block as usize].as_deref().unwrap_or("air"));
        for (_, &(at, loot)) in placed.range(next..next + count as usize).filter(|_| id != "air") {
            let stacks = stacks(loot, &job.settings.minecraft.items, release)?;
            let kind = CONTAINERS
                .iter()
                .find(|(kind, _)| id == *kind || id.ends_with(kind) && *kind == "shulker_box");
            let (kind, room) = kind.map_or(("", 0), |it| *it);
            if stacks.len() > room {
                let (table, count) = (loot.text("table").unwrap_or(""), stacks.len());
                let error = MapError::new(format!(
                    "the loot `{table}` has {count} stacks, and Minecraft's `{id}` holds {room}"
                ));
                return Err(error.help("name the block `chest` in `export.minecraft.blocks`, or leave items out with `\"\"` in `export.minecraft.items`"));
            }
            let members = [
                ("Id", Tag::Text(format!("minecraft:{kind}"))),
                ("Pos", Tag::Ints(at.into())),
                ("Items", Tag::List(stacks)),
            ];
            containers.extend((room > 0).then(|| Tag::of(members)));
        }
        next += count as usize;
    }
    Ok(Tag::List(containers))
}

fn stacks(
    loot: &Marker,
    table: &Patterns<String>,
    release: &Release,
) -> Result<Vec<Tag>, MapError> {
    let mut stacks = Vec::new();
    for item in loot.fields.get("items").and_then(Json::as_array).into_iter().flatten() {
        let (own, all) = (item["item"].as_str().unwrap_or(""), item["count"].as_u64().unwrap_or(1));
        let Some(id) = named(Kind::Item, own, table, release)? else { continue };
        for count in (0..all.min(u16::MAX.into()))
            .step_by(STACK as usize)
            .map(|done| (all - done).min(STACK))
        {
            let name = Tag::Text(id.clone().unwrap_or_else(|| "minecraft:paper".to_owned()));
            let mut stack = vec![("Slot", Tag::Byte(stacks.len() as i8)), ("id", name)];
            let label = id.is_none().then(|| label(own, release));
            if release.data_version >= COMPONENTS {
                stack.push(("count", Tag::Int(count as i32)));
                stack.extend(
                    label.map(|it| ("components", Tag::of([("minecraft:custom_name", it)]))),
                );
            } else {
                stack.push(("Count", Tag::Byte(count as i8)));
                stack.extend(
                    label.map(|it| ("tag", Tag::of([("display", Tag::of([("Name", it)]))]))),
                );
            }
            stacks.push(Tag::of(stack));
        }
    }
    Ok(stacks)
}

pub fn creatures(job: &Job, release: &Release) -> Result<Tag, MapError> {
    let (volume, mut entities) = (job.volume()?, Vec::new());
    for creature in job.map.markers_of("creature") {
        let own = creature.text("name").unwrap_or("");
        let id = named(Kind::Entity, own, &job.settings.minecraft.creatures, release)?;
        let Some((id, [x, y, z])) = id.zip(place(creature, volume)) else { continue };
        let middle = [f64::from(x) + 0.5, y.into(), f64::from(z) + 0.5];
        let mut entity = vec![
            ("Pos", Tag::List(middle.map(Tag::Double).into())),
            ("Rotation", Tag::List(vec![Tag::Float(0.0), Tag::Float(0.0)])),
            ("PersistenceRequired", Tag::Byte(1)),
        ];
        entity.extend(id.is_none().then(|| ("CustomName", label(own, release))));
        entity.push(("Id", Tag::Text(id.unwrap_or_else(|| "minecraft:armor_stand".to_owned()))));
        entities.push(Tag::of(entity));
    }
    Ok(Tag::List(entities))
}

/// The biome at the ground of each column, which is all that this version of the format holds.
pub fn biomes(job: &Job, release: &Release) -> Result<Vec<(&'static str, Tag)>, MapError> {
    let Ok((legend, cells)) = job.map.named("biome") else { return Ok(Vec::new()) };
    let (mut palette, mut codes, mut data) = (Palette::default(), BTreeMap::new(), Vec::new());
    for &biome in cells {
        if let std::collections::btree_map::Entry::Vacant(code) = codes.entry(biome) {
            let own = &legend[biome as usize].name;
            let id = named(Kind::Biome, own, &job.settings.minecraft.biomes, release)?.flatten();
            let spelled = own
                .chars()
                .take(LONGEST_LABEL)
                .map(|it| if it.is_ascii_alphanumeric() { it } else { '_' });
            code.insert(
                palette.code(
                    &id.unwrap_or_else(|| format!("mapwright:{}", String::from_iter(spelled))),
                ),
            );
        }
        data.extend(&codes[&biome]);
    }
    let count = Tag::Int(palette.0.len() as i32);
    Ok(vec![
        ("BiomePaletteMax", count),
        ("BiomePalette", palette.tag()),
        ("BiomeData", Tag::Bytes(data)),
    ])
}

/// `None` for what the table leaves out, and else the name in Minecraft, if it has one.
fn named(
    kind: Kind,
    own: &str,
    table: &Patterns<String>,
    release: &Release,
) -> Result<Option<Option<String>>, MapError> {
    let Some(name) = table.rename(own)? else { return Ok(Some(release.find(kind, own))) };
    let unknown = || {
        let message = format!(
            "at data version {}, Minecraft has no `{name}` to stand for `{own}`",
            release.data_version
        );
        MapError::new(message).help("change its entry in `export.minecraft`")
    };
    (!name.is_empty()).then(|| release.find(kind, &name).map(Some).ok_or_else(unknown)).transpose()
}

fn label(name: &str, release: &Release) -> Tag {
    let name = String::from_iter(name.chars().take(LONGEST_LABEL));
    Tag::Text(if release.data_version >= PLAIN_TEXTS {
        name
    } else {
        json!({"text": name}).to_string()
    })
}

/// A marker's block, from the volume's corner, if it lies inside.
fn place(marker: &Marker, volume: &Volume) -> Option<[i32; 3]> {
    let along = |axis: usize| {
        let along =
            marker.fields.get("at")?.get(axis)?.as_i64()?.checked_sub(volume.origin[axis])?;
        (0..volume.size[axis].into()).contains(&along).then_some(along as i32)
    };
    Some([along(0)?, along(1)?, along(2)?])
}
