//! The promises of collapse. Windows are compared with the example itself, and edges
//! with each other.

use std::collections::BTreeSet;

use mapwright_map::{Cell, Grid, MapError, Report, Shape};

use super::Checker;
use crate::collapse::source::{Asked, Source, Tile};
use crate::recipe::FREE;

impl Checker<'_> {
    pub(super) fn collapsed(&self, asked: &Asked, report: &mut Report) -> Result<(), MapError> {
        let grid = self.map.grid()?;
        let stray = match &asked.source {
            Source::Example { cells, width, size } => {
                self.foreign_window(grid, asked, (cells, *width), *size)
            }
            Source::Tiles(tiles) => self.mismatch(grid, tiles)?,
        };
        report.promise_unless("patterns", stray);
        if !asked.paint.is_empty() {
            report.promise_unless("painted", self.repainted(grid, asked));
        }
        let miscounted = asked.counts.iter().find_map(|count| {
            let found =
                self.cells().filter(|&cell| count.states.holds(self.states.at(cell))).count()
                    as u64;
            (found < count.range[0] || found > count.range[1])
                .then(|| format!("{found} cells are `{}`", count.name))
        });
        if !asked.counts.is_empty() {
            report.promise_unless("counts", miscounted);
        }
        Ok(())
    }

    /// With a `size` of 1, a window is a cell and one of its neighbors.
    fn foreign_window(
        &self,
        grid: &Grid,
        asked: &Asked,
        (cells, width): (&[f64], usize),
        size: usize,
    ) -> Option<String> {
        let (own, states) = (&asked.settings, asked.source.states());
        let rank = |state: f64| {
            states.binary_search_by(|it| it.total_cmp(&state)).map_or(u16::MAX, |it| it as u16)
        };
        let mut example = (
            Grid {
                wrap: [own.wraps; 2],
                ..Grid::new(grid.shape, width as u32, (cells.len() / width) as u32)
            },
            Vec::from_iter(cells.iter().map(|&it| rank(it))),
        );
        let mut allowed = BTreeSet::new();
        for _ in 0..=u8::from(own.mirror) {
            for _ in 0..if own.rotate { 4 } else { 1 } {
                each_window(
                    &example.0,
                    size,
                    |cell| Some(example.1[cell.index()]),
                    |window| {
                        allowed.insert(window.to_vec());
                        false
                    },
                );
                if own.rotate {
                    example = moved(&example, true);
                }
            }
            example = moved(&example, false);
        }
        let (ranks, allowed) =
            (Vec::from_iter(self.states.values().map(rank)), Vec::from_iter(allowed));
        let is_foreign = |window: &[u16]| {
            self.cancel.is_canceled() || allowed.binary_search_by(|it| it[..].cmp(window)).is_err()
        };
        let cell = each_window(
            grid,
            size,
            |cell| self.contains(cell).then(|| ranks[cell.index()]),
            is_foreign,
        )?;
        Some(format!("the example has nothing like the cells at {}", self.name(cell)))
    }

    fn mismatch(&self, grid: &Grid, tiles: &[Tile]) -> Result<Option<String>, MapError> {
        let turns = self
            .map
            .layers
            .contains_key("rotation")
            .then(|| self.map.whole("rotation"))
            .transpose()?;
        let mut sorted = Vec::from_iter(tiles);
        sorted.sort_by(|a, b| a.state.total_cmp(&b.state));
        let edge = |cell: Cell, side: usize| {
            let tile = sorted
                [sorted.binary_search_by(|it| it.state.total_cmp(&self.states.at(cell))).ok()?];
            let turns = usize::try_from(turns.map_or(0, |it| it[cell.index()]))
                .ok()
                .filter(|&it| it == 0 || tile.rotate && it < tile.edges.len())?;
            tile.edges.get((side + tile.edges.len() - turns) % tile.edges.len())
        };
        let half = if grid.shape == Shape::Hex { 3 } else { 2 };
        let is_wrong = |&cell: &Cell| {
            let mut others = onward(grid, cell)
                .into_iter()
                .enumerate()
                .filter_map(|(side, it)| Some((side + 1, it.filter(|&it| self.contains(it))?)));
            edge(cell, 0).is_none()
                || others.any(|(side, other)| {
                    edge(cell, side)
                        .zip(edge(other, side + half))
                        .is_none_or(|(own, theirs)| !own.iter().eq(theirs.iter().rev()))
                })
        };
        Ok(self
            .cells()
            .find(is_wrong)
            .map(|cell| format!("the tile at {} does not fit its neighbors", self.name(cell))))
    }

    fn repainted(&self, grid: &Grid, asked: &Asked) -> Option<String> {
        let mut covered = BTreeSet::new();
        // A later drawing lies over the earlier ones.
        asked.paint.iter().rev().find_map(|([left, top], drawing)| {
            let states = drawing.cells.iter().enumerate().filter_map(|(index, &state)| {
                Some((
                    grid.cell(
                        (left + index % drawing.width) as i32,
                        (top + index / drawing.width) as i32,
                    )?,
                    state?,
                ))
            });
            let mut shown = states.filter(|&(cell, state)| {
                covered.insert(cell) && state != FREE && self.contains(cell)
            });
            shown
                .find(|&(cell, state)| self.states.at(cell) != state)
                .map(|(cell, _)| format!("cell {} is not as it was painted", self.name(cell)))
        })
    }
}

/// A cell's neighbors clockwise from the east, up to the last before the west.
fn onward(grid: &Grid, cell: Cell) -> [Option<Cell>; 3] {
    let (x, y) = grid.position(cell);
    match grid.shape {
        Shape::Square => [grid.cell(x + 1, y), grid.cell(x, y + 1), None],
        Shape::Hex | Shape::FlatHex => {
            [grid.cell(x + 1, y), grid.cell(x + y % 2, y + 1), grid.cell(x + y % 2 - 1, y + 1)]
        }
    }
}

/// The first cell for one of whose windows `stops` holds.
fn each_window(
    grid: &Grid,
    size: usize,
    rank: impl Fn(Cell) -> Option<u16>,
    mut stops: impl FnMut(&[u16]) -> bool,
) -> Option<Cell> {
    let mut window = Vec::new();
    grid.cells().find(|&cell| {
        let (x, y) = grid.position(cell);
        if size == 1 {
            let mut pairs = (0..)
                .zip(onward(grid, cell))
                .filter_map(|(side, other)| Some([side, rank(cell)?, rank(other?)?]));
            return pairs.any(|pair| stops(&pair));
        }
        window.clear();
        for south in 0..size as i32 {
            window
                .extend((0..size as i32).filter_map(|east| rank(grid.cell(x + east, y + south)?)));
        }
        window.len() == size * size && stops(&window)
    })
}

/// An example after a quarter turn, or else in a mirror.
fn moved((grid, cells): &(Grid, Vec<u16>), is_turned: bool) -> (Grid, Vec<u16>) {
    let new = if is_turned {
        Grid { width: grid.height, height: grid.width, ..grid.clone() }
    } else {
        grid.clone()
    };
    let cells = new.cells().map(|cell| {
        let (x, y) = new.position(cell);
        let (x, y) =
            if is_turned { (grid.width as i32 - 1 - y, x) } else { (grid.width as i32 - 1 - x, y) };
        cells[y as usize * grid.width as usize + x as usize]
    });
    let cells = cells.collect();
    (new, cells)
}
