//! Files the channels, valleys and lakes of a basin under the squares of the world that they shape.
//!
//! Places in a district count from its corner, so `f32` is exact enough however far out it lies.

use std::collections::BTreeMap;

use mapwright_core::math::floor;

use super::courses::{Courses, Onward, Stem};
use super::deposits::{Deposits, Heap, Stretch};
use super::drainage::Drainage;
use super::erosion::Relief;
use super::land::{Cell, Land, Place};
use super::levels::{Levels, RiverLake};

/// The blocks along each side of a district.
pub(super) const SIDE: f64 = 256.0;
/// The farthest that a valley's side reaches from its floor.
pub(super) const VALLEY_REACH: f64 = 160.0;
/// In eroded land, which has its valleys already, no side reaches farther from the middle of its river.
pub(super) const ERODED_REACH: f64 = 120.0;
/// How far from its water a channel or a lake shapes its bank.
pub(super) const BANK_REACH: f32 = 16.0;
/// A valley's side is this many blocks wide, with more for each block of the river's half-width
/// and for each block that it lies under the land.
const VALLEY_SIDE: [f64; 3] = [22.0, 5.0, 3.2];
/// A flood plain is this many half-widths wide on each side, where the river lies little under the
/// land. It is halved at this depth.
const FLOOD_PLAIN: f64 = 1.6;
const GORGE: f64 = 10.0;
/// The steps of a channel in one stretch of a valley.
const VALLEY_STEPS: usize = 3;

/// A district's column and row.
pub(super) type District = [i64; 2];

/// A straight stretch of something, with rounded ends.
#[derive(Clone, Copy, Debug)]
pub(super) struct Capsule {
    pub from: [f32; 2],
    /// From one end to the other.
    pub run: [f32; 2],
    pub radius: f32,
}

/// A stretch of water at one level.
#[derive(Clone, Copy, Debug)]
pub(super) struct Channel {
    pub shape: Capsule,
    pub level: f32,
    /// Whether low land beside it is raised to a bank. It is not where it crosses still water.
    pub banked: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Valley {
    pub floor: Capsule,
    /// The level of the water at each end.
    pub levels: [f32; 2],
    /// The width of each side.
    pub side: f32,
}

/// A fan, or a part of a delta.
#[derive(Clone, Copy, Debug)]
pub(super) struct Deposit {
    pub crest: Capsule,
    pub top: f32,
    pub slope: f32,
    pub side: f32,
}

/// The part of a lake that shapes one district.
#[derive(Debug)]
pub(super) struct LakePart {
    pub level: f32,
    pub discs: Vec<Capsule>,
}

/// A step along a river, as maps show it.
#[derive(Clone, Copy, Debug)]
pub(super) struct RiverStep {
    /// The column and the level at each end.
    pub ends: [([i64; 2], i32); 2],
    pub flow: f32,
    pub width: f32,
    /// Where the river ends with this step.
    pub mouth: Option<Onward>,
}

/// What one basin does to one district.
#[derive(Debug, Default)]
pub(super) struct DistrictWaters {
    pub channels: Vec<Channel>,
    pub valleys: Vec<Valley>,
    pub pools: Vec<LakePart>,
    pub deposits: Vec<Deposit>,
    /// Those that begin in it.
    pub steps: Vec<RiverStep>,
}

/// All that one basin does.
#[derive(Debug, Default)]
pub(super) struct Basin {
    pub waters: BTreeMap<District, DistrictWaters>,
    pub relief: Option<Relief>,
}

impl Basin {
    pub fn new(land: &Land, cells: &[Cell]) -> Self {
        let mut basin = Self::default();
        let Some(mut drainage) = Drainage::new(land, cells) else { return basin };
        basin.relief = land.erosion.as_ref().map(|_| Relief::new(land, &mut drainage));
        let levels = Levels::new(land, &drainage);
        let courses = Courses::new(land, &drainage, &levels, basin.relief.as_ref());
        levels.lakes.iter().for_each(|lake| basin.add_lake(lake));
        for stem in &courses.stems {
            basin.add_channels(&courses, stem);
            basin.add_valleys(land, &courses, stem);
        }
        basin.add_deposits(land, Deposits::new(land, &drainage, &courses));
        basin
    }

    fn add_deposits(&mut self, land: &Land, Deposits { heaps, arms }: Deposits) {
        for Heap { line, radius, top, slope, side } in heaps {
            for (district, crest) in capsules(line, radius, side) {
                let deposit =
                    Deposit { crest, top: top as f32, slope: slope as f32, side: side as f32 };
                self.waters.entry(district).or_default().deposits.push(deposit);
            }
        }
        for Stretch { line, half_width } in arms {
            for (district, shape) in capsules(line, half_width, BANK_REACH.into()) {
                let channel = Channel { shape, level: land.levels[0] as f32, banked: false };
                self.waters.entry(district).or_default().channels.push(channel);
            }
        }
    }

    fn add_lake(&mut self, lake: &RiverLake) {
        let mut pools = BTreeMap::<_, Vec<_>>::new();
        for &(middle, radius) in &lake.discs {
            for (district, disc) in capsules([middle; 2], radius, BANK_REACH.into()) {
                pools.entry(district).or_default().push(disc);
            }
        }
        for (district, discs) in pools {
            self.waters
                .entry(district)
                .or_default()
                .pools
                .push(LakePart { level: lake.level as f32, discs });
        }
    }

    fn add_channels(&mut self, courses: &Courses, stem: &Stem) {
        for (point, next) in Courses::steps(stem) {
            let [from, to] = [point, next].map(|point| courses.points[point]);
            // The step that joins another river lies mostly in that, and so at its level.
            let level = if next == point + 1 { from.level } else { to.level }.floor() as f32;
            let banked = from.level > from.floor || courses.heights[point] > from.level;
            let places = [from.place, to.place];
            for (district, shape) in capsules(places, from.half_width, BANK_REACH.into()) {
                self.waters.entry(district).or_default().channels.push(Channel {
                    shape,
                    level,
                    banked,
                });
            }
            let is_mouth = next + 1 == stem.points.end && !matches!(stem.onward, Onward::To(_));
            self.waters.entry(district_at(from.place)).or_default().steps.push(RiverStep {
                ends: [from, to]
                    .map(|at| (at.place.map(|x| x.round() as i64), at.level.floor() as i32)),
                flow: from.flow as f32,
                width: 2.0 * from.half_width as f32,
                mouth: is_mouth.then_some(stem.onward),
            });
        }
    }

    fn add_valleys(&mut self, land: &Land, courses: &Courses, stem: &Stem) {
        for steps in Vec::from_iter(Courses::steps(stem)).chunks(VALLEY_STEPS) {
            let (first, last) = (steps[0].0, steps[steps.len() - 1].1);
            let [from, to] = [first, last].map(|point| courses.points[point]);
            let cut = (courses.heights[first] - from.level).max(0.0);
            let spread = land.settings.valley_width;
            let side = VALLEY_SIDE[0] + VALLEY_SIDE[1] * from.half_width + VALLEY_SIDE[2] * cut;
            let plain = spread * FLOOD_PLAIN * from.half_width / (1.0 + cut / GORGE);
            let plain = plain.min(VALLEY_REACH / 4.0);
            let most = if land.erosion.is_some() {
                (ERODED_REACH - from.half_width).max(0.0)
            } else {
                VALLEY_REACH
            };
            let plain = plain.min(most / 2.0);
            let side = (spread * side).min(most - plain).max(1.0);
            for (district, floor) in capsules([from.place, to.place], from.half_width + plain, side)
            {
                let levels = [from.level as f32, to.level as f32];
                let valley = Valley { floor, levels, side: side as f32 };
                self.waters.entry(district).or_default().valleys.push(valley);
            }
        }
    }
}

#[inline]
pub(super) fn district_at(place: Place) -> District {
    [floor(place[0] / SIDE) as i64, floor(place[1] / SIDE) as i64]
}

/// A place as a district sees it.
#[inline]
pub(super) fn within(district: District, place: Place) -> [f32; 2] {
    [(place[0] - district[0] as f64 * SIDE) as f32, (place[1] - district[1] as f64 * SIDE) as f32]
}

/// A capsule as it lies in each district that is within reach of it.
fn capsules(
    [a, b]: [Place; 2],
    radius: f64,
    reach: f64,
) -> impl Iterator<Item = (District, Capsule)> {
    let first = district_at([0, 1].map(|axis| a[axis].min(b[axis]) - radius - reach));
    let last = district_at([0, 1].map(|axis| a[axis].max(b[axis]) + radius + reach));
    let run = [0, 1].map(|axis| (b[axis] - a[axis]) as f32);
    let districts =
        (first[1]..=last[1]).flat_map(move |z| (first[0]..=last[0]).map(move |x| [x, z]));
    districts.map(move |at| (at, Capsule { from: within(at, a), run, radius: radius as f32 }))
}
