//! Rules over categories, as one table for each parameter.
//!
//! The ends of a parameter's categories cut its values into *segments*. Each segment has the set
//! of rules that allow it, so the rules that hold at a place are an intersection of sets.

use std::collections::BTreeMap;
use std::ops::BitAnd;

use mapwright_core::{KeyPath, Problem, suggest};
use mapwright_field::{Field, Fields, Interval, Level};

use super::{Category, ZoneId};
use crate::compile::CommonSettings;

/// The most rules for one kind of zone.
pub(super) const MOST_RULES: usize = 512;
/// The most ends that the categories of one parameter may have.
const MOST_CUTS: usize = 255;

/// One alternative of a zone's `when`.
pub(super) struct ZoneRule<'a> {
    pub zone: ZoneId,
    pub key: KeyPath,
    pub tests: &'a BTreeMap<String, Vec<String>>,
}

/// A set of rules, by their place in the order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct RuleSet([u64; MOST_RULES / 64]);

impl RuleSet {
    pub fn of(rules: impl Iterator<Item = usize>) -> Self {
        let mut words = [0; MOST_RULES / 64];
        rules.for_each(|rule| words[rule / 64] |= 1 << (rule % 64));
        Self(words)
    }

    #[inline]
    pub fn first(self) -> Option<usize> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(word * 64 + self.0[word].trailing_zeros() as usize)
    }

    #[inline]
    pub fn has(self, rule: usize) -> bool {
        self.0[rule / 64] >> (rule % 64) & 1 == 1
    }

    fn or(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl BitAnd for RuleSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

/// The table of one parameter.
#[derive(Debug)]
pub(super) struct Axis {
    pub name: String,
    pub field: Field,
    pub flat: bool,
    /// The first place that tests the parameter.
    pub key: KeyPath,
    /// The least value of each segment but the first.
    pub cuts: Vec<f64>,
    /// The rules that allow each segment.
    pub allowed: Vec<RuleSet>,
}

impl Axis {
    /// The table of every parameter that a rule tests.
    pub fn all(
        rules: &[ZoneRule],
        common: &CommonSettings,
        fields: &Fields,
    ) -> Result<Vec<Self>, Problem> {
        let mut tested = BTreeMap::new();
        for rule in rules {
            for name in rule.tests.keys() {
                tested.entry(name).or_insert_with(|| rule.key.join(name));
            }
        }
        let axis = |(name, key): (&String, KeyPath)| {
            let (Some(categories), Some(field)) = (common.categories.get(name), fields.get(name))
            else {
                let help = match common.parameters.contains_key(name) {
                    true => format!("define some under `[categories.{name}]`"),
                    false => suggest(name, common.categories.keys()),
                };
                let message = format!("`{name}` is not a parameter with categories");
                return Err(Problem::new(key, message).help(help));
            };
            let (cuts, allowed) = tabulate(name, categories, rules, &key)?;
            Ok(Self { name: name.clone(), field, flat: fields.is_flat(field), key, cuts, allowed })
        };
        tested.into_iter().map(axis).collect()
    }

    /// The segment of each value, which is known to lie from one to another. NaN lies in the first.
    pub fn segments(&self, level: Level, values: &[f64], [first, last]: [usize; 2]) -> Vec<u8> {
        let mut passed = vec![first as u8; values.len()];
        level.run(
            #[inline(always)]
            || {
                for &cut in &self.cuts[first..last] {
                    for (passed, &value) in passed.iter_mut().zip(values) {
                        *passed += u8::from(value >= cut);
                    }
                }
            },
        );
        passed
    }

    /// The first and the last segment that a value within the bounds may lie in.
    pub fn segments_within(&self, bounds: Interval) -> [usize; 2] {
        match bounds == Interval::ANY {
            true => [0, self.cuts.len()],
            false => {
                [bounds.low, bounds.high].map(|end| self.cuts.partition_point(|&cut| cut <= end))
            }
        }
    }

    /// The rules that allow some value within the bounds, and those that allow every one.
    pub fn within(&self, bounds: Interval) -> (RuleSet, RuleSet) {
        let [first, last] = self.segments_within(bounds);
        let start = (self.allowed[first], self.allowed[first]);
        self.allowed[first..=last]
            .iter()
            .fold(start, |(some, every), &next| (some.or(next), every & next))
    }
}

fn tabulate(
    parameter: &str,
    categories: &BTreeMap<String, Category>,
    rules: &[ZoneRule],
    key: &KeyPath,
) -> Result<(Vec<f64>, Vec<RuleSet>), Problem> {
    let wanted = rules.iter().map(|rule| named_by(rule, parameter, categories));
    let wanted: Vec<Option<Vec<&Category>>> = wanted.collect::<Result<_, _>>()?;
    let used = wanted.iter().flatten().flatten();
    let mut cuts = Vec::from_iter(used.flat_map(|category| category.cuts()));
    cuts.sort_by(f64::total_cmp);
    cuts.dedup();
    if cuts.len() > MOST_CUTS {
        let message =
            format!("the categories of `{parameter}` have more than {MOST_CUTS} different ends");
        return Err(Problem::new(key.clone(), message).help("let categories share their ends"));
    }
    let allowing = |&least: &f64| {
        let allows = |any: &Vec<&Category>| any.iter().any(|category| category.contains(least));
        RuleSet::of((0..rules.len()).filter(|&rule| wanted[rule].as_ref().is_none_or(allows)))
    };
    let allowed = [f64::NEG_INFINITY].iter().chain(&cuts).map(allowing).collect();
    Ok((cuts, allowed))
}

/// The categories of a parameter that a rule accepts, or `None` if it does not test it.
fn named_by<'a>(
    rule: &ZoneRule,
    parameter: &str,
    categories: &'a BTreeMap<String, Category>,
) -> Result<Option<Vec<&'a Category>>, Problem> {
    let Some(names) = rule.tests.get(parameter) else { return Ok(None) };
    let key = rule.key.join(parameter);
    if names.is_empty() {
        let problem = Problem::new(key, "no value is in an empty list of categories");
        return Err(problem.help("name a category, or leave the parameter out to allow any value"));
    }
    let find = |(index, name): (usize, &String)| {
        let unknown = || Problem::unknown(key.join(index), "category", name, categories.keys());
        categories.get(name).ok_or_else(unknown)
    };
    names.iter().enumerate().map(find).collect::<Result<_, _>>().map(Some)
}
