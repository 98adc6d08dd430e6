//! From a generator's own ids to a save's.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::model::{BlockId, Chunk, CoarseCell, ZoneId};

/// The save's id for each of a generator's own.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Ids {
    /// Of blocks.
    pub blocks: Vec<u16>,
    /// Of biomes.
    pub biomes: Vec<u16>,
    /// Of terrains.
    pub terrains: Vec<u16>,
}

impl Ids {
    /// The save's id of a block.
    pub fn block(&self, block: BlockId) -> BlockId {
        BlockId(self.blocks[usize::from(block.0)])
    }

    pub(super) fn chunk(&self, mut chunk: Chunk) -> Chunk {
        chunk.blocks.translate(|block| self.block(block));
        if self.biomes.iter().zip(0..).any(|(&saved, own)| saved != own) {
            let biomes = Arc::make_mut(&mut chunk.biomes);
            biomes.translate(|biome| ZoneId(self.biomes[usize::from(biome.0)]));
        }
        chunk.terrains.iter_mut().for_each(|it| it.0 = self.terrains[usize::from(it.0)]);
        chunk
    }

    pub(super) fn cell(&self, mut cell: CoarseCell) -> CoarseCell {
        let mut blocks = vec![&mut cell.top, &mut cell.rock, &mut cell.surface];
        if let Some(canopy) = &mut cell.canopy {
            blocks.extend([&mut canopy.block].into_iter().chain(&mut canopy.trunk));
        }
        blocks.into_iter().for_each(|block| *block = self.block(*block));
        cell.biome.0 = self.biomes[usize::from(cell.biome.0)];
        cell.terrain.0 = self.terrains[usize::from(cell.terrain.0)];
        cell
    }
}
