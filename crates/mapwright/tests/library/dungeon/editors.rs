//! Rooms and plans that come from other tools, and dungeons that go there and back.

use std::collections::BTreeSet;

use mapwright::{DungeonMap, Error, Export, Loader, MemoryFiles, Recipe, check_file, generate};
use serde_json::{Value, json};

use super::{document, make};

const TILESET: &str = r#"<tileset name="set" tilewidth="2" tileheight="2"><transformations hflip="1" rotate="1"/>
<image source="set.png"/><tile id="0" type="wall"/><tile id="3" type="Water"/>
<tile id="2"><objectgroup><object id="1" width="2" height="2"/></objectgroup></tile></tileset>"#;

/// A crate on the floor's north-west cell, water on its south-east one, and a door to each side.
const VAULT: &str = r#"<map orientation="orthogonal" width="6" height="5" tilewidth="2" tileheight="2">
<tileset firstgid="1" source="set.tsx"/>
<layer name="base"><data encoding="csv">1,1,1,1,1,1, 1,2,2,2,2,1, 1,2,2,2,2,1, 1,2,2,2,4,1, 1,1,3,1,1,1</data></layer>
<layer name="props"><data encoding="csv">0,0,0,0,0,0, 0,3,0,0,0,0, 0,0,0,0,0,0, 0,0,0,0,0,0, 0,0,0,0,0,0</data></layer>
<objectgroup><object id="1" type="door" x="0" y="4" width="2" height="2"/><object id="2" name="Door" x="11" y="5"/>
<object id="3" type="idol" x="7" y="3"><properties><property name="gold" type="int" value="5"/></properties></object>
<object id="4" type="start" x="3" y="7"/></objectgroup></map>"#;

fn files() -> MemoryFiles {
    let sheet = generate(
        &Recipe::parse("extends = 'arena'\nwidth = 8\nheight = 8\nplayers = 0").unwrap(),
        1,
    )
    .unwrap();
    let png = sheet.picture(&Export::new().layer("state").pixels(1)).unwrap().png;
    MemoryFiles::new()
        .with("art/set.png", png)
        .with("art/set.tsx", TILESET)
        .with("art/vault.tmx", VAULT)
}

fn load(files: MemoryFiles, text: &str) -> Result<Recipe, Error> {
    let text = format!(
        "kind = 'dungeon'\ngrowth = {{ rooms = 6, main_path = 1 }}\nfurniture.water = {{ pattern = 'pool' }}\n{text}"
    );
    Loader::new(files).load_text("mine.toml", &text)
}

fn counts(map: &DungeonMap, tiles: [&str; 2]) -> [usize; 2] {
    tiles.map(|name| map.cells().filter(|it| it.tile().name == name).count())
}

#[test]
fn a_room_from_tiled_keeps_its_tiles_and_objects_in_every_pose() {
    let recipe = load(files(), "rooms.vault.file = 'art/vault.tmx'").unwrap();
    let mut poses = BTreeSet::new();
    for seed in 0..12 {
        let map = DungeonMap::generate(&Recipe::parse(&recipe.to_json()).unwrap(), seed).unwrap();
        assert_eq!(counts(&map, ["obstacle", "water"]), [6, 6]);
        let (json, idols) =
            (document(&map), Vec::from_iter(map.things().filter(|it| it.kind == "idol")));
        assert!(
            idols.len() == 6 && idols.iter().all(|it| it.data.get::<i32>("gold").unwrap() == 5)
        );
        for (idol, cell) in idols.iter().zip(map.rooms()).map(|(idol, room)| {
            (
                idol,
                map.cells()
                    .find(|it| it.tile().name == "obstacle" && it.room() == Some(room))
                    .unwrap(),
            )
        }) {
            let layer = &json["layers"]["painted_2"];
            let tile = &layer["legend"][layer["cells"][cell.index()].as_u64().unwrap() as usize];
            let (is_mirrored, turns) = (tile["mirrored"] == true, tile["turns"].as_u64().unwrap());
            let step = (0..turns).fold([if is_mirrored { -2 } else { 2 }, 0], |[x, y], _| [-y, x]);
            assert_eq!(
                (
                    &tile["tile"],
                    [0, 1].map(|it| idol.cell.coordinates()[it] - cell.coordinates()[it])
                ),
                (&json!("set/2"), step)
            );
            poses.insert((is_mirrored, turns));
        }
        let [x, y] = map.start().coordinates();
        assert!([[0, 2], [2, 0], [0, -2], [-2, 0]].iter().any(|[east, south]| {
            map.cell_at(x + east, y + south).is_some_and(|it| it.tile().name == "obstacle")
        }));
        assert!(
            ["a.tmx", "a.ldtk", "a.tscn", "a.png"]
                .iter()
                .all(|name| map.export(name, &Export::new()).is_ok())
        );
    }
    assert_eq!(poses.len(), 8);
}

#[test]
fn a_tileset_inside_a_room_comes_out_as_one_beside_it_does() {
    let inside = VAULT.replace(
        r#"<tileset firstgid="1" source="set.tsx"/>"#,
        &TILESET.replace("<tileset ", "<tileset firstgid='1' "),
    );
    let [beside, inside] = [files(), files().with("art/vault.tmx", inside)].map(|files| {
        let map = generate(&load(files, "rooms.vault.file = 'art/vault.tmx'").unwrap(), 1).unwrap();
        map.picture(&Export::new()).unwrap().png
    });
    assert!(beside == inside);
}

fn level(name: &str, cells: &str) -> Value {
    let cells = Vec::from_iter(cells.bytes().filter(u8::is_ascii_digit).map(|it| it - b'0'));
    let entity = |kind: &str, x: u32, y: u32| json!({"__identifier": kind, "px": [16 * x + 8, 16 * y + 16], "__pivot": [0.5, 1], "width": 16, "height": 16, "fieldInstances": [{"__identifier": "gold", "__value": 9}]});
    json!({"identifier": name, "layerInstances": [
        {"__type": "Entities", "entityInstances": [entity("Door", 0, 2), entity("Door", 4, 2), entity("Chest", 2, 2)]},
        {"__type": "IntGrid", "__identifier": "Collisions", "layerDefUid": 1, "__cWid": 5, "__cHei": 5, "__gridSize": 16, "intGridCsv": cells},
    ]})
}

fn project() -> MemoryFiles {
    let values = json!([{"value": 1, "identifier": null}, {"value": 2, "identifier": "water"}]);
    let levels = json!([level("Dry", "11111 10001 00000 10001 11111"), {"identifier": "Wet", "externalRelPath": "rooms/Wet.ldtkl"}]);
    let project =
        json!({"defs": {"layers": [{"uid": 1, "intGridValues": values}]}, "levels": levels});
    MemoryFiles::new()
        .with("rooms.ldtk", project.to_string())
        .with("rooms/Wet.ldtkl", level("Wet", "01110 11211 10001 10001 11111").to_string())
}

#[test]
fn each_level_of_an_ldtk_project_is_a_kind_of_room() {
    let recipe = load(project(), "rooms.own.file = 'rooms.ldtk'\nfurniture.chest = { level = [1, 6] }\nfurniture.rat = { rooms = ['own'] }").unwrap();
    let map = DungeonMap::generate(&recipe, 3).unwrap();
    let wet = map.rooms().filter(|room| room.kind == "own/Wet").count();
    assert!((1..6).contains(&wet));
    assert_eq!(counts(&map, ["water", "floor"]), [wet, 9 * (6 - wet) + 6 * wet]);
    let chests =
        map.things().filter(|it| it.kind == "chest" && it.data.get::<i32>("gold").unwrap() == 9);
    assert_eq!(Vec::from_iter(chests.flat_map(|it| it.level)), [1, 2, 3, 4, 5, 6]);
    assert_eq!(map.things().filter(|it| it.kind == "rat").count(), 6);
}

#[test]
fn a_file_that_is_no_room_is_refused_with_its_cause() {
    let vault = |from: &str, to: &str| files().with("art/vault.tmx", VAULT.replace(from, to));
    for (files, file, cause) in [
        (project(), "'rooms.ldtk', level = 'Dyr'", "no level `Dyr`"),
        (project().with("rooms/Wet.ldtkl", "{"), "'rooms.ldtk'", "in the level `Wet`: bad JSON"),
        (
            vault("x=\"7\" y=\"3\"", "x=\"7\" y=\"1\""),
            "'art/vault.tmx'",
            "`idol` in row 1, column 4 lies on no floor",
        ),
        (
            vault("x=\"7\" y=\"3\"", "x=\"3\" y=\"3\""),
            "'art/vault.tmx'",
            "row 2, column 2 lies on something that blocks",
        ),
        (vault("idol", "gate"), "'art/vault.tmx'", "which the plan alone places"),
        (files(), "'vault.tmx'", "cannot read `vault.tmx`"),
    ] {
        let error =
            load(files, &format!("rooms.own = {{ file = {file} }}")).unwrap_err().to_string();
        assert!(error.contains(cause), "{cause}: {error}");
    }
}

#[test]
fn a_route_map_is_laid_out_with_exactly_its_paths() {
    for (preset, seed) in [("trail", 1), ("trail", 2), ("spire", 1), ("spire", 2)] {
        let route = generate(&Recipe::preset(preset).unwrap(), seed).unwrap();
        let loader = Loader::new(MemoryFiles::new().with("act.json", route.to_json()));
        let recipe =
            loader.load_text("mine.toml", "kind = 'dungeon'\nplan.route = 'act.json'").unwrap();
        let map = DungeonMap::generate(&recipe, seed).unwrap();
        let node =
            |cell: usize| map.get(cell).unwrap().room().unwrap().data.get::<usize>("node").unwrap();
        let ways = BTreeSet::from_iter(
            map.links().filter(|it| it.kind == "way").map(|it| (node(it.from), node(it.to))),
        );
        assert_eq!(ways, route.links().map(|it| (it.from, it.to)).collect());
        assert_eq!(map.passages().count(), ways.len());
        assert_eq!(
            map.report().metric("loops"),
            Some((ways.len() + 1 - route.cell_count()) as f64)
        );
        assert_eq!(map.exit().room().unwrap().role, "boss");
    }
}

#[test]
fn a_dungeon_in_tiled_is_checked_as_it_was_edited() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("map.tmj");
    for text in ["extends = 'keep'", "extends = 'dungeon'", "extends = 'temple'\nwalker_width = 2"]
    {
        let map = make(text, 2).unwrap();
        for path in [path.with_extension("tmx"), path.clone()] {
            map.save(&path).unwrap();
            let report = check_file(&path).unwrap();
            assert!(report.promises().all(|it| it.held), "{text}");
            assert_eq!(
                Vec::from_iter(report.metrics()),
                Vec::from_iter(map.report().metrics()),
                "{text}"
            );
        }
    }
    let plan = super::written("a-b:small a-c:small b-z small@a small@c").replacen(
        '{',
        r#"{"corridors": {"length": [2, 2]},"#,
        1,
    );
    let map = DungeonMap::new(
        make(&plan.replace(r#""b":{"floor":0}"#, r#""b":{"floor":0,"keys":["small"]}"#), 1)
            .unwrap(),
    )
    .unwrap();
    map.save(&path).unwrap();
    let whole: Value = serde_json::from_slice(&std::fs::read(&path).unwrap()).unwrap();
    let faults = |edit: &dyn Fn(&mut Vec<Value>)| {
        let mut edited = whole.clone();
        edit(edited["layers"].as_array_mut().unwrap());
        std::fs::write(&path, edited.to_string()).unwrap();
        Vec::from_iter(
            check_file(&path)
                .unwrap()
                .promises()
                .filter(|it| !it.held)
                .map(|it| it.detail.to_owned()),
        )
        .join("\n")
    };
    let without_a_key = faults(&|layers| {
        let in_c = map
            .keys()
            .find(|it| it.cell.room().unwrap().name == Some("c"))
            .unwrap()
            .cell
            .coordinates();
        layers.last_mut().unwrap()["objects"]
            .as_array_mut()
            .unwrap()
            .retain(|it| !(it["type"] == "key" && it["x"] == 16.0 * f64::from(in_c[0]) + 8.0));
    });
    assert!(
        without_a_key.contains("trapped who picks up `small`")
            && without_a_key.contains("spends a key on the gate"),
        "{without_a_key}"
    );
    let walled =
        faults(&|layers| layers[0]["data"][map.exit().index()] = layers[0]["data"][0].clone());
    assert!(walled.contains("the exit cannot be reached"), "{walled}");
}

#[test]
fn text_has_the_usual_characters() {
    let file =
        make("extends = 'screens'", 1).unwrap().export("a.txt", &Export::new()).unwrap().remove(0);
    let text = String::from_utf8(file.bytes).unwrap();
    assert!(
        text.contains("#.............")
            && text.contains("######+######")
            && text.contains("\n# wall\n"),
        "{text}"
    );
}

#[test]
fn walls_of_a_corner_set_reach_the_right_and_the_bottom_edge() {
    let folder = "../../docs/tutorials/tileset";
    let read = |name: &str| std::fs::read(format!("{folder}/{name}")).unwrap();
    let files = MemoryFiles::new().with("castle.tsx", read("castle.tsx"));
    let text = "extends = 'dungeon'\nexport.tiles.tilesets.castle.path = 'castle.tsx'";
    let loader = Loader::new(files.with("castle.png", read("castle.png")));
    let map = generate(&loader.load_text("castle.toml", text).unwrap(), 7).unwrap();
    let files = map.export("level.tmj", &Export::new()).unwrap();
    let json: Value = serde_json::from_slice(&files[0].bytes).unwrap();
    let layers = json["layers"].as_array().unwrap();
    let ground = layers.iter().find(|layer| layer["name"] == "ground").unwrap();
    let (width, tiles) = (json["width"].as_u64().unwrap() as usize, ground["data"].as_array());
    let tiles = Vec::from_iter(tiles.unwrap().iter().map(|it| it.as_u64().unwrap()));
    let right = tiles.iter().skip(width - 1).step_by(width);
    let rim = BTreeSet::from_iter(right.chain(&tiles[tiles.len() - width..]));
    assert!(rim.len() == 1 && !rim.contains(&0), "{rim:?}");
}
