//! The rules by which a feature's block enters a chunk.

use mapwright_map::Entry;

use super::sketch::Put;
use crate::layers::placement::Spot;
use crate::model::{BlockId, BlockSet, Class, Stack};

/// What a block is to those rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Filling {
    Air,
    Solid,
    Still,
    Flowing,
    DryPlant,
    WetPlant,
}

/// What each block is to those rules.
#[derive(Debug)]
pub(crate) struct Brush(Vec<Filling>);

impl Brush {
    pub fn new<'a>(legend: impl Iterator<Item = &'a Entry>) -> Self {
        let filling = |entry: &Entry| match Class::of(entry) {
            Class::Air => Filling::Air,
            Class::Solid => Filling::Solid,
            Class::Fluid if entry.flag("flowing") => Filling::Flowing,
            Class::Fluid => Filling::Still,
            Class::Plant if entry.flag("waterlogged") => Filling::WetPlant,
            Class::Plant => Filling::DryPlant,
        };
        Self(legend.map(filling).collect())
    }

    #[inline]
    pub fn filling(&self, block: BlockId) -> Filling {
        self.0[usize::from(block.0)]
    }

    #[inline]
    pub fn is_solid(&self, block: BlockId) -> bool {
        self.filling(block) == Filling::Solid
    }

    /// Whether a new block may take the place of an old one. `medium` is what its feature stands
    /// in, so that a plant of the sea never grows into lava.
    #[inline]
    pub fn may_fill(&self, old: BlockId, new: BlockId, medium: BlockId) -> bool {
        match self.filling(new) {
            Filling::Solid => !self.is_solid(old),
            Filling::DryPlant => self.filling(old) == Filling::Air,
            _ => old == medium && self.filling(old) == Filling::Still,
        }
    }

    /// Draws one block or pillar of the shape on a spot.
    #[inline]
    pub fn fill(&self, blocks: &mut Stack<BlockId>, column: usize, y: i32, put: Put, on: &Spot) {
        let mut last = y;
        if put.footing > 0 {
            let first = if (y - on.y) * on.up < 0 { y } else { on.y - on.up };
            let mut downward = (0..=i32::from(put.footing)).map(|step| first - step * on.up);
            let solid = |&y: &i32| blocks.get(column, y).is_some_and(|old| self.is_solid(old));
            let Some(ground) = downward.find(solid) else { return };
            last = ground;
        }
        for y in y.min(last)..y.max(last) + 1 {
            blocks.set_if(column, y, put.block, |old| self.may_fill(old, put.block, on.medium));
        }
    }

    /// Draws one block in the place of a solid one of a set.
    #[inline]
    pub fn swap(
        &self,
        blocks: &mut Stack<BlockId>,
        column: usize,
        y: i32,
        put: Put,
        set: &BlockSet,
    ) {
        blocks.set_if(column, y, put.block, |old| set.contains(old) && self.is_solid(old));
    }
}
