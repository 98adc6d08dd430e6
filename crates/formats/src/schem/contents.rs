//! What a schematic holds beside its blocks. A biome that Minecraft lacks keeps its own name, in the
//! namespace `mapwright`.

use std::collections::BTreeMap;

use mapwright_map::{MapError, Marker, Volume};

use super::Palette;
use crate::Job;
use crate::minecraft::names::{Kind, Release, id_of};
use crate::minecraft::nbt::Tag;
use crate::minecraft::things::{self, LONGEST_LABEL, named};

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
            let filled = things::filled(id, &loot.fields, &job.settings.minecraft, release)?;
            containers.extend(filled.map(|(kind, items)| {
                Tag::of([("Id", Tag::Text(kind)), ("Pos", Tag::Ints(at.into())), ("Items", items)])
            }));
        }
        next += count as usize;
    }
    Ok(Tag::List(containers))
}

pub fn creatures(job: &Job, release: &Release) -> Result<Tag, MapError> {
    let (volume, mut entities) = (job.volume()?, Vec::new());
    for creature in job.map.markers_of("creature") {
        let own = creature.text("name").unwrap_or("");
        let Some(at) = place(creature, volume) else { continue };
        entities.extend(
            things::creature(own, at, "Id", &job.settings.minecraft, release)?.map(Tag::of),
        );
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

/// A marker's block, from the volume's corner, if it lies inside.
fn place(marker: &Marker, volume: &Volume) -> Option<[i32; 3]> {
    let along = |axis: usize| {
        let along =
            marker.fields.get("at")?.get(axis)?.as_i64()?.checked_sub(volume.origin[axis])?;
        (0..volume.size[axis].into()).contains(&along).then_some(along as i32)
    };
    Some([along(0)?, along(1)?, along(2)?])
}
