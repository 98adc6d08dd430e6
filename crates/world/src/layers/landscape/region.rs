//! Finds the blocks at which a processor acts.
//!
//! The cheap parts of a condition come first. An expression then sifts the candidates that are left.

use mapwright_core::{KeyPath, Problem, Stream};
use mapwright_expr::{Formula, Type};
use mapwright_field::{Columns, Field, Fields};

use super::Job;
use super::mask::{Mask, layer, retain};
use crate::compile::{Condition, Context, When};
use crate::layers::terrain::Base;
use crate::model::bits::{ColumnBits, WORDS};
use crate::model::{COLUMNS, Chunk, SIDE};

/// Where a processor acts: at or under the ground or in a roof, where its condition holds, by chance.
#[derive(Debug)]
pub(super) struct Region {
    pub condition: Condition,
    /// `None` where it is certain.
    chance: Option<Field>,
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
        let field = context.fields.add(chance, &Type::Number, &key.join("chance"))?;
        let chance = (!matches!(chance, Formula::Number(1.0))).then_some(field);
        Ok(Self { condition: context.condition(when, &key.join("when"))?, chance })
    }

    /// The fields that it samples. Flat tests are already settled in each chunk.
    pub fn fields(&self, fields: &Fields, tests: &[Field]) -> Vec<Field> {
        let tested = self.condition.tests.iter().map(|test| tests[test.0]);
        tested.filter(|&field| !fields.is_flat(field)).chain(self.chance).collect()
    }

    /// Hands `act` the index and the cells of each section in which the region has any.
    pub fn visit(&self, job: &mut Job, stream: Stream, mut act: impl FnMut(&mut Job, usize, Mask)) {
        let (bottom, level) = (*job.terrain.heights().start(), job.terrain.tester.level);
        let Some((first, mut layers)) = level.run(
            #[inline(always)]
            || self.candidates(job),
        ) else {
            return;
        };
        let low = |section: usize| bottom + (section * SIDE) as i32;
        for (section, mask) in (first..).zip(layers.as_chunks_mut().0) {
            self.keep_biomes(&job.chunk, section, mask);
        }
        for &test in &self.condition.tests {
            if job.chunk.results.get(test, 0).is_none() {
                let field = job.terrain.tester.tests[test.0];
                job.columns.sift(field, low(first), layers.as_flattened_mut());
            }
        }
        let stream = stream.named("chance");
        for (section, &mask) in (first..).zip(layers.as_chunks().0) {
            let mut mask = Mask(mask);
            self.keep_by_chance(job, low(section), stream, &mut mask);
            if !mask.is_empty() {
                act(job, section, mask);
            }
        }
    }

    /// The first section that the columns and their heights allow, and the layers of all that do.
    #[inline(always)]
    fn candidates(&self, job: &Job) -> Option<(usize, Vec<ColumnBits>)> {
        let base = &job.terrain.plan.base;
        let spans = self.spans(&job.chunk, base);
        let [low, high] = [spans.some[0].max(base.bottom), spans.some[1]];
        if low > high {
            return None;
        }
        let (first, last) =
            ((low - base.bottom) as usize / SIDE, (high - base.bottom) as usize / SIDE);
        let mut layers = vec![[0; WORDS]; (last + 1 - first) * SIDE];
        for (y, layer) in (base.bottom + (first * SIDE) as i32..).zip(&mut layers) {
            *layer = spans.at(y);
        }
        Some((first, layers))
    }

    #[inline(always)]
    fn spans(&self, chunk: &Chunk, base: &Base) -> Spans {
        let mut columns = chunk.results.all(&self.condition.tests);
        if self.condition.reads_columns() {
            retain(&mut columns, |column| {
                let water = chunk.water[column] - chunk.ground[column];
                self.condition.allows_column(chunk.terrains[column], water, chunk.slopes[column])
            });
        }
        let (mut lows, mut highs) = ([i32::MAX; COLUMNS], [i32::MIN; COLUMNS]);
        let roof = if base.roof.is_some() { base.top } else { i32::MIN };
        let grounds = if columns == [0; WORDS] { &[] } else { &chunk.ground[..] };
        for ((low, high), &ground) in lows.iter_mut().zip(&mut highs).zip(grounds) {
            let heights = self.condition.heights(ground);
            let (least, most) = (*heights.start(), ground.max(roof).min(*heights.end()));
            let is_spanned = (least <= most) & (base.bottom <= ground) & (ground <= base.top);
            *low = if is_spanned { least } else { i32::MAX };
            *high = if is_spanned { most } else { i32::MIN };
        }
        let (mut some, mut all) = ([i32::MAX, i32::MIN], [i32::MIN, i32::MAX]);
        for (&low, &high) in lows.iter().zip(&highs) {
            some = [some[0].min(low), some[1].max(high)];
            all = [all[0].max(low), all[1].min(high)];
        }
        Spans { columns, lows, highs, some, all }
    }

    fn keep_biomes(&self, chunk: &Chunk, section: usize, mask: &mut [ColumnBits; SIDE]) {
        let (Some(wanted), biomes) = (&self.condition.biomes, &chunk.biomes.sections()[section])
        else {
            return;
        };
        match biomes.as_uniform() {
            Some(biome) if wanted.contains(biome) => {}
            Some(_) => *mask = Mask::NONE.0,
            None => retain(mask.as_flattened_mut(), |cell| wanted.contains(biomes.get(cell))),
        }
    }

    fn keep_by_chance(&self, job: &mut Job, low: i32, stream: Stream, mask: &mut Mask) {
        let Some(chance) = self.chance else { return };
        let is_certain = |columns: &mut Columns, low: i32, layers: &mut [ColumnBits]| {
            if layers.as_flattened().iter().all(|&word| word == 0) {
                return true;
            }
            let high = low + layers.len() as i32 - 1;
            let bounds = columns.bounds(chance, low.into(), high.into());
            if bounds.high <= 0.0 {
                layers.fill([0; WORDS]);
            }
            bounds.high <= 0.0 || bounds.low >= 1.0
        };
        if is_certain(&mut job.columns, low, &mut mask.0) {
            return;
        }
        let dice = dice(stream, &job.chunk, low);
        for (index, columns) in mask.0.iter_mut().enumerate() {
            let y = low + index as i32;
            if !is_certain(&mut job.columns, y, std::slice::from_mut(columns)) {
                let chances = job.columns.sample(chance, &[y.into()]);
                let first = index * COLUMNS;
                retain(columns, |column| dice.at((first + column) as u32).unit() < chances[column]);
            }
        }
    }
}

/// The stream of a section, from which each cell takes its own.
pub(super) fn dice(stream: Stream, chunk: &Chunk, low: i32) -> Stream {
    stream.at(chunk.position[0]).at(chunk.position[1]).at(low)
}

impl Spans {
    #[inline(always)]
    fn at(&self, y: i32) -> ColumnBits {
        if y < self.some[0] || y > self.some[1] {
            return [0; WORDS];
        }
        let mut columns = self.columns;
        if y < self.all[0] || y > self.all[1] {
            let spanned = layer(
                #[inline(always)]
                |at| (self.lows[at] <= y) & (y <= self.highs[at]),
            );
            columns.iter_mut().zip(spanned).for_each(|(word, spanned)| *word &= spanned);
        }
        columns
    }
}
