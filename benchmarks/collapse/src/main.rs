//! Collapse beside the crates `wfc` and `ghx_proc_gen`, and how collapse and rewriting grow with the map.
//!
//! Every Mapwright figure is a whole `generate`, with the checker. No one's patterns are made in the timed part.

mod peers;

use harness::{Row, milliseconds};
use mapwright::{Loader, MemoryFiles, Recipe, generate};

const EXAMPLES: [(&str, &str); 5] = [
    ("coast", include_str!("../../../examples/collapse/coast.txt")),
    ("pipes", include_str!("../../../examples/collapse/pipes.txt")),
    ("chips", include_str!("../../../examples/collapse/chips.txt")),
    ("crates", include_str!("../../../examples/collapse/crates.txt")),
    ("weave", include_str!("../../../examples/collapse/weave.txt")),
];
/// The attempts of each peer, and Mapwright's seeds.
const SEEDS: u64 = 12;
const SIDE: u32 = 128;

fn recipe(example: &str, side: u32) -> Recipe {
    let text = format!("Dimensions: {side}x{side}\nCollapse: example.txt; rotate; mirror; wraps");
    Loader::new(MemoryFiles::new().with("example.txt", example))
        .load_text("rules.txt", &text)
        .expect("it loads")
}

fn mean_time(recipe: &Recipe) -> f64 {
    (0..SEEDS).map(|seed| milliseconds(|| generate(recipe, seed).expect("a map"))).sum::<f64>()
        / SEEDS as f64
}

/// The time for one map with its retries, and how many attempts gave one.
fn peer(attempt: &peers::Attempt, side: u32) -> (f64, usize) {
    let mut made = 0;
    let time = milliseconds(|| made = (0..SEEDS).filter(|&seed| attempt(side, seed)).count());
    (time / made.max(1) as f64, made)
}

fn main() {
    println!(
        "Milliseconds a map, and the attempts that gave one\n\n| | Mapwright | wfc | ghx_proc_gen |\n|---|---|---|---|"
    );
    let mut closest = (f64::MAX, None);
    for (name, example) in EXAMPLES {
        let rows = Vec::from_iter(example.lines().map(str::as_bytes));
        let ours = mean_time(&recipe(example, SIDE));
        let peers = [peers::wfc(&rows), peers::ghx_proc_gen(&rows)].map(|it| peer(&it, SIDE));
        let cells = peers.map(|(time, made)| format!("{time:.0}, {made} of {SEEDS}"));
        println!("| {name} | {ours:.1} | {} |", cells.join(" | "));
        for ((time, _), peer) in peers.into_iter().zip(["`wfc`", "`ghx_proc_gen`"]) {
            if time / ours < closest.0 {
                let work = format!(
                    "Wave function collapse, {SIDE} × {SIDE}, the closest of five examples"
                );
                closest =
                    (time / ours, Some(Row::new(work, ours, "ms").as_fast_as(peer, time / ours)));
            }
        }
    }
    closest.1.into_iter().for_each(Row::add);
    println!(
        "\nMilliseconds a map, and how many times as long ten times the cells take\n\n| | 162 x 162 | 512 x 512 |\n|---|---|---|"
    );
    let preset = |name: &str, side: u32| {
        Loader::default()
            .set(format!("width={side}"))
            .set(format!("height={side}"))
            .load(name)
            .expect("it loads")
    };
    let examples =
        EXAMPLES.map(|(name, example)| (name, [162, 512].map(|side| recipe(example, side))));
    let presets = ["ruins", "maze", "woodland", "town"]
        .map(|name| (name, [162, 512].map(|side| preset(name, side))));
    for (name, recipes) in examples.into_iter().chain(presets) {
        let [small, large] = recipes.map(|it| mean_time(&it));
        println!("| {name} | {small:.1} | {large:.0} ({:.1}×) |", large / small);
    }
}
