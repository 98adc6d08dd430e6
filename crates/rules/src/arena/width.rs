//! The least width of a passage.
//!
//! A *stance* is the cells under a walker of that width. Wherever a walk of single cells can step,
//! and however it turns in a cell, a stance must be able to do so too. Then no passage is narrower.

use std::collections::BTreeSet;

use mapwright_core::{Cancelable, Failure, Unkept, key};
use mapwright_map::{Cell, Grid, Shape, Space};

use super::Builder;
use crate::board::Board;
use crate::connect::Ground;
use crate::language::Scene;

/// A wall around the map, or between rivals, is dug only where nothing else will do.
const RIM: usize = 1000;
const SCREEN: usize = 30;

/// Columns and rows; on hexagons, the columns lean with the rows.
type Step = [i32; 2];

/// The stances over one cell. Sets of them are bits.
struct Stances {
    grid: Grid,
    /// The cells that any of them covers, each with those that do.
    cells: Vec<(Step, u64)>,
    /// For each, those that lie one move away.
    moves: Vec<u64>,
    /// The places in `cells` of the neighbors.
    sides: Vec<usize>,
}

impl Stances {
    /// A stance is `width` rows along each of the grid's axes, so it is known by the first of each.
    fn new(grid: Grid, width: i32) -> Self {
        let (is_hex, firsts) = (grid.shape == Shape::Hex, 1 - width..=0);
        let pairs = firsts.clone().flat_map(|x| firsts.clone().map(move |y| (x, y)));
        let all = pairs.flat_map(|(x, y)| firsts.clone().map(move |z| [x, y, z]));
        let is_round = |&[x, y, z]: &[i32; 3]| {
            if is_hex { (2 * (x + y + z) + 3 * (width - 1)).abs() <= 1 } else { z == 0 }
        };
        let stances = Vec::from_iter(all.filter(is_round));
        let set = |test: &dyn Fn([i32; 3]) -> bool| {
            stances.iter().rev().fold(0, |bits, &stance| bits << 1 | u64::from(test(stance)))
        };
        let covering = |[x, y]: Step| {
            let along = [x, y, if is_hex { -x - y } else { 0 }];
            set(&|firsts| (0..3).all(|axis| (0..width).contains(&(along[axis] - firsts[axis]))))
        };
        let steps = (-width..=width).flat_map(|x| (-width..=width).map(move |y| [x, y]));
        let cells = Vec::from_iter(steps.map(|step| (step, covering(step))).filter(|it| it.1 != 0));
        let stride = if is_hex && width % 2 == 1 { 2 } else { 1 };
        let moves = |one: &[i32; 3]| {
            set(&|other| (0..3).map(|axis| (one[axis] - other[axis]).abs()).sum::<i32>() == stride)
        };
        let is_side = |[x, y]: Step| x.abs() + y.abs() == 1 || is_hex && x.abs() == 1 && y == -x;
        let sides = (0..cells.len()).filter(|&at| is_side(cells[at].0)).collect();
        Self { moves: stances.iter().map(moves).collect(), grid, cells, sides }
    }

    /// What lies at each of `cells` around a cell.
    fn around(&self, cell: Cell, board: &Board, found: &mut Vec<Option<Cell>>) {
        let (column, row) = self.grid.position(cell);
        let lean =
            |y: i32| if self.grid.shape == Shape::Hex { (y + (row & 1)).div_euclid(2) } else { 0 };
        let at = |&([x, y], _): &(Step, u64)| self.grid.cell(column + x + lean(y), row + y);
        found.clear();
        found.extend(self.cells.iter().map(|step| at(step).filter(|&cell| board.contains(cell))));
    }

    /// The stances all of whose cells pass a test.
    fn on(&self, around: &[Option<Cell>], test: impl Fn(Cell) -> bool) -> u64 {
        let lost = self.cells.iter().zip(around).filter(|(_, cell)| !cell.is_some_and(&test));
        lost.fold(u64::MAX >> (64 - self.moves.len()), |stances, (&(_, over), _)| stances & !over)
    }

    fn beside(&self, stances: u64) -> u64 {
        bits(stances).fold(stances, |all, stance| all | self.moves[stance])
    }

    /// Stances of which one must be opened, if the passage is too narrow at the cell.
    fn lacking(&self, around: &[Option<Cell>], open: &[bool]) -> Option<u64> {
        let free = self.on(around, |cell| open[cell.index()]);
        if free == 0 {
            return Some(u64::MAX);
        }
        let open_sides =
            self.sides.iter().filter(|&&side| around[side].is_some_and(|it| open[it.index()]));
        if let Some(over) = open_sides.map(|&side| self.cells[side].1).find(|over| over & free == 0)
        {
            return Some(over);
        }
        let (mut joined, mut before) = (free & free.wrapping_neg(), 0);
        while joined != before {
            (before, joined) = (joined, self.beside(joined) & free);
        }
        let (near, far) = (self.beside(joined) & !free, self.beside(free & !joined));
        (joined != free).then_some(if near & far == 0 { near } else { near & far })
    }
}

fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}

impl Builder<'_> {
    /// The open ones among some cells on which a walker of the least width cannot stand.
    pub(super) fn slits(&self, mut cells: Vec<Cell>, scene: &Scene) -> Vec<Cell> {
        let (Some(joined), Space::Grid(grid)) = (&self.promises.connected, scene.board.space())
        else {
            return Vec::new();
        };
        let (stances, mut around) = (Stances::new(grid, self.arena().width as i32), Vec::new());
        let is_open = |cell: Cell| joined.holds(scene.states[cell.index()]);
        cells.retain(|&cell| {
            stances.around(cell, scene.board, &mut around);
            is_open(cell) && stances.on(&around, is_open) == 0
        });
        cells
    }

    /// Opens the fewest cells beside each narrow place, until there is none.
    pub fn widen(&self, screens: &BTreeSet<Cell>, scene: &mut Scene) -> Result<(), Failure> {
        let (board, width) = (scene.board, self.arena().width);
        let Some(joined) = self.promises.connected.as_ref().filter(|_| width > 1) else {
            return Ok(());
        };
        let Space::Grid(grid) = board.space() else { unreachable!("other maps are refused") };
        let (stances, ground) =
            (Stances::new(grid, width as i32), Ground::new(joined, &scene.states, scene.cancel));
        let mut open = Vec::from_iter(scene.states.iter().map(|&state| joined.holds(state)));
        let (mut due, mut is_due) = (Vec::from_iter(board.cells()), vec![true; board.count()]);
        let (mut around, mut changed) = (Vec::new(), Vec::new());
        for () in std::iter::repeat(()).until_canceled(scene.cancel) {
            let Some(cell) = due.pop() else { break };
            is_due[cell.index()] = false;
            if !open[cell.index()] {
                continue;
            }
            stances.around(cell, board, &mut around);
            let Some(lacking) = stances.lacking(&around, &open) else { continue };
            let closed = |stance: usize| {
                let under = stances
                    .cells
                    .iter()
                    .zip(&around)
                    .filter(move |((_, over), _)| over >> stance & 1 == 1);
                under.filter_map(|(_, cell)| cell.filter(|it| !open[it.index()]))
            };
            let cost = |&stance: &usize| {
                let cells = closed(stance).map(|it| {
                    1 + RIM * usize::from(board.is_on_rim(it))
                        + SCREEN * usize::from(screens.contains(&it))
                });
                (cells.sum::<usize>(), scene.rng.stream().at(cell.0).at(stance as u32).bits())
            };
            let cheapest = bits(lacking & stances.on(&around, |_| true)).min_by_key(cost);
            let cheapest = cheapest.ok_or_else(|| too_narrow(width, &board.name(cell)))?;
            changed.extend(closed(cheapest).flat_map(|it| self.orbits.of(it)));
            for opened in changed.drain(..) {
                if !std::mem::replace(&mut open[opened.index()], true) {
                    scene.states[opened.index()] = ground.nearest(scene.states[opened.index()]);
                    stances.around(opened, board, &mut around);
                    let near = around.iter().flatten();
                    due.extend(near.filter(|it| !std::mem::replace(&mut is_due[it.index()], true)));
                }
            }
        }
        Ok(scene.cancel.check()?)
    }
}

fn too_narrow(width: u32, place: &str) -> Unkept {
    Unkept::new(
        "passage_width",
        format!("the map's edge leaves less than {width} cells at {place}"),
    )
    .settings([key!["passage_width"], key!["connect"]])
    .help("close the cells along the edge, or lower `passage_width`")
}
