//! The rule language beside the same rule in Rust, and how its time grows with the map.
//!
//! Every Mapwright figure is a whole `generate`, with the checker.

use std::hint::black_box;

use harness::{Entrant, Row, Table};
use mapwright::{Map, Options, Recipe, generate_with};

const DICE: &str = "ProcAlgorithm: if(adj==0?(if(random>0.83?1:0)):(if(random>0.66?0:1)))";
const WRITTEN_ROWS: &str =
    "ProcStart: [0;0]\nProcDirection: if(x<w-1?[x+1;y]:[0;y+1])\nProcEnd: [w-1;h-1]";
const ALL_STAGES: &str = "Symmetry: rotate([0;90],90);rotate([0;180],180)
Replace: replace(1,if(area<3?0:1));replace(0,if(area<3?1:0))
ProcSet: {0;1}
Connect: 0";
const JUMPS: &str = "ProcDirection: [random*w;random*h]\nProcEnd: untildone";

/// Each has ten times the cells of the one before.
const SIDES: [u32; 3] = [100, 316, 1000];

fn main() {
    let mut table = Table::new("The dice rule at 1000 x 1000", "million cells a second");
    let [written, ready] = [WRITTEN_ROWS, ""].map(|walk| recipe(1000, walk));
    let (ours, theirs) =
        (make(&written).report().metric("mean").unwrap(), mean(&dice(1000, 1000, 7)));
    assert!((ours - theirs).abs() < 0.01, "the two rules differ: {ours} and {theirs}");
    let rates = table.row(
        "One thread",
        vec![
            Entrant::new("Rust", 1.0, || dice(black_box(1000), black_box(1000), 7)),
            Entrant::new("ProcDirection written out", 1.0, || make(&written)),
            Entrant::new("rows", 1.0, || make(&ready)),
            Entrant::new("written out, and loaded each time", 1.0, || {
                make(&recipe(1000, WRITTEN_ROWS))
            }),
        ],
    );
    for (work, entrant) in [
        ("Rule map of a million cells, row by row", 2),
        ("The same, with the walk as an expression", 1),
    ] {
        Row::new(work, 1000.0 / rates[entrant].1, "ms")
            .as_long_as("plain Rust", rates[0].1 / rates[entrant].1)
            .aim(1.5)
            .add();
    }
    println!("{table}");

    let mut table = Table::new("Ten times the cells", "maps a second").rounds(5);
    for (label, settings) in [("Symmetry, Replace, Connect", ALL_STAGES), ("Random walk", JUMPS)] {
        for pair in SIDES.windows(2) {
            let (small, large) = (recipe(pair[0], settings), recipe(pair[1], settings));
            table.row(
                format!("{label}, {}² to {}²", pair[0], pair[1]),
                vec![
                    Entrant::new("smaller", SEEDS as f64, || make_several(&small)),
                    Entrant::new("larger", SEEDS as f64, || make_several(&large)),
                ],
            );
        }
    }
    println!("{table}");
    for side in SIDES {
        println!("A random walk over {side}² takes {:.2} n ln n steps.", steps_over_n_ln_n(side));
    }
}

/// A rule that counts leaves the number of steps as the highest state.
fn steps_over_n_ln_n(side: u32) -> f64 {
    let text = format!("Dimensions: {side}x{side}\nProcAlgorithm: last+1\n{JUMPS}");
    let (recipe, cells) = (Recipe::parse(&text).unwrap(), f64::from(side * side));
    let steps =
        |seed| mapwright::generate(&recipe, seed).unwrap().report().metric("highest").unwrap();
    (0..SEEDS).map(steps).sum::<f64>() / SEEDS as f64 / (cells * cells.ln())
}

/// The length of a random walk varies by a tenth from seed to seed, so growth is timed on several.
const SEEDS: u64 = 4;

fn recipe(side: u32, settings: &str) -> Recipe {
    Recipe::parse(&format!("Dimensions: {side}x{side}\n{DICE}\n{settings}")).unwrap()
}

fn make(recipe: &Recipe) -> Map {
    generate_with(recipe, 7, &Options::new().threads(1)).unwrap()
}

fn make_several(recipe: &Recipe) {
    for seed in 0..SEEDS {
        black_box(generate_with(recipe, seed, &Options::new().threads(1)).unwrap());
    }
}

/// The dice rule as one would write it by hand: bytes, SplitMix64, and only the two neighbors
/// that a walk in rows has been to.
fn dice(width: usize, height: usize, mut seed: u64) -> Vec<u8> {
    let mut random = || {
        seed = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let bits = (seed ^ (seed >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((bits ^ (bits >> 31)) >> 11) as f64 / (1u64 << 53) as f64
    };
    let mut states = vec![0u8; width * height];
    for y in 0..height {
        for x in usize::from(y == 0)..width {
            let left = (x > 0).then(|| states[y * width + x - 1]);
            let above = (y > 0).then(|| states[(y - 1) * width + x]);
            let adj = match (left, above) {
                (Some(left), Some(above)) => (left + above).div_ceil(2),
                _ => left.or(above).unwrap_or(0),
            };
            states[y * width + x] =
                u8::from(if adj == 0 { random() > 0.83 } else { random() <= 0.66 });
        }
    }
    states
}

fn mean(states: &[u8]) -> f64 {
    states.iter().map(|&state| f64::from(state)).sum::<f64>() / states.len() as f64
}
