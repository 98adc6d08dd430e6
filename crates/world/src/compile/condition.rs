//! `when = {...}`: where a processor, a feature, a structure or a creature applies.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use mapwright_core::{KeyPath, Problem};
use mapwright_expr::{Formula, Type};
use mapwright_recipe::Data;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::zones::names::join;
use super::{Context, Height, Zones};
use crate::model::{BlockFacts, TestId, ZoneId, ZoneSet};

/// Where something applies. Every key that is given must hold, so `{}` is everywhere.
#[derive(Clone, Debug, Default, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct When {
    /// The biomes: ids, `#tag` for all with a tag, and `!` before either to leave it out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub biomes: Option<Vec<String>>,
    /// The terrains, listed like biomes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub terrains: Option<Vec<String>>,
    /// The id of a level, whose band of heights the place must lie in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<String>,
    /// The lowest y: a number, or an expression such as `sea_level - 20`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub min_y: Option<Height>,
    /// The highest y, likewise.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_y: Option<Height>,
    /// The least depth under the ground: 0 is its top block, and -1 the block above that.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub min_depth: Option<i32>,
    /// The greatest depth under the ground.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_depth: Option<i32>,
    /// The least depth of the water that covers the column, which is 0 on dry land.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub min_water: Option<i32>,
    /// The greatest depth of the water that covers the column.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_water: Option<i32>,
    /// The least slope of the ground: 0 is level, and 1 rises a block for each block.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub min_slope: Option<f32>,
    /// The greatest slope of the ground.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_slope: Option<f32>,
    /// For some parameters, the categories of which the value must be in one.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub categories: BTreeMap<String, Vec<String>>,
    /// A condition over parameters and coordinates, such as `patches > 0.3`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub test: Option<Formula>,
}

/// A band of heights with generation of its own: what names it in its `when` applies only there.
#[derive(Clone, Debug, Default, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct LevelSettings {
    /// The band, by `min_y`, `min_depth`, `min_water` and their opposites.
    pub when: When,
    /// Anything of your own. It stays in the resolved recipe.
    pub data: Data,
}

/// A compiled [`When`]. A [`Tester`](super::Tester) tells where it holds.
#[derive(Clone, Debug)]
pub(crate) struct Condition {
    pub(crate) biomes: Option<ZoneSet>,
    terrains: Option<ZoneSet>,
    y: RangeInclusive<i32>,
    depth: RangeInclusive<i32>,
    water: RangeInclusive<i32>,
    slope: RangeInclusive<f32>,
    /// The categories and the `test`.
    pub(crate) tests: Vec<TestId>,
}

impl Condition {
    pub(crate) fn new(when: &When, key: &KeyPath, context: &mut Context) -> Result<Self, Problem> {
        let band = context.level(when, key)?;
        let (own_ys, band_ys) = (context.ys(when, key)?, context.ys(&band, key)?);
        let whole = |name, own, level| range(name, own, level, i32::MIN..=i32::MAX, key);
        let set = |zones: &Zones, list: &Option<Vec<String>>, name: &str| {
            list.as_ref().map(|list| zones.set(list, &key.join(name))).transpose()
        };
        Ok(Self {
            biomes: set(context.biomes, &when.biomes, "biomes")?,
            terrains: set(context.terrains, &when.terrains, "terrains")?,
            y: whole("y", own_ys, band_ys)?,
            depth: whole(
                "depth",
                [when.min_depth, when.max_depth],
                [band.min_depth, band.max_depth],
            )?,
            water: whole(
                "water",
                [when.min_water, when.max_water],
                [band.min_water, band.max_water],
            )?,
            slope: range(
                "slope",
                [when.min_slope, when.max_slope],
                [None; 2],
                0.0..=f32::MAX,
                key,
            )?,
            tests: compile_tests(when, key, context)?,
        })
    }

    /// Whether it can hold anywhere in this biome.
    #[inline]
    pub fn allows_biome(&self, biome: ZoneId) -> bool {
        self.biomes.as_ref().is_none_or(|set| set.contains(biome))
    }

    /// The heights at which it can hold in a column with this ground. The range may be empty.
    #[inline]
    pub fn heights(&self, ground: i32) -> RangeInclusive<i32> {
        let low = ground.saturating_sub(*self.depth.end());
        let high = ground.saturating_sub(*self.depth.start());
        low.max(*self.y.start())..=high.min(*self.y.end())
    }

    /// Whether a column's terrain, depth of water and slope suit it.
    #[inline]
    pub(crate) fn allows_column(&self, terrain: ZoneId, water: i32, slope: f32) -> bool {
        self.terrains.as_ref().is_none_or(|set| set.contains(terrain))
            && self.water.contains(&water)
            && self.slope.contains(&slope)
    }

    /// Whether any of those can rule a column out.
    pub(crate) fn reads_columns(&self) -> bool {
        self.terrains.is_some() || self.water != (i32::MIN..=i32::MAX) || self.reads_slope()
    }

    /// Whether all but the tests hold.
    #[inline(always)]
    pub(crate) fn allows(&self, facts: &BlockFacts) -> bool {
        self.allows_biome(facts.biome)
            && self.allows_column(facts.terrain, facts.water - facts.ground, facts.slope)
            && self.heights(facts.ground).contains(&(facts.at[1] as i32))
    }

    /// The first key, but for the tests, that does not hold.
    pub(crate) fn unmet(&self, facts: &BlockFacts) -> Option<&'static str> {
        let (y, water) = (facts.at[1] as i32, facts.water - facts.ground);
        let kept = [
            ("biomes", self.allows_biome(facts.biome)),
            ("terrains", self.terrains.as_ref().is_none_or(|set| set.contains(facts.terrain))),
            ("min_y", y >= *self.y.start()),
            ("max_y", y <= *self.y.end()),
            ("min_depth", facts.ground - y >= *self.depth.start()),
            ("max_depth", facts.ground - y <= *self.depth.end()),
            ("min_water", water >= *self.water.start()),
            ("max_water", water <= *self.water.end()),
            ("min_slope", facts.slope >= *self.slope.start()),
            ("max_slope", facts.slope <= *self.slope.end()),
        ];
        kept.into_iter().find(|&(_, holds)| !holds).map(|(name, _)| name)
    }

    pub(crate) fn reads_slope(&self) -> bool {
        self.slope != (0.0..=f32::MAX)
    }
}

/// The part of a condition that does not hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Unmet {
    Key(&'static str),
    /// By its index among the condition's tests.
    Test(usize),
}

impl When {
    /// The key of a part of this table, which stands at `key`.
    pub(crate) fn key_of(&self, unmet: Unmet, key: &KeyPath) -> KeyPath {
        match unmet {
            Unmet::Key(name) if serde_json::json!(self).get(name).is_some() => key.join(name),
            Unmet::Key(_) => key.join("level"),
            Unmet::Test(index) => match self.categories.keys().nth(index) {
                Some(parameter) => key.join("categories").join(parameter),
                None => key.join("test"),
            },
        }
    }
}

/// What both a condition and its level leave of `all`.
fn range<T: PartialOrd + Copy + std::fmt::Display>(
    name: &str,
    own: [Option<T>; 2],
    level: [Option<T>; 2],
    all: RangeInclusive<T>,
    key: &KeyPath,
) -> Result<RangeInclusive<T>, Problem> {
    let (mut low, mut high) = all.into_inner();
    for [least, most] in [own, level] {
        low = least.filter(|least| *least > low).unwrap_or(low);
        high = most.filter(|most| *most < high).unwrap_or(high);
    }
    if low <= high {
        return Ok(low..=high);
    }
    let message =
        format!("this holds nowhere: the {name} must be at least {low} and at most {high}");
    Err(Problem::new(key.clone(), message)
        .help(format!("change `min_{name}`, `max_{name}` or `level`")))
}

fn compile_tests(
    when: &When,
    key: &KeyPath,
    context: &mut Context,
) -> Result<Vec<TestId>, Problem> {
    let mut tests = Vec::new();
    for (parameter, names) in &when.categories {
        let (key, all) = (key.join("categories").join(parameter), context.common.categories);
        let unknown =
            || Problem::unknown(key.clone(), "parameter with categories", parameter, all.keys());
        let known = all.get(parameter).ok_or_else(unknown)?;
        if let Some(index) = names.iter().position(|name| !known.contains_key(name)) {
            return Err(Problem::unknown(key.join(index), "category", &names[index], known.keys()));
        }
        let any = Vec::from_iter(names.iter().map(|name| format!("{parameter}.{name}")));
        let any = join(&any, "or", "false");
        let field = context.fields.add(&Formula::Text(any), &Type::Truth, &key)?;
        tests.push(context.test(field));
    }
    if let Some(test) = &when.test {
        let field = context.fields.add(test, &Type::Truth, &key.join("test"))?;
        tests.push(context.test(field));
    }
    Ok(tests)
}
