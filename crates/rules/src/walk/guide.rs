//! Asks a walk's expression for the next point.

use std::collections::VecDeque;
use std::hint::black_box;
use std::mem::swap;

use mapwright_core::{Problem, Rng};
use mapwright_map::Cell;

use super::spot_at;
use crate::language::{Course, Scene};

/// How many jumps are drawn before they are taken.
const JUMPS_AHEAD: usize = 128;

type Point = Result<([f64; 2], Option<f64>), Box<Problem>>;

pub struct Guide<'a> {
    direction: &'a Course,
    /// The way has draws of its own, so that another `algorithm` keeps the same way.
    rng: Rng,
    /// The coming points of a walk over a grid that goes by chance alone.
    ahead: Option<VecDeque<Point>>,
}

impl<'a> Guide<'a> {
    pub fn new(direction: &'a Course, scene: &Scene) -> Self {
        let uses = direction.uses;
        let jumps = uses.chance && !(uses.place || uses.cell || uses.states);
        let ahead = (jumps && scene.board.is_grid()).then(VecDeque::new);
        Self { direction, rng: scene.rng.stream().named("direction").rng(), ahead }
    }

    #[inline(always)]
    pub fn next(&mut self, scene: &mut Scene) -> Point {
        if !self.direction.uses.chance {
            return self.direction.point(scene);
        }
        if let Some(point) = self.ahead.as_mut().and_then(VecDeque::pop_front) {
            return point;
        }
        swap(&mut scene.rng, &mut self.rng);
        let point = self.direction.point(scene);
        if let Some(ahead) = &mut self.ahead {
            ahead.extend((0..JUMPS_AHEAD).map(|_| self.direction.point(scene)));
            fetch(ahead, scene);
        }
        swap(&mut scene.rng, &mut self.rng);
        point
    }
}

/// Reads the memory that the coming jumps need. On a map larger than the processor's cache, these
/// reads wait side by side, where the walk's own would wait one after another.
fn fetch(ahead: &VecDeque<Point>, scene: &Scene) {
    let (board, mut cells) = (scene.board, [0; JUMPS_AHEAD]);
    let (width, last) = (board.size[0] as usize, scene.states.len() - 1);
    let spots = ahead.iter().flatten().filter_map(|&point| spot_at(point, board.size));
    for (cell, spot) in cells.iter_mut().zip(spots) {
        *cell = spot.y as usize * width + spot.x as usize;
    }
    let mut bits = 0;
    for cell in cells {
        let around = [cell.saturating_sub(width), cell.saturating_sub(1), cell + 1, cell + width];
        bits =
            around.iter().fold(bits, |bits, &other| bits ^ scene.states[other.min(last)].to_bits());
    }
    let links = cells.iter().map(|&cell| board.touching(Cell(cell as u32)).len());
    black_box((bits, links.sum::<usize>()));
}
