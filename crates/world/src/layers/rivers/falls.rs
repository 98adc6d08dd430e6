//! Waterfalls. One gathers the drop of a steep reach at its head, and leaves a gorge below it.

use mapwright_core::Stream;

use super::curve::Point;
use super::land::Land;

/// A fall takes the drop of up to this many steps of its river, and lies this many below the last.
const REACH: usize = 14;
const APART: usize = 9;
/// The least and the greatest height of one.
const HEIGHTS: [f64; 2] = [5.0, 14.0];
/// Its pool is this much wider than its river, in blocks to each side.
const POOL: f64 = 1.8;

/// Gives a `share` of the steep reaches of a stem a fall. Levels only sink, and keep their order.
pub(super) fn add(land: &Land, line: &mut [Point], share: f64, stream: Stream) {
    let mut lip = APART;
    while lip + REACH < line.len() {
        let (level, mut rng) = (line[lip].level, land.at_place(stream, line[lip].place).rng());
        let most = rng.between(HEIGHTS[0] + 2.0, HEIGHTS[1]);
        let foot = (lip..=lip + REACH)
            .take_while(|&at| level - line[at].level <= most)
            .last()
            .unwrap_or(lip);
        // Level water above it may be a lake, whose sill must stay.
        let is_steep = level - line[foot].level >= HEIGHTS[0]
            && (lip - APART..lip).step_by(3).all(|at| line[at].level > line[at + 3].level);
        if is_steep && rng.chance(share) {
            let pool = line[foot].level;
            for point in &mut line[lip + 1..foot] {
                (point.level, point.floor) = (pool, point.floor.min(pool));
            }
            line[lip + 1].half_width += POOL;
        }
        lip = if is_steep { foot + APART } else { lip + 1 };
    }
}
