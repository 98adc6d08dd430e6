use std::collections::BTreeSet;

use mapwright_world::{Dimensions, Marker, Search, World, check, chunk_of, query};

use super::checker::{broken, edited};
use super::{map, recipe, seeded};

const FLAT: &str = r##"
kind = "world"
bottom = 0
top = 47
sea_level = 8
base = { solid = "rock", air = "air", sea = "water" }
parameters.density = "10.5 - y"

[blocks]
air = { class = "air" }
water = { class = "fluid" }
rock = {}
brick = {}
pile = {}
beam = { states = { axis = ["x", "z"] } }

[structure_sets.huts]
at = [[15, -1]]

[structures.hut]
set = "huts"
start = "huts"
rotate = false
mirror = false

[pools]
huts.pieces = { hut = 1 }
walls.pieces = { wall = 1 }

[palettes.all]
"#" = { block = "brick" }
"-" = { block = "beam" }
"_" = { block = "air" }
"C" = { block = "brick", loot = "box" }
"J" = { block = "brick", joint = "wall", pool = "walls" }

[loot.box.one]
entries = { coin = { count = [3, 3] } }

[pieces.hut]
palette = "all"
foundation = "pile"
layers = """
#### #--- ....
J__J #... C...
#### .... ....
"""

[pieces.wall]
palette = "all"
foundation = "pile"
layers = """
#J# ###
##J ###
#J# ###
"""
"##;

fn text_with(changes: &[(&str, &str)]) -> String {
    changes.iter().fold(FLAT.to_owned(), |text, (from, to)| {
        assert!(text.contains(from), "{from}");
        text.replacen(from, to, 1)
    })
}

fn world(changes: &[(&str, &str)], seed: u64) -> World {
    seeded(&Dimensions::new(&recipe(&text_with(changes))).unwrap(), seed)
}

fn block(world: &World, x: i64, y: i32, z: i64) -> String {
    let ([chunk_x, chunk_z], column) = chunk_of(x, z);
    world.blocks()[world.chunk(chunk_x, chunk_z).blocks.get(column, y).unwrap()].entry.name.clone()
}

/// The count of each block in the 96 x 96 columns around the origin, where every promise must hold.
fn count(world: &World, name: &str) -> u32 {
    let map = map(world, [-48, -48], [96, 96], 1, true);
    assert_eq!(check(&map).unwrap().broken().next(), None);
    let volume = map.volume.unwrap();
    volume
        .pairs()
        .iter()
        .filter(|[block, _]| volume.legend[*block as usize].name == name)
        .map(|[_, count]| count)
        .sum()
}

#[test]
fn a_piece_across_four_chunks_is_built_as_drawn_with_one_reference_point() {
    let world = world(&[], 1);
    let row = |y, z| Vec::from_iter((13..17).map(|x| block(&world, x, y, z))).join(" ");
    assert_eq!(
        [row(10, -2), row(10, -1), row(10, 0)],
        ["brick brick brick brick", "brick air air brick", "brick brick brick brick"]
    );
    assert_eq!(row(11, -2), "brick beam[axis=x] beam[axis=x] beam[axis=x]");
    let chunks = [[0, -1], [1, -1], [0, 0], [1, 0]].map(|[x, z]| world.chunk(x, z));
    let markers: Vec<&Marker> = chunks.iter().flat_map(|chunk| &chunk.markers).collect();
    assert!(
        markers
            .iter()
            .map(|marker| (marker.kind.as_str(), marker.at))
            .eq([("structure", [15, 10, -1]), ("loot", [13, 12, -1])])
    );
    assert_eq!(markers[1].fields["items"].to_string(), r#"[{"count":3,"item":"coin"}]"#);
    let nearest = |radius| {
        let search = Search::new([100, 0], radius).unwrap();
        query::locate_structure(&world, &Default::default(), "hut", &search, &Default::default())
            .unwrap()
    };
    assert_eq!(nearest(90), Some([15, 10, -1]));
    assert_eq!(nearest(80), None);
}

#[test]
fn the_checker_catches_a_building_that_one_chunk_lacks() {
    let map = map(&world(&[], 1), [0, -16], [32, 32], 1, true);
    let cut = edited(&map, |[x, y, _], _| (x >= 16 && y >= 10).then_some("air"));
    assert!(broken(&cut).contains(&"structures_are_whole".to_owned()));
    assert_eq!(broken(&map), [""; 0]);
}

#[test]
fn a_piece_lies_in_all_eight_ways_and_its_states_turn_with_it() {
    let free = [("rotate = false\nmirror = false", "")];
    let way = |seed| {
        let world = world(&free, seed);
        let loot =
            [[0, -1], [1, -1], [0, 0], [1, 0]].map(|[x, z]| world.chunk(x, z).markers).concat();
        let around = (12..18).flat_map(|x| (-4..2).map(move |z| (x, z)));
        let beams = Vec::from_iter(
            around
                .map(|(x, z)| (x, z, block(&world, x, 11, z)))
                .filter(|(.., name)| name.starts_with("beam")),
        );
        assert_eq!(
            beams[0].2,
            if beams[0].0 == beams[1].0 { "beam[axis=z]" } else { "beam[axis=x]" }
        );
        (loot.iter().find(|marker| marker.kind == "loot").unwrap().at, beams)
    };
    assert_eq!(BTreeSet::from_iter((0..48).map(way)).len(), 8);
}

#[test]
fn assembly_keeps_to_its_depth_and_its_count_and_never_overlaps() {
    let bricks = |settings: &str| count(&world(&[("rotate = false", settings)], 3), "brick");
    let hut = bricks("depth = 0");
    assert_eq!(bricks("depth = 1"), hut + 2 * 18);
    assert_eq!(bricks("depth = 32\npieces = 21\nreach = 30"), hut + 20 * 18);
    assert_eq!((bricks("depth = 32\npieces = 512\nreach = 9") - hut) % 18, 0);
}

#[test]
fn a_raised_piece_gets_a_foundation_and_without_one_is_not_built_in_the_air() {
    let raised = ("rotate = false", "y = [6, 6]");
    assert_eq!(count(&world(&[raised], 1), "pile"), 10 * 5);
    assert_eq!(count(&world(&[raised, ("foundation = \"pile\"", "")], 1), "brick"), 0);
}

#[test]
fn wear_and_target_rules_leave_nothing_floating() {
    let worn = [("rotate = false", "depth = 6\nreach = 30\nintegrity = 0.5")];
    let whole = count(&world(&[("rotate = false", "depth = 6\nreach = 30")], 2), "brick");
    assert!((whole / 3..whole * 3 / 5).contains(&count(&world(&worn, 2), "brick")));
    let only_in_rock = [(r#"{ block = "beam" }"#, r#"{ block = "beam", replaces = ["rock"] }"#)];
    assert_eq!(count(&world(&only_in_rock, 2), "beam[axis=x]"), 0);
}

#[test]
fn a_piece_under_the_sea_lets_no_air_in() {
    let drowned = world(&[("sea_level = 8", "sea_level = 20")], 1);
    assert_eq!(count(&drowned, "beam[axis=x]"), 3);
    assert_eq!(block(&drowned, 14, 10, -1), "rock");
}

#[test]
fn sets_keep_their_distances_from_a_point_and_from_each_other() {
    let sets = "[structure_sets.posts]\norder = 1\nspacing = 40\ngap = 33\naround = { min = 60, max = 200 }\naway_from = { huts = 120 }\n\
        near = { huts = 180 }\n[structures.post]\nset = 'posts'\nstart = 'walls'\n[pools]";
    let markers = map(&world(&[("[pools]", sets)], 1), [-320, -320], [640, 640], 16, false).markers;
    let posts = Vec::from_iter(markers.iter().filter(|marker| marker.text("name") == Some("post")));
    assert!(posts.len() > 20 && markers.len() == posts.len() + 1, "{}", posts.len());
    for post in posts {
        let [x, z] = [0, 2].map(|axis| post.fields["at"][axis].as_i64().unwrap());
        assert!((60 * 60..=200 * 200).contains(&(x * x + z * z)));
        assert!((120 * 120..=180 * 180).contains(&((x - 15).pow(2) + (z + 1).pow(2))));
    }
}

#[test]
fn each_mistake_is_refused_at_load_with_its_key() {
    let cases = [
        ("rotate = false", "reach = 1", "structures.hut.reach: the piece `hut` outgrows"),
        ("start = \"huts\"", "start = \"hats\"", "structures.hut.start: unknown pool `hats`"),
        ("pool = \"walls\"", "pool = \"wells\"", "palettes.all.J.pool: unknown pool `wells`"),
        ("block = \"beam\"", "block = \"bean\"", "palettes.all.-.block: unknown block `bean`"),
        (
            "rotate = false",
            "when.biomes = [\"fen\"]",
            "structures.hut.when.biomes[0]: unknown biome `fen`",
        ),
        ("loot = \"box\"", "loot = \"bag\"", "palettes.all.C.loot: unknown loot table `bag`"),
        ("J__J", "J_?J", "pieces.hut.layers: the palette `all` has no `?`"),
        ("J__J", "J_J", "pieces.hut.layers: the first line has 3 layers of 4"),
        ("J__J", "#J_#", "pieces.hut.layers: a joint must lie on exactly one side"),
        ("#J# ###\n##J ###\n#J# ###", "###", "pools.walls: the piece `wall` has no joint `wall`"),
        ("at = [[15, -1]]", "gap = 20", "structure_sets.huts.gap: structures that reach 16"),
    ];
    for (from, to, start) in cases {
        let said = Dimensions::new(&recipe(&text_with(&[(from, to)]))).unwrap_err().to_string();
        assert!(said.starts_with(start), "{said}");
    }
}
