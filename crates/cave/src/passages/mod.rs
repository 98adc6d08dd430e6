//! Passages: first those that make the floor one piece, and then those that make loops.

mod costs;

use std::cmp::Reverse;
use std::ops::ControlFlow;

use costs::{DigCosts, Gap};
use mapwright_core::{CancelToken, Cancelable, Canceled, Failure, Rng, Unkept, key};
use mapwright_grid::pieces::PlacedPiece;
use mapwright_grid::{
    Flood, Floor, Point, Size, Stance, brush, patches, plus, square, squared_distance,
};

use crate::Plan;

/// A pocket of fewer stances than this is filled in, since it is not worth a passage.
const SMALLEST_POCKET: usize = 12;

/// Joins every pocket and entrance to the start, digs loops, and opens the set pieces. A cave to
/// which pieces were fitted has its loops already.
pub(crate) fn dig(
    mut floor: Floor,
    start: Point,
    pieces: &[PlacedPiece],
    plan: &Plan,
    rng: &Rng,
    cancel: &CancelToken,
) -> Result<Floor, Failure> {
    let settings = &plan.settings.passages;
    let mut flood = Flood::new(plan.size);
    let (pockets, count) = label_pockets(&mut floor, &mut flood, cancel)?;
    let mut hardness = patches::noise(plan.size, rng.stream(), settings.grain().into(), 2, cancel)?;
    let is_mending = plan.fits_pieces() && !pieces.is_empty();
    if is_mending {
        harden_around(pieces, plan.size, &mut hardness);
    }
    let costs = DigCosts::new(&floor, &hardness, cancel)?;
    let brush = brush::disc(settings.width.saturating_sub(plan.settings.walker_width) + 1);
    join(&mut floor, &costs, &pockets, count, &brush, cancel)?;
    if settings.loops && !is_mending {
        let start = plan.size.index(floor.stance_over(start));
        let (_, steps) = flood.steps(start, floor.is_floor(), cancel)?;
        for gap in shortcuts(&costs, &steps, plan, cancel)? {
            cancel.check()?;
            if !are_within(&floor, &mut flood, costs.ends(gap), settings.loop_detour) {
                costs.dig(gap, &mut floor, &brush);
            }
        }
    }
    pieces.iter().for_each(|piece| piece.unseal(&mut floor));
    Ok(floor)
}

/// Keeps passages from running straight along a piece's wall.
fn harden_around(pieces: &[PlacedPiece], size: Size, hardness: &mut [f32]) {
    for (cell, _) in pieces.iter().flat_map(|piece| piece.cells(size)) {
        let around = square(plus(size.point(cell), (-2, -2)), 5);
        around.filter_map(|point| size.find(point)).for_each(|index| hardness[index] = 1.0);
    }
}

/// Numbers the connected pockets of floor from 1, after filling in the smallest.
fn label_pockets(
    floor: &mut Floor,
    flood: &mut Flood,
    cancel: &CancelToken,
) -> Result<(Vec<u32>, u32), Canceled> {
    let (mut labels, mut count) = (vec![0; floor.size.count()], 0);
    for first in (0..labels.len()).until_canceled(cancel) {
        if !floor.stances()[first].is_floor() || labels[first] != 0 {
            continue;
        }
        let pocket = flood.all(first, floor.is_floor(), cancel)?;
        let pocket = pocket.iter().map(|&at| at as usize);
        if pocket.len() < SMALLEST_POCKET
            && pocket.clone().all(|at| floor.stances()[at] != Stance::Pinned)
        {
            pocket.for_each(|at| floor.set(at, Stance::Rock));
        } else {
            count += 1;
            pocket.for_each(|at| labels[at] = count);
        }
    }
    cancel.check().map(|()| (labels, count))
}

/// Digs the cheapest passages that make the pockets one: Kruskal's spanning tree.
fn join(
    floor: &mut Floor,
    costs: &DigCosts,
    pockets: &[u32],
    count: u32,
    brush: &[Point],
    cancel: &CancelToken,
) -> Result<(), Failure> {
    let pockets_of = |gap| costs.ends(gap).map(|end| pockets[end] as usize);
    let mut gaps = costs.gaps(pockets, 1, cancel)?;
    gaps.sort_by_key(|gap| gap.cost);
    let mut parents = Vec::from_iter(0..=count as usize);
    let mut apart = count - 1;
    for gap in gaps.into_iter().until_canceled(cancel) {
        let [one, other] = pockets_of(gap).map(|pocket| root(&mut parents, pocket));
        if one != other {
            parents[one] = other;
            costs.dig(gap, floor, brush);
            apart -= 1;
        }
    }
    cancel.check()?;
    if apart > 0 {
        return Err(Unkept::new(
            "one_piece",
            "a set piece encloses a place that no passage can reach",
        )
        .settings([key!["pieces"], key!["walker_width"]])
        .help("give each blank area of a drawing a way out, or draw it as rock or floor")
        .into());
    }
    Ok(())
}

fn root(parents: &mut [usize], mut pocket: usize) -> usize {
    while parents[pocket] != pocket {
        parents[pocket] = parents[parents[pocket]];
        pocket = parents[pocket];
    }
    pocket
}

/// In each square of a lattice, the gap that saves the most steps from the start for its cost.
/// Its ends are at least that many steps apart, so one that saves less may still be a detour.
fn shortcuts(
    costs: &DigCosts,
    steps: &[u32],
    plan: &Plan,
    cancel: &CancelToken,
) -> Result<Vec<Gap>, Canceled> {
    let (size, settings) = (plan.size, &plan.settings.passages);
    let (spacing, reach) = (settings.loop_spacing as usize, settings.loop_reach as i32 + 1);
    let lattice =
        Size { width: size.width.div_ceil(spacing), height: size.height.div_ceil(spacing) };
    let mut best: Vec<Option<((bool, u32), Gap)>> = vec![None; lattice.count()];
    for gap in costs
        .gaps(steps, settings.loop_detour.div_ceil(4), cancel)?
        .into_iter()
        .until_canceled(cancel)
    {
        let [one, other] = costs.ends(gap);
        let saved = steps[one].abs_diff(steps[other]);
        if squared_distance(size.point(one), size.point(other)) <= reach * reach {
            let (x, y) = size.point(one);
            let worth = (saved >= settings.loop_detour, saved * 64 / (gap.cost + 1));
            let best = &mut best[lattice.index((x / spacing as i32, y / spacing as i32))];
            if best.is_none_or(|(so_far, _)| worth > so_far) {
                *best = Some((worth, gap));
            }
        }
    }
    cancel.check()?;
    let mut best: Vec<_> = best.into_iter().flatten().collect();
    best.sort_by_key(|&(worth, _)| Reverse(worth));
    Ok(best.into_iter().map(|(_, gap)| gap).collect())
}

/// Whether two stances are fewer than `limit` steps apart.
fn are_within(floor: &Floor, flood: &mut Flood, [from, goal]: [usize; 2], limit: u32) -> bool {
    let goal = goal as u32;
    let walked = flood.spread(from, floor.is_floor(), |steps, ring| {
        let is_over = steps + 1 >= limit || ring.contains(&goal);
        if is_over { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    walked.contains(&goal)
}
