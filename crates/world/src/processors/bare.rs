//! The bare blocks of a chunk and of the four beside it.

use std::sync::Arc;

use crate::{Blocks, Chunk, Class, SIDE, World};

/// Steps to the four columns beside one, as east and south.
pub(super) const SIDES: [[i32; 2]; 4] = [[-1, 0], [1, 0], [0, -1], [0, 1]];

pub(super) struct Bare {
    middle: Arc<Chunk>,
    /// In the order of [`SIDES`].
    beside: [Arc<Chunk>; 4],
    /// Below this y all five chunks are solid, so that most of a cave needs no second look.
    solid_below: i32,
}

impl Bare {
    pub fn around(world: &World, x: i32, z: i32) -> Self {
        let middle = world.bare(x, z);
        let beside =
            SIDES.map(|[east, south]| world.bare(x.wrapping_add(east), z.wrapping_add(south)));
        let first_open = |chunk: &Arc<Chunk>| {
            let solid = |block| world.blocks()[block].class == Class::Solid;
            let sections = chunk.blocks.sections().iter();
            let whole = sections.take_while(|section| section.as_uniform().is_some_and(solid));
            world.heights().start() + (whole.count() * SIDE) as i32
        };
        let solid_below = beside.iter().map(first_open).fold(first_open(&middle), i32::min);
        Self { middle, beside, solid_below }
    }

    pub fn middle(&self) -> &Chunk {
        &self.middle
    }

    /// Whether a block has one of this class at a side, or at `y + step` in its own column.
    #[inline]
    pub fn touches(&self, blocks: &Blocks, class: Class, column: usize, y: i32, step: i32) -> bool {
        if y + 1 < self.solid_below {
            return false;
        }
        let is = |chunk: &Chunk, column, y| {
            chunk.blocks.get(column, y).is_some_and(|block| blocks[block].class == class)
        };
        let side = SIDE as i32;
        let at_side = |([east, south], other): (&[i32; 2], &Arc<Chunk>)| {
            let (x, z) = (column as i32 % side + east, column as i32 / side + south);
            let inside = (0..side).contains(&x) && (0..side).contains(&z);
            let column = z.rem_euclid(side) * side + x.rem_euclid(side);
            is(if inside { &self.middle } else { other }, column as usize, y)
        };
        is(&self.middle, column, y + step) || SIDES.iter().zip(&self.beside).any(at_side)
    }
}
