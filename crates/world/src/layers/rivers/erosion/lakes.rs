//! Deepens some valleys behind a sill, as ice does, so that a lake floods each with all its arms.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use mapwright_core::math::{lerp, smoothstep};

use super::incision::Rock;
use crate::layers::rivers::drainage::Drainage;
use crate::layers::rivers::land::{Land, distance};

/// The share of the nodes of rivers that may have a sill, at a frequency of 1: on uncut land, and
/// in a valley that is so many blocks deep.
const SILLS: [f64; 2] = [0.003, 0.03];
const DEEP: f64 = 100.0;
/// A sill lies where a river falls less than this for each block that it runs.
const GENTLE: f64 = 0.06;
/// A lake covers up to this many nodes, and this many more at a size of 1.
const EXTENT: [f64; 2] = [4.0, 140.0];
/// A lake takes the valley's floor up to this many blocks over its sill, and this many more at size 1.
const RISE: [f64; 2] = [7.0, 16.0];
/// Each block of the way from the sill counts as this much height, which keeps a lake on a plain round.
const REMOTE: f64 = 0.008;
/// Its bed lies this far under the sill, this much further at a size of 1, and this much for each
/// node of the lake around it.
const DEPTH: [f64; 3] = [5.0, 4.0, 0.8];

/// Digs the beds of a basin's lakes. One without a sea gets one at its end.
pub(super) fn dig(land: &Land, rock: &Rock, basin: &mut Drainage) {
    let (lakes, stream) = (&land.settings.lakes, land.stream.named("sills"));
    let mut is_dug = false;
    for sill in basin.order.clone() {
        let (chance, is_end) =
            (land.at_node(stream, basin.nodes[sill]), basin.receivers[sill].is_none());
        let is_wanted = match is_end {
            true => !basin.reaches_sea,
            false => {
                basin.is_river(sill)
                    && chance.unit()
                        < lakes.frequency
                            * lerp(
                                SILLS[0],
                                SILLS[1],
                                smoothstep(0.0, DEEP, rock.heights[sill] - basin.heights[sill]),
                            )
                    && basin.slope(sill) < GENTLE
                    && basin.heights[sill] > land.levels[0] + DEPTH[0]
            }
        };
        if is_wanted && basin.sills[sill].is_none() {
            let size =
                lakes.size * if is_end { 1.0 } else { 0.6 + 0.4 * chance.named("size").unit() };
            let bed = valley_above(basin, rock, sill, size);
            if bed.len() as f64 >= EXTENT[0] {
                deepen(land, basin, &bed, basin.heights[sill]);
                is_dug = true;
            }
        }
    }
    if is_dug {
        basin.route(land);
    }
}

/// The lowest eroded nodes that drain through a sill, clear of other basins and other lakes.
fn valley_above(basin: &Drainage, rock: &Rock, sill: usize, size: f64) -> Vec<usize> {
    let (level, is_end) = (basin.heights[sill], basin.receivers[sill].is_none());
    let is_clear = |node: usize| !basin.on_border[node] && basin.sills[node].is_none();
    let suits = |node: usize| {
        basin.heights[node] < rock.heights[node].min(level + RISE[0] + RISE[1] * size)
            && basin.beside(node).all(is_clear)
    };
    let rank = |node: usize| {
        let away = distance(basin.places[node], basin.places[sill]);
        Reverse((((basin.heights[node] + REMOTE * away) * 256.0) as i64, node))
    };
    let (mut bed, mut open) = (Vec::new(), BinaryHeap::from([rank(sill)]));
    while let Some(Reverse((_, node))) =
        open.pop().filter(|_| (bed.len() as f64) < EXTENT[0] + EXTENT[1] * size * size)
    {
        bed.extend((node != sill || is_end).then_some(node));
        let feeders = basin.beside(node).filter(|&next| basin.receivers[next] == Some(node));
        open.extend(feeders.filter(|&next| suits(next)).map(rank));
    }
    bed
}

fn deepen(land: &Land, basin: &mut Drainage, bed: &[usize], sill: f64) {
    bed.iter().for_each(|&node| basin.sills[node] = Some(sill));
    for &node in bed {
        let deep = basin.beside(node).filter(|&next| basin.sills[next].is_some()).count() as f64;
        let floor = (sill - DEPTH[0] - DEPTH[1] * land.settings.lakes.size - DEPTH[2] * deep)
            .max(land.levels[0] - 1.0);
        basin.heights[node] = basin.heights[node].min(floor);
    }
}
