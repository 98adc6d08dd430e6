//! Standard hex maps, 80 x 52 with 8 players, beside `civ_map_generator`.
//!
//! A map's time depends on its seed, so this reports quantiles over seeds where the other topics
//! report one rate. Both sides load their rules before the clock starts.

use civ_map_generator::generate_map;
use civ_map_generator::map_parameters::{MapParametersBuilder, MapType, WorldGrid};
use harness::{Row, milliseconds, quantile};
use mapwright::{Recipe, generate};

const SEEDS: u64 = 200;
const ROUNDS: usize = 2;

fn main() {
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
        for (which, share, aim) in [("median", 0.5, 10.0), ("99th percentile", 0.99, 6.0)] {
            let [ours, theirs] = [&ours, &theirs].map(|times| quantile(times.clone(), share));
            Row::new(format!("Hex map `{preset}`, 8 players, {which}"), ours, "ms")
                .as_fast_as("`civ_map_generator`", theirs / ours)
                .aim(aim)
                .add();
        }
    }
}
