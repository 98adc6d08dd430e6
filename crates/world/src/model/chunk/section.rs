//! A cube of 16 x 16 x 16 values, stored as compactly as its contents allow.

use super::{CELLS, COLUMNS};

/// Values by cell. Cell `y * 256 + z * 16 + x` is at `x`, `y`, `z`.
#[derive(Clone, Debug)]
pub struct Section<T>(Storage<T>);

/// How a section holds its values.
#[derive(Clone, Debug)]
pub enum Storage<T> {
    /// One value throughout.
    Uniform(T),
    /// One layer, which all layers repeat.
    Upright(Box<[T]>),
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

    /// One value for each cell.
    pub(crate) fn of_values(values: &[T]) -> Self {
        let (mut palette, mut indices) = (Vec::new(), Vec::with_capacity(CELLS));
        for run in values.chunk_by(|a, b| a == b) {
            let Some(index) = enter(&mut palette, run[0]) else {
                return Self(Storage::Direct(values.into()));
            };
            indices.resize(indices.len() + run.len(), index);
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
            Storage::Upright(values) | Storage::Direct(values) => values,
            Storage::Palette { palette, .. } => palette,
        }
    }

    /// The value of a cell.
    #[inline]
    pub fn get(&self, cell: usize) -> T {
        match &self.0 {
            Storage::Uniform(value) => *value,
            Storage::Upright(layer) => layer[cell % COLUMNS],
            Storage::Palette { palette, indices } => palette[usize::from(indices[cell])],
            Storage::Direct(values) => values[cell],
        }
    }

    /// Changes the value of a cell.
    #[inline]
    pub fn set(&mut self, cell: usize, value: T) {
        match &mut self.0 {
            Storage::Uniform(old) if *old == value => {}
            Storage::Uniform(old) => {
                let mut indices: Box<[u8]> = vec![0; CELLS].into();
                indices[cell] = 1;
                self.0 = Storage::Palette { palette: vec![*old, value], indices };
            }
            Storage::Palette { palette, indices } => match enter(palette, value) {
                Some(index) => indices[cell] = index,
                None => self.rebuild_with(cell, value),
            },
            Storage::Upright(_) => self.rebuild_with(cell, value),
            Storage::Direct(values) => values[cell] = value,
        }
    }

    /// Changes every value by a function of it alone.
    pub fn map(&mut self, change: impl Fn(T) -> T) {
        let values = match &mut self.0 {
            Storage::Uniform(value) => std::slice::from_mut(value),
            Storage::Upright(values) | Storage::Direct(values) => values,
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

/// The index of a value, which is added if need be. `None` when the palette is full.
#[inline]
fn enter<T: Copy + Eq>(palette: &mut Vec<T>, value: T) -> Option<u8> {
    let index = palette.iter().position(|known| *known == value).unwrap_or(palette.len());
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
