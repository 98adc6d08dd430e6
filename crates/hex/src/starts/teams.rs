//! Handing out the starts so that teams lie together.

use mapwright_core::Rng;
use mapwright_map::Cell;

use super::candidates::meets;
use crate::country::Country;

/// How often the players are shuffled and sorted again; swaps alone can get stuck.
const FRESH_TRIES: usize = 6;

/// Swaps starts between players while that brings teams closer and keeps every bias.
pub fn gather(country: &Country, starts: &mut [Cell], rng: &mut Rng) {
    let plan = country.plan;
    if plan.settings.teams.is_empty() {
        return;
    }
    let sprawl = |starts: &[Cell]| -> u32 {
        let pairs = plan.settings.teams.iter().flat_map(|team| {
            team.iter().flat_map(move |&one| team.iter().map(move |&other| [one, other]))
        });
        let squared = |[one, other]: [Cell; 2]| plan.board.distance(one, other).pow(2) / 4;
        pairs.map(|pair| squared(pair.map(|player| starts[player as usize]))).sum()
    };
    let accepts =
        |player: usize, cell| plan.biases[player].is_none_or(|it| meets(country, cell, it));
    let can_swap =
        |starts: &[Cell], a: usize, b: usize| accepts(a, starts[b]) && accepts(b, starts[a]);
    let count = starts.len();
    let mut trial = starts.to_vec();
    for _ in 0..FRESH_TRIES {
        for one in 0..count {
            let other = rng.below(count as u32) as usize;
            if can_swap(&trial, one, other) {
                trial.swap(one, other);
            }
        }
        let (mut least, mut before) = (sprawl(&trial), u32::MAX);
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
