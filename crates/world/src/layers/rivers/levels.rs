//! The level of the water at each node of a basin, which never rises downstream, and the lakes.

use std::collections::BTreeSet;
use std::ops::Range;

use super::drainage::{Drainage, around};
use super::land::{Land, Place};

/// The fewest nodes under a lake, and its least depth in blocks.
const LEAST_NODES: usize = 3;
const LEAST_DEPTH: f64 = 2.0;
/// A lake may cover this much around a node under it, as a share of the spacing, and this much
/// around one that has only others next to it. The land decides where the shore really lies.
const SHORE_REACH: f64 = 1.1;
const OPEN_REACH: f64 = 1.7;
/// The land must hold a lake's water this many nodes from those under it.
const RIM: i64 = 2;
/// A stream has cut its full valley when its flow is this many times that of a source.
const MATURE: f64 = 2.5;

pub(super) struct RiverLake {
    pub level: f64,
    /// The middle and the radius of each disc that it may cover.
    pub discs: Vec<(Place, f64)>,
}

pub(super) struct Levels {
    /// For each node. It has meaning on rivers.
    pub water: Vec<f64>,
    /// Whether each node lies under a lake.
    pub flooded: Vec<bool>,
    pub lakes: Vec<RiverLake>,
}

impl Levels {
    /// Works downstream, so that each node and each hollow knows the lowest water that enters it.
    pub fn new(land: &Land, basin: &Drainage) -> Self {
        let count = basin.order.len();
        let (water, flooded) = (vec![f64::INFINITY; count], vec![false; count]);
        let mut levels = Self { water, flooded, lakes: Vec::new() };
        let mut done = count;
        for hollow in basin.hollows.iter().rev() {
            levels.descend(land, basin, hollow.end..done, f64::NEG_INFINITY);
            let lake = levels.fill(land, basin, hollow.clone());
            levels.descend(land, basin, hollow.clone(), lake.unwrap_or(f64::NEG_INFINITY));
            done = hollow.start;
        }
        levels.descend(land, basin, 0..done, f64::NEG_INFINITY);
        levels
    }

    fn descend(&mut self, land: &Land, basin: &Drainage, stretch: Range<usize>, floor: f64) {
        for &node in basin.order[stretch].iter().rev().filter(|&&node| basin.is_river(node)) {
            let maturity = (basin.flows[node] / basin.source_flow - 1.0) / (MATURE - 1.0);
            let own = land.level_in(basin.heights[node], maturity.min(1.0));
            self.water[node] = self.water[node].min(own).max(floor);
            if let Some(receiver) = basin.receivers[node] {
                self.water[receiver] = self.water[receiver].min(self.water[node]);
            }
        }
    }

    /// Gives a hollow its lake, if it has one, and returns the level.
    fn fill(&mut self, land: &Land, basin: &Drainage, hollow: Range<usize>) -> Option<f64> {
        let nodes = &basin.order[hollow.clone()];
        let inflow = nodes.iter().map(|&node| self.water[node]).fold(f64::INFINITY, f64::min);
        let level = wanted_level(land, basin, hollow)?.min(inflow);
        let under = |level: f64| nodes.iter().copied().filter(move |&at| basin.heights[at] < level);
        let is_lake = |level: f64| {
            level > land.levels[0]
                && under(level).count() >= LEAST_NODES
                && under(level - LEAST_DEPTH).next().is_some()
        };
        let level = is_lake(level).then(|| held_level(land, basin, nodes, level).floor())?;
        is_lake(level).then_some(())?;
        under(level).for_each(|node| self.flooded[node] = true);
        let disc = |node: usize| {
            let flooded = |next| basin.find(next).is_some_and(|next| self.flooded[next]);
            let reach = if basin.sills[node].is_some() || around(basin.nodes[node]).all(flooded) {
                OPEN_REACH
            } else {
                SHORE_REACH
            };
            (basin.places[node], reach * land.spacing)
        };
        self.lakes.push(RiverLake { level, discs: under(level).map(disc).collect() });
        Some(level)
    }
}

/// The level that the settings ask for in a hollow.
fn wanted_level(land: &Land, basin: &Drainage, hollow: Range<usize>) -> Option<f64> {
    let (lakes, nodes) = (&land.settings.lakes, &basin.order[hollow.clone()]);
    let floor = nodes.iter().map(|&node| basin.heights[node]).fold(f64::INFINITY, f64::min);
    if let Some(sill) = nodes.iter().filter_map(|&node| basin.sills[node]).reduce(f64::min) {
        return Some(land.level_in(sill, 1.0));
    }
    let Some(before) = hollow.start.checked_sub(1) else {
        return Some(floor + LEAST_DEPTH + 1.0 + lakes.size * f64::from(lakes.deepest) / 2.0);
    };
    let outlet = land.level_in(basin.heights[basin.order[before]], 1.0);
    let chosen =
        land.at_node(land.stream.named("lakes"), basin.nodes[nodes[0]]).unit() < lakes.frequency;
    let filled = floor + (outlet - floor) * if chosen { lakes.size } else { 0.0 };
    (outlet > floor).then_some(filled.max(outlet - lakes.deepest_gorge))
}

/// The highest level, up to `level`, at which no lower ground lies near the lake.
fn held_level(land: &Land, basin: &Drainage, hollow: &[usize], level: f64) -> f64 {
    let members = BTreeSet::from_iter(hollow.iter().copied());
    let holds = |height: f64, may_be_cut: bool| land.level_in(height, f64::from(may_be_cut));
    let limit = |&node: &usize| {
        let [x, z] = basin.nodes[node];
        let near = (z - RIM..=z + RIM).flat_map(|z| (x - RIM..=x + RIM).map(move |x| [x, z]));
        let (mut rim, mut foreign) = (Vec::new(), Vec::new());
        for next in near {
            match basin.find(next) {
                Some(next) if members.contains(&next) => {}
                Some(next) => rim.push(holds(basin.heights[next], basin.is_river(next))),
                None => foreign.push(land.place(next)),
            }
        }
        rim.extend(land.heights(&foreign).into_iter().map(|height| holds(height, true)));
        rim.into_iter().fold(level, f64::min).max(basin.heights[node])
    };
    hollow.iter().filter(|&&node| basin.heights[node] < level).map(limit).fold(level, f64::min)
}
