//! The box.

use mapwright::{Area, Options, World, generate_with};
use serde_json::json;

use super::{PLACES, blocks, broken_by, keeps, load, metric, overview, try_load};

#[test]
fn the_land_is_exactly_as_large_as_asked() {
    for size in [16, 101] {
        let recipe = load("box", &[&format!("size={size}")]);
        let map = generate_with(&recipe, 7, &Options::new()).unwrap();
        let columns = map.layer("ground").unwrap().values().filter(|&y| y >= -64.0).count();
        assert!(columns == size * size && columns < map.cell_count(), "{size}: {columns}");
        let recipe = load("box", &[&format!("size={size}"), "outside=wall"]);
        let [x, _, z] = World::new(&recipe, 7).unwrap().spawn().unwrap().at;
        assert!(x.abs().max(z.abs()) <= size as i32 / 2);
    }
}

#[test]
fn each_outside_is_what_it_says_beside_the_rim_and_far_away() {
    for (outside, [low, at_sea_level, high], biome) in [
        ("void", ["air", "air", "air"], "void"),
        ("ocean", ["bedrock", "water", "air"], "ocean"),
        ("water", ["water", "water", "air"], "ocean"),
        ("wall", ["sandstone", "sandstone", "sandstone"], "void"),
    ] {
        let sets = ["size=40", "wall_block=sandstone", &format!("outside={outside}")];
        let world = World::new(&load("box", &sets), 7).unwrap();
        let corner = world.map(&Options::new().area(Area::new(0, 0, 32, 32)).blocks(true)).unwrap();
        assert!(keeps(&corner, "border_is_kept"), "{outside}");
        for [x, z] in [[20, 0], PLACES[1]] {
            let at = |y| world.describe(x, y, z).unwrap().to_json();
            for (y, block) in [(-64, low), (62, at_sea_level), (319, high)] {
                assert!(at(y).contains(&format!("\"{block}")), "{outside} at {x}, {y}: {}", at(y));
            }
            let chunk = world.chunk(x / 16, z / 16);
            assert!(chunk.biome(15, 63, 0).unwrap().name.contains(biome), "{outside}");
        }
    }
}

#[test]
fn no_ore_spreads_into_a_wall_of_stone() {
    let recipe = load("box", &["size=40", "outside=wall", "wall_block=stone"]);
    assert!(keeps(&blocks(&recipe, Area::new(0, 0, 32, 32)), "border_is_kept"));
}

#[test]
fn a_sea_that_meets_the_void_is_sealed() {
    let recipe = load("box", &["size=24", "parameters.continentalness=-0.3"]);
    let map = blocks(&recipe, Area::new(-16, -16, 32, 32));
    assert!(keeps(&map, "fluid_is_held") && keeps(&map, "border_is_kept"));
    let rim = 4.0 * 23.0 / (32.0 * 32.0);
    assert_eq!(metric(&map, "land_share"), rim);
    assert_eq!(metric(&overview(&recipe, [0, 0], 32, 1), "land_share"), rim);
}

#[test]
fn rivers_end_within_the_box() {
    let map = overview(&load("box", &["size=900", "rivers.frequency=4"]), [0, 0], 1024, 8);
    assert!(metric(&map, "river_length") > 500.0 && keeps(&map, "rivers_reach_water"));
    let inside = |cell: usize| [cell % 128, cell / 128].iter().all(|at| (10..118).contains(at));
    assert!(map.links().all(|link| inside(link.to)));
}

#[test]
fn land_past_the_border_is_caught() {
    let map = blocks(&load("box", &["size=16", "outside=wall"]), Area::new(0, 0, 16, 16));
    let shrunk = broken_by(&map, |map| map["recipe"]["border"]["size"] = json!([14, 16]));
    let rebuilt = broken_by(&map, |map| map["recipe"]["border"]["block"] = json!("stone"));
    assert_eq!([shrunk, rebuilt], [["border_is_kept"]; 2]);
}

#[test]
fn a_wrong_border_is_refused() {
    for (sets, message) in [
        (&["border.size=[0, 5]"][..], "out of range"),
        (&["border.height=999"], "out of range"),
        (&["border.floor=y"], "cannot change with y"),
        (&["wall_block=water"], "no choice `water`"),
        (&["outside=ocean", "remove=['base.sea']"], "no sea to put outside"),
    ] {
        let error = try_load("box", sets).unwrap_err();
        assert!(error.message().contains(message), "{error}");
    }
}

#[test]
fn a_wall_is_no_land() {
    let [walled, open] = ["wall", "void"].map(|outside| {
        let map = generate_with(
            &load("box", &["size=40", &format!("outside={outside}")]),
            7,
            &Options::new(),
        )
        .unwrap();
        ["widest_land", "land_share"].map(|name| metric(&map, name))
    });
    assert!(walled == open && walled[0] <= 40.0, "{walled:?} {open:?}");
}
