//! Whether a floor is worth keeping.

use mapwright_core::{CancelToken, Cancelable};
use mapwright_grid::{Floor, plus, square};

use crate::Plan;

/// An island of rock makes a loop from this many cells up.
const SMALLEST_ISLAND: usize = 32;

/// Whether the floor falls short of the aims, with tries left after so many `floors`.
pub(crate) fn wants_another(
    floor: &Floor,
    chambers: usize,
    floors: u32,
    plan: &Plan,
    cancel: &CancelToken,
) -> bool {
    let settings = &plan.settings;
    let Some(aims) = settings.aims.as_ref().filter(|aims| floors < aims.tries) else {
        return false;
    };
    settings.chambers.share > 0.0 && chambers < aims.chambers as usize
        || settings.passages.loops && aims.loops > 0 && loops(floor, cancel) < aims.loops
}

/// Rock that touches at a corner is one island, since nobody walks between.
fn loops(floor: &Floor, cancel: &CancelToken) -> u32 {
    let (size, mut seen, mut loops) = (floor.size, floor.walkable(), 0);
    for first in (0..size.count()).until_canceled(cancel) {
        if std::mem::replace(&mut seen[first], true) {
            continue;
        }
        let (mut due, mut cells) = (vec![first], 0);
        while let Some(cell) = due.pop() {
            let around = square(plus(size.point(cell), (-1, -1)), 3).filter_map(|it| size.find(it));
            due.extend(around.filter(|&other| !std::mem::replace(&mut seen[other], true)));
            cells += 1;
        }
        loops += u32::from(first > 0 && cells >= SMALLEST_ISLAND);
    }
    loops
}
