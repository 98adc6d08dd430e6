//! Light as Luanti spreads it. A world that lacks it is black.
//!
//! Sunlight falls undimmed through clear nodes. All other light loses a level at each step.

use mapwright_core::{CancelToken, Cancelable, Canceled};
use mapwright_map::Volume;

use super::nodes::Nodes;
use crate::settings::LuantiLight;

const SUN: u8 = 15;

/// Where a node's byte holds its light by day, and by night.
const DAY: u8 = 0;
const NIGHT: u8 = 4;

/// The byte of a node under the open sky.
pub const SUNLIT: u8 = SUN << DAY;

pub struct Light {
    width: usize,
    /// For each column, the lowest level that the sun reaches.
    sun_floor: Vec<u32>,
    /// A bit for each block: whether light enters it.
    open: Vec<u64>,
    /// A byte for each block, without direct sunlight. Most stay 0, and so take no memory.
    spread: Vec<u8>,
}

impl Light {
    pub fn new(volume: &Volume, nodes: &Nodes, cancel: &CancelToken) -> Result<Self, Canceled> {
        let [width, height, depth] = volume.size.map(|side| side as usize);
        let (area, count) = (width * depth, width * depth * height);
        let mut light = Self {
            width,
            sun_floor: vec![0; area],
            open: vec![0; count.div_ceil(64)],
            spread: vec![0; count],
        };
        let (mut lamps, mut start) = (Vec::new(), 0);
        for &[block, length] in volume.pairs().iter().until_canceled(cancel) {
            let node = &nodes.all[usize::from(nodes.of_block[block as usize].node)];
            let run = start..start + length as usize;
            start = run.end;
            if node.passage != LuantiLight::Opaque {
                run.clone()
                    .until_canceled(cancel)
                    .for_each(|index| light.open[index / 64] |= 1 << (index % 64));
            }
            if node.passage != LuantiLight::Clear {
                let (mut column, mut above) = (run.start % area, (run.start / area) as u32 + 1);
                for _ in run.clone().until_canceled(cancel) {
                    light.sun_floor[column] = above;
                    (column, above) =
                        if column + 1 == area { (0, above + 1) } else { (column + 1, above) };
                }
            }
            if node.glow > 0 {
                lamps.extend(run.map(|index| (index, node.glow)));
            }
        }
        light.flood(DAY, lamps.iter().copied().chain(light.edges_of_sunlight(cancel)), cancel);
        light.flood(NIGHT, lamps.into_iter(), cancel);
        cancel.check().map(|()| light)
    }

    /// The `param1` of the block at a level of a column.
    pub fn at(&self, column: usize, y: u32) -> u8 {
        let spread = self.spread[y as usize * self.sun_floor.len() + column];
        if y >= self.sun_floor[column] { spread | SUNLIT } else { spread }
    }

    /// The shaded blocks that touch a sunlit one, with the light that they get from it.
    fn edges_of_sunlight(&self, cancel: &CancelToken) -> Vec<(usize, u8)> {
        let (area, mut edges) = (self.sun_floor.len(), Vec::new());
        for (column, &floor) in self.sun_floor.iter().enumerate().until_canceled(cancel) {
            let lowest = self.beside(column).map(|other| self.sun_floor[other]).min();
            let levels = lowest.unwrap_or(floor).min(floor.saturating_sub(1))..floor;
            let shaded = levels.map(|y| y as usize * area + column);
            edges.extend(shaded.filter(|&index| self.is_open(index)).map(|index| (index, SUN - 1)));
        }
        edges
    }

    /// Spreads light from the brightest places first, so that each block is lit once.
    fn flood(
        &mut self,
        bank: u8,
        sources: impl Iterator<Item = (usize, u8)>,
        cancel: &CancelToken,
    ) {
        let area = self.sun_floor.len();
        let mut waiting = vec![Vec::new(); usize::from(SUN)];
        sources.for_each(|(index, level)| waiting[usize::from(level)].push(index));
        for level in (1..SUN).rev() {
            for index in
                std::mem::take(&mut waiting[usize::from(level)]).into_iter().until_canceled(cancel)
            {
                let (column, y) = (index % area, (index / area) as u32);
                if self.at(column, y) >> bank & SUN != 0 {
                    continue;
                }
                if self.is_open(index) {
                    self.spread[index] |= level << bank;
                }
                let around = self.beside(column).map(|other| index - column + other);
                let above = Some(index + area).filter(|&above| above < self.spread.len());
                let around = around.chain(index.checked_sub(area)).chain(above);
                waiting[usize::from(level) - 1].extend(around.filter(|&other| self.is_open(other)));
            }
        }
    }

    fn beside(&self, column: usize) -> impl Iterator<Item = usize> {
        let x = column % self.width;
        let west = (x > 0).then(|| column - 1);
        let east = (x + 1 < self.width).then_some(column + 1);
        let south = Some(column + self.width).filter(|&south| south < self.sun_floor.len());
        [west, east, column.checked_sub(self.width), south].into_iter().flatten()
    }

    fn is_open(&self, index: usize) -> bool {
        self.open[index / 64] >> (index % 64) & 1 == 1
    }
}
