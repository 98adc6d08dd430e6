//! A world's blocks.

use std::fmt;
use std::ops::Deref;

use mapwright_map::Class;

use super::coordinate;
use crate::Entry;

/// One kind of block in one state. As an [`Entry`] it has a `name` with that state, such as
/// `oak_log[axis=x]`, a `color` and `data`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Block<'a> {
    entry: Entry<'a>,
    stored: &'a mapwright_map::Entry,
}

/// What a block is to whatever meets it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BlockClass {
    /// Empty space.
    Air,
    /// A full cube.
    Solid,
    /// Water, lava and the like.
    Fluid,
    /// Something slight that stands in air or in fluid.
    Plant,
}

impl<'a> Block<'a> {
    pub(crate) fn of(stored: &'a mapwright_map::Entry) -> Self {
        Self { entry: Entry::of(stored), stored }
    }

    /// Its id in the recipe, without states: `oak_log`.
    pub fn id(self) -> &'a str {
        self.name.split_once('[').map_or(self.name, |(id, _)| id)
    }

    /// The value of one of its states, such as `x` for `axis`.
    pub fn state(self, key: &str) -> Option<&'a str> {
        let states = self.name.split_once('[')?.1.strip_suffix(']')?;
        states.split(',').find_map(|pair| pair.strip_prefix(key)?.strip_prefix('='))
    }

    /// Whether it is air, solid, fluid or a plant.
    pub fn class(self) -> BlockClass {
        match Class::of(self.stored) {
            Class::Air => BlockClass::Air,
            Class::Solid => BlockClass::Solid,
            Class::Fluid => BlockClass::Fluid,
            Class::Plant => BlockClass::Plant,
        }
    }

    /// Whether it is a plant under water.
    pub fn is_waterlogged(self) -> bool {
        self.stored.flag("waterlogged")
    }

    /// Whether it is fluid in a rapid or a fall.
    pub fn is_flowing(self) -> bool {
        self.stored.flag("flowing")
    }
}

impl<'a> Deref for Block<'a> {
    type Target = Entry<'a>;

    fn deref(&self) -> &Entry<'a> {
        &self.entry
    }
}

impl fmt::Display for Block<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.entry.fmt(f)
    }
}

/// A box of a world's blocks.
#[derive(Clone, Copy, Debug)]
pub struct Volume<'a>(pub(crate) &'a mapwright_map::Volume);

impl<'a> Volume<'a> {
    /// The x, y and z of its lowest corner.
    pub fn origin(self) -> [i32; 3] {
        self.0.origin.map(coordinate)
    }

    /// Blocks along x, y and z.
    pub fn size(self) -> [u32; 3] {
        self.0.size
    }

    /// The kinds of block.
    pub fn legend(self) -> impl Iterator<Item = Block<'a>> {
        self.0.legend.iter().map(Block::of)
    }

    /// Every block as an index of the legend, with x running fastest, then z, then y.
    pub fn block_indices(self) -> Vec<u16> {
        self.0.expand(|block| block as u16)
    }

    /// The blocks as runs of legend index and count, with x running fastest, then z, then y.
    pub fn runs(self) -> impl Iterator<Item = (usize, u32)> + use<'a> {
        self.0.pairs().iter().map(|&[block, count]| (block as usize, count))
    }
}
