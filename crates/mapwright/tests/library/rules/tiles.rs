//! Collapse from tiles with edges, and from Tiled's files.

use std::collections::BTreeSet;

use mapwright::{Export, Loader, MemoryFiles, Recipe, generate};
use serde_json::Value as Json;

use super::{Made, load, numbers};

/// The tile `n` has water at the corners of the bits of `n`, clockwise from the top right.
fn files() -> MemoryFiles {
    let png = generate(&load("Dimensions: 8x8\nProcAlgorithm: random").unwrap(), 1)
        .unwrap()
        .picture(&Export::new().pixels(1))
        .unwrap()
        .png;
    let rim = |tile: u32| {
        Vec::from_iter((0..4).map(|bit| format!("0,{}", 1 + (tile >> bit & 1)))).join(",")
    };
    let tiles = String::from_iter(
        (0..16).map(|tile| format!("<wangtile tileid='{tile}' wangid='{}'/>", rim(tile))),
    );
    let set = format!("<tileset name='set' tilewidth='2' tileheight='2'><image source='set.png'/><tile id='5' probability='0'/><tile id='0' probability='9'/>
        <wangsets><wangset name='Shore'><wangcolor name='Floor'/><wangcolor name='Water'/>{tiles}</wangset></wangsets></tileset>");
    MemoryFiles::new().with("set.png", png).with("set.tsx", set)
}

fn exported(made: &Made) -> Json {
    serde_json::from_slice(&made.map.export("map.tmj", &Export::new()).unwrap()[0].bytes).unwrap()
}

#[test]
fn a_terrain_set_is_laid_with_its_corners_alike_and_comes_out_as_its_tiles() {
    let text =
        "Dimensions: 30x20\nWrap: both\nCollapse: set.tsx\nConnect: floor\nLeast: water = 100";
    let recipe = Loader::new(files()).load_text("rules.txt", text).unwrap();
    for seed in 0..5 {
        let map = exported(&Made::new(
            generate(&Recipe::parse(&recipe.to_json()).unwrap(), seed).unwrap(),
        ));
        let tiles =
            Vec::from_iter(numbers(&map["layers"][0]["data"]).into_iter().map(|it| it as u32 - 1));
        assert_eq!(map["tilesets"][0]["source"], "map.tmj.set.tsx");
        for (cell, tile) in tiles.iter().enumerate() {
            let (east, south) = (tiles[cell / 30 * 30 + (cell + 1) % 30], tiles[(cell + 30) % 600]);
            assert_eq!(
                [tile & 1, tile >> 1 & 1, tile >> 1 & 1, tile >> 2 & 1],
                [east >> 3, east >> 2 & 1, south & 1, south >> 3]
            );
        }
        assert!(tiles.iter().filter(|&&it| it > 0).count() >= 100 && !tiles.contains(&5));
    }
}

#[test]
fn roads_that_are_turned_meet_on_squares_and_on_hexagons() {
    for (map, straight, bend) in [("square", "r.r.", "rr.."), ("hex", "r..r..", "r.r...")] {
        let edges = |sides: &str| format!("{:?}", Vec::from_iter(sides.chars().map(String::from)));
        let states = [straight.replace('r', "."), straight.into(), bend.into()];
        let lines = states.iter().enumerate().map(|(value, sides)| {
            format!(
                "states.s{value} = {{ value = {value}, rotate = true, edges = {} }}\n",
                edges(sides)
            )
        });
        let text =
            format!("kind = 'rules'\nmap = '{map}'\ncollapse = {{}}\n{}", String::from_iter(lines));
        let made = Made::new(generate(&Recipe::parse(&text).unwrap(), 1).unwrap());
        let (turns, count) =
            (numbers(&made.document["layers"]["rotation"]["cells"]), straight.len());
        let has_road = |from: usize, to: usize| {
            let [east, north] =
                [0, 1].map(|axis| made.position(to)[axis] - made.position(from)[axis]);
            let side = match (count, east.total_cmp(&0.0) as i32, north.round() as i32) {
                (4, _, 1) | (6, 1, 1) => 0,
                (_, 1, 0) => 1,
                (4, _, -1) | (6, 1, -1) => 2,
                (4, ..) | (6, _, -1) => 3,
                (_, _, north) => 4 + north as usize,
            };
            states[made.states[from] as usize].as_bytes()
                [(side + count - turns[from] as usize) % count]
                == b'r'
        };
        assert!(
            made.neighbours().iter().enumerate().all(|(cell, others)| others
                .iter()
                .all(|&it| has_road(cell, it) == has_road(it, cell))),
            "{map}"
        );
        assert!(
            made.share(2.0) > 0.1
                && BTreeSet::from_iter(turns.iter().map(|&it| it as usize)).len() == count
        );
    }
}

#[test]
fn a_tile_that_nothing_fits_is_named() {
    let text = "kind = 'rules'\ncollapse = {}\nstates.cliff = { value = 0, edges = ['a', 'low high', 'a', 'low high'] }";
    let error = generate(&Recipe::parse(text).unwrap(), 1).unwrap_err().to_string();
    assert!(error.contains("nothing fits to the east of `cliff`"), "{error}");
}

#[test]
fn a_tiled_map_is_an_example_with_its_layers_and_flips() {
    for orientation in
        ["'orthogonal'", "'hexagonal' staggeraxis='y' staggerindex='even' hexsidelength='1'"]
    {
        let layer = |name: &str, rows: &str| {
            format!(
                "<layer name='{name}'><data encoding='csv'>{}</data></layer>",
                [rows; 3].join(",")
            )
        };
        let layers = layer("ground", "1,2147483650,1,2147483650,3,3,3,3")
            + &layer("things", "7,0,7,0,0,0,0,0");
        let map = format!(
            "<map orientation={orientation} width='4' height='6' tilewidth='2' tileheight='2'><tileset firstgid='1' source='set.tsx'/>{layers}</map>"
        );
        let recipe = Loader::new(files().with("a.tmx", map))
            .load_text("rules.txt", "Dimensions: 8x8\nCollapse: a.tmx; size = 1")
            .unwrap();
        let made = Made::new(generate(&recipe, 1).unwrap());
        let [ground, things] =
            [0, 1].map(|layer| numbers(&exported(&made)["layers"][layer]["data"]));
        let stacks =
            BTreeSet::from_iter(ground.iter().zip(&things).map(|(a, b)| (*a as u32, *b as u32)));
        assert_eq!(Vec::from_iter(stacks), [(1, 7), (3, 0), (2_147_483_650, 0)]);
        assert_eq!(made.document["space"]["shape"] == "hex", orientation.contains("hex"));
        assert!(made.map.picture(&Export::new()).is_ok());
    }
}
