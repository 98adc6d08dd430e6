//! Finds the nearest block of a biome.
//!
//! Squares are opened nearest first, and each is cut into 4 x 4 smaller ones, down to a chunk, of
//! which every block is looked at. A square is passed over only if the parameters sampled in it stay
//! well clear of the biome's rules. So a biome that is a narrow band of a parameter is found
//! between the samples on its two sides.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use mapwright_core::{CancelToken, Failure, suggest};
use mapwright_field::{Field, Interval};

use super::Stored;
use crate::layers::rivers::Rivers;
use crate::model::{Bounds, COLUMNS, SIDE, Search, Stack, Tile, ZoneId, chunk_of, refusal};
use crate::world::World;

/// The blocks between the samples of the largest squares.
const FIRST_STEP: u32 = 64;
/// The smaller squares along each side of one.
const CUTS: usize = 4;
/// No square this near is passed over.
const NEAR: i64 = 128;
/// A parameter may stray beyond its samples by this share of their range.
const STRAY: f64 = 0.25;
/// A search ends with an error after so many squares, which take about a minute.
const MOST_SQUARES: usize = 250_000;

/// Its squared distance, the blocks between its samples, and its north-west column.
type Square = Reverse<(i64, u32, [i64; 2])>;

struct Hunt<'a> {
    world: &'a World,
    stored: &'a Stored<'a>,
    search: &'a Search,
    name: &'a str,
    /// None if the recipe gives it no place.
    wanted: Option<ZoneId>,
    /// The parameters that no sample can speak for near water.
    by_water: Vec<Field>,
}

/// The nearest block of a biome, by the distance over the ground. In a column it prefers the
/// ground, and then the highest block.
pub fn locate_biome(
    world: &World,
    stored: &Stored,
    name: &str,
    search: &Search,
    cancel: &CancelToken,
) -> Result<Option<[i64; 3]>, Failure> {
    let (biomes, fields) = (world.biomes(), &world.terrain().tester.fields);
    let ever = stored.source.map_or(biomes.legend(), |(legends, _)| &legends.biomes);
    if ever.iter().all(|known| known.name != name) {
        let help = suggest(name, biomes.legend().iter().map(|entry| &entry.name));
        return Err(refusal(format!("unknown biome `{name}`"), help).into());
    }
    let wanted =
        biomes.legend().iter().position(|known| known.name == name).map(|it| ZoneId(it as u16));
    let wanted = wanted.filter(|&zone| {
        biomes.may_give(zone, |_| Interval::ANY)
            && (!biomes.is_drawn() || world.terrain().top(0, 0).biome == zone)
    });
    let by_water = biomes.fields().filter(|&field| Rivers::marks_water(field, fields)).collect();
    Hunt { world, stored, search, name, wanted, by_water }.run(cancel)
}

impl Hunt<'_> {
    fn run(&self, cancel: &CancelToken) -> Result<Option<[i64; 3]>, Failure> {
        let (search, side) = (self.search, i64::from(FIRST_STEP) * SIDE as i64);
        let [xs, zs] = search.from.map(|middle| {
            let [first, last] =
                [-1, 1].map(|way| (middle + way * i64::from(search.radius)).div_euclid(side));
            (first..=last).filter(|_| self.wanted.is_some()).map(move |square| square * side)
        });
        let largest = zs.flat_map(|z| xs.clone().map(move |x| self.square([x, z], FIRST_STEP)));
        let corners =
            self.stored.positions.iter().map(|at| at.map(|it| i64::from(it) * SIDE as i64));
        let mut open = BinaryHeap::from_iter(largest.chain(corners.map(|at| self.square(at, 1))));
        let (mut best, mut opened) = ((search.limit(), None), 0);
        while let Some(Reverse((least, step, corner))) = open.pop().filter(|it| it.0.0 < best.0) {
            cancel.check()?;
            opened += 1;
            if opened > MOST_SQUARES + self.stored.positions.len() {
                let message = format!(
                    "no `{}` lies within {} blocks, and one search goes no further",
                    self.name,
                    least.isqrt()
                );
                return Err(refusal(message, "search again from elsewhere").into());
            }
            match self.wanted.filter(|_| step > 1) {
                Some(wanted) => open.extend(self.promising(wanted, corner, step)),
                None => {
                    let found = self.in_chunk(chunk_of(corner[0], corner[1]).0).into_iter();
                    best = found.map(|at| (search.away(at), Some(at))).fold(best, Ord::min);
                }
            }
        }
        Ok(best.1)
    }

    fn square(&self, corner: [i64; 2], step: u32) -> Square {
        Reverse((self.search.to_box(bounds(corner, step)), step, corner))
    }

    /// The smaller squares of one in which the biome may lie.
    fn promising(&self, wanted: ZoneId, corner: [i64; 2], step: u32) -> Vec<Square> {
        const ACROSS: usize = SIDE / CUTS;
        let (terrain, biomes) = (self.world.terrain(), self.world.biomes());
        let (mut columns, heights) =
            (terrain.columns(Tile::square(corner, step).with_rim()), terrain.heights());
        let samples = biomes.fields().map(|field| match terrain.tester.fields.is_flat(field) {
            true => (field, Ok(columns.sample(field, &[0.0]).to_vec())),
            false => (
                field,
                Err(columns.bounds(field, (*heights.start()).into(), (*heights.end()).into())),
            ),
        });
        let (samples, step) = (Vec::from_iter(samples), step / CUTS as u32);
        let cut = |index: usize| {
            let cell = [index % CUTS, index / CUTS];
            let corner =
                [0, 1].map(|axis| corner[axis] + (cell[axis] * SIDE) as i64 * i64::from(step));
            let is_wet = terrain.rivers.as_ref().is_some_and(|it| it.may_wet(bounds(corner, step)));
            let range = |field: Field| match samples.iter().find(|(known, _)| *known == field) {
                Some((_, Err(tall))) => *tall,
                Some((_, Ok(values))) if !(is_wet && self.by_water.contains(&field)) => {
                    let rows = values.chunks(SIDE + 2).skip(1 + cell[1] * ACROSS).take(ACROSS + 1);
                    let own = rows.flat_map(|row| &row[1 + cell[0] * ACROSS..][..=ACROSS]);
                    let Interval { low, high } = Interval::around(&Vec::from_iter(own.copied()));
                    Interval::around(&[low - STRAY * (high - low), high + STRAY * (high - low)])
                }
                _ => Interval::ANY,
            };
            let square = self.square(corner, step);
            (square.0.0 < NEAR * NEAR || biomes.may_give(wanted, range)).then_some(square)
        };
        (0..CUTS * CUTS).filter_map(cut).collect()
    }

    /// A block of the biome in each column that has one.
    fn in_chunk(&self, position @ [x, z]: [i32; 2]) -> Vec<[i64; 3]> {
        let (terrain, tile) = (self.world.terrain(), Tile::of_chunk(x, z));
        let stored = self.stored.load(self.world, position);
        let (wanted, biomes) = match &stored {
            Some(it) => {
                let index = it.biomes().iter().position(|known| known.name == self.name);
                (index.map(|index| ZoneId(index as u16)), it.chunk.biomes.clone())
            }
            None => (
                self.wanted,
                self.world.biomes().of_blocks(&mut terrain.columns(tile), terrain.heights()).into(),
            ),
        };
        let Some(wanted) = wanted.filter(|&wanted| occurs(wanted, &biomes)) else {
            return Vec::new();
        };
        let find = |column: usize| {
            let [x, z] = tile.coordinates(column);
            let ground = stored
                .as_ref()
                .map_or_else(|| terrain.top(x, z).ground, |it| it.chunk.ground[column]);
            let mut ys = [ground].into_iter().chain(terrain.heights().rev());
            Some([x, ys.find(|&y| biomes.get(column, y) == Some(wanted))?.into(), z])
        };
        (0..COLUMNS).filter_map(find).collect()
    }
}

fn bounds([x, z]: [i64; 2], step: u32) -> Bounds {
    let last = i64::from(step) * SIDE as i64 - 1;
    Bounds { low: [x, 0, z], high: [x + last, 0, z + last] }
}

fn occurs(wanted: ZoneId, biomes: &Stack<ZoneId>) -> bool {
    biomes.sections().iter().any(|section| section.kinds().contains(&wanted))
}
