//! Smoothing: each cell follows the majority around it.

use mapwright_core::{CancelToken, Canceled};

use crate::Plan;

/// Rounds the walls. It may cut the cave apart; the passages join it again.
pub(crate) fn smooth(
    mut open: Vec<bool>,
    plan: &Plan,
    cancel: &CancelToken,
) -> Result<Vec<bool>, Canceled> {
    let radius = plan.settings.smoothing.radius as usize;
    let half = ((2 * radius + 1) * (2 * radius + 1) / 2) as u8;
    for _ in 0..plan.settings.smoothing.passes {
        let crowding = plan.size.crowding(&open, radius, cancel)?;
        open.iter_mut().zip(crowding).for_each(|(open, crowding)| *open = crowding > half);
    }
    Ok(open)
}
