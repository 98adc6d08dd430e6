//! Patches that make one piece of many: they open the gaps between pieces, or take small pieces away.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use mapwright_core::Failure;
use mapwright_map::Cell;

use super::mend::{Mender, TRIES};
use super::patch::Demand;
use crate::sets::{Sets, sizes};
use crate::states::StateSet;

/// From this round on, a piece of up to so many cells is taken away if it cannot be joined.
const ERASING: (u32, u32) = (2, 600);
/// The most cells of a barrier that is laid again whole, for each cell of the map's width and height.
const BARRIER_A_SIDE: usize = 8;

/// Its rank, and the two cells in its middle.
type Gap = (u32, [Cell; 2]);

impl Mender<'_, '_, '_> {
    /// One round for the pieces. Gives a cell of each that there was before it, the largest first.
    pub fn join(&mut self, states: &StateSet, round: u32) -> Result<Vec<Cell>, Failure> {
        let (board, cancel, model) =
            (self.patcher.scene.board, self.patcher.scene.cancel, self.patcher.wave.model);
        let open = Vec::from_iter(self.patcher.scene.states.iter().map(|&it| states.holds(it)));
        let roots = Sets::of_touching(board, cancel, |a, b| open[a.index()] && open[b.index()])?
            .into_roots();
        let (sizes, mut joined) = (sizes(&roots), Sets::new(roots.len()));
        let mut pieces =
            Vec::from_iter(board.cells().filter(|it| open[it.index()] && roots[it.index()] == *it));
        pieces.sort_by_key(|it| std::cmp::Reverse(sizes[it.index()]));
        if pieces.len() < 2 {
            return Ok(pieces);
        }
        let (weight, mut tries) =
            (|it: usize| model.patterns[it].weight, BTreeMap::<[Cell; 2], u32>::new());
        let (gaps, toward) = self.gaps(states, &open, &roots, round);
        for (_, ends) in gaps {
            cancel.check()?;
            let [one, other] = ends.map(|end| joined.root(toward[end.index()].1));
            if self.patcher.is_spent()
                || one == other
                || tries.get(&[one.min(other), one.max(other)]) == Some(&TRIES[0])
            {
                continue;
            }
            let tried = tries.entry([one.min(other), one.max(other)]).or_default();
            *tried += 1;
            let is_last = *tried == TRIES[0];
            let path = ends.map(|end| {
                std::iter::successors(Some(end), |it| {
                    Some(toward[it.index()].0).filter(|_| !open[it.index()])
                })
            });
            let path = Vec::from_iter(path.into_iter().flatten());
            // Some shapes cannot be cut, such as a band from edge to edge, and go only as a whole.
            let whole = Some(round)
                .filter(|&it| it >= ERASING.0 && is_last)
                .and_then(|_| self.barrier(&path, states));
            let middle = whole.as_ref().map_or((&path[..], round), |it| (&it[..], round % 3));
            if self.improve(Demand { cells: &path, states, is_wanted: true }, middle, &weight) {
                joined.join(one, other);
            }
        }
        let mut small = BTreeMap::<Cell, Vec<Cell>>::new();
        for cell in board.cells().filter(|it| {
            round >= ERASING.0 && open[it.index()] && sizes[roots[it.index()].index()] <= ERASING.1
        }) {
            small.entry(roots[cell.index()]).or_default().push(cell);
        }
        for (_, cells) in
            small.into_iter().filter(|(root, _)| joined.root(*root) != joined.root(pieces[0]))
        {
            cancel.check()?;
            self.improve(
                Demand { cells: &cells, states, is_wanted: false },
                (&cells, round),
                &weight,
            );
        }
        Ok(pieces)
    }

    /// A path, and all that hangs together with it and is of none of some states, unless that is large.
    fn barrier(&self, path: &[Cell], states: &StateSet) -> Option<Vec<Cell>> {
        let board = self.patcher.scene.board;
        let (mut cells, mut pending) = (BTreeSet::new(), path.to_vec());
        while let Some(cell) = pending.pop() {
            if cells.insert(cell) {
                pending.extend(board.touching(cell).filter(|&it| !self.patcher.has(it, states)));
            }
            if cells.len() > BARRIER_A_SIDE * (board.size[0] + board.size[1]) as usize {
                return None;
            }
        }
        Some(cells.into_iter().collect())
    }

    /// The pairs of neighbors that lie nearest to different pieces, about the shortest gaps first;
    /// and for each cell the next one toward its piece, and that piece.
    fn gaps(
        &mut self,
        states: &StateSet,
        open: &[bool],
        roots: &[Cell],
        round: u32,
    ) -> (Vec<Gap>, Vec<(Cell, Cell)>) {
        let (board, possible) = (self.patcher.scene.board, self.patcher.possible(states, true));
        let mut toward = Vec::from_iter(roots.iter().map(|&root| (root, root)));
        let mut steps = Vec::from_iter(open.iter().map(|&it| it.then_some(0u32)));
        let (mut pending, mut gaps) =
            (VecDeque::from_iter(board.cells().filter(|it| open[it.index()])), Vec::new());
        while let Some(cell) = pending.pop_front() {
            let (own, piece) = (steps[cell.index()].unwrap_or(0), toward[cell.index()].1);
            for next in board.touching(cell).filter(|it| possible[it.index()]) {
                match steps[next.index()] {
                    None => {
                        (steps[next.index()], toward[next.index()]) =
                            (Some(own + 1), (cell, piece));
                        pending.push_back(next);
                    }
                    Some(other)
                        if toward[next.index()].1 != piece && (other, next) < (own, cell) =>
                    {
                        gaps.push((
                            16 * (own + other) + self.patcher.rng().below(16 * (1 + round)),
                            [cell, next],
                        ));
                    }
                    Some(_) => {}
                }
            }
        }
        gaps.sort_unstable();
        (gaps, toward)
    }
}
