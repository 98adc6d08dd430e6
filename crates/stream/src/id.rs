//! The squares of the world, from chunks up. Each is four of the next smaller.

use mapwright_world::{FARTHEST, SIDE};

/// The most blocks along the side of a cell.
pub const COARSEST: u32 = 64;

/// Which chunk is meant: 16 x 16 cells of `scale` blocks, whose first column is at 16 times
/// `scale` times the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct ChunkId {
    /// 1 for a whole chunk; 2, 4, 8, 16, 32 or 64 for a coarse one.
    pub scale: u32,
    /// Its x and z among the chunks of that scale.
    pub position: [i32; 2],
}

impl ChunkId {
    /// The one at a position, if that and the scale are a chunk's.
    #[doc(hidden)]
    pub fn new(scale: u32, position: [i32; 2]) -> Option<Self> {
        let id = Self { scale, position };
        let is_inside = || id.corner().iter().all(|along| along.abs() <= FARTHEST + id.side());
        (scale.is_power_of_two() && scale <= COARSEST && is_inside()).then_some(id)
    }

    /// The world's x and z of its first column.
    pub fn origin(self) -> [i32; 2] {
        self.corner().map(|along| along as i32)
    }

    pub(crate) fn corner(self) -> [i64; 2] {
        self.position.map(|along| i64::from(along) * self.side())
    }

    pub(crate) fn side(self) -> i64 {
        i64::from(self.scale) * SIDE as i64
    }

    pub(crate) fn children(self) -> impl Iterator<Item = Self> {
        let Self { scale, position: [x, z] } = self;
        (0..4).filter_map(move |index| Self::new(scale / 2, [2 * x + index % 2, 2 * z + index / 2]))
    }

    /// Those that hold it, from the next larger up.
    pub(crate) fn ancestors(self) -> impl Iterator<Item = Self> {
        let parent = |it: &Self| Self::new(it.scale * 2, it.position.map(|along| along >> 1));
        std::iter::successors(parent(&self), parent)
    }

    /// Whether it is another, or holds it.
    pub(crate) fn holds(self, other: Self) -> bool {
        self == other || other.ancestors().any(|it| it == self)
    }

    /// The distance in chunks from a whole chunk to the nearest of its own.
    pub(crate) fn away(self, chunk: [i32; 2]) -> f64 {
        let [x, z] = [0, 1].map(|axis| {
            let first = i64::from(self.position[axis]) * i64::from(self.scale);
            let at = i64::from(chunk[axis]);
            (at - at.clamp(first, first + i64::from(self.scale) - 1)) as f64
        });
        (x * x + z * z).sqrt()
    }
}
