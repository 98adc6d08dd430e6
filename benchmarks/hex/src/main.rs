//! Standard hex maps, 80 x 52 with 8 players, beside `civ_map_generator`.
//!
//! A map's time depends on its seed, so this reports quantiles over seeds where the other topics
//! report one rate. Both sides load their rules before the clock starts.

use std::hint::black_box;

use civ_map_generator::generate_map;
use civ_map_generator::map_parameters::{MapParametersBuilder, MapType, WorldGrid};
use cpu_time::ThreadTime;
use mapwright::{Recipe, generate};

const SEEDS: u64 = 41;
const ROUNDS: usize = 2;

fn milliseconds<T>(job: impl FnOnce() -> T) -> f64 {
    let start = ThreadTime::now();
    black_box(job());
    start.elapsed().as_secs_f64() * 1000.0
}

fn main() {
    println!("Milliseconds a map, over {SEEDS} seeds\n");
    println!("| Preset | Median | Slowest | Peer's map | Median | Slowest | Ratio of medians |");
    println!("|---|---|---|---|---|---|---|");
    for (preset, peer) in [("continents", "fractal"), ("pangaea", "pangaea")] {
        let recipe = Recipe::preset(preset).expect("the preset loads");
        let (mut ours, mut theirs) = (Vec::new(), Vec::new());
        for seed in 0..SEEDS {
            let map_type = if peer == "pangaea" { MapType::Pangaea } else { MapType::Fractal };
            let builder = MapParametersBuilder::new(WorldGrid::default());
            let parameters = builder.seed(seed).map_type(map_type).build();
            let mut best = [f64::MAX; 2];
            for _ in 0..ROUNDS {
                best[0] =
                    best[0].min(milliseconds(|| generate(&recipe, seed).expect("a fair map")));
                best[1] = best[1].min(milliseconds(|| generate_map(&parameters)));
            }
            ours.push(best[0]);
            theirs.push(best[1]);
        }
        let [[median, slowest], [peer_median, peer_slowest]] = [ours, theirs].map(|mut times| {
            times.sort_by(f64::total_cmp);
            [times[times.len() / 2], times[times.len() - 1]]
        });
        println!(
            "| `{preset}` | {median:.1} | {slowest:.0} | {peer} | {peer_median:.1} | {peer_slowest:.0} | {:.1}× |",
            peer_median / median
        );
    }
}
