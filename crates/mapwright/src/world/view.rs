//! A chunk with its light and its mesh, or a coarse one.

use std::fmt;
use std::sync::Arc;

use mapwright_map::Legends;
use mapwright_stream::{COARSEST, Contents, Fault, Scenery, View};
use mapwright_world::{BlockId, FARTHEST};

use crate::{Block, Chunk, ChunkId, Entry, Error, Light, Mesh, World};

/// The chunks that are kept for the views next to them.
pub(crate) const KEPT_FOR_VIEWS: usize = 128;

/// One chunk, whole or coarse, as an engine shows it.
#[derive(Clone)]
#[non_exhaustive]
pub struct ChunkView {
    /// Which it is.
    pub id: ChunkId,
    /// Its faces, and the collision shape of a whole one.
    pub mesh: Mesh,
    /// The blocks and markers of a whole one.
    pub chunk: Option<Chunk>,
    /// The light of a whole one.
    pub light: Option<Light>,
    cells: Vec<mapwright_world::CoarseCell>,
    legends: Arc<Legends>,
}

/// One cell of a coarse chunk: the column in its middle.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct CoarseCell<'a> {
    /// The y of its top terrain block, or one below the world where it has none.
    pub ground: i32,
    /// The y of the top water block above that, or the ground's where it is dry.
    pub water: i32,
    /// The y of what is seen from above: a crown, the water or the ground.
    pub height: i32,
    /// That block.
    pub top: Block<'a>,
    /// Its index among the world's `blocks`.
    pub top_index: u16,
    /// The biome at the ground.
    pub biome: Entry<'a>,
    /// Its index among the world's `biomes`.
    pub biome_index: u16,
}

impl ChunkView {
    pub(crate) fn new(
        View { id, mesh, chunk, light, cells }: View,
        legends: &Arc<Legends>,
    ) -> Self {
        let chunk = chunk.map(|chunk| Chunk::new(chunk, legends.clone()));
        Self { id, mesh, chunk, light, cells, legends: legends.clone() }
    }

    /// The 16 x 16 cells of a coarse chunk, with x running fastest. A whole one has none.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = CoarseCell<'_>> {
        self.cells.iter().map(|cell| {
            let (height, BlockId(top)) =
                cell.canopy.map_or((cell.water, cell.surface), |it| (it.high, it.block));
            CoarseCell {
                ground: cell.ground,
                water: cell.water,
                height,
                top: Block::of(&self.legends.blocks[usize::from(top)]),
                top_index: top,
                biome: Entry::of(&self.legends.biomes[usize::from(cell.biome.0)]),
                biome_index: cell.biome.0,
            }
        })
    }

    pub(crate) fn of(
        scenery: &Scenery,
        legends: &Arc<Legends>,
        position: [i32; 2],
        scale: u32,
    ) -> Result<Self, Error> {
        let contents = Contents { meshes: true, collisions: true, skirts: false };
        Ok(Self::new(scenery.view(chunk_id(position, scale)?, contents).map_err(error)?, legends))
    }
}

impl World {
    /// The chunk at a position with its light, its mesh and its collision shape; or at a `scale` of
    /// 2, 4, 8, 16, 32 or 64 the coarse chunk whose first column is at `x * 16 * scale`,
    /// `z * 16 * scale`. To show a world around a player, use a [`stream`](Self::stream).
    ///
    /// ```
    /// # use mapwright::{Recipe, World};
    /// let view = World::new(&Recipe::preset("overworld")?, 7)?.view(0, 0, 1)?;
    /// for (surface, part) in view.mesh.parts() {
    ///     println!("{} triangles are {}", part.indices.len() / 3, surface.name());
    /// }
    /// assert_eq!(view.light.unwrap().sky(0, 319, 0), Some(15));
    /// # Ok::<(), mapwright::Error>(())
    /// ```
    pub fn view(&self, x: i32, z: i32, scale: u32) -> Result<ChunkView, Error> {
        ChunkView::of(self.scenery(), &self.legends, [x, z], scale)
    }

    /// The light of a chunk alone.
    pub fn light(&self, x: i32, z: i32) -> Result<Light, Error> {
        light_of(self.scenery(), [x, z])
    }

    fn scenery(&self) -> &Scenery {
        self.scenery
            .get_or_init(|| Scenery::new(self.inner.clone(), &self.legends.blocks, KEPT_FOR_VIEWS))
    }
}

pub(crate) fn light_of(scenery: &Scenery, position: [i32; 2]) -> Result<Light, Error> {
    scenery.light(chunk_id(position, 1)?.position).map_err(error)
}

pub(crate) fn chunk_id(position: [i32; 2], scale: u32) -> Result<ChunkId, Error> {
    if !scale.is_power_of_two() || scale > COARSEST {
        return Err(Error::advice(
            format!("no chunk has the scale {scale}"),
            "use 1, 2, 4, 8, 16, 32 or 64",
        ));
    }
    ChunkId::new(scale, position).ok_or_else(|| {
        Error::advice(
            "that lies past the edge of the world",
            format!("keep x and z within {FARTHEST} of 0"),
        )
    })
}

pub(crate) fn error(fault: Fault) -> Error {
    fault.downcast_ref().cloned().unwrap_or_else(|| Error::plain(fault.to_string()))
}

impl fmt::Debug for ChunkView {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ChunkView").field("id", &self.id).finish_non_exhaustive()
    }
}
