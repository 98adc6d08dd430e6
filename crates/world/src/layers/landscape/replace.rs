//! Changes solid blocks for others.

use std::collections::BTreeMap;

use mapwright_core::{KeyPath, Problem, Stream};
use mapwright_expr::Formula;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Job;
use super::mask::Mask;
use super::region::{Region, dice};
use crate::compile::{Context, When};
use crate::model::{BlockId, BlockSet, Class, SIDE};

/// Changes solid blocks for others.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct ReplaceSettings {
    /// Processors run from the lowest order up, and then by id.
    pub order: i32,
    /// Where it acts, at or under the ground.
    pub when: When,
    /// The share of the blocks there that it changes, from 0 to 1: a number or an expression.
    pub chance: Formula,
    /// The solid blocks that it may change: ids, `#tag`, and `!` before either to leave it out.
    pub replaces: Vec<String>,
    /// The solid blocks that it places, each with its weight.
    pub blocks: BTreeMap<String, f64>,
}

impl Default for ReplaceSettings {
    fn default() -> Self {
        let (order, when, blocks) = Default::default();
        Self { order, when, chance: 1.0.into(), replaces: every_solid(), blocks }
    }
}

#[derive(Debug)]
pub(super) struct Replace {
    pub region: Region,
    replaces: BlockSet,
    /// Each block with the share of draws that fall on it or on one before it.
    blocks: Vec<(BlockId, f64)>,
}

impl Replace {
    pub fn new(
        settings: &ReplaceSettings,
        key: &KeyPath,
        context: &mut Context,
    ) -> Result<Self, Problem> {
        let (mut blocks, mut total) = (Vec::new(), 0.0);
        for (name, &weight) in &settings.blocks {
            let key = key.join("blocks").join(name);
            Problem::unless_within(key.clone(), weight, 0.0..=1e9)?;
            total += weight;
            blocks.push((context.blocks.find_of_class(name, Class::Solid, &key)?, total));
        }
        if total == 0.0 {
            let problem = Problem::new(key.join("blocks"), "this processor has no block to place");
            return Err(problem.help("give one a weight, as in `blocks = { granite = 1 }`"));
        }
        blocks.iter_mut().for_each(|(_, reached)| *reached /= total);
        let region = Region::new(&settings.when, &settings.chance, key, context)?;
        Ok(Self { region, replaces: solids(&settings.replaces, key, context)?, blocks })
    }

    pub fn run(&self, job: &mut Job, stream: Stream) {
        self.region.visit(job, stream, |job, index, mut mask| {
            let dice =
                dice(stream, &job.chunk, job.terrain.heights().start() + (index * SIDE) as i32);
            let section = job.chunk.blocks.section_mut(index);
            match self.blocks[..] {
                [(new, _)] if mask == Mask::ALL => {
                    section.map(|old| if self.replaces.contains(old) { new } else { old });
                }
                [(new, _)] => {
                    section.set_all_if(mask.words(), new, |old| self.replaces.contains(old))
                }
                _ => mask.for_each(|cell| {
                    if self.replaces.contains(section.get(cell)) {
                        section.set(cell, self.draw(dice, cell));
                    }
                }),
            }
        });
    }

    #[inline]
    fn draw(&self, dice: Stream, cell: usize) -> BlockId {
        let roll = dice.at(cell as u32).unit();
        self.blocks[self.blocks.partition_point(|&(_, reached)| reached <= roll)].0
    }
}

/// What a processor may change unless told otherwise.
pub(super) fn every_solid() -> Vec<String> {
    vec!["#solid".to_owned()]
}

/// The solid blocks of a processor's `replaces`. To change any other could let a fluid out.
pub(super) fn solids(
    list: &[String],
    key: &KeyPath,
    context: &Context,
) -> Result<BlockSet, Problem> {
    let key = key.join("replaces");
    let mut set = context.blocks.set(list, &key)?;
    for (member, block) in set.0.iter_mut().zip(context.blocks.all()) {
        *member &= block.class == Class::Solid;
    }
    if set.0.contains(&true) {
        return Ok(set);
    }
    let problem = Problem::new(key, "this list holds no solid block");
    Err(problem.help("a processor changes only solid blocks: name one, or `#solid`"))
}
