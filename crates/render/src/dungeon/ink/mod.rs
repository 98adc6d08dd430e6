//! Dungeons, as ink on paper: the map, the map with its solution, or with its plan.

mod ground;
mod overlays;
mod things;

use mapwright_map::{Cell, Color, Grid, Map, MapError};

use crate::{Drawing, Picture, View};

const PAPER: Color = Color::hex(0xe9dfc6);
const FLOOR: Color = Color::hex(0xfdfaf1);
const INK: Color = Color::hex(0x2b2520);

/// The longer side of a picture, and the most pixels across a cell, unless the user chooses.
const USUAL_SIDE: u32 = 2400;
const USUAL_PIXELS: u32 = 20;
/// The cells around a whole map, into which its hatching reaches.
const RIM: i32 = 1;

/// A drawing in the making. Lengths are in cells.
struct Page<'a> {
    map: &'a Map,
    grid: &'a Grid,
    drawing: Drawing,
    /// The first column and row that are shown, and those just past the last.
    shown: [[i32; 2]; 2],
    unit: f32,
}

/// Draws the view `ink`, `solution` or `plan`.
pub fn draw(map: &Map, view: &View) -> Result<Picture, MapError> {
    let grid = super::squares(map)?;
    let [x, y, width, height] = view.window_in(grid.width, grid.height)?;
    let unit =
        view.pixels.unwrap_or((USUAL_SIDE / width.max(height)).clamp(2, USUAL_PIXELS)) as f32;
    let rim = if view.window.is_some() { 0 } else { RIM };
    let shown =
        [[x, y].map(|it| it as i32 - rim), [x + width, y + height].map(|it| it as i32 + rim)];
    let [across, down] = [0, 1].map(|axis| (shown[1][axis] - shown[0][axis]) as f32 * unit);
    let mut page = Page { map, grid, drawing: Drawing::new(across, down, PAPER), shown, unit };
    page.ground(&view.cancel)?;
    if view.name == "solution" {
        page.solution(&view.cancel)?;
    }
    page.things()?;
    if view.name == "plan" {
        page.plan();
    }
    let [left, top] = page.point([0.0; 2]);
    Ok(Picture::Drawing(page.drawing).framed([left, top, unit, unit].map(f64::from)))
}

impl Page<'_> {
    fn point(&self, at: [f32; 2]) -> [f32; 2] {
        [0, 1].map(|axis| (at[axis] - self.shown[0][axis] as f32) * self.unit)
    }

    fn middle(&self, cell: Cell) -> [f32; 2] {
        self.point(self.grid.centre(cell).map(|it| it as f32))
    }
}
