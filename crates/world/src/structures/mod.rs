//! Structures: buildings and ruins, assembled from drawn pieces.
//!
//! A *set* scatters anchors, and at each tries its structures until one suits: that is a *site*.
//! A site's *layout* grows from its first piece, joint by joint. Both follow from the seed and the
//! surveys of the ground alone. Each placed piece is then *built* whole from the landscapes around
//! it, and every chunk that it overlaps draws its own part.

mod build;
mod drawing;
mod layout;
mod loot;
mod monument;
mod pieces;
mod sets;
mod settings;
mod sites;
mod turn;

use std::sync::Arc;

use mapwright_core::Problem;
use mapwright_map::Map;
pub use settings::{
    LootSettings, Palette, PieceSettings, PoolSettings, SetSettings, StructureSettings,
};

use crate::stamp::Bounds;
use crate::{Area, Cache, Chunk, Class, Context, World, chunk_of};
pub(crate) use layout::Ground;
use layout::Layout;
use loot::Loot;
pub(crate) use monument::{Monument, Stance};
use pieces::Catalogue;
use sets::Set;
use sites::Site;

/// The name in `[seeds]`.
pub(crate) const STAGE: &str = "structures";

/// Features keep this far from a piece, so that none leans on a block that the piece takes away.
const CLEARANCE: u32 = 1;

/// Many chunks share a site and a layout, so even the smallest cache keeps this many.
const LEAST_KEPT: usize = 32;

/// The most columns of a map without blocks that is still searched for its structures.
const MOST_SHOWN_COLUMNS: i64 = 8192 * 8192;

/// A recipe's structures.
#[derive(Debug)]
pub(crate) struct Structures {
    sets: Vec<Set>,
    catalogue: Catalogue,
    loot: Loot,
}

/// What a world with a seed keeps for its structures, by set and anchor.
#[derive(Debug, Default)]
pub(crate) struct Yard {
    sites: Cache<(usize, i64, i64), Option<Site>>,
    layouts: Cache<(usize, i64, i64), Layout>,
}

impl Structures {
    pub fn new(context: &mut Context) -> Result<Self, Problem> {
        let loot = Loot::new(&context.recipe.loot)?;
        let catalogue = Catalogue::new(context.recipe, context.blocks)?;
        Ok(Self { sets: sets::compile(&catalogue, context)?, catalogue, loot })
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

impl World {
    /// Adds a chunk's part of every structure.
    pub(crate) fn build_structures(&self, chunk: &mut Chunk) {
        let (position, square) = (chunk.position, Bounds::of_chunk(chunk.position));
        for layout in self.layouts_near(square) {
            let is_here = |[x, _, z]: [i64; 3]| chunk_of(x, z).0 == position;
            if is_here(layout.site.at) {
                let mut marker = self.marker_of(&layout.site);
                marker.fields.insert("tips".to_owned(), self.tips_of(&layout).into());
                chunk.markers.push(marker);
            }
            for index in
                (0..layout.pieces.len()).filter(|&index| layout.pieces[index].bounds.meets(&square))
            {
                let built = self.built(&layout, index);
                built
                    .blocks
                    .within(position)
                    .for_each(|(column, y, block)| chunk.blocks.set(column, y, block));
                chunk.markers.extend(built.loot.iter().filter(|loot| is_here(loot.at)).cloned());
            }
            self.settle_ground(chunk);
        }
    }

    /// The offsets of the outermost solid block of the outermost piece: west, east, north and south.
    fn tips_of(&self, layout: &Layout) -> Vec<Vec<i64>> {
        let tip = |(axis, sign): (usize, i64)| {
            let edge = |Bounds { low, high }| (sign * low[axis]).max(sign * high[axis]);
            let index =
                (0..layout.pieces.len()).max_by_key(|&it| edge(layout.pieces[it].bounds))?;
            let blocks = self.built(layout, index).blocks.items();
            let solid = blocks.filter(|&(_, block)| self.plan.blocks[block].class == Class::Solid);
            let (at, _) = solid.max_by_key(|&(at, _)| (sign * at[axis], at[1]))?;
            Some((0..3).map(|axis| at[axis] - layout.site.at[axis]).collect())
        };
        [(0, -1), (0, 1), (2, -1), (2, 1)].into_iter().filter_map(tip).collect()
    }

    /// Marks the structures on a map that is made without chunks.
    pub(crate) fn show_structures(&self, area: &Area, map: &mut Map) {
        let [width, depth] = area.cells.map(|cells| i64::from(cells) * i64::from(area.scale));
        if width.saturating_mul(depth) <= MOST_SHOWN_COLUMNS {
            let [x, z] = area.origin;
            let bounds = Bounds { low: [x, 0, z], high: [x + width - 1, 0, z + depth - 1] };
            map.markers.extend(
                self.structures_within(bounds).iter().filter_map(|marker| area.show(marker)),
            );
        }
    }

    /// Lowers the ground where a piece was cut into it.
    fn settle_ground(&self, chunk: &mut Chunk) {
        for (column, (ground, water)) in chunk.ground.iter_mut().zip(&mut chunk.water).enumerate() {
            let is_dry = *water == *ground;
            while chunk
                .blocks
                .get(column, *ground)
                .is_some_and(|block| self.plan.blocks[block].class != Class::Solid)
            {
                *ground -= 1;
            }
            if is_dry {
                *water = *ground;
            }
        }
    }

    /// The boxes near an area in which no feature may grow.
    pub(crate) fn building_plots(&self, area: Bounds) -> Vec<Bounds> {
        let grown = |bounds: Bounds| {
            let Bounds { mut low, mut high } = bounds.widened(CLEARANCE);
            (low[1], high[1]) = (low[1] - i64::from(CLEARANCE), high[1] + i64::from(CLEARANCE));
            Bounds { low, high }
        };
        let layouts = self.layouts_near(grown(area));
        let plots =
            layouts.iter().flat_map(|layout| &layout.pieces).map(|piece| grown(piece.bounds));
        plots.filter(|plot| plot.meets(&area)).collect()
    }

    /// Every chunk of each structure that has a piece in this chunk.
    pub fn chunks_of_structures_in(&self, chunk: [i32; 2]) -> Vec<[i32; 2]> {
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
        let sets = 0..self.plan.structures.sets.len();
        let sites = sets.flat_map(|set| self.sites_reaching(set, area));
        let room = (self.cache_size() / 16).max(LEAST_KEPT);
        sites
            .map(|site| {
                self.yard
                    .layouts
                    .get(room, (site.set, site.at[0], site.at[2]), || self.lay_out(site))
            })
            .collect()
    }
}
