//! A cube of 16 x 16 x 16 values, stored as compactly as its contents allow.

use std::sync::Arc;

use super::{CELLS, COLUMNS, SIDE};
use crate::model::bits;

/// Values by cell. Cell `y * 256 + z * 16 + x` is at `x`, `y`, `z`.
#[derive(Clone, Debug)]
pub struct Section<T>(Storage<T>);

/// How a section holds its values.
#[derive(Clone, Debug)]
pub enum Storage<T> {
    /// One value throughout.
    Uniform(T),
    /// One layer, which all layers repeat. The sections above and below often share it.
    Upright(Arc<[T]>),
    /// Up to 256 kinds of value.
    Palette {
        /// The kinds.
        palette: Vec<T>,
        /// One index of the palette a cell.
        indices: Box<[u8]>,
    },
    /// One value a cell.
    Direct(Box<[T]>),
}

impl<T: Copy + Eq> Section<T> {
    /// One value throughout.
    pub fn uniform(value: T) -> Self {
        Self(Storage::Uniform(value))
    }

    /// One value for each column, the same in every layer.
    pub(crate) fn upright(layer: &[T]) -> Self {
        debug_assert_eq!(layer.len(), COLUMNS);
        match layer.iter().all(|value| *value == layer[0]) {
            true => Self::uniform(layer[0]),
            false => Self(Storage::Upright(layer.into())),
        }
    }

    /// One index of the palette for each cell.
    pub(crate) fn indexed(palette: &[T], indices: Box<[u8]>) -> Self {
        debug_assert_eq!(indices.len(), CELLS);
        match indices[1..] == indices[..CELLS - 1] {
            true => Self::uniform(palette[usize::from(indices[0])]),
            false => Self(Storage::Palette { palette: palette.to_vec(), indices }),
        }
    }

    /// The section in which each layer is the one below, with whatever `change` sets in it.
    pub(crate) fn by_layers(mut change: impl FnMut(usize, &mut dyn FnMut(usize, T))) -> Self {
        let (mut palette, mut indices) = (Vec::new(), Vec::with_capacity(CELLS));
        let (mut layer, mut is_full) = ([0; COLUMNS], false);
        for index in 0..SIDE {
            change(index, &mut |column, value| match enter(&mut palette, value) {
                Some(index) => layer[column] = index,
                None => is_full = true,
            });
            indices.extend(layer);
        }
        if !is_full {
            return Self::indexed(&palette, indices.into());
        }
        let (mut layer, mut values) = ([palette[0]; COLUMNS], Vec::with_capacity(CELLS));
        for index in 0..SIDE {
            change(index, &mut |column, value| layer[column] = value);
            values.extend(layer);
        }
        Self(Storage::Direct(values.into()))
    }

    /// One value for each cell.
    pub(crate) fn of_values(values: &[T]) -> Self {
        let (mut palette, mut indices) = (Vec::new(), vec![0; CELLS]);
        for (first, layer) in (0..).step_by(COLUMNS).zip(values.chunks(COLUMNS)) {
            if first > 0 && *layer == values[first - COLUMNS..first] {
                indices.copy_within(first - COLUMNS..first, first);
                continue;
            }
            let mut start = first;
            for run in layer.chunk_by(|a, b| a == b) {
                let Some(index) = enter(&mut palette, run[0]) else {
                    return Self(Storage::Direct(values.into()));
                };
                indices[start..start + run.len()].fill(index);
                start += run.len();
            }
        }
        Self::indexed(&palette, indices.into())
    }

    /// A section that was stored, if its lengths and indices are sound.
    pub fn of_storage(storage: Storage<T>) -> Option<Self> {
        let sound = match &storage {
            Storage::Uniform(_) => true,
            Storage::Upright(layer) => layer.len() == COLUMNS,
            Storage::Palette { palette, indices } => {
                let greatest = indices.iter().fold(0, |greatest, &index| index.max(greatest));
                indices.len() == CELLS && usize::from(greatest) < palette.len()
            }
            Storage::Direct(values) => values.len() == CELLS,
        };
        sound.then_some(Self(storage))
    }

    /// How it holds its values.
    pub fn storage(&self) -> &Storage<T> {
        &self.0
    }

    /// The one value, if the section is stored as one.
    pub fn as_uniform(&self) -> Option<T> {
        match self.0 {
            Storage::Uniform(value) => Some(value),
            _ => None,
        }
    }

    /// Every value that it holds, perhaps more than once, and perhaps some that it once held.
    pub(crate) fn kinds(&self) -> &[T] {
        match &self.0 {
            Storage::Uniform(value) => std::slice::from_ref(value),
            Storage::Upright(layer) => layer,
            Storage::Direct(values) => values,
            Storage::Palette { palette, .. } => palette,
        }
    }

    /// The value of a cell.
    #[inline(always)]
    pub fn get(&self, cell: usize) -> T {
        match &self.0 {
            Storage::Uniform(value) => *value,
            Storage::Upright(layer) => layer[cell % COLUMNS],
            Storage::Palette { palette, indices } => palette[usize::from(indices[cell])],
            Storage::Direct(values) => values[cell],
        }
    }

    /// Changes the value of a cell.
    #[inline(always)]
    pub fn set(&mut self, cell: usize, value: T) {
        if let Storage::Palette { palette, indices } = &mut self.0
            && let Some(index) = enter(palette, value)
        {
            indices[cell] = index;
            return;
        }
        self.set_without_palette(cell, value);
    }

    fn set_without_palette(&mut self, cell: usize, value: T) {
        match &mut self.0 {
            Storage::Uniform(old) if *old == value => {}
            Storage::Uniform(old) => {
                let (mut palette, mut indices) = (Vec::with_capacity(16), vec![0; CELLS]);
                palette.extend([*old, value]);
                indices[cell] = 1;
                self.0 = Storage::Palette { palette, indices: indices.into() };
            }
            Storage::Palette { .. } | Storage::Upright(_) => self.rebuild_with(cell, value),
            Storage::Direct(values) => values[cell] = value,
        }
    }

    /// Changes the value of a cell if `may_change` allows it for the old one.
    #[inline(always)]
    pub(crate) fn set_if(&mut self, cell: usize, value: T, may_change: impl FnOnce(T) -> bool) {
        if may_change(self.get(cell)) {
            self.set(cell, value);
        }
    }

    /// The same for each cell whose bit is set. It clears the bits of those that stay.
    pub(crate) fn set_all_if(
        &mut self,
        cells: &mut [u64],
        value: T,
        may_change: impl Fn(T) -> bool,
    ) {
        if !self.kinds().iter().any(|&old| may_change(old)) {
            return cells.fill(0);
        }
        // One at a time until the palette has the value, so that it gains none that no cell holds.
        let mut words = (0..).step_by(64).zip(cells).filter(|(_, word)| **word != 0);
        while let Some((first, word)) = words.next() {
            if let Storage::Palette { palette, indices } = &mut self.0
                && let Some(new) = palette.iter().rposition(|&it| it == value)
            {
                let changing = Kinds::among(palette, may_change);
                for (first, word) in std::iter::once((first, word)).chain(words) {
                    let indices = &mut indices.as_chunks_mut().0[first / 64];
                    *word &= changing.find(indices);
                    bits::fill(indices, *word, new as u8);
                }
                return;
            }
            for bit in bits::places(*word) {
                let is_changed = may_change(self.get(first + bit));
                self.set_if(first + bit, value, |_| is_changed);
                *word ^= u64::from(!is_changed) << bit;
            }
        }
    }

    /// Changes every value by a function of it alone.
    pub fn map(&mut self, change: impl Fn(T) -> T) {
        let values = match &mut self.0 {
            Storage::Uniform(value) => std::slice::from_mut(value),
            Storage::Upright(layer) => Arc::make_mut(layer),
            Storage::Direct(values) => values,
            Storage::Palette { palette, .. } => palette,
        };
        values.iter_mut().for_each(|value| *value = change(*value));
    }

    /// Every value, in the order of the cells.
    pub fn values(&self) -> impl Iterator<Item = T> {
        (0..CELLS).map(|cell| self.get(cell))
    }

    #[cold]
    fn rebuild_with(&mut self, cell: usize, value: T) {
        let mut values = Vec::from_iter(self.values());
        values[cell] = value;
        *self = Self::of_values(&values);
    }
}

/// Sections are equal when their values are, however they are stored.
impl<T: Copy + Eq> PartialEq for Section<T> {
    fn eq(&self, other: &Self) -> bool {
        match (self.as_uniform(), other.as_uniform()) {
            (Some(own), Some(other)) => own == other,
            _ => self.values().eq(other.values()),
        }
    }
}

/// Some of a palette's indices, as the shorter list: of those that are among them, or of the others.
struct Kinds {
    is_usual: bool,
    exceptions: Vec<u8>,
}

impl Kinds {
    fn among<T: Copy>(palette: &[T], is_one: impl Fn(T) -> bool) -> Self {
        let is_usual = 2 * palette.iter().filter(|&&kind| is_one(kind)).count() > palette.len();
        let exceptions = (0..=u8::MAX).zip(palette).filter(|&(_, &kind)| is_one(kind) != is_usual);
        Self { is_usual, exceptions: exceptions.map(|(index, _)| index).collect() }
    }

    /// A bit for each index that is among them. A pass for each exception is vector code, which a
    /// look-up is not.
    #[inline(always)]
    fn find(&self, indices: &[u8; 64]) -> u64 {
        let mut found = [u8::from(self.is_usual); 64];
        for &kind in &self.exceptions {
            for (found, &index) in found.iter_mut().zip(indices) {
                *found ^= u8::from(index == kind);
            }
        }
        bits::gather(&found)
    }
}

/// The index of a value, which is added if need be. `None` when the palette is full.
#[inline(always)]
fn enter<T: Copy + Eq>(palette: &mut Vec<T>, value: T) -> Option<u8> {
    // What is being placed is most often what was added last.
    let index = palette.iter().rposition(|known| *known == value).unwrap_or(palette.len());
    let index = u8::try_from(index).ok()?;
    if usize::from(index) == palette.len() {
        palette.push(value);
    }
    Some(index)
}

#[cfg(test)]
mod tests {
    use mapwright_core::Stream;

    use super::*;

    #[test]
    fn many_cells_change_as_they_would_one_by_one() {
        let (mut section, mut rng) = (Section::uniform(0), Stream::new(2).rng());
        let mut expected = vec![0; CELLS];
        for step in 0..400 {
            let (value, spared) = (if step % 5 == 0 { 1 } else { step }, rng.below(3));
            let mut cells = [0; CELLS / 64].map(|_| rng.bits() & rng.bits() & rng.bits());
            let mut changed = cells;
            for (cell, old) in expected.iter_mut().enumerate() {
                match changed[cell / 64] >> (cell % 64) & 1 == 1 && *old % 3 != spared {
                    true => *old = value,
                    false => changed[cell / 64] &= !(1 << (cell % 64)),
                }
            }
            section.set_all_if(&mut cells, value, |old| old % 3 != spared);
            assert!(cells == changed && section.values().eq(expected.iter().copied()), "{step}");
        }
    }

    #[test]
    fn layers_repeat_what_is_not_changed_however_many_kinds_they_have() {
        for kinds in [1, 5, 256, 257, 5000] {
            let value = |layer: usize, column: usize| (layer / 4 * COLUMNS + column) % kinds;
            let section = Section::by_layers(|layer, set| {
                let columns = (0..COLUMNS).filter(|_| layer % 4 == 0);
                columns.for_each(|column| set(column, value(layer, column)));
            });
            let expected = (0..CELLS).map(|cell| value(cell / COLUMNS, cell % COLUMNS));
            assert!(section.values().eq(expected), "{kinds}");
        }
    }

    #[test]
    fn a_section_keeps_its_values_as_it_outgrows_each_storage() {
        let layer = Vec::from_iter((0..COLUMNS as u32).map(|column| column % 3));
        for mut section in [Section::uniform(7), Section::upright(&layer)] {
            let (mut expected, mut rng) = (Vec::from_iter(section.values()), Stream::new(1).rng());
            for step in 0..600 {
                let cell = rng.below(CELLS as u32) as usize;
                expected[cell] = step;
                section.set(cell, step);
                assert!(section.values().eq(expected.iter().copied()), "after {step} changes");
            }
            assert!(matches!(section.0, Storage::Direct(_)));
        }
    }
}
