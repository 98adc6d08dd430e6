//! The terrain: solid, water and air from the density, with its rivers, its border and its zones.
//!
//! It can be had as *bare* chunks, or as *top views*, which find the ground without making blocks.
//! Each column follows from the fields at that column alone, so its reach is 0.

mod bare;
mod base;
mod border;
mod strata;
mod top_view;

use std::ops::RangeInclusive;
use std::sync::{Arc, OnceLock};

pub(crate) use bare::{Bare, SIDES, Surroundings};
pub(crate) use base::Base;
pub(crate) use border::{Border, BorderSettings, Outside};
use mapwright_field::{Columns, Field, Program};
pub(crate) use strata::Strata;
pub(crate) use top_view::TopReader;

use crate::compile::{Tester, Zones};
use crate::layers::rivers::Rivers;
use crate::model::{
    BlockId, Blocks, Bounds, Cache, Chunk, Class, Frontier, SIDE, Sounding, Tile, TopView, Wrap,
};

/// A chunk's soundings are a small part of its size, so this many more are kept.
const SOUNDINGS_A_CHUNK: usize = 4;

#[derive(Debug)]
pub(crate) struct TerrainPlan {
    pub blocks: Blocks,
    pub biomes: Zones,
    pub terrains: Zones,
    pub base: Base,
    /// Whether its density is above 0.
    pub is_solid: Field,
    pub border: Option<Border>,
    pub wrap: Wrap,
}

#[derive(Debug)]
pub(crate) struct Terrain {
    pub plan: Arc<TerrainPlan>,
    pub rivers: Option<Rivers>,
    pub tester: Tester,
    /// The flat fields whose values each bare chunk keeps for the next layer.
    pub handed_on: Vec<Field>,
    /// Stored land that no structure and no gateway may come near.
    pub frontier: Option<Arc<Frontier>>,
    program: Program,
    /// For the ground and the water alone.
    sounding: OnceLock<Program>,
    soundings: Cache<[i32; 2], Vec<Sounding>>,
    views: Cache<[i32; 2], TopView>,
    chunks: Cache<[i32; 2], Bare>,
}

impl Terrain {
    /// It hands on whatever work it shares with the fields that are read `later`.
    pub fn new(
        plan: &Arc<TerrainPlan>,
        rivers: Option<Rivers>,
        tester: Tester,
        later: &[Field],
        cache_size: usize,
    ) -> Self {
        let Tester { fields, tests, .. } = &tester;
        let mut read = Vec::from_iter(plan.biomes.fields().chain(plan.terrains.fields()));
        read.extend(rivers.iter().flat_map(|rivers| rivers.plan.shape));
        read.extend(
            plan.border.iter().map(|border| border.floor).chain([plan.base.density, plan.is_solid]),
        );
        read.extend(tests.iter().filter(|&&test| fields.is_flat(test)));
        let handed_on = fields.shared(&read, later);
        Self {
            plan: Arc::clone(plan),
            program: fields.program(read.iter().chain(&handed_on).copied()),
            sounding: OnceLock::new(),
            soundings: Cache::new(cache_size.saturating_mul(SOUNDINGS_A_CHUNK)),
            views: Cache::new(cache_size),
            chunks: Cache::new(cache_size),
            frontier: None,
            rivers,
            tester,
            handed_on,
        }
    }

    #[inline]
    pub fn blocks(&self) -> &Blocks {
        &self.plan.blocks
    }

    #[inline]
    pub fn class(&self, block: BlockId) -> Class {
        self.plan.blocks[block].class
    }

    /// The lowest and the highest y.
    #[inline]
    pub fn heights(&self) -> RangeInclusive<i32> {
        self.plan.base.bottom..=self.plan.base.top
    }

    /// A tile's columns, through which the density and the zones are read.
    pub fn columns(&self, tile: Tile) -> Columns<'_> {
        tile.columns(&self.program, self.tester.level)
    }

    /// Whether the border, if there is one, lets a feature or a piece fill this box.
    pub fn admits(&self, bounds: Bounds) -> bool {
        self.plan.border.as_ref().is_none_or(|border| border.admits(bounds))
    }

    /// Whether a box lies clear of stored land, and of the band in which that is blended.
    pub fn is_new_land(&self, bounds: Bounds) -> bool {
        let Bounds { low: [x, _, z], high } = bounds;
        let home @ [left, top] = self.plan.wrap.home([x, z]);
        let bounds = Bounds::of_column(home)
            .joined(Bounds::of_column([left + high[0] - x, top + high[2] - z]));
        self.frontier.as_ref().is_none_or(|it| !it.is_near(bounds.widened(SIDE as u32)))
    }

    /// Whether a column lies within the border, if there is one.
    #[inline]
    pub fn is_inside(&self, column: [i64; 2]) -> bool {
        self.plan.border.as_ref().is_none_or(|border| border.distance(column) >= 0)
    }

    /// Whether a column lies beyond the border, where nothing but the bare terrain may be.
    pub fn is_barren(&self, column: [i64; 2]) -> bool {
        self.plan.border.as_ref().is_some_and(|border| border.is_barren(column))
    }

    /// Undoes whatever a later layer has done to the barren columns of a chunk.
    pub fn sweep(&self, chunk: &mut Chunk) {
        self.plan.border.iter().for_each(|border| border.sweep(chunk));
    }
}
