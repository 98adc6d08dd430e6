//! Where structures stand and how their pieces lie, planned before any block is made.
//!
//! A *set* scatters anchors, and at each tries its structures until one suits: that is a *site*.
//! A site's *layout* grows from its first piece, joint by joint. Both follow from the seed and the
//! top views of the ground alone, so the ground can then be fitted to them.

mod anchors;
mod assembly;
mod fitting;
mod rejection;
mod road_settings;
mod sets;
mod settings;
mod sites;

use std::sync::Arc;

pub(crate) use assembly::{Layout, Link, PlacedPiece};
pub(crate) use fitting::{Fitter, Ramp};
use mapwright_core::{Problem, Seeds, Stream, key};
use mapwright_field::Program;
pub(crate) use rejection::Rejection;
pub(crate) use road_settings::{BridgeSettings, RoadSettings};
pub(crate) use sets::{Structure, StructureSet};
pub(crate) use settings::StructureTables;
pub use settings::{SetSettings, StructureSettings};
pub(crate) use sites::Site;

use crate::compile::Context;
use crate::layers::pieces::{Fit, PieceTable};
use crate::layers::terrain::Terrain;
use crate::model::{Bounds, Cache};

/// The name in `[seeds]`.
pub(crate) const STAGE: &str = "structures";

/// Many chunks share a site and a layout, so even the smallest cache keeps this many.
pub(crate) const LEAST_KEPT: usize = 32;

/// A recipe's structures.
#[derive(Debug)]
pub(crate) struct StructurePlan {
    pub sets: Vec<StructureSet>,
    pub table: PieceTable,
}

#[derive(Debug)]
pub(crate) struct Layouts {
    pub plan: Arc<StructurePlan>,
    pub terrain: Arc<Terrain>,
    pub stream: Stream,
    /// For each set, the program of what it prefers.
    preferences: Vec<Option<Program>>,
    /// By set and anchor.
    sites: Cache<(usize, i64, i64), Option<Site>>,
    layouts: Cache<(usize, i64, i64), Layout>,
}

impl StructurePlan {
    pub fn new(tables: &StructureTables, context: &mut Context) -> Result<Self, Problem> {
        let table = PieceTable::new(&tables.parts, context.blocks)?;
        for (id, piece) in tables.parts.pieces.iter().filter(|(_, piece)| piece.fit == Fit::Joint) {
            let keys = if piece.wet { &["max_rise", "wet"][..] } else { &["max_rise"] };
            context.ignores(&key!["pieces", id], keys, "the piece's `fit` is `joint`");
        }
        let mut sets = sets::compile(tables, &table, context)?;
        for StructureSet { id, settings, .. } in
            sets.iter_mut().filter(|set| set.settings.at.is_empty())
        {
            let fitted =
                context.common.wrap.fit(settings.spacing, settings.gap).ok_or_else(|| {
                    let message =
                        format!("the lengths of `wrap` leave no room for the gap of `{id}`");
                    Problem::new(key!["wrap"], message)
                        .help(format!("give them a common divisor of {} or more", settings.gap))
                })?;
            let ratio = f64::from(fitted) / f64::from(settings.spacing);
            (settings.spacing, settings.chance) = (fitted, settings.chance * ratio * ratio);
        }
        Ok(Self { sets, table })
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

    /// The index of a structure's set, and its own in that.
    pub fn find(&self, id: &str) -> Option<[usize; 2]> {
        let own = |set: &StructureSet| set.structures.iter().position(|it| it.id == id);
        self.sets.iter().enumerate().find_map(|(index, set)| Some([index, own(set)?]))
    }

    pub fn structure_of(&self, site: &Site) -> &Structure {
        &self.sets[site.set].structures[site.structure]
    }
}

impl Layouts {
    pub fn new(
        plan: &Arc<StructurePlan>,
        terrain: &Arc<Terrain>,
        seeds: &Seeds,
        cache_size: usize,
    ) -> Self {
        let program = |set: &StructureSet| set.prefer.map(|it| terrain.tester.fields.program([it]));
        Self {
            plan: Arc::clone(plan),
            terrain: Arc::clone(terrain),
            stream: seeds.stream(STAGE),
            preferences: plan.sets.iter().map(program).collect(),
            sites: Cache::new(cache_size.max(LEAST_KEPT)),
            layouts: Cache::new((cache_size / 8).max(LEAST_KEPT)),
        }
    }

    pub fn of(&self, site: Site) -> Arc<Layout> {
        self.layouts.get(site.key(), || self.lay_out(site))
    }

    /// The sites of every set whose room meets a box.
    pub fn sites_near(&self, area: Bounds) -> impl Iterator<Item = Site> {
        (0..self.plan.sets.len()).flat_map(move |set| self.sites_reaching(set, area))
    }
}
