//! Digs lakes. Each is proved sound against the landscape, so no two may touch.

use std::cell::RefCell;
use std::sync::Arc;

use super::settings::Method;
use super::shapes::{Body, LakeGround};
use super::{Features, Seeded};
use crate::layers::placement::{Spot, SpotFinder};
use crate::model::{BlockId, Bounds, Chunk, Class, Marker, Stamp, chunk_of};

/// A lake that the landscape would hold.
#[derive(Clone, Debug)]
pub(super) struct DugLake {
    stamp: Arc<Stamp<BlockId>>,
    /// What it changes, and the blocks next to that.
    bounds: Bounds,
    rank: (u64, usize, [i64; 3]),
    marker: Option<Marker>,
}

impl Features {
    pub(super) fn dig_lakes(&self, chunk: &mut Chunk) {
        for lake in self.lakes(Bounds::of_chunk(chunk.position)) {
            let dug = Vec::from_iter(lake.stamp.within(chunk.position));
            dug.iter().for_each(|&(column, y, block)| chunk.blocks.set(column, y, block));
            dug.iter().for_each(|&(column, ..)| self.find_bed(chunk, column));
            let position = chunk.position;
            chunk.markers.extend(lake.marker.filter(|marker| marker.lies_in(position)));
        }
    }

    /// The boxes near an area in which no other feature may stand.
    pub(super) fn taken_boxes(&self, area: Bounds) -> Vec<Bounds> {
        self.lakes(area).iter().map(|lake| lake.bounds).chain(self.ground.reserved(area)).collect()
    }

    /// Finds a column's ground and water again, if its ground has been dug away.
    fn find_bed(&self, chunk: &mut Chunk, column: usize) {
        let class =
            |y| chunk.blocks.get(column, y).map(|block| self.landscape.terrain().class(block));
        let old = chunk.ground[column];
        let ground = (i32::MIN..=old).rev().find(|&y| class(y).is_none_or(|is| is == Class::Solid));
        if let Some(ground) = ground.filter(|&ground| ground < old) {
            let depth = (ground + 1..).take_while(|&y| class(y) == Some(Class::Fluid)).count();
            (chunk.ground[column], chunk.water[column]) = (ground, ground + depth as i32);
        }
    }

    /// The lakes that touch an area, and that no structure or candidate of a higher rank touches.
    fn lakes(&self, area: Bounds) -> Vec<DugLake> {
        let mut lakes = self.candidates(area);
        lakes.retain(|lake| {
            self.candidates(lake.bounds).iter().all(|rival| rival.rank <= lake.rank)
        });
        lakes.retain(|lake| self.ground.reserved(lake.bounds).is_empty());
        lakes
    }

    fn candidates(&self, area: Bounds) -> Vec<DugLake> {
        let mut found = Vec::new();
        for tried @ (seeded, _) in self.tries(Method::Lake, area) {
            let candidates = self.work_out(&self.lakes, tried, |finder, spots| {
                spots.iter().filter_map(|spot| self.candidate(seeded, finder, spot)).collect()
            });
            found.extend(candidates.iter().filter(|lake| lake.bounds.meets(&area)).cloned());
        }
        found
    }

    fn candidate(&self, seeded: Seeded, finder: &SpotFinder, spot: &Spot) -> Option<DugLake> {
        let (origin @ [x, _, z], mut rng) = (finder.position(spot), spot.stream.rng());
        let shape = seeded.feature.grow.pick(&mut rng);
        let Body::Lake(lake) = &shape.body else { return None };
        let read: RefCell<Vec<Arc<Chunk>>> = RefCell::default();
        let at = |[east, up, south]: [i32; 3]| {
            let (position, column) = chunk_of(x + i64::from(east), z + i64::from(south));
            let mut read = read.borrow_mut();
            let index = read.iter().position(|chunk| chunk.position == position);
            let index = index.unwrap_or_else(|| {
                read.push(self.landscape.chunk(position));
                read.len() - 1
            });
            read[index].blocks.get(column, spot.y + up)
        };
        let stamp = lake.dig(
            origin,
            &LakeGround { blocks: self.landscape.terrain().blocks(), at: &at },
            rng,
        )?;
        let Bounds { low, high } =
            Some(stamp.bounds()).filter(|it| self.landscape.terrain().admits(it.widened(1)))?;
        Some(DugLake {
            stamp: Arc::new(stamp),
            bounds: Bounds { low: low.map(|along| along - 1), high: high.map(|along| along + 1) },
            rank: (spot.stream.at(0).bits(), seeded.index, origin),
            marker: seeded.feature.marker.then(|| seeded.feature.marker_at(shape, origin)),
        })
    }
}
