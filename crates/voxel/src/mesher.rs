//! The mesh of one chunk.

use crate::shade::Shades;
use crate::{Cuboid, Light, Mesh, Neighborhood, Rectangle};

/// What a mesh has beside the faces that can be seen.
#[derive(Clone, Copy, Debug, Default)]
pub struct Meshing<'a> {
    /// The middle chunk's light. Without it, all lies in daylight and nothing is occluded.
    pub light: Option<&'a Light>,
    /// A collision shape.
    pub collides: bool,
    /// Walls at the border, which close the gap to a coarse chunk.
    pub has_skirts: bool,
}

pub(crate) struct Mesher<'a> {
    pub around: &'a Neighborhood<'a>,
    pub shades: Shades,
    pub collides: bool,
    pub mesh: Mesh,
}

/// The mesh of the middle chunk.
pub fn mesh(around: &Neighborhood, Meshing { light, collides, has_skirts }: Meshing) -> Mesh {
    let shades = light.map(|light| Shades::new(around, light)).unwrap_or_default();
    let mut mesher = Mesher { around, shades, collides, mesh: Mesh::default() };
    mesher.add_cubes();
    mesher.add_shapes();
    mesher.add_fluids();
    if has_skirts {
        mesher.add_skirts();
    }
    if collides {
        mesher.add_cube_collisions();
    }
    mesher.mesh
}

impl Mesher<'_> {
    /// A point within a block, in the mesh.
    #[inline]
    pub fn point(&self, [x, layer, z]: [i32; 3], within: [f32; 3]) -> [f32; 3] {
        let y = layer + self.around.bottom;
        [x as f32 + within[0], y as f32 + within[1], z as f32 + within[2]]
    }

    #[inline]
    pub fn cuboid(&self, Rectangle { first, size, .. }: Rectangle) -> Cuboid {
        [self.point(first, [0.0; 3]), self.point(first, size.map(f32::from))]
    }
}
