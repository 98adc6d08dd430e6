//! Exact counts from weights.

use std::cmp::Reverse;

/// One type's claim on the pool.
#[derive(Clone, Copy, Debug)]
pub struct Share {
    pub weight: u64,
    pub least: u32,
    pub most: u32,
}

/// A share for each type.
#[derive(Clone, Debug)]
pub struct Pool(pub Vec<Share>);

impl Pool {
    /// How many of `size` rooms each type gets, or `None` if the bounds cannot add up to that.
    ///
    /// A type whose quota breaks a bound is pinned there and the rest is shared out again. The
    /// quotas that remain are rounded by largest remainder.
    pub fn counts(&self, size: u32) -> Option<Vec<u32>> {
        let mut counts: Vec<u32> = self.0.iter().map(|share| share.least).collect();
        let mut open: Vec<usize> =
            (0..counts.len()).filter(|&kind| self.0[kind].weight > 0).collect();
        loop {
            open.iter().for_each(|&kind| counts[kind] = 0);
            let left = u64::from(size.checked_sub(counts.iter().sum())?);
            if open.is_empty() {
                return (left == 0).then_some(counts);
            }
            let total = open.iter().map(|&kind| self.0[kind].weight).sum();
            if !self.pin(&mut open, &mut counts, left, total) {
                let claim = |kind: usize| self.0[kind].weight * left;
                open.iter().for_each(|&kind| counts[kind] = (claim(kind) / total) as u32);
                open.sort_by_key(|&kind| Reverse(claim(kind) % total));
                let spare = size - counts.iter().sum::<u32>();
                open[..spare as usize].iter().for_each(|&kind| counts[kind] += 1);
                return Some(counts);
            }
        }
    }

    /// Pins the quotas that are too small, or those that are too large, whichever stray more:
    /// sharing out again only pushes those further. Says whether there were any.
    fn pin(&self, open: &mut Vec<usize>, counts: &mut [u32], left: u64, total: u64) -> bool {
        let stray = |kind: usize| {
            let Share { weight, least, most } = self.0[kind];
            let (claim, total) = (i128::from(weight * left), i128::from(total));
            claim.clamp(i128::from(least) * total, i128::from(most) * total) - claim
        };
        let (before, net) = (open.len(), open.iter().map(|&kind| stray(kind)).sum::<i128>());
        open.retain(|&kind| {
            let stray = stray(kind);
            let stays = stray == 0 || stray.signum() == -net.signum();
            if !stays {
                counts[kind] = if stray > 0 { self.0[kind].least } else { self.0[kind].most };
            }
            stays
        });
        open.len() < before
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pool(shares: &[(u64, u32, u32)]) -> Pool {
        Pool(shares.iter().map(|&(weight, least, most)| Share { weight, least, most }).collect())
    }

    #[test]
    fn spare_rooms_go_to_the_largest_remainders() {
        let pool = pool(&[(70, 0, 99), (20, 0, 99), (10, 0, 99)]);
        assert_eq!(pool.counts(27), Some(vec![19, 5, 3]));
        assert_eq!(pool.counts(2), Some(vec![2, 0, 0]), "a tie goes to the earlier type");
    }

    #[test]
    fn what_a_bound_takes_or_leaves_is_shared_by_weight() {
        assert_eq!(
            pool(&[(60, 0, 99), (30, 0, 99), (10, 11, 99)]).counts(20),
            Some(vec![6, 3, 11])
        );
        assert_eq!(pool(&[(80, 0, 2), (10, 3, 99), (10, 0, 99)]).counts(20), Some(vec![2, 9, 9]));
        assert_eq!(pool(&[(1, 0, 99), (0, 2, 99)]).counts(5), Some(vec![3, 2]));
    }

    #[test]
    fn bounds_that_cannot_add_up_give_no_counts() {
        assert_eq!(pool(&[(1, 4, 9), (1, 4, 9)]).counts(7), None);
        assert_eq!(pool(&[(1, 0, 3), (0, 0, 9)]).counts(7), None);
    }
}
