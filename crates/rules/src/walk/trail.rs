//! A walk whose next spot an expression gives, and the guard against one that never ends.
//!
//! A walk that depends on `x`, `y` and `z` alone is stopped when it first comes back to a place.
//! Any other is stopped when it has found no new place for `patience` steps for each place that it
//! has been to, counting at least 1,024. One that moves on from `x` or `y` gets log2 of that count
//! times as long.
//!
//! On a globe and among sites the walk moves over unit squares, and each step generates the cells
//! that lie in its square, which may be none. In space, two coordinates are a whole column.

use std::ops::Range;

use mapwright_core::{Cancelable, Problem};

use super::guide::Guide;
use super::{Walker, extent, spot_at, written};
use crate::board::Spot;
use crate::language::Course;

/// The most steps of any walk.
const MOST_STEPS: u64 = 1 << 30;
/// A walk is given time as if it had been to this many spots at least.
const LEAST_GROUND: u64 = 1024;

/// Generates the cells in each spot from `start` on, up to the `end` or until all have a state.
/// It ends early once the scene's token is canceled.
pub fn follow(
    walker: &mut Walker,
    direction: &Course,
    start: Spot,
    end: Option<Spot>,
) -> Result<(), Box<Problem>> {
    let board = walker.scene.board;
    let mut trail = Trail::new(board.size, direction, walker.walk.patience);
    let mut guide = Guide::new(direction, walker.scene);
    let mut spot = start;
    let may_hurry = trail.patience == 0 && board.is_grid() && board.inside().is_none();
    for () in std::iter::repeat(()).until_canceled(walker.scene.cancel) {
        let at = [spot.x.into(), spot.y.into(), spot.z.unwrap_or(0).into()];
        for rank in board.ranks_in(spot) {
            let cell = board.ranked(rank);
            walker.scene.cell = cell;
            walker.scene.at = if board.is_grid() { at } else { board.coordinates(cell) };
            walker.generate()?;
        }
        if end.map_or(walker.left == 0, |end| is_at(spot, end)) {
            return Ok(());
        }
        if !trail.goes_on(spot) {
            return Err(trail.never_ends(direction, spot, end, walker.left));
        }
        walker.scene.at = at;
        let point = guide.next(walker.scene)?;
        let next = spot_at(point, board.size).ok_or_else(|| {
            let message =
                format!("the walk leaves the map from {} to {}", name(spot), written(point));
            let advice = match end {
                Some(_) => "does it pass its end?",
                None => "make it wrap round with `%`, or use the order `rows`, which does",
            };
            direction.problem(message, format!("{}; {advice}", extent(board.size)))
        })?;
        let goal = (may_hurry && next.y == spot.y).then(|| direction.straight_to(walker.scene));
        spot = match goal.flatten() {
            Some(_) if walker.scene.cancel.is_canceled() => break,
            Some(goal) => hurry(walker, &mut trail, spot, goal, end)?.unwrap_or(next),
            None => next,
        };
        if end.is_none() && walker.left == 0 {
            break;
        }
    }
    Ok(())
}

/// Generates the cells between a spot and the column `goal`, or the `end` if that comes first, and
/// gives the spot after them. It does nothing unless there are some, and all are new ground.
fn hurry(
    walker: &mut Walker,
    trail: &mut Trail,
    from: Spot,
    goal: u32,
    end: Option<Spot>,
) -> Result<Option<Spot>, Box<Problem>> {
    let between = |to: u32| from.x.min(to) + 1..from.x.max(to);
    let end = end.filter(|end| end.y == from.y && between(goal).contains(&end.x));
    let x = end.map_or(goal, |end| end.x);
    if between(x).is_empty() || !trail.passes(from.y, between(x)) {
        return Ok(None);
    }
    if x > from.x {
        walker.generate_along(from.y, between(x))?;
    } else {
        walker.generate_along(from.y, between(x).rev())?;
    }
    Ok(Some(Spot { x, ..from }))
}

#[inline(always)]
fn is_at(spot: Spot, end: Spot) -> bool {
    spot.x == end.x && spot.y == end.y && spot.z.zip(end.z).is_none_or(|(z, last)| z == last)
}

fn name(spot: Spot) -> String {
    written(([spot.x, spot.y].map(f64::from), spot.z.map(f64::from)))
}

/// Where a walk has been.
struct Trail {
    size: [u32; 3],
    /// A bit for each spot.
    visited: Vec<u64>,
    ground: u64,
    steps: u64,
    /// Steps since the last new spot.
    idle: u64,
    /// The idle steps allowed for each spot visited; none for a walk that cannot change its way.
    patience: u64,
    /// Whether it moves on from where it is. Such a walk needs longer than one that jumps, by the
    /// logarithm of the ground, to come across the last spots.
    wanders: bool,
}

impl Trail {
    fn new(size: [u32; 3], direction: &Course, patience: u32) -> Self {
        let spots = size[0] as usize * size[1] as usize * (size[2] as usize + 1);
        let uses = direction.uses;
        let patience = if uses.chance || uses.states || uses.cell { patience.into() } else { 0 };
        let visited = vec![0; spots.div_ceil(64)];
        Self { size, visited, ground: 0, steps: 0, idle: 0, patience, wanders: uses.place }
    }

    /// Notes a step, and says whether the walk may still get somewhere.
    #[inline(always)]
    fn goes_on(&mut self, spot: Spot) -> bool {
        let [width, height, _] = self.size;
        let bit = ((spot.z.map_or(0, |z| z + 1) * height + spot.y) * width + spot.x) as usize;
        let is_new = self.visited[bit / 64] >> (bit % 64) & 1 == 0;
        self.visited[bit / 64] |= 1 << (bit % 64);
        self.steps += 1;
        if is_new {
            (self.ground, self.idle) = (self.ground + 1, 0);
            return self.steps < MOST_STEPS;
        }
        self.idle += 1;
        let ground = self.ground.max(LEAST_GROUND);
        let slowness = if self.wanders { ground.ilog2().into() } else { 1 };
        self.idle <= self.patience * ground * slowness && self.steps < MOST_STEPS
    }

    /// Notes the steps through some columns of a grid's row, if it has been to none of them.
    fn passes(&mut self, y: u32, columns: Range<u32>) -> bool {
        let [first, last] = [columns.start, columns.end - 1].map(|x| y * self.size[0] + x);
        let words = (first / 64..=last / 64).map(|word| {
            let from = u64::MAX << first.saturating_sub(64 * word);
            (word as usize, from & u64::MAX >> (64 * word + 63).saturating_sub(last))
        });
        if words.clone().any(|(word, bits)| self.visited[word] & bits != 0) {
            return false;
        }
        words.for_each(|(word, bits)| self.visited[word] |= bits);
        self.ground += columns.len() as u64;
        self.steps += columns.len() as u64;
        true
    }

    #[cold]
    fn never_ends(
        &self,
        direction: &Course,
        spot: Spot,
        end: Option<Spot>,
        left: usize,
    ) -> Box<Problem> {
        let goal = match end {
            Some(end) => format!("its end, {}", name(end)),
            None if left == 1 => "the last cell".to_owned(),
            None => format!("the last {left} cells"),
        };
        let (fault, remedy) = match self.patience {
            0 => (format!("comes back to {}", name(spot)), ""),
            _ if self.steps == MOST_STEPS => (format!("takes {MOST_STEPS} steps"), ""),
            _ => (
                format!("is at {} after {} steps without new ground", name(spot), self.idle),
                "; for a walk that is only slow, raise `walk.patience`",
            ),
        };
        let message = format!("the walk never ends: it {fault}, and has not reached {goal}");
        direction.problem(message, format!("let it reach every coordinate that it needs{remedy}"))
    }
}
