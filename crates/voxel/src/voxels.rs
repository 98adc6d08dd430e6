//! A chunk's blocks as the light and the mesher read them, and a chunk among its neighbors.

use crate::looks::{GLOWS, TRAITS};
use crate::{BlockLooks, COLUMNS, Look, SIDE, Side};

/// A bit for each block of a layer: a number for each z, with x = 0 in its lowest bit.
pub(crate) type Rows = [u16; SIDE];

/// The way that a river runs in one column.
#[derive(Clone, Copy, Debug, Default)]
pub struct Current {
    /// The layer of its top.
    pub layer: i32,
    /// East and south, of length 1, or else 0.
    pub direction: [f32; 2],
}

/// The blocks of one chunk, up to the highest that is not air.
#[derive(Clone, Debug)]
pub struct Voxels {
    pub(crate) ids: Vec<u16>,
    /// For each layer, the blocks that have each trait.
    pub(crate) masks: Vec<[Rows; TRAITS]>,
    /// The same for the traits that light heeds.
    light_masks: Vec<[Rows; TRAITS]>,
    /// The cells that give light.
    pub(crate) lamps: Vec<u32>,
    /// For each column, or empty where no river runs.
    pub currents: Vec<Current>,
}

impl Voxels {
    /// `ids` are whole layers from the bottom up. All above them is air.
    pub fn new(looks: &BlockLooks, mut ids: Vec<u16>) -> Self {
        let is_air = |layer: &[u16; COLUMNS]| match is_uniform(layer) {
            true => looks.traits[usize::from(layer[0])] == 0,
            false => layer.iter().all(|&id| looks.traits[usize::from(id)] == 0),
        };
        let top = ids.as_chunks().0.iter().rposition(|layer| !is_air(layer));
        ids.truncate(top.map_or(0, |top| top + 1) * COLUMNS);
        let masks = ids.as_chunks().0.iter().map(|layer| masks_of(layer, &looks.lanes)).collect();
        Self { ids, masks, light_masks: Vec::new(), lamps: Vec::new(), currents: Vec::new() }
    }

    /// The same, with what [`Light`](crate::Light) needs to know of it.
    #[must_use]
    pub fn lit(mut self, looks: &BlockLooks) -> Self {
        let layers = self.ids.as_chunks().0.iter();
        self.light_masks = layers.map(|layer| masks_of(layer, &looks.light_lanes)).collect();
        let lamps = places(self.light_masks.iter().map(|masks| masks[GLOWS]));
        self.lamps =
            lamps.map(|[x, y, z]| ((y * SIDE as i32 + z) * SIDE as i32 + x) as u32).collect();
        self
    }

    /// The id of each cell, up to the highest layer that is not all air.
    pub fn ids(&self) -> &[u16] {
        &self.ids
    }

    /// About the bytes that it holds.
    pub fn bytes(&self) -> usize {
        let masks = self.masks.capacity() + self.light_masks.capacity();
        self.ids.capacity() * 2 + masks * TRAITS * SIDE * 2 + self.lamps.len() * 4
    }

    #[inline]
    pub(crate) fn mask(&self, layer: usize, bit: usize) -> Rows {
        self.masks.get(layer).map_or([0; SIDE], |masks| masks[bit])
    }

    #[inline]
    pub(crate) fn light_mask(&self, layer: usize, bit: usize) -> Rows {
        self.light_masks.get(layer).map_or([0; SIDE], |masks| masks[bit])
    }

    /// The places that have a trait.
    pub(crate) fn places(&self, bit: usize) -> impl Iterator<Item = [i32; 3]> {
        places(self.masks.iter().map(move |masks| masks[bit]))
    }
}

#[inline]
fn is_uniform(layer: &[u16; COLUMNS]) -> bool {
    layer[COLUMNS - 1] == layer[0] && layer.iter().fold(0, |any, id| any | id ^ layer[0]) == 0
}

#[inline]
fn masks_of(layer: &[u16; COLUMNS], lanes: &[u64]) -> [Rows; TRAITS] {
    let mut rows = [lanes[usize::from(layer[0])] * u64::from(u16::MAX); SIDE];
    if !is_uniform(layer) {
        for (row, ids) in rows.iter_mut().zip(layer.as_chunks::<SIDE>().0) {
            *row = ids.iter().rfold(0, |row, &id| row * 2 + lanes[usize::from(id)]);
        }
    }
    let mut masks = [[0; SIDE]; TRAITS];
    for (z, row) in rows.into_iter().enumerate() {
        (0..TRAITS).for_each(|bit| masks[bit][z] = (row >> (SIDE * bit)) as u16);
    }
    masks
}

/// The x, the layer and the z of each bit that is set.
pub(crate) fn places(layers: impl Iterator<Item = Rows>) -> impl Iterator<Item = [i32; 3]> {
    let filled = (0..).zip(layers).filter(|(_, rows)| *rows != [0; SIDE]);
    filled.flat_map(|(y, rows)| {
        (0..).zip(rows).flat_map(move |(z, mut row)| {
            std::iter::from_fn(move || {
                let x = (row != 0).then(|| row.trailing_zeros())?;
                row &= row - 1;
                Some([x as i32, y, z])
            })
        })
    })
}

/// A chunk and the eight around it.
#[derive(Clone, Copy, Debug)]
pub struct Neighborhood<'a> {
    /// What their ids stand for.
    pub looks: &'a BlockLooks,
    /// Row by row from the north-west.
    pub chunks: [&'a Voxels; 9],
    /// The y of the first layer.
    pub bottom: i32,
    /// The layers of the world.
    pub layers: usize,
}

impl<'a> Neighborhood<'a> {
    #[inline]
    pub(crate) fn middle(&self) -> &'a Voxels {
        self.chunks[4]
    }

    /// The block at an x and a z from -16 to 31, in any layer.
    #[inline]
    pub fn id(&self, [x, layer, z]: [i32; 3]) -> u16 {
        let chunk = self.chunks[((z >> 4) * 3 + (x >> 4) + 4) as usize];
        let cell = layer * COLUMNS as i32 + (z & 15) * SIDE as i32 + (x & 15);
        chunk.ids.get(cell as usize).copied().unwrap_or(self.looks.air)
    }

    #[inline]
    pub(crate) fn look(&self, at: [i32; 3]) -> &'a Look {
        self.looks.of(self.id(at))
    }

    #[inline]
    pub(crate) fn has(&self, at: [i32; 3], bit: usize) -> bool {
        self.looks.has(self.id(at), bit)
    }

    /// The blocks of one of the middle chunk's layers whose neighbor on a side has a trait.
    #[inline]
    pub(crate) fn beside(&self, layer: usize, side: Side, bit: usize) -> Rows {
        let of = |chunk: usize| self.chunks[chunk].mask(layer, bit);
        let (own, mut rows) = (of(4), [0; SIDE]);
        match (side.axis, side.is_forward) {
            (0, true) => {
                let east = of(5);
                rows = std::array::from_fn(|z| own[z] >> 1 | east[z] << 15);
            }
            (0, false) => {
                let west = of(3);
                rows = std::array::from_fn(|z| own[z] << 1 | west[z] >> 15);
            }
            (1, true) => rows = self.middle().mask(layer + 1, bit),
            (1, false) => rows = self.middle().mask(layer.wrapping_sub(1), bit),
            (_, true) => {
                rows[..SIDE - 1].copy_from_slice(&own[1..]);
                rows[SIDE - 1] = of(7)[0];
            }
            (_, false) => {
                rows[1..].copy_from_slice(&own[..SIDE - 1]);
                rows[0] = of(1)[SIDE - 1];
            }
        }
        rows
    }

    /// For each layer, the blocks with one trait whose neighbor on a side lacks another.
    pub(crate) fn exposed(&self, side: Side, own: usize, hidden_by: usize) -> Vec<Rows> {
        let layer = |(layer, masks): (usize, &[Rows; TRAITS])| {
            let mut rows = self.beside(layer, side, hidden_by);
            rows.iter_mut().zip(&masks[own]).for_each(|(row, own)| *row = own & !*row);
            rows
        };
        self.middle().masks.iter().enumerate().map(layer).collect()
    }
}
