//! The `overworld` preset on one thread: each stage's share of a chunk, the first chunk in a new
//! place, and overviews.

use std::hint::black_box;

use harness::{Entrant, Row, Table, milliseconds, quantile};
use mapwright::{Area, Options, Recipe, World, generate_with};

/// Each stage, in order, with the keys that a recipe must lose to do without it.
const STAGES: &[(&str, &[&str])] = &[
    ("Terrain and biomes", &[]),
    ("+ rivers", &[]),
    ("+ processors", &["processors"]),
    ("+ features", &["features", "shapes"]),
    ("+ structures", &["structure_sets", "structures", "pools", "pieces", "palettes", "gateways"]),
    ("+ creatures", &["spawn_tables"]),
];

/// The first chunks of squares that lie far apart, and the chunks along a square's side.
const SQUARES: [[i32; 2]; 4] = [[-190, -250], [-130, 50], [0, -100], [60, 120]];
const SIDE: i32 = 32;
/// How many new places are visited, and the chunks between them, which share no work.
const PLACES: i32 = 600;
const APART: i32 = 4001;
const ROUNDS: usize = 3;

/// The overworld with its first `stages` stages.
fn overworld(stages: usize) -> Recipe {
    let later = Vec::from_iter(STAGES[stages..].iter().flat_map(|(_, keys)| *keys));
    // The land is built on the rivers' ground, so they are turned off and not removed.
    let rivers = stages > 1;
    let text = format!("extends = \"overworld\"\nremove = {later:?}\nrivers.enabled = {rivers}");
    Recipe::parse(&text).expect("a sound recipe")
}

/// Milliseconds a chunk. It begins with empty caches, and so pays for a rim around each square.
fn warm_chunk(recipe: &Recipe, shift: i32) -> f64 {
    let round = || {
        let world = World::new(recipe, 7).expect("a world");
        let each = |[x, z]: [i32; 2]| {
            for index in 0..SIDE * SIDE {
                black_box(world.chunk(shift + x + index % SIDE, shift + z + index / SIDE));
            }
        };
        milliseconds(|| SQUARES.map(each))
    };
    quantile((0..ROUNDS).map(|_| round()), 0.0) / f64::from(SIDE * SIDE) / SQUARES.len() as f64
}

fn stages() {
    let times = Vec::from_iter((1..=STAGES.len()).map(|count| warm_chunk(&overworld(count), 0)));
    let whole = times[times.len() - 1];
    println!("A chunk of 16 x 384 x 16\n\n| Stages | Milliseconds | Share of the last |");
    println!("|---|---|---|");
    for (index, (stage, _)) in STAGES.iter().enumerate() {
        let own = times[index] - index.checked_sub(1).map_or(0.0, |before| times[before]);
        println!("| {stage} | {:.3} | {:.0}% |", times[index], own / whole * 100.0);
    }
    let far = warm_chunk(&overworld(STAGES.len()), 62_500_000);
    println!("| All, a billion blocks out | {far:.3} | |\n");
}

/// Milliseconds for the first chunk in each of many places.
fn first_chunk_times(recipe: &Recipe) -> Vec<f64> {
    let mut times = vec![f64::MAX; PLACES as usize];
    for _ in 0..ROUNDS {
        let world = World::new(recipe, 7).expect("a world");
        for (place, best) in (0..).zip(&mut times) {
            *best = best.min(milliseconds(|| world.chunk(place % 40 * APART, place / 40 * APART)));
        }
    }
    times
}

fn first_chunks(recipe: &Recipe) {
    let (times, warm) = (first_chunk_times(recipe), warm_chunk(recipe, 0));
    for (which, share, aim) in [("median", 0.5, 10.0), ("99th percentile", 0.99, 25.0)] {
        let time = quantile(times.iter().copied(), share);
        Row::new(format!("The first chunk in a new place, {which}"), time, "ms")
            .as_long_as("one among neighbors", time / warm)
            .aim(aim)
            .add();
    }
    // At last only the terrain and the caves around it are left, whose features may reach into it.
    let text = format!("extends = 'overworld'\nremove = {:?}\nrivers.enabled = ", STAGES[4].1);
    for (without, rivers) in [("structures", true), ("rivers or structures", false)] {
        let recipe = Recipe::parse(&format!("{text}{rivers}")).expect("a sound recipe");
        let time = quantile(first_chunk_times(&recipe), 0.5);
        Row::new(format!("The median without {without}"), time, "ms")
            .as_long_as("one among neighbors with them", time / warm)
            .add();
    }
}

/// The same chunks with and without what water and roads add to the land.
fn erosion_and_roads(whole: &Recipe) {
    let text =
        "extends = 'overworld'\nremove = ['rivers.erosion', 'structure_sets.villages.roads']";
    let plain = Recipe::parse(text).expect("a sound recipe");
    let [with, without] = [whole, &plain].map(|recipe| warm_chunk(recipe, 0));
    Row::new("A chunk among neighbors", with, "ms")
        .as_long_as("without erosion and roads", with / without)
        .add();
}

fn main() {
    let whole = overworld(STAGES.len());
    erosion_and_roads(&whole);
    first_chunks(&whole);
    stages();

    let mut table = Table::new("Overviews", "million cells a second").rounds(3);
    for scale in [1, 8, 32] {
        let area = Area::new(0, 0, 512 * scale, 512 * scale);
        let options = Options::new().threads(1).area(area).scale(scale);
        let job = || generate_with(&whole, 7, &options).expect("a map");
        table.row(format!("Scale {scale}"), vec![Entrant::new("Mapwright", 0.512 * 0.512, job)]);
    }
    println!("{table}");
}
