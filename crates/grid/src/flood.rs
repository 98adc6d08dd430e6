//! Walks outward from a cell, by edges.

use std::ops::ControlFlow;

use mapwright_core::{CancelToken, Canceled};

use crate::Size;

/// Room for many walks over one map, so that each costs only what it visits.
pub struct Flood {
    size: Size,
    seen: Vec<bool>,
    /// The cells of the last walk, nearest first, and after them anything.
    queue: Vec<u32>,
    reached: usize,
}

impl Flood {
    /// Room for walks over a map of this size.
    pub fn new(size: Size) -> Self {
        Self { size, seen: vec![false; size.count()], queue: vec![0; size.count()], reached: 0 }
    }

    /// Shows `ring` the cells at 0 steps, then those at 1, and so on until it breaks. Gives all that
    /// it was shown. No open cell may lie on the map's edge.
    #[inline]
    pub fn spread(
        &mut self,
        start: usize,
        is_open: impl Fn(usize) -> bool,
        mut ring: impl FnMut(u32, &[u32]) -> ControlFlow<()>,
    ) -> &[u32] {
        let (seen, queue) = (&mut self.seen[..], &mut self.queue[..]);
        queue[..self.reached].iter().for_each(|&cell| seen[cell as usize] = false);
        (queue[0], seen[start]) = (start as u32, true);
        let (mut first, mut reached, mut steps) = (0, 1, 0);
        while first < reached && ring(steps, &queue[first..reached]).is_continue() {
            let places = first..reached;
            first = reached;
            for place in places {
                // A branch here would often be guessed wrong.
                for to in self.size.sides(queue[place] as usize) {
                    let is_new = is_open(to) & !seen[to];
                    seen[to] |= is_new;
                    queue[reached] = to as u32;
                    reached += usize::from(is_new);
                }
            }
            steps += 1;
        }
        self.reached = reached;
        &queue[..reached]
    }

    /// Every cell that can be reached, nearest first.
    pub fn all(
        &mut self,
        start: usize,
        is_open: impl Fn(usize) -> bool,
        cancel: &CancelToken,
    ) -> Result<&[u32], Canceled> {
        let reached = self.spread(start, is_open, |taken, _| unless_canceled(taken, cancel));
        cancel.check().map(|()| reached)
    }

    /// Every cell that can be reached, nearest first, and for each the fewest steps to it.
    pub fn steps(
        &mut self,
        start: usize,
        is_open: impl Fn(usize) -> bool,
        cancel: &CancelToken,
    ) -> Result<(&[u32], Vec<u32>), Canceled> {
        let mut steps = vec![0; self.size.count()];
        let order = self.spread(start, is_open, |taken, ring| {
            ring.iter().for_each(|&cell| steps[cell as usize] = taken);
            unless_canceled(taken, cancel)
        });
        cancel.check().map(|()| (order, steps))
    }
}

/// Looks at the token at every sixteenth ring, since in a corridor a ring is a cell or two.
fn unless_canceled(ring: u32, cancel: &CancelToken) -> ControlFlow<()> {
    if ring % 16 == 15 && cancel.is_canceled() {
        ControlFlow::Break(())
    } else {
        ControlFlow::Continue(())
    }
}
