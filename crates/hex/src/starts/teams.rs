//! Handing out the starts so that teams lie together.

use mapwright_core::Rng;
use mapwright_map::Cell;

use super::biases::Biases;
use super::candidates::Candidates;
use crate::country::Country;

/// How often the players are shuffled and sorted again; swaps alone can get stuck.
const FRESH_TRIES: usize = 6;

/// What it costs to have two allies in different realms: more than any distance.
const PARTED: u64 = 1 << 32;

/// Swaps starts between players while that brings teams closer and keeps every bias.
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
    let sprawl = |starts: &[Cell]| -> u64 {
        let pairs = plan.settings.teams.iter().flat_map(|team| {
            team.iter().flat_map(move |&one| team.iter().map(move |&other| [one, other]))
        });
        let cost = |[one, other]: [Cell; 2]| {
            let is_parted = candidates.realm_of(one) != candidates.realm_of(other);
            u64::from(plan.board.distance(one, other).pow(2) / 4) + PARTED * u64::from(is_parted)
        };
        pairs.map(|pair| cost(pair.map(|player| starts[player as usize]))).sum()
    };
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
