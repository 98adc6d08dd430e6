//! Measures a cave against its recipe. It shares no logic with the generator.

mod contents;
mod floor;
mod packs;
mod pieces;
mod seams;

use mapwright_core::CancelToken;
use mapwright_map::{Cell, Entry, Grid, Map, MapError, Report, Shape, walk};

use crate::Settings;

/// A cave's layers.
struct Cave<'a> {
    map: &'a Map,
    settings: &'a Settings,
    grid: &'a Grid,
    cancel: &'a CancelToken,
    open: &'a [i32],
    walkable: &'a [i32],
    rotation: &'a [i32],
    biome: (&'a [Entry], &'a [i32]),
    tile: (&'a [Entry], &'a [i32]),
}

/// The promises and metrics of any map that claims to be a cave of these settings.
pub fn check(map: &Map, settings: &Settings, cancel: &CancelToken) -> Result<Report, MapError> {
    let grid = map.grid()?;
    if (grid.shape, grid.width, grid.height, grid.wrap)
        != (Shape::Square, settings.width, settings.height, [false; 2])
    {
        let (width, height) = (settings.width, settings.height);
        return Err(MapError::new(format!(
            "the map's recipe is for {width} x {height} squares that do not wrap"
        )));
    }
    let cave = Cave {
        map,
        settings,
        grid,
        cancel,
        open: map.whole("open")?,
        walkable: map.whole("walkable")?,
        rotation: map.whole("rotation")?,
        biome: map.named("biome")?,
        tile: map.named("tile")?,
    };
    let mut report = Report::default();
    floor::check(&cave, &mut report)?;
    cancel.check()?;
    seams::check(&cave, &mut report)?;
    cancel.check()?;
    let steps = walk::distances(&map.space, cave.start(), cancel, |cell| cave.is_walkable(cell))?;
    let in_piece = pieces::check(&cave, &steps, &mut report);
    contents::check(&cave, steps, &in_piece, &mut report)?;
    Ok(report)
}

impl Cave<'_> {
    fn width(&self) -> usize {
        self.grid.width as usize
    }

    fn is_walkable(&self, cell: Cell) -> bool {
        self.walkable[cell.index()] != 0
    }

    fn biome_at(&self, cell: Cell) -> &String {
        &self.biome.0[self.biome.1[cell.index()] as usize].name
    }

    /// A cell as messages name it.
    fn place(&self, cell: Cell) -> String {
        let (x, y) = self.grid.position(cell);
        format!("column {x}, row {y}")
    }

    fn start(&self) -> Option<Cell> {
        self.map.markers_of("start").next().map(|start| start.cell)
    }
}
