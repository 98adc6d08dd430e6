//! What is seen of a column from above, found with or without its blocks.

use std::sync::Arc;

use mapwright_field::Columns;

use crate::area::Tile;
use crate::site::{Verdicts, chunk_of};
use crate::{BlockId, Chunk, Class, Site, World, ZoneId};

/// A survey is about a tenth of a landscape in size, so this many more are kept.
const SURVEYS_PER_LANDSCAPE: usize = 4;

/// One column from above: a cell of a map.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sight {
    /// The y of the top terrain block, or one below the world where there is none.
    pub ground: i32,
    /// The y of the top water block above it, or the ground's where it is dry.
    pub water: i32,
    /// The biome at the ground.
    pub biome: ZoneId,
    /// The terrain.
    pub terrain: ZoneId,
    /// The top block.
    pub top: BlockId,
}

impl Sight {
    /// The top terrain block of the column at `x`, `z`.
    pub(crate) fn site(self, x: i64, z: i64, slope: f32) -> Site {
        let Self { ground, water, biome, terrain, .. } = self;
        Site { at: [x, ground.into(), z], ground, water, slope, biome, terrain }
    }
}

/// A tile's columns before any processor has run.
#[derive(Debug)]
pub(crate) struct Survey {
    pub columns: Vec<Sight>,
    pub verdicts: Verdicts,
}

impl World {
    /// Any column before processors and decoration, so a cave may yet open under its ground. It
    /// makes no blocks, and the other columns of its chunk are then cached.
    pub fn column(&self, x: i64, z: i64) -> Sight {
        let ([chunk_x, chunk_z], column) = chunk_of(x, z);
        self.survey_of_chunk(chunk_x, chunk_z).columns[column]
    }

    pub(crate) fn survey_of_chunk(&self, x: i32, z: i32) -> Arc<Survey> {
        let room = self.cache_size.saturating_mul(SURVEYS_PER_LANDSCAPE);
        self.surveys.get(room, [x, z], || self.survey(Tile::of_chunk(x, z)))
    }

    /// The sight of each column of a tile, from the fields alone.
    pub(crate) fn survey(&self, tile: Tile) -> Survey {
        let mut columns = tile.columns(self.program_at(tile.scale), self.level);
        let mut grounds = self.plan.base.ground(&mut columns);
        let waters = self.survey_waters(tile, &mut columns, &mut grounds);
        let surface =
            Vec::from_iter(grounds.iter().map(|&y| f64::from(y.max(self.plan.base.bottom))));
        let biomes = self.plan.biomes.at_heights(&mut columns, &surface);
        let terrains = self.plan.terrains.of_columns(&mut columns);
        let sight = |(((ground, (water, top)), biome), terrain)| Sight {
            ground,
            water,
            biome,
            terrain,
            top,
        };
        let sights = grounds.into_iter().zip(waters).zip(biomes).zip(terrains).map(sight).collect();
        Survey { columns: sights, verdicts: self.verdicts(&mut columns) }
    }

    /// Gives the base terrain's ground its rivers and its border. Returns the water and the top
    /// block of each column.
    pub(crate) fn survey_waters(
        &self,
        tile: Tile,
        columns: &mut Columns,
        grounds: &mut [i32],
    ) -> Vec<(i32, BlockId)> {
        let mut tops = self.survey_rivers(columns, grounds);
        if let Some(border) = &self.plan.border {
            border.survey(tile, columns, grounds, &mut tops);
        }
        tops
    }

    /// The sight of one column of a finished chunk.
    pub(crate) fn sight(&self, chunk: &Chunk, column: usize) -> Sight {
        let ground = chunk.ground[column];
        let surface = ground.max(self.plan.base.bottom);
        let downward = (self.plan.base.bottom..=self.plan.base.lookout()).rev();
        let downward = downward.filter_map(|y| chunk.blocks.get(column, y));
        let mut seen = downward.filter(|&block| self.plan.blocks[block].class != Class::Air);
        Sight {
            ground,
            water: chunk.water[column],
            biome: chunk.biomes.get(column, surface).expect("the surface lies within the world"),
            terrain: chunk.terrains[column],
            top: seen.next().unwrap_or_else(|| self.plan.base.air()),
        }
    }
}
