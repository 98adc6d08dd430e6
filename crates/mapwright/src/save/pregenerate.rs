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

/// The rectangles of chunks in which an area is filled.
pub struct Batches {
    rectangles: Box<dyn Iterator<Item = [RangeInclusive<i32>; 2]> + Send + Sync>,
    /// The chunks that the save lacked at the start.
    pub total: u64,
}

impl Batches {
    /// The positions that the save lacks in the next rectangle.
    pub fn next_missing(&mut self, world: SavedWorld) -> Result<Option<Vec<[i32; 2]>>, Error> {
        let Some(batch) = self.rectangles.next() else { return Ok(None) };
        let stored = world.save.with_store(|store| store.origins(&world.dimension.name, &batch))?;
        let [across, down] = batch;
        let positions = across.flat_map(|x| down.clone().map(move |z| [x, z]));
        Ok(Some(positions.filter(|position| !stored.contains_key(position)).collect()))
    }
}

impl SavedWorld<'_> {
    /// Generates and stores every chunk that an area touches and the save lacks, and says how
    /// many those were. If it is cut short, the next call goes on where it ended.
    pub fn pregenerate(&self, area: Area, options: &Options) -> Result<u64, Error> {
        self.chosen_by(options)?.fill(area, options)
    }

    fn fill(&self, area: Area, options: &Options) -> Result<u64, Error> {
        let mut batches = self.batches(area)?;
        let (workers, total, mut done) = (options.workers()?, batches.total, 0);
        let mut generate_next = || -> Result<_, Error> {
            options.cancel.check().map_err(Error::canceled)?;
            let missing = batches.next_missing(*self)?;
            Ok(missing.map(|missing| self.generate_all(&missing, &workers, options)))
        };
        let mut next = generate_next();
        while let Some(made) = next? {
            // Only one thread can store, so the others go on meanwhile.
            let stored;
            (next, stored) =
                workers.join(&mut generate_next, || self.store(&made, Durability::PowerCut));
            stored?;
            done += made.len() as u64;
            options.listeners.progress(done, total.max(done));
        }
        Ok(done)
    }

    /// The work of [`pregenerate`](Self::pregenerate), for those who have it done elsewhere.
    #[doc(hidden)]
    pub fn batches(&self, area: Area) -> Result<Batches, Error> {
        self.save.require_writable()?;
        if area.width == 0 || area.depth == 0 {
            return Err(Error::advice(
                "the area is empty",
                "give a width and a depth of 1 or more",
            ));
        }
        let [x, z] = area.corner();
        check_reach([x, z])?;
        let far = [x + i64::from(area.width) - 1, z + i64::from(area.depth) - 1];
        check_reach(far)?;
        let ranges = [chunks_between(x, far[0]), chunks_between(z, far[1])];
        let all: u64 = ranges
            .iter()
            .map(|range| u64::from(range.end().abs_diff(*range.start())) + 1)
            .product();
        let total =
            all - self.save.with_store(|store| store.count(&self.dimension.name, &ranges))?;
        let [xs, zs] = ranges;
        let rectangles = cut(xs, BATCH[0]).flat_map(move |across| {
            cut(zs.clone(), BATCH[1]).map(move |down| [across.clone(), down])
        });
        Ok(Batches { rectangles: Box::new(rectangles), total })
    }

    /// These chunks, or some of them if the work is stopped meanwhile.
    pub(super) fn generate_all(
        &self,
        positions: &[[i32; 2]],
        workers: &Workers,
        options: &Options,
    ) -> Vec<([i32; 2], mapwright_store::Stored)> {
        let made = workers.map(positions.len(), |index| {
            options.cancel.check().ok()?;
            Some((positions[index], self.packed(&self.dimension.generate(positions[index]), false)))
        });
        made.into_iter().flatten().collect()
    }
}

fn cut(range: RangeInclusive<i32>, length: i32) -> impl Iterator<Item = RangeInclusive<i32>> {
    range
        .clone()
        .step_by(length as usize)
        .map(move |first| first..=(first + length - 1).min(*range.end()))
}
