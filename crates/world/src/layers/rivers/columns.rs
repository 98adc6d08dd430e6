//! What valleys, lakes and channels make of each column.
//!
//! No column looks at its neighbors. Any water next to a column comes from a channel or a lake
//! whose edge is within [`NEXT_TO`] of it. So a dry column rises to the highest of those levels,
//! and in a wet one all above the lowest of them is flowing. That is why still water never leaks.

use mapwright_core::math::smoothstep;
use mapwright_field::Level;

use super::district::{BANK_REACH, Channel, Deposit, DistrictWaters, LakePart, Valley};
use super::land::Land;
use super::positions::{Positions, within_one};
use super::readings::{NO_WATER, Reading, Readings};

/// A block, and a little for rounding.
const NEXT_TO: f32 = 1.05;
/// The height of a valley's floor over the level of its water.
const FLOOR: f64 = 0.7;
/// The square of the distance within which stretches of valley count alike for a floor's height.
const BLUR: f32 = 25.0;
/// A channel is this many blocks deep, and this much more for each block of its half-width.
const DEPTH: [f32; 2] = [1.0, 0.42];
/// A bank falls away by this for each block from the water, and by this for each block squared.
const BANK_FALL: [f32; 2] = [0.15, 0.05];
/// The land counts as a lake's valley up to this height over it.
const SHORE: f64 = 8.0;

/// Over the last third of its side, a deposit falls away by this many blocks more.
const TOE: f32 = 12.0;
/// A river keeps its banks clear of deposits for this many blocks.
const SWEPT: f64 = 4.0;

/// Some columns of one district. Each list has an item for each.
pub(super) struct ColumnBatch {
    places: Positions<'static>,
    /// How far up the nearest valley's side each lies, from 0 to 1.
    sides: Vec<f32>,
    /// The sum of the weights of valleys, and that of their weighted levels.
    weights: Vec<f32>,
    floors: Vec<f32>,
    /// The top of the highest deposit. It is empty until one is near.
    heaps: Vec<f32>,
    /// What channels and lakes do. It is empty until one is near.
    waters: Vec<Water>,
}

#[derive(Clone, Copy)]
struct Water {
    /// The distance to the nearest channel, which is negative in it.
    distance: f32,
    /// The lowest level of the channels that cover the column, and their greatest depth.
    channel: f32,
    depth: f32,
    /// The lowest level of the channels in the column or next to it.
    plunge: f32,
    /// The highest level of the lakes that may cover it.
    lake: f32,
    /// The nearest lake's level, and how near it is, from 0 to 1.
    shore: (f32, f32),
    /// The least height of the ground for the banks of channels and of lakes.
    bank: f32,
    /// The lowest and the highest level in the column or next to it.
    spill: f32,
    crest: f32,
}

impl Water {
    const NONE: Self = Self {
        distance: BANK_REACH,
        channel: f32::INFINITY,
        depth: 0.0,
        plunge: f32::INFINITY,
        lake: NO_WATER,
        shore: (NO_WATER, 0.0),
        bank: NO_WATER,
        spill: f32::INFINITY,
        crest: NO_WATER,
    };

    fn border_on(&mut self, level: f32, distance: f32) {
        if distance < NEXT_TO {
            (self.spill, self.crest) = (self.spill.min(level), self.crest.max(level));
        }
    }

    fn bank_up(&mut self, level: f32, away: f32) {
        self.bank = self.bank.max(level + 0.9 - away * (BANK_FALL[0] + away * BANK_FALL[1]));
    }
}

impl ColumnBatch {
    pub fn new(places: Positions<'static>) -> Self {
        let (sides, zeros) = (vec![1.0; places.count()], vec![0.0; places.count()]);
        Self {
            places,
            sides,
            weights: zeros.clone(),
            floors: zeros,
            heaps: Vec::new(),
            waters: Vec::new(),
        }
    }

    pub fn apply(&mut self, waters: &DistrictWaters) {
        Level::best().run(
            #[inline(always)]
            || {
                for valley in &waters.valleys {
                    self.add_valley(valley);
                }
            },
        );
        waters.deposits.iter().for_each(|deposit| self.add_deposit(deposit));
        waters.channels.iter().for_each(|channel| self.add_channel(channel));
        waters.pools.iter().for_each(|pool| self.add_pool(pool));
    }

    /// Adds the rivers to the readings of the columns.
    pub fn read(&self, land: &Land, readings: &mut Readings) {
        for column in 0..self.sides.len() {
            let mut height = readings[Reading::Ground][column];
            let (mut ground, mut valley) = (height, 0.0);
            if self.weights[column] > 0.0 {
                let side = f64::from(self.sides[column]);
                // Between a V and a U, with a rounded shoulder.
                valley = 1.0 - (0.35 * side * (2.0 - side) + 0.65 * smoothstep(0.0, 1.0, side));
                let floor = f64::from(self.floors[column] / self.weights[column]) + FLOOR;
                ground -= (height - floor).max(0.0) * valley;
            }
            let (heap, water) = (self.heaps.get(column), self.waters.get(column));
            if let Some(depth) = heap.map(|&top| f64::from(top) - ground).filter(|&it| it > 0.0) {
                let distance = water.map_or(BANK_REACH, |water| water.distance);
                height = height.max(ground + depth);
                ground += depth * smoothstep(-1.0, SWEPT, distance.into());
                let sediment = &mut readings[Reading::Sediment][column];
                *sediment = sediment.max(smoothstep(0.0, 2.0, depth));
            }
            readings[Reading::Ground][column] = ground;
            readings[Reading::Valley][column] = valley;
            if let Some(water) = water {
                flood(land, water, height, readings, column);
            }
        }
    }

    #[inline(always)]
    fn add_valley(&mut self, &Valley { floor, levels, side }: &Valley) {
        if !self.places.reach(&floor, side) {
            return;
        }
        let (per_side, fall) = (1.0 / side, levels[1] - levels[0]);
        let sums = self.sides.iter_mut().zip(self.weights.iter_mut().zip(&mut self.floors));
        for ((nearest, (weights, floors)), (along, square)) in sums.zip(self.places.from(floor)) {
            let up = within_one((square.sqrt() - floor.radius) * per_side);
            let closeness = (1.0 - up) / (square + BLUR);
            *nearest = if up < *nearest { up } else { *nearest };
            *weights += closeness * closeness;
            *floors += closeness * closeness * (levels[0] + fall * along);
        }
    }

    fn add_deposit(&mut self, &Deposit { crest, top, slope, side }: &Deposit) {
        if !self.places.reach(&crest, side) {
            return;
        }
        self.heaps.resize(self.sides.len(), f32::MIN);
        for (heap, (_, square)) in self.heaps.iter_mut().zip(self.places.from(crest)) {
            let away = (square.sqrt() - crest.radius).max(0.0);
            let toe = within_one(3.0 * away / side - 2.0);
            *heap =
                if away < side { heap.max(top - slope * away - TOE * toe * toe) } else { *heap };
        }
    }

    fn add_channel(&mut self, &Channel { shape, level, banked }: &Channel) {
        if !self.places.reach(&shape, BANK_REACH) {
            return;
        }
        self.waters.resize(self.sides.len(), Water::NONE);
        let (reach, deepest) = (shape.radius + BANK_REACH, DEPTH[0] + DEPTH[1] * shape.radius);
        let columns = self.waters.iter_mut().zip(self.places.from(shape));
        for (water, (_, square)) in columns.filter(|(_, (_, square))| *square < reach * reach) {
            let distance = square.sqrt() - shape.radius;
            water.distance = water.distance.min(distance);
            water.border_on(level, distance);
            if distance < NEXT_TO {
                water.plunge = water.plunge.min(level);
            }
            if distance < 0.0 {
                water.channel = water.channel.min(level);
                water.depth =
                    water.depth.max(deepest * (1.0 - square / (shape.radius * shape.radius)));
            } else if banked {
                water.bank_up(level, distance);
            }
        }
    }

    fn add_pool(&mut self, &LakePart { level, ref discs }: &LakePart) {
        let mut distances = Vec::new();
        for &disc in discs.iter().filter(|disc| self.places.reach(disc, BANK_REACH)) {
            distances.resize(self.sides.len(), BANK_REACH);
            for (distance, (_, square)) in distances.iter_mut().zip(self.places.from(disc)) {
                *distance = distance.min(square.sqrt() - disc.radius);
            }
            self.waters.resize(self.sides.len(), Water::NONE);
        }
        let columns = self.waters.iter_mut().zip(distances);
        for (water, distance) in columns.filter(|&(_, distance)| distance < BANK_REACH) {
            water.border_on(level, distance);
            water.bank_up(level, distance.abs());
            water.lake = water.lake.max(if distance < 0.0 { level } else { NO_WATER });
            let nearness = 1.0 - within_one(distance / BANK_REACH);
            if nearness > water.shore.1 {
                water.shore = (level, nearness);
            }
        }
    }
}

/// Adds banks, beds and water to the readings of a column's valley. The top block of ground at a
/// height `h` has the y `ceil(h) - 1`, so water at a level covers the heights up to that level.
fn flood(land: &Land, water: &Water, height: f64, readings: &mut Readings, column: usize) {
    let (ground, valley) = (readings[Reading::Ground][column], readings[Reading::Valley][column]);
    let [channel, lake, crest] = [water.channel, water.lake, water.crest].map(f64::from);
    let (in_channel, sea) = (channel.is_finite(), land.sea.unwrap_or(f64::NEG_INFINITY));
    let shore = 1.0 - smoothstep(0.0, SHORE, ground - f64::from(water.shore.0));
    let valley = valley.max(shore * f64::from(water.shore.1));
    let banked = ground.max(water.bank.into());
    let in_lake = banked <= lake || (in_channel && height <= lake && channel == lake);
    // At the lip of a fall the bed drops to the water below, and leaves a sheet of flowing water.
    let bed = (channel - f64::from(water.depth.max(1.0))).min(water.plunge.into());
    let (ground, level) = match in_channel {
        true => (ground.min(bed + 0.5), channel),
        false if in_lake => (banked, lake),
        false if crest > sea => (banked.max(crest + 0.5), crest),
        false => (ground, NO_WATER.into()),
    };
    let deepest = if level > sea { land.settings.lakes.deepest.into() } else { f64::INFINITY };
    let ground = ground.max(level - deepest + 0.5);
    let depth = (level + 1.0 - ground.ceil()).max(0.0);
    let in_river = in_channel && !in_lake && !(level <= sea && height <= sea);
    let [river, lake] = [in_river, in_lake].map(|is| if is { depth } else { 0.0 });
    readings[Reading::Ground][column] = ground;
    readings[Reading::Valley][column] = valley;
    readings[Reading::Distance][column] = water.distance.into();
    readings[Reading::Depth][column] = river;
    readings[Reading::Lake][column] = lake;
    readings[Reading::Level][column] = level;
    readings[Reading::Spill][column] = f64::from(water.spill).min(level);
}
