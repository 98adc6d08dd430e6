//! Looking up the names that a recipe uses.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use mapwright_core::{KeyPath, Problem, key};

use super::{MOST_YIELDS, Yields};
use crate::recipe::{Amounts, NONE, Weights};

/// The most things in one table. Features and wonders share the 256 values of an id.
const MOST_THINGS: usize = 120;

/// The range of weights and of factors on them.
pub const WEIGHTS: RangeInclusive<f64> = 0.0..=1000.0;

/// The names of one kind of thing, in the order of their ids.
pub struct Names<'a> {
    noun: &'static str,
    pub all: Vec<&'a str>,
}

impl<'a> Names<'a> {
    pub fn of<T>(noun: &'static str, things: &[(&'a String, T)]) -> Self {
        Self { noun, all: things.iter().map(|(name, _)| name.as_str()).collect() }
    }

    pub fn find(&self, key: KeyPath, name: &str) -> Result<usize, Problem> {
        let index = self.all.iter().position(|known| *known == name);
        index.ok_or_else(|| Problem::unknown(key, self.noun, name, &self.all))
    }

    /// For each id, whether the list has it.
    pub fn flags(&self, key: &KeyPath, list: &[String]) -> Result<Vec<bool>, Problem> {
        let mut flags = vec![false; self.all.len()];
        for (index, name) in list.iter().enumerate() {
            flags[self.find(key.join(index), name)?] = true;
        }
        Ok(flags)
    }

    /// For each id, its number in the table, or else the usual one.
    pub fn numbers(
        &self,
        key: &KeyPath,
        table: &Weights,
        usual: impl Fn(usize) -> f64,
        range: RangeInclusive<f64>,
    ) -> Result<Vec<f64>, Problem> {
        let mut numbers: Vec<_> = (0..self.all.len()).map(usual).collect();
        for (name, &number) in table {
            numbers[self.find(key.join(name), name)?] = number;
            Problem::unless_within(key.join(name), number, range.clone())?;
        }
        Ok(numbers)
    }

    pub fn amounts(&self, key: &KeyPath, table: &Amounts) -> Result<Yields, Problem> {
        let mut yields = [0; MOST_YIELDS];
        for (name, &amount) in table {
            yields[self.find(key.join(name), name)?] = amount;
            Problem::unless_within(key.join(name), amount, -100..=100)?;
        }
        Ok(yields)
    }
}

/// Refuses a table with too many things, or one with a reserved name.
pub fn check_table<T>(table: &str, things: &BTreeMap<String, T>) -> Result<(), Problem> {
    let most = if table == "yields" { MOST_YIELDS } else { MOST_THINGS };
    if things.len() > most {
        let message = format!("there are {} `{table}`; the limit is {most}", things.len());
        return Err(Problem::new(key![table], message).help("remove some"));
    }
    match things.keys().find(|name| *name == NONE || name.is_empty()) {
        None => Ok(()),
        Some(name) => Err(Problem::new(key![table, name], format!("`{name}` cannot be a name"))
            .help("choose another")),
    }
}

/// Refuses a pair that is out of range or out of order.
pub fn check_pair<T: Copy + PartialOrd + std::fmt::Display>(
    key: &KeyPath,
    [low, high]: [T; 2],
    range: RangeInclusive<T>,
) -> Result<(), Problem> {
    Problem::unless_within(key.join(0), low, range.clone())?;
    Problem::unless_within(key.join(1), high, low..=*range.end())
}
