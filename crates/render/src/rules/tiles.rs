//! The outline of each cell of a flat map, measured in cells.

use mapwright_core::Cancelable;
use mapwright_map::{Cell, Graph, Grid, Map, MapError, Shape};

use super::{Point, limit_shapes};
use crate::View;

pub struct Tile {
    pub cell: Cell,
    pub centre: Point,
    pub corners: Vec<Point>,
}

/// Tiles, and the corners of what a picture of them shows.
pub struct Tiles {
    pub tiles: Vec<Tile>,
    /// Without these, all of every tile is shown.
    pub bounds: Option<[Point; 2]>,
    /// A cell's width in the map's own positions, unless the tiles are a projection of those.
    pub spacing: Option<f64>,
}

impl Tiles {
    pub fn find(&self, cell: Cell) -> Option<&Tile> {
        self.tiles.iter().find(|tile| tile.cell == cell)
    }
}

/// The cells in the view's window that lie inside the map.
pub fn of_grid(map: &Map, grid: &Grid, view: &View) -> Result<Tiles, MapError> {
    let [left, top, columns, rows] = view.window_in(grid.width, grid.height)?;
    limit_shapes(columns as usize * rows as usize)?;
    let mut hexagon = grid.shape.corners();
    hexagon.rotate_right(1);
    let outline: &[Point] = match grid.shape {
        Shape::Square => &[[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]],
        Shape::Hex | Shape::FlatHex => &hexagon,
    };
    let tile = |cell: Cell| {
        let centre @ [x, y] = grid.centre(cell).map(|along| along as f32);
        Tile {
            cell,
            centre,
            corners: outline.iter().map(|[east, south]| [x + east, y + south]).collect(),
        }
    };
    let cells = (top..top + rows)
        .flat_map(|y| (left..left + columns).map(move |x| Cell(y * grid.width + x)));
    let inside = map.layers.get("inside");
    let shown = cells.filter(|&cell| inside.is_none_or(|inside| inside.at(cell) != 0.0));
    Ok(Tiles {
        tiles: shown.map(tile).collect_or_cancel(&view.cancel)?,
        bounds: None,
        spacing: Some(1.0),
    })
}

/// The ground nearest to each site, if the sites are triangulated in a plane: only then do these
/// tiles touch where the sites do.
pub fn of_sites(graph: &Graph, view: &View) -> Option<Tiles> {
    let corner =
        |corner: &serde_json::Value| Some([corner.get(0)?.as_f64()?, corner.get(1)?.as_f64()?]);
    let outline: Vec<_> =
        graph.fields.get("outline")?.as_array()?.iter().map(corner).collect::<Option<_>>()?;
    // A cell is as wide as the gap between sites, whatever the size of their box.
    let spacing = spacing(graph);
    let in_cells = |point: [f64; 2]| point.map(|along| (along / spacing) as f32);
    let site = |cell: Cell| [0, 1].map(|axis| graph.positions[cell.index()][axis]);
    let tile = |cell: Cell| {
        let cut = |corners: Vec<_>, &other: &Cell| nearer_part(&corners, site(cell), site(other));
        let corners = graph.neighbours[cell.index()].iter().fold(outline.clone(), cut);
        Tile {
            cell,
            centre: in_cells(site(cell)),
            corners: corners.into_iter().map(in_cells).collect(),
        }
    };
    Some(Tiles {
        tiles: (0..graph.positions.len() as u32)
            .map(Cell)
            .until_canceled(&view.cancel)
            .map(tile)
            .collect(),
        bounds: None,
        spacing: Some(spacing),
    })
}

/// The mean length of a link.
pub fn spacing(graph: &Graph) -> f64 {
    let links = graph.positions.iter().zip(&graph.neighbours).flat_map(|(from, neighbours)| {
        neighbours.iter().map(move |to| {
            let gaps =
                from.iter().zip(&graph.positions[to.index()]).map(|(a, b)| (a - b) * (a - b));
            gaps.sum::<f64>().sqrt()
        })
    });
    let (sum, count) = links.fold((0.0, 0.0), |(sum, count), length| (sum + length, count + 1.0));
    if sum > 0.0 { sum / count } else { 1.0 }
}

/// The part of a convex outline that is nearer to `site` than to `other`.
fn nearer_part(corners: &[[f64; 2]], site: [f64; 2], other: [f64; 2]) -> Vec<[f64; 2]> {
    let beyond = |point: [f64; 2]| {
        let along = |axis: usize| {
            (other[axis] - site[axis]) * (2.0 * point[axis] - site[axis] - other[axis])
        };
        along(0) + along(1)
    };
    let mut kept = Vec::new();
    for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        let (start, end) = (beyond(from), beyond(to));
        kept.extend((start <= 0.0).then_some(from));
        if (start <= 0.0) != (end <= 0.0) {
            kept.push(
                [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * start / (start - end)),
            );
        }
    }
    kept
}
