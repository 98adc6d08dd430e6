//! The cheapest way through the rock from each stance to the floor.

use crate::floor::{Floor, Stance};
use crate::size::{Point, Size};

/// Digging one stance costs from 1 to this, by the hardness of the rock.
const HARDEST: usize = 31;
const UNREACHED: u32 = u32::MAX;
/// Above every cost, and a multiple of four, so that a side can be added to it.
const CLOSED: u8 = 128;

/// Two neighbouring stances whose cheapest ways lead to different places on the floor.
#[derive(Clone, Copy, Debug)]
pub(super) struct Gap {
    halves: [u32; 2],
    pub cost: u32,
}

pub(super) struct Survey {
    size: Size,
    /// For each stance, the one of the floor that its way leads to, or [`UNREACHED`].
    source: Vec<u32>,
    /// The side on which that way leaves it, plus [`CLOSED`].
    back: Vec<u8>,
    gaps: Vec<Gap>,
}

impl Survey {
    /// Floods the rock from all floor at once. Costs are small, so a ring of lists is the queue.
    pub fn new(floor: &Floor, hardness: &[f32]) -> Self {
        let (size, stances) = (floor.size, floor.stances());
        // The flood jumps all over the map, so it reads one byte a stance and nothing else: what
        // digging there costs, until the stance is reached, and from then on its way back.
        let toll = |(&stance, &hardness): (&Stance, &f32)| {
            let hard = 0.5 + 0.5 * hardness;
            let step = (1 + (hard * hard * HARDEST as f32) as usize).min(HARDEST) as u8;
            if stance == Stance::Rock { step } else { CLOSED }
        };
        let mut back = Vec::from_iter(stances.iter().zip(hardness).map(toll));
        let (mut source, mut costs) = (vec![UNREACHED; size.count()], vec![0; size.count()]);
        let mut due: [Vec<(u32, u32)>; HARDEST + 1] = Default::default();
        for (index, _) in (0..).zip(stances).filter(|(_, stance)| stance.is_floor()) {
            source[index as usize] = index;
            due[0].push((index, index));
        }
        let (mut cost, mut now) = (0, Vec::new());
        while due.iter().any(|list| !list.is_empty()) {
            std::mem::swap(&mut now, &mut due[cost % due.len()]);
            for (from, origin) in now.drain(..) {
                for (side, to) in size.sides(from as usize).into_iter().enumerate() {
                    if back[to] < CLOSED {
                        let total = cost + usize::from(back[to]);
                        back[to] = CLOSED + (side as u8 + 2) % 4;
                        (source[to], costs[to]) = (origin, total as u32);
                        due[total % due.len()].push((to as u32, origin));
                    }
                }
            }
            cost += 1;
        }
        let mut survey = Self { size, source, back, gaps: Vec::new() };
        survey.find_gaps(&costs);
        survey
    }

    fn find_gaps(&mut self, costs: &[u32]) {
        for one in 0..self.size.count() - self.size.width {
            for other in [one + 1, one + self.size.width] {
                let (sources, cost) =
                    ([self.source[one], self.source[other]], costs[one] + costs[other]);
                if sources[0] != sources[1] && cost > 0 && !sources.contains(&UNREACHED) {
                    self.gaps.push(Gap { halves: [one as u32, other as u32], cost });
                }
            }
        }
    }

    pub fn gaps(&self) -> &[Gap] {
        &self.gaps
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
