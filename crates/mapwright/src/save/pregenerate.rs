//! Filling an area with chunks ahead of play.

use std::ops::RangeInclusive;

use mapwright_core::{Observer, Workers};
use mapwright_store::Durability;
use mapwright_world::{FARTHEST, SIDE};

use super::SavedWorld;
use crate::{Area, Error, Options};

/// The chunks across and down that are stored together. Batches follow each other down a strip,
/// so that the work which neighbours share is still in the world's caches.
const BATCH: [i32; 2] = [32, 8];

/// The chunks that hold the blocks from `first` to `last` along one axis.
pub(super) fn chunks_between(first: i64, last: i64) -> RangeInclusive<i32> {
    first.div_euclid(SIDE as i64) as i32..=last.div_euclid(SIDE as i64) as i32
}

pub(super) fn check_reach(column: [i64; 2]) -> Result<(), Error> {
    if column.iter().all(|along| (-FARTHEST..=FARTHEST).contains(along)) {
        return Ok(());
    }
    Err(Error::advice(
        "that lies past the edge of the world",
        format!("keep x and z within {FARTHEST} of 0"),
    ))
}

impl SavedWorld<'_> {
    /// Generates and stores every chunk that an area touches and the save lacks, and says how
    /// many those were. If it is cut short, the next call goes on where it ended.
    pub fn pregenerate(&self, area: Area, options: &Options) -> Result<u64, Error> {
        self.chosen_by(options)?.fill(area, options)
    }

    fn fill(&self, area: Area, options: &Options) -> Result<u64, Error> {
        self.save.require_writable()?;
        if area.width == 0 || area.depth == 0 {
            return Err(Error::advice(
                "the area is empty",
                "give a width and a depth of 1 or more",
            ));
        }
        check_reach([area.x, area.z])?;
        let far = [area.x + i64::from(area.width) - 1, area.z + i64::from(area.depth) - 1];
        check_reach(far)?;
        let ranges = [chunks_between(area.x, far[0]), chunks_between(area.z, far[1])];
        let all: u64 = ranges
            .iter()
            .map(|range| u64::from(range.end().abs_diff(*range.start())) + 1)
            .product();
        let total =
            all - self.save.with_store(|store| store.count(&self.dimension.name, &ranges))?;

        let (workers, mut done) = (options.workers()?, 0);
        for across in cut(&ranges[0], BATCH[0]) {
            for down in cut(&ranges[1], BATCH[1]) {
                let batch = [across.clone(), down.clone()];
                let stored =
                    self.save.with_store(|store| store.positions(&self.dimension.name, &batch))?;
                let positions = across.clone().flat_map(|x| down.clone().map(move |z| [x, z]));
                let missing: Vec<_> =
                    positions.filter(|position| !stored.contains(position)).collect();
                self.store(&self.generate_all(&missing, &workers), Durability::Crash)?;
                done += missing.len() as u64;
                options.listeners.progress(done, total.max(done));
            }
        }
        Ok(done)
    }

    pub(super) fn generate_all(
        &self,
        positions: &[[i32; 2]],
        workers: &Workers,
    ) -> Vec<([i32; 2], mapwright_store::Stored)> {
        workers.map(positions.len(), |index| {
            (positions[index], self.packed(&self.dimension.generate(positions[index]), false))
        })
    }
}

fn cut(range: &RangeInclusive<i32>, length: i32) -> impl Iterator<Item = RangeInclusive<i32>> {
    range
        .clone()
        .step_by(length as usize)
        .map(move |first| first..=(first + length - 1).min(*range.end()))
}
