//! The rules that each column of a tile allows. Most columns allow the same ones.

use mapwright_field::{Interval, Level};

use super::rules::{Axis, RuleSet};

/// Columns in groups, each of which has at least one.
pub(super) struct Groups {
    /// By group.
    pub rules: Vec<RuleSet>,
    /// The group of each column.
    pub of: Vec<u32>,
}

impl Groups {
    pub fn one(rules: RuleSet, columns: usize) -> Self {
        Self { rules: vec![rules], of: vec![0; columns] }
    }

    /// Keeps the rules that allow each column's value.
    pub fn narrow(&mut self, axis: &Axis, level: Level, values: &[f64]) {
        let ends @ [first, last] = axis.segments_within(Interval::around_many(level, values));
        let parts =
            axis.segments(level, values, ends).into_iter().map(|it| usize::from(it) - first);
        self.split(parts, last + 1 - first, |part| axis.allowed[first + part]);
    }

    /// Cuts each group by the part that its columns lie in, which is one of `count`.
    pub fn split(
        &mut self,
        parts: impl Iterator<Item = usize>,
        count: usize,
        allowed: impl Fn(usize) -> RuleSet,
    ) {
        let (mut known, mut rules) = (vec![u32::MAX; self.rules.len() * count], Vec::new());
        for (group, part) in self.of.iter_mut().zip(parts) {
            let new = &mut known[*group as usize * count + part];
            if *new == u32::MAX {
                *new = rules.len() as u32;
                rules.push(self.rules[*group as usize] & allowed(part));
            }
            *group = *new;
        }
        self.rules = rules;
    }

    /// For each column, its group's item.
    pub fn spread<T: Copy>(&self, items: &[T]) -> Vec<T> {
        self.of.iter().map(|&group| items[group as usize]).collect()
    }
}
