//! Sky light and block light.
//!
//! The sun gives 15 to each block that has only blocks of opacity 0 in and above it, and a block
//! has at least its own emission. Light that enters the next block loses that block's opacity, and
//! at least 1.

use crate::flood::Flood;
use crate::{BRIGHTEST, COLUMNS, Neighborhood, SIDE};

/// The columns along a side of a chunk with its rim.
pub(crate) const RIMMED: usize = SIDE + 2;
/// The byte of a block under the open sky.
pub(crate) const SUNLIT: u8 = BRIGHTEST << 4;

/// The light in every block of a chunk, from 0 to 15.
///
/// An `x` and a `z` count from 0 to 15, and a `y` is the world's. Outside it, methods give `None`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Light {
    /// With one more column on each side. All above these layers is sunlit.
    pub(crate) rimmed: Vec<u8>,
    bottom: i32,
    layers: usize,
}

impl Light {
    /// That of the middle chunk. All nine must be [`lit`](crate::Voxels::lit).
    #[doc(hidden)]
    pub fn of(around: &Neighborhood) -> Self {
        let highest = |chunk: &&crate::Voxels| {
            let lamp = chunk.lamps.last().map(|&cell| cell as usize / COLUMNS + SIDE);
            chunk.masks.len().max(lamp.unwrap_or(0))
        };
        let layers = around.chunks.iter().map(highest).fold(0, usize::max).min(around.layers);
        let mut flood = Flood::new(around, layers);
        let mut rimmed = vec![0; layers * RIMMED * RIMMED];
        flood.light_lamps();
        flood.spread_into(&mut rimmed, 0);
        flood.light_sky();
        flood.spread_into(&mut rimmed, 4);
        Self { rimmed, bottom: around.bottom, layers: around.layers }
    }

    /// The light of the sky at a place, by day.
    pub fn sky(&self, x: i32, y: i32, z: i32) -> Option<u8> {
        self.at(x, y, z).map(|both| both >> 4)
    }

    /// The light that blocks give to a place.
    pub fn block(&self, x: i32, y: i32, z: i32) -> Option<u8> {
        self.at(x, y, z).map(|both| both & BRIGHTEST)
    }

    /// For every block, 16 times its sky light plus its block light, with x running fastest,
    /// then z, then y.
    pub fn levels(&self) -> Vec<u8> {
        let mut levels = Vec::with_capacity(self.layers * COLUMNS);
        for layer in self.rimmed.chunks(RIMMED * RIMMED) {
            layer.chunks(RIMMED).skip(1).take(SIDE).for_each(|row| levels.extend(&row[1..=SIDE]));
        }
        levels.resize(self.layers * COLUMNS, SUNLIT);
        levels
    }

    fn at(&self, x: i32, y: i32, z: i32) -> Option<u8> {
        let within = |along: i32, count| usize::try_from(along).ok().filter(|&it| it < count);
        let layer = within(y.checked_sub(self.bottom)?, self.layers)?;
        let cell = (layer * RIMMED + within(z, SIDE)? + 1) * RIMMED + within(x, SIDE)? + 1;
        Some(self.rimmed.get(cell).copied().unwrap_or(SUNLIT))
    }
}
