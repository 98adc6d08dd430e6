//! Things that cross chunk borders.
//!
//! A thing belongs to its *anchor*, a place that a `Scatter` finds by hashing alone. It is
//! worked out whole, as a [`Stamp`], from finished earlier layers and never from the chunk that asked
//! for it. Each chunk that it overlaps then draws its own part, so every chunk agrees about it, in
//! any order. The *reach* is how far a thing may lie from its anchor: a chunk that asks for all
//! anchors within that reach misses nothing.

use super::{Bounds, SIDE};

/// Blocks, or whatever else, at offsets from an origin.
#[derive(Clone, Debug)]
pub struct Stamp<T> {
    origin: [i64; 3],
    /// The least and the greatest offset along each axis.
    extent: [[i16; 3]; 2],
    items: Vec<([i16; 3], T)>,
}

impl<T: Copy> Stamp<T> {
    /// An empty stamp.
    pub fn new(origin: [i64; 3]) -> Self {
        Self { origin, extent: [[0; 3]; 2], items: Vec::new() }
    }

    /// The x, y and z that offsets count from.
    pub fn origin(&self) -> [i64; 3] {
        self.origin
    }

    /// Adds an item. The limits on reach and on the world's height keep offsets within 16 bits.
    #[inline(always)]
    pub fn put(&mut self, offset: [i32; 3], item: T) {
        debug_assert!(offset.iter().all(|&along| i16::try_from(along).is_ok()));
        let offset = [offset[0] as i16, offset[1] as i16, offset[2] as i16];
        let [low, high] = &mut self.extent;
        for axis in 0..3 {
            (low[axis], high[axis]) = (low[axis].min(offset[axis]), high[axis].max(offset[axis]));
        }
        self.items.push((offset, item));
    }

    /// Whether it has no item.
    pub fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    /// Makes room for so many items.
    pub fn reserve(&mut self, items: usize) {
        self.items.reserve(items);
    }

    /// Gives back the room that it does not use.
    pub fn shrink(&mut self) {
        self.items = self.items.to_vec();
    }

    /// The least box that holds the origin and every item.
    pub fn bounds(&self) -> Bounds {
        Bounds { low: self.place(self.extent[0]), high: self.place(self.extent[1]) }
    }

    /// Each item with its x, y and z, in the order in which they were put.
    pub fn items(&self) -> impl Iterator<Item = ([i64; 3], T)> {
        self.items.iter().map(|&(offset, item)| (self.place(offset), item))
    }

    /// The column, y and item of all that falls in one chunk, in the order in which it was put.
    pub fn within(&self, chunk: [i32; 2]) -> impl Iterator<Item = (usize, i32, T)> {
        let square = Bounds::of_chunk(chunk);
        let items = if self.bounds().meets(&square) { &self.items[..] } else { &[] };
        items.iter().filter_map(move |&(offset, item)| {
            let [x, y, z] = self.place(offset);
            let (x, z) = ((x - square.low[0]) as u64, (z - square.low[2]) as u64);
            (x.max(z) < SIDE as u64).then(|| (z as usize * SIDE + x as usize, y as i32, item))
        })
    }

    #[inline(always)]
    fn place(&self, offset: [i16; 3]) -> [i64; 3] {
        let along = |axis: usize| self.origin[axis] + i64::from(offset[axis]);
        [along(0), along(1), along(2)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::chunk_of;

    #[test]
    fn the_chunks_that_a_stamp_overlaps_draw_each_item_once() {
        let mut stamp = Stamp::new([-1, 5, 30]);
        let offsets = (-20..=20).flat_map(|x| (-3..=3).map(move |z| [x, x % 4, z]));
        offsets.enumerate().for_each(|(index, offset)| stamp.put(offset, index));
        let mut drawn = Vec::new();
        for chunk in stamp.bounds().chunks() {
            drawn.extend(stamp.within(chunk).map(|(column, y, item)| (item, (chunk, column), y)));
        }
        drawn.sort_unstable();
        let whole = stamp.items().map(|([x, y, z], item)| (item, chunk_of(x, z), y as i32));
        assert_eq!(drawn, Vec::from_iter(whole));
    }
}
