//! The light and the meshes of blocks. It knows of no generator, only of legends and block ids.
//!
//! [`BlockLooks`] reads a legend. With it, one chunk's ids become [`Voxels`], and nine of those a
//! [`Neighborhood`]. That alone decides the middle chunk's [`Light`] and its [`Mesh`], because no
//! light goes farther than 15 blocks. So both are the same in any order of chunks.
//!
//! A *layer* is a y counted from the bottom of the world, and a *cell* is `layer * 256 + z * 16 + x`.

mod cubes;
mod flood;
mod fluid;
mod light;
mod looks;
mod mesh;
mod mesher;
mod shade;
mod shapes;
mod side;
mod voxels;

pub use cubes::{Rectangle, cube_faces};
pub use light::Light;
pub use looks::{BlockLooks, Look};
pub use mesh::{Collision, Mesh, MeshPart, Surface};
pub use mesher::{Meshing, mesh};
pub use side::{Cuboid, Side};
pub use voxels::{Current, Neighborhood, Voxels};

/// The blocks along each side of a chunk.
pub const SIDE: usize = 16;
/// The columns of a chunk.
pub const COLUMNS: usize = SIDE * SIDE;
/// The level of the open sky, and the opacity of a block that lets no light in.
pub const BRIGHTEST: u8 = 15;
