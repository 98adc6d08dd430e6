//! What water drops where it slows: a fan at the foot of a steep gully, and a delta in a shallow sea.

use mapwright_core::Stream;
use mapwright_core::math::{atan2, cos, lerp, sin};

use super::courses::{Courses, Onward, Stem};
use super::curve::{STEP, wander};
use super::drainage::Drainage;
use super::land::{Land, Place};

/// A fan lies where a gully of this slope, which drains so many nodes, meets a valley of that one.
const GULLY: (f64, f64) = (0.2, 3.0);
const VALLEY: f64 = 0.07;
/// The slope of a fan, and the least and the greatest radius in blocks.
const FAN_SLOPE: f64 = 0.2;
const FAN_RADII: [f64; 2] = [26.0, 56.0];
/// Its top lies this many times as far from the valley as the gully's last node, and so in the hillside.
const APEX: f64 = 1.55;
/// The least half-width of a river with a delta.
const LEAST_RIVER: f64 = 2.6;
/// An arm of a delta is this many blocks long, with more for each block of its river's half-width,
/// up to a limit.
const ARM: [f64; 3] = [45.0, 11.0, 130.0];
/// An arm that forks from the end of another, with its levees, comes this far from the river's mouth.
pub(super) const DELTA_REACH: f64 = 290.0;
/// Its channel goes on under the water for this many steps, so that no levee closes it.
const OUTFALL: usize = 11;
/// Its levees narrow over this many steps.
const TAPER: usize = 7;
/// How far it may veer to find open water, in radians.
const VEERS: [f64; 7] = [0.0, 0.35, -0.35, 0.7, -0.7, 1.1, -1.1];
/// The steps between two forks, and the most of them.
const FORKS: [usize; 2] = [5, 5];
/// A delta grows only in water up to this depth.
const SHALLOW: f64 = 12.0;
/// Its land stands this high over the sea, and falls away by this for each block.
const LEVEE: [f64; 2] = [1.2, 0.11];
/// How far the underwater slope of a delta reaches.
const APRON: f64 = 44.0;

/// Loose ground with a level top along a line, and sides that slope away from it.
pub(super) struct Heap {
    pub line: [Place; 2],
    pub radius: f64,
    pub top: f64,
    pub slope: f64,
    /// How far the sides reach.
    pub side: f64,
}

/// One straight stretch of an arm of a delta.
pub(super) struct Stretch {
    pub line: [Place; 2],
    pub half_width: f64,
}

#[derive(Default)]
pub(super) struct Deposits {
    pub heaps: Vec<Heap>,
    pub arms: Vec<Stretch>,
}

impl Deposits {
    pub fn new(land: &Land, basin: &Drainage, courses: &Courses) -> Self {
        let (mut deposits, stream) = (Self::default(), land.stream.named("deposits"));
        let Some(erosion) = &land.settings.erosion else { return deposits };
        let chosen = |place: Place| {
            Some(land.at_place(stream, place)).filter(|it| it.unit() < erosion.deposits)
        };
        let nodes = (0..basin.nodes.len()).filter_map(|node| fan(land, basin, node));
        deposits.heaps.extend(nodes.filter(|fan| chosen(fan.line[0]).is_some()));
        for stem in courses.stems.iter().filter(|stem| stem.onward == Onward::Sea) {
            if let Some((sea, stream)) =
                land.sea.zip(chosen(courses.points[stem.points.start].place))
            {
                deposits.add_delta(land, sea, courses, stem, stream);
            }
        }
        deposits
    }

    /// It begins where the river's valley sinks under the sea. Arms branch off to each side in turn.
    fn add_delta(&mut self, land: &Land, sea: f64, courses: &Courses, stem: &Stem, stream: Stream) {
        let drowned = stem.points.clone().rev().take_while(|&at| {
            courses.heights[at] < sea + LEVEE[0] && courses.points[at].level < sea + 1.0
        });
        let Some(apex) =
            drowned.last().filter(|&apex| courses.points[apex].half_width >= LEAST_RIVER)
        else {
            return;
        };
        let (river, mut rng) = (courses.points[apex].half_width, stream.named("arms").rng());
        let main = Vec::from_iter(courses.points[apex..stem.points.end].iter().map(|it| it.place));
        let [.., before, last] = main[..] else { return };
        let heading = |from: Place, to: Place| atan2(to[1] - from[1], to[0] - from[0]);
        let length = (ARM[0] + ARM[1] * river).min(ARM[2]);
        let Some(onward) = arm(land, sea, (last, heading(before, last)), length, stream) else {
            return;
        };
        let trunk = [&main[..main.len() - 1], self.add_arm(land, &onward, 0.55 * river)].concat();
        self.add_levees(sea, &trunk, 0.8 * river, stream);
        let mut side = if rng.chance(0.5) { 1.0 } else { -1.0 };
        for at in (0..trunk.len()).rev().skip(TAPER + 1).step_by(FORKS[0]).take(FORKS[1]) {
            let (way, own) = (
                heading(trunk[at], trunk[at + 1]) + side * rng.between(0.7, 1.2),
                stream.at(at as i64),
            );
            let (length, half_width) =
                (length * rng.between(0.55, 0.9), river * rng.between(0.2, 0.34));
            if let Some(line) = arm(land, sea, (trunk[at], way), length, own) {
                let banked = self.add_arm(land, &line, half_width);
                self.add_levees(sea, banked, half_width, own);
            }
            side = -side;
        }
    }

    /// Returns the part of its line that has levees.
    fn add_arm<'a>(&mut self, land: &Land, line: &'a [Place], half_width: f64) -> &'a [Place] {
        let stretch =
            |pair: &[Place]| Stretch { line: [pair[0], pair[1]], half_width: half_width.max(1.2) };
        self.arms.extend(line.windows(2).map(stretch));
        let depths = land.depths(&line[..line.len() - OUTFALL]);
        &line[..depths.iter().take_while(|&&depth| depth < SHALLOW).count()]
    }

    fn add_levees(&mut self, sea: f64, line: &[Place], half_width: f64, stream: Stream) {
        for (index, three) in line.windows(3).enumerate().step_by(2) {
            let left = ((line.len() - 3 - index) as f64 / TAPER as f64).min(1.0);
            let width = (8.0 + half_width)
                * (1.0 + 0.9 * wander(stream.named("levees"), index as f64 / 3.5));
            self.heaps.push(Heap {
                line: [three[0], three[2]],
                radius: half_width + width * left,
                top: sea + lerp(0.3, LEVEE[0], left),
                slope: LEVEE[1],
                side: APRON,
            });
        }
    }
}

/// The line of an arm that winds out to sea, as near to a heading as the land lets it.
fn arm(
    land: &Land,
    sea: f64,
    (from, heading): (Place, f64),
    length: f64,
    stream: Stream,
) -> Option<Vec<Place>> {
    let line = |veer: f64| {
        let mut at = from;
        Vec::from_iter((0..(length / STEP) as usize + OUTFALL).map(|step| {
            let (here, way) = (at, heading + veer + 0.7 * wander(stream, step as f64 / 5.0));
            at = [at[0] + STEP * cos(way), at[1] + STEP * sin(way)];
            here
        }))
    };
    let is_open = |line: &Vec<Place>| {
        let heights = land.heights(line);
        heights.iter().all(|&y| y < sea + 3.0)
            && heights[line.len() - OUTFALL..].iter().all(|&y| y < sea)
    };
    VEERS.into_iter().map(line).find(is_open)
}

fn fan(land: &Land, basin: &Drainage, node: usize) -> Option<Heap> {
    let (valley, drained) =
        (basin.receivers[node]?, basin.flows[node] / (land.spacing * land.spacing));
    let is_fan = basin.slope(node) > GULLY.0
        && drained > GULLY.1
        && basin.slope(valley) < VALLEY
        && basin.is_river(valley)
        && basin.sills[node].is_none();
    is_fan.then(|| {
        let radius = (FAN_RADII[0] * (drained / GULLY.1).sqrt()).min(FAN_RADII[1]);
        let top = (basin.heights[valley] + FAN_SLOPE * radius).min(basin.heights[node]);
        let apex =
            [0, 1].map(|axis| lerp(basin.places[valley][axis], basin.places[node][axis], APEX));
        Heap { line: [apex; 2], radius: 0.0, top, slope: FAN_SLOPE, side: 1.6 * radius }
    })
}
