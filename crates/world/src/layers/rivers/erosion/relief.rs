//! What erosion leaves of a basin: a gully from each node to the one that it drains to.

use mapwright_core::math::smoothstep;

use super::incision::{Rock, incise};
use super::slopes::lower;
use super::{DRIFT, lakes};
use crate::layers::rivers::district::{self, Capsule, District, district_at, within};
use crate::layers::rivers::drainage::{Drainage, Index};
use crate::layers::rivers::land::{Land, Node, Place, distance};

/// The widest side and the widest half of a floor, in spacings.
const WIDEST: [f64; 2] = [3.0, 1.1];
/// How far a gully's far end, the stray of a node and the bends may add to that.
const OVERREACH: f64 = 2.2;
/// The half-width of a level floor, in spacings, for each root of a node that drains through it.
const FLOOR: f64 = 0.0375;
/// A floor is half as wide where its stream falls this much for each block that it runs.
const STEEP: f64 = 0.1;
/// In a lake of size 1, the half-width of a floor, and how far beyond it the shore may lie, in spacings.
const LAKE: [f64; 2] = [0.3, 0.55];
/// The wetness is a half where the nodes that drain together, over the slope, come to this.
const DAMP: f64 = 200.0;

/// The lowest line of a valley, from one node to the next.
#[derive(Clone, Copy, Debug)]
pub(in crate::layers::rivers) struct Gully {
    pub(super) floor: Capsule,
    /// Its upper end and its lower.
    pub(super) beds: [Bed; 2],
}

/// A node after erosion.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bed {
    pub height: f32,
    /// How far that is under the recipe's land.
    pub cut: f32,
    /// The half-width of its floor, and the width of each side.
    pub floor: f32,
    pub side: f32,
    pub flow: f32,
    pub wetness: f32,
    pub sediment: f32,
    /// The steepest slope to any node next to it.
    pub slope: f32,
    /// From its place in the grid to where it lies.
    offset: [f32; 2],
    /// The step to its receiver.
    onward: [i8; 2],
}

#[derive(Debug)]
pub(in crate::layers::rivers) struct Relief {
    index: Index,
    beds: Vec<Bed>,
}

impl Relief {
    /// Erodes a basin.
    pub fn new(land: &Land, basin: &mut Drainage) -> Self {
        let rock = incise(land, basin);
        lakes::dig(land, &rock, basin);
        let beds = (0..basin.nodes.len()).map(|node| Bed::new(land, basin, &rock, node)).collect();
        Self { index: basin.index.clone(), beds }
    }

    /// How many blocks from its node a gully may shape the land.
    pub fn reach(land: &Land) -> f64 {
        (WIDEST[0] + WIDEST[1] + OVERREACH + DRIFT) * land.spacing
    }

    /// The same from the nearer of its two ends, wherever those have drifted.
    pub fn breadth(land: &Land) -> f64 {
        (WIDEST[0] + WIDEST[1] + 1.0) * land.spacing
    }

    /// Those of its gullies that may shape a district.
    pub fn gullies(&self, land: &Land, at: District) -> impl Iterator<Item = Gully> {
        let [first, last] = [-Self::reach(land), district::SIDE + Self::reach(land)].map(|by| {
            at.map(|along| ((along as f64 * district::SIDE + by) / land.spacing).floor() as i64)
        });
        let [least, most] = self.index.corners();
        let along = move |axis: usize| first[axis].max(least[axis])..last[axis].min(most[axis]) + 1;
        let nodes = along(1).flat_map(move |z| along(0).map(move |x| [x, z]));
        let sway = land.erosion.as_ref().map_or(0.0, |erosion| erosion.sway as f32);
        nodes.filter_map(move |node| {
            let upper = self.beds[self.index.find(node)?];
            let next = [node[0] + i64::from(upper.onward[0]), node[1] + i64::from(upper.onward[1])];
            let lower = self.beds[self.index.find(next)?];
            let place = |[x, z]: Node, Bed { offset, .. }| {
                let corner = within(at, [x as f64 * land.spacing, z as f64 * land.spacing]);
                [corner[0] + offset[0], corner[1] + offset[1]]
            };
            let (from, to) = (place(node, upper), place(next, lower));
            let floor =
                Capsule { from, run: [to[0] - from[0], to[1] - from[1]], radius: upper.floor };
            is_near(&floor, upper.side.max(land.spacing as f32) + sway)
                .then_some(Gully { floor, beds: [upper, lower] })
        })
    }

    /// Lowers the heights of the land at some places, as far as this basin alone does.
    pub fn lower(&self, land: &Land, places: &[Place], heights: &mut [f64]) {
        let Some(erosion) = &land.erosion else { return };
        let mut sorted = Vec::from_iter(places.iter().map(|&place| district_at(place)).zip(0..));
        sorted.sort_unstable();
        for group in sorted.chunk_by(|a, b| a.0 == b.0) {
            let (at, points) = (group[0].0, group.iter().map(|&(_, point): &(_, usize)| point));
            let mut lowered = Vec::from_iter(points.clone().map(|point| heights[point]));
            let places = Vec::from_iter(points.clone().map(|point| places[point]));
            lower(erosion, at, &Vec::from_iter(self.gullies(land, at)), &places, &mut lowered);
            points.zip(lowered).for_each(|(point, height)| heights[point] = height);
        }
    }
}

/// Whether a floor comes within reach of its district.
fn is_near(floor: &Capsule, reach: f32) -> bool {
    (0..2).all(|axis| {
        let (half_side, half_run) = (district::SIDE as f32 / 2.0, floor.run[axis] / 2.0);
        (floor.from[axis] + half_run - half_side).abs()
            < half_side + half_run.abs() + floor.radius + reach + 1.0
    })
}

impl Bed {
    fn new(land: &Land, basin: &Drainage, rock: &Rock, node: usize) -> Self {
        let (height, hardness, spacing) = (basin.heights[node], rock.hardness[node], land.spacing);
        let (cut, fall) = (rock.heights[node] - height, basin.slope(node).max(0.0));
        let drained = basin.flows[node] / (spacing * spacing);
        let floor = FLOOR * drained.sqrt() / (1.0 + fall / STEEP) / hardness;
        let (mut floor, mut side) = (floor.min(WIDEST[1]), (WIDEST[0] / hardness).min(WIDEST[0]));
        if let Some(sill) = basin.sills[node] {
            (floor, side) = (
                LAKE[0] * land.settings.lakes.size,
                side.min(LAKE[1] * cut / (sill - height).max(1.0)).max(LAKE[1]),
            );
        }
        let slope_to = |next: usize| {
            (basin.heights[next] - height).abs() / distance(basin.places[next], basin.places[node])
        };
        let damp = (drained / (fall + 0.02) / DAMP).sqrt();
        let onward = basin.nodes[basin.receivers[node].unwrap_or(node)];
        Self {
            height: height as f32,
            cut: cut as f32,
            floor: (floor * spacing) as f32,
            side: (side * spacing) as f32,
            flow: basin.flows[node] as f32,
            wetness: (damp / (1.0 + damp)) as f32,
            sediment: (smoothstep(2.0, 40.0, drained) / (1.0 + (fall / STEEP) * (fall / STEEP)))
                as f32,
            slope: basin.beside(node).map(slope_to).fold(0.0, f64::max) as f32,
            offset: [0, 1].map(|axis| {
                (basin.places[node][axis] - basin.nodes[node][axis] as f64 * spacing) as f32
            }),
            onward: [0, 1].map(|axis| (onward[axis] - basin.nodes[node][axis]) as i8),
        }
    }
}
