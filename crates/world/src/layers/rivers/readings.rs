//! What the rivers tell fields about each column.

use std::ops::{Index, IndexMut};

use super::district::BANK_REACH;

/// The level of a column with no water in it or next to it.
pub(super) const NO_WATER: f32 = -1e9;

/// The values that fields can read of a column, by the number of their channel.
#[derive(Clone, Copy)]
pub(super) enum Reading {
    Ground,
    Valley,
    Distance,
    Depth,
    Lake,
    /// The top of the column's water, or in a dry column of any water next to it.
    Level,
    /// The lowest top of any water in the column or next to it.
    Spill,
    /// These come from erosion, and are 0 without it.
    Cut,
    Flow,
    Wetness,
    Slope,
    Sediment,
}

const CHANNELS: usize = Reading::Sediment as usize + 1;

/// The readings of some columns, channel by channel.
pub(super) struct Readings {
    pub values: Vec<f64>,
    count: usize,
}

impl Readings {
    /// Those of columns far from any river.
    pub fn untouched(heights: &[f64]) -> Self {
        let count = heights.len();
        let mut readings = Self { values: vec![0.0; count * CHANNELS], count };
        readings[Reading::Ground].copy_from_slice(heights);
        readings[Reading::Distance].fill(BANK_REACH.into());
        readings[Reading::Level].fill(NO_WATER.into());
        readings[Reading::Spill].fill(NO_WATER.into());
        readings
    }

    /// Gives some of its columns the readings of a part that has only those.
    pub fn take(&mut self, part: &Self, columns: impl Iterator<Item = usize> + Clone) {
        let channels = self.values.chunks_exact_mut(self.count);
        for (own, part) in channels.zip(part.values.chunks_exact(part.count)) {
            columns.clone().zip(part).for_each(|(column, &value)| own[column] = value);
        }
    }
}

impl Index<Reading> for Readings {
    type Output = [f64];

    #[inline]
    fn index(&self, reading: Reading) -> &[f64] {
        &self.values[reading as usize * self.count..][..self.count]
    }
}

impl IndexMut<Reading> for Readings {
    #[inline]
    fn index_mut(&mut self, reading: Reading) -> &mut [f64] {
        &mut self.values[reading as usize * self.count..][..self.count]
    }
}
