//! Ready-made orders, each of which comes to every cell once.

use mapwright_core::{
    CancelToken, Cancelable, Canceled, Failure, Problem, Rng, shuffle_or_cancel, sort_or_cancel,
};
use mapwright_map::Cell;

use crate::board::{Board, Spot, squared_gap};
use crate::symmetry::angle_of;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Order {
    /// Row by row from the start, and on from the top left.
    Rows,
    /// Ring by ring round the start, counter-clockwise.
    Spiral,
    /// Breadth first from the start.
    Flood,
    /// At random.
    Shuffled,
}

impl Order {
    pub const NAMED: [(&str, Self); 4] = [
        ("rows", Self::Rows),
        ("spiral", Self::Spiral),
        ("flood", Self::Flood),
        ("shuffled", Self::Shuffled),
    ];

    /// Where it begins if the recipe does not say.
    pub fn usual_start(
        self,
        board: &Board,
        rng: &mut Rng,
        cancel: &CancelToken,
    ) -> Result<Cell, Canceled> {
        let mut rows = rows(board, 0);
        let start = match self {
            Self::Rows => rows.next(),
            Self::Shuffled => rows.nth(rng.below(board.cells().count() as u32) as usize),
            Self::Spiral | Self::Flood => {
                Some(board.least_by(cancel, |cell| board.distance(cell))?)
            }
        };
        Ok(start.expect("a board has a cell"))
    }

    /// Hands cells to `visit` for as long as it answers `true`.
    pub fn visit(
        self,
        board: &Board,
        first: Cell,
        rng: &mut Rng,
        cancel: &CancelToken,
        mut visit: impl FnMut(Cell) -> Result<bool, Box<Problem>>,
    ) -> Result<(), Failure> {
        let listed = match self {
            Self::Rows => None,
            Self::Spiral => Some(spiral(board, first, cancel)?),
            Self::Flood => Some(flood(board, first, cancel)?.0),
            Self::Shuffled => Some(shuffled(board, first, rng, cancel)?),
        };
        let stops = |cell| visit(cell).map(|goes_on| (!goes_on).then_some(())).transpose();
        let stop = match listed {
            Some(cells) => cells.into_iter().until_canceled(cancel).find_map(stops),
            None => rows(board, rank_of(board, first)).until_canceled(cancel).find_map(stops),
        };
        stop.transpose()?;
        Ok(cancel.check()?)
    }
}

/// The last cell, row by row, before a spot that holds none.
pub fn last_before(board: &Board, spot: Spot) -> Cell {
    rows(board, board.ranks_in(spot).start).next_back().expect("a board has a cell")
}

fn rank_of(board: &Board, cell: Cell) -> u32 {
    (0..).find(|&rank| board.ranked(rank) == cell).expect("every cell has a rank")
}

fn rows(board: &Board, from: u32) -> impl DoubleEndedIterator<Item = Cell> {
    let ranks = (from..board.count() as u32).chain(0..from);
    ranks.map(|rank| board.ranked(rank)).filter(|&cell| board.contains(cell))
}

fn shuffled(
    board: &Board,
    first: Cell,
    rng: &mut Rng,
    cancel: &CancelToken,
) -> Result<Vec<Cell>, Canceled> {
    let others = board.cells().filter(|&cell| cell != first);
    let mut cells = [first].into_iter().chain(others).collect_or_cancel(cancel)?;
    shuffle_or_cancel(&mut cells[1..], rng, cancel).map(|()| cells)
}

/// The cells breadth first, and each cell's ring. Cells that are cut off come in later rings.
fn flood(
    board: &Board,
    first: Cell,
    cancel: &CancelToken,
) -> Result<(Vec<Cell>, Vec<Option<u32>>), Canceled> {
    let (mut reached, mut rings) = (Vec::<Cell>::new(), vec![None; board.count()]);
    for source in [first].into_iter().chain(board.cells()).until_canceled(cancel) {
        if rings[source.index()].is_some() {
            continue;
        }
        let begun = reached.len();
        let outermost = reached.last().and_then(|cell| rings[cell.index()]);
        rings[source.index()] = Some(outermost.map_or(0, |ring: u32| ring + 1));
        reached.push(source);
        for next in (begun..).until_canceled(cancel) {
            let Some(&cell) = reached.get(next) else { break };
            for other in board.touching(cell) {
                if rings[other.index()].is_none() {
                    rings[other.index()] = rings[cell.index()].map(|ring| ring + 1);
                    reached.push(other);
                }
            }
        }
    }
    cancel.check().map(|()| (reached, rings))
}

fn spiral(board: &Board, first: Cell, cancel: &CancelToken) -> Result<Vec<Cell>, Canceled> {
    let (cells, rings) = flood(board, first, cancel)?;
    let middle = board.offset(first);
    let place = |cell: Cell| {
        let offset = board.offset(cell);
        let [east, north] = [0, 1].map(|axis| offset[axis] - middle[axis]);
        // A square's rings are squares; by steps alone they would be diamonds.
        let ring = match board.is_square() {
            true => east.abs().max(north.abs()) as u32,
            false => rings[cell.index()].unwrap_or(0),
        };
        let angle = angle_of([east, north, 0.0]);
        (ring, angle.to_bits(), squared_gap(offset, middle).to_bits(), cell)
    };
    let mut places = cells.into_iter().map(place).collect_or_cancel(cancel)?;
    sort_or_cancel(&mut places, cancel)?;
    places.into_iter().map(|(.., cell)| cell).collect_or_cancel(cancel)
}
