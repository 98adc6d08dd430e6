//! Choosing a pattern for each spot, from the top of the map to its bottom. A contradiction takes
//! back the choices in a small box around it, and now and then in a larger one.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use mapwright_core::{CancelToken, Canceled, Rng};

use super::tally::Tally;
use super::wave::{Contradiction, Spot, Wave};

/// The most repairs that may pass before one more spot is reached, and the largest radius of one.
const MOST_REPAIRS: u32 = 2000;
const LARGEST_RADIUS: i32 = 24;
/// The work that filling may take: so much at first, and so much more for each spot that it has settled.
const BUDGET: [u64; 2] = [60_000_000, 10_000];
/// The least of [`Wave::foresight`], and the most of [`Pace::lead`].
const LEAST_FORESIGHT: u16 = 8;
const LONGEST_LEAD: u32 = 24;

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

/// How boldly the spots are chosen. It follows how much of the work is repair.
struct Pace {
    /// The rows within which spots come in any order. In a strict order, shapes lean one way or run on downward.
    lead: u32,
    /// The spots that were reopened since the last row.
    reopened: u64,
}

impl Pace {
    fn after_a_row(&mut self, wave: &mut Wave) {
        let (width, foresight) = (u64::from(wave.grid.width), &mut wave.foresight);
        if self.reopened > 8 * width {
            (self.lead, *foresight) = (self.lead / 2, foresight.saturating_mul(2));
        } else if self.reopened < 2 * width {
            (self.lead, *foresight) = (
                (self.lead + 2).min(LONGEST_LEAD),
                (*foresight - *foresight / 8).max(LEAST_FORESIGHT),
            );
        }
        self.reopened = 0;
    }
}

/// Gives every spot one pattern, or else names one at which that failed.
pub fn fill(
    wave: &mut Wave,
    rng: &mut Rng,
    cancel: &CancelToken,
) -> Result<Option<Spot>, Canceled> {
    let (count, width) = (wave.now.len() as Spot, wave.grid.width);
    let (mut pace, before) = (Pace { lead: 0, reopened: 0 }, wave.domains.work);
    // The spots up to `admitted` are due in the order of their keys, or are settled with a pattern.
    let (mut due, mut settled, mut admitted) = (BinaryHeap::new(), vec![None; count as usize], 0);
    let (mut tally, mut most, mut repairs) = (Tally::new(wave.model), 0, 0);
    wave.foresight = LEAST_FORESIGHT;
    loop {
        while admitted < count && due.peek().is_none_or(|&Reverse((key, _))| key >= admitted) {
            due.push(Reverse((admitted + rng.below(pace.lead * width + 1), admitted)));
            admitted += 1;
            if admitted % width == 0 {
                cancel.check()?;
                pace.after_a_row(wave);
                tally.review();
            }
        }
        let Some(Reverse((_, spot))) = due.pop() else { return Ok(None) };
        wave.tidy();
        let Err(Contradiction(emptied)) = choose(wave, spot, |it| tally.weight(it), rng) else {
            settled[spot as usize] = u16::try_from(wave.now[spot as usize]).ok();
            tally.add(settled[spot as usize], 1);
            if tally.total > most {
                (most, repairs) = (tally.total, 0);
            }
            continue;
        };
        cancel.check()?;
        repairs += 1;
        if repairs % 4 == 0 {
            (pace.lead, wave.foresight) = (pace.lead / 2, wave.foresight.saturating_mul(2));
        }
        let radius = (2 * luby(repairs) as i32).min(LARGEST_RADIUS);
        // Further down, the choices that are taken back have left their traces.
        let mut spots = wave.around([spot], [radius, radius, radius, radius + 3]);
        spots.extend(if rng.chance(0.5) {
            wave.around([emptied], [radius; 4])
        } else {
            Vec::new()
        });
        pace.reopened += spots.len() as u64;
        if repairs > MOST_REPAIRS
            || wave.domains.work - before > BUDGET[0] + BUDGET[1] * u64::from(most)
        {
            return Ok(Some(spot));
        }
        wave.reopen(&spots);
        // A contradiction that only shows now is met again by the choices.
        _ = wave.spread();
        due.push(Reverse((spot, spot)));
        for (spot, pattern) in
            spots.into_iter().filter_map(|it| Some((it, settled[it as usize].take()?)))
        {
            tally.add(Some(pattern), -1);
            due.push(Reverse((spot, spot)));
        }
    }
}

/// 1, 1, 2, 1, 1, 2, 4, 1, ...: the restarts of Luby, Sinclair and Zuckerman, which suit a search of unknown hardness.
fn luby(mut index: u32) -> u32 {
    while !(index + 1).is_power_of_two() {
        index -= (1 << index.ilog2()) - 1;
    }
    index.div_ceil(2)
}
