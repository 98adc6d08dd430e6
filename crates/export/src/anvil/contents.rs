//! What a chunk holds beside its blocks: the data of chests, beds and the like, and creatures.

use std::collections::BTreeMap;

use mapwright_core::Digest;
use mapwright_formats::Minecraft;
use mapwright_formats::minecraft::names::Release;
use mapwright_formats::minecraft::nbt::Tag;
use mapwright_formats::minecraft::things;
use mapwright_map::MapError;
use mapwright_world::Marker;

use super::DATA_VERSION;
use super::blocks::{Blocks, place};
use super::state::State;

/// Blocks that are unseen or idle without data of their own, and the kind of that data.
const WITH_DATA: [(&[&str], &str); 23] = [
    (&["*_banner"], "banner"),
    (&["barrel"], "barrel"),
    (&["beacon"], "beacon"),
    (&["*_bed"], "bed"),
    (&["bee_nest", "beehive"], "beehive"),
    (&["bell"], "bell"),
    (&["blast_furnace"], "blast_furnace"),
    (&["*campfire"], "campfire"),
    (&["chest"], "chest"),
    (&["conduit"], "conduit"),
    (&["decorated_pot"], "decorated_pot"),
    (&["dispenser"], "dispenser"),
    (&["dropper"], "dropper"),
    (&["enchanting_table"], "enchanting_table"),
    (&["ender_chest"], "ender_chest"),
    (&["furnace"], "furnace"),
    (&["*_hanging_sign"], "hanging_sign"),
    (&["hopper"], "hopper"),
    (&["*shulker_box"], "shulker_box"),
    (&["*_sign"], "sign"),
    (&["*_skull", "*_head"], "skull"),
    (&["smoker"], "smoker"),
    (&["trapped_chest"], "trapped_chest"),
];

pub fn entity_of(state: &State) -> Option<&'static str> {
    let found = WITH_DATA.iter().find(|(blocks, _)| state.is(blocks));
    found.map(|it| it.1).filter(|_| state.id != "piston_head" && !state.id.contains(':'))
}

/// Loot whose container a player has taken away is left out.
pub fn block_entities(
    blocks: &Blocks,
    settings: &Minecraft,
    release: &Release,
) -> Result<Tag, MapError> {
    let (chunk, floor) = (blocks.column.chunk, blocks.column.around.bottom);
    let loot = chunk.markers.iter().filter(|marker| marker.kind == "loot");
    let mut filled = BTreeMap::new();
    for Marker { at: [x, y, z], fields, .. } in loot {
        let cell = ((y - i64::from(floor)) * 256 + (z & 15) * 16 + (x & 15)) as usize;
        if !blocks.at(cell).is_air() {
            filled.insert(cell, things::filled(&blocks.at(cell).id, fields, settings, release)?);
        }
    }
    let entity = |cell: usize| {
        let ([x, layer, z], [across, down]) = (place(cell), chunk.position);
        let kind = blocks.block(blocks.ids[cell]).entity.unwrap_or_default();
        let members = [
            ("id", Tag::Text(format!("minecraft:{kind}"))),
            ("x", Tag::Int(16 * across + x)),
            ("y", Tag::Int(floor + layer)),
            ("z", Tag::Int(16 * down + z)),
            ("keepPacked", Tag::Byte(0)),
        ];
        let items = filled.remove(&cell).flatten().map(|(_, items)| ("Items", items));
        Tag::of(members.into_iter().chain(items))
    };
    Ok(Tag::List(blocks.cells(|block| block.entity.is_some()).into_iter().map(entity).collect()))
}

/// The chunk's entry in the file of entities, if it has creatures.
pub fn entities(
    blocks: &Blocks,
    dimension: &str,
    settings: &Minecraft,
    release: &Release,
) -> Result<Option<Tag>, MapError> {
    let (chunk, mut entities) = (blocks.column.chunk, Vec::new());
    for Marker { at, fields, .. } in chunk.markers.iter().filter(|marker| marker.kind == "creature")
    {
        let own = fields.get("name").and_then(|name| name.as_str()).unwrap_or("");
        if let Some(mut entity) =
            things::creature(own, at.map(|it| it as i32), "id", settings, release)?
        {
            let unique = Digest::of(&(dimension, at, entities.len() as u32)).to_le_bytes();
            entity.push((
                "UUID",
                Tag::Ints(unique.as_chunks().0.iter().map(|&it| i32::from_le_bytes(it)).collect()),
            ));
            entities.push(Tag::of(entity));
        }
    }
    let position = ("Position", Tag::Ints(chunk.position.into()));
    Ok((!entities.is_empty()).then(|| {
        Tag::of([
            ("DataVersion", Tag::Int(DATA_VERSION)),
            position,
            ("Entities", Tag::List(entities)),
        ])
    }))
}
