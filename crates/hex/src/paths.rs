//! Floods over the board.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use mapwright_map::Cell;

use crate::board::{Board, PerCell};

/// The distance of a cell that a flood never reaches.
pub const FAR: u32 = u32::MAX;

/// For each cell, the distance to the nearest source and that source's label: a Voronoi diagram.
pub fn nearest<T: Copy + Default>(
    board: &Board,
    sources: impl IntoIterator<Item = (Cell, T)>,
) -> PerCell<(u32, T)> {
    let mut found = board.per_cell(|_| (FAR, T::default()));
    let mut queue = Vec::with_capacity(board.count());
    for (cell, label) in sources {
        found[cell] = (0, label);
        queue.push(cell);
    }
    flood(board, &mut queue, |from, to| {
        let enters = found[to].0 == FAR;
        if enters {
            found[to] = (found[from].0 + 1, found[from].1);
        }
        enters
    });
    found
}

/// For each cell, the distance to the nearest one that passes a test.
pub fn distances(board: &Board, is_source: impl Fn(Cell) -> bool) -> PerCell<u32> {
    let sources = board.cells().filter(|&cell| is_source(cell)).map(|cell| (cell, ()));
    nearest(board, sources).iter().map(|&(steps, ())| steps).collect()
}

/// Grows `reached` breadth first by each neighbor that `enter` accepts. It must accept none twice.
#[inline]
pub fn flood(board: &Board, reached: &mut Vec<Cell>, mut enter: impl FnMut(Cell, Cell) -> bool) {
    let mut next = 0;
    while let Some(&from) = reached.get(next) {
        next += 1;
        for to in board.around(from) {
            if enter(from, to) {
                reached.push(to);
            }
        }
    }
}

/// The connected groups of cells that have the same key; cells without one are left out.
pub fn groups<K: PartialEq>(board: &Board, key: impl Fn(Cell) -> Option<K>) -> Vec<Vec<Cell>> {
    let mut keys = board.per_cell(key);
    let mut groups = Vec::new();
    for first in board.cells() {
        if let key @ Some(_) = keys[first].take() {
            let mut group = vec![first];
            flood(board, &mut group, |_, to| keys[to] == key && keys[to].take().is_some());
            groups.push(group);
        }
    }
    groups
}

/// The connected groups of `open` cells.
pub fn pieces(board: &Board, open: impl Fn(Cell) -> bool) -> Vec<Vec<Cell>> {
    groups(board, |cell| open(cell).then_some(()))
}

/// The cheapest way to a cell.
#[derive(Clone, Copy)]
pub struct Way {
    pub cost: u32,
    pub previous: Cell,
    pub source: Cell,
}

/// The cheapest ways from any source. `step` prices a move across a cell's side, if it is allowed.
pub fn cheapest(
    board: &Board,
    sources: impl IntoIterator<Item = Cell>,
    step: impl Fn(Cell, usize, Cell) -> Option<u32>,
) -> PerCell<Way> {
    let mut ways = board.per_cell(|cell| Way { cost: FAR, previous: cell, source: cell });
    let entry = |cost: u32, cell: Cell| Reverse(u64::from(cost) << 32 | u64::from(cell.0));
    let mut open: BinaryHeap<_> = sources.into_iter().map(|cell| entry(0, cell)).collect();
    open.iter().for_each(|&Reverse(cell)| ways[Cell(cell as u32)].cost = 0);
    while let Some(Reverse(packed)) = open.pop() {
        let (cost, from) = ((packed >> 32) as u32, Cell(packed as u32));
        if cost > ways[from].cost {
            continue;
        }
        for (side, to) in board.around(from).into_iter().enumerate() {
            if ways[to].cost > cost
                && let Some(price) = step(from, side, to)
                && cost + price < ways[to].cost
            {
                ways[to] = Way { cost: cost + price, previous: from, source: ways[from].source };
                open.push(entry(cost + price, to));
            }
        }
    }
    ways
}

/// The few `closed` cells to open so that `open` cells which they part become connected.
pub fn bridges(
    board: &Board,
    open: impl Fn(Cell) -> bool,
    closed: impl Fn(Cell) -> bool,
) -> Vec<Cell> {
    let (open, closed) = (board.per_cell(open), board.per_cell(closed));
    let mut parts = pieces(board, |cell| open[cell]);
    parts.sort_by_key(|part| Reverse(part.len()));
    let mut joined = board.per_cell(|_| false);
    let mut hubs = Vec::new();
    for part in &parts {
        if !std::mem::replace(&mut joined[part[0]], true) {
            hubs.push(part[0]);
            flood(board, &mut vec![part[0]], |_, to| {
                (open[to] || closed[to]) && !std::mem::replace(&mut joined[to], true)
            });
        }
    }
    if hubs.len() == parts.len() {
        return Vec::new();
    }
    let ways =
        cheapest(board, hubs, |_, _, to| (open[to] || closed[to]).then(|| u32::from(!open[to])));
    let back = |cell: &Cell| Some(ways[*cell].previous).filter(|&previous| !open[previous]);
    let gates = parts.iter().filter_map(|part| part.iter().find_map(back));
    gates.flat_map(|gate| std::iter::successors(Some(gate), back)).collect()
}

/// Whether the cells that pass a test around one are a single run, so that they touch without it.
pub fn is_one_arc(board: &Board, cell: Cell, test: impl Fn(Cell) -> bool) -> bool {
    let ring = board.around(cell).map(|other| other != cell && test(other));
    (0..6).filter(|&side| ring[side] && !ring[(side + 1) % 6]).count() <= 1
}
