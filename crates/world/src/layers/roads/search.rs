//! The cheapest way over a lattice, by Dijkstra's algorithm.
//!
//! A state is a node and one of 16 headings. Turning costs, so a way bends in curves, and on a
//! slope it makes long legs with hairpins between them.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::lattice::Lattice;

/// Clockwise from the east.
const HEADINGS: [[i64; 2]; 16] = [
    [1, 0],
    [2, 1],
    [1, 1],
    [1, 2],
    [0, 1],
    [-1, 2],
    [-1, 1],
    [-2, 1],
    [-1, 0],
    [-2, -1],
    [-1, -1],
    [-1, -2],
    [0, -1],
    [1, -2],
    [1, -1],
    [2, -1],
];
/// The changes of heading, and what each costs in blocks of road.
const TURNS: [(usize, f32); 5] = [(0, 0.0), (1, 1.0), (15, 1.0), (2, 9.0), (14, 9.0)];
/// On a bridge they cost this many times as much.
const STIFF: f32 = 60.0;
/// What it costs to leave a terminal at a right angle.
const SWERVE: f32 = 40.0;
/// What a block costs more at the steepest slope that is wanted, and for each time that much beyond it.
const CLIMB: f32 = 2.0;
const EXCESS: f32 = 9.0;

/// Where a way may begin or end.
#[derive(Clone, Copy)]
pub(super) struct Terminal {
    pub node: usize,
    /// The direction in which the way should leave it. It may be 0.
    pub outward: [f32; 2],
    pub cost: f32,
}

/// How a way climbs.
#[derive(Clone, Copy)]
pub(super) struct Climbing {
    pub steepest: f32,
    /// Whether a later search may still wind between two nodes.
    pub is_coarse: bool,
}

/// The nodes of a way, and the index of its terminal at each end.
pub(super) struct Way {
    pub nodes: Vec<usize>,
    pub ends: [usize; 2],
}

impl Terminal {
    fn cost_toward(&self, heading: usize) -> f32 {
        let [x, z] = HEADINGS[heading % HEADINGS.len()].map(|along| along as f32);
        self.cost
            + SWERVE * (1.0 - (x * self.outward[0] + z * self.outward[1]) / (x * x + z * z).sqrt())
    }
}

pub(super) fn cheapest(
    lattice: &Lattice,
    [starts, goals]: [&[Terminal]; 2],
    climbing: Climbing,
) -> Option<Way> {
    const WAYS: usize = HEADINGS.len();
    // For each state, its cost, the state before it and the terminal that it came from.
    let mut known = vec![(f32::INFINITY, None::<u32>, 0); lattice.nodes.len() * WAYS];
    let (mut open, mut moves) = (BinaryHeap::new(), vec![None; known.len()]);
    for (index, start) in starts.iter().enumerate() {
        for heading in 0..WAYS {
            let (state, cost) = (start.node * WAYS + heading, start.cost_toward(heading).max(0.0));
            if cost < known[state].0 {
                known[state] = (cost, None, index);
                // The bits of floats that are not negative have the floats' order.
                open.push(Reverse((cost.to_bits(), state)));
            }
        }
    }
    let mut best = (f32::INFINITY, None);
    while let Some(Reverse((bits, state))) = open.pop().filter(|it| f32::from_bits(it.0.0) < best.0)
    {
        let ((cost, _, start), node, heading) = (known[state], state / WAYS, state % WAYS);
        if cost.to_bits() != bits {
            continue;
        }
        for (index, goal) in goals.iter().enumerate().filter(|(_, goal)| goal.node == node) {
            let whole = cost + goal.cost_toward(heading + WAYS / 2);
            if whole < best.0 {
                best = (whole, Some((state, [start, index])));
            }
        }
        let stiffness = if lattice.nodes[node].is_wet && !climbing.is_coarse { STIFF } else { 1.0 };
        for (turn, turning) in TURNS {
            let heading = (heading + turn) % WAYS;
            let step = moves[node * WAYS + heading]
                .get_or_insert_with(|| step(lattice, node, heading, climbing));
            let Some((next, moving)) = *step else { continue };
            let (next, cost) = (next * WAYS + heading, cost + stiffness * turning + moving);
            if cost < known[next].0 {
                known[next] = (cost, Some(state as u32), start);
                open.push(Reverse((cost.to_bits(), next)));
            }
        }
    }
    let (last, ends) = best.1?;
    let states = std::iter::successors(Some(last), |&state| known[state].1.map(|it| it as usize));
    let mut nodes = Vec::from_iter(states.map(|state| state / WAYS));
    nodes.reverse();
    Some(Way { nodes, ends })
}

/// The next node in a heading, and the cost of the way there.
fn step(
    lattice: &Lattice,
    from: usize,
    heading: usize,
    climbing: Climbing,
) -> Option<(usize, f32)> {
    let ([east, south], here) = (HEADINGS[heading], lattice.nodes[from]);
    let at = |[east, south]: [i64; 2]| {
        lattice.find_open([
            here.at[0] + east * i64::from(lattice.step),
            here.at[1] + south * i64::from(lattice.step),
        ])
    };
    let to = at([east, south])?;
    let passed = match east.abs() + south.abs() {
        1 => [from, to],
        2 => [at([east, 0])?, at([0, south])?],
        _ => [at([east / 2, south / 2])?, at([east.signum(), south.signum()])?],
    };
    let (there, passed) = (lattice.nodes[to], passed.map(|node| lattice.nodes[node]));
    let length = lattice.step as f32 * ((east * east + south * south) as f32).sqrt();
    let midway = (passed[0].y + passed[1].y) as f32 / 2.0;
    let slope = ((midway - here.y as f32).abs() + (there.y as f32 - midway).abs()) / length;
    let climb = match slope / climbing.steepest {
        steep @ ..=1.0 => CLIMB * steep * steep,
        steep if climbing.is_coarse => CLIMB + 2.0 * CLIMB * (steep - 1.0),
        steep => CLIMB * steep * steep + EXCESS * (steep - 1.0),
    };
    let toll = (here.toll + there.toll + passed[0].toll + passed[1].toll) / 4.0;
    Some((to, length * (toll + climb)))
}
