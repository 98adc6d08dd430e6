//! One value for each cell.

use std::marker::PhantomData;

use mapwright_map::{Cell, Cells, Layer as Stored};

use crate::{Entry, Error, Fields};

/// One `T` a cell, for reading many cells at once. With a legend, the stored numbers index it.
///
/// ```
/// let map = mapwright::generate(&mapwright::Recipe::preset("caves")?, 7)?;
/// let walkable: Vec<bool> = map.layer_of("walkable")?.values().collect();
/// assert!(map.layer_of::<bool>("tile").is_err());
/// # Ok::<(), mapwright::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Layer<'a, T = f64>(pub(crate) &'a Stored, PhantomData<T>);

/// What a [`Layer`] can hold: `f64`, `i32`, `u32`, `bool`, an [`Entry`] of its legend, or a
/// player as `Option<usize>`.
pub trait LayerValue<'a>: FromNumber<'a> {}

impl<'a, T: FromNumber<'a>> LayerValue<'a> for T {}

/// No other crate can name this, so no other can add a [`LayerValue`].
pub trait FromNumber<'a>: Copy {
    /// Ends the sentence "the layer must hold".
    const EXPECTED: &'static str;

    fn from_number(layer: &'a Stored, number: f64) -> Option<Self>;

    /// Whether every cell is known to be one without looking.
    fn always_fits(_layer: &Stored) -> bool {
        false
    }
}

impl<'a> Layer<'a> {
    pub(crate) fn of(stored: &'a Stored) -> Self {
        Self(stored, PhantomData)
    }
}

impl<'a, T: LayerValue<'a>> Layer<'a, T> {
    pub(crate) fn checked(name: &str, stored: &'a Stored) -> Result<Self, Error> {
        let misfit = |&(_, number): &(usize, f64)| T::from_number(stored, number).is_none();
        if !T::always_fits(stored)
            && let Some((cell, number)) = stored.values().enumerate().find(misfit)
        {
            return Err(Error::plain(format!(
                "the layer `{name}` must hold {}, and has {number} at cell {cell}",
                T::EXPECTED
            )));
        }
        Ok(Self(stored, PhantomData))
    }

    /// A layer that [`checked`](Self::checked) has passed as this type before.
    pub(crate) fn checked_before(stored: &'a Stored) -> Self {
        Self(stored, PhantomData)
    }

    /// The value at a [`Cell`](crate::Cell), or at a cell's number.
    ///
    /// # Panics
    ///
    /// If the map has no such cell, as a slice does. [`value`](Self::value) gives `None` instead.
    #[inline]
    pub fn at(self, cell: impl Into<usize>) -> T {
        self.value(cell.into()).expect("the cell lies outside the layer's map")
    }

    /// The value at a cell's number.
    #[inline]
    pub fn value(self, cell: usize) -> Option<T> {
        T::from_number(self.0, self.number(cell)?)
    }

    /// Every value, in the order of the cells.
    pub fn values(self) -> impl Iterator<Item = T> + use<'a, T> {
        let stored = self.0;
        stored.values().map(|number| T::from_number(stored, number).expect("it was checked"))
    }

    /// The legend's entry for a cell.
    pub fn entry(self, cell: usize) -> Option<Entry<'a>> {
        Entry::from_number(self.0, self.number(cell)?)
    }

    /// The legend; empty for a layer of plain numbers.
    pub fn legend(self) -> impl Iterator<Item = Entry<'a>> {
        self.0.legend.iter().flatten().map(Entry::of)
    }

    /// The rest, such as a rule map's `states`.
    pub fn fields(self) -> Fields<'a> {
        Fields(&self.0.fields)
    }

    #[inline]
    fn number(self, cell: usize) -> Option<f64> {
        (cell < self.0.count()).then(|| self.0.at(Cell(cell as u32)))
    }
}

impl FromNumber<'_> for f64 {
    const EXPECTED: &'static str = "numbers";

    #[inline]
    fn from_number(_: &Stored, number: f64) -> Option<Self> {
        Some(number)
    }

    fn always_fits(_: &Stored) -> bool {
        true
    }
}

impl FromNumber<'_> for i32 {
    const EXPECTED: &'static str = "whole numbers of 32 bits";

    #[inline]
    fn from_number(_: &Stored, number: f64) -> Option<Self> {
        Some(number as i32).filter(|&whole| f64::from(whole) == number)
    }

    fn always_fits(layer: &Stored) -> bool {
        matches!(layer.cells, Cells::Whole(_))
    }
}

impl FromNumber<'_> for u32 {
    const EXPECTED: &'static str = "whole numbers from 0";

    #[inline]
    fn from_number(_: &Stored, number: f64) -> Option<Self> {
        Some(number as u32).filter(|&whole| f64::from(whole) == number)
    }
}

impl FromNumber<'_> for bool {
    const EXPECTED: &'static str = "0 or 1";

    #[inline]
    fn from_number(_: &Stored, number: f64) -> Option<Self> {
        (number == 0.0 || number == 1.0).then_some(number == 1.0)
    }
}

impl FromNumber<'_> for Option<usize> {
    const EXPECTED: &'static str = "players' numbers, or -1 for nobody";

    #[inline]
    fn from_number(layer: &Stored, number: f64) -> Option<Self> {
        let player = i32::from_number(layer, number).filter(|&player| player >= -1)?;
        Some(player.try_into().ok())
    }
}

impl<'a> FromNumber<'a> for Entry<'a> {
    const EXPECTED: &'static str = "indices of a legend";

    #[inline]
    fn from_number(layer: &'a Stored, number: f64) -> Option<Self> {
        layer.legend.as_ref()?.get(number as usize).map(Entry::of)
    }

    /// A map is validated when it is read.
    fn always_fits(layer: &Stored) -> bool {
        layer.legend.is_some()
    }
}
