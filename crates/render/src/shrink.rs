//! Smaller copies of pictures.

use mapwright_core::{CancelToken, Cancelable};
use mapwright_map::{Color, MapError};

use crate::Raster;

impl Raster {
    /// A copy of the same shape that fits a box. Each pixel is the mean of those that it covers.
    pub(crate) fn shrunk_into(
        &self,
        room: [u32; 2],
        cancel: &CancelToken,
    ) -> Result<Self, MapError> {
        let sides = [self.width(), self.height()];
        let ratios = [0, 1].map(|axis| f64::from(sides[axis]) / f64::from(room[axis].max(1)));
        let size =
            sides.map(|side| (f64::from(side) / ratios[0].max(ratios[1]).max(1.0)).max(1.0) as u32);
        let covered = |axis: usize, pixel: u32| {
            let edge = |pixel: u32| {
                (u64::from(pixel) * u64::from(sides[axis]) / u64::from(size[axis])) as u32
            };
            edge(pixel)..edge(pixel + 1)
        };
        let mean = |column, row| {
            let (across, down) = (covered(0, column), covered(1, row));
            let count = (across.len() * down.len()) as u64;
            let pixels = down
                .until_canceled(cancel)
                .flat_map(|y| across.clone().map(move |x| self.get(x, y).0));
            let sums =
                pixels.fold([0; 3], |sums, pixel| [0, 1, 2].map(|i| sums[i] + u64::from(pixel[i])));
            Color(sums.map(|sum| (sum / count) as u8))
        };
        Self::of_cells(size, 1, cancel, mean)
    }
}
