//! Biomes and terrains: both are zones, chosen by the first rule that a place's parameters meet.

mod category;
mod gaps;
mod groups;
pub(crate) mod names;
pub(crate) mod only;
mod rules;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use mapwright_core::{KeyPath, Problem, key};
use mapwright_field::{Columns, Field, Fields, Interval};
use mapwright_map::Entry;
use mapwright_recipe::{Color, Data, ordered};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use category::Category;
use groups::Groups;
use rules::{Axis, MOST_RULES, RuleSet, ZoneRule};

use super::CommonSettings;
use crate::model::{COLUMNS, SIDE, Section, Stack, Tags, ZoneId, ZoneSet, check_id};

/// The most zones of one kind, with or without rules.
const MOST_ZONES: usize = 512;

/// The one zone of a recipe that defines none.
const NONE: &str = "none";

/// A biome or a terrain.
#[derive(Clone, Debug, Default, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct ZoneSettings {
    /// Where several apply, the lowest order wins, and then the first id.
    pub order: i32,
    /// The places where it applies. Each gives, for some parameters, the categories of which the
    /// value must be in one. `[{}]` is everywhere, and `[]` nowhere.
    pub when: Vec<BTreeMap<String, Vec<String>>>,
    /// Groups that it belongs to. A list of biomes or terrains takes a whole group as `#tag`.
    pub tags: Vec<String>,
    /// Its color in pictures.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub color: Option<Color>,
    /// Anything of your own. It reaches maps and exports unchanged.
    pub data: Data,
}

/// A world's biomes or its terrains, with the rules that choose between them.
#[derive(Debug)]
pub struct Zones {
    /// The kind of zone, for errors.
    noun: &'static str,
    legend: Vec<Entry>,
    tags: Tags,
    /// The zone of each rule.
    outcomes: Vec<ZoneId>,
    every_rule: RuleSet,
    axes: Vec<Axis>,
    /// In a world of one biome, the field that gives its index among the outcomes.
    drawn: Option<Field>,
}

/// The ids of the zones that the list at `key` names.
pub(crate) fn members<'a>(
    noun: &str,
    table: &'a BTreeMap<String, ZoneSettings>,
    list: &[String],
    key: &KeyPath,
) -> Result<Vec<&'a str>, Problem> {
    let mut tags = Tags::default();
    for (index, (id, zone)) in table.iter().enumerate() {
        tags.add(&zone.tags, index..index + 1, &key![&format!("{noun}s"), id, "tags"])?;
    }
    let held = tags.resolve(list, table.len(), key, |id, key| {
        let unknown = || Problem::unknown(key.clone(), noun, id, table.keys());
        Ok(vec![table.keys().position(|known| known == id).ok_or_else(unknown)?])
    })?;
    Ok(table.keys().zip(held).filter(|&(_, held)| held).map(|(id, _)| id.as_str()).collect())
}

impl Zones {
    /// Compiles the table at `key`. `noun` is the kind of zone.
    fn new(
        noun: &'static str,
        table: &BTreeMap<String, ZoneSettings>,
        key: &KeyPath,
        common: &CommonSettings,
        fields: &Fields,
    ) -> Result<Self, Problem> {
        let everywhere = ZoneSettings { when: vec![BTreeMap::new()], ..ZoneSettings::default() };
        let stand_in = BTreeMap::from([(NONE.to_owned(), everywhere)]);
        let table = if table.is_empty() { &stand_in } else { table };
        let (mut legend, mut rules, mut tags) = (Vec::new(), Vec::new(), Tags::default());
        for (index, (id, zone)) in ordered(table, |zone| zone.order).into_iter().enumerate() {
            check_id(id, &key.join(id))?;
            tags.add(&zone.tags, index..index + 1, &key.join(id).join("tags"))?;
            legend.push(Entry { color: zone.color, ..Entry::new(id) }.data(&zone.data));
            rules.extend(zone.when.iter().enumerate().map(|(alternative, tests)| ZoneRule {
                zone: ZoneId(index as u16),
                key: key.join(id).join("when").join(alternative),
                tests,
            }));
            if rules.len() > MOST_RULES || legend.len() > MOST_ZONES {
                let message =
                    format!("a world has at most {MOST_ZONES} {noun}s, with {MOST_RULES} rules");
                return Err(Problem::new(key.join(id), message).help("merge or remove some"));
            }
        }
        let (axes, every_rule) = (Axis::all(&rules, common, fields)?, RuleSet::of(0..rules.len()));
        if noun != "biome" || common.only_biome.is_none() {
            gaps::require_none(&axes, every_rule, noun, key)?;
        }
        Ok(Self {
            noun,
            tags,
            legend,
            outcomes: rules.iter().map(|rule| rule.zone).collect(),
            every_rule,
            axes,
            drawn: None,
        })
    }

    /// Compiles a recipe's biomes. If it has only one, each candidate becomes a rule.
    pub(crate) fn of_biomes(common: &CommonSettings, fields: &Fields) -> Result<Self, Problem> {
        let (key, candidates) = (key!["biomes"], only::candidates(common)?);
        let zones = Self::new("biome", common.biomes, &key, common, fields)?;
        let Some(candidates) = candidates else { return Ok(zones) };
        Ok(Self {
            outcomes: candidates.iter().map(|id| zones.find(id, &key)).collect::<Result<_, _>>()?,
            every_rule: RuleSet::of(0..candidates.len()),
            axes: Vec::new(),
            drawn: fields.get(only::DRAWN),
            ..zones
        })
    }

    /// Compiles a recipe's terrains.
    pub(crate) fn of_terrains(common: &CommonSettings, fields: &Fields) -> Result<Self, Problem> {
        let zones = Self::new("terrain", common.terrains, &key!["terrains"], common, fields)?;
        zones.require_flat().map(|()| zones)
    }

    /// The zones in the order of their ids.
    pub fn legend(&self) -> &[Entry] {
        &self.legend
    }

    /// The zone that the setting at `key` names.
    pub fn find(&self, id: &str, key: &KeyPath) -> Result<ZoneId, Problem> {
        let ids = || self.legend.iter().map(|entry| entry.name.as_str());
        let index = ids().position(|known| known == id);
        index
            .map(|index| ZoneId(index as u16))
            .ok_or_else(|| Problem::unknown(key.clone(), self.noun, id, ids()))
    }

    /// The zones that the list at `key` names: ids, `#tag`, and `!` before either to leave it out.
    pub fn set(&self, list: &[String], key: &KeyPath) -> Result<ZoneSet, Problem> {
        let members = |id: &str, key: &KeyPath| Ok(vec![usize::from(self.find(id, key)?.0)]);
        self.tags.resolve(list, self.legend.len(), key, members).map(ZoneSet)
    }

    /// The fields that choosing reads.
    pub(crate) fn fields(&self) -> impl Iterator<Item = Field> {
        self.axes.iter().map(|axis| axis.field).chain(self.drawn)
    }

    /// Whether the whole world has one zone, which the seed draws.
    pub(crate) fn is_drawn(&self) -> bool {
        self.drawn.is_some()
    }

    /// Whether a zone can be chosen where each field keeps within its range.
    pub(crate) fn may_give(&self, zone: ZoneId, range: impl Fn(Field) -> Interval) -> bool {
        let (mut possible, mut sure) = (self.every_rule, self.every_rule);
        for axis in &self.axes {
            let (some, every) = axis.within(range(axis.field));
            (possible, sure) = (possible & some, sure & every);
        }
        let last = sure.first().filter(|_| !self.is_drawn()).unwrap_or(usize::MAX);
        let mut rules = self.outcomes.iter().enumerate().take_while(|&(rule, _)| rule <= last);
        rules.any(|(rule, &outcome)| outcome == zone && possible.has(rule))
    }

    /// Passes rules that give a whole column one zone.
    fn require_flat(&self) -> Result<(), Problem> {
        self.tall_axes().next().map_or(Ok(()), |Axis { name, key, .. }| {
            let message =
                format!("`{name}` changes with y, but a terrain is that of a whole column");
            let help = format!("test a parameter such as `at_y({name}, sea_level)` instead");
            Err(Problem::new(key.clone(), message).help(help))
        })
    }

    /// The zone of each column, for rules that are flat.
    pub(crate) fn of_columns(&self, columns: &mut Columns) -> Vec<ZoneId> {
        self.choose_each(&self.flat_rules(columns))
    }

    /// The zone of each column at its own height.
    pub(crate) fn at_heights(&self, columns: &mut Columns, ys: &[f64]) -> Vec<ZoneId> {
        let mut rules = self.flat_rules(columns);
        for axis in self.tall_axes() {
            rules.narrow(axis, columns.level(), columns.sample_each(axis.field, ys));
        }
        self.choose_each(&rules)
    }

    /// The zone of every block of a chunk.
    pub(crate) fn of_blocks(
        &self,
        columns: &mut Columns,
        heights: RangeInclusive<i32>,
    ) -> Stack<ZoneId> {
        let flat = self.flat_rules(columns);
        let top = *heights.end() + SIDE as i32 - 1;
        let rules = |columns: &mut Columns, low: i32, high: i32| {
            self.tall_axes().fold((self.every_rule, self.every_rule), |(possible, sure), axis| {
                let (some, every) =
                    axis.within(columns.bounds(axis.field, low.into(), high.into()));
                (possible & some, sure & every)
            })
        };
        // Neighboring sections often have the same possible rules, and then the same answer.
        let (mut last, mut repeats, mut is_final) = (None, 0, false);
        Stack::build(heights, |low| {
            if !is_final {
                let own = rules(columns, low, low + SIDE as i32 - 1);
                repeats = if last.take_if(|(rules, _)| *rules != own).is_some() {
                    0
                } else {
                    repeats + 1
                };
                let (_, settled) =
                    last.get_or_insert_with(|| (own, self.settle(&flat, own.0, own.1)));
                // In the sky that goes on to the top.
                is_final = repeats == 1 && settled.is_some() && rules(columns, low, top) == own;
            }
            let settled = last.as_ref().and_then(|(_, settled)| settled.clone());
            settled.unwrap_or_else(|| self.block_by_block(columns, &flat, low))
        })
    }

    /// The section, if each column's first possible rule is sure to hold all the way up it.
    fn settle(&self, flat: &Groups, possible: RuleSet, sure: RuleSet) -> Option<Section<ZoneId>> {
        let zone = |&rules: &RuleSet| {
            (rules & possible)
                .first()
                .filter(|&rule| sure.has(rule))
                .map(|rule| self.outcomes[rule])
        };
        match flat.rules.iter().map(zone).collect::<Option<Vec<_>>>()?[..] {
            [zone] => Some(Section::uniform(zone)),
            ref zones => Some(Section::upright(&flat.spread(zones))),
        }
    }

    fn block_by_block(&self, columns: &mut Columns, flat: &Groups, low: i32) -> Section<ZoneId> {
        let ys: [f64; SIDE] = std::array::from_fn(|layer| f64::from(low + layer as i32));
        // Only a parameter that passes the end of a category has to be sampled.
        let (mut everywhere, mut uneven) = (self.every_rule, Vec::new());
        for axis in self.tall_axes() {
            match axis.segments_within(columns.bounds(axis.field, ys[0], ys[SIDE - 1])) {
                [first, last] if first == last => everywhere = everywhere & axis.allowed[first],
                ends => {
                    let (level, values) = (columns.level(), columns.sample(axis.field, &ys));
                    uneven.push((axis, axis.segments(level, values, ends)));
                }
            }
        }
        // Most blocks lie in the same segments as the block below, and so in the same zone.
        Section::by_layers(|layer, set| {
            let (start, mut changed) = (layer * COLUMNS, [u8::from(layer == 0); COLUMNS]);
            for (_, segments) in uneven.iter().filter(|_| layer > 0) {
                let pairs = segments[start..].iter().zip(&segments[start - COLUMNS..]);
                changed.iter_mut().zip(pairs).for_each(|(changed, (a, b))| *changed |= a ^ b);
            }
            // And in the same zone as the last block whose group and segments are the same.
            let mut last: Option<(usize, ZoneId)> = None;
            let eights = (0..).step_by(8).zip(changed.as_chunks::<8>().0);
            for (first, _) in eights.filter(|(_, eight)| **eight != [0; 8]) {
                for column in (first..first + 8).filter(|&column| changed[column] != 0) {
                    let is_alike = |&(other, _): &(usize, _)| {
                        flat.of[other] == flat.of[column]
                            && uneven.iter().all(|it| it.1[start + other] == it.1[start + column])
                    };
                    let (_, zone) = *last.insert(last.filter(is_alike).unwrap_or_else(|| {
                        let mut rules = flat.rules[flat.of[column] as usize] & everywhere;
                        for (axis, segments) in &uneven {
                            rules = rules & axis.allowed[usize::from(segments[start + column])];
                        }
                        (column, self.choose(rules))
                    }));
                    set(column, zone);
                }
            }
        })
    }

    /// For each column, the rules that its flat parameters allow.
    fn flat_rules(&self, columns: &mut Columns) -> Groups {
        if let Some(drawn) = self.drawn {
            let mut groups = Groups::one(self.every_rule, columns.count());
            let rules = columns.sample(drawn, &[0.0]).iter().map(|&index| index as usize);
            groups.split(rules, self.outcomes.len(), |rule| RuleSet::of([rule].into_iter()));
            return groups;
        }
        // Most parameters stay in one segment across a tile, and so say the same of every column.
        let (mut everywhere, mut uneven) = (self.every_rule, Vec::new());
        for axis in self.axes.iter().filter(|axis| axis.flat) {
            match axis.segments_within(columns.bounds(axis.field, 0.0, 0.0)) {
                [first, last] if first == last => everywhere = everywhere & axis.allowed[first],
                _ => uneven.push(axis),
            }
        }
        let mut rules = Groups::one(everywhere, columns.count());
        for axis in uneven {
            rules.narrow(axis, columns.level(), columns.sample(axis.field, &[0.0]));
        }
        rules
    }

    fn tall_axes(&self) -> impl Iterator<Item = &Axis> {
        self.axes.iter().filter(|axis| !axis.flat)
    }

    fn choose_each(&self, groups: &Groups) -> Vec<ZoneId> {
        groups.spread(&Vec::from_iter(groups.rules.iter().map(|&rules| self.choose(rules))))
    }

    #[inline]
    fn choose(&self, rules: RuleSet) -> ZoneId {
        self.outcomes[rules.first().expect("rules with a gap are refused when they are compiled")]
    }
}
