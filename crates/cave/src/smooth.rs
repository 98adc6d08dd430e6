//! Smoothing: each cell follows the majority around it.

use mapwright_core::{CancelToken, Canceled};

use crate::Plan;

/// Rounds the walls. It may cut the cave apart; the passages join it again.
pub(crate) fn smooth(
    mut open: Vec<bool>,
    plan: &Plan,
    cancel: &CancelToken,
) -> Result<Vec<bool>, Canceled> {
    for _ in 0..plan.settings.smoothing.passes {
        mapwright_grid::carve::smooth(
            &mut open,
            plan.size,
            plan.settings.smoothing.radius as usize,
            cancel,
        )?;
    }
    Ok(open)
}
