//! Caves: their blended tiles between walls of rock, and a minimap. Either may lie under fog.

mod floor;
mod markers;
mod pattern;
mod texture;
mod tiles;
mod walls;

use floor::Floor;
use mapwright_core::CancelToken;
use mapwright_map::{Color, Explored, Grid, Map, MapError, Shape};
use walls::Walls;

use crate::{Looks, Picture, Raster, View};

/// `map` is the whole cave, `tiles` a part at the tiles' own size, `minimap` the biomes' tints, and
/// `export` the tiles as editors get them, which `mapwright_formats` lays.
pub const VIEWS: &[&str] = &["map", "tiles", "minimap", "export"];

/// In other tools a cave has its textures.
pub const LOOKS: Looks = Looks { tiles: Some(tiles::tiling), ..Looks::flat("walkable") };

/// The longer side of a whole map's picture, unless the user chooses.
const USUAL_PIXELS: u32 = 1600;
const USUAL_MINIMAP_PIXELS: u32 = 800;
/// The columns and rows that `tiles` shows around the start, unless the user chooses.
const USUAL_WINDOW: [u32; 2] = [24, 16];

/// The rock on a minimap.
const MINIMAP_ROCK: Color = Color::hex(0x16171c);

/// The cells that a picture shows, and their size in it.
#[derive(Clone, Copy)]
struct Viewport {
    corner: [u32; 2],
    cells: [u32; 2],
    pixels: u32,
}

impl Viewport {
    /// Where the middle of a column (axis 0) or a row (axis 1) of pixels lies on the map.
    fn on_map(self, axis: usize, pixel: u32) -> f32 {
        (self.corner[axis] + pixel / self.pixels) as f32
            + ((pixel % self.pixels) as f32 + 0.5) / self.pixels as f32
    }
}

/// Draws one of [`VIEWS`]. With `explored`, all else is black.
pub fn draw(map: &Map, view: &View, explored: Option<&Explored>) -> Result<Picture, MapError> {
    let grid = map.grid()?;
    if grid.shape != Shape::Square {
        return Err(MapError::new("a cave's cells must be squares"));
    }
    if view.name == "export" {
        return Err(
            MapError::new("fog does not lie over the view `export`").help("choose another view")
        );
    }
    let [size, overlap] = tile_size(map)?;
    let window = match view.window {
        None if view.name == "tiles" => around_the_start(map, grid),
        _ => view.window_in(grid.width, grid.height)?,
    };
    let longer = window[2].max(window[3]);
    let pixels = view.pixels.unwrap_or(match view.name {
        "tiles" => size - overlap,
        "minimap" => (USUAL_MINIMAP_PIXELS / longer).clamp(1, 16),
        _ => (USUAL_PIXELS / longer).clamp(1, size - overlap),
    });
    let viewport =
        Viewport { corner: [window[0], window[1]], cells: [window[2], window[3]], pixels };
    let is_minimap = view.name == "minimap";
    let mut raster = if is_minimap {
        minimap(map, viewport, &view.cancel)?
    } else {
        scene(map, viewport, [size, overlap], &view.cancel)?
    };
    markers::draw(&mut raster, map, viewport, is_minimap, explored)?;
    if let Some(explored) = explored {
        darken(&mut raster, viewport, explored, !is_minimap, &view.cancel);
    }
    Ok(Picture::Raster(raster).framed_as_squares(window, pixels))
}

/// The tiles' size and overlap in pixels.
fn tile_size(map: &Map) -> Result<[u32; 2], MapError> {
    let tiling = &map.recipe["tiling"];
    match (tiling["size"].as_u64(), tiling["overlap"].as_u64()) {
        (Some(size @ 4..=512), Some(overlap)) if overlap <= size / 2 => {
            Ok([size as u32, overlap as u32])
        }
        _ => Err(MapError::new("the map's recipe has no valid `tiling.size` and `tiling.overlap`")),
    }
}

fn around_the_start(map: &Map, grid: &Grid) -> [u32; 4] {
    let (x, y) = map.markers_of("start").next().map_or((0, 0), |start| grid.position(start.cell));
    let (columns, rows) = (USUAL_WINDOW[0].min(grid.width), USUAL_WINDOW[1].min(grid.height));
    let first = |middle: i32, span: u32, side: u32| {
        (middle as u32).saturating_sub(span / 2).min(side - span)
    };
    [first(x, columns, grid.width), first(y, rows, grid.height), columns, rows]
}

fn minimap(map: &Map, viewport: Viewport, cancel: &CancelToken) -> Result<Raster, MapError> {
    let (open, walkable, (legend, biomes)) =
        (map.whole("open")?, map.whole("walkable")?, map.named("biome")?);
    let (tints, width) =
        (Vec::from_iter(legend.iter().map(mapwright_map::Entry::shown_color)), map.grid()?.width);
    Raster::of_cells(viewport.cells, viewport.pixels, cancel, |x, y| {
        let index = ((viewport.corner[1] + y) * width + viewport.corner[0] + x) as usize;
        let tint = tints[biomes[index] as usize];
        match (open[index], walkable[index]) {
            (0, _) => MINIMAP_ROCK,
            (_, 0) => tint.shade(0.55),
            _ => tint,
        }
    })
}

fn scene(
    map: &Map,
    viewport: Viewport,
    tile_size: [u32; 2],
    cancel: &CancelToken,
) -> Result<Raster, MapError> {
    let [width, height] = viewport.cells.map(|cells| u64::from(cells) * u64::from(viewport.pixels));
    let mut raster = Raster::new(width, height, Color::BLACK, cancel)?;
    let (floor, mut walls) =
        (Floor::new(map, viewport, tile_size, cancel)?, Walls::new(map, viewport, cancel)?);
    for (y, row) in (0..).zip(raster.pixels_mut().chunks_mut(width as usize)) {
        cancel.check()?;
        walls.begin_row(y);
        for (x, pixel) in (0..).zip(row) {
            *pixel = walls.color(x, |grain| floor.color(x, y, grain));
        }
    }
    Ok(raster)
}

/// Blacks out what is unexplored. A soft edge fades inside the explored cells, so it shows no more.
fn darken(
    raster: &mut Raster,
    viewport: Viewport,
    explored: &Explored,
    is_soft: bool,
    cancel: &CancelToken,
) {
    let width = raster.width() as usize;
    for (y, row) in
        (0..).zip(raster.pixels_mut().chunks_mut(width)).take_while(|_| !cancel.is_canceled())
    {
        for (x, pixel) in (0..).zip(row) {
            let at = [viewport.on_map(0, x), viewport.on_map(1, y)];
            let is_explored =
                explored.cells[at[1] as usize * explored.grid.width as usize + at[0] as usize];
            if !is_explored {
                *pixel = Color::BLACK;
            } else if is_soft {
                *pixel = pixel.shade(explored.light(at));
            }
        }
    }
}
