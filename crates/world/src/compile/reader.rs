//! Checks the settings of one table, and looks up its blocks.

use std::fmt::Display;
use std::ops::RangeInclusive;

use mapwright_core::{KeyPath, Problem};

use super::{Choice, Weights};
use crate::model::{BlockId, Blocks, Class};

/// Blocks to choose from.
pub(crate) type Mix = Choice<BlockId>;

/// The classes that can be added to a world without letting any fluid go.
pub(crate) const MATTER: &[Class] = &[Class::Solid, Class::Plant];

/// A table of the recipe.
pub(crate) struct Reader<'a> {
    pub blocks: &'a Blocks,
    pub key: KeyPath,
}

impl Reader<'_> {
    /// The table under one of its keys.
    pub fn inner(&self, name: &str) -> Self {
        Self { blocks: self.blocks, key: self.key.join(name) }
    }

    pub fn number<T>(&self, name: &str, value: T, range: RangeInclusive<T>) -> Result<(), Problem>
    where
        T: PartialOrd + Display,
    {
        Problem::unless_within(self.key.join(name), value, range)
    }

    /// Passes a least and a greatest value that lie in a range, in that order.
    pub fn span<T>(&self, name: &str, span: [T; 2], range: RangeInclusive<T>) -> Result<(), Problem>
    where
        T: PartialOrd + Display + Copy,
    {
        let (key, end) = (self.key.join(name), *range.end());
        Problem::unless_within(key.join(0), span[0], range)?;
        Problem::unless_within(key.join(1), span[1], span[0]..=end)
    }

    pub fn mix(&self, name: &str, weights: &Weights, classes: &[Class]) -> Result<Mix, Problem> {
        weights.resolve(&self.key.join(name), |block, key| self.variants(block, key, classes))
    }

    /// The blocks that a name stands for: one, or with `state=*` one for each value.
    pub fn variants(
        &self,
        name: &str,
        key: &KeyPath,
        classes: &[Class],
    ) -> Result<Vec<BlockId>, Problem> {
        let found = self.blocks.find_variants(name, key)?;
        let class = self.blocks[found[0]].class;
        if classes.contains(&class) {
            return Ok(found);
        }
        let wanted = Vec::from_iter(classes.iter().map(|class| format!("`{}`", class.name())));
        let message = format!("`{name}` has the class `{}`", class.name());
        let help = format!("choose a block of the class {}", wanted.join(" or "));
        Err(Problem::new(key.clone(), message).help(help))
    }
}
