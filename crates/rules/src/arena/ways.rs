//! Ways between all the markers of two types, and second ways that keep apart from the first.

use mapwright_core::{Cancelable, Unkept};
use mapwright_map::Cell;

use super::Builder;
use super::steps::{self, NEVER};
use crate::language::Scene;
use crate::ways::{CLOSED, Way, cheapest};

/// A wall around the map is dug only where nothing else will do, and never for a second way.
const RIM: u64 = CLOSED << 8;

impl Builder<'_> {
    pub(super) fn dig(
        &self,
        way: &Way,
        [from, to]: [Vec<Cell>; 2],
        scene: &mut Scene,
    ) -> Result<(), Unkept> {
        let pairs = from.iter().flat_map(|&from| to.iter().map(move |&to| [from, to]));
        let is_new = |&[from, to]: &[Cell; 2]| from < to || way.kinds[0] != way.kinds[1];
        for ends in pairs.filter(is_new).until_canceled(scene.cancel) {
            let paths = match way.obstacle {
                None => path(way, ends, scene, |_| Some(0)),
                Some(obstacle) => two_paths(way, ends, obstacle, scene),
            };
            self.lay(&paths.ok_or_else(|| way.barred(ends, scene.board))?, &way.over, scene);
        }
        Ok(())
    }
}

/// `more` is what a cell costs besides, unless it is barred.
fn path(
    way: &Way,
    ends: [Cell; 2],
    scene: &Scene,
    more: impl Fn(Cell) -> Option<u64>,
) -> Option<Vec<Cell>> {
    let cost = |cell: Cell| match way.over.holds(scene.states[cell.index()]) {
        true => 1,
        false if scene.board.is_on_rim(cell) => RIM,
        false => CLOSED,
    };
    cheapest(scene, ends, |cell| Some(cost(cell) + more(cell)?))
}

/// The cells of two paths that one obstacle cannot block, unless it comes near an end.
fn two_paths(way: &Way, ends: [Cell; 2], obstacle: u32, scene: &Scene) -> Option<Vec<Cell>> {
    let around =
        |cells: &[Cell], most| steps::to_all(scene.board, cells, most, scene.cancel, |_| true);
    let at_an_end = around(&ends, obstacle + 1);
    let beside = |path: &[Cell]| {
        let between =
            Vec::from_iter(path.iter().copied().filter(|it| at_an_end[it.index()] == NEVER));
        let near = around(&between, 2 * obstacle);
        let at_an_end = &at_an_end;
        move |cell: Cell| near[cell.index()] != NEVER && at_an_end[cell.index()] == NEVER
    };
    let second_to = |first: Vec<Cell>| {
        let is_beside = beside(&first);
        let is_outer_wall =
            |cell: Cell| scene.board.is_on_rim(cell) && !way.over.holds(scene.states[cell.index()]);
        let is_free = |cell: Cell| ends.contains(&cell) || !is_beside(cell) && !is_outer_wall(cell);
        Some([path(way, ends, scene, |cell| is_free(cell).then_some(0))?, first].concat())
    };
    let closed = |cells: &Vec<Cell>| {
        cells.iter().filter(|it| !way.over.holds(scene.states[it.index()])).count()
    };
    let shortest = path(way, ends, scene, |_| Some(0))?;
    let is_beside = beside(&shortest);
    let direct = second_to(shortest);
    if direct.as_ref().is_some_and(|cells| closed(cells) == 0) {
        return direct;
    }
    // The shortest may run down the middle, where two fit only to its left and right.
    let aside = path(way, ends, scene, |cell| Some(if is_beside(cell) { 8 } else { 0 }))
        .and_then(second_to);
    direct.into_iter().chain(aside).min_by_key(closed)
}
