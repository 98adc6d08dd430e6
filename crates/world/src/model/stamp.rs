//! Things that cross chunk borders.
//!
//! A thing belongs to its *anchor*, a place that a `Scatter` finds by hashing alone. It is
//! worked out whole, as a [`Stamp`], from finished earlier layers and never from the chunk that asked
//! for it. Each chunk that it overlaps then draws its own part, so every chunk agrees about it, in
//! any order. The *reach* is how far a thing may lie from its anchor: a chunk that asks for all
//! anchors within that reach misses nothing.

use super::{Bounds, SIDE};

/// A block, or whatever else, at an offset. The limits on reach and on the world's height keep
/// offsets within 16 bits.
pub(crate) type Stroke<T> = ([i16; 3], T);

#[inline(always)]
pub(crate) fn stroke<T>(offset: [i32; 3], item: T) -> Stroke<T> {
    debug_assert!(offset.iter().all(|&along| i16::try_from(along).is_ok()));
    ([offset[0] as i16, offset[1] as i16, offset[2] as i16], item)
}

/// Strokes from an origin.
#[derive(Clone, Debug)]
pub struct Stamp<T> {
    origin: [i64; 3],
    bounds: Bounds,
    strokes: Vec<Stroke<T>>,
}

/// The same, kept elsewhere.
#[derive(Clone, Copy)]
pub(crate) struct Strokes<'a, T> {
    pub origin: [i64; 3],
    pub all: &'a [Stroke<T>],
}

impl<T: Copy> Stamp<T> {
    /// An empty stamp.
    pub fn new(origin: [i64; 3]) -> Self {
        Self { origin, bounds: Bounds::at(origin), strokes: Vec::new() }
    }

    /// Adds an item.
    #[inline]
    pub fn put(&mut self, offset: [i32; 3], item: T) {
        let stroke = stroke(offset, item);
        self.bounds = self.bounds.joined(Bounds::at(place(self.origin, stroke.0)));
        self.strokes.push(stroke);
    }

    /// The least box that holds the origin and every item.
    pub fn bounds(&self) -> Bounds {
        self.bounds
    }

    /// See [`Strokes::items`].
    pub fn items(&self) -> impl Iterator<Item = ([i64; 3], T)> {
        Strokes { origin: self.origin, all: &self.strokes }.items()
    }

    /// See [`Strokes::within`].
    pub fn within(&self, chunk: [i32; 2]) -> impl Iterator<Item = (usize, i32, T)> {
        let all = if self.bounds.meets(&Bounds::of_chunk(chunk)) { &self.strokes[..] } else { &[] };
        Strokes { origin: self.origin, all }.within(chunk)
    }
}

impl<T: Copy> Strokes<'_, T> {
    /// The least box that holds the origin and every item.
    pub fn bounds(self) -> Bounds {
        let (mut low, mut high) = ([0; 3], [0; 3]);
        for (offset, _) in self.all {
            for axis in 0..3 {
                (low[axis], high[axis]) =
                    (offset[axis].min(low[axis]), offset[axis].max(high[axis]));
            }
        }
        Bounds { low: place(self.origin, low), high: place(self.origin, high) }
    }

    /// Each item with its x, y and z, in the order in which they were put.
    pub fn items(self) -> impl Iterator<Item = ([i64; 3], T)> {
        self.all.iter().map(move |&(offset, item)| (place(self.origin, offset), item))
    }

    /// The column, y and item of all that falls in one chunk, in the order in which it was put.
    pub fn within(self, chunk: [i32; 2]) -> impl Iterator<Item = (usize, i32, T)> {
        let [left, _, top] = Bounds::of_chunk(chunk).low;
        self.items().filter_map(move |([x, y, z], item)| {
            let (x, z) = ((x - left) as u64, (z - top) as u64);
            (x.max(z) < SIDE as u64).then(|| (z as usize * SIDE + x as usize, y as i32, item))
        })
    }
}

#[inline(always)]
fn place(origin: [i64; 3], offset: [i16; 3]) -> [i64; 3] {
    let along = |axis: usize| origin[axis] + i64::from(offset[axis]);
    [along(0), along(1), along(2)]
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
