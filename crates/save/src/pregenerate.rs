//! Filling an area with chunks ahead of play.

use std::ops::RangeInclusive;

use mapwright_core::Run;
use mapwright_store::Durability;
use mapwright_world::{FARTHEST, SIDE};

use crate::{Error, SavedWorld};

/// The most chunks across and down that are stored together. Batches follow each other down a strip,
/// so that the work which neighbors share is still in the world's caches.
const BATCH: [i32; 2] = [52, 6];
/// A batch is made in bands of so many rows, so that those caches need to hold only a few.
const BAND: usize = 2;

/// The chunks that hold the blocks from `first` to `last` along one axis.
pub(crate) fn chunks_between(first: i64, last: i64) -> RangeInclusive<i32> {
    first.div_euclid(SIDE as i64) as i32..=last.div_euclid(SIDE as i64) as i32
}

pub(crate) fn check_reach(column: [i64; 2]) -> Result<(), Error> {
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

impl SavedWorld<'_> {
    /// The positions that the save lacks in the next rectangle.
    pub fn next_missing(&self, batches: &mut Batches) -> Result<Option<Vec<[i32; 2]>>, Error> {
        let Some(batch) = batches.rectangles.next() else { return Ok(None) };
        let stored = self.origins(&batch)?;
        let [across, down] = batch;
        let band = |rows: RangeInclusive<i32>| {
            across.clone().flat_map(move |x| rows.clone().map(move |z| [x, z]))
        };
        let positions = cut(down, BAND as i32).flat_map(band);
        Ok(Some(
            positions
                .filter(|position| !stored.contains_key(position))
                .map(|it| self.home(it))
                .collect(),
        ))
    }

    /// Generates and stores what the save lacks of these batches, and says how many chunks it made.
    pub fn fill(&self, mut batches: Batches, run: &Run) -> Result<u64, Error> {
        let (workers, total, mut done) = (run.workers(), batches.total, 0);
        let mut generate_next = || -> Result<_, Error> {
            run.cancel().check().map_err(Error::Canceled)?;
            let missing = self.next_missing(&mut batches)?;
            Ok(missing.map(|missing| self.generate_all(&missing, run)))
        };
        let mut next = generate_next();
        while let Some(made) = next? {
            // Only one thread can store, so the others go on meanwhile.
            let stored;
            (next, stored) =
                workers.join(&mut generate_next, || self.store(&made, Durability::PowerCut));
            stored?;
            done += made.len() as u64;
            run.observer().progress(done, total.max(done));
        }
        Ok(done)
    }

    /// The chunks that an area of blocks touches.
    pub fn batches(&self, [x, z]: [i64; 2], [width, depth]: [u32; 2]) -> Result<Batches, Error> {
        self.save.require_writable()?;
        if width == 0 || depth == 0 {
            return Err(Error::advice(
                "the area is empty",
                "give a width and a depth of 1 or more",
            ));
        }
        check_reach([x, z])?;
        let far = [x + i64::from(width) - 1, z + i64::from(depth) - 1];
        check_reach(far)?;
        // One period of a world that repeats is all of it.
        let periods = self
            .dimension
            .world
            .wrap()
            .0
            .map(|it| if it == 0 { i32::MAX } else { it as i32 / SIDE as i32 });
        let ranges = [chunks_between(x, far[0]), chunks_between(z, far[1])];
        let ranges = [0, 1].map(|axis| {
            *ranges[axis].start()
                ..=ranges[axis].start().saturating_add(periods[axis] - 1).min(*ranges[axis].end())
        });
        let all: u64 = ranges
            .iter()
            .map(|range| u64::from(range.end().abs_diff(*range.start())) + 1)
            .product();
        let total = all
            - match self.dimension.world.wrap().is_none() {
                true => self.save.with_store(|store| store.count(&self.dimension.name, &ranges))?,
                false => self.origins(&ranges)?.len() as u64,
            };
        let [xs, zs] = ranges;
        // Each strip makes the land along its sides again, so none is left narrow.
        let across = xs.clone().count();
        let width = across.div_ceil(across.div_ceil(BATCH[0] as usize));
        let rectangles = cut(xs, width as i32).flat_map(move |across| {
            cut(zs.clone(), BATCH[1]).map(move |down| [across.clone(), down])
        });
        Ok(Batches { rectangles: Box::new(rectangles), total })
    }

    /// These chunks, or some of them if the work is stopped meanwhile.
    pub(crate) fn generate_all(
        &self,
        positions: &[[i32; 2]],
        run: &Run,
    ) -> Vec<([i32; 2], mapwright_store::Stored)> {
        // Two threads share a band. More take several at once.
        let together = BATCH[0] as usize * BAND * run.workers().threads().div_ceil(2);
        let make = |positions: &[[i32; 2]]| {
            run.workers().map(positions.len(), |index| {
                run.cancel().check().ok()?;
                Some((positions[index], self.packed(&self.dimension.generate(positions[index]))))
            })
        };
        positions.chunks(together).flat_map(make).flatten().collect()
    }
}

fn cut(range: RangeInclusive<i32>, length: i32) -> impl Iterator<Item = RangeInclusive<i32>> {
    range
        .clone()
        .step_by(length as usize)
        .map(move |first| first..=(first + length - 1).min(*range.end()))
}
