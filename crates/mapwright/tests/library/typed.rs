//! The typed maps tell what the documents hold, and refuse a document that they cannot read.

use std::collections::BTreeSet;

use mapwright::*;
use serde_json::{Value as Json, json};

fn recipe(text: &str) -> Recipe {
    Recipe::parse(text).unwrap()
}

fn hex() -> HexMap {
    HexMap::generate(&recipe("extends = 'continents'\nplayers = 4\nteams = [[0, 3], [1, 2]]"), 7)
        .unwrap()
}

fn cave() -> CaveMap {
    CaveMap::generate(&Recipe::preset("caves").unwrap(), 7).unwrap()
}

fn rules(preset: &str) -> RuleMap {
    RuleMap::generate(&Recipe::preset(preset).unwrap(), 7).unwrap()
}

fn overworld() -> World {
    World::new(&Recipe::preset("overworld").unwrap(), 7).unwrap()
}

fn blocks_around(world: &World, [x, _, z]: [i32; 3], side: u32) -> WorldMap {
    let options = Options::new().area(Area::around(x, z, side)).blocks(true);
    WorldMap::new(world.map(&options).unwrap()).unwrap()
}

fn count(map: &Map, kind: &str) -> usize {
    map.markers().filter(|marker| marker.kind == kind).count()
}

/// What a reader says of a map after one edit. Null removes the key.
fn refusal<T>(map: &Map, at: &str, value: Json, read: fn(&str) -> Result<T, Error>) -> String {
    let mut document: Json = serde_json::from_str(&map.to_json()).unwrap();
    let (parent, key) = at.rsplit_once('/').unwrap();
    match value {
        Json::Null => {
            drop(document.pointer_mut(parent).unwrap().as_object_mut().unwrap().remove(key))
        }
        value => *document.pointer_mut(at).unwrap() = value,
    }
    read(&document.to_string()).err().expect(at).message().to_owned()
}

#[test]
fn a_loaded_hex_map_tells_its_starts_tiles_and_rivers() {
    let map = HexMap::from_json(&hex().to_json()).unwrap();
    let starts = Vec::from_iter(map.starts().map(|start| (start.player, start.team)));
    assert_eq!(starts, [(0, Some(0)), (1, Some(1)), (2, Some(1)), (3, Some(0))]);
    for HexStart { player, cell, .. } in map.starts() {
        assert_eq!((cell.homeland(), cell.zone()), (Some(player), HexZone::Start));
        assert!(cell.is_walkable() && cell.water() == Water::Land);
    }
    let (food, name) = (map.yields("food").unwrap(), |layer, cell: HexCell| {
        Some(map.layer(layer).unwrap().entry(cell.index()).unwrap().name).filter(|&it| it != "none")
    });
    for cell in map.cells() {
        let [column, row] = cell.coordinates();
        assert_eq!(map.cell_at(column, row), Some(cell));
        assert_eq!(Some(f64::from(food.at(cell))), map.layer("food").unwrap().value(cell.index()));
        assert_eq!(cell.resource().map(|it| it.name), name("resource", cell));
        assert_eq!(cell.feature().map(|it| it.name), name("feature", cell));
        assert_eq!(Some(&*format!("{:?}", cell.water()).to_lowercase()), name("water", cell));
        assert_eq!(Some(&*format!("{:?}", cell.zone()).to_lowercase()), name("zone", cell));
    }
    assert_eq!(map.rivers().count(), map.links().count());
    assert!(map.rivers().all(|it| it.left.adjacent().any(|bank| bank == it.right)));
    assert_eq!(map.city_sites().count(), count(&map, "city_site"));
    assert!(map.wonders().all(|cell| cell.feature().unwrap().fields.flag("wonder") == Some(true)));
    assert_eq!(BTreeSet::from_iter(map.borders().iter().map(|it| it.owner)), [0, 1, 2, 3].into());
}

#[test]
fn a_path_to_a_spawn_is_as_long_as_the_generator_found() {
    let cave = CaveMap::from_json(&cave().to_json()).unwrap();
    let (start, listed) = (cave.start(), cave.spawns().count() + cave.piece_markers().count());
    assert_eq!(
        2 + cave.chambers().count() + cave.pieces().count() + listed,
        cave.markers().count()
    );
    assert!(cave.spawns().count() > 3);
    for spawn in cave.spawns().step_by(16) {
        let path = start.path_to(spawn.cell, CaveCell::is_walkable).unwrap();
        assert_eq!((path[0], path.len() - 1), (start, spawn.steps as usize));
        assert!(path.windows(2).all(|step| step[0].adjacent().any(|next| next == step[1])));
    }
    let rock = cave.cells().find(|cell| !cell.is_open()).unwrap();
    assert_eq!((rock.tile(), start.path_to(rock, CaveCell::is_walkable)), (None, None));
    assert_eq!(start.path_to(start, |_| false), Some(vec![start]));
    for SetPiece { entrance, origin, size, .. } in cave.pieces() {
        let offset = |axis: usize| entrance.coordinates()[axis].abs_diff(origin[axis]);
        assert!(offset(0) < size[0] && offset(1) < size[1]);
    }
}

#[test]
fn a_spawns_data_is_read_into_a_type_of_the_games() {
    let text = "extends = 'caves'\nspawns.hoard = { count = 3, data = { gold = 5 } }";
    let cave = CaveMap::generate(&recipe(text), 7).unwrap();

    #[derive(serde::Deserialize)]
    struct Hoard {
        gold: u8,
    }
    let own = Vec::from_iter(cave.spawns().filter(|spawn| spawn.kind == "hoard"));
    assert_eq!(Vec::from_iter(own.iter().map(|it| it.data.parse::<Hoard>().unwrap().gold)), [5; 3]);
    assert_eq!(own[0].data.get::<u8>("gems").unwrap_err().message(), "`gems` is missing");
}

#[test]
fn a_rule_map_names_its_states_on_any_shape() {
    for preset in ["arena", "hex-arena", "globe", "sites"] {
        let map = RuleMap::from_json(&rules(preset).to_json()).unwrap();
        assert_eq!(map.starts().count(), count(&map, "start"), "{preset}");
        assert_eq!(map.rows().flatten().count(), map.size().map_or(0, |_| map.cell_count()));
        let inside = Vec::from_iter(map.cells().filter(|cell| cell.is_inside()));
        assert_eq!(Some(inside.len() as f64), map.report().metric("cells"));
        for (_, state) in map.states() {
            let cells = inside.iter().filter(|cell| cell.state() == Some(state)).count();
            let share = map.report().metric(&format!("share.{state}")).unwrap();
            assert!((cells as f64 / inside.len() as f64 - share).abs() < 1e-9, "{preset} {state}");
        }
    }
}

#[test]
fn a_map_and_the_chunks_under_it_tell_the_same_blocks_and_markers() {
    let world = overworld();
    let at @ [x, _, z] = world.locate_structure("village", [0, 0], 16_384).unwrap().unwrap().at;
    let [across, down] = Chunk::position_of(x, z);
    let map = blocks_around(&world, [across * 16, 0, down * 16], 96);
    let map = WorldMap::from_json(&map.to_json()).unwrap();
    let chunks = Vec::from_iter((0..36).map(|n| world.chunk(across - 3 + n % 6, down - 3 + n / 6)));

    assert!(map.structures().any(|found| (found.name, found.at) == ("village", at)));
    macro_rules! same {
        ($($list:ident)*) => {$(
            let own = Vec::from_iter(chunks.iter().flat_map(Chunk::$list));
            assert_eq!(own.len(), map.$list().count());
            assert!(map.$list().all(|each| own.contains(&each)));
        )*};
    }
    same!(structures features creatures loot doors marks gateways);
    let typed = map.structures().count() + map.features().count() + map.creatures().count();
    let others = map.loot().count()
        + map.doors().count()
        + map.marks().count()
        + map.gateways().count()
        + count(&map, "river_end");
    assert_eq!(typed + others, map.markers().count());
    assert!(map.loot().any(|loot| loot.items.iter().any(|item| item.count > 0)));

    for cell in map.cells().step_by(37) {
        let [x, ground, z] = cell.at();
        assert_eq!(map.cell_over(x, z), Some(cell));
        for y in [-65, -64, ground, ground + 1, 319, 320] {
            let block = chunks.iter().find_map(|chunk| chunk.block_at([x, y, z]));
            assert_eq!(map.block_at([x, y, z]), block);
        }
    }
    assert_eq!((map.cell_over(i32::MIN, i32::MAX), map.block_at([i32::MIN; 3])), (None, None));
}

#[test]
fn a_gateway_leads_where_it_was_located_to_lead() {
    let world = overworld();
    let found = world.locate_gateway("cloud_gate", [0, 0], 16_384).unwrap().unwrap();
    let [x, z] = Chunk::position_of(found.at[0], found.at[2]);
    let ends = Vec::from_iter(world.chunk(x, z).gateways().map(|end| (end.at, Some(end.to))));
    assert_eq!(ends, [(found.at, found.to)]);
}

#[test]
fn a_block_tells_its_states_and_its_class() {
    let world = overworld();
    let log = world.blocks().find(|block| block.name == "oak_log[axis=x]").unwrap();
    assert_eq!((log.id(), log.state("axis"), log.state("axi")), ("oak_log", Some("x"), None));
    for block in world.blocks() {
        let class = format!("{:?}", block.class()).to_lowercase();
        assert_eq!(block.fields.text("class"), Some(&*class));
        assert_eq!(block.is_waterlogged(), block.state("waterlogged") == Some("true"));
    }
}

#[test]
fn another_kind_is_refused_by_name() {
    let wrong = |error: Error| error.message().to_owned();
    let generated = HexMap::generate(&Recipe::preset("overworld").unwrap(), 7);
    assert_eq!(wrong(generated.unwrap_err()), "this recipe is of the kind `world`, not `hex`");
    let loaded = CaveMap::from_json(&rules("arena").to_json());
    assert_eq!(wrong(loaded.unwrap_err()), "this map is of the kind `rules`, not `cave`");
}

#[test]
fn an_edit_that_cannot_be_read_is_named() {
    let (hex, cave, arena) = (hex(), cave(), rules("arena"));
    let world =
        WorldMap::new(overworld().map(&Options::new().area(Area::new(0, 0, 4, 4))).unwrap());
    let of_hex = |at, value| refusal(&hex, at, value, HexMap::from_json);
    let of_cave = |at, value| refusal(&cave, at, value, CaveMap::from_json);
    let of_arena = |at, value| refusal(&arena, at, value, RuleMap::from_json);
    let of_world = |at, value| refusal(world.as_ref().unwrap(), at, value, WorldMap::from_json);
    for (message, expected) in [
        (of_hex("/markers/1/player", json!("two")), "in `markers[1]`, `player` is wrong"),
        (of_hex("/links/0/flow", Json::Null), "in `links[0]`, `flow` is missing"),
        (of_hex("/layers/terrain", Json::Null), "no layer `terrain`"),
        (of_hex("/layers/terrain/legend", Json::Null), "`terrain` must hold indices of a legend"),
        (of_hex("/layers/water/legend/0/name", json!("mud")), "`water` must hold `land`, `lake`"),
        (of_hex("/layers/homeland/cells/9", json!(-2)), "and has -2 at cell 9"),
        (of_hex("/layers/elevation/cells/9", json!(0.5)), "and has 0.5 at cell 9"),
        (of_hex("/space/shape", json!("square")), "`space.shape` must be `hex`"),
        (of_cave("/markers/1/type", json!("door")), "`markers` has no `exit`"),
        (of_cave("/layers/walkable/cells/3", json!(2)), "`walkable` must hold 0 or 1"),
        (of_arena("/layers/state/states/0/value", Json::Null), "`state`, `value` is missing"),
        (of_world("/space/scale", json!(0)), "a `scale` from 1"),
        (of_world("/space/scale", json!(u32::MAX)), "within 2000000000 of 0"),
        (of_world("/space/origin/0", json!(i64::MAX)), "within 2000000000 of 0"),
        (of_world("/dimension", json!(7)), "`dimension.name` is missing"),
    ] {
        assert!(message.contains(expected), "{message}");
    }
}

/// Every layer is needed, or else no method misses it.
#[test]
fn no_method_panics_on_a_map_that_lacks_a_layer() {
    fn needed<T>(map: &Map, read: fn(&str) -> Result<T, Error>, visit: fn(&T) -> String) -> usize {
        let whole: Json = serde_json::from_str(&map.to_json()).unwrap();
        let is_needed = |name: &&str| {
            let mut document = whole.clone();
            document["layers"].as_object_mut().unwrap().remove(*name);
            read(&document.to_string()).map(|map| visit(&map)).is_err()
        };
        map.layers().map(|(name, _)| name).filter(is_needed).count()
    }
    let visit = |map: &HexMap| {
        let it = map.get(0).unwrap();
        let named = (it.terrain(), it.shape(), it.biome(), it.topology(), it.richness());
        let numbers = (it.elevation(), it.section(), it.region(), it.homeland(), map.borders());
        let others = (it.feature(), it.resource(), it.water(), it.zone(), it.is_walkable());
        format!("{named:?} {numbers:?} {others:?}")
    };
    assert_eq!(needed(&hex(), HexMap::from_json, visit), 14);
    let visit = |map: &RuleMap| format!("{:?}", map.get(0).map(|it| (it.state(), it.is_inside())));
    assert_eq!(needed(&rules("hex-arena"), RuleMap::from_json, visit), 1);
}
