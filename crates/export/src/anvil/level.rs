//! `level.dat`: the world's name, its spawn point, and what the game makes beyond the area.

use std::time::{SystemTime, UNIX_EPOCH};

use flate2::Compression;
use flate2::write::GzEncoder;
use mapwright_formats::minecraft::nbt::Tag;
use serde_json::{Value as Json, json};

use super::{DATA_VERSION, Home, OVERWORLD, RELEASE_NAME};
use crate::{Beyond, Job, OCEAN_DEPTH};

/// What marks a world of region files.
const ANVIL: i32 = 19133;
const SAND_DEPTH: i32 = 3;

pub fn file(job: &Job, homes: &[Home], [x, y, z]: [i32; 3]) -> Vec<u8> {
    let overworld = match job.beyond {
        Beyond::Void => flat("the_void", &[]),
        Beyond::Ocean => ocean(job.lands[0].sea_level),
        Beyond::Minecraft => noise(
            "overworld",
            &json!({"type": "minecraft:multi_noise", "preset": "minecraft:overworld"}),
        ),
    };
    let dimension = |kind: &str, generator| json!({"type": format!("minecraft:{kind}"), "generator": generator});
    let nether =
        noise("nether", &json!({"type": "minecraft:multi_noise", "preset": "minecraft:nether"}));
    let mut dimensions = json!({
        "minecraft:overworld": dimension("overworld", overworld),
        "minecraft:the_nether": dimension("the_nether", nether),
        "minecraft:the_end": dimension("the_end", noise("end", &json!({"type": "minecraft:the_end"}))),
    });
    for home in homes.iter().filter(|home| !home.id.starts_with("minecraft:")) {
        dimensions[&home.id] = dimension("overworld", flat("the_void", &[]));
    }
    let seed =
        job.world.to_le_bytes().as_chunks().0.first().map_or(0, |&it| i64::from_le_bytes(it));
    let generation = [
        ("seed", Tag::Long(seed)),
        ("generate_features", Tag::Byte(1)),
        ("bonus_chest", Tag::Byte(0)),
        ("dimensions", tag(&dimensions)),
    ];
    let plain = json!({
        "DataVersion": DATA_VERSION,
        "version": ANVIL,
        "Version": {"Id": DATA_VERSION, "Name": RELEASE_NAME, "Series": "main", "Snapshot": false},
        "LevelName": job.name(),
        "initialized": true,
        "GameType": 0,
        "hardcore": false,
        "allowCommands": true,
        "SpawnX": x, "SpawnY": y, "SpawnZ": z,
        "GameRules": {"spawnRadius": "0"},
        "DataPacks": {"Enabled": ["vanilla"], "Disabled": []},
        "DragonFight": {"NeedsStateScanning": true, "DragonKilled": false, "PreviouslyKilled": false},
    });
    #[expect(clippy::disallowed_methods, reason = "the game lists the newest world first")]
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    let others = [
        ("Difficulty", Tag::Byte(2)),
        ("SpawnAngle", Tag::Float(0.0)),
        ("Time", Tag::Long(0)),
        ("DayTime", Tag::Long(1000)),
        ("LastPlayed", Tag::Long(now.as_millis() as i64)),
        ("WorldGenSettings", Tag::of(generation)),
    ];
    let plain =
        plain.as_object().into_iter().flatten().map(|(key, value)| (key.as_str(), tag(value)));
    let mut file = GzEncoder::new(Vec::new(), Compression::default());
    let written = Tag::of([("Data", Tag::of(plain.chain(others)))]).write(&mut file, "");
    written.and_then(|()| file.finish()).expect("memory takes any write")
}

fn ocean(sea_level: i32) -> Json {
    let above_bedrock = (sea_level - OVERWORLD[0]).clamp(0, OVERWORLD[1] - OVERWORLD[0]);
    let water = OCEAN_DEPTH.min(above_bedrock);
    let sand = SAND_DEPTH.min(above_bedrock - water);
    flat(
        "ocean",
        &[
            ("bedrock", 1),
            ("stone", above_bedrock - water - sand),
            ("sand", sand),
            ("water", water),
        ],
    )
}

/// Layers from the bottom up.
fn flat(biome: &str, layers: &[(&str, i32)]) -> Json {
    let layer = |(block, height): &(&str, i32)| json!({"block": format!("minecraft:{block}"), "height": height});
    let layers = Vec::from_iter(layers.iter().filter(|it| it.1 > 0).map(layer));
    let biome = format!("minecraft:{biome}");
    let settings = json!({"biome": biome, "layers": layers, "features": false, "lakes": false, "structure_overrides": []});
    json!({"type": "minecraft:flat", "settings": settings})
}

fn noise(settings: &str, biomes: &Json) -> Json {
    json!({"type": "minecraft:noise", "settings": format!("minecraft:{settings}"), "biome_source": biomes})
}

/// Truths are bytes, and numbers ints.
fn tag(json: &Json) -> Tag {
    match json {
        Json::Object(members) => {
            Tag::of(members.iter().map(|(key, value)| (key.as_str(), tag(value))))
        }
        Json::Array(items) => Tag::List(items.iter().map(tag).collect()),
        Json::String(text) => Tag::Text(text.clone()),
        Json::Bool(holds) => Tag::Byte((*holds).into()),
        _ => Tag::Int(json.as_i64().unwrap_or(0) as i32),
    }
}
