//! Which sites are neighbors, and the corridor between each two. No two corridors overlap.
//!
//! Scattered sites are paired across the sides of their squares. A corridor then runs from one site
//! to both ends of that side, and on to the other. Listed anchors are paired by the shortest tree
//! that joins them, whose edges can each have a rhombus of 60 degrees to themselves.

use std::collections::BTreeMap;

use super::Network;
use crate::layers::layouts::Site;
use crate::layers::pieces::OUTWARD;
use crate::model::{Anchor, Bounds, Wrap};

/// Listed anchors that lie farther apart get no road.
const LONGEST: i64 = 4096;
/// Half the width of a rhombus, beside its length.
const RHOMBUS: f64 = 0.288;

#[derive(Clone, Debug)]
pub(super) struct Pair {
    pub sites: [Site; 2],
    pub corridor: Corridor,
}

/// A convex outline, clockwise as it is seen on a map.
#[derive(Clone, Debug)]
pub(super) struct Corridor(Vec<[f64; 2]>);

impl Corridor {
    fn of(columns: &[[i64; 2]]) -> Self {
        Self(columns.iter().map(|column| column.map(|along| along as f64)).collect())
    }

    fn rhombus(ends: [[i64; 2]; 2]) -> Self {
        let [a, b] = ends.map(|column| column.map(|along| along as f64));
        let aside = |by: f64| {
            [a[0].midpoint(b[0]) + by * (b[1] - a[1]), a[1].midpoint(b[1]) - by * (b[0] - a[0])]
        };
        Self(vec![a, aside(RHOMBUS), b, aside(-RHOMBUS)])
    }

    /// How far inside a column lies. It is negative outside.
    pub fn depth(&self, column: [i64; 2]) -> f64 {
        let [x, z] = column.map(|along| along as f64);
        let inward = |(from, to): (&[f64; 2], &[f64; 2])| {
            let [east, south] = [to[0] - from[0], to[1] - from[1]];
            (east * (z - from[1]) - south * (x - from[0])) / (east * east + south * south).sqrt()
        };
        self.0.iter().zip(self.0.iter().cycle().skip(1)).map(inward).fold(f64::INFINITY, f64::min)
    }

    pub fn bounds(&self) -> Bounds {
        let corners =
            self.0.iter().map(|corner| Bounds::of_column(corner.map(|along| along as i64)));
        corners.reduce(Bounds::joined).expect("it has corners").widened(1)
    }

    fn may_meet(&self, area: Bounds) -> bool {
        let [width, depth] = [0, 2].map(|axis| (area.high[axis] - area.low[axis]) as f64);
        let middle = [0, 2].map(|axis| area.low[axis].midpoint(area.high[axis]));
        self.bounds().meets(&area)
            && self.depth(middle) > -(width * width + depth * depth).sqrt() / 2.0 - 1.0
    }
}

/// The edges of the shortest tree through some columns, by Prim's algorithm.
pub(super) fn shortest_tree(columns: &[[i32; 2]]) -> Vec<[usize; 2]> {
    let apart = |a: usize, b: usize| {
        [0, 1]
            .map(|axis| i128::from(columns[a][axis].abs_diff(columns[b][axis])).pow(2))
            .iter()
            .sum::<i128>()
    };
    let (mut left, mut edges) =
        (Vec::from_iter((1..columns.len()).map(|to| (apart(0, to), to, 0))), Vec::new());
    while let Some(nearest) = (0..left.len()).min_by_key(|&index| left[index]) {
        let (square, new, old) = left.swap_remove(nearest);
        edges.extend((square <= LONGEST.pow(2).into()).then_some([old, new]));
        left.iter_mut().for_each(|edge| *edge = (apart(new, edge.1), edge.1, new).min(*edge));
    }
    edges
}

impl Network {
    /// The pairs whose corridors may meet a box, in an order that all boxes agree on.
    pub(super) fn pairs(&self, area: Bounds) -> Vec<Pair> {
        let (area, mut pairs) = (area.upright(), BTreeMap::new());
        let mut offer = |pair: Pair| _ = pairs.insert(pair.sites.map(|site| site.column()), pair);
        self.scattered(area, &mut offer);
        let anchors = Vec::from_iter(self.layouts.listed(self.plan.set));
        for ends in self.plan.listed.iter().map(|edge| edge.map(|index| anchors[index])) {
            let corridor = Corridor::rhombus(ends.map(|anchor| [anchor.x, anchor.z]));
            if corridor.may_meet(area)
                && self.is_chosen([ends[0].x + ends[1].x, ends[0].z + ends[1].z])
                && let [Some(from), Some(to)] = ends.map(|anchor| self.site(anchor))
            {
                offer(Pair { sites: [from, to], corridor });
            }
        }
        pairs.into_values().collect()
    }

    fn scattered(&self, area: Bounds, offer: &mut impl FnMut(Pair)) {
        let Some(scatter) = self.layouts.scatter(self.plan.set) else { return };
        // Squares are moved so that the gap lies half on each side.
        let (spacing, shift) = (i64::from(scatter.spacing), i64::from(scatter.gap / 2));
        let [first, last] = [area.low, area.high]
            .map(|[x, _, z]| [x, z].map(|along| (along + shift).div_euclid(spacing)));
        let site = |square| self.site(scatter.in_cell(square)?);
        for [x, z] in Bounds::of_column(first).joined(Bounds::of_column(last)).columns() {
            let Some(own) = site([x, z]) else { continue };
            let corners = [[x, z], [x + 1, z], [x + 1, z + 1], [x, z + 1]]
                .map(|it| it.map(|along| along * spacing - shift));
            for (side, [east, south]) in OUTWARD.into_iter().enumerate() {
                let [left, right] = [corners[side], corners[(side + 1) % 4]];
                if self.is_chosen(
                    Wrap(scatter.cells.0.map(|it| 2 * it)).home([2 * x + east, 2 * z + south]),
                ) && Corridor::of(&[own.column(), left, right]).may_meet(area)
                    && let Some(other) = site([x + east, z + south])
                {
                    let (sites, [left, right]) = if east + south > 0 {
                        ([own, other], [left, right])
                    } else {
                        ([other, own], [right, left])
                    };
                    offer(Pair {
                        sites,
                        corridor: Corridor::of(&[
                            sites[0].column(),
                            left,
                            sites[1].column(),
                            right,
                        ]),
                    });
                }
            }
        }
    }

    /// Whether a road is sought between the two places that have this sum.
    fn is_chosen(&self, [x, z]: [i64; 2]) -> bool {
        self.layouts.stream.named("roads").at(x).at(z).unit() < self.plan.settings.chance
    }

    /// The site of an anchor, if a road can lead to it.
    fn site(&self, anchor: Anchor) -> Option<Site> {
        self.layouts.site(self.plan.set, anchor).filter(|site| site.first.ramp.is_some())
    }
}
