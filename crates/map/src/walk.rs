//! Walks from cell to cell.

use mapwright_core::{CancelToken, Cancelable, Canceled};

use crate::{Cell, Grid, Shape, Space};

/// For each cell, the fewest steps from any of `starts` through cells that are `open`.
pub fn distances(
    space: &Space,
    starts: impl IntoIterator<Item = Cell>,
    cancel: &CancelToken,
    open: impl Fn(Cell) -> bool,
) -> Result<Vec<Option<u32>>, Canceled> {
    let mut steps = vec![None; space.count()];
    let mut queue = Vec::from_iter(starts);
    queue.iter().for_each(|start| steps[start.index()] = Some(0));
    flood(space, &mut queue, cancel, |from, to| {
        let enters = steps[to.index()].is_none() && open(to);
        if enters {
            steps[to.index()] = steps[from.index()].map(|taken| taken + 1);
        }
        enters
    })?;
    Ok(steps)
}

/// The connected groups of `open` cells, in the order of their first cells.
pub fn pieces(
    space: &Space,
    cancel: &CancelToken,
    open: impl Fn(Cell) -> bool,
) -> Result<Vec<Vec<Cell>>, Canceled> {
    let mut unseen: Vec<bool> = space.cells().map(open).collect_or_cancel(cancel)?;
    let mut claim = |cell: Cell| std::mem::take(&mut unseen[cell.index()]);
    let mut pieces = Vec::new();
    for first in space.cells().until_canceled(cancel) {
        if claim(first) {
            let mut piece = vec![first];
            flood(space, &mut piece, cancel, |_, to| claim(to))?;
            pieces.push(piece);
        }
    }
    cancel.check().map(|()| pieces)
}

/// Grows `reached` breadth first by each neighbor that `enter` accepts. It must accept none twice.
pub fn flood(
    space: &Space,
    reached: &mut Vec<Cell>,
    cancel: &CancelToken,
    mut enter: impl FnMut(Cell, Cell) -> bool,
) -> Result<(), Canceled> {
    for next in (0..).until_canceled(cancel) {
        let Some(&from) = reached.get(next) else { return Ok(()) };
        let visit = |to| {
            if enter(from, to) {
                reached.push(to);
            }
        };
        match inner_square(space, from) {
            Some(neighbours) => neighbours.into_iter().for_each(visit),
            None => space.neighbours(from).for_each(visit),
        }
    }
    Err(Canceled)
}

/// The neighbors of a square that is on no edge of its grid, as most cells of a large map are.
#[inline]
fn inner_square(space: &Space, cell @ Cell(at): Cell) -> Option<[Cell; 4]> {
    let Space::Grid(grid @ Grid { shape: Shape::Square, width, height, .. }) = space else {
        return None;
    };
    let (x, y) = grid.position(cell);
    let is_inner = (1..*width as i32 - 1).contains(&x) && (1..*height as i32 - 1).contains(&y);
    is_inner.then(|| [at + 1, at + width, at - 1, at - width].map(Cell))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn open(cell: Cell) -> bool {
        b".#.....##.#."[cell.index()] == b'.'
    }

    #[test]
    fn a_walk_goes_round_walls_and_not_through_corners() {
        let space = Space::Grid(Grid::new(Shape::Square, 4, 3));
        let steps = distances(&space, [Cell(0)], &CancelToken::new(), open).unwrap();
        assert_eq!((steps[3], steps[1], steps[11]), (Some(5), None, None));
        assert_eq!(
            pieces(&space, &CancelToken::new(), open)
                .unwrap()
                .iter()
                .map(Vec::len)
                .collect::<Vec<_>>(),
            [7, 1]
        );
    }
}
