//! The ground nearer to one site than to any other, cut out plane by plane.
//!
//! Two sites are Delaunay neighbors when their regions share a face. Symmetric sites often lie on
//! one circle, where a triangulation has to pick a diagonal and so breaks the symmetry. Regions
//! have no face there. They also work alike in two dimensions and in three.

use mapwright_map::Cell;

use super::{cross, dot, minus, plus, unit};
use crate::symmetry::Offset;

/// A face that is narrower than this, in cells, is only an edge or a corner.
const SLIVER: f64 = 1e-6;

/// Keeps the side where `normal · point <= reach`. The normal has length 1.
#[derive(Clone, Copy)]
pub struct Plane {
    pub normal: Offset,
    pub reach: f64,
}

impl Plane {
    /// The plane halfway from `site` to `other`.
    pub fn between(site: Offset, other: Offset) -> Self {
        let normal = unit(minus(other, site));
        Self { normal, reach: dot(normal, plus(site, other, 1.0)) / 2.0 }
    }

    /// How far beyond the plane a point lies.
    pub fn height(&self, point: Offset) -> f64 {
        dot(self.normal, point) - self.reach
    }

    /// A square on the plane that reaches `span` each way.
    fn square(&self, span: f64) -> Vec<Offset> {
        let aside = if self.normal[2].abs() < 0.9 { [0.0, 0.0, 1.0] } else { [1.0, 0.0, 0.0] };
        let first = unit(cross(self.normal, aside));
        let (second, middle) = (cross(self.normal, first), self.normal.map(|n| n * self.reach));
        let corner = |[a, b]: [f64; 2]| plus(plus(middle, first, a * span), second, b * span);
        [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]].map(corner).to_vec()
    }

    /// Cuts away the part of a convex outline that lies beyond the plane.
    fn clip(&self, outline: &mut Vec<Offset>) {
        if outline.iter().all(|&corner| self.height(corner) <= 0.0) {
            return;
        }
        let mut kept = Vec::with_capacity(outline.len() + 1);
        for (index, &from) in outline.iter().enumerate() {
            let to = outline[(index + 1) % outline.len()];
            let (start, end) = (self.height(from), self.height(to));
            if start <= 0.0 {
                kept.push(from);
            }
            if (start <= 0.0) != (end <= 0.0) {
                kept.push(plus(from, minus(to, from), start / (start - end)));
            }
        }
        *outline = kept;
    }
}

#[derive(Clone)]
struct Face {
    plane: Plane,
    /// The site on the other side; none for a wall.
    beyond: Option<Cell>,
    outline: Vec<Offset>,
}

/// A convex solid.
#[derive(Clone)]
pub struct Region {
    faces: Vec<Face>,
    /// More than the distance from the center to any corner.
    span: f64,
}

impl Region {
    /// The box that reaches so far from the center along each axis.
    pub fn of_box(halves: [f64; 3]) -> Self {
        let mut region = Self { faces: Vec::new(), span: 2.0 * halves.iter().sum::<f64>() };
        for (axis, sign) in (0..3).flat_map(|axis| [(axis, 1.0), (axis, -1.0)]) {
            let normal = [0, 1, 2].map(|other| if other == axis { sign } else { 0.0 });
            region.add_face(Plane { normal, reach: halves[axis] }, None);
        }
        region
    }

    /// Cuts away all that lies beyond a plane.
    pub fn cut(&mut self, plane: Plane, beyond: Option<Cell>) {
        if self.corners().any(|corner| plane.height(corner) > SLIVER / 100.0) {
            self.add_face(plane, beyond);
        }
    }

    fn add_face(&mut self, plane: Plane, beyond: Option<Cell>) {
        let mut outline = plane.square(self.span);
        for face in &mut self.faces {
            face.plane.clip(&mut outline);
            plane.clip(&mut face.outline);
        }
        self.faces.push(Face { plane, beyond, outline });
        self.faces.retain(|face| !face.outline.is_empty());
    }

    pub fn corners(&self) -> impl Iterator<Item = Offset> {
        self.faces.iter().flat_map(|face| face.outline.iter().copied())
    }

    pub fn planes(&self) -> impl Iterator<Item = Plane> {
        self.faces.iter().map(|face| face.plane)
    }

    /// The corners of the region's top, in order.
    pub fn top(&self) -> &[Offset] {
        let top = self.faces.iter().find(|face| face.plane.normal[2] == 1.0);
        top.map_or(&[], |face| &face.outline)
    }

    /// The sites that it shares a face with.
    pub fn neighbours(&self) -> impl Iterator<Item = Cell> {
        self.faces.iter().filter(|face| !is_sliver(&face.outline)).filter_map(|face| face.beyond)
    }
}

fn is_sliver(outline: &[Offset]) -> bool {
    let length = |vector: Offset| dot(vector, vector).sqrt();
    let spokes = outline.windows(2).map(|pair| [pair[0], pair[1]].map(|to| minus(to, outline[0])));
    let twice_area: f64 = spokes.clone().map(|[from, to]| length(cross(from, to))).sum();
    let girth: f64 = spokes.map(|[from, to]| length(minus(to, from))).sum();
    twice_area <= SLIVER * girth
}
