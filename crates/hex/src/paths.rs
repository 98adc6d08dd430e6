//! Floods over the board.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hint::select_unpredictable;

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
        found[to] = select_unpredictable(enters, (found[from].0 + 1, found[from].1), found[to]);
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
    let (mut next, mut count) = (0, reached.len());
    while next < count {
        let from = reached[next];
        next += 1;
        if reached.len() < count + 6 {
            reached.resize(2 * count + 6, from);
        }
        // A branch would often be guessed wrong.
        for to in board.around(from) {
            reached[count] = to;
            count += usize::from(enter(from, to));
        }
    }
    reached.truncate(count);
}

/// The connected groups of cells that have the same key; those whose key is 0 are left out.
pub fn groups(board: &Board, key: impl Fn(Cell) -> u32) -> Vec<Vec<Cell>> {
    let mut keys = board.per_cell(key);
    let (mut groups, mut group) = (Vec::new(), Vec::with_capacity(board.count()));
    for first in board.cells() {
        if let key @ 1.. = std::mem::take(&mut keys[first]) {
            group.push(first);
            flood(board, &mut group, |_, to| {
                let enters = keys[to] == key;
                keys[to] = select_unpredictable(enters, 0, keys[to]);
                enters
            });
            groups.push(group.clone());
            group.clear();
        }
    }
    groups
}

/// The connected groups of `open` cells.
pub fn pieces(board: &Board, open: impl Fn(Cell) -> bool) -> Vec<Vec<Cell>> {
    groups(board, |cell| open(cell).into())
}

/// The cheapest way to a cell.
#[derive(Clone, Copy)]
pub struct Way {
    pub cost: u32,
    pub previous: Cell,
    pub source: Cell,
}

/// The cells that wait in a search for the cheapest ways. They leave by cost, and then by index.
#[derive(Default)]
struct Frontier {
    cost: u32,
    /// Those of that cost.
    due: BinaryHeap<Reverse<Cell>>,
    /// For each greater cost, the first of a chain of `later` cells.
    heads: Vec<Option<u32>>,
    later: Vec<(Cell, Option<u32>)>,
}

impl Frontier {
    #[inline]
    fn push(&mut self, cost: u32, cell: Cell) {
        if cost == self.cost {
            return self.due.push(Reverse(cell));
        }
        self.heads.resize(self.heads.len().max(cost as usize + 1), None);
        let next = self.heads[cost as usize].replace(self.later.len() as u32);
        self.later.push((cell, next));
    }

    #[inline]
    fn pop(&mut self) -> Option<(u32, Cell)> {
        while self.due.is_empty() {
            self.cost += 1;
            let mut link = *self.heads.get(self.cost as usize)?;
            while let Some((cell, next)) = link.map(|index| self.later[index as usize]) {
                self.due.push(Reverse(cell));
                link = next;
            }
        }
        self.due.pop().map(|Reverse(cell)| (self.cost, cell))
    }
}

/// The cheapest ways from any source. `step` prices a move across a cell's side, if it is allowed.
pub fn cheapest(
    board: &Board,
    sources: impl IntoIterator<Item = Cell>,
    step: impl Fn(Cell, usize, Cell) -> Option<u32>,
) -> PerCell<Way> {
    let mut ways = board.per_cell(|cell| Way { cost: FAR, previous: cell, source: cell });
    let mut open = Frontier::default();
    for source in sources {
        ways[source].cost = 0;
        open.push(0, source);
    }
    while let Some((cost, from)) = open.pop() {
        if cost > ways[from].cost {
            continue;
        }
        for (side, to) in board.around(from).into_iter().enumerate() {
            if ways[to].cost > cost
                && let Some(price) = step(from, side, to)
                && cost + price < ways[to].cost
            {
                ways[to] = Way { cost: cost + price, previous: from, source: ways[from].source };
                open.push(cost + price, to);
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
