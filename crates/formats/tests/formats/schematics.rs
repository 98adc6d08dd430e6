//! Minecraft's schematics.

use std::collections::BTreeMap;

use mapwright_formats::schem;
use mapwright_map::{Cell, Entry, Layer, Map, Marker, Shape};
use mapwright_render::Looks;
use serde::Deserialize;
use serde_json::{Value as Json, json};

use crate::{STONE, plain, sample, with_export, world, written};

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Schematic {
    width: i16,
    height: i16,
    length: i16,
    palette: BTreeMap<String, i32>,
    block_data: fastnbt::ByteArray,
}

fn schematic(map: &Map) -> Schematic {
    fastnbt::from_reader(flate2::read::GzDecoder::new(&plain(map, schem::write).bytes[..])).unwrap()
}

#[test]
fn a_schematic_names_each_block_by_the_most_exact_key() {
    let blocks = json!({
        "*": "mod:*", "*_log": "wrong", "*_log[wet=false]": "stripped_*_log[axis={axis}]",
        "air": "air", "water[flowing=true]": "wrong",
    });
    let map = with_export(
        world([0; 3], [2, 1, 2], |x, _, z| x + 2 * z),
        json!({"minecraft": {"blocks": blocks}}),
    );
    let file = schematic(&map);
    let name =
        |&id: &i8| file.palette.iter().find(|&(_, &known)| known == i32::from(id)).unwrap().0;
    let names: Vec<_> = file.block_data.iter().map(name).collect();
    assert_eq!([file.width, file.height, file.length], [2, 1, 2]);
    assert_eq!(
        names,
        ["minecraft:air", "mod:stone", "mod:water", "minecraft:stripped_oak_log[axis=x]"]
    );
}

#[test]
fn a_schematic_spends_two_bytes_on_each_state_after_the_128th() {
    let mut map = world([0; 3], [200, 1, 1], |x, _, _| x);
    map.volume.as_mut().unwrap().legend = (0..200).map(|id| Entry::new(format!("b{id}"))).collect();
    let file = schematic(&with_export(map, json!({"minecraft": {"blocks": {"*": "mod:*"}}})));
    assert_eq!((file.palette["mod:b199"], file.block_data.len()), (199, 128 + 2 * 72));
    assert_eq!(file.block_data[270..], [199u8 as i8, 1]);
}

#[test]
fn a_missing_state_and_missing_blocks_are_errors() {
    let table = json!({"minecraft": {"blocks": {"stone": "slab[type={half}]"}}});
    let fault = |map: &Map| written(map, &Looks::flat("top"), schem::write).unwrap_err().message;
    assert!(
        fault(&with_export(world([0; 3], [1; 3], |_, _, _| STONE), table))
            .contains("`stone` lacks")
    );
    assert_eq!(fault(&sample(Shape::Square)), "the map has no blocks");
}

/// A wall of blocks, drawn from the top down, each by its index in `names`.
fn wall(names: &[&str], rows: &[&str], export: Json) -> Map {
    let block = |x: u32, y: u32, _| {
        u32::from(rows[rows.len() - 1 - y as usize].as_bytes()[x as usize] - b'0')
    };
    let mut map = world([10, 20, 30], [rows[0].len() as u32, rows.len() as u32, 1], block);
    let class = |name: &str| {
        if ["log", "leaves", "chest"].iter().any(|it| name.contains(it)) {
            "solid"
        } else {
            "plant"
        }
    };
    map.volume.as_mut().unwrap().legend =
        names.iter().map(|&name| Entry::new(name).with("class", class(name))).collect();
    with_export(map, json!({"minecraft": export}))
}

fn states(map: &Map) -> Vec<String> {
    let file = schematic(map);
    let name =
        |&id: &i8| file.palette.iter().find(|&(_, &known)| known == i32::from(id)).unwrap().0;
    file.block_data.iter().map(|id| name(id).replace("minecraft:", "")).collect()
}

#[test]
fn names_follow_the_data_version_and_unknown_blocks_are_all_listed() {
    for (version, grass) in [(3465, "grass"), (3955, "short_grass")] {
        let map = wall(&["grass", "short_grass"], &["01"], json!({"data_version": version}));
        assert_eq!(states(&map), [grass; 2]);
    }
    let map =
        wall(&["mithril[lit=no]", "stone", "deepslate"], &["012"], json!({"data_version": 2586}));
    let error = written(&map, &Looks::flat("top"), schem::write).unwrap_err();
    assert!(error.message.ends_with("no block called `deepslate`, `mithril`"), "{error}");
}

#[test]
fn what_hangs_is_held_as_minecraft_holds_it() {
    let names = ["air", "jungle_log", "jungle_leaves", "vine", "cocoa[age=1]", "hanging_roots"];
    let found = states(&wall(&names, &["2122022", "3140305", "3000300"], json!({})));
    let leaves = "jungle_leaves[persistent=true]";
    assert_eq!([&found[0], &found[7]], ["vine[east=true]", "vine[east=true,up=true]"]);
    assert_eq!(found[9], "cocoa[age=1,facing=west]");
    assert_eq!(
        [&found[4], &found[11], &found[13]],
        ["vine[up=true]", "oak_leaves[persistent=true]", leaves]
    );
}

#[test]
fn a_schematic_holds_loot_creatures_and_biomes() {
    let read = |version: i32| {
        let export = json!({"data_version": version, "items": {"gold": "gold_ingot", "dust": ""}, "creatures": {"boar": "pig"}});
        let mut map = wall(&["air", "chest[facing=north]"], &["010"], export);
        let items = json!([{"item": "gold", "count": 70}, {"item": "dust", "count": 1}, {"item": "rune", "count": 2}]);
        map.markers
            .push(Marker::new("loot", Cell(1)).with("at", vec![11, 20, 30]).with("items", items));
        for (x, name) in [(10, "boar"), (12, "yeti")] {
            map.markers.push(
                Marker::new("creature", Cell(0)).with("at", vec![x, 20, 30]).with("name", name),
            );
        }
        map.add_layer(
            "biome",
            Layer::named(vec![Entry::new("desert"), Entry::new("moor")], [0, 1, 0]),
        );
        let bytes = plain(&map, schem::write).bytes;
        json!(
            fastnbt::from_reader::<_, fastnbt::Value>(flate2::read::GzDecoder::new(&bytes[..]))
                .unwrap()
        )
    };
    let (old, new) = (read(3465), read(3955));
    let rune = r#"{"text":"rune"}"#;
    assert_eq!(
        old["BlockEntities"][0]["Items"],
        json!([
            {"Slot": 0, "id": "minecraft:gold_ingot", "Count": 64},
            {"Slot": 1, "id": "minecraft:gold_ingot", "Count": 6},
            {"Slot": 2, "id": "minecraft:paper", "Count": 2, "tag": {"display": {"Name": rune}}},
        ])
    );
    assert_eq!(
        new["BlockEntities"][0]["Items"][2],
        json!({"Slot": 2, "id": "minecraft:paper", "count": 2, "components": {"minecraft:custom_name": rune}})
    );
    let [boar, yeti] = [0, 1].map(|index| &new["Entities"][index]);
    assert_eq!(
        json!([boar["Id"], boar["Pos"], yeti["Id"]]),
        json!(["minecraft:pig", [0.5, 0.0, 0.5], "minecraft:armor_stand"])
    );
    assert_eq!(new["BiomePalette"], json!({"minecraft:desert": 0, "mapwright:moor": 1}));
}
