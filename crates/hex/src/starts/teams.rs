//! Handing out the starts as the teams' layout asks.

use mapwright_core::Rng;
use mapwright_map::Cell;

use super::biases::Biases;
use super::candidates::Candidates;
use crate::country::Country;
use crate::plan::Plan;
use crate::recipe::TeamLayout;

/// How often the players are shuffled and sorted again; swaps alone can get stuck.
const FRESH_TRIES: usize = 6;

/// What it costs to have two allies in different realms: more than any distance.
const PARTED: u64 = 1 << 32;

/// Swaps starts between players while that suits the teams better and keeps every bias.
pub fn gather(
    country: &Country,
    candidates: &Candidates,
    biases: &Biases,
    starts: &mut [Cell],
    rng: &mut Rng,
) {
    let plan = country.plan;
    if plan.settings.teams.is_empty() {
        return;
    }
    let sprawl = |starts: &[Cell]| misfit(plan, candidates, starts);
    let can_swap = |starts: &[Cell], a: usize, b: usize| {
        biases.allow(a, starts[b]) && biases.allow(b, starts[a])
    };
    let count = starts.len();
    let mut trial = starts.to_vec();
    for _ in 0..FRESH_TRIES {
        for one in 0..count {
            let other = rng.below(count as u32) as usize;
            if can_swap(&trial, one, other) {
                trial.swap(one, other);
            }
        }
        let (mut least, mut before) = (sprawl(&trial), u64::MAX);
        while least < before && !country.cancel.is_canceled() {
            before = least;
            for (one, other) in (0..count).flat_map(|one| (0..one).map(move |other| (one, other))) {
                if can_swap(&trial, one, other) {
                    trial.swap(one, other);
                    match sprawl(&trial) {
                        less if less < least => least = less,
                        _ => trial.swap(one, other),
                    }
                }
            }
        }
        if least < sprawl(starts) {
            starts.copy_from_slice(&trial);
        }
    }
}

/// How far some starts are from the teams' layout.
fn misfit(plan: &Plan, candidates: &Candidates, starts: &[Cell]) -> u64 {
    let (teams, layout) = (&plan.settings.teams, plan.settings.team_layout);
    let realm = |player: u32| candidates.realm_of(starts[player as usize]);
    let pairs = teams.iter().flat_map(|team| {
        team.iter().enumerate().flat_map(|(at, &one)| team[..at].iter().map(move |&it| (one, it)))
    });
    let cost = |(one, other): (u32, u32)| {
        let tiles = u64::from(plan.board.distance(starts[one as usize], starts[other as usize]));
        match layout {
            // Far allies are better, and above all no neighbors.
            TeamLayout::Mixed => 16 * (1024 - tiles) + 4096 / tiles,
            TeamLayout::Facing => tiles * u64::from(realm(one) == realm(other)),
            _ => tiles * tiles / 4 + PARTED * u64::from(realm(one) != realm(other)),
        }
    };
    let mut misfit = pairs.map(cost).sum();
    if layout == TeamLayout::Facing {
        for (id, land) in candidates.realms.iter().enumerate().filter(|(_, it)| it.seats > 0) {
            for team in teams {
                let here = team.iter().filter(|&&player| realm(player) == id).count();
                let due = team.len() * land.seats * plan.board.copies();
                misfit += PARTED * ((here * starts.len()).abs_diff(due) as u64).pow(2);
            }
        }
    }
    misfit
}
