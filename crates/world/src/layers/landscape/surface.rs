//! Covers the ground with layers. Each column takes the first rule that holds at its ground.

use std::collections::BTreeMap;

use mapwright_core::{KeyPath, Problem, Stream};
use mapwright_recipe::ordered;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Job;
use super::replace::{every_solid, solids};
use crate::compile::{Condition, Context, When};
use crate::layers::terrain::Terrain;
use crate::model::{
    BlockFacts, BlockId, BlockSet, COLUMNS, Class, TestResults, Tile, TopView, ZoneId, check_id,
};

/// The most rules of one processor, and the most layers of one rule.
const MOST_RULES: usize = 1024;
const MOST_LAYERS: usize = 64;
/// The thickest that a layer may be.
const THICKEST: u32 = 256;

/// Covers the ground with layers.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct SurfaceSettings {
    /// Processors run from the lowest order up, and then by id.
    pub order: i32,
    /// The solid blocks that it may change. A column's layers end at any other.
    pub replaces: Vec<String>,
    /// The rules by id. Each column takes the first that holds at its ground.
    pub rules: BTreeMap<String, SurfaceRule>,
}

impl Default for SurfaceSettings {
    fn default() -> Self {
        Self { order: 0, replaces: every_solid(), rules: BTreeMap::new() }
    }
}

/// The layers of some columns.
#[derive(Clone, Debug, Default, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct SurfaceRule {
    /// The lowest order is tried first, and then the first id.
    pub order: i32,
    /// What must hold at the column's top block.
    pub when: When,
    /// The layers from the top down. With none, the ground stays as it is.
    pub layers: Vec<SurfaceLayer>,
    /// A solid block, such as ice, that takes the place of the top block of still water.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub on_water: Option<String>,
}

/// One layer of the ground.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SurfaceLayer {
    /// Its solid block.
    pub block: String,
    /// Its least thickness in blocks.
    #[serde(default = "one")]
    #[schemars(range(min = 1, max = 256))]
    pub thickness: u32,
    /// Up to this many blocks more, drawn for each column.
    #[serde(default)]
    #[schemars(range(max = 256))]
    pub extra: u32,
}

fn one() -> u32 {
    1
}

#[derive(Debug)]
struct Covering {
    condition: Condition,
    /// Each layer's block, thickness and extra.
    layers: Vec<(BlockId, u32, u32)>,
    on_water: Option<BlockId>,
}

#[derive(Debug)]
pub(super) struct Surface {
    replaces: BlockSet,
    /// The fluids that `on_water` may cover.
    still: BlockSet,
    rules: Vec<Covering>,
    /// For each biome, the indices of the rules that allow it.
    by_biome: Vec<Vec<usize>>,
}

impl Surface {
    pub fn new(
        settings: &SurfaceSettings,
        key: &KeyPath,
        context: &mut Context,
    ) -> Result<Self, Problem> {
        at_most(settings.rules.len(), MOST_RULES, key.join("rules"))?;
        let rule = |(id, rule): (&String, &SurfaceRule)| {
            let key = key.join("rules").join(id);
            check_id(id, &key)?;
            Covering::new(rule, &key, context)
        };
        let rules: Vec<Covering> = ordered(&settings.rules, |rule| rule.order)
            .into_iter()
            .map(rule)
            .collect::<Result<_, _>>()?;
        let still = context
            .blocks
            .all()
            .iter()
            .map(|block| block.class == Class::Fluid && !block.entry.flag("flowing"));
        let allowing = |biome: usize| {
            let allows = |&rule: &usize| rules[rule].condition.allows_biome(ZoneId(biome as u16));
            (0..rules.len()).filter(allows).collect()
        };
        Ok(Self {
            by_biome: (0..context.biomes.legend().len()).map(allowing).collect(),
            replaces: solids(&settings.replaces, key, context)?,
            still: BlockSet(still.collect()),
            rules,
        })
    }

    pub fn run(&self, job: &mut Job, stream: Stream) {
        let chunk = &mut job.chunk;
        for column in 0..COLUMNS {
            let Some(facts) = chunk.facts(column, chunk.ground[column]) else { continue };
            let Some(rule) = self.choose(job.terrain, &facts, &chunk.results, column) else {
                continue;
            };
            let mut rng = stream.at(facts.at[0]).at(facts.at[2]).rng();
            let mut y = facts.ground;
            'layers: for &(block, thickness, extra) in &rule.layers {
                for _ in 0..thickness + rng.below(extra + 1) {
                    if !chunk.blocks.get(column, y).is_some_and(|old| self.replaces.contains(old)) {
                        break 'layers;
                    }
                    chunk.blocks.set(column, y, block);
                    y -= 1;
                }
            }
            if let Some(cover) = rule.on_water {
                chunk.blocks.set_if(column, facts.water, cover, |top| self.still.contains(top));
            }
        }
    }

    /// Changes the blocks at the ground of a tile's columns, dry or not.
    pub fn cover_beds(
        &self,
        terrain: &Terrain,
        tile: Tile,
        (view, slopes): (&TopView, &[f32]),
        beds: &mut [BlockId],
    ) {
        for (column, bed) in beds.iter_mut().enumerate().filter(|it| self.replaces.contains(*it.1))
        {
            let [x, z] = tile.coordinates(column);
            let facts = view.columns[column].facts(x, z, slopes[column]);
            let rule = self.choose(terrain, &facts, &view.results, column);
            *bed = rule.and_then(|rule| rule.layers.first()).map_or(*bed, |layer| layer.0);
        }
    }

    /// Changes only the block that is seen from above.
    pub fn cover(&self, terrain: &Terrain, tile: Tile, view: &mut TopView, slopes: &[f32]) {
        for (column, (column_top, &slope)) in view.columns.iter_mut().zip(slopes).enumerate() {
            let [x, z] = tile.coordinates(column);
            let rule = self.choose(terrain, &column_top.facts(x, z, slope), &view.results, column);
            let Some(rule) = rule.filter(|_| !terrain.is_barren([x, z])) else { continue };
            let (open, block) = match column_top.water > column_top.ground {
                true => (&self.still, rule.on_water),
                false => (&self.replaces, rule.layers.first().map(|&(block, ..)| block)),
            };
            column_top.top =
                block.filter(|_| open.contains(column_top.top)).unwrap_or(column_top.top);
        }
    }

    #[inline]
    fn choose(
        &self,
        terrain: &Terrain,
        facts: &BlockFacts,
        results: &TestResults,
        column: usize,
    ) -> Option<&Covering> {
        let mut rules =
            self.by_biome[usize::from(facts.biome.0)].iter().map(|&rule| &self.rules[rule]);
        rules.find(|rule| terrain.tester.holds(&rule.condition, facts, results, column))
    }
}

impl Covering {
    fn new(rule: &SurfaceRule, key: &KeyPath, context: &mut Context) -> Result<Self, Problem> {
        at_most(rule.layers.len(), MOST_LAYERS, key.join("layers"))?;
        let solid =
            |name: &str, key: KeyPath| context.blocks.find_of_class(name, Class::Solid, &key);
        let layer = |(index, layer): (usize, &SurfaceLayer)| {
            let key = key.join("layers").join(index);
            Problem::unless_within(key.join("thickness"), layer.thickness, 1..=THICKEST)?;
            Problem::unless_within(key.join("extra"), layer.extra, 0..=THICKEST)?;
            Ok((solid(&layer.block, key.join("block"))?, layer.thickness, layer.extra))
        };
        let layers = rule.layers.iter().enumerate().map(layer).collect::<Result<_, Problem>>()?;
        let on_water =
            rule.on_water.as_ref().map(|name| solid(name, key.join("on_water"))).transpose()?;
        Ok(Self { condition: context.condition(&rule.when, &key.join("when"))?, layers, on_water })
    }
}

fn at_most(count: usize, most: usize, key: KeyPath) -> Result<(), Problem> {
    match count <= most {
        true => Ok(()),
        false => Err(Problem::new(key, format!("there are {count} of these"))
            .help(format!("give at most {most}"))),
    }
}
