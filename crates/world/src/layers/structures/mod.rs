//! Structures: the blocks and the markers of what `layouts` has planned.
//!
//! Each placed piece that passes the `survey` is *built* whole from the landscapes around it, and
//! every chunk that it overlaps draws its own part.

mod build;
mod markers;
mod search;
mod survey;

use std::sync::{Arc, OnceLock};

use build::Built;
pub use search::{Refusal, Trials};

use crate::layers::landscape::Landscape;
use crate::layers::layouts::{LEAST_KEPT, Layout, Layouts, STAGE, Site, StructurePlan};
use crate::layers::terrain::Terrain;
use crate::layers::{Decorator, ReservedGround};
use crate::model::{Bounds, Cache, Chunk, Class};

/// Features keep this far from a piece, so that none leans on a block that the piece takes away.
const CLEARANCE: u32 = 1;

#[derive(Debug)]
pub(crate) struct Structures {
    pub plan: Arc<StructurePlan>,
    layouts: Arc<Layouts>,
    landscape: Arc<Landscape>,
    has_creatures: bool,
    /// By set and site.
    buildings: Cache<(usize, i64, i64), Building>,
}

/// A layout under way. Each piece is surveyed, and built, when a chunk first needs it.
#[derive(Debug)]
struct Building {
    layout: Arc<Layout>,
    stands: Vec<OnceLock<bool>>,
    built: Vec<OnceLock<Built>>,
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
        let mut is_settled = false;
        for building in self.layouts.sites_near(square).map(|site| self.building(site)) {
            let (Layout { site, pieces }, mut markers) = (&*building.layout, Vec::new());
            if square.meets(&Bounds::at(site.at)) && self.stands(&building, 0) {
                markers.push(self.whole_marker_of(&building));
            }
            let near = (0..pieces.len()).filter(|&index| pieces[index].bounds.meets(&square));
            for index in near.filter(|&index| self.stands(&building, index)) {
                let built = self.built(&building, index);
                is_settled = false;
                built
                    .blocks
                    .within(position)
                    .for_each(|(column, y, block)| chunk.blocks.set(column, y, block));
                markers.extend(built.markers.iter().filter(|it| it.lies_in(position)).cloned());
            }
            markers.retain(|marker| marker.kind != "creature" || self.can_live(marker, chunk));
            chunk.markers.extend(markers);
            if !std::mem::replace(&mut is_settled, true) {
                self.settle_ground(chunk);
            }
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
        let near = grown(area);
        let layouts = self.layouts_near(near);
        let pieces = layouts.iter().flat_map(|layout| &layout.pieces);
        pieces.filter(|piece| piece.bounds.meets(&near)).map(|piece| grown(piece.bounds)).collect()
    }
}

impl Structures {
    pub fn new(
        layouts: &Arc<Layouts>,
        landscape: &Arc<Landscape>,
        has_creatures: bool,
        cache_size: usize,
    ) -> Self {
        Self {
            plan: Arc::clone(&layouts.plan),
            layouts: Arc::clone(layouts),
            landscape: Arc::clone(landscape),
            has_creatures,
            buildings: Cache::new((cache_size / 16).max(LEAST_KEPT)),
        }
    }

    #[inline]
    fn terrain(&self) -> &Terrain {
        self.landscape.terrain()
    }

    fn building(&self, site: Site) -> Arc<Building> {
        self.buildings.get(site.key(), || {
            let layout = self.layouts.of(site);
            Building {
                stands: layout.pieces.iter().map(|_| OnceLock::new()).collect(),
                built: layout.pieces.iter().map(|_| OnceLock::new()).collect(),
                layout,
            }
        })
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
        self.layouts.sites_near(area).map(|site| self.layouts.of(site)).collect()
    }
}
