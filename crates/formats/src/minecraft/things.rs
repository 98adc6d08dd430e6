//! Loot and creatures. What Minecraft lacks keeps its own name: an item on a sheet of paper, and a
//! creature on an armor stand.

use mapwright_map::{Fields, MapError};
use serde_json::{Value as Json, json};

use super::names::{Kind, Release};
use super::nbt::Tag;
use crate::settings::{Minecraft, Patterns};

/// The data versions from which items have components, and names are no longer JSON.
const COMPONENTS: i32 = 3837;
const PLAIN_TEXTS: i32 = 4325;
/// How the ids end of the items of which a stack holds fewer than 64.
const SINGLE: &str = "_armor _axe _banner_pattern _bed _boat _boots _bucket _chestplate _helmet _hoe \
    _leggings _on_a_stick _pickaxe _raft _shovel _soup _stew _sword :brush :cake :debug_stick :elytra \
    :enchanted_book :fishing_rod :flint_and_steel :goat_horn :knowledge_book :mace :saddle :shears \
    :shield :spyglass :totem_of_undying :trident :writable_book bow bundle minecart potion shulker_box";
const SIXTEEN: &str =
    "_banner _sign :armor_stand :bucket :egg :ender_pearl :honey_bottle :snowball :written_book";
pub(crate) const LONGEST_LABEL: usize = 256;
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

/// The kind of container that a block is, and the stacks of a `loot` marker in it.
pub fn filled(
    block: &str,
    loot: &Fields,
    settings: &Minecraft,
    release: &Release,
) -> Result<Option<(String, Tag)>, MapError> {
    let stacks = stacks(loot, &settings.items, release)?;
    let is_it = |(kind, _): &&(&str, usize)| {
        block == *kind || block.ends_with(kind) && *kind == "shulker_box"
    };
    let (kind, room) = CONTAINERS.iter().find(is_it).map_or(("", 0), |it| *it);
    if stacks.len() > room {
        let (table, count) = (loot.get("table").and_then(Json::as_str).unwrap_or(""), stacks.len());
        let message = format!(
            "the loot `{table}` has {count} stacks, and Minecraft's `{block}` holds {room}"
        );
        return Err(MapError::new(message).help("name the block `chest` in `export.minecraft.blocks`, or leave items out with `\"\"` in `export.minecraft.items`"));
    }
    Ok((room > 0).then(|| (format!("minecraft:{kind}"), Tag::List(stacks))))
}

/// The members of a creature's entity, with its kind under `id_key`, unless it is left out.
pub fn creature(
    own: &str,
    [x, y, z]: [i32; 3],
    id_key: &'static str,
    settings: &Minecraft,
    release: &Release,
) -> Result<Option<Vec<(&'static str, Tag)>>, MapError> {
    let Some(id) = named(Kind::Entity, own, &settings.creatures, release)? else { return Ok(None) };
    let middle = [f64::from(x) + 0.5, y.into(), f64::from(z) + 0.5];
    let mut entity = vec![
        ("Pos", Tag::List(middle.map(Tag::Double).into())),
        ("Rotation", Tag::List(vec![Tag::Float(0.0), Tag::Float(0.0)])),
        ("PersistenceRequired", Tag::Byte(1)),
    ];
    entity.extend(id.is_none().then(|| ("CustomName", label(own, release))));
    entity.push((id_key, Tag::Text(id.unwrap_or_else(|| "minecraft:armor_stand".to_owned()))));
    Ok(Some(entity))
}

fn stacks(
    loot: &Fields,
    table: &Patterns<String>,
    release: &Release,
) -> Result<Vec<Tag>, MapError> {
    let mut stacks = Vec::new();
    for item in loot.get("items").and_then(Json::as_array).into_iter().flatten() {
        let (own, all) = (item["item"].as_str().unwrap_or(""), item["count"].as_u64().unwrap_or(1));
        let Some(id) = named(Kind::Item, own, table, release)? else { continue };
        let most = stack_size(id.as_deref().unwrap_or(""));
        for done in (0..all.min(u16::MAX.into())).step_by(most as usize) {
            let count = (all - done).min(most);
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

fn stack_size(id: &str) -> u64 {
    let is_among = |endings: &str| endings.split(' ').any(|ending| id.ends_with(ending));
    if is_among(SINGLE) || id.contains(":music_disc_") {
        1
    } else if is_among(SIXTEEN) {
        16
    } else {
        64
    }
}

/// `None` for what the table leaves out, and else the name in Minecraft, if it has one.
pub fn named(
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn items_come_in_stacks_that_the_game_allows() {
        let count = |item: &str| {
            let loot = json!({"items": [{"item": item, "count": 20}]});
            let loot = serde_json::from_value(loot).unwrap();
            stacks(&loot, &Patterns::default(), &Release::new(3955)).unwrap().len()
        };
        let items = ["iron_sword", "water_bucket", "bucket", "ender_pearl", "turtle_egg", "bread"];
        assert_eq!(items.map(count), [20, 20, 2, 2, 1, 1]);
    }
}
