//! The cheapest way through the rock from each stance to the floor.

use std::hint::select_unpredictable;

use mapwright_core::{CancelToken, Cancelable, Canceled};
use mapwright_grid::{Floor, Point, Size, Stance};

/// Digging one stance costs from 1 to this, by the hardness of the rock.
const HARDEST: usize = 31;
/// The map's corner, which is never floor.
const UNREACHED: u32 = 0;
/// Above every cost.
const CLOSED: u8 = 128;

/// Two neighboring stances whose cheapest ways lead to different places on the floor.
#[derive(Clone, Copy, Debug)]
pub(super) struct Gap {
    halves: [u32; 2],
    pub cost: u32,
}

pub(super) struct DigCosts {
    size: Size,
    /// For each stance, the one of the floor that its way leads to, or [`UNREACHED`].
    source: Vec<u32>,
    /// The side on which that way leaves it, plus [`CLOSED`].
    back: Vec<u8>,
    costs: Vec<u32>,
}

impl DigCosts {
    /// Floods the rock from all floor at once. Costs are small, so a ring of lists is the queue.
    pub fn new(floor: &Floor, hardness: &[f32], cancel: &CancelToken) -> Result<Self, Canceled> {
        let (size, stances) = (floor.size, floor.stances());
        // The flood jumps all over the map, so it reads one byte a stance and nothing else: what
        // digging there costs, until the stance is reached, and from then on its way back.
        let step_cost = |(&stance, &hardness): (&Stance, &f32)| {
            let hard = 0.5 + 0.5 * hardness;
            let step = 1 + (hard * hard * (HARDEST as f32 - 0.5)) as u8;
            if stance == Stance::Rock { step } else { CLOSED }
        };
        let mut back = Vec::from_iter(stances.iter().zip(hardness).map(step_cost));
        cancel.check()?;
        let (mut source, mut costs) = (vec![UNREACHED; size.count()], vec![0; size.count()]);
        let mut due: [Vec<(u32, u32)>; HARDEST + 1] = Default::default();
        for (index, _) in
            (0..).zip(stances).until_canceled(cancel).filter(|(_, stance)| stance.is_floor())
        {
            source[index as usize] = index;
            if size.sides(index as usize).iter().fold(CLOSED, |all, &to| all & back[to]) == 0 {
                due[0].push((index, index));
            }
        }
        let (mut cost, mut found) = (0, Vec::new());
        while due.iter().any(|list| !list.is_empty()) {
            cancel.check()?;
            let (now, mut count) = (&mut due[cost % (HARDEST + 1)], 0);
            found.resize(found.len().max(4 * now.len()), (0, 0, 0));
            // Without a branch, which would often be guessed wrong.
            for (from, origin) in now.drain(..) {
                for (to, side) in size.sides(from as usize).into_iter().zip([2, 3, 0, 1]) {
                    let (step_cost, is_new) = (back[to], back[to] < CLOSED);
                    back[to] = select_unpredictable(is_new, CLOSED + side, step_cost);
                    found[count] = (to as u32, origin, step_cost);
                    count += usize::from(is_new);
                }
            }
            for &(to, origin, step_cost) in &found[..count] {
                let total = cost + usize::from(step_cost);
                (source[to as usize], costs[to as usize]) = (origin, total as u32);
                due[total % (HARDEST + 1)].push((to, origin));
            }
            cost += 1;
        }
        cancel.check()?;
        Ok(Self { size, source, back, costs })
    }

    /// The gaps whose two ends have `labels` that are `apart` or more.
    pub fn gaps(
        &self,
        labels: &[u32],
        apart: u32,
        cancel: &CancelToken,
    ) -> Result<Vec<Gap>, Canceled> {
        let (width, mut gaps) = (self.size.width, Vec::new());
        let label = |source: &u32| labels[*source as usize];
        let mut above = vec![0; width];
        for (row, sources) in self.source.chunks(width).enumerate().skip(1) {
            cancel.check()?;
            let mut left = 0;
            for (column, (here, above)) in sources.iter().map(label).zip(&mut above).enumerate() {
                let one = row * width + column;
                for (there, other) in [(left, one - 1), (*above, one - width)] {
                    if here.abs_diff(there) >= apart {
                        gaps.extend(self.gap(one, other));
                    }
                }
                (left, *above) = (here, here);
            }
        }
        Ok(gaps)
    }

    fn gap(&self, one: usize, other: usize) -> Option<Gap> {
        let (ends, cost) =
            ([self.source[one], self.source[other]], self.costs[one] + self.costs[other]);
        (cost > 0 && ends[0] != ends[1] && !ends.contains(&UNREACHED))
            .then_some(Gap { halves: [one as u32, other as u32], cost })
    }

    /// The two stances of the floor that a passage through the gap would join.
    #[inline]
    pub fn ends(&self, gap: Gap) -> [usize; 2] {
        gap.halves.map(|half| self.source[half as usize] as usize)
    }

    /// Digs from the gap to both of its ends.
    pub fn dig(&self, gap: Gap, floor: &mut Floor, brush: &[Point]) {
        for (half, end) in gap.halves.into_iter().zip(self.ends(gap)) {
            let mut at = half as usize;
            floor.dig(self.size.point(at), brush);
            while at != end {
                at = self.size.sides(at)[usize::from(self.back[at] - CLOSED)];
                floor.dig(self.size.point(at), brush);
            }
        }
    }
}
