//! The band of land through which a pair's road runs, and the road in it.

use std::collections::BTreeSet;
use std::sync::OnceLock;

use super::gates::Gate;
use super::lattice::{Lattice, Node, nearest_multiple};
use super::line::columns_along;
use super::search::{Climbing, Terminal, cheapest};
use super::{Middle, Network, Pair};
use crate::layers::layouts::Structure;
use crate::model::Bounds;

/// The blocks between the nodes of the coarse search, and of the fine one.
const COARSE: u32 = 24;
const FINE: u32 = 6;
/// The band reaches this many coarse nodes to each side of the coarse way: where that is gentle,
/// and where the road may need room to wind or to find a crossing.
const BAND: [u32; 2] = [1, 2];
/// The search is made again without the place where its road failed, this many times in all.
const TRIES: usize = 6;
/// What a traveler needs over a road, and what lies under it.
const CLEARANCE: u32 = 6;

#[derive(Debug)]
pub(super) struct Route {
    pair: Pair,
    /// The columns and rows of its coarse nodes.
    band: BTreeSet<[i64; 2]>,
    /// It is empty if none was found.
    road: OnceLock<Vec<Middle>>,
}

fn coarse(column: [i64; 2]) -> [i64; 2] {
    column.map(|along| nearest_multiple(along, COARSE))
}

/// The coarse nodes whose squares meet a box.
fn coarse_nodes(Bounds { low, high }: Bounds) -> Bounds {
    let [first, last] = [low, high].map(|[x, _, z]| Bounds::of_column(coarse([x, z])));
    first.joined(last)
}

impl Route {
    pub fn new(network: &Network, pair: &Pair) -> Option<Self> {
        let ends = pair.sites.map(|site| site.column());
        let is_at_an_end = |at: [i64; 2]| {
            ends.iter().any(|&end| Bounds::of_column(end).away(at) <= i64::from(2 * COARSE).pow(2))
        };
        let is_wanted = |at| pair.corridor.depth(at) > 0.0 || is_at_an_end(at);
        let lattice =
            Lattice::new(network, pair.corridor.bounds().widened(2 * COARSE), COARSE, is_wanted);
        let terminals = ends.map(|end| {
            let near = Bounds::of_column(coarse(end)).widened(1).columns();
            let nodes = near
                .filter_map(|node| lattice.find_open(node.map(|along| along * i64::from(COARSE))));
            Vec::from_iter(nodes.map(|node| Terminal { node, outward: [0.0; 2], cost: 0.0 }))
        });
        let way = cheapest(&lattice, [&terminals[0], &terminals[1]], network.climbing(true))?;
        let nodes = Vec::from_iter(way.nodes.iter().map(|&node| lattice.nodes[node]));
        let longest = network.plan.bridge.as_ref().map_or(0, |bridge| bridge.longest);
        let mut waters = nodes.chunk_by(|a, b| a.is_wet == b.is_wet).filter(|run| run[0].is_wet);
        if waters.any(|run| {
            Bounds::of_column(run[0].at).away(run[run.len() - 1].at) > i64::from(longest).pow(2)
        }) {
            return None;
        }
        let squares = nodes.iter().enumerate().map(|(index, node)| {
            let is_hard = |other: &Node| {
                let run = (Bounds::of_column(node.at).away(other.at) as f64).sqrt();
                other.is_wet
                    || f64::from(node.y.abs_diff(other.y))
                        > run * network.plan.settings.steepest / 2.0
            };
            let is_hard = nodes[index.saturating_sub(1)..].iter().take(3).any(is_hard);
            Bounds::of_column(coarse(node.at)).widened(BAND[usize::from(is_hard)])
        });
        let rooms = pair.sites.iter().map(|site| coarse_nodes(site.room.widened(2 * FINE)));
        let band = squares.chain(rooms).flat_map(|nodes| nodes.columns()).collect();
        Some(Self { pair: pair.clone(), band, road: OnceLock::new() })
    }

    pub fn may_cross(&self, area: Bounds) -> bool {
        let Bounds { low, high } = coarse_nodes(area);
        self.band
            .range([low[0], low[2]]..=[high[0], high[2]])
            .any(|[_, z]| (low[2]..=high[2]).contains(z))
    }

    pub fn road(&self, network: &Network) -> &[Middle] {
        self.road.get_or_init(|| self.find_road(network).unwrap_or_default())
    }

    /// Whether a column lies in the band, and at least so far inside the corridor.
    fn holds(&self, column: [i64; 2], margin: f64) -> bool {
        self.pair.corridor.depth(column) >= margin && self.band.contains(&coarse(column))
    }

    fn find_road(&self, network: &Network) -> Option<Vec<Middle>> {
        let (corridor, margin) = (&self.pair.corridor, network.plan.half_width() + 1.5);
        let mut lattice =
            Lattice::new(network, corridor.bounds(), FINE, |at| self.holds(at, margin));
        let obstacles = network.close_around_pieces(&mut lattice);
        let layouts = self.pair.sites.map(|site| network.layouts.of(site));
        let is_free = |at| self.holds(at, 0.5) && obstacles.iter().all(|it| it.away(at) > 0);
        let mut gates = layouts.each_ref().map(|layout| network.gates(layout, &lattice, is_free));
        for _ in 0..TRIES {
            let terminals =
                gates.each_ref().map(|gates| Vec::from_iter(gates.iter().map(|it| it.terminal)));
            let way = cheapest(&lattice, [&terminals[0], &terminals[1]], network.climbing(false))?;
            let [from, to]: [Gate; 2] = [0, 1].map(|end| gates[end][way.ends[end]]);
            let nodes = way.nodes.iter().map(|&node| lattice.nodes[node].at);
            let columns =
                columns_along(&Vec::from_iter([from.at].into_iter().chain(nodes).chain([to.at])));
            let blocked = columns.iter().copied().find(|&at| !is_free(at));
            let failed =
                match blocked.map_or_else(|| network.profile(&columns, [from.y, to.y]), Err) {
                    Ok(road) => return Some(road),
                    Err(at) => Bounds::of_column(at),
                };
            let nearest = way
                .nodes
                .iter()
                .copied()
                .min_by_key(|&node| failed.away(lattice.nodes[node].at))?;
            lattice.nodes[nearest].toll = f32::INFINITY;
            gates.iter_mut().for_each(|gates| gates.retain(|gate| gate.terminal.node != nearest));
        }
        None
    }
}

impl Network {
    fn climbing(&self, is_coarse: bool) -> Climbing {
        Climbing { steepest: self.plan.settings.steepest as f32, is_coarse }
    }

    /// Closes the nodes near every piece that a road could harm. Returns the boxes that no column
    /// of its middle may enter.
    fn close_around_pieces(&self, lattice: &mut Lattice) -> Vec<Bounds> {
        let (spread, depth) =
            (self.plan.spread(), i64::from(self.plan.settings.deepest_cut + CLEARANCE));
        let reach = |at: [i64; 2], y: i32| Bounds {
            low: [at[0], i64::from(y) - depth, at[1]],
            high: [at[0], i64::from(y) + depth, at[1]],
        };
        let reaches = Vec::from_iter(
            lattice.nodes.iter().map(|node| reach(node.at, node.y).widened(spread + FINE)),
        );
        let Some(whole) = reaches.iter().copied().reduce(Bounds::joined) else { return Vec::new() };
        let is_near = |bounds: Bounds| reaches.iter().any(|reach| reach.meets(&bounds));
        let mut obstacles = Vec::new();
        let is_buried = |it: &Structure| {
            it.settings.cover.is_some_and(|it| it > self.plan.settings.deepest_cut)
        };
        let sets = self
            .layouts
            .plan
            .sets
            .iter()
            .enumerate()
            .filter(|(_, set)| !set.structures.iter().all(is_buried));
        let sites = sets.flat_map(|(index, set)| {
            let anchors = self.layouts.anchors(index, whole.widened(set.reach)).into_iter();
            let anchors =
                anchors.filter(move |it| is_near(self.layouts.range(index, it).widened(set.reach)));
            anchors.filter_map(move |anchor| self.layouts.site(index, anchor))
        });
        for site in sites.filter(|site| is_near(site.room)) {
            for piece in self.layouts.of(site).pieces.iter().filter(|piece| is_near(piece.bounds)) {
                // The ground under a graded piece stays as it is, however near a road passes.
                let obstacle = piece.bounds.widened(if piece.ramp.is_some() { 0 } else { spread });
                let closed = obstacle.widened(self.plan.settings.width / 2 + 1);
                for node in
                    lattice.nodes.iter_mut().filter(|node| closed.nearest(node.at) == node.at)
                {
                    node.toll = f32::INFINITY;
                }
                obstacles.push(obstacle);
            }
        }
        obstacles
    }
}
