//! Sky light and block light.
//!
//! The sun gives 15 to each block that has only blocks of opacity 0 in and above it, and a block
//! has at least its own emission. Light that enters the next block loses that block's opacity, and
//! at least 1. The brightest places spread first, and only while they can still reach the chunk.

use crate::{BRIGHTEST, COLUMNS, Neighborhood, SIDE};

/// The columns along a side of nine chunks, and of the middle one with its rim.
const WIDE: usize = 3 * SIDE;
const AREA: usize = WIDE * WIDE;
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

/// One kind of light in nine chunks. A place is a column of those and a layer.
struct Flood<'a> {
    around: &'a Neighborhood<'a>,
    levels: Vec<u8>,
    /// For each column, the steps to the rim of the middle chunk.
    steps: [u8; AREA],
    /// For each column, the layer from which up it has all the light that it can get.
    floors: [u16; AREA],
    /// The places that have yet to spread their light, by its level.
    waiting: [Vec<(u16, u16)>; 16],
}

impl<'a> Flood<'a> {
    fn new(around: &'a Neighborhood, layers: usize) -> Self {
        let outside =
            |along: usize| (SIDE - 1).saturating_sub(along) + along.saturating_sub(2 * SIDE);
        Self {
            around,
            levels: vec![0; layers * AREA],
            steps: std::array::from_fn(|at| (outside(at % WIDE) + outside(at / WIDE)) as u8),
            floors: [layers as u16; AREA],
            waiting: Default::default(),
        }
    }

    fn light_lamps(&mut self) {
        for (index, chunk) in self.around.chunks.into_iter().enumerate() {
            for cell in chunk.lamps.iter().map(|&cell| cell as usize) {
                let emission = self.around.looks.of(chunk.ids[cell]).emission;
                self.raise(column_of(index, cell % COLUMNS), cell / COLUMNS, emission);
            }
        }
    }

    fn light_sky(&mut self) {
        self.levels.fill(0);
        for (index, chunk) in self.around.chunks.into_iter().enumerate() {
            for (column, &floor) in chunk.sun_floors.iter().enumerate() {
                self.floors[column_of(index, column)] = floor;
            }
        }
        for column in 0..AREA {
            let floor = usize::from(self.floors[column]);
            if self.steps[column] < BRIGHTEST && floor > 0 {
                let lowest = beside(column).map(|it| self.floors[it]).into_iter().min();
                let lowest = lowest.map_or(floor, usize::from).min(floor - 1);
                (lowest..floor).for_each(|layer| self.enter(column, layer, BRIGHTEST));
            }
        }
    }

    /// Spreads the light, and adds the middle chunk's to its bytes at this bit.
    fn spread_into(&mut self, rimmed: &mut [u8], shift: u8) {
        for level in (2..=BRIGHTEST).rev() {
            for (column, layer) in std::mem::take(&mut self.waiting[usize::from(level)]) {
                let (column, layer) = (usize::from(column), usize::from(layer));
                if self.levels[layer * AREA + column] == level {
                    beside(column).into_iter().for_each(|next| self.enter(next, layer, level));
                    self.enter(column, layer + 1, level);
                    self.enter(column, layer.wrapping_sub(1), level);
                }
            }
        }
        self.waiting[1].clear();
        for (index, row) in rimmed.as_chunks_mut::<RIMMED>().0.iter_mut().enumerate() {
            let (layer, first) = (index / RIMMED, (index % RIMMED + SIDE - 1) * WIDE + SIDE - 1);
            let levels = &self.levels[layer * AREA + first..][..RIMMED];
            for ((both, &level), &floor) in row.iter_mut().zip(levels).zip(&self.floors[first..]) {
                *both |= if layer as u16 >= floor { BRIGHTEST } else { level } << shift;
            }
        }
    }

    /// Lets light of a level into a place from the next one.
    #[inline]
    fn enter(&mut self, column: usize, layer: usize, level: u8) {
        if layer >= usize::from(self.floors[column])
            || self.levels[layer * AREA + column] >= level - 1
        {
            return;
        }
        let [x, z] = [column % WIDE, column / WIDE].map(|along| along as i32 - SIDE as i32);
        let opacity =
            self.around.looks.opacities[usize::from(self.around.id([x, layer as i32, z]))];
        self.raise(column, layer, level.saturating_sub(opacity.max(1)));
    }

    /// No light is ever kept at the edge of the nine chunks, so every lit place has neighbors.
    #[inline]
    fn raise(&mut self, column: usize, layer: usize, level: u8) {
        let held = &mut self.levels[layer * AREA + column];
        if level > self.steps[column].max(*held) {
            *held = level;
            self.waiting[usize::from(level)].push((column as u16, layer as u16));
        }
    }
}

/// The column among nine chunks for that of one of them.
fn column_of(chunk: usize, column: usize) -> usize {
    (chunk / 3 * SIDE + column / SIDE) * WIDE + chunk % 3 * SIDE + column % SIDE
}

#[inline]
fn beside(column: usize) -> [usize; 4] {
    [column - 1, column + 1, column - WIDE, column + WIDE]
}
