//! The sections of one chunk, from the bottom up.

use std::ops::RangeInclusive;

use super::{CELLS, COLUMNS, SIDE, Section, Storage};

/// One value for each block of a chunk. The first section begins at the bottom of the world.
#[derive(Clone, Debug)]
pub struct Stack<T> {
    heights: RangeInclusive<i32>,
    sections: Vec<Section<T>>,
}

impl<T: Copy + Eq> Stack<T> {
    /// Makes each section from the y of its lowest layer, from the bottom up.
    pub(crate) fn build(
        heights: RangeInclusive<i32>,
        section: impl FnMut(i32) -> Section<T>,
    ) -> Self {
        Self { sections: heights.clone().step_by(SIDE).map(section).collect(), heights }
    }

    /// A stack that was stored. It has a section for every 16 of its heights.
    pub fn of_sections(heights: RangeInclusive<i32>, sections: Vec<Section<T>>) -> Self {
        assert_eq!(sections.len(), heights.clone().step_by(SIDE).count());
        Self { heights, sections }
    }

    /// Replaces each value by another that follows from it.
    pub fn translate(&mut self, translate: impl Fn(T) -> T) {
        self.sections.iter_mut().for_each(|section| section.map(&translate));
    }

    /// The lowest and the highest y.
    pub fn heights(&self) -> RangeInclusive<i32> {
        self.heights.clone()
    }

    /// The sections. The last may reach past the top of the world, where its cells mean nothing.
    pub fn sections(&self) -> &[Section<T>] {
        &self.sections
    }

    /// The id of each value of the lowest sections, in the order of their cells.
    pub fn ids(&self, sections: usize, id: impl Fn(T) -> u16) -> Vec<u16> {
        let mut ids = Vec::with_capacity(sections * CELLS);
        for section in &self.sections[..sections] {
            match section.storage() {
                Storage::Uniform(value) => ids.resize(ids.len() + CELLS, id(*value)),
                Storage::Palette { palette, indices } => {
                    let mut table = [0; 256];
                    table.iter_mut().zip(palette).for_each(|(own, &value)| *own = id(value));
                    ids.extend(indices.iter().map(|&index| table[usize::from(index)]));
                }
                _ => ids.extend(section.values().map(&id)),
            }
        }
        ids.truncate(self.heights().count() * COLUMNS);
        ids
    }

    /// Every value's id in little-endian bytes, however the sections hold them.
    pub(super) fn bytes(&self, id: impl Fn(T) -> u16) -> Vec<u8> {
        let ids = self.ids(self.sections.len(), id).into_iter();
        Vec::from_iter(ids.map(u16::to_le_bytes)).into_flattened()
    }

    /// One section, to change.
    #[inline]
    pub(crate) fn section_mut(&mut self, index: usize) -> &mut Section<T> {
        &mut self.sections[index]
    }

    /// The value in a column at a height, or `None` above or below the world.
    #[inline(always)]
    pub fn get(&self, column: usize, y: i32) -> Option<T> {
        let (section, cell) = self.locate(column, y)?;
        Some(self.sections[section].get(cell))
    }

    /// Changes the value in a column at a height. Above or below the world it does nothing.
    #[inline]
    pub fn set(&mut self, column: usize, y: i32, value: T) {
        if let Some((section, cell)) = self.locate(column, y) {
            self.sections[section].set(cell, value);
        }
    }

    /// The same, if `may_change` allows it for the old value.
    #[inline(always)]
    pub(crate) fn set_if(
        &mut self,
        column: usize,
        y: i32,
        value: T,
        may_change: impl FnOnce(T) -> bool,
    ) {
        if let Some((section, cell)) = self.locate(column, y) {
            self.sections[section].set_if(cell, value, may_change);
        }
    }

    #[inline(always)]
    fn locate(&self, column: usize, y: i32) -> Option<(usize, usize)> {
        debug_assert!(column < COLUMNS);
        let (low, high) = (*self.heights.start(), *self.heights.end());
        let layer = y.wrapping_sub(low) as usize;
        (low <= y && y <= high).then(|| (layer / SIDE, layer % SIDE * COLUMNS + column))
    }
}

/// Cells past the top of the world do not count.
impl<T: Copy + Eq> PartialEq for Stack<T> {
    fn eq(&self, other: &Self) -> bool {
        let (whole, rest) = (self.heights().count() / SIDE, self.heights().count() % SIDE);
        let cell = |stack: &Self, cell: usize| stack.sections[whole].get(cell);
        self.heights == other.heights
            && self.sections[..whole] == other.sections[..whole]
            && (0..rest * COLUMNS).all(|at| cell(self, at) == cell(other, at))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stacks_differ_only_by_cells_of_the_world() {
        let plain = Stack::build(-3..=14, |_| Section::uniform(1));
        for (section, layer, is_same) in [(0, 15, false), (1, 1, false), (1, 2, true)] {
            let mut other = plain.clone();
            other.section_mut(section).set(layer * COLUMNS + 7, 2);
            assert_eq!(other == plain, is_same, "layer {layer} of section {section}");
        }
    }
}
