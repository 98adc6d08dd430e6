//! All that an expression can see.

use mapwright_core::{CancelToken, Cancelable, Canceled, Problem, Rng, Stream};
use mapwright_map::Cell;
use mapwright_noise::Noise;

use super::operators::round;
use crate::board::Board;
use crate::symmetry::{Offset, Symmetry};

/// The arguments of one `noise(size, octaves, layer)`.
#[derive(Clone, Copy, PartialEq)]
pub struct Waves {
    pub size: f64,
    pub octaves: u32,
    pub layer: i64,
}

/// The body that a cell belongs to, while a replacing rule runs.
#[derive(Clone, Copy)]
pub struct Body {
    pub area: u32,
    /// The state of the largest other body that touches it, or else its own.
    pub beside: f64,
}

/// The map so far, and the cell that a rule is asked about.
pub struct Scene<'a> {
    pub board: &'a Board,
    pub symmetry: &'a Symmetry,
    pub cancel: &'a CancelToken,
    /// NaN stands for a cell that is not generated yet, or lies outside the map.
    pub states: Vec<f64>,
    pub cell: Cell,
    /// `x`, `y` and `z`.
    pub at: [f64; 3],
    pub first: f64,
    pub last: f64,
    pub body: Option<Body>,
    pub rng: Rng,
    noises: Vec<Noise>,
    /// Each named value, and the evaluation in which it was worked out.
    values: Vec<(u64, f64)>,
    evaluation: u64,
    fault: Option<Box<Problem>>,
}

impl<'a> Scene<'a> {
    /// A board on which nothing is generated. The noises follow from `stream`.
    pub fn new(
        board: &'a Board,
        symmetry: &'a Symmetry,
        waves: &[Waves],
        stream: Stream,
        cancel: &'a CancelToken,
    ) -> Result<Self, Canceled> {
        let noise = |waves: &Waves| {
            let stream = stream.named("noise").at(waves.size.to_bits() as i64).at(waves.layer);
            let make = if board.is_flat() { Noise::simplex_2d } else { Noise::simplex_3d };
            make(stream, waves.size, waves.octaves)
        };
        Ok(Self {
            board,
            symmetry,
            cancel,
            states: std::iter::repeat_n(f64::NAN, board.count()).collect_or_cancel(cancel)?,
            cell: Cell(0),
            at: [0.0; 3],
            first: 0.0,
            last: 0.0,
            body: None,
            rng: stream.rng(),
            noises: waves.iter().map(noise).collect(),
            values: Vec::new(),
            evaluation: 0,
            fault: None,
        })
    }

    /// Turns to a cell.
    #[inline]
    pub fn look_at(&mut self, cell: Cell) {
        (self.cell, self.at) = (cell, self.board.coordinates(cell));
    }

    /// The cell's own state, or the first state while it has none.
    pub(super) fn state(&self) -> f64 {
        Some(self.states[self.cell.index()]).filter(|state| !state.is_nan()).unwrap_or(self.first)
    }

    /// The states of the neighbors that have one.
    #[inline(always)]
    pub(super) fn around(&self) -> impl Iterator<Item = f64> + Clone {
        let states = self.board.around(self.cell).map(|other| self.states[other.index()]);
        states.filter(|state| !state.is_nan())
    }

    #[inline(always)]
    pub(super) fn mean(&self) -> Option<f64> {
        let (sum, count) = self.around().fold((0.0, 0), |(sum, n), state| (sum + state, n + 1));
        // Each cell waits for the one before it, so the slow division is spared where it can be.
        match count {
            0 => None,
            2 => Some(sum * 0.5),
            4 => Some(sum * 0.25),
            _ => Some(sum / f64::from(count)),
        }
    }

    /// The state beside the cell's body, or else the rounded mean of its neighbors.
    pub(super) fn adjacent(&self) -> f64 {
        match self.body {
            Some(body) => body.beside,
            None => self.mean().map_or(self.first, round),
        }
    }

    /// The commonest state of the cell and its neighbors. In a tie it is the cell's own if that
    /// is one of them, and else the lowest.
    pub(super) fn majority(&self) -> f64 {
        let own = self.states[self.cell.index()];
        let votes = |state: f64| {
            2 * self.around().filter(|&other| other == state).count()
                + 3 * usize::from(state == own)
        };
        let mut best = (votes(self.state()), self.state());
        for state in self.around().filter(|&state| state != own) {
            let count = votes(state);
            if count > best.0 || (count == best.0 && state < best.1) {
                best = (count, state);
            }
        }
        best.1
    }

    /// A noise summed over the cell's images, so that symmetry leaves no seam in it.
    pub(super) fn noise(&self, index: usize) -> f64 {
        let (noise, offset) = (&self.noises[index], self.board.offset(self.cell));
        let motions = self.symmetry.motions();
        let images = motions.iter().map(|motion| motion.apply(offset));
        let sum: f64 = images.map(|image| seamless(noise, image, self.board.periods())).sum();
        (sum / (motions.len() as f64).sqrt()).clamp(-1.0, 1.0)
    }

    /// A named value: worked out on first use, and then kept until the rule has run.
    pub(super) fn remember(&mut self, slot: usize, work: impl FnOnce(&mut Self) -> f64) -> f64 {
        if self.values.len() <= slot {
            self.values.resize(slot + 1, (0, 0.0));
        }
        if self.values[slot].0 != self.evaluation {
            self.values[slot] = (self.evaluation, work(self));
        }
        self.values[slot].1
    }

    #[inline(always)]
    pub(super) fn forget_values(&mut self) {
        self.evaluation += 1;
    }

    /// Notes a fault and where on the map it happened, unless there is an earlier one.
    #[cold]
    pub(super) fn fail(&mut self, fault: &Problem) {
        let [x, y, _] = self.at.map(f64::floor);
        let message = format!("{} at [{x};{y}]", fault.message);
        self.fault.get_or_insert_with(|| Box::new(Problem { message, ..fault.clone() }));
    }

    #[inline(always)]
    pub(super) fn is_sound(&self) -> bool {
        self.fault.is_none()
    }

    pub(super) fn take_fault(&mut self) -> Box<Problem> {
        self.fault.take().expect("a fault was noted")
    }
}

/// Along an axis that wraps, a noise fades into its copy from the other side. Its spread stays.
#[inline]
fn seamless(noise: &Noise, at: Offset, mut periods: [Option<f64>; 2]) -> f64 {
    let Some((axis, period)) = (0..2).find_map(|axis| Some((axis, periods[axis].take()?))) else {
        return noise.at(&at[..noise.dimensions()]).into();
    };
    let (share, mut other) = ((at[axis].abs() / period).min(0.5), at);
    other[axis] -= period.copysign(at[axis]);
    let far = 2.0 * share * share;
    ((1.0 - far) * seamless(noise, at, periods) + far * seamless(noise, other, periods))
        / ((1.0 - far) * (1.0 - far) + far * far).sqrt()
}
