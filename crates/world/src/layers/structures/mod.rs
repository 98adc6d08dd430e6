//! Structures: buildings and ruins, assembled from drawn pieces.
//!
//! A *set* scatters anchors, and at each tries its structures until one suits: that is a *site*.
//! A site's *layout* grows from its first piece, joint by joint. Both follow from the seed and the
//! top views of the ground alone. Each placed piece that passes the `survey` is then *built* whole
//! from the landscapes around it, and every chunk that it overlaps draws its own part.

mod build;
mod drawing;
mod layout;
mod loot;
mod pieces;
mod sets;
mod settings;
mod sites;
mod survey;
mod turn;

use std::sync::Arc;

use layout::Layout;
use loot::Loot;
use mapwright_core::{Problem, Seeds, Stream, key};
pub(crate) use pieces::{Paint, Piece, PieceTable};
use sets::StructureSet;
use settings::Fit;
pub(crate) use settings::StructureTables;
pub use settings::{
    LootSettings, Palette, PieceSettings, PoolSettings, SetSettings, StructureSettings,
};
use sites::Site;
pub(crate) use turn::Turn;

use crate::compile::Context;
use crate::layers::landscape::Landscape;
use crate::layers::terrain::Terrain;
use crate::layers::{Decorator, ReservedGround};
use crate::model::{Bounds, Cache, Chunk, Class, chunk_of};

/// The name in `[seeds]`.
pub(crate) const STAGE: &str = "structures";

/// Features keep this far from a piece, so that none leans on a block that the piece takes away.
const CLEARANCE: u32 = 1;

/// Many chunks share a site and a layout, so even the smallest cache keeps this many.
const LEAST_KEPT: usize = 32;

/// A recipe's structures.
#[derive(Debug)]
pub(crate) struct StructurePlan {
    sets: Vec<StructureSet>,
    pub table: PieceTable,
    loot: Loot,
}

#[derive(Debug)]
pub(crate) struct Structures {
    pub plan: Arc<StructurePlan>,
    landscape: Arc<Landscape>,
    stream: Stream,
    /// By set and anchor.
    sites: Cache<(usize, i64, i64), Option<Site>>,
    layouts: Cache<(usize, i64, i64), Layout>,
}

impl StructurePlan {
    pub fn new(tables: &StructureTables, context: &mut Context) -> Result<Self, Problem> {
        let loot = Loot::new(tables.loot)?;
        let table = PieceTable::new(tables, context.blocks)?;
        for (id, piece) in tables.pieces.iter().filter(|(_, piece)| piece.fit == Fit::Joint) {
            let keys = if piece.wet { &["max_rise", "wet"][..] } else { &["max_rise"] };
            context.ignores(&key!["pieces", id], keys, "the piece's `fit` is `joint`");
        }
        Ok(Self { sets: sets::compile(tables, &table, context)?, table, loot })
    }

    /// The same, or none.
    pub fn only_if(mut self, enabled: bool) -> Self {
        self.sets.retain(|_| enabled);
        self
    }

    /// The id of every structure.
    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.sets.iter().flat_map(|set| &set.structures).map(|structure| structure.id.as_str())
    }
}

impl Decorator for Structures {
    fn name(&self) -> &'static str {
        STAGE
    }

    /// A piece is built whole, from the blocks in and next to it.
    fn reach(&self) -> u32 {
        self.plan.sets.iter().map(|set| 2 * set.reach + 1).max().unwrap_or(0)
    }

    fn decorate(&self, chunk: &mut Chunk) {
        let (position, square) = (chunk.position, Bounds::of_chunk(chunk.position));
        for layout in self.layouts_near(square) {
            let is_here = |[x, _, z]: [i64; 3]| chunk_of(x, z).0 == position;
            if is_here(layout.site.at) && self.stands(&layout, 0) {
                chunk
                    .markers
                    .push(self.marker_of(&layout.site).with("tips", self.tips_of(&layout)));
            }
            let near =
                (0..layout.pieces.len()).filter(|&it| layout.pieces[it].bounds.meets(&square));
            for index in near.filter(|&index| self.stands(&layout, index)) {
                let built = self.built(&layout, index);
                built
                    .blocks
                    .within(position)
                    .for_each(|(column, y, block)| chunk.blocks.set(column, y, block));
                chunk.markers.extend(built.markers.iter().filter(|it| is_here(it.at)).cloned());
            }
            self.settle_ground(chunk);
        }
    }
}

impl ReservedGround for Structures {
    fn reserved(&self, area: Bounds) -> Vec<Bounds> {
        let grown = |bounds: Bounds| {
            let Bounds { mut low, mut high } = bounds.widened(CLEARANCE);
            (low[1], high[1]) = (low[1] - i64::from(CLEARANCE), high[1] + i64::from(CLEARANCE));
            Bounds { low, high }
        };
        let layouts = self.layouts_near(grown(area));
        let boxes =
            layouts.iter().flat_map(|layout| &layout.pieces).map(|piece| grown(piece.bounds));
        boxes.filter(|grown| grown.meets(&area)).collect()
    }
}

impl Structures {
    pub fn new(
        plan: &Arc<StructurePlan>,
        landscape: &Arc<Landscape>,
        seeds: &Seeds,
        cache_size: usize,
    ) -> Self {
        Self {
            plan: Arc::clone(plan),
            landscape: Arc::clone(landscape),
            stream: seeds.stream(STAGE),
            sites: Cache::new(cache_size.max(LEAST_KEPT)),
            layouts: Cache::new((cache_size / 16).max(LEAST_KEPT)),
        }
    }

    #[inline]
    fn terrain(&self) -> &Terrain {
        self.landscape.terrain()
    }

    /// The offsets of the outermost solid block of the outermost piece: west, east, north and south.
    fn tips_of(&self, layout: &Layout) -> Vec<Vec<i64>> {
        let tip = |(axis, sign): (usize, i64)| {
            let edge = |Bounds { low, high }| (sign * low[axis]).max(sign * high[axis]);
            let mut outward = Vec::from_iter(0..layout.pieces.len());
            outward.sort_by_key(|&index| edge(layout.pieces[index].bounds));
            let index = outward.into_iter().rfind(|&index| self.stands(layout, index))?;
            let blocks = self.built(layout, index).blocks.items();
            let solid = blocks.filter(|&(_, block)| self.terrain().class(block) == Class::Solid);
            let (at, _) = solid.max_by_key(|&(at, _)| (sign * at[axis], at[1]))?;
            Some((0..3).map(|axis| at[axis] - layout.site.at[axis]).collect())
        };
        [(0, -1), (0, 1), (2, -1), (2, 1)].into_iter().filter_map(tip).collect()
    }

    /// Lowers the ground where a piece was cut into it.
    fn settle_ground(&self, chunk: &mut Chunk) {
        for (column, (ground, water)) in chunk.ground.iter_mut().zip(&mut chunk.water).enumerate() {
            let is_dry = *water == *ground;
            while chunk
                .blocks
                .get(column, *ground)
                .is_some_and(|block| self.terrain().class(block) != Class::Solid)
            {
                *ground -= 1;
            }
            if is_dry {
                *water = *ground;
            }
        }
    }

    /// Every chunk of each structure that has a piece in this chunk.
    pub fn chunks_of_those_in(&self, chunk: [i32; 2]) -> Vec<[i32; 2]> {
        let square = Bounds::of_chunk(chunk);
        let mut layouts = self.layouts_near(square);
        layouts.retain(|layout| layout.pieces.iter().any(|piece| piece.bounds.meets(&square)));
        layouts
            .iter()
            .flat_map(|layout| &layout.pieces)
            .flat_map(|piece| piece.bounds.chunks())
            .collect()
    }

    fn layouts_near(&self, area: Bounds) -> Vec<Arc<Layout>> {
        let sets = 0..self.plan.sets.len();
        let sites = sets.flat_map(|set| self.sites_reaching(set, area));
        let layout = |site: Site| {
            self.layouts.get((site.set, site.at[0], site.at[2]), || self.lay_out(site))
        };
        sites.map(layout).collect()
    }
}
