//! Triangles, in the flat buffers that engines take.

use mapwright_core::{Digest, Digester};

use crate::shade::Shade;
use crate::{Cuboid, Look, Side};

/// What some faces are drawn with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Surface {
    /// Opaque.
    Solid,
    /// Cubes that let light in, such as leaves. A texture may have holes.
    Cutout,
    /// Crossed squares, which are seen from both sides. A texture may have holes.
    Plant,
    /// Blended with what lies behind, as glass is.
    Clear,
    /// Blended, and seen from both sides.
    Fluid,
}

impl Surface {
    /// All, in the order in which to draw them.
    pub const ALL: [Self; 5] = [Self::Solid, Self::Cutout, Self::Plant, Self::Clear, Self::Fluid];

    /// Its name in lower case.
    pub fn name(self) -> &'static str {
        ["solid", "cutout", "plant", "clear", "fluid"][self as usize]
    }
}

/// The triangles of one [`Surface`]. Each four corners make a face.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct MeshPart {
    /// For each corner its x and z from the chunk's first column, and the world's y.
    pub positions: Vec<[f32; 3]>,
    /// For each, the way that its face looks.
    pub normals: Vec<[f32; 3]>,
    /// For each, its place in a texture that repeats with each block. The v runs downward.
    pub uvs: Vec<[f32; 2]>,
    /// For each, its block's color in sRGB, and its alpha.
    pub colors: Vec<[u8; 4]>,
    /// For each: the sky light, the block light, how open it lies, and 255. Light is 17 a level.
    pub shades: Vec<[u8; 4]>,
    /// For each, its block as an index of its world's `blocks`.
    pub blocks: Vec<u16>,
    /// For each corner of a fluid, the way that it runs as east and south: of length 1, or else 0.
    /// Other surfaces have none.
    pub flows: Vec<[f32; 2]>,
    /// Three corners for each triangle, counterclockwise as seen from the front.
    pub indices: Vec<u32>,
}

/// The outside of a chunk's solid blocks, whatever they are.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Collision {
    /// The corners, as in a [`MeshPart`].
    pub positions: Vec<[f32; 3]>,
    /// Three corners for each triangle, counterclockwise as seen from outside.
    pub indices: Vec<u32>,
}

/// What is seen of a chunk, and what is bumped into. Its x is east, its y up and its z south.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mesh {
    parts: [MeshPart; 5],
    pub(crate) collision: Collision,
}

pub(crate) struct Quad {
    pub corners: [[f32; 3]; 4],
    pub normal: [f32; 3],
    pub uvs: [[f32; 2]; 4],
    pub shades: [Shade; 4],
    pub flow: [f32; 2],
}

impl Quad {
    #[inline]
    pub fn of_box(side: Side, cuboid: &Cuboid, shades: [Shade; 4]) -> Self {
        let corners = side.corners(cuboid);
        let [first, last] = cuboid.map(|corner| side.project(corner));
        let start = [0, 1].map(|axis| floor(first[axis].min(last[axis])));
        let uvs =
            corners.map(|corner| side.project(corner)).map(|[u, v]| [u - start[0], v - start[1]]);
        Self { corners, normal: side.normal(), uvs, shades, flow: [0.0; 2] }
    }
}

/// Without SSE4 `f32::floor` is a call.
#[inline]
fn floor(value: f32) -> f32 {
    let whole = value as i32 as f32;
    if whole > value { whole - 1.0 } else { whole }
}

impl Mesh {
    /// The triangles of one surface.
    pub fn part(&self, surface: Surface) -> &MeshPart {
        &self.parts[surface as usize]
    }

    /// Those of each surface that has any.
    pub fn parts(&self) -> impl Iterator<Item = (Surface, &MeshPart)> {
        Surface::ALL.into_iter().zip(&self.parts).filter(|(_, part)| !part.indices.is_empty())
    }

    /// Its collision shape. That of a coarse chunk is empty.
    pub fn collision(&self) -> &Collision {
        &self.collision
    }

    /// The bytes of its buffers.
    pub fn bytes(&self) -> usize {
        let of_part =
            |it: &MeshPart| it.positions.len() * 42 + it.flows.len() * 8 + it.indices.len() * 4;
        let Collision { positions, indices } = &self.collision;
        self.parts.iter().map(of_part).sum::<usize>() + positions.len() * 12 + indices.len() * 4
    }

    /// What tells it from a mesh that looks different.
    #[doc(hidden)]
    pub fn digest(&self) -> Digest {
        let mut digester = Digester::new();
        for MeshPart { positions, colors, shades, .. } in &self.parts {
            let positions = positions.as_flattened().iter().map(|along| along.to_le_bytes());
            digester.bytes(Vec::from_iter(positions).as_flattened());
            digester.bytes(colors.as_flattened());
            digester.bytes(shades.as_flattened());
        }
        digester.finish()
    }

    /// Adds one side of a box, which has this level of sky light all over.
    #[doc(hidden)]
    pub fn add_side(&mut self, look: &Look, side: Side, cuboid: &Cuboid, sky: u8) {
        self.add(look, Quad::of_box(side, cuboid, [[sky * 17, 0, u8::MAX, u8::MAX]; 4]));
    }

    #[inline]
    pub(crate) fn add(&mut self, look: &Look, mut quad: Quad) {
        let part = &mut self.parts[look.surface as usize];
        if look.emission > 0 {
            quad.shades =
                quad.shades.map(|it| [it[0], it[1].max(look.emission * 17), u8::MAX, it[3]]);
        }
        // The diagonal joins the brighter corners, so that a dark one stays in its own triangle.
        let [a, b, c, d] = quad.shades.map(|it| u32::from(it[0].max(it[1])) + u32::from(it[2]));
        let order = if a + c >= b + d { [0, 1, 2, 0, 2, 3] } else { [1, 2, 3, 1, 3, 0] };
        let first = part.positions.len() as u32;
        part.indices.extend_from_slice(&order.map(|corner| first + corner));
        part.positions.extend_from_slice(&quad.corners);
        part.normals.extend_from_slice(&[quad.normal; 4]);
        part.uvs.extend_from_slice(&quad.uvs);
        part.colors.extend_from_slice(&[look.color; 4]);
        part.shades.extend_from_slice(&quad.shades);
        part.blocks.extend_from_slice(&[look.block; 4]);
        if look.surface == Surface::Fluid {
            part.flows.extend_from_slice(&[quad.flow; 4]);
        }
    }
}

impl Collision {
    #[inline]
    pub(crate) fn add(&mut self, corners: [[f32; 3]; 4]) {
        let first = self.positions.len() as u32;
        self.indices.extend_from_slice(&[0, 1, 2, 0, 2, 3].map(|corner| first + corner));
        self.positions.extend_from_slice(&corners);
    }
}
