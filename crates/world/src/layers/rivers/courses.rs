//! The rivers of a basin as lines: the main stems first, then each tributary up to the first
//! water that it touches.

use std::collections::BTreeMap;
use std::ops::Range;

use mapwright_core::Stream;
use mapwright_core::math::smoothstep;

use super::curve::{Point, STEP, wander, wind};
use super::drainage::Drainage;
use super::erosion::Relief;
use super::falls;
use super::land::{Land, Place, distance};
use super::levels::Levels;

/// The least half-width at which a stream's columns always share edges.
const LEAST_HALF_WIDTH: f64 = 0.9;
/// The half-width grows by this for each root of a column that drains through it.
const WIDENING: f64 = 0.0042;
/// A mouth is this many times as wide as its river, and widens over this many half-widths.
const FLARE: f64 = 1.9;
const FLARE_LENGTH: f64 = 22.0;
/// A river that finds no sea ends in a lake, even if no hollow holds one. That has this radius,
/// and this much more for each block of the river's half-width. It is so many radii long.
const POOL: [f64; 2] = [16.0, 4.0];
pub(super) const WIDEST_POOL: f64 = 80.0;
const POOL_LENGTH: f64 = 6.0;
/// How freely a river meanders on its basin's border, where another may run close by.
const BORDER_FREEDOM: f64 = 0.15;
/// The side in blocks of the squares in which points are looked up.
const BUCKET: f64 = 32.0;

/// Where the water goes from a point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Onward {
    To(usize),
    Sea,
    Lake,
}

/// One stream, from its source to its junction or mouth.
pub(super) struct Stem {
    pub points: Range<usize>,
    pub onward: Onward,
}

#[derive(Default)]
pub(super) struct Courses {
    pub points: Vec<Point>,
    /// The height of the land at each point.
    pub heights: Vec<f64>,
    /// Each after the one that it flows into.
    pub stems: Vec<Stem>,
    buckets: BTreeMap<[i64; 2], Vec<usize>>,
    widest: f64,
}

impl Courses {
    pub fn new(land: &Land, basin: &Drainage, levels: &Levels, relief: Option<&Relief>) -> Self {
        let mut courses = Self::default();
        // For each node on a river, the points that stand for that river.
        let mut lines = vec![0..0; basin.nodes.len()];
        for nodes in stems(basin) {
            let parent = basin.receivers[nodes[nodes.len() - 1]].map(|node| (node, &lines[node]));
            let junction = parent.and_then(|(node, line)| {
                Some((node, courses.nearest(basin.places[node], line.clone())?))
            });
            let line = courses.add(land, basin, levels, &nodes, junction);
            nodes.into_iter().for_each(|node| lines[node] = line.clone());
        }
        courses.settle(land, relief);
        if let Some(erosion) = &land.settings.erosion {
            for stem in &courses.stems {
                falls::add(
                    land,
                    &mut courses.points[stem.points.clone()],
                    erosion.falls,
                    land.stream.named("falls"),
                );
            }
        }
        courses
    }

    /// Each point of a stem that has a next one, with that.
    pub fn steps(stem: &Stem) -> impl Iterator<Item = (usize, usize)> + use<> {
        let last = stem.points.end - 1;
        let junction = if let Onward::To(next) = stem.onward { Some((last, next)) } else { None };
        (stem.points.start..last).map(|point| (point, point + 1)).chain(junction)
    }

    /// Adds a stem, and returns the points that its own tributaries make for.
    fn add(
        &mut self,
        land: &Land,
        basin: &Drainage,
        levels: &Levels,
        nodes: &[usize],
        junction: Option<(usize, usize)>,
    ) -> Range<usize> {
        let mut knots = Vec::from_iter(nodes.iter().map(|&node| knot(land, basin, levels, node)));
        let last = knots[knots.len() - 1];
        knots.extend(junction.map(|(node, point)| {
            let level = levels.water[node];
            Point { place: self.points[point].place, level, floor: level, ..last }
        }));
        if knots.len() < 2 {
            return 0..0;
        }
        let stream = land.at_node(land.stream.named("stems"), basin.nodes[nodes[0]]);
        let mut line = wind(knots, stream);
        match junction {
            Some(_) => {}
            None if basin.reaches_sea => widen_mouth(&mut line),
            None if nodes
                .last()
                .is_some_and(|&end| basin.sills[end].is_some() && levels.flooded[end]) => {}
            None => widen_to_lake(&mut line, stream.named("bays")),
        }
        let mut onward = if basin.reaches_sea { Onward::Sea } else { Onward::Lake };
        line.iter_mut().for_each(|at| at.half_width = at.half_width.max(LEAST_HALF_WIDTH));
        if let Some((kept, met)) =
            (0..line.len()).find_map(|at| Some((at, self.touched(&line[at])?)))
        {
            if kept == 0 {
                return met..met + 1;
            }
            line.truncate(kept + 1);
            onward = Onward::To(met);
        }
        let points = self.points.len()..self.points.len() + line.len();
        for (index, point) in points.clone().zip(&line) {
            self.buckets.entry(bucket(point.place)).or_default().push(index);
            self.widest = self.widest.max(point.half_width);
        }
        self.points.extend(line);
        self.stems.push(Stem { points: points.clone(), onward });
        points
    }

    fn nearest(&self, place: Place, among: impl Iterator<Item = usize>) -> Option<usize> {
        let away = |&point: &usize| distance(self.points[point].place, place);
        among.min_by(|a, b| away(a).total_cmp(&away(b)))
    }

    /// The nearest point whose water would meet that of a new one within a step.
    fn touched(&self, new: &Point) -> Option<usize> {
        let reach = new.half_width + STEP;
        let [first, last] = [-1.0, 1.0]
            .map(|way| bucket(new.place.map(|along| along + way * (reach + self.widest))));
        let near = (first[0]..=last[0])
            .flat_map(|x| self.buckets.range([x, first[1]]..=[x, last[1]]))
            .flat_map(|(_, points)| points.iter().copied());
        let touches = |&point: &usize| {
            distance(self.points[point].place, new.place) < reach + self.points[point].half_width
        };
        self.nearest(new.place, near.filter(touches))
    }

    /// Sinks the water under the land between nodes, and keeps it from rising downstream.
    fn settle(&mut self, land: &Land, relief: Option<&Relief>) {
        let places = Vec::from_iter(self.points.iter().map(|point| point.place));
        self.heights = land.heights(&places);
        relief.inspect(|relief| relief.lower(land, &places, &mut self.heights));
        for (point, height) in self.points.iter_mut().zip(&self.heights) {
            point.level = point.level.min(height - 1.0).max(point.floor);
        }
        for (point, next) in self.stems.iter().rev().flat_map(Self::steps) {
            self.points[next].level = self.points[next].level.min(self.points[point].level);
        }
    }
}

/// The nodes of each stem from its source down. At a junction the greater flow goes on.
fn stems(basin: &Drainage) -> Vec<Vec<usize>> {
    let rivers = || basin.order.iter().copied().filter(|&node| basin.is_river(node));
    let mut main = vec![None; basin.nodes.len()];
    for (node, receiver) in rivers().filter_map(|node| Some((node, basin.receivers[node]?))) {
        if main[receiver].is_none_or(|other: usize| basin.flows[node] > basin.flows[other]) {
            main[receiver] = Some(node);
        }
    }
    let is_last = |&node: &usize| basin.receivers[node].is_none_or(|next| main[next] != Some(node));
    let mut lasts = Vec::from_iter(rivers().filter(is_last));
    // The sort is stable, so a stem follows the one that it joins even if their flows are equal.
    lasts.sort_by(|&a, &b| basin.flows[b].total_cmp(&basin.flows[a]));
    let stem = |last: usize| {
        let mut nodes = Vec::from_iter(std::iter::successors(Some(last), |&node| main[node]));
        nodes.reverse();
        nodes
    };
    lasts.into_iter().map(stem).collect()
}

fn knot(land: &Land, basin: &Drainage, levels: &Levels, node: usize) -> Point {
    let (settings, flow) = (&land.settings, basin.flows[node]);
    let grown = settings.size * WIDENING * (flow - basin.source_flow).sqrt();
    // A meander would cut a channel of its own along the shore of a flooded valley.
    let is_held = basin.on_border[node] || (land.erosion.is_some() && levels.flooded[node]);
    let freedom = if is_held { BORDER_FREEDOM } else { 1.0 };
    Point {
        place: basin.places[node],
        level: levels.water[node],
        floor: levels.water[basin.receivers[node].unwrap_or(node)],
        flow,
        half_width: (LEAST_HALF_WIDTH + grown).min(settings.widest / 2.0),
        freedom: settings.meander * freedom,
    }
}

fn widen_mouth(line: &mut [Point]) {
    let river = line[line.len() - 1].half_width;
    for (steps, point) in line.iter_mut().rev().enumerate() {
        let nearness = 1.0 - smoothstep(0.0, FLARE_LENGTH * river, steps as f64 * STEP);
        point.half_width += river * (FLARE - 1.0) * nearness;
    }
}

/// Makes a long lake with bays of the end of a river.
fn widen_to_lake(line: &mut [Point], stream: Stream) {
    let end = line[line.len() - 1];
    let radius = (POOL[0] + POOL[1] * end.half_width).min(WIDEST_POOL);
    let steps = (POOL_LENGTH * radius / STEP) as usize;
    for (step, point) in line.iter_mut().rev().take(steps).enumerate() {
        let along = step as f64 / steps as f64;
        let outline = smoothstep(-0.2, 0.25, along) * (1.0 - smoothstep(0.35, 1.0, along));
        let bays = 0.75 + 0.25 * wander(stream, along * 2.0 * POOL_LENGTH);
        point.half_width = point.half_width.max(radius * outline * bays);
        (point.level, point.floor) = (end.level, end.level);
    }
}

fn bucket(place: Place) -> [i64; 2] {
    place.map(|along| (along / BUCKET).floor() as i64)
}
