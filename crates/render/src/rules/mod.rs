//! Maps from the rule language: from above, and in 3D with each cell's state as its height.

mod columns;
mod globe;
mod network;
mod palette;
mod tiles;
mod top;

use mapwright_core::{CancelToken, Cancelable};
use mapwright_map::{Cell, Color, Entry, Graph, Map, MapError, Shape, Space};
use palette::Palette;

use crate::mesh::{self, Mesh};
use crate::tiles::{TileLayer, Tiling, tile_size};
use crate::{Anchor, Drawing, Label, Looks, Path, Picture, Style, View};

/// The views, the usual one first.
pub const VIEWS: &[&str] = &["map", "3d"];

/// In other tools a state is a height, in the color that it has here.
pub const LOOKS: Looks = Looks {
    colors: Some(colors),
    heights: Some("state"),
    mesh: Some(model),
    tiles: Some(tiling),
    ..Looks::flat("state")
};

const BACKGROUND: Color = Color::hex(0x14161a);

/// The longer side of a picture whose cells have no stated size, and the most pixels that a cell
/// then gets.
const USUAL_PIXELS: f32 = 1024.0;
const LARGEST_CELL: f32 = 48.0;

/// The most cells that are drawn as shapes.
const MOST_SHAPES: usize = 1 << 19;

const PLAYER_COLORS: [u32; 8] =
    [0xe5484d, 0x3e8bf5, 0xf5c518, 0xa85ee6, 0xf07f23, 0x19c2b4, 0xef6fb0, 0xf2f2f2];

type Point = [f32; 2];

/// Draws one of [`VIEWS`].
pub fn draw(map: &Map, view: &View) -> Result<Picture, MapError> {
    let (palette, is_3d) = (Palette::of(map, &view.cancel)?, view.name == "3d");
    let tiles = match &map.space {
        Space::Grid(grid) if !is_3d && top::is_plain(map, grid, view)? => {
            return top::pixels(grid, &palette, view);
        }
        Space::Grid(grid) => tiles::of_grid(map, grid, view)?,
        Space::Graph(graph) => {
            view.without_window()?;
            limit_shapes(graph.positions.len())?;
            let is_globe = graph.fields.contains_key("globe") && graph.positions[0].len() == 3;
            match tiles::of_sites(graph, view) {
                _ if is_globe && is_3d => return Ok(globe::draw(map, graph, &palette, view)),
                _ if is_globe => globe::unrolled(graph, view),
                Some(tiles) => tiles,
                None => return Ok(network::draw(map, graph, &palette, view)),
            }
        }
    };
    view.cancel.check()?;
    let draw = if is_3d { columns::draw } else { top::draw };
    Ok(draw(map, &tiles, &palette, view))
}

fn colors(map: &Map, cancel: &CancelToken) -> Result<Vec<Color>, MapError> {
    let palette = Palette::of(map, cancel)?;
    Ok(map.space.cells().map(|cell| palette.color(cell)).collect_or_cancel(cancel)?)
}

/// Flat colors. Squares are turned as the layer `rotation` says, which shows in a designer's own tiles.
fn tiling(map: &Map, pixels: Option<u32>, cancel: &CancelToken) -> Result<Tiling, MapError> {
    let (grid, size) = (map.grid()?, tile_size(map.grid()?, pixels));
    let mut layer = TileLayer::flat(map, "state", &colors(map, cancel)?, size, cancel)?;
    let turns =
        map.whole("rotation").ok().filter(|_| grid.shape == Shape::Square).unwrap_or_default();
    layer
        .cells
        .iter_mut()
        .flatten()
        .zip(turns)
        .for_each(|(laid, turns)| laid.turns = (turns & 3) as u8);
    Ok(Tiling { size, layers: vec![layer] })
}

fn model(map: &Map, height: Option<f32>, cancel: &CancelToken) -> Result<Mesh, MapError> {
    let has_surface =
        |graph: &Graph| ["globe", "outline"].iter().any(|&key| graph.fields.contains_key(key));
    if map.graph().is_ok_and(|graph| !has_surface(graph)) {
        let error = MapError::new("the map's cells are a network, which has no surface");
        return Err(error.help("it can be written as .json, .png, .svg, .dot"));
    }
    mesh::of_layer(map, "state", colors(map, cancel)?, height, cancel)
}

fn limit_shapes(count: usize) -> Result<(), MapError> {
    if count <= MOST_SHAPES {
        return Ok(());
    }
    Err(MapError::new(format!("this view draws up to {MOST_SHAPES} cells, not {count}"))
        .help("ask for a window, or for the layer `state`"))
}

/// Fits points that are measured in cells onto a drawing.
struct Fit {
    corner: Point,
    size: Point,
    /// Pixels across one cell.
    scale: f32,
}

impl Fit {
    fn around(points: impl Iterator<Item = Point>, margin: f32, view: &View) -> Self {
        let widen = |[low, high]: [Point; 2], [x, y]: Point| {
            [[low[0].min(x), low[1].min(y)], [high[0].max(x), high[1].max(y)]]
        };
        let [low, high] = points.fold([[f32::MAX; 2], [f32::MIN; 2]], widen);
        let size = [0, 1].map(|axis| (high[axis] - low[axis]).max(0.0) + 2.0 * margin);
        let usual = (USUAL_PIXELS / size[0].max(size[1])).min(LARGEST_CELL);
        let usual = if usual > 1.0 { usual.floor() } else { usual };
        let scale = view.pixels.map_or(usual, |pixels| pixels as f32);
        Self { corner: low.map(|along| along - margin), size, scale }
    }

    fn drawing(&self) -> Drawing {
        let [width, height] = self.size.map(|cells| (cells * self.scale).max(1.0));
        Drawing::new(width, height, BACKGROUND)
    }

    /// The finished picture. From above, `spacing` is a cell's width in the map's own positions.
    fn picture(&self, drawing: Drawing, spacing: Option<f64>) -> Picture {
        let ([left, top], scale) = (self.place([0.0; 2]).map(f64::from), f64::from(self.scale));
        let frame = spacing.map(|spacing| [left, top, scale / spacing, scale / spacing]);
        frame.into_iter().fold(Picture::Drawing(drawing), Picture::framed)
    }

    fn place(&self, point: Point) -> Point {
        [0, 1].map(|axis| (point[axis] - self.corner[axis]) * self.scale)
    }

    fn polygon(&self, corners: impl IntoIterator<Item = Point>) -> Path {
        Path::polygon(corners.into_iter().map(|corner| self.place(corner)))
    }

    /// A numbered disc on each start that the view shows, and one with its initial on each other marker.
    fn mark_starts(
        &self,
        drawing: &mut Drawing,
        map: &Map,
        locate: impl Fn(Cell) -> Option<Point>,
    ) {
        let least = (self.size[0].max(self.size[1]) * self.scale / 70.0).max(4.0);
        let radius = (0.45 * self.scale).max(least);
        let of_team = |team: f64| Color::hex(PLAYER_COLORS[team as usize % PLAYER_COLORS.len()]);
        let starts = (0..).zip(map.markers_of("start")).map(|(player, it): (u32, _)| {
            (it, of_team(it.number("team").unwrap_or(player.into())), player.to_string())
        });
        let others = map.markers.iter().filter(|it| it.kind != "start").map(|it| {
            let stated = serde_json::from_value(map.recipe["markers"][&it.kind]["color"].clone());
            let usual = || Entry::new(&it.kind).shown_color().mix(Color::WHITE, 0.5);
            let color =
                stated.ok().or(it.number("team").map(|it| of_team(it).mix(Color::WHITE, 0.5)));
            (it, color.unwrap_or_else(usual), it.kind.chars().take(1).collect())
        });
        for (marker, color, text) in others.chain(starts) {
            let Some(centre) = locate(marker.cell).map(|point| self.place(point)) else { continue };
            drawing.shape(
                Path::circle(centre, radius),
                Style::fill(color).outlined(BACKGROUND, radius / 5.0),
            );
            let number = Label::new(&text, centre, 1.25 * radius, BACKGROUND);
            drawing.label(number.anchor(Anchor::Middle));
        }
    }
}

/// A face with an outline in its own color, which closes the hairline between it and the next.
fn solid(color: Color) -> Style {
    Style::fill(color).outlined(color, 0.7)
}
