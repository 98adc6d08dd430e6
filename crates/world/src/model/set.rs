//! Sets of blocks, biomes and terrains, as recipes list them.
//!
//! An item is an id, or `#tag` for all that have a tag. Either may follow a `!`, which takes it out
//! again. A list of nothing but such items begins with everything.

use std::collections::BTreeMap;

use mapwright_core::{KeyPath, Problem};

use super::{BlockId, check_id};

/// A biome or a terrain: an index of its table. Ids change with the recipe, so store names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ZoneId(pub u16);

/// Some of a world's blocks.
#[derive(Clone, Debug)]
pub struct BlockSet(pub(crate) Vec<bool>);

/// Some of a world's biomes, or some of its terrains.
#[derive(Clone, Debug)]
pub struct ZoneSet(pub(crate) Vec<bool>);

impl BlockSet {
    /// Whether the block is one of them.
    #[inline]
    pub fn contains(&self, block: BlockId) -> bool {
        self.0[usize::from(block.0)]
    }
}

impl ZoneSet {
    /// Whether the zone is one of them.
    #[inline]
    pub fn contains(&self, zone: ZoneId) -> bool {
        self.0[usize::from(zone.0)]
    }
}

/// The members of each tag, by index.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tags(BTreeMap<String, Vec<usize>>);

impl Tags {
    /// Gives these members the tags that are listed at `key`.
    pub fn add(
        &mut self,
        tags: &[impl AsRef<str>],
        members: std::ops::Range<usize>,
        key: &KeyPath,
    ) -> Result<(), Problem> {
        for (index, tag) in tags.iter().enumerate() {
            check_id(tag.as_ref(), &key.join(index))?;
            self.0.entry(format!("#{}", tag.as_ref())).or_default().extend(members.clone());
        }
        Ok(())
    }

    /// Which of `count` things the list at `key` holds. `find` gives the members that an id names.
    pub fn resolve(
        &self,
        list: &[String],
        count: usize,
        key: &KeyPath,
        find: impl Fn(&str, &KeyPath) -> Result<Vec<usize>, Problem>,
    ) -> Result<Vec<bool>, Problem> {
        let mut held =
            vec![!list.is_empty() && list.iter().all(|item| item.starts_with('!')); count];
        for (index, item) in list.iter().enumerate() {
            let (name, key) = (item.strip_prefix('!').unwrap_or(item), key.join(index));
            let members = match self.0.get(name) {
                Some(tagged) => tagged.clone(),
                None if name.starts_with('#') => {
                    return Err(Problem::unknown(key, "tag", name, self.0.keys()));
                }
                None => find(name, &key)?,
            };
            members.into_iter().for_each(|member| held[member] = name == item);
        }
        Ok(held)
    }
}
