//! Carving: walkers set out from random cells of the rock, and dig when they touch floor.

mod clearance;
mod jumps;
mod rock;
mod settings;
mod trails;

use mapwright_core::{CancelToken, Cancelable, Canceled, Rng};
use rock::{RIM, Rock};
pub use settings::{Aggregation, Carving, Trails};

use crate::{Point, Size, plus};

/// Walkers seldom reach the last of the rock, so they stop at this share of it.
const MOST_OF_THE_ROCK: f64 = 0.8;

/// Rock that is to be carved.
#[derive(Clone, Copy)]
pub struct Quarry<'a> {
    /// Its extent.
    pub size: Size,
    /// The cells along its edges that stay.
    pub border: i32,
    /// The width of whoever must fit through.
    pub walker: u32,
    /// The method.
    pub carving: &'a Carving,
}

/// What the walkers have made.
pub struct Carved {
    /// For each cell, whether they opened it.
    pub open: Vec<bool>,
    /// Whether they reached their goal before their moves ran out.
    pub is_done: bool,
}

impl Quarry<'_> {
    /// Opens about `wanted` cells, in at most about `budget` moves.
    pub fn carve(
        self,
        wanted: f64,
        budget: u64,
        rng: &mut Rng,
        cancel: &CancelToken,
    ) -> Result<Carved, Canceled> {
        let mut rock = Rock::new(self, rng, cancel)?;
        let within_rim = rock.brush_at.iter().filter(|&&brush| brush != RIM).count();
        let goal = wanted.min(within_rim as f64 * MOST_OF_THE_ROCK) as usize;
        rock.plant_roots(self.carving.root_spacing(), rng, cancel);
        let (mut moves, mut trail) = (0, Vec::new());
        for () in std::iter::repeat(()).until_canceled(cancel) {
            if rock.opened >= goal || moves > budget {
                break;
            }
            let from = rock.random_point(rng);
            moves += 1;
            if rock.can_launch(from) {
                moves += match self.carving {
                    Carving::Dla(_) => aggregate(&mut rock, from, rng),
                    Carving::Trails(trails) => {
                        trails::walk(&mut rock, from, trails, &mut trail, rng)
                    }
                };
            }
        }
        cancel.check()?;
        Ok(Carved { is_done: rock.opened >= goal, open: rock.open })
    }
}

/// Rounds the walls: each cell becomes what most of those within `radius` are. It may cut the floor apart.
pub fn smooth(
    open: &mut [bool],
    size: Size,
    radius: usize,
    cancel: &CancelToken,
) -> Result<(), Canceled> {
    let half = ((2 * radius + 1) * (2 * radius + 1) / 2) as u8;
    let crowding = size.crowding(open, radius, cancel)?;
    open.iter_mut().zip(crowding).for_each(|(open, crowding)| *open = crowding > half);
    Ok(())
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
