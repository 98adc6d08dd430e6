//! Digs lakes. Each is proved sound against the landscape, so no two may touch.

use std::cell::RefCell;
use std::sync::Arc;

use super::Seeded;
use super::settings::Method;
use super::shapes::{Body, Ground};
use crate::place::{Plot, Spot};
use crate::stamp::{Bounds, Stamp};
use crate::{BlockId, Chunk, Class, Marker, World, chunk_of};

/// A lake that the landscape would hold.
#[derive(Clone, Debug)]
pub(super) struct Basin {
    stamp: Arc<Stamp<BlockId>>,
    /// What it changes, and the blocks next to that.
    bounds: Bounds,
    rank: (u64, usize, [i64; 3]),
    marker: Option<Marker>,
}

impl World {
    pub(super) fn dig_lakes(&self, chunk: &mut Chunk) {
        for lake in self.lakes(Bounds::of_chunk(chunk.position)) {
            let dug = Vec::from_iter(lake.stamp.within(chunk.position));
            dug.iter().for_each(|&(column, y, block)| chunk.blocks.set(column, y, block));
            dug.iter().for_each(|&(column, ..)| self.find_bed(chunk, column));
            let own = |marker: &Marker| chunk_of(marker.at[0], marker.at[2]).0 == chunk.position;
            let marker = lake.marker.filter(own);
            chunk.markers.extend(marker);
        }
    }

    /// The boxes near an area in which no other feature may stand.
    pub(super) fn clearings(&self, area: Bounds) -> Vec<Bounds> {
        self.lakes(area).iter().map(|lake| lake.bounds).chain(self.building_plots(area)).collect()
    }

    /// Finds a column's ground and water again, if its ground has been dug away.
    fn find_bed(&self, chunk: &mut Chunk, column: usize) {
        let class = |y| chunk.blocks.get(column, y).map(|block| self.blocks()[block].class);
        let old = chunk.ground[column];
        let ground = (i32::MIN..=old).rev().find(|&y| class(y).is_none_or(|is| is == Class::Solid));
        if let Some(ground) = ground.filter(|&ground| ground < old) {
            let depth = (ground + 1..).take_while(|&y| class(y) == Some(Class::Fluid)).count();
            (chunk.ground[column], chunk.water[column]) = (ground, ground + depth as i32);
        }
    }

    /// The lakes that touch an area, and that no structure or candidate of a higher rank touches.
    fn lakes(&self, area: Bounds) -> Vec<Basin> {
        let mut lakes = self.basins(area);
        lakes.retain(|lake| self.basins(lake.bounds).iter().all(|rival| rival.rank <= lake.rank));
        lakes.retain(|lake| self.building_plots(lake.bounds).is_empty());
        lakes
    }

    fn basins(&self, area: Bounds) -> Vec<Basin> {
        let mut found = Vec::new();
        for tried @ (seeded, _) in self.tries(Method::Lake, area) {
            let basins = self.work_out(&self.nursery.lakes, tried, |plot, spots| {
                spots.iter().filter_map(|spot| self.basin(seeded, plot, spot)).collect()
            });
            found.extend(basins.iter().filter(|basin| basin.bounds.meets(&area)).cloned());
        }
        found
    }

    fn basin(&self, seeded: Seeded, plot: &Plot, spot: &Spot) -> Option<Basin> {
        let (origin @ [x, _, z], mut rng) = (plot.position(spot), spot.stream.rng());
        let shape = seeded.feature.grow.pick(&mut rng);
        let Body::Lake(lake) = &shape.body else { return None };
        let read: RefCell<Vec<Arc<Chunk>>> = RefCell::default();
        let at = |[east, up, south]: [i32; 3]| {
            let (position, column) = chunk_of(x + i64::from(east), z + i64::from(south));
            let mut read = read.borrow_mut();
            let index = read.iter().position(|chunk| chunk.position == position);
            let index = index.unwrap_or_else(|| {
                read.push(self.landscape(position[0], position[1]));
                read.len() - 1
            });
            read[index].blocks.get(column, spot.y + up)
        };
        let stamp = lake.dig(origin, &Ground { blocks: self.blocks(), at: &at }, rng)?;
        let Bounds { low, high } = Some(stamp.bounds()).filter(|it| self.admits(it.widened(1)))?;
        Some(Basin {
            stamp: Arc::new(stamp),
            bounds: Bounds { low: low.map(|along| along - 1), high: high.map(|along| along + 1) },
            rank: (spot.stream.at(0).bits(), seeded.index, origin),
            marker: seeded.feature.marker.then(|| seeded.feature.marker_at(shape, origin)),
        })
    }
}
