//! Joins the bodies of some states into one piece, by the cheapest changes.
//!
//! All pieces grow outward at once. Where two meet there is a cheapest crossing between them, and
//! crossings are dug in order of cost unless their pieces are one already (Mehlhorn's Steiner
//! tree). Cost is the number of cells changed, and among equals the sum of the changes in state.

use mapwright_core::{
    CancelToken, Cancelable, Canceled, Failure, Stream, Unkept, key, sort_or_cancel,
};
use mapwright_map::Cell;

use crate::board::Board;
use crate::language::Scene;
use crate::sets::Sets;
use crate::states::StateSet;
use crate::symmetry::Orbits;

/// The most by which chance raises the effort for a cell, as a share. Among crossings that cost
/// the same it picks winding ones, where the order of the cells would pick ruled lines.
const WOBBLE: f64 = 0.05;

/// The way from a cell to the nearest piece.
#[derive(Clone, Copy)]
struct Way {
    /// The cells to change, this one included.
    length: u32,
    effort: f32,
    next: Cell,
    piece: Cell,
}

const UNREACHED: u32 = u32::MAX;

/// Two neighbors whose ways lead to different pieces. Fields are in the order of their weight.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Crossing {
    length: u32,
    /// Less for a single cell that touches more pieces.
    waste: u8,
    effort_bits: u32,
    ends: [Cell; 2],
}

/// A joined state is dug with only if the commonest has at most this many times its cells.
const RARE: usize = 20;

/// The states to dig with: the joined ones that the ground is made of, and not what lies about.
pub enum Ground<'a> {
    /// Each with its number of cells.
    Among(Vec<(f64, usize)>),
    Any(&'a StateSet),
}

impl<'a> Ground<'a> {
    pub fn new(joined: &'a StateSet, states: &[f64], cancel: &CancelToken) -> Self {
        let listed = match joined {
            StateSet::Listed(listed) if listed.len() > 1 => listed,
            _ => return Self::Any(joined),
        };
        let mut counts = Vec::from_iter(listed.iter().map(|&state| (state, 0)));
        for state in states.iter().until_canceled(cancel) {
            if let Ok(index) = listed.binary_search_by(|other| other.total_cmp(state)) {
                counts[index].1 += 1;
            }
        }
        let most = counts.iter().map(|&(_, count)| count).max().unwrap_or(0);
        counts.retain(|&(_, count)| count.max(1) * RARE >= most);
        Self::Among(counts)
    }

    /// Of two that are as near, the commoner.
    pub fn nearest(&self, state: f64) -> f64 {
        match self {
            Self::Any(joined) => joined.nearest(state),
            Self::Among(counts) => {
                let above = counts.partition_point(|&(less, _)| less < state).min(counts.len() - 1);
                let ((high, many), (low, others)) =
                    (counts[above], counts[above.saturating_sub(1)]);
                if (high - state, others) <= (state - low, many) { high } else { low }
            }
        }
    }
}

struct Digger<'a> {
    board: &'a Board,
    orbits: &'a Orbits,
    cancel: &'a CancelToken,
    ground: Ground<'a>,
    states: &'a mut [f64],
    open: Vec<bool>,
    pieces: Sets,
}

/// Digs whole orbits until the `joined` states are one piece.
pub fn connect(joined: &StateSet, orbits: &Orbits, scene: &mut Scene) -> Result<(), Failure> {
    let (board, stream, states) = (scene.board, scene.rng.stream(), &mut scene.states);
    let cancel = scene.cancel;
    let open = states.iter().map(|&state| joined.holds(state)).collect_or_cancel(cancel)?;
    let pieces =
        Sets::of_touching(board, cancel, |one, other| open[one.index()] && open[other.index()])?;
    let ground = Ground::new(joined, states, cancel);
    let mut digger = Digger { board, orbits, cancel, ground, states, open, pieces };
    // One round is enough, unless only a part of the map is copied: then the image of a crossing
    // can be a new piece. Each round opens a cell, so the rounds end.
    while digger.count_pieces()? > 1 {
        let ways = digger.ways(stream)?;
        let crossings = digger.crossings(&ways)?;
        if crossings.is_empty() {
            let reason =
                format!("{} bodies lie on sites that no path joins", digger.count_pieces()?);
            return Err(Unkept::new("connected", reason)
                .settings([key!["connect"], key!["sites", "nearest"]])
                .help("join each site to more of its nearest ones, or triangulate them")
                .into());
        }
        crossings
            .into_iter()
            .until_canceled(cancel)
            .for_each(|crossing| digger.dig(crossing, &ways));
    }
    Ok(())
}

impl Digger<'_> {
    fn count_pieces(&mut self) -> Result<usize, Canceled> {
        let open =
            self.board.cells().until_canceled(self.cancel).filter(|cell| self.open[cell.index()]);
        let count = open.filter(|&cell| self.pieces.root(cell) == cell).count();
        self.cancel.check().map(|()| count)
    }

    /// Every cell's way, found breadth first from all open cells.
    fn ways(&mut self, stream: Stream) -> Result<Vec<Way>, Canceled> {
        let way = |cell: Cell| match self.open[cell.index()] {
            true => Way { length: 0, effort: 0.0, next: cell, piece: self.pieces.root(cell) },
            false => Way { length: UNREACHED, effort: 0.0, next: cell, piece: cell },
        };
        let mut ways =
            (0..self.board.count() as u32).map(Cell).map(way).collect_or_cancel(self.cancel)?;
        let closed =
            self.board.cells().until_canceled(self.cancel).filter(|cell| !self.open[cell.index()]);
        let touches_open = |&cell: &Cell| self.board.touching(cell).any(|to| self.open[to.index()]);
        let mut queue = Vec::from_iter(closed.filter(touches_open));
        queue.iter().until_canceled(self.cancel).for_each(|cell| ways[cell.index()].length = 1);
        for done in (0..).until_canceled(self.cancel) {
            let Some(&cell) = queue.get(done) else { break };
            let length = ways[cell.index()].length;
            let mut best = Way { length, effort: f32::INFINITY, next: cell, piece: cell };
            for next in self.board.touching(cell) {
                let way = &mut ways[next.index()];
                if way.length == UNREACHED {
                    way.length = length + 1;
                    queue.push(next);
                } else if way.length < length && way.effort < best.effort {
                    best = Way { length, next, ..*way };
                }
            }
            let state = self.states[cell.index()];
            let change = (self.ground.nearest(state) - state).abs();
            best.effort += (change * (1.0 + WOBBLE * stream.at(cell.0).unit())) as f32;
            ways[cell.index()] = best;
        }
        self.cancel.check().map(|()| ways)
    }

    /// The crossings, cheapest first.
    fn crossings(&self, ways: &[Way]) -> Result<Vec<Crossing>, Canceled> {
        let mut crossings = Vec::new();
        for cell in self
            .board
            .cells()
            .until_canceled(self.cancel)
            .filter(|cell| ways[cell.index()].length != UNREACHED)
        {
            let here = ways[cell.index()];
            for other in self.board.touching(cell).filter(|&other| other < cell) {
                let there = ways[other.index()];
                if here.piece != there.piece {
                    let length = here.length + there.length;
                    let closed = if here.length == 0 { other } else { cell };
                    let waste = if length == 1 { !self.pieces_beside(closed, ways) } else { 0 };
                    let effort_bits = (here.effort + there.effort).to_bits();
                    crossings.push(Crossing { length, waste, effort_bits, ends: [cell, other] });
                }
            }
        }
        sort_or_cancel(&mut crossings, self.cancel).map(|()| crossings)
    }

    fn pieces_beside(&self, cell: Cell, ways: &[Way]) -> u8 {
        let beside = self.board.touching(cell).map(|other| ways[other.index()]);
        let pieces = beside.filter(|way| way.length == 0).map(|way| way.piece);
        let is_first = |&(index, piece): &(usize, Cell)| {
            pieces.clone().take(index).all(|earlier| earlier != piece)
        };
        pieces.clone().enumerate().filter(is_first).take(u8::MAX.into()).count() as u8
    }

    /// Digs from the middle of a crossing toward each of its pieces, until it is part of that.
    fn dig(&mut self, Crossing { ends, .. }: Crossing, ways: &[Way]) {
        let [one, other] = ends.map(|end| self.pieces.root(ways[end.index()].piece));
        if one == other {
            return;
        }
        for mut cell in ends {
            let piece = ways[cell.index()].piece;
            while self.pieces.root(cell) != self.pieces.root(piece) {
                self.open_orbit(cell);
                cell = ways[cell.index()].next;
            }
        }
    }

    fn open_orbit(&mut self, cell: Cell) {
        if self.open[cell.index()] {
            return;
        }
        let state = self.ground.nearest(self.states[cell.index()]);
        for image in self.orbits.of(cell) {
            (self.states[image.index()], self.open[image.index()]) = (state, true);
            for other in self.board.touching(image).filter(|other| self.open[other.index()]) {
                self.pieces.join(image, other);
            }
        }
    }
}
