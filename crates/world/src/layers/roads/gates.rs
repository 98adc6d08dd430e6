//! Where a road may leave a layout: from the end of a street if it can, and else from its first piece.

use super::Network;
use super::lattice::Lattice;
use super::line::columns_between;
use super::search::Terminal;
use crate::layers::layouts::{Fitter, Layout, PlacedPiece};
use crate::layers::pieces::{Fit, OUTWARD};

/// A road leaves straight for its width and about this many blocks more.
const LEAD: f32 = 5.5;
/// What it costs, in blocks of road, to leave by a joint that is no street's own, and by no joint.
const BY_THE_SIDE: f32 = 120.0;
const BY_THE_WALL: f32 = 400.0;

/// The first column of a road.
#[derive(Clone, Copy)]
pub(super) struct Gate {
    pub at: [i64; 2],
    pub y: i32,
    pub terminal: Terminal,
}

impl Network {
    /// The gates of a layout from which a lattice can be reached over columns that are `is_free`.
    pub(super) fn gates(
        &self,
        layout: &Layout,
        lattice: &Lattice,
        is_free: impl Fn([i64; 2]) -> bool,
    ) -> Vec<Gate> {
        let (mut gates, mut fitter) = (Vec::new(), Fitter::new(&self.layouts));
        let lead = LEAD + self.plan.settings.width as f32;
        let mut offer = |placed: &PlacedPiece, at: [i64; 2], outward: [f32; 2], cost: f32| {
            let node = lattice
                .find_open([0, 1].map(|axis| at[axis] + (lead * outward[axis]).round() as i64));
            let node = node.filter(|&node| {
                is_free(at) && columns_between(at, lattice.nodes[node].at).all(&is_free)
            });
            gates.extend(node.zip(placed.ramp).map(|(node, ramp)| Gate {
                at,
                y: ramp.at(placed.bounds.nearest(at)),
                terminal: Terminal { node, outward, cost },
            }));
        };
        for placed in layout.pieces.iter().filter(|placed| placed.ramp.is_some()) {
            let piece = &self.layouts.plan.table.pieces[placed.piece];
            let places =
                Vec::from_iter(piece.joints.iter().map(|joint| fitter.locate(placed, joint.at)));
            let entry =
                places.iter().position(|&place| placed.link.is_some_and(|link| link.to == place));
            for (joint, [x, _, z]) in
                piece.joints.iter().zip(places).filter(|(joint, _)| joint.is_way)
            {
                let goes_on = entry.is_none_or(|entry| {
                    piece.fit == Fit::Drape && piece.joints[entry].name == joint.name
                });
                let way @ [east, south] = OUTWARD[placed.turn.side(joint.side)];
                offer(
                    placed,
                    [x + east, z + south],
                    way.map(|it| it as f32),
                    if goes_on { 0.0 } else { BY_THE_SIDE },
                );
            }
        }
        let (first, middle) = (&layout.site.first, layout.site.column());
        for at in first.bounds.widened(1).columns().filter(|&at| first.bounds.away(at) == 1) {
            let [east, south] = [0, 1].map(|axis| (at[axis] - middle[axis]) as f32);
            offer(
                first,
                at,
                [east, south].map(|along| along / (east * east + south * south).sqrt()),
                BY_THE_WALL,
            );
        }
        gates
    }
}
