//! Tables whose keys pick blocks: `stone`, `log[axis=x]`, `*_leaves`.

use std::collections::BTreeMap;

use mapwright_core::{KeyPath, Problem};
use mapwright_map::MapError;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A block's name, or a key that picks blocks, taken apart.
pub struct BlockName<'a> {
    /// All before the states.
    pub base: &'a str,
    /// Each state, and its value.
    pub states: Vec<(&'a str, &'a str)>,
}

impl<'a> BlockName<'a> {
    /// Brackets that hold no states are a part of the base.
    pub fn new(name: &'a str) -> Self {
        let with_states = || {
            let (base, states) = name.strip_suffix(']')?.split_once('[')?;
            let states = states.split(',').map(|pair| pair.trim().split_once('='));
            Some(Self { base, states: states.collect::<Option<_>>()? })
        };
        with_states().unwrap_or(Self { base: name, states: Vec::new() })
    }

    /// If this key picks a block, what its `*` stands for.
    fn picks<'b>(&self, block: &BlockName<'b>) -> Option<&'b str> {
        let wild = match self.base.split_once('*') {
            Some((start, end)) => block.base.strip_prefix(start)?.strip_suffix(end)?,
            None => (self.base == block.base).then_some("")?,
        };
        self.states.iter().all(|state| block.states.contains(state)).then_some(wild)
    }

    /// Of several keys that pick a block, the greatest wins.
    fn exactness(&self) -> (bool, usize, usize) {
        (!self.base.contains('*'), self.base.len(), self.states.len())
    }
}

/// A value for each block that a key picks.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(transparent)]
#[schemars(inline)]
pub struct Patterns<T>(pub BTreeMap<String, T>);

impl<T> Patterns<T> {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The value of the most exact key that picks a block, and what its `*` stands for.
    pub fn find<'a>(&self, block: &'a str) -> Option<(&T, &'a str)> {
        let block = BlockName::new(block);
        let keys = self.0.iter().map(|(key, value)| (BlockName::new(key), value));
        let found =
            keys.filter_map(|(key, value)| Some((key.exactness(), value, key.picks(&block)?)));
        found.max_by_key(|&(exactness, ..)| exactness).map(|(_, value, wild)| (value, wild))
    }

    /// Checks each key, and has `check` look at each value.
    pub fn check(
        &self,
        key: &KeyPath,
        check: impl Fn(KeyPath, &T) -> Result<(), Problem>,
    ) -> Result<(), Problem> {
        for (pattern, value) in &self.0 {
            let base = BlockName::new(pattern).base;
            if base.is_empty() || base.contains(['[', ']']) || base.matches('*').count() > 1 {
                let problem =
                    Problem::new(key.join(pattern), format!("`{pattern}` picks no block"));
                return Err(
                    problem.help("write a key as `stone`, `\"log[axis=x]\"` or `\"*_log\"`")
                );
            }
            check(key.join(pattern), value)?;
        }
        Ok(())
    }
}

impl Patterns<String> {
    /// A block's name elsewhere, with `*` and each `{state}` filled in.
    pub fn rename(&self, block: &str) -> Result<Option<String>, MapError> {
        let Some((template, wild)) = self.find(block) else { return Ok(None) };
        let fill = |name: String, (state, value)| name.replace(&format!("{{{state}}}"), value);
        let name = BlockName::new(block).states.into_iter().fold(template.replace('*', wild), fill);
        if name.contains('{') {
            let message = format!("`{template}` asks for a state that the block `{block}` lacks");
            return Err(MapError::new(message).help("give that block an entry of its own"));
        }
        Ok(Some(name))
    }
}
