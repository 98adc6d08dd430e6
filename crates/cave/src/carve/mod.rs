//! Carving: walkers set out from random cells of the rock, and dig when they touch floor.

mod clearance;
mod jumps;
mod rock;
mod trails;

use mapwright_core::{CancelToken, Cancelable, Failure, Rng, Unkept, key};
use mapwright_grid::{Point, Size, plus};
use rock::{RIM, Rock};

use crate::Plan;
use crate::recipe::Carving;

/// The share of the target that is carved. Passages add to it, and settling adds the rest:
/// filling in hollows looks better than wearing corridors thin.
const CARVED_SHARE: f64 = 0.92;
/// Walkers seldom reach the last of the rock, so settling takes whatever lies beyond this share.
const MOST_OF_THE_ROCK: f64 = 0.8;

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
    let mut rock = Rock::new(plan, rng, cancel)?;
    let wanted = plan.target() as f64 * (1.0 - settings.chambers.share) * CARVED_SHARE;
    let within_rim = rock.brush_at.iter().filter(|&&brush| brush != RIM).count();
    let goal = wanted.min(within_rim as f64 * MOST_OF_THE_ROCK) as usize;
    rock.plant_roots(settings.carving.root_spacing(), rng, cancel);

    let budget = MOVES_AT_LEAST + MOVES_A_CELL * plan.size.count() as u64;
    let (mut moves, mut trail) = (0, Vec::new());
    for () in std::iter::repeat(()).until_canceled(cancel) {
        if rock.opened >= goal {
            break;
        }
        if moves > budget {
            return Err(stalled(rock.opened, plan).into());
        }
        let from = rock.random_point(rng);
        moves += 1;
        if rock.can_launch(from) {
            moves += match &settings.carving.0 {
                Carving::Dla(_) => aggregate(&mut rock, from, rng),
                Carving::Trails(trails) => trails::walk(&mut rock, from, trails, &mut trail, rng),
            };
        }
    }
    cancel.check()?;
    Ok(rock.open)
}

/// Walks until the floor is touched, and digs there. Returns the number of moves.
fn aggregate(rock: &mut Rock, mut at: Point, rng: &mut Rng) -> u64 {
    let (mut moves, mut level) = (0, 0);
    while !rock.stops_at(rock.size.index(at)) {
        level = rock.clearance.level(at, level);
        at = reflect(plus(at, jumps::jump(level, rng)), rock.size);
        moves += 1;
    }
    if rock.brush_at[rock.size.index(at)] != RIM {
        rock.dig_from_anchor(at);
    }
    moves
}

/// The map's edges are mirrors. That keeps a jump across one exact.
#[inline]
fn reflect((x, y): Point, size: Size) -> Point {
    let fold = |at: i32, length: i32| at.max(-1 - at).min(2 * length - 1 - at);
    (fold(x, size.width as i32), fold(y, size.height as i32))
}

fn stalled(opened: usize, plan: &Plan) -> Unkept {
    let share = 100.0 * opened as f64 / plan.size.count() as f64;
    let reason = format!("the walkers had opened {share:.1}% of the map when their steps ran out");
    Unkept::new("open_share", reason)
        .settings([key!["open_share"], key!["carving"]])
        .help("lower `open_share` or `carving.root_spacing`, or widen the range of `carving.steps`")
}
