//! Erosion: branching valleys with ridges between them, worked out with no time steps.
//!
//! `incision` sinks each node of a basin by the stream power law, and `lakes` deepens some valleys
//! further. `relief` keeps the outcome as a *gully* from each node to the one that it drains to.
//! `slopes` then cuts each column to the lowest side of any gully within reach, which leaves a ridge
//! wherever two sides meet. A side always ends on the recipe's land, so basins join without a seam.

mod incision;
mod lakes;
mod relief;
mod slopes;

use mapwright_core::Stream;
use mapwright_field::Level;
use mapwright_noise::Noise;

pub(super) use relief::{Gully, Relief};
pub(super) use slopes::erode;

use super::land::{Node, Place};
use crate::model::Wrap;

/// The farthest that a node drifts, in spacings.
pub(super) const DRIFT: f64 = 2.2;
/// The wavelength of that drift, and of a gully's bends, and how far those sway, in spacings.
const DRIFT_LENGTH: f64 = 14.0;
const BEND_LENGTH: f64 = 2.5;
const SWAY: f64 = 0.25;

/// The erosion of one seed.
#[derive(Debug)]
pub(super) struct Erosion {
    /// They move each column along x and z, by up to `sway` blocks, so that no gully is straight.
    bends: [Noise; 2],
    sway: f64,
    spacing: u32,
    wrap: Wrap,
    /// They bend the grid of nodes, so that no ridge between two basins is straight.
    drifts: [Noise; 2],
}

impl Erosion {
    pub fn new(spacing: u32, wrap: Wrap, stream: Stream) -> Self {
        let bend =
            |axis| Noise::simplex_2d(stream.named(axis), BEND_LENGTH * f64::from(spacing), 3);
        Self {
            bends: ["x", "z"].map(bend),
            sway: SWAY * f64::from(spacing),
            spacing,
            wrap,
            drifts: ["east", "south"]
                .map(|axis| Noise::simplex_2d(stream.named(axis), DRIFT_LENGTH, 2)),
        }
    }

    /// How far a node lies from its place in the grid, in spacings.
    pub fn drift(&self, node: Node) -> [f64; 2] {
        let at = node.map(|along| along as f64);
        self.drifts.each_ref().map(|noise| {
            DRIFT * self.wrap.per(self.spacing).faded(at, DRIFT_LENGTH, |at| noise.at(&at).into())
        })
    }

    /// The same for many nodes.
    pub fn drifts(&self, nodes: &[Node]) -> Vec<[f64; 2]> {
        if !self.wrap.is_none() {
            return nodes.iter().map(|&node| self.drift(node)).collect();
        }
        let places = Vec::from_iter(nodes.iter().map(|&[x, z]| [x as f64, z as f64]));
        sample(&self.drifts, &places).map(|[east, south]| [DRIFT * east, DRIFT * south]).collect()
    }

    fn bent(&self, places: &[Place]) -> Vec<Place> {
        if !self.wrap.is_none() {
            let band = BEND_LENGTH * f64::from(self.spacing);
            let share = |axis: usize, place| {
                self.wrap.faded(place, band, |at| self.bends[axis].at(&at).into())
            };
            return places
                .iter()
                .map(|&it| [0, 1].map(|axis| it[axis] + self.sway * share(axis, it)))
                .collect();
        }
        let moved = |(&[x, z], [east, south]): (&Place, [f64; 2])| {
            [x + self.sway * east, z + self.sway * south]
        };
        places.iter().zip(sample(&self.bends, places)).map(moved).collect()
    }
}

/// Two noises at each place.
fn sample(noises: &[Noise; 2], places: &[Place]) -> impl Iterator<Item = [f64; 2]> {
    let [xs, zs] = [0, 1].map(|axis| Vec::from_iter(places.iter().map(|place| place[axis])));
    let [east, south] = noises.each_ref().map(|noise| {
        let mut shares = vec![0.0; places.len()];
        noise.fill_points(Level::best(), &[&xs, &zs], &mut shares);
        shares
    });
    east.into_iter().zip(south).map(|(east, south)| [east.into(), south.into()])
}
