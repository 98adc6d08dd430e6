//! Light spreading through nine chunks, a whole layer of blocks at a time.
//!
//! The brightest places spread first, and only while they can still reach the middle chunk.

use crate::light::RIMMED;
use crate::looks::{DENSE, DIMS, HAZY};
use crate::{BRIGHTEST, COLUMNS, Neighborhood, SIDE};

/// The columns along a side of nine chunks.
const WIDE: usize = 3 * SIDE;

/// A bit for each block of a layer: a number for each z, with the west in its lowest bit.
type Plane = [u64; WIDE];
const NOWHERE: Plane = [0; WIDE];

/// For each level, the places from which it reaches the rim of the middle chunk.
const REACHING: [Plane; BRIGHTEST as usize + 1] = {
    let (mut planes, mut at) = ([NOWHERE; _], 0);
    while at < planes.len() * WIDE {
        let (level, z) = (at / WIDE, at % WIDE);
        let steps = (SIDE - 1).saturating_sub(z) + z.saturating_sub(2 * SIDE);
        if let Some(spare) = level.checked_sub(steps + 1) {
            planes[level][z] = ((1 << (RIMMED + 2 * spare)) - 1) << (SIDE - 1 - spare);
        }
        at += 1;
    }
    planes
};

struct Layer {
    dense: Plane,
    hazy: Plane,
    unlit: Plane,
    /// The places beside those that have just been lit.
    offered: Plane,
    /// The places that get the current level, whatever lies around them.
    given: Plane,
    /// Whether any place is offered or given light.
    is_due: bool,
}

/// One kind of light at a time.
pub(crate) struct Flood<'a> {
    around: &'a Neighborhood<'a>,
    /// Those that light has come to. The last lies above all that are kept.
    layers: Vec<Option<Box<Layer>>>,
    due: Vec<usize>,
    /// By level, the lamps and the hazy places that get it, each as its x, layer and z.
    waiting: [Vec<[usize; 3]>; BRIGHTEST as usize + 1],
}

impl<'a> Flood<'a> {
    pub(crate) fn new(around: &'a Neighborhood, layers: usize) -> Self {
        let layers = (0..=layers).map(|_| None).collect();
        Self { around, layers, due: Vec::new(), waiting: Default::default() }
    }

    pub(crate) fn light_lamps(&mut self) {
        for (index, chunk) in self.around.chunks.into_iter().enumerate() {
            for cell in chunk.lamps.iter().map(|&cell| cell as usize) {
                let level = usize::from(self.around.looks.of(chunk.ids[cell]).emission);
                let x = index % 3 * SIDE + cell % SIDE;
                let z = index / 3 * SIDE + cell / SIDE % SIDE;
                if REACHING[level][z] >> x & 1 == 1 {
                    self.waiting[level].push([x, cell / COLUMNS, z]);
                }
            }
        }
    }

    pub(crate) fn light_sky(&mut self) {
        self.layers.iter_mut().flatten().for_each(|layer| layer.unlit = [u64::MAX; WIDE]);
        let mut sunlit = REACHING[usize::from(BRIGHTEST)];
        for layer in (0..self.layers.len()).rev() {
            let shaded = plane(self.around, layer, DIMS);
            sunlit.iter_mut().zip(shaded).for_each(|(row, shaded)| *row &= !shaded);
            if sunlit == NOWHERE {
                break;
            }
            self.make_due(layer).given = sunlit;
        }
    }

    /// Spreads the light, and adds that of the middle chunk and its rim to their bytes at this bit.
    pub(crate) fn spread_into(&mut self, rimmed: &mut [u8], shift: u8) {
        let rimmed = rimmed.as_chunks_mut::<RIMMED>().0.as_chunks_mut::<RIMMED>().0;
        let mut fronts = Vec::new();
        for level in (1..=BRIGHTEST).rev() {
            for [x, layer, z] in std::mem::take(&mut self.waiting[usize::from(level)]) {
                self.make_due(layer).given[z] |= 1 << x;
            }
            while let Some(layer) = self.due.pop() {
                fronts.extend(self.settle(layer, level).map(|front| (layer, front)));
            }
            for (layer, front) in fronts.drain(..) {
                let rows = rimmed.get_mut(layer).into_iter().flatten();
                rows.zip(&front[SIDE - 1..]).for_each(|(row, &lit)| mark(row, lit, level << shift));
                if level > 1 {
                    self.offer(layer, &front);
                }
            }
        }
    }

    /// Lights the places of a layer that get a level, and gives them if there are any.
    fn settle(&mut self, index: usize, level: u8) -> Option<Plane> {
        let layer = self.layers[index].as_mut()?;
        let (mut front, mut lit, mut hazy) = (NOWHERE, 0, 0);
        for (z, front) in front.iter_mut().enumerate() {
            let open = layer.unlit[z] & REACHING[usize::from(level)][z];
            *front = (layer.offered[z] & !layer.dense[z] | layer.given[z]) & open;
            layer.offered[z] &= layer.hazy[z] & open;
            layer.unlit[z] &= !*front;
            (lit, hazy) = (lit | *front, hazy | layer.offered[z]);
        }
        for (z, row) in layer.offered.iter_mut().enumerate().take_while(|_| hazy != 0) {
            while *row != 0 {
                let x = row.trailing_zeros() as usize;
                *row &= *row - 1;
                let at = [x as i32 - SIDE as i32, index as i32, z as i32 - SIDE as i32];
                let left = (level + 1).saturating_sub(self.around.look(at).opacity);
                self.waiting[usize::from(left)].push([x, index, z]);
            }
        }
        (layer.given, layer.is_due) = (NOWHERE, false);
        (lit != 0).then_some(front)
    }

    /// Offers the next level to the six neighbors of each place that has been lit.
    fn offer(&mut self, layer: usize, front: &Plane) {
        // No light is kept at the edge of the nine chunks.
        let offered = &mut self.make_due(layer).offered;
        for z in 1..WIDE - 1 {
            offered[z] |= front[z] << 1 | front[z] >> 1 | front[z - 1] | front[z + 1];
        }
        for next in [layer.wrapping_sub(1), layer + 1] {
            if next < self.layers.len() - 1 {
                let offered = &mut self.make_due(next).offered;
                offered.iter_mut().zip(front).for_each(|(row, lit)| *row |= lit);
            }
        }
    }

    #[inline]
    fn make_due(&mut self, index: usize) -> &mut Layer {
        let layer = self.layers[index].get_or_insert_with(|| {
            let [dense, hazy] = [DENSE, HAZY].map(|mask| plane(self.around, index, mask));
            let (unlit, offered, given) = ([u64::MAX; WIDE], NOWHERE, NOWHERE);
            Box::new(Layer { dense, hazy, unlit, offered, given, is_due: false })
        });
        if !std::mem::replace(&mut layer.is_due, true) {
            self.due.push(index);
        }
        layer
    }
}

/// One of the masks of light, across the nine chunks.
fn plane(around: &Neighborhood, layer: usize, mask: usize) -> Plane {
    let mut plane = NOWHERE;
    for (rows, chunks) in plane.chunks_mut(SIDE).zip(around.chunks.chunks(3)) {
        let of = |chunk: usize| chunks[chunk].light_mask(layer, mask);
        let (west, middle, east) = (of(0), of(1), of(2));
        for (z, row) in rows.iter_mut().enumerate() {
            *row = u64::from(west[z]) | u64::from(middle[z]) << 16 | u64::from(east[z]) << 32;
        }
    }
    plane
}

/// Adds some light to the bytes of a row of the middle chunk and its rim, where it is `lit`.
#[inline]
fn mark(row: &mut [u8; RIMMED], lit: u64, light: u8) {
    let lit = (lit >> (SIDE - 1)) as u32 & ((1 << RIMMED) - 1);
    if lit != 0 {
        for (x, byte) in row.iter_mut().enumerate() {
            *byte |= if lit & 1 << x == 0 { 0 } else { light };
        }
    }
}
