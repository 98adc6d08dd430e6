//! Passages: first those that make the floor one piece, and then those that make loops.

mod survey;

use std::cmp::Reverse;

use mapwright_core::{Rng, Unkept, key};
use survey::{Gap, Survey};

use crate::ends::Walk;
use crate::floor::{Floor, Stance};
use crate::pieces::Placed;
use crate::size::{Point, Size, apart};
use crate::{Plan, brush, patches};

/// A pocket of fewer stances than this is filled in, since it is not worth a passage.
const SMALLEST_POCKET: usize = 12;
/// The breadth, in cells, of the hard and soft rock that makes passages wind.
const GRAIN: f64 = 16.0;

/// Joins every pocket and porch to the start, digs loops, and opens the set pieces.
pub(crate) fn dig(
    mut floor: Floor,
    start: Point,
    pieces: &[Placed],
    plan: &Plan,
    rng: &Rng,
) -> Result<Floor, Unkept> {
    let settings = &plan.settings.passages;
    let (pockets, count) = label_pockets(&mut floor);
    let survey = Survey::new(&floor, &patches::noise(plan.size, rng.stream(), GRAIN, 2));
    let brush = brush::disc(settings.width.saturating_sub(plan.settings.walker_width) + 1);
    join(&mut floor, &survey, &pockets, count, &brush)?;
    if settings.loops {
        let start = plan.size.index(floor.stance_over(start, plan.border()));
        let mut search = Search { seen: vec![0; plan.size.count()], round: 0 };
        for gap in shortcuts(&floor, &survey, start, plan) {
            if !search.are_within(&floor, survey.ends(gap), settings.loop_detour) {
                survey.dig(gap, &mut floor, &brush);
            }
        }
    }
    pieces.iter().for_each(|piece| piece.unseal(&mut floor, plan));
    Ok(floor)
}

/// Numbers the connected pockets of floor from 1, after filling in the smallest.
fn label_pockets(floor: &mut Floor) -> (Vec<u32>, u32) {
    let mut labels = vec![0; floor.size.count()];
    let (mut count, mut pocket) = (0, Vec::new());
    for first in 0..labels.len() {
        if !floor.stances()[first].is_floor() || labels[first] != 0 {
            continue;
        }
        count += 1;
        labels[first] = count;
        pocket.splice(.., [first]);
        let mut next = 0;
        while let Some(&from) = pocket.get(next) {
            next += 1;
            for to in floor.size.sides(from) {
                if floor.stances()[to].is_floor() && labels[to] == 0 {
                    labels[to] = count;
                    pocket.push(to);
                }
            }
        }
        if pocket.len() < SMALLEST_POCKET
            && pocket.iter().all(|&at| floor.stances()[at] != Stance::Pinned)
        {
            pocket.iter().for_each(|&at| floor.set(at, Stance::Rock));
            count -= 1;
        }
    }
    (labels, count)
}

/// Digs the cheapest passages that make the pockets one: Kruskal's spanning tree.
fn join(
    floor: &mut Floor,
    survey: &Survey,
    pockets: &[u32],
    count: u32,
    brush: &[Point],
) -> Result<(), Unkept> {
    let pockets_of = |gap| survey.ends(gap).map(|end| pockets[end] as usize);
    let between = |&gap: &Gap| pockets_of(gap)[0] != pockets_of(gap)[1];
    let mut gaps: Vec<_> = survey.gaps().iter().copied().filter(between).collect();
    gaps.sort_by_key(|gap| gap.cost);
    let mut leaders = Vec::from_iter(0..=count as usize);
    let mut apart = count - 1;
    for gap in gaps {
        let [one, other] = pockets_of(gap).map(|pocket| leader(&mut leaders, pocket));
        if one != other {
            leaders[one] = other;
            survey.dig(gap, floor, brush);
            apart -= 1;
        }
    }
    if apart > 0 {
        return Err(Unkept::new(
            "one_piece",
            "a set piece encloses a place that no passage can reach",
        )
        .settings([key!["pieces"], key!["walker_width"]])
        .help("give each blank area of a drawing a way out, or draw it as rock or floor"));
    }
    Ok(())
}

fn leader(leaders: &mut [usize], mut pocket: usize) -> usize {
    while leaders[pocket] != pocket {
        leaders[pocket] = leaders[leaders[pocket]];
        pocket = leaders[pocket];
    }
    pocket
}

/// In each square of a lattice, the gap that saves the most steps from the start for its cost.
/// Its ends are at least that many steps apart, so one that saves less may still be a detour.
fn shortcuts(floor: &Floor, survey: &Survey, start: usize, plan: &Plan) -> Vec<Gap> {
    let (size, settings) = (plan.size, &plan.settings.passages);
    let is_floor = floor.stances().iter().map(|stance| stance.is_floor());
    let (_, steps) = Walk::steps_from(start, size, is_floor.collect());
    let (spacing, reach) = (settings.loop_spacing as usize, settings.loop_reach as i32 + 1);
    let lattice =
        Size { width: size.width.div_ceil(spacing), height: size.height.div_ceil(spacing) };
    let mut best: Vec<Option<((bool, u32), Gap)>> = vec![None; lattice.count()];
    for &gap in survey.gaps() {
        let [one, other] = survey.ends(gap);
        let saved = steps[one].abs_diff(steps[other]);
        if 4 * saved >= settings.loop_detour
            && apart(size.point(one), size.point(other)) <= reach * reach
        {
            let (x, y) = size.point(one);
            let worth = (saved >= settings.loop_detour, saved * 64 / (gap.cost + 1));
            let best = &mut best[lattice.index((x / spacing as i32, y / spacing as i32))];
            if best.is_none_or(|(so_far, _)| worth > so_far) {
                *best = Some((worth, gap));
            }
        }
    }
    let mut best: Vec<_> = best.into_iter().flatten().collect();
    best.sort_by_key(|&(worth, _)| Reverse(worth));
    best.into_iter().map(|(_, gap)| gap).collect()
}

/// Short walks that share their memory, so that each costs only what it visits.
struct Search {
    seen: Vec<u32>,
    round: u32,
}

impl Search {
    /// Whether two stances are fewer than `limit` steps apart.
    fn are_within(&mut self, floor: &Floor, [from, goal]: [usize; 2], limit: u32) -> bool {
        self.round += 1;
        self.seen[from] = self.round;
        let (mut frontier, mut next) = (vec![from], Vec::new());
        for _ in 1..limit {
            for to in frontier.drain(..).flat_map(|at| floor.size.sides(at)) {
                if floor.stances()[to].is_floor() && self.seen[to] != self.round {
                    self.seen[to] = self.round;
                    next.push(to);
                }
            }
            if self.seen[goal] == self.round {
                return true;
            }
            std::mem::swap(&mut frontier, &mut next);
        }
        false
    }
}
