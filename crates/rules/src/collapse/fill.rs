//! Choosing a pattern for each spot, row by row. A contradiction takes back the choices in a small
//! box around it, and now and then in a larger one.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use mapwright_core::{CancelToken, Canceled, Rng};

use super::wave::{Contradiction, OUTSIDE, Spot, Wave};

/// The most repairs that may pass before one more spot is reached, and the largest radius of one.
const MOST_REPAIRS: u32 = 2000;
const LARGEST_RADIUS: i32 = 24;
/// All repairs together may reopen each spot so often, and this many spots more.
const REOPENINGS: [u64; 2] = [400, 2_000_000];
/// The most by which a pattern's weight is raised while the map has too few of it, or lowered while it has too many.
const MOST_CORRECTION: f64 = 16.0;

/// Chooses for an open spot and comes to rest. A choice that fails is ruled out, and the next is tried.
pub fn choose(
    wave: &mut Wave,
    spot: Spot,
    weight: impl Fn(usize) -> f64,
    rng: &mut Rng,
) -> Result<(), Contradiction> {
    while wave.is_open(spot) {
        let domain = wave.now[spot as usize];
        let (mut chosen, mut sum) = (0, 0.0);
        let goal = rng.unit() * wave.domains.patterns(domain).map(&weight).sum::<f64>();
        for pattern in wave.domains.patterns(domain) {
            (chosen, sum) = (pattern, sum + weight(pattern));
            if sum > goal {
                break;
            }
        }
        if wave.demand(spot, chosen as u32).is_err() {
            let rest = wave.domains.without(domain, chosen);
            wave.demand(spot, rest)?;
        }
    }
    Ok(())
}

/// Gives every spot one pattern, or else names one at which that failed.
pub fn fill(
    wave: &mut Wave,
    rng: &mut Rng,
    cancel: &CancelToken,
) -> Result<Option<Spot>, Canceled> {
    let (model, count) = (wave.model, wave.now.len() as Spot);
    let (mut used, mut reopened) = (vec![0.0; model.patterns.len()], BinaryHeap::new());
    let mut budget = REOPENINGS[0] * u64::from(count) + REOPENINGS[1];
    for next in 0..count {
        let (mut repairs, total) = (0, f64::from(next));
        let weight = |pattern: usize| {
            let share = model.patterns[pattern].weight;
            let lack =
                if model.is_counted { (share * total + 4.0) / (used[pattern] + 4.0) } else { 1.0 };
            share * (lack * lack * lack * lack).clamp(1.0 / MOST_CORRECTION, MOST_CORRECTION)
        };
        let mut due = Some(next);
        while let Some(spot) = due {
            if let Err(Contradiction(emptied)) = choose(wave, spot, weight, rng) {
                cancel.check()?;
                repairs += 1;
                let radius = (2 * luby(repairs) as i32).min(LARGEST_RADIUS);
                // Further down, the choices that are taken back have left their traces.
                let mut spots = wave.around([spot], [radius, radius, radius, radius + 3]);
                spots.extend(if rng.chance(0.5) {
                    wave.around([emptied], [radius; 4])
                } else {
                    Vec::new()
                });
                budget = budget.saturating_sub(spots.len() as u64);
                wave.reopen(&spots);
                if repairs > MOST_REPAIRS || budget == 0 || wave.spread().is_err() {
                    return Ok(Some(spot));
                }
                reopened.extend(spots.into_iter().filter(|&it| it <= next).map(Reverse));
            }
            wave.tidy();
            due = reopened.pop().map(|Reverse(it)| it);
        }
        if wave.now[next as usize] != OUTSIDE {
            used[wave.now[next as usize] as usize] += 1.0;
        }
        if next % 1024 == 0 {
            cancel.check()?;
        }
    }
    Ok(None)
}

/// 1, 1, 2, 1, 1, 2, 4, 1, ...: the restarts of Luby, Sinclair and Zuckerman, which suit a search of unknown hardness.
fn luby(mut index: u32) -> u32 {
    while !(index + 1).is_power_of_two() {
        index -= (1 << index.ilog2()) - 1;
    }
    index.div_ceil(2)
}
