//! Turns a chain of nodes into the winding line of a river.

use std::f64::consts::TAU;

use mapwright_core::Stream;
use mapwright_core::math::{lerp, sin, smoothstep};

use super::land::{Place, distance};

/// The blocks between the points of a line.
pub(super) const STEP: f64 = 5.0;
/// The farthest that a meander swings, in blocks.
pub(super) const MOST_SWING: f64 = 48.0;
/// Meanders repeat after this many blocks, and this many more for each block of half-width.
const WAVELENGTH: [f64; 2] = [52.0, 15.0];
/// How far they swing, and how far their bends bulge along the valley, as shares of that.
const SWING: f64 = 0.16;
const BULGE: f64 = 0.22;
/// Meanders are halved where a river falls this much for each block that it runs.
const STEEP: f64 = 0.07;
/// The line is smoothed once, and once more for each of these half-widths that it has.
const SMOOTHING: [f64; 6] = [0.0, 2.0, 4.0, 6.0, 9.0, 12.0];
/// How much the width changes by chance, as a share, and over how many blocks.
const RAGGED: f64 = 0.28;
const RAGGED_LENGTH: f64 = 23.0;

/// A place on a river.
#[derive(Clone, Copy, Debug)]
pub(super) struct Point {
    pub place: Place,
    /// The height of its water. The top block's y is this rounded down.
    pub level: f64,
    /// The level at the next node downstream.
    pub floor: f64,
    pub flow: f64,
    pub half_width: f64,
    /// How freely it may meander, from 0 to 1.
    pub freedom: f64,
}

impl Point {
    fn toward(self, other: Self, share: f64) -> Self {
        let mix = |from, to| lerp(from, to, share);
        Self {
            place: [0, 1].map(|axis| mix(self.place[axis], other.place[axis])),
            level: mix(self.level, other.level),
            floor: mix(self.floor, other.floor),
            flow: mix(self.flow, other.flow),
            half_width: mix(self.half_width, other.half_width),
            freedom: mix(self.freedom, other.freedom),
        }
    }
}

/// The line through two or more nodes, from the source down. Its ends stay where they are.
pub(super) fn wind(mut nodes: Vec<Point>, stream: Stream) -> Vec<Point> {
    SMOOTHING.into_iter().for_each(|half_width| smooth(&mut nodes, half_width));
    let line = resample(&cut_corners(&cut_corners(&nodes)));
    let mut line = resample(&meander(&line, stream));
    let widths = stream.named("widths");
    for (index, point) in line.iter_mut().enumerate() {
        let along = index as f64 * STEP / RAGGED_LENGTH;
        let chance = wander(widths, along) + 2.0 * wander(widths.named("reaches"), along / 4.3);
        point.half_width *= 1.0 + RAGGED * chance / 2.0;
    }
    line
}

fn smooth(line: &mut [Point], least_half_width: f64) {
    let places = Vec::from_iter(line.iter().map(|point| point.place));
    for (point, three) in line[1..].iter_mut().zip(places.windows(3)) {
        if point.half_width >= least_half_width {
            let between = |axis: usize| (three[0][axis] + three[2][axis]) / 2.0;
            point.place = [0, 1].map(|axis| lerp(three[1][axis], between(axis), 0.4));
        }
    }
}

/// One round of Chaikin's algorithm.
fn cut_corners(line: &[Point]) -> Vec<Point> {
    let cut = |pair: &[Point]| [0.25, 0.75].map(|share| pair[0].toward(pair[1], share));
    let inner = line.windows(2).flat_map(cut);
    [line[0]].into_iter().chain(inner).chain([line[line.len() - 1]]).collect()
}

/// The same line in even steps of at most [`STEP`].
fn resample(line: &[Point]) -> Vec<Point> {
    let lengths =
        Vec::from_iter(line.windows(2).map(|pair| distance(pair[0].place, pair[1].place)));
    let whole: f64 = lengths.iter().sum();
    let steps = (whole / STEP).ceil().max(1.0);
    let (mut points, mut behind) = (vec![line[0]], 0.0);
    for (pair, length) in line.windows(2).zip(lengths) {
        let next = |points: &Vec<Point>| points.len() as f64 * whole / steps;
        while (points.len() as f64) < steps && next(&points) < behind + length {
            points.push(pair[0].toward(pair[1], (next(&points) - behind) / length));
        }
        behind += length;
    }
    points.push(line[line.len() - 1]);
    points
}

fn meander(line: &[Point], stream: Stream) -> Vec<Point> {
    let (paces, swings, last) = (stream.named("paces"), stream.named("swings"), line.len() - 1);
    let (mut turns, mut swing) = (stream.unit(), 0.0);
    let moved = |(index, &point): (usize, &Point)| {
        let wavelength = WAVELENGTH[0] + WAVELENGTH[1] * point.half_width;
        turns += STEP / wavelength * (1.0 + 0.5 * wander(paces, turns * 1.7));
        let span = (wavelength / STEP / 5.0) as usize;
        let [before, after] =
            [index.saturating_sub(span), last.min(index + span)].map(|at| line[at]);
        let length = distance(before.place, after.place).max(STEP);
        let [x, z] = [0, 1].map(|axis| (after.place[axis] - before.place[axis]) / length);
        let steepness = (before.level - after.level) / length / STEEP;
        let wanted = SWING * wavelength * point.freedom / (1.0 + steepness.abs());
        // The swing changes over a part of a bend, so that no tributary or rapid puts a kink in it.
        swing = lerp(swing, wanted.min(MOST_SWING / 2.0), 5.0 * STEP / wavelength);
        let ends = smoothstep(0.0, wavelength / 2.0, index.min(last - index) as f64 * STEP);
        let reach = swing * ends * (0.85 + 0.75 * wander(swings, turns * 1.3));
        let (across, along) = (reach * sin(TAU * turns), BULGE * reach * -sin(2.0 * TAU * turns));
        let place =
            [point.place[0] + x * along - z * across, point.place[1] + z * along + x * across];
        Point { place, ..point }
    };
    line.iter().enumerate().map(moved).collect()
}

/// A smooth random number from -1 to 1, which changes wholly as `along` grows by 1.
pub(super) fn wander(stream: Stream, along: f64) -> f64 {
    let at = |step: f64| stream.at(step as i64).unit() * 2.0 - 1.0;
    let whole = along.floor();
    lerp(at(whole), at(whole + 1.0), smoothstep(0.0, 1.0, along - whole))
}
