//! Gateways.

use mapwright::{Map, Marker, World, WorldMap, check};
use serde_json::{Value as Json, json};

use super::{blocks_in, realms, try_realms};

fn gateways(map: &Map) -> Vec<Json> {
    let fields = |marker: Marker| serde_json::from_str(&marker.fields.to_json()).unwrap();
    map.markers().filter(|marker| marker.kind == "gateway").map(fields).collect()
}

fn place(at: &Json) -> [i32; 3] {
    [0, 1, 2].map(|axis| at[axis].as_i64().unwrap() as i32)
}

/// The map of the few columns around an end, which must keep every promise and hold all of it.
fn around(world: &World, [x, _, z]: [i32; 3]) -> Map {
    let map = world.map(&blocks_in(x - 3, z - 3, 7)).unwrap();
    assert!(map.report().passed(), "{}", map.report());
    let typed = WorldMap::new(map.clone()).unwrap();
    let volume = typed.volume().unwrap();
    let portals = Vec::from_iter(volume.legend().map(|block| block.name.ends_with("_portal")));
    let count: u32 = volume.runs().filter(|&(block, _)| portals[block]).map(|run| run.1).sum();
    assert_eq!(count, 10, "the gateway at {x}, {z} is not whole");
    map
}

#[test]
fn every_end_is_safe_and_whole_and_its_partner_leads_back_to_it() {
    let (recipe, mut pairs, mut across_borders) = (realms(&[]), 0, 0);
    for (seed, name, corner, side) in [
        (1, "overworld", -96, 192),
        (2, "overworld", 100_000_000, 128),
        (3, "nether", -96, 192),
        (4, "sky", -160, 320),
    ] {
        // Each side has a world of its own, so that neither knows what the other has found.
        let [here, there] = [(); 2].map(|()| World::new(&recipe, seed).unwrap());
        let map = here.map(&blocks_in(corner, corner, side).dimension(name)).unwrap();
        assert!(map.report().passed(), "{}", map.report());
        assert!(!gateways(&map).is_empty(), "{name}");
        for end in gateways(&map) {
            around(&here.dimension(name).unwrap(), place(&end["at"]));
            let far = there.dimension(end["to"]["dimension"].as_str().unwrap()).unwrap();
            let [back] = gateways(&around(&far, place(&end["to"]["at"]))).try_into().unwrap();
            assert_eq!(back["to"], json!({"dimension": name, "at": end["at"]}));
            assert_eq!([&back["name"], &back["data"]], [&end["name"], &end["data"]]);
            let [x, _, z] = place(&end["at"]);
            across_borders +=
                u32::from([x, z].iter().any(|at| [0, 15].contains(&at.rem_euclid(16))));
            pairs += 1;
        }
    }
    assert!(pairs >= 12 && across_borders >= 2, "{pairs} pairs, {across_borders} across borders");
}

#[test]
fn gateways_are_the_same_in_any_order_on_any_threads_with_any_cache() {
    let recipe = realms(&[]);
    let (first, mut places) = (World::new(&recipe, 7).unwrap(), Vec::new());
    for gateway in ["ember_gate", "cloud_gate"] {
        let found = first.locate_gateway(gateway, [0, 0], 1024).unwrap().unwrap();
        let to = found.to.unwrap();
        for (name, [x, _, z]) in [("overworld".to_owned(), found.at), (to.dimension, to.at)] {
            let chunks = [-2, 2].map(|step| [x, z].map(|at| (at + step).div_euclid(16)));
            places.extend(chunks.map(|chunk| (name.clone(), chunk)));
        }
    }
    let whole = |world: &World, (name, [x, z]): &(String, [i32; 2])| {
        let chunk = world.dimension(name).unwrap().chunk(*x, *z);
        (chunk.block_indices(), format!("{:?}", Vec::from_iter(chunk.markers())))
    };
    let expected = Vec::from_iter(places.iter().map(|place| whole(&first, place)));
    for cache in [16, 1024] {
        let world = World::with_cache(&recipe, 7, cache).unwrap();
        std::thread::scope(|threads| {
            for stride in [3, 7] {
                let same = |at: usize| whole(&world, &places[at]) == expected[at];
                threads.spawn(move || assert!((1..=8).all(|step| same(step * stride % 8))));
            }
        });
    }
}

#[test]
fn locate_finds_the_nearest_end() {
    let world = World::new(&realms(&[]), 1).unwrap();
    let mut ends = gateways(&world.map(&blocks_in(-96, -96, 192)).unwrap());
    ends.retain(|end| end["name"] == "ember_gate");
    let nearest = ends.iter().map(|end| place(&end["at"])).min_by_key(|[x, _, z]| x * x + z * z);
    let found = world.locate_gateway("ember_gate", [0, 0], 96).unwrap().unwrap();
    assert_eq!(Some(found.at), nearest);
    let short = found.distance as u32 - 1;
    assert_eq!(world.locate_gateway("ember_gate", [0, 0], short).unwrap(), None);
    let never = World::new(&realms(&["gateways.ember_gate.chance=0"]), 1).unwrap();
    let error = never.locate_gateway("ember_gate", [0, 0], 65_536).unwrap_err();
    assert!(error.to_string().contains("within 2048 blocks"), "{error}");
    let elsewhere = world.dimension("sky").unwrap().locate_gateway("ember_gate", [0, 0], 96);
    assert!(elsewhere.unwrap_err().to_string().contains("`sky` has no gateway `ember_gate`"));
}

#[test]
fn an_end_without_a_safe_partner_is_not_built() {
    let digest = |sets: &[&str]| {
        let world = World::new(&realms(sets), 1).unwrap();
        world.map(&blocks_in(-64, -64, 128)).unwrap().digest()
    };
    let flooded = ["remove=['gateways.cloud_gate']", "dimensions.nether.sea_level=84"];
    let without = digest(&["remove=['gateways']"]);
    assert_eq!(digest(&flooded), without);
    assert_ne!(digest(&flooded[..1]), without);
}

#[test]
fn the_checker_catches_an_unsafe_gateway() {
    let world = World::new(&realms(&[]), 7).unwrap();
    let at @ [x, y, z] = world.locate_gateway("ember_gate", [0, 0], 1024).unwrap().unwrap().at;
    let sound: Json = serde_json::from_str(&around(&world, at).to_json()).unwrap();
    let end = sound["markers"].as_array().unwrap().iter().position(|it| it["type"] == "gateway");
    let legend = sound["volume"]["legend"].as_array().unwrap();
    let portal = legend.iter().position(|block| block["name"] == "ember_portal").unwrap();
    let [at, to] = ["at", "to"].map(|field| format!("/markers/{}/{field}", end.unwrap()));
    for (pointer, value, fault) in [
        (at.clone(), json!([x, y + 2, z]), "has no ground"),
        (at, json!([x, y - 1, z]), "has no room"),
        (to, json!({"dimension": "nether"}), "no sound `at` and `to`"),
        (format!("/volume/legend/{portal}/class"), json!("fluid"), "touches a fluid"),
    ] {
        let mut broken = sound.clone();
        *broken.pointer_mut(&pointer).unwrap() = value;
        let report = check(&Map::from_json(&broken.to_string()).unwrap()).unwrap().to_string();
        assert!(report.contains("gateways_are_safe") && report.contains(fault), "{report}");
    }
}

#[test]
fn a_piece_that_could_not_be_safe_is_refused() {
    for (set, fault) in [
        ("pieces.ember_gate.layers='# # #'", "has room to arrive in"),
        ("pieces.ember_gate.layers='#~# ...'", "has a solid floor"),
        ("pieces.ember_gate.layers='### ... #..'", "column 0 of row 0 in layer 2"),
        ("pieces.ember_gate.floor=1", "lowest layer level with the ground"),
        ("palettes.ember_gate.'~'.block=water", "holds no fluid"),
        ("palettes.ember_gate.'#'.integrity=0.5", "just as it is drawn"),
    ] {
        let error = try_realms(&[set]).unwrap_err().to_string();
        assert!(error.contains(fault), "{error}");
    }
}
