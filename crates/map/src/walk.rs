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
        each_neighbour(space, from, |to| {
            if enter(from, to) {
                reached.push(to);
            }
        });
    }
    Err(Canceled)
}

/// Visits [`Space::neighbours`], and faster where a cell is on no edge of its grid, as most are.
#[inline(always)]
pub fn each_neighbour(space: &Space, cell @ Cell(at): Cell, visit: impl FnMut(Cell)) {
    let Space::Grid(grid @ Grid { shape, width, height, .. }) = space else {
        return space.neighbours(cell).for_each(visit);
    };
    let (x, y) = grid.position(cell);
    let is_inner = (1..*width as i32 - 1).contains(&x) && (1..*height as i32 - 1).contains(&y);
    match shape {
        Shape::Square if is_inner => {
            [at + 1, at + width, at - 1, at - width].map(Cell).into_iter().for_each(visit)
        }
        Shape::Hex if is_inner => {
            let [below, above] = [at + width, at - width].map(|it| it + y as u32 % 2);
            [at + 1, below, below - 1, at - 1, above - 1, above]
                .map(Cell)
                .into_iter()
                .for_each(visit)
        }
        _ => space.neighbours(cell).for_each(visit),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn open(cell: Cell) -> bool {
        b".#.....##.#."[cell.index()] == b'.'
    }

    #[test]
    fn the_quick_way_visits_the_neighbours_in_their_order() {
        for shape in [Shape::Square, Shape::Hex, Shape::FlatHex] {
            let space = Space::Grid(Grid { wrap: [true, false], ..Grid::new(shape, 6, 5) });
            for cell in space.cells() {
                let mut visited = Vec::new();
                each_neighbour(&space, cell, |other| visited.push(other));
                assert!(space.neighbours(cell).eq(visited));
            }
        }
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
