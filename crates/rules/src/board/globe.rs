//! A sphere of hexagons and twelve pentagons: the corners of a subdivided icosahedron.
//!
//! It has 10n² + 2 cells, for n = width / 5 rounded, and is turned so that its axis has the
//! symmetry that is asked for.

use std::collections::BTreeMap;
use std::f64::consts::{PI, TAU};

use mapwright_core::math;
use mapwright_map::Cell;

use super::{Board, Cloud, cross, dot, plus, unit};
use crate::Settings;
use crate::symmetry::{Offset, Symmetry, angle_of};

/// The equator crosses ten faces, each for half the length of an edge.
const EDGES_ROUND_EQUATOR: u32 = 5;

pub fn board(settings: &Settings, symmetry: &Symmetry) -> Board {
    let (width, height) = (f64::from(settings.width), f64::from(settings.height));
    let (corners, faces) = icosahedron();
    let parts = (settings.width + EDGES_ROUND_EQUATOR / 2) / EDGES_ROUND_EQUATOR;
    let (points, pairs) = subdivide(&corners, &faces, parts);
    let (frame, radius) = (frame(faces[0].map(|corner| corners[corner]), symmetry), width / TAU);
    let offsets = points.into_iter().map(|point| frame.map(|axis| dot(axis, point) * radius));
    let locate = |offset: Offset| {
        let from_pole = math::acos((offset[2] / radius).clamp(-1.0, 1.0));
        [angle_of(offset) / 360.0 * width, from_pole / PI * height, 0.0]
    };
    let mut cloud = Cloud::new(offsets.collect(), [settings.width, settings.height, 1], locate);
    cloud.is_globe = true;
    cloud.fields.insert("globe".to_owned(), true.into());
    cloud.into_board(pairs)
}

fn icosahedron() -> (Vec<Offset>, Vec<[usize; 3]>) {
    let golden = (1.0 + 5f64.sqrt()) / 2.0;
    let signs = [[1.0, golden], [-1.0, golden], [1.0, -golden], [-1.0, -golden]];
    let turned = |[a, b]: [f64; 2]| [[0.0, a, b], [a, b, 0.0], [b, 0.0, a]].map(unit);
    let corners = Vec::from_iter(signs.into_iter().flat_map(turned));
    let joined = |a: usize, b: usize| a < b && dot(corners[a], corners[b]) > 0.0;
    let triples = (0..12 * 12 * 12).map(|number| [number / 144, number / 12 % 12, number % 12]);
    let faces = triples.filter(|&[a, b, c]| joined(a, b) && joined(b, c) && joined(a, c)).collect();
    (corners, faces)
}

/// East, north and up for a globe with this symmetry. The pole is a face's corner for fifths,
/// its middle for thirds and the middle of its edge for halves, and a mirror lies on its line.
fn frame([a, b, c]: [Offset; 3], symmetry: &Symmetry) -> [Offset; 3] {
    let (up, on_mirror) = match symmetry.order {
        2 => (unit(plus(a, b, 1.0)), a),
        3 => (unit(plus(plus(a, b, 1.0), c, 1.0)), a),
        _ => (a, b),
    };
    let across = unit(cross(up, on_mirror));
    let line = symmetry.mirror_line().unwrap_or(0.0).to_radians();
    let east =
        plus(cross(across, up).map(|along| along * math::cos(line)), across, -math::sin(line));
    [east, cross(up, east), up]
}

/// Cuts each edge into `parts`. A point is known by its weights on the corners, so that the faces
/// which share it agree on it.
fn subdivide(
    corners: &[Offset],
    faces: &[[usize; 3]],
    parts: u32,
) -> (Vec<Offset>, Vec<(Cell, Cell)>) {
    let arc = math::acos(dot(corners[faces[0][0]], corners[faces[0][1]])) / f64::from(parts);
    let (mut known, mut points, mut pairs) = (BTreeMap::new(), Vec::new(), Vec::new());
    let mut cell = |face: &[usize; 3], weights: [u32; 3]| {
        let mut name =
            [0, 1, 2].map(|at| (weights[at], if weights[at] > 0 { face[at] } else { 0 }));
        name.sort_unstable();
        *known.entry(name).or_insert_with(|| {
            // Sines space the points evenly along each edge's arc.
            let pull = |sum, (weight, corner): (u32, usize)| {
                plus(sum, corners[corner], math::sin(arc * f64::from(weight)))
            };
            points.push(unit(name.into_iter().fold([0.0; 3], pull)));
            Cell(points.len() as u32 - 1)
        })
    };
    for face in faces {
        for (i, j) in (0..parts).flat_map(|i| (0..parts - i).map(move |j| (i, j))) {
            let k = parts - 1 - i - j;
            let [a, b, c] = [[i + 1, j, k], [i, j + 1, k], [i, j, k + 1]].map(|at| cell(face, at));
            pairs.extend([(a, b), (b, c), (c, a)]);
        }
    }
    (points, pairs)
}
