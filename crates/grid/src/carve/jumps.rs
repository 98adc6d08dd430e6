//! Many steps of a lattice walk at once.
//!
//! A walker in the middle of an empty square leaves it at a cell of the rim, with odds that
//! depend only on the square's size. Drawing that cell is the same as walking there.

use std::f64::consts::PI;
use std::sync::LazyLock;

use crate::Point;
use mapwright_core::{Rng, math};

/// The longest jump is 2 to this power.
pub(super) const TOP_LEVEL: u32 = 9;

/// Each term of the series is about 23 times smaller than the last, so later ones add nothing.
const TERMS: i32 = 12;

/// For each level, the running odds of the cells along one side, out of 2^32.
static ODDS: LazyLock<Vec<Vec<u32>>> =
    LazyLock::new(|| (0..=TOP_LEVEL).map(|level| running_odds(1 << level)).collect());

/// Where a walk first is 2^level columns or rows from where it began.
#[inline]
pub(super) fn jump(level: u32, rng: &mut Rng) -> Point {
    let (radius, bits) = (1 << level, rng.bits());
    let passed = ODDS[level as usize].partition_point(|&odds| odds <= bits as u32);
    let along = passed as i32 + 1 - radius;
    let out = if bits >> 63 == 0 { radius } else { -radius };
    if bits >> 62 & 1 == 0 { (out, along) } else { (along, out) }
}

/// Without the last cell, which takes what is left.
fn running_odds(radius: i32) -> Vec<u32> {
    let mut sum = 0.0;
    let running = |along| {
        sum += 4.0 * exit_chance(radius, along);
        (sum * (1u64 << 32) as f64) as u32
    };
    (1 - radius..radius - 1).map(running).collect()
}

/// The chance of leaving at one cell of one side: the discrete Laplace equation's solution on a
/// square, as a sum of its odd modes.
fn exit_chance(radius: i32, along: i32) -> f64 {
    let side = f64::from(2 * radius);
    let term = |index: i32| {
        let wave = f64::from(2 * index + 1) * PI / side;
        let cosh = 2.0 - math::cos(wave);
        let growth = math::pow(cosh + (cosh * cosh - 1.0).sqrt(), f64::from(radius));
        math::cos(wave * f64::from(along)) / (growth + 1.0 / growth)
    };
    (0..radius.min(TERMS)).map(term).sum::<f64>() / f64::from(radius)
}

#[cfg(test)]
mod tests {
    use crate::{STEPS, plus};
    use mapwright_core::Stream;

    use super::*;

    #[test]
    fn the_chances_of_a_side_sum_to_a_quarter() {
        for radius in (0..=TOP_LEVEL).map(|level| 1 << level) {
            let sum: f64 = (1 - radius..radius).map(|along| exit_chance(radius, along)).sum();
            assert!((sum - 0.25).abs() < 1e-9, "{radius}: {sum}");
        }
    }

    #[test]
    fn a_jump_lands_where_a_walk_would() {
        const WALKS: i32 = 200_000;
        let mut rng = Stream::new(1).rng();
        for level in 0..=3 {
            let radius = 1 << level;
            let mut surplus = std::collections::BTreeMap::<Point, i32>::new();
            for _ in 0..WALKS {
                let mut at: Point = (0, 0);
                while at.0.abs().max(at.1.abs()) < radius {
                    at = plus(at, STEPS[rng.below(4) as usize]);
                }
                *surplus.entry(at).or_default() += 1;
                *surplus.entry(jump(level, &mut rng)).or_default() -= 1;
            }
            assert_eq!(surplus.len() as i32, 4 * (2 * radius - 1));
            let deviation = (2.0 * f64::from(WALKS) * exit_chance(radius, 0)).sqrt();
            assert!(surplus.values().all(|&more| f64::from(more.abs()) < 4.0 * deviation));
        }
    }
}
