//! The height of each node once its stream is in balance with the land.
//!
//! By the stream power law a stream's slope is its uplift over a power of the area that it drains,
//! which is 5/8 here.
//! The uplift is the depth to which it has cut, so no node rises above the recipe's land, and
//! one walk up from the outlets gives every height. The water is then routed anew on those heights,
//! which lets the deeper valleys capture their neighbors.

use crate::layers::rivers::drainage::Drainage;
use crate::layers::rivers::land::{Land, distance};

/// How often the nodes are sunk and the water is routed anew.
const ROUNDS: usize = 3;
/// At a strength of 1, the gully of a single node would climb back to the land over this many spacings.
const REACH: f64 = 3.8;
/// Valleys are cut toward this depth under the sea, which makes inlets of their mouths.
const DROWNED: f64 = 3.0;
/// For each step of hardness above 1, the power that a stream needs before it cuts. One node's is 1.
const RESISTANCE: f64 = 1.5;

/// A basin without a sea sinks as if it drained to `sea_level` over this many spacings, with at most
/// this power. It would otherwise stand high over its eroded neighbors.
const SEEPAGE: [f64; 2] = [20.0, 8.0];

/// What a basin was before erosion. Each list has one item a node.
pub(super) struct Rock {
    pub heights: Vec<f64>,
    pub hardness: Vec<f64>,
}

/// Sinks a basin's nodes, and leaves its water routed on the new heights.
pub(super) fn incise(land: &Land, basin: &mut Drainage) -> Rock {
    let [strength, hardness] = std::mem::take(&mut basin.rock);
    let rock = Rock { heights: basin.heights.clone(), hardness };
    for _ in 0..ROUNDS {
        sink(land, basin, &rock, &strength);
        basin.route(land);
    }
    rock
}

fn sink(land: &Land, basin: &mut Drainage, rock: &Rock, strength: &[f64]) {
    // A hollow stays as it is, but its water rises to its outlet.
    let lowest = land.levels[0] - if land.sea.is_some() { DROWNED } else { 0.0 };
    let mut levels = Vec::from_iter(rock.heights.iter().map(|y| y.max(lowest)));
    for &node in &basin.order {
        let root = basin.flows[node].sqrt() / land.spacing;
        let power = root * root.sqrt().sqrt() - RESISTANCE * (rock.hardness[node] - 1.0);
        let (base, run, power) = match basin.receivers[node] {
            Some(next) => (levels[next], distance(basin.places[node], basin.places[next]), power),
            None if basin.reaches_sea => continue,
            None => (
                land.datum.max(lowest).min(levels[node]),
                SEEPAGE[0] * land.spacing,
                power.min(SEEPAGE[1]),
            ),
        };
        let reach = REACH * land.spacing * strength[node] * power.max(0.0);
        levels[node] = base + (rock.heights[node] - base).max(0.0) * run / (run + reach);
        basin.heights[node] = levels[node].min(rock.heights[node]);
    }
}
