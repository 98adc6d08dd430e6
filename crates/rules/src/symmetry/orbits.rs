//! The cells that symmetry makes equal.

use mapwright_core::{CancelToken, Cancelable, Canceled};
use mapwright_map::Cell;

use super::{ANGLE_SLACK, Copying, Symmetry};
use crate::board::Board;
use crate::sets::Sets;

/// Each cell's orbit. Without symmetry a cell is its own, and nothing is stored.
#[derive(Default)]
pub struct Orbits {
    /// The cell whose state the orbit takes: it lies in the first sector that the orbit meets.
    leaders: Vec<Cell>,
    /// Each orbit as a ring.
    next: Vec<Cell>,
}

impl Orbits {
    pub fn new(board: &Board, symmetry: &Symmetry, cancel: &CancelToken) -> Result<Self, Canceled> {
        if symmetry.copies.is_empty() {
            return Ok(Self::default());
        }
        let cells = (0..board.count() as u32).map(Cell);
        let angles = cells
            .clone()
            .map(|cell| symmetry.angle(board.offset(cell)))
            .collect_or_cancel(cancel)?;
        let mut equal = Sets::new(board.count());
        for copy in &symmetry.copies {
            // Each cell fetches its original, so that a stretched copy has no holes.
            let back = symmetry.inverse(&copy.motion);
            for cell in board.cells().until_canceled(cancel) {
                let turned = angles[cell.index()] * if back.mirrors { -1.0 } else { 1.0 };
                if depth_in(copy, back.turn + turned).is_some() {
                    board.image(cell, &back).into_iter().for_each(|from| equal.join(cell, from));
                }
            }
        }
        close_seams(board, symmetry, &angles, &mut equal, cancel);
        let rank = |cell: Cell| {
            let mut copies = symmetry.copies.iter().enumerate();
            let first = copies
                .find_map(|(index, copy)| Some((index, depth_in(copy, angles[cell.index()])?)));
            first.unwrap_or((usize::MAX, 0.0))
        };
        let (mut leaders, mut next) =
            (cells.clone().collect_or_cancel(cancel)?, cells.clone().collect_or_cancel(cancel)?);
        for cell in cells.clone().until_canceled(cancel) {
            let root = equal.root(cell).index();
            next.swap(root, cell.index());
            if rank(cell) < rank(leaders[root]) {
                leaders[root] = cell;
            }
        }
        cells
            .until_canceled(cancel)
            .for_each(|cell| leaders[cell.index()] = leaders[equal.root(cell).index()]);
        cancel.check().map(|()| Self { leaders, next })
    }

    #[inline]
    pub fn leads(&self, cell: Cell) -> bool {
        self.leaders.get(cell.index()).is_none_or(|&leader| leader == cell)
    }

    /// A cell and all that equal it.
    #[inline]
    pub fn of(&self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        let next = move |at: &Cell| self.next.get(at.index()).copied().filter(|&next| next != cell);
        std::iter::successors(Some(cell), next)
    }

    /// Gives every cell the state of its leader.
    pub fn spread(&self, states: &mut [f64], cancel: &CancelToken) -> Result<(), Canceled> {
        for (cell, leader) in self.leaders.iter().enumerate().until_canceled(cancel) {
            states[cell] = states[leader.index()];
        }
        cancel.check()
    }
}

/// How many degrees into a copy's sector an angle lies, if it does.
#[inline]
fn depth_in(copy: &Copying, angle: f64) -> Option<f64> {
    let degrees = angle - copy.from + ANGLE_SLACK;
    let turns = (degrees / 360.0) as i64 - i64::from(degrees < 0.0);
    Some(degrees - 360.0 * turns as f64).filter(|&depth| depth < copy.sweep || copy.sweep == 360.0)
}

/// A sector leaves out its last edge, and two mirrors can so miss a line of cells between them.
/// A motion that holds everywhere but on such edges is made to hold there too.
fn close_seams(
    board: &Board,
    symmetry: &Symmetry,
    angles: &[f64],
    equal: &mut Sets,
    cancel: &CancelToken,
) {
    let ends = symmetry.copies.iter().flat_map(|copy| [copy.from, copy.from + copy.sweep]);
    let seams = Vec::from_iter(ends.flat_map(|end| {
        let motions = symmetry.motions.iter();
        motions
            .map(move |motion| if motion.mirrors { motion.turn - end } else { motion.turn + end })
    }));
    let on_seam = |cell: Cell| {
        let off = |seam: &f64| (angles[cell.index()] - seam + ANGLE_SLACK).rem_euclid(360.0);
        seams.iter().any(|seam| off(seam) < 2.0 * ANGLE_SLACK)
    };
    for motion in symmetry.copies.iter().map(|copy| &copy.motion).filter(|motion| !motion.stretches)
    {
        let pairs = board
            .cells()
            .until_canceled(cancel)
            .filter_map(|cell| Some((cell, board.image(cell, motion)?)));
        let unequal = pairs.filter(|&(cell, image)| equal.root(cell) != equal.root(image));
        let missed: Option<Vec<_>> = unequal.map(|pair| on_seam(pair.0).then_some(pair)).collect();
        missed.into_iter().flatten().for_each(|(cell, image)| equal.join(cell, image));
    }
}
