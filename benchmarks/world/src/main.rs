//! The `overworld` preset on one thread: whole chunks, each stage's share, and overviews.

use std::hint::black_box;

use harness::{Entrant, Table};
use mapwright::{Area, Options, Recipe, World, generate_with};

/// Each stage, in order, with the keys that a recipe must lose to do without it.
const STAGES: &[(&str, &[&str])] = &[
    ("Terrain and biomes", &[]),
    ("+ rivers", &[]),
    ("+ processors", &["processors"]),
    ("+ features", &["features", "shapes"]),
    ("+ structures", &["structure_sets", "structures", "pools", "pieces", "palettes"]),
    ("+ creatures", &["spawn_tables", "creatures"]),
];

/// The first chunks of squares that lie far apart, and the chunks along a square's side.
const SQUARES: [[i32; 2]; 4] = [[-190, -250], [-130, 50], [0, -100], [60, 120]];
const SIDE: i32 = 24;

/// The overworld with its first `stages` stages.
fn overworld(stages: usize) -> Recipe {
    let later = Vec::from_iter(STAGES[stages..].iter().flat_map(|(_, keys)| *keys));
    // The land is built on the rivers' ground, so they are turned off and not removed.
    let rivers = stages > 1;
    let text = format!("extends = \"overworld\"\nremove = {later:?}\nrivers.enabled = {rivers}");
    Recipe::parse(&text).expect("a sound recipe")
}

/// Each turn begins with empty caches, and so pays for the rim of work around each square.
fn chunks(recipe: Recipe, shift: i32, side: i32) -> Vec<Entrant<'static>> {
    let job = move || {
        let world = World::new(&recipe, 7).expect("a world");
        for [x, z] in SQUARES {
            for index in 0..side * side {
                black_box(world.chunk(shift + x + index % side, shift + z + index / side));
            }
        }
    };
    vec![Entrant::new("Mapwright", f64::from(side * side) * SQUARES.len() as f64, job)]
}

fn main() {
    let whole = overworld(STAGES.len());
    let mut table = Table::new("Chunks of 16 x 384 x 16", "chunks a second").rounds(3);
    for (index, (stage, _)) in STAGES.iter().enumerate() {
        table.row(*stage, chunks(overworld(index + 1), 0, SIDE));
    }
    table.row("Whole, a billion blocks out", chunks(whole.clone(), 62_500_000, SIDE));
    table.row("Whole, each far from any other", chunks(whole.clone(), 0, 1));
    println!("{table}");

    let mut table = Table::new("Overviews", "million cells a second").rounds(3);
    for scale in [1, 8, 32] {
        let area = Area::new(0, 0, 512 * scale, 512 * scale);
        let options = Options::new().threads(1).area(area).scale(scale);
        let job = || generate_with(&whole, 7, &options).expect("a map");
        table.row(format!("Scale {scale}"), vec![Entrant::new("Mapwright", 0.512 * 0.512, job)]);
    }
    println!("{table}");
}
