//! Maps as colored triangles, with x to the east, y up and z to the south.

mod blocks;
mod merge;
mod prisms;
mod relief;
mod vector;

pub use blocks::of_blocks;
use mapwright_core::CancelToken;
use mapwright_map::{Color, MapError};
pub use relief::{Relief, of_layer, of_world};
use vector::{Vector, cross, minus, unit};

/// More would make a file of about a gigabyte.
const MOST_VERTICES: usize = 1 << 24;

/// How a face is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    /// Opaque, and seen from the front.
    Solid,
    /// Seen through, from both sides.
    Fluid,
    /// Opaque, and seen from both sides.
    Plant,
    /// Seen through, from the front.
    Clear,
}

/// Triangles whose corners go counterclockwise as seen from the front.
#[derive(Clone, Debug, Default)]
pub struct Triangles {
    /// The corners.
    pub vertices: Vec<Vertex>,
    /// Three corners for each triangle.
    pub indices: Vec<u32>,
}

/// A corner of some triangles.
#[derive(Clone, Copy, Debug)]
pub struct Vertex {
    /// Where it is.
    pub position: Vector,
    /// The way that its face looks, of length 1.
    pub normal: Vector,
    /// Its color.
    pub color: Color,
}

/// A map's surface.
#[derive(Clone, Debug, Default)]
pub struct Mesh {
    parts: [Triangles; 4],
    /// Where each of the map's markers stands.
    pub markers: Vec<Vector>,
}

impl Mesh {
    /// The triangles of each surface that has any.
    pub fn parts(&self) -> impl Iterator<Item = (Surface, &Triangles)> {
        let parts = [Surface::Solid, Surface::Fluid, Surface::Plant, Surface::Clear]
            .into_iter()
            .zip(&self.parts);
        parts.filter(|(_, triangles)| !triangles.indices.is_empty())
    }

    /// Adds a convex face, unless it has no area.
    pub(crate) fn face(&mut self, surface: Surface, corners: &[Vector], color: Color) {
        let Some((&first, others)) = corners.split_first() else { return };
        let fan = others.windows(2).map(|pair| cross(minus(pair[0], first), minus(pair[1], first)));
        let Some(normal) = unit(fan.fold([0.0; 3], vector::plus)) else { return };
        let Triangles { vertices, indices } = &mut self.parts[surface as usize];
        let start = vertices.len() as u32;
        vertices.extend(corners.iter().map(|&position| Vertex { position, normal, color }));
        indices.extend(
            (2..corners.len() as u32)
                .flat_map(|next| [0, next - 1, next].map(|corner| start + corner)),
        );
    }

    /// Refuses to go on when so many more vertices would be too many, or once canceled.
    pub(crate) fn make_room(&self, more: usize, cancel: &CancelToken) -> Result<(), MapError> {
        cancel.check()?;
        if self.parts.iter().map(|part| part.vertices.len()).sum::<usize>() + more <= MOST_VERTICES
        {
            return Ok(());
        }
        let message = format!("the mesh would have more than {MOST_VERTICES} vertices");
        Err(MapError::new(message).help("export a smaller area"))
    }
}
