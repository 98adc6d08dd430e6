//! Hollows out the ground.
//!
//! A block that holds back a bare fluid, beside it or above it, is never carved. Bare blocks are
//! the same whichever chunk asks, so seas and rivers stay sealed across chunk borders.

use mapwright_core::{KeyPath, Problem, Stream};
use mapwright_expr::Formula;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Job;
use super::region::Region;
use super::replace::{every_solid, solids};
use crate::compile::{Context, When};
use crate::model::{BlockId, BlockSet, COLUMNS, Class, SIDE};

/// Hollows out the ground, but for the blocks that hold back a sea, a lake or a river.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct CarveSettings {
    /// Processors run from the lowest order up, and then by id. Carvers come before fluids.
    pub order: i32,
    /// Where it acts, at or under the ground. Its `test` is the shape of the caves.
    pub when: When,
    /// The share of the blocks there that it removes, from 0 to 1: a number or an expression.
    pub chance: Formula,
    /// The solid blocks that it may remove: ids, `#tag`, and `!` before either to leave it out.
    pub replaces: Vec<String>,
}

impl Default for CarveSettings {
    fn default() -> Self {
        Self { order: 0, when: When::default(), chance: 1.0.into(), replaces: every_solid() }
    }
}

#[derive(Debug)]
pub(super) struct Carve {
    pub region: Region,
    replaces: BlockSet,
    air: BlockId,
}

impl Carve {
    pub fn new(
        settings: &CarveSettings,
        key: &KeyPath,
        context: &mut Context,
    ) -> Result<Self, Problem> {
        Ok(Self {
            region: Region::new(&settings.when, &settings.chance, key, context)?,
            replaces: solids(&settings.replaces, key, context)?,
            air: context.blocks.find(&context.common.base.air, key)?,
        })
    }

    pub fn run(&self, job: &mut Job, stream: Stream) {
        self.region.visit(job, stream, |job, index, mut mask| {
            let (blocks, low) =
                (job.terrain.blocks(), job.terrain.heights().start() + (index * SIDE) as i32);
            if job.bare.may_resist_carving(blocks, index) {
                mask.retain(|cell| {
                    let (column, y) = (cell % COLUMNS, low + (cell / COLUMNS) as i32);
                    job.bare.may_carve(column, y)
                        && !job.bare.touches(blocks, Class::Fluid, column, y, 1)
                });
            }
            let section = job.chunk.blocks.section_mut(index);
            section.set_all_if(mask.words(), self.air, |old| self.replaces.contains(old));
            let hollow = job.hollow[index].words().iter_mut();
            hollow.zip(mask.words()).for_each(|(hollow, carved)| *hollow |= *carved);
        });
    }
}
