//! A globe: as a ball with raised cells, and unrolled into longitude and latitude.

use std::f64::consts::{PI, TAU};

use mapwright_core::{Cancelable, math};
use mapwright_map::{Cell, Graph, Map};

use super::palette::Palette;
use super::tiles::{Tile, Tiles};
use super::{Fit, Point, solid};
use crate::{Picture, Style, View};

type Vector = [f64; 3];

/// To the right, downward and toward the eye, which is above 30 degrees north at longitude 0.
const EYE: [Vector; 3] = [[0.0, 1.0, 0.0], [0.5, 0.0, -0.866], [0.866, 0.0, 0.5]];
/// Toward the light, in those directions.
const LIGHT: Vector = [-0.4, -0.45, 0.8];
/// The height of one step, as a share of the radius.
const STEP: f64 = 0.022;
/// The pieces into which an edge is cut where the projection bends it.
const BENDS: u32 = 4;

fn dot(one: Vector, other: Vector) -> f64 {
    (0..3).map(|axis| one[axis] * other[axis]).sum()
}

fn cross([a, b, c]: Vector, [x, y, z]: Vector) -> Vector {
    [b * z - c * y, c * x - a * z, a * y - b * x]
}

fn unit(vector: Vector) -> Vector {
    vector.map(|along| along / dot(vector, vector).sqrt())
}

fn between(from: Vector, to: Vector, share: f64) -> Vector {
    unit([0, 1, 2].map(|axis| math::lerp(from[axis], to[axis], share)))
}

/// The radius at which neighbors lie about 1 apart.
fn radius(graph: &Graph) -> f64 {
    (graph.positions.len() as f64 * 0.866 / (2.0 * TAU)).sqrt()
}

/// A cell's middle and its corners on the unit sphere, counter-clockwise from outside.
fn outline(graph: &Graph, cell: Cell) -> (Vector, Vec<Vector>) {
    let at = |cell: Cell| unit([0, 1, 2].map(|axis| graph.positions[cell.index()][axis]));
    let middle = at(cell);
    let mut ring = Vec::from_iter(graph.neighbours[cell.index()].iter().map(|&other| at(other)));
    let across = cross(middle, ring.first().copied().unwrap_or(middle));
    let bearing = |to: &Vector| math::atan2(dot(*to, across), dot(*to, cross(across, middle)));
    ring.sort_by(|a, b| bearing(a).total_cmp(&bearing(b)));
    let pairs = ring.iter().zip(ring.iter().cycle().skip(1));
    (
        middle,
        pairs.map(|(a, b)| unit([0, 1, 2].map(|axis| middle[axis] + a[axis] + b[axis]))).collect(),
    )
}

pub fn draw(map: &Map, graph: &Graph, palette: &Palette, view: &View) -> Picture {
    let see = |vector: Vector| EYE.map(|axis| dot(axis, vector));
    let lift = |cell: Cell| 1.0 + STEP * f64::from(palette.height(cell));
    let flat =
        |[x, y, _]: Vector, lift: f64| [x, y].map(|along| (along * lift * radius(graph)) as f32);
    let highest = map.space.cells().map(lift).fold(1.0, f64::max);
    let fit = Fit::around([-1.0, 1.0].map(|side| flat([side; 3], highest)).into_iter(), 0.5, view);
    let mut drawing = fit.drawing();
    let middle = |cell: Cell| see(unit([0, 1, 2].map(|axis| graph.positions[cell.index()][axis])));
    // High cells show from a little way behind the rim.
    let mut cells = Vec::from_iter(map.space.cells().filter(|&cell| middle(cell)[2] > -0.3));
    cells.sort_by(|&a, &b| middle(a)[2].total_cmp(&middle(b)[2]));
    for cell in cells.into_iter().until_canceled(&view.cancel) {
        let corners = Vec::from_iter(outline(graph, cell).1.into_iter().map(see));
        let color =
            palette.color(cell).shade((0.5 + 0.56 * dot(middle(cell), LIGHT).max(0.0)) as f32);
        for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            let (top, faces_eye) = (lift(cell), cross(from, to)[2] > 0.0);
            if top > 1.0 && faces_eye {
                let side = [flat(from, top), flat(to, top), flat(to, 1.0), flat(from, 1.0)];
                drawing.shape(fit.polygon(side), solid(color.shade(0.68)));
            }
        }
        let lid = fit.polygon(corners.iter().map(|&corner| flat(corner, lift(cell))));
        drawing.shape(lid, Style::fill(color).outlined(color.shade(0.9), 0.8));
    }
    let on_near_side = |cell: Cell| (middle(cell)[2] > 0.0).then(|| flat(middle(cell), lift(cell)));
    fit.mark_starts(&mut drawing, map, on_near_side);
    fit.picture(drawing, None)
}

/// The cells by longitude and latitude, which are the `x` and `y` of rules.
pub fn unrolled(graph: &Graph, view: &View) -> Tiles {
    let radius = radius(graph);
    let in_cells =
        |[east, south]: [f64; 2]| -> Point { [(east * radius) as f32, (south * radius) as f32] };
    let angles =
        |[x, y, z]: Vector| [math::atan2(y, x).rem_euclid(TAU), math::acos(z.clamp(-1.0, 1.0))];
    let mut tiles = Vec::new();
    for cell in (0..graph.positions.len() as u32).map(Cell).until_canceled(&view.cancel) {
        let (middle, corners) = outline(graph, cell);
        // Drawn a hair inward, no outline passes through a pole.
        let corners =
            Vec::from_iter(corners.into_iter().map(|corner| between(corner, middle, 1e-4)));
        let bends = if middle[2].abs() > 0.9 { 4 * BENDS } else { 1 };
        let edges = corners.iter().zip(corners.iter().cycle().skip(1));
        let points = edges.flat_map(|(&from, &to)| {
            (0..bends)
                .map(move |bend| angles(between(from, to, f64::from(bend) / f64::from(bends))))
        });
        let (centre, points) = (angles(middle), unbroken(points.collect(), middle[2] > 0.0));
        for shift in [0.0, -TAU, TAU] {
            let moved = points.iter().map(|&[east, south]| [east + shift, south]);
            if shift == 0.0 || moved.clone().any(|[east, _]| (0.0..TAU).contains(&east)) {
                tiles.push(Tile {
                    cell,
                    centre: in_cells(centre),
                    corners: moved.map(in_cells).collect(),
                });
            }
        }
    }
    Tiles { tiles, bounds: Some([[0.0; 2], in_cells([TAU, PI])]), spacing: None }
}

/// An outline without jumps in longitude. One that goes round a pole is closed along the pole.
fn unbroken(mut points: Vec<[f64; 2]>, is_north: bool) -> Vec<[f64; 2]> {
    let Some(&first) = points.first() else { return points };
    points.push(first);
    let mut east = first[0];
    for point in &mut points {
        east += (point[0] - east + PI).rem_euclid(TAU) - PI;
        point[0] = east;
    }
    if (east - first[0]).abs() > PI {
        let pole = if is_north { 0.0 } else { PI };
        points.extend([[east, pole], [first[0], pole]]);
    }
    points
}
