//! Hex maps as a player would see them.

mod icons;
mod legend;
mod marks;
mod model;
mod terrain;
mod tiles;

use mapwright_core::{CancelToken, Cancelable};
use mapwright_map::{Cell, Color, Entry, Grid, Map, MapError, Shape};

use crate::{Drawing, Looks, Path, Picture, View};

/// `map` has everything; `terrain` has the land alone, as before anyone settles.
pub const VIEWS: &[&str] = &["map", "terrain"];

/// In other tools the map has the icons that it has here.
pub const LOOKS: Looks = Looks {
    heights: Some("elevation"),
    tiles: Some(tiles::tiling),
    mesh: Some(model::mesh),
    ..Looks::flat("terrain")
};

/// Pixels across a tile, unless that would make the picture wider than `USUAL_WIDTH`.
const USUAL_PIXELS: u32 = 26;
const USUAL_WIDTH: u32 = 4096;

const INK: Color = Color::hex(0x1b1e24);
const PAPER: Color = Color::hex(0xf4efe2);

type Point = [f32; 2];

/// Draws one of [`VIEWS`].
pub fn draw(map: &Map, view: &View) -> Result<Picture, MapError> {
    let scene = Scene::new(map, view)?;
    let key = (view.name != "terrain" && scene.size >= legend::LEAST_PIXELS)
        .then(|| legend::Key::new(&scene));
    let [width, height] = scene.extent;
    let mut drawing =
        Drawing::new(width, height + key.as_ref().map_or(0.0, legend::Key::height), INK);
    terrain::draw(&scene, &mut drawing)?;
    view.cancel.check()?;
    if view.name != "terrain" {
        marks::draw(&scene, &mut drawing)?;
    }
    if let Some(key) = key {
        key.draw(&mut drawing);
    }
    let [left, top] = scene.origin.map(|along| -f64::from(along * scene.size));
    Ok(Picture::Drawing(drawing).framed([left, top, scene.size.into(), scene.size.into()]))
}

/// A layer with a legend.
#[derive(Clone, Copy)]
struct Named<'a>(&'a [Entry], &'a [i32]);

impl<'a> Named<'a> {
    fn at(self, cell: Cell) -> &'a Entry {
        &self.0[self.1[cell.index()] as usize]
    }
}

/// A map, and the part of it that is shown.
struct Scene<'a> {
    map: &'a Map,
    grid: &'a Grid,
    cancel: &'a CancelToken,
    water: Named<'a>,
    terrain: Named<'a>,
    shape: Named<'a>,
    feature: Named<'a>,
    resource: Named<'a>,
    biome: Named<'a>,
    /// Pixels across a tile.
    size: f32,
    /// The top left of the picture, in tiles.
    origin: Point,
    /// The picture's size without its legend, in pixels.
    extent: Point,
    /// Each cell that shows, and where. At a wrapped edge a cell shows twice.
    shown: Vec<(Cell, Point)>,
}

impl<'a> Scene<'a> {
    fn new(map: &'a Map, view: &'a View) -> Result<Self, MapError> {
        let grid = map.grid()?;
        if !grid.shape.is_hex() {
            return Err(MapError::new("the map's cells are not hexagons"));
        }
        let [left, top, columns, rows] = view.window_in(grid.width, grid.height)?;
        let usual = (USUAL_WIDTH / columns.max(rows)).clamp(1, USUAL_PIXELS);
        let size = view.pixels.unwrap_or(usual) as f32;
        let origin =
            [0, 1].map(|axis| (f64::from([left, top][axis]) * grid.shape.pitch()[axis]) as f32);
        let mut shown = Vec::new();
        for y in top as i32 - 1..=(top + rows) as i32 {
            for x in left as i32 - 1..=(left + columns) as i32 {
                let middle = grid.shape.centre(x, y).map(|along| along as f32);
                let at = [0, 1].map(|axis| (middle[axis] - origin[axis]) * size);
                shown.extend(grid.cell(x, y).map(|cell| (cell, at)));
            }
        }
        let named = |name| map.named(name).map(|(legend, cells)| Named(legend, cells));
        Ok(Self {
            map,
            grid,
            cancel: &view.cancel,
            water: named("water")?,
            terrain: named("terrain")?,
            shape: named("shape")?,
            feature: named("feature")?,
            resource: named("resource")?,
            biome: named("biome")?,
            size,
            origin,
            extent: grid.shape.extent([columns, rows]).map(|side| side as f32 * size),
            shown,
        })
    }

    /// The cells that show, which end early once the drawing is canceled.
    fn shown(&self) -> impl Iterator<Item = (Cell, Point)> {
        self.shown.iter().copied().until_canceled(self.cancel)
    }

    fn is_land(&self, cell: Cell) -> bool {
        self.water.at(cell).name == "land"
    }

    /// The point so many tiles from a point of the picture.
    fn offset(&self, at: Point, by: Point) -> Point {
        [at[0] + by[0] * self.size, at[1] + by[1] * self.size]
    }

    /// The two ends of one side of the tile at a point, clockwise.
    fn side(&self, at: Point, side: usize) -> [Point; 2] {
        let corners = self.grid.shape.corners();
        [side, side + 1].map(|corner| self.offset(at, corners[corner % 6]))
    }
}

/// A tile that is 1 across, around its middle.
fn hexagon(shape: Shape) -> Path {
    Path::polygon(shape.corners())
}
