//! Finds the blocks at which a processor acts, a section at a time.
//!
//! The cheap parts of a condition come first. An expression is then sampled only in the slabs
//! that still hold a candidate, and that its bounds leave open.

use mapwright_core::{KeyPath, Problem, Stream};
use mapwright_expr::{Formula, Type};
use mapwright_field::{Field, Fields};

use super::Job;
use super::mask::{ColumnBits, Mask, WORDS, layer, retain};
use crate::compile::{Condition, Context, When};
use crate::layers::terrain::Base;
use crate::model::{COLUMNS, Chunk, SIDE};

/// The layers that are bounded and sampled together.
const SLAB: usize = 8;

/// Where a processor acts: at or under the ground or in a roof, where its condition holds, by chance.
#[derive(Debug)]
pub(super) struct Region {
    pub condition: Condition,
    chance: Field,
}

/// The heights at which each column of a chunk has candidates.
pub(super) struct Spans {
    columns: ColumnBits,
    lows: [i32; COLUMNS],
    highs: [i32; COLUMNS],
    /// The heights that some of the columns span, and those that all do.
    some: [i32; 2],
    all: [i32; 2],
}

impl Region {
    pub fn new(
        when: &When,
        chance: &Formula,
        key: &KeyPath,
        context: &mut Context,
    ) -> Result<Self, Problem> {
        if let Formula::Number(chance) = chance {
            Problem::unless_within(key.join("chance"), *chance, 0.0..=1.0)?;
        }
        let chance = context.fields.add(chance, &Type::Number, &key.join("chance"))?;
        Ok(Self { condition: context.condition(when, &key.join("when"))?, chance })
    }

    /// The fields that it samples. Flat tests are already settled in each chunk.
    pub fn fields(&self, fields: &Fields, tests: &[Field]) -> Vec<Field> {
        let tested = self.condition.tests.iter().map(|test| tests[test.0]);
        tested.filter(|&field| !fields.is_flat(field)).chain([self.chance]).collect()
    }

    /// Hands `act` the index and the cells of each section in which the region has any.
    pub fn visit(&self, job: &mut Job, stream: Stream, mut act: impl FnMut(&mut Job, usize, Mask)) {
        let spans = self.spans(&job.chunk, &job.terrain.plan.base);
        for (section, low) in job.terrain.heights().step_by(SIDE).enumerate() {
            if low > spans.some[1] || low + SIDE as i32 <= spans.some[0] {
                continue;
            }
            let mut mask = Mask(std::array::from_fn(|y| spans.at(low + y as i32)));
            self.keep_biomes(&job.chunk, section, &mut mask);
            for &test in &self.condition.tests {
                if job.chunk.results.get(test, 0).is_none() {
                    keep_where(job, job.terrain.tester.tests[test.0], low, &mut mask);
                }
            }
            self.keep_by_chance(job, low, stream.named("chance"), &mut mask);
            if mask != Mask::NONE {
                act(job, section, mask);
            }
        }
    }

    fn spans(&self, chunk: &Chunk, base: &Base) -> Spans {
        let (mut lows, mut highs) = ([i32::MAX; COLUMNS], [i32::MIN; COLUMNS]);
        let (mut some, mut all) = ([i32::MAX, i32::MIN], [i32::MIN, i32::MAX]);
        let mut columns = chunk.results.all(&self.condition.tests);
        retain(&mut columns, |column| {
            let (ground, heights) =
                (chunk.ground[column], self.condition.heights(chunk.ground[column]));
            let highest = if base.roof.is_some() { base.top } else { ground };
            let (low, high) = (*heights.start(), highest.min(*heights.end()));
            let (terrain, slope) = (chunk.terrains[column], chunk.slopes[column]);
            let is_spanned = low <= high
                && (base.bottom..=base.top).contains(&ground)
                && self.condition.allows_column(terrain, chunk.water[column] - ground, slope);
            if is_spanned {
                (lows[column], highs[column]) = (low, high);
                some = [some[0].min(low), some[1].max(high)];
                all = [all[0].max(low), all[1].min(high)];
            }
            is_spanned
        });
        Spans { columns, lows, highs, some, all }
    }

    fn keep_biomes(&self, chunk: &Chunk, section: usize, mask: &mut Mask) {
        let (Some(wanted), biomes) = (&self.condition.biomes, &chunk.biomes.sections()[section])
        else {
            return;
        };
        match biomes.as_uniform() {
            Some(biome) if wanted.contains(biome) => {}
            Some(_) => *mask = Mask::NONE,
            None => mask.retain(|cell| wanted.contains(biomes.get(cell))),
        }
    }

    fn keep_by_chance(&self, job: &mut Job, low: i32, stream: Stream, mask: &mut Mask) {
        let bounds = job.columns.bounds(self.chance, low.into(), f64::from(low + SIDE as i32 - 1));
        if bounds.high <= 0.0 {
            *mask = Mask::NONE;
        }
        if bounds.low >= 1.0 || *mask == Mask::NONE {
            return;
        }
        let ys: [f64; SIDE] = std::array::from_fn(|y| f64::from(low + y as i32));
        let (chances, dice) = (job.columns.sample(self.chance, &ys), dice(stream, &job.chunk, low));
        mask.retain(|cell| dice.at(cell as u32).unit() < chances[cell]);
    }
}

/// The stream of a section, from which each cell takes its own.
pub(super) fn dice(stream: Stream, chunk: &Chunk, low: i32) -> Stream {
    stream.at(chunk.position[0]).at(chunk.position[1]).at(low)
}

impl Spans {
    fn at(&self, y: i32) -> ColumnBits {
        match [self.all, self.some].map(|[low, high]| (low..=high).contains(&y)) {
            [_, false] => [0; WORDS],
            [true, true] => self.columns,
            [false, true] => layer(|column| (self.lows[column] <= y) & (y <= self.highs[column])),
        }
    }
}

/// Drops the cells at which a condition's field is 0.
fn keep_where(job: &mut Job, field: Field, low: i32, mask: &mut Mask) {
    for (first, slab) in (low..).step_by(SLAB).zip(mask.0.chunks_mut(SLAB)) {
        let words = slab.as_flattened_mut();
        if words.iter().all(|&word| word == 0) {
            continue;
        }
        let ys: [f64; SLAB] = std::array::from_fn(|y| f64::from(first + y as i32));
        let bounds = job.columns.close_bounds(field, ys[0], ys[SLAB - 1]);
        if bounds.high == 0.0 {
            words.fill(0);
        } else if bounds.contains(0.0) {
            let mut held = [0; SLAB * WORDS];
            job.columns.sample_truth(field, &ys, &mut held);
            words.iter_mut().zip(held).for_each(|(word, held)| *word &= held);
        }
    }
}
