//! What is seen of a column from above, found with or without its blocks.

use crate::area::Tile;
use crate::{BlockId, Chunk, Class, World, ZoneId};

/// One cell of a map.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Sight {
    pub ground: i32,
    pub water: i32,
    pub biome: ZoneId,
    pub terrain: ZoneId,
    pub top: BlockId,
}

impl World {
    /// The sight of each column of a tile, from the fields alone.
    pub(crate) fn survey(&self, tile: Tile) -> Vec<Sight> {
        let mut columns = tile.columns(&self.program, self.level);
        let grounds = self.plan.base.ground(&mut columns);
        let surface =
            Vec::from_iter(grounds.iter().map(|&y| f64::from(y.max(self.plan.base.bottom))));
        let biomes = self.plan.biomes.at_heights(&mut columns, &surface);
        let terrains = self.plan.terrains.of_columns(&mut columns);
        let sight = |((ground, biome), terrain)| {
            let (water, top) =
                (self.plan.base.water_above(ground), self.plan.base.top_block(ground));
            Sight { ground, water, biome, terrain, top }
        };
        grounds.into_iter().zip(biomes).zip(terrains).map(sight).collect()
    }

    /// The sight of one column of a finished chunk.
    pub(crate) fn sight(&self, chunk: &Chunk, column: usize) -> Sight {
        let ground = chunk.ground[column];
        let surface = ground.max(self.plan.base.bottom);
        let downward = self.heights().rev().filter_map(|y| chunk.blocks.get(column, y));
        let mut seen = downward.filter(|&block| self.plan.blocks[block].class != Class::Air);
        Sight {
            ground,
            water: chunk.water[column],
            biome: chunk.biomes.get(column, surface).expect("the surface lies within the world"),
            terrain: chunk.terrains[column],
            top: seen.next().unwrap_or_else(|| self.plan.base.top_block(ground)),
        }
    }
}
