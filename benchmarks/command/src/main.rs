//! The release build of the `mapwright` command, in whole processes.
//!
//! `benchmarks/run command [start|pregen|export|growth|luanti]`

mod export;
mod growth;
mod light;
mod luanti;
mod pregen;
mod process;

use harness::{Row, quantile};
use process::Mapwright;

type Part = fn(&Mapwright);

/// A child's peak memory is never less than this program's own. So the part that makes it grow, by
/// lighting chunks, comes last.
const PARTS: [(&str, Part); 5] = [
    ("start", start),
    ("pregen", pregen::measure),
    ("export", export::measure),
    ("growth", growth::measure),
    ("luanti", pregen::beside_luanti),
];

fn main() {
    let wanted = std::env::args().nth(1);
    let is_wanted = |name: &str| wanted.as_deref().is_none_or(|wanted| wanted == name);
    let parts = Vec::from_iter(PARTS.into_iter().filter(|(name, _)| is_wanted(name)));
    assert!(!parts.is_empty(), "the parts are {:?}", PARTS.map(|(name, _)| name));
    let mapwright = Mapwright::build();
    parts.iter().for_each(|(_, measure)| measure(&mapwright));
}

/// Starting and resolving a preset, beside what a standard hex map adds to that.
fn start(mapwright: &Mapwright) {
    const RUNS: u32 = 41;
    let median = |arguments: &dyn Fn(u32) -> String| {
        let times = (0..RUNS).map(|run| mapwright.run(&arguments(run)).cpu_seconds * 1000.0);
        quantile(times, 0.5)
    };
    let resolve = |preset: &str| median(&|_| format!("options {preset}"));
    let map = median(&|seed| format!("check continents --seeds {seed}..{} --threads 1", seed + 1));
    let map = map - resolve("continents");
    println!("CPU milliseconds, the median of {RUNS} runs\n");
    println!("| Work | Time | Beside the map |\n|---|---|---|");
    println!("| A standard hex map | {map:.1} | |");
    for preset in ["continents", "caves", "arena", "spire", "overworld", "superflat"] {
        let time = resolve(preset);
        println!("| Start and resolve `{preset}` | {time:.1} | {:.2}× |", time / map);
        if preset == "overworld" {
            Row::new("Starting the command and opening `overworld`", time, "ms")
                .aim_in_words("6 ms", time <= 6.0)
                .add();
        }
    }
    // This recipe is refused as soon as its files are merged, before any setting is read.
    let refused = mapwright.folder.path().join("refused.toml");
    std::fs::write(&refused, "extends = 'overworld'\nversion = 99")
        .expect("the folder takes a file");
    let times = (0..RUNS).map(|_| mapwright.refuse("options refused.toml").cpu_seconds * 1000.0);
    Row::new("The part of that before any setting is checked", quantile(times, 0.5), "ms").add();
    println!();
}
