//! Land after a rough picture.

use mapwright_core::Rng;

use super::grow;
use crate::board::PerCell;
use crate::fields::shares;
use crate::plan::{Plan, SKETCH};

/// The strength of the noise, beside the rise from `?` to `#`, which is 1.
const ROUGHNESS: f32 = 0.36;
/// The strength of the finest noise, which frays a coast tile by tile.
const FRAY: f32 = 0.08;

/// The sketch, smoothed between the middles of its characters, with noise.
pub fn height(plan: &Plan, rng: &Rng) -> PerCell<f32> {
    let (board, land) = (&plan.board, &plan.settings.land);
    let level = |letter| SKETCH.iter().position(|&it| it == letter).unwrap_or(2) as f32 / 2.0 - 1.0;
    let rows = Vec::from_iter(land.sketch.iter().map(|row| Vec::from_iter(row.chars().map(level))));
    let size = (land.grain * f64::from(board.grid.width)).max(5.0);
    let broad = plan.noise(rng.stream().named("height"), size, (size as u32 / 2).ilog2() + 1);
    let fine = plan.noise(rng.stream().named("fray"), 4.0, 2);
    // The two characters around a cell's middle, and how far it is from the first to the second.
    let between = |at: i32, cells: u32, letters: usize| {
        let along = ((at as f32 + 0.5) * letters as f32 / cells as f32 - 0.5).max(0.0);
        let first = (along as usize).min(letters - 1);
        (first, (first + 1).min(letters - 1), along - first as f32)
    };
    board.per_cell(|cell| {
        let (x, y) = board.grid.position(cell);
        let (west, east, across) = between(x, board.grid.width, rows[0].len());
        let (north, south, down) = between(y, board.grid.height, rows.len());
        let [above, below] = [north, south]
            .map(|row| rows[row][west] + (rows[row][east] - rows[row][west]) * across);
        let noise = ROUGHNESS * broad[cell] + FRAY * fine[cell];
        above + (below - above) * down + land.raggedness as f32 * noise
    })
}

/// The highest cells, or for units that cannot swim, the highest that hang together.
pub fn flood(plan: &Plan, height: &PerCell<f32>) -> PerCell<bool> {
    let board = &plan.board;
    let quota = plan.land_tiles() * (1.0 - plan.settings.land.islands);
    if plan.settings.cross_shallows {
        let sea = (1.0 - quota / board.count() as f64) as f32;
        return shares(height).iter().map(|&share| share >= sea).collect();
    }
    let summit = board.cells().max_by(|&one, &other| height[one].total_cmp(&height[other]));
    let mut dry = board.per_cell(|_| false);
    grow(board, &mut dry, summit.unwrap_or(board.middle()), quota, |it| Some((height[it], 1.0)));
    dry
}
