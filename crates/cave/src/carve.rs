//! Carving, up to most of the open share.

use mapwright_core::{CancelToken, Failure, Rng, Unkept, key};
use mapwright_grid::carve::{Carved, Quarry};

use crate::Plan;

/// The share of the target that is carved. Passages add to it, and settling adds the rest:
/// filling in hollows looks better than wearing corridors thin.
const CARVED_SHARE: f64 = 0.92;
/// The budget. The presets use fewer than 10 moves a cell.
const MOVES_A_CELL: u64 = 200;
const MOVES_AT_LEAST: u64 = 20_000_000;

/// Which cells the walkers open.
pub(crate) fn carve(
    plan: &Plan,
    rng: &mut Rng,
    cancel: &CancelToken,
) -> Result<Vec<bool>, Failure> {
    let settings = &plan.settings;
    let quarry = Quarry {
        size: plan.size,
        border: plan.border(),
        walker: settings.walker_width,
        carving: &settings.carving,
    };
    let wanted = plan.target() as f64 * (1.0 - settings.chambers.share) * CARVED_SHARE;
    let budget = MOVES_AT_LEAST + MOVES_A_CELL * plan.size.count() as u64;
    match quarry.carve(wanted, budget, rng, cancel)? {
        Carved { open, is_done: true } => Ok(open),
        Carved { open, .. } => Err(stalled(open.iter().filter(|&&it| it).count(), plan).into()),
    }
}

fn stalled(opened: usize, plan: &Plan) -> Unkept {
    let share = 100.0 * opened as f64 / plan.size.count() as f64;
    let reason = format!("the walkers had opened {share:.1}% of the map when their steps ran out");
    Unkept::new("open_share", reason)
        .settings([key!["open_share"], key!["carving"]])
        .help("lower `open_share` or `carving.root_spacing`, or widen the range of `carving.steps`")
}
