//! Cells of any outline as columns: hexagons, free sites, and the cells of a globe.

use mapwright_core::CancelToken;
use mapwright_map::{Cell, Graph, Grid, Map, MapError};

use super::vector::{Vector, cross, dot, length, minus, plus, times, unit};
use super::{Mesh, Relief, Surface};

/// How far the walls at a map's edge reach.
pub const FLOOR: f32 = -0.25;

const UP: Vector = [0.0, 1.0, 0.0];

pub fn of_hexagons(grid: &Grid, relief: &Relief, cancel: &CancelToken) -> Result<Mesh, MapError> {
    let (mut mesh, flat) = (Mesh::default(), Grid { wrap: [false; 2], ..grid.clone() });
    for cell in grid.cells() {
        let ([x, y, z], color) = (relief.top(grid, cell, 1.0), relief.colors[cell.index()]);
        let corner = |index: usize, y| {
            let [east, south] = grid.shape.corners()[index % 6];
            [x + east, y, z + south]
        };
        mesh.face(Surface::Solid, &[5, 4, 3, 2, 1, 0].map(|index| corner(index, y)), color);
        for (side, other) in flat.around(cell).enumerate() {
            let foot = other.map_or(FLOOR, |other| relief.heights[other.index()]);
            if foot < y {
                let wall = [(side, y), (side + 1, y), (side + 1, foot), (side, foot)];
                mesh.face(Surface::Solid, &wall.map(|(index, y)| corner(index, y)), color);
            }
        }
        mesh.make_room(0, cancel)?;
    }
    Ok(mesh)
}

/// Each cell covers what is nearer to it than to its neighbors. Positions of three numbers lie
/// on a sphere around 0, 0, 0, with the poles on the third axis.
pub fn of_graph(
    map: &Map,
    graph: &Graph,
    relief: &Relief,
    cancel: &CancelToken,
) -> Result<Mesh, MapError> {
    let (sites, mut mesh) = (Sites::new(graph), Mesh::default());
    for cell in map.space.cells() {
        let (outline, color) = (sites.outline(cell), relief.colors[cell.index()]);
        let height = relief.heights[cell.index()];
        let ring =
            |height| -> Vec<_> { outline.iter().map(|&at| sites.lift(at, height)).collect() };
        let (top, foot) = (ring(height), ring(FLOOR));
        mesh.face(Surface::Solid, &top, color);
        let is_lower = |other: Cell| relief.heights[other.index()] < height;
        if map.space.neighbours(cell).any(is_lower) {
            for (one, next) in (0..top.len()).map(|one| (one, (one + 1) % top.len())) {
                mesh.face(Surface::Solid, &[top[one], foot[one], foot[next], top[next]], color);
            }
        }
        mesh.make_room(0, cancel)?;
    }
    let top = |cell: Cell| sites.lift(sites.places[cell.index()], relief.heights[cell.index()]);
    mesh.markers = map.markers.iter().map(|marker| top(marker.cell)).collect();
    Ok(mesh)
}

struct Sites<'a> {
    neighbours: &'a [Vec<Cell>],
    places: Vec<Vector>,
    /// A globe's radius.
    radius: Option<f32>,
    /// The mean distance between neighbors.
    spacing: f32,
    /// The least and the greatest of each coordinate.
    bounds: [Vector; 2],
}

impl<'a> Sites<'a> {
    fn new(graph: &'a Graph) -> Self {
        let place = |at: &Vec<f64>| match at[..] {
            [x, y, z] => [x, z, -y].map(|along| along as f32),
            _ => [at[0] as f32, 0.0, at[1] as f32],
        };
        let places: Vec<Vector> = graph.positions.iter().map(place).collect();
        let (mut sum, mut count) = (0.0, 0u64);
        for (&place, neighbours) in places.iter().zip(&graph.neighbours) {
            for other in neighbours {
                sum += f64::from(length(minus(place, places[other.index()])));
                count += 1;
            }
        }
        let bound = |pick: fn(f32, f32) -> f32| {
            places
                .iter()
                .fold(places[0], |so_far, at| [0, 1, 2].map(|axis| pick(so_far[axis], at[axis])))
        };
        Self {
            neighbours: &graph.neighbours,
            radius: (graph.positions[0].len() == 3).then(|| length(places[0])),
            spacing: if count == 0 { 1.0 } else { (sum / count as f64) as f32 },
            bounds: [bound(f32::min), bound(f32::max)],
            places,
        }
    }

    /// A point of the surface, raised by so many cell widths.
    fn lift(&self, at: Vector, height: f32) -> Vector {
        match self.radius {
            Some(radius) => times(unit(at).unwrap_or(UP), radius + height * self.spacing),
            None => plus(at, times(UP, height * self.spacing)),
        }
    }

    /// Counterclockwise from above. On a globe it lies in the plane that touches the cell.
    fn outline(&self, cell: Cell) -> Vec<Vector> {
        let place = self.places[cell.index()];
        let whole = if let Some(radius) = self.radius {
            let up = unit(place).unwrap_or(UP);
            let east = unit(cross(UP, up)).unwrap_or([1.0, 0.0, 0.0]);
            let (east, north) = (times(east, radius), times(cross(up, east), radius));
            [[-2.0, -2.0], [2.0, -2.0], [2.0, 2.0], [-2.0, 2.0]]
                .map(|[x, y]| plus(place, plus(times(east, x), times(north, y))))
        } else {
            let rim = [self.spacing / 2.0; 3];
            let [[west, _, north], [east, _, south]] =
                [minus(self.bounds[0], rim), plus(self.bounds[1], rim)];
            [[west, 0.0, north], [west, 0.0, south], [east, 0.0, south], [east, 0.0, north]]
        };
        let others = self.neighbours[cell.index()].iter().map(|other| self.places[other.index()]);
        others.fold(whole.to_vec(), |outline, other| nearer_part(&outline, place, other))
    }
}

/// The part of a convex outline that is nearer to `own` than to `other`.
fn nearer_part(outline: &[Vector], own: Vector, other: Vector) -> Vec<Vector> {
    let (middle, away) = (times(plus(own, other), 0.5), minus(other, own));
    let mut part = Vec::new();
    for (index, &from) in outline.iter().enumerate() {
        let to = outline[(index + 1) % outline.len()];
        let [start, end] = [from, to].map(|corner| dot(minus(corner, middle), away));
        if start <= 0.0 {
            part.push(from);
        }
        if start * end < 0.0 {
            part.push(plus(from, times(minus(to, from), start / (start - end))));
        }
    }
    part
}
