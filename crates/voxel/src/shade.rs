//! The light and the occlusion at the corners of faces.
//!
//! A corner has the mean light of the open blocks among the four in front of it, and is the more
//! occluded the fewer those are.

use crate::light::{RIMMED, SUNLIT};
use crate::looks::HIDES;
use crate::{BRIGHTEST, Light, Neighborhood, SIDE, Side};

/// Sky light, block light and openness from 0 to 255, and a last byte of 255.
pub(crate) type Shade = [u8; 4];
/// The sky light and the block light of up to four open blocks in 6 bits each, and their count.
type Sum = u16;

const OPEN: Sum = 1 << 12;
pub(crate) const DAYLIGHT: Shade = [u8::MAX, 0, u8::MAX, u8::MAX];
const LAYER: usize = RIMMED * RIMMED;
const STRIDES: [usize; 3] = [1, LAYER, RIMMED];

/// The middle chunk with one more block all round, or nothing for a mesh in plain daylight.
#[derive(Default)]
pub(crate) struct Shades(Vec<Sum>);

impl Shades {
    pub fn new(around: &Neighborhood, light: &Light) -> Self {
        let layers = around.middle().masks.len() + 1;
        let mut sums = Vec::with_capacity((layers + 1) * LAYER);
        sums.resize(LAYER, OPEN);
        sums.extend(light.rimmed.iter().take(layers * LAYER).map(|&both| sum_of(both)));
        sums.resize((layers + 1) * LAYER, sum_of(SUNLIT));
        for (layer, sums) in sums.chunks_mut(LAYER).skip(1).enumerate() {
            let masks = around.chunks.map(|chunk| chunk.mask(layer, HIDES));
            for (z, row) in sums.chunks_mut(RIMMED).enumerate() {
                let (first, z) = (z.div_ceil(SIDE) * 3, (z + SIDE - 1) % SIDE);
                let [west, own, east] = [0, 1, 2].map(|x| u32::from(masks[first + x][z]));
                let hiding = west >> 15 | own << 1 | east << 17;
                for (x, sum) in row.iter_mut().enumerate() {
                    *sum = if hiding >> x & 1 == 1 { 0 } else { *sum };
                }
            }
        }
        Self(sums)
    }

    pub fn is_plain(&self) -> bool {
        self.0.is_empty()
    }

    /// The sums at the four corners of a face, which has an open block in front of it.
    #[inline]
    pub fn of_face(&self, at: [i32; 3], side: Side) -> u64 {
        let (front, [u, v]) = (index(side.of(at)), side.tangents().map(|axis| STRIDES[axis]));
        let sums = &self.0[front - u - v..=front + u + v];
        let corner = |along: usize, across: usize| {
            let sides = sums[along + v] + sums[u + across];
            u64::from(sums[u + v] + if sides == 0 { 0 } else { sides + sums[along + across] })
        };
        corner(0, 0) | corner(2 * u, 0) << 16 | corner(2 * u, 2 * v) << 32 | corner(0, 2 * v) << 48
    }

    /// The shade of something that lies within a block: its own, or that of its brightest side.
    pub fn of_block(&self, at: [i32; 3]) -> Shade {
        if self.is_plain() {
            return DAYLIGHT;
        }
        let own = self.0[index(at)];
        let sides = || Side::ALL.into_iter().map(|side| self.0[index(side.of(at))]);
        let [sky, block, ..] =
            shade_of(if own > OPEN { own } else { sides().fold(OPEN, Sum::max) });
        [sky, block, u8::MAX, u8::MAX]
    }
}

/// The shades for what [`Shades::of_face`] gave.
#[inline]
pub(crate) fn corners(sums: u64) -> [Shade; 4] {
    [0, 16, 32, 48].map(|shift| shade_of((sums >> shift) as Sum))
}

#[inline]
fn shade_of(sum: Sum) -> Shade {
    /// For each count of open blocks: 256 times 17 over that count, and the openness.
    const BY_COUNT: [(u32, u8); 8] =
        [(0, 0), (4352, 0), (2176, 85), (1451, 170), (1088, 255), (0, 0), (0, 0), (0, 0)];
    let (factor, openness) = BY_COUNT[usize::from(sum >> 12 & 7)];
    let mean = |levels: Sum| ((u32::from(levels & 63) * factor) >> 8) as u8;
    [mean(sum >> 6), mean(sum), openness, u8::MAX]
}

#[inline]
fn sum_of(both: u8) -> Sum {
    OPEN | Sum::from(both >> 4) << 6 | Sum::from(both & BRIGHTEST)
}

#[inline]
fn index([x, layer, z]: [i32; 3]) -> usize {
    (layer + 1) as usize * LAYER + (z + 1) as usize * RIMMED + (x + 1) as usize
}
