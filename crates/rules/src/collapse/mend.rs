//! Patches that bring a full map to its promises: its ways, its counts and its one piece. A patch
//! stays only if it helps with one of those and harms none.

use std::collections::BTreeMap;

use mapwright_core::{Failure, Unkept, key};
use mapwright_map::{Cell, Marker};

use super::patch::{Demand, Patcher};
use super::source::Count;
use crate::states::StateSet;
use crate::ways::{self, Way};

/// The rounds in a row that may bring nothing, and the most of all.
const IDLE_ROUNDS: u32 = 24;
const MOST_ROUNDS: u32 = 400;
/// The patches for one gap between two pieces in one round, and those that may fail in a row for a count.
pub const TRIES: [u32; 2] = [4, 60];

pub struct Mender<'a, 'b, 'c> {
    pub patcher: Patcher<'a, 'b, 'c>,
    pub connected: Option<&'a StateSet>,
    pub counts: &'a [Count],
    /// The cells of each count.
    pub found: Vec<u64>,
}

fn excess(counts: &[Count], found: &[u64]) -> u64 {
    counts
        .iter()
        .zip(found)
        .map(|(count, &found)| {
            count.range[0].saturating_sub(found) + found.saturating_sub(count.range[1])
        })
        .sum()
}

impl Mender<'_, '_, '_> {
    /// Opens a way, and keeps it open.
    pub fn open(&mut self, way: &Way, markers: &[Marker]) -> Result<(), Failure> {
        let (model, patcher) = (self.patcher.wave.model, &mut self.patcher);
        let (possible, mut failures) =
            (patcher.possible(&way.over, true), BTreeMap::<Cell, u64>::new());
        for round in 0..2 * IDLE_ROUNDS {
            let cost = |cell: Cell| {
                possible[cell.index()].then(|| {
                    if patcher.has(cell, &way.over) {
                        1
                    } else {
                        ways::CLOSED * (1 + failures.get(&cell).unwrap_or(&0))
                    }
                })
            };
            let Some(path) = ways::cheapest(patcher.scene, way.ends(markers), cost) else {
                break;
            };
            for at in 0..path.len() {
                if patcher.is_spent() {
                    break;
                }
                patcher.scene.cancel.check()?;
                let is_open = (0..TRIES[0]).any(|_| {
                    patcher.has(path[at], &way.over) || {
                        let patch = patcher.near(&path[at..=at], round);
                        // What lies behind must stay open, and the next step or two are opened with it.
                        let demand = Demand {
                            cells: &path[at.saturating_sub(64)..path.len().min(at + 3)],
                            states: &way.over,
                            is_wanted: true,
                        };
                        let cells = patcher.cells(&patch);
                        let within = Vec::from_iter(
                            demand.cells.iter().copied().filter(|it| cells.contains(it)),
                        );
                        patcher.lay(&patch, Demand { cells: &within, ..demand }, &|it| {
                            model.patterns[it].weight
                        })
                    }
                });
                *failures.entry(path[at]).or_default() += u64::from(!is_open);
            }
            if path.iter().all(|&cell| patcher.has(cell, &way.over)) {
                patcher.keep(&path, &way.over);
                return Ok(());
            }
            if patcher.is_spent() {
                break;
            }
        }
        patcher.scene.cancel.check()?;
        Err(way.barred(way.ends(markers), patcher.scene.board).into())
    }

    /// Meets the counts, and joins the pieces.
    pub fn finish(&mut self) -> Result<(), Failure> {
        let cells =
            Vec::from_iter(self.patcher.scene.board.cells().filter(|_| !self.counts.is_empty()));
        self.found = self.counted(&cells);
        self.refuse_hopeless_counts()?;
        let (mut best, mut idle) = (u64::MAX, 0);
        for round in 0..MOST_ROUNDS {
            let was_spent = self.patcher.is_spent();
            let apart = self
                .connected
                .map(|states| self.join(states, round))
                .transpose()?
                .unwrap_or_default();
            let amiss = apart.len().saturating_sub(1) as u64 + excess(self.counts, &self.found);
            if amiss == 0 {
                return Ok(());
            }
            (best, idle) = (best.min(amiss), if amiss < best { 0 } else { idle + 1 });
            if was_spent || idle == IDLE_ROUNDS || round + 1 == MOST_ROUNDS {
                return Err(self.unkept(&apart).into());
            }
            (0..self.counts.len()).try_for_each(|index| self.meet(index, round))?;
        }
        unreachable!("the last round returns")
    }

    fn counted(&self, cells: &[Cell]) -> Vec<u64> {
        self.counts
            .iter()
            .map(|count| {
                cells.iter().filter(|&&it| self.patcher.has(it, &count.states)).count() as u64
            })
            .collect()
    }

    fn refuse_hopeless_counts(&mut self) -> Result<(), Unkept> {
        let all = self.patcher.scene.board.cells().count() as u64;
        for Count { name, states, range } in self.counts {
            let [can, can_lack] = [true, false].map(|is_wanted| {
                self.patcher.possible(states, is_wanted).iter().filter(|&&it| it).count() as u64
            });
            let (table, reason) = match all - can_lack {
                _ if can < range[0] => {
                    ("least", format!("only {can} cells can be `{name}`, and {} must", range[0]))
                }
                must if must > range[1] => {
                    ("most", format!("{must} cells must be `{name}`, and only {} may", range[1]))
                }
                _ => continue,
            };
            return Err(Unkept::new("counts", reason)
                .settings([key!["collapse", table, name]])
                .help("change that number, or fix fewer cells"));
        }
        Ok(())
    }

    fn unkept(&self, apart: &[Cell]) -> Unkept {
        let missed = self
            .counts
            .iter()
            .zip(&self.found)
            .find(|(count, found)| !(count.range[0]..=count.range[1]).contains(found));
        if let Some((Count { name, range, .. }, &found)) = missed {
            let (table, wanted) =
                if found < range[0] { ("least", range[0]) } else { ("most", range[1]) };
            let reason =
                format!("the patterns gave {found} cells of `{name}`, and the {table} is {wanted}");
            return Unkept::new("counts", reason)
                .settings([key!["collapse", table, name]])
                .help("ask for a number nearer to what the example has");
        }
        let [one, other] = [0, apart.len() - 1].map(|it| self.patcher.scene.board.name(apart[it]));
        Unkept::new("connected", format!("no patterns join the cells at {one} and {other}"))
            .settings([key!["connect"], key!["collapse"]])
            .help("draw a crossing into the example, or fix fewer cells")
    }

    /// Lays a patch around some cells, and keeps it if it leaves no more pieces and no worse counts, and is better in one.
    pub fn improve(
        &mut self,
        demand: Demand,
        (middle, round): (&[Cell], u32),
        weight: &dyn Fn(usize) -> f64,
    ) -> bool {
        if self.patcher.is_spent() {
            return false;
        }
        let patch = self.patcher.near(middle, round);
        let cells = self.patcher.cells(&patch);
        let before = self.counted(&cells);
        if !self.patcher.lay(&patch, demand, weight) {
            return false;
        }
        let found = Vec::from_iter(
            self.found
                .iter()
                .zip(self.counted(&cells))
                .zip(before)
                .map(|((all, after), before)| all + after - before),
        );
        let counts = excess(self.counts, &found).cmp(&excess(self.counts, &self.found));
        let pieces = self
            .connected
            .filter(|_| counts.is_le())
            .map_or(counts, |states| self.patcher.compare_pieces(&patch, cells, states));
        let is_better = counts.is_le() && pieces.is_le() && (counts.is_lt() || pieces.is_lt());
        if is_better {
            self.found = found
        } else {
            self.patcher.undo(&patch)
        }
        is_better
    }

    /// One round for one count.
    fn meet(&mut self, index: usize, round: u32) -> Result<(), Failure> {
        let (Count { states, range, .. }, model) = (&self.counts[index], self.patcher.wave.model);
        let is_wanted = self.found[index] < range[0];
        let is_missed = |found: u64| if is_wanted { found < range[0] } else { found > range[1] };
        let possible = self.patcher.possible(states, is_wanted);
        let mut cells = Vec::from_iter(
            self.patcher
                .scene
                .board
                .cells()
                .filter(|it| is_missed(self.found[index]) && possible[it.index()]),
        );
        self.patcher.rng().shuffle(&mut cells);
        let weights = Vec::from_iter(model.patterns.iter().map(|pattern| {
            let share = pattern
                .cells
                .iter()
                .filter(|&&it| states.holds(model.states[usize::from(it)]) == is_wanted)
                .count() as f64
                / pattern.cells.len() as f64;
            // Near the goal, a strong pull would overshoot.
            pattern.weight * (1.0 + f64::from(round % 2) * 30.0 * share * share)
        }));
        let mut failures = 0;
        for cell in cells {
            self.patcher.scene.cancel.check()?;
            if !is_missed(self.found[index]) || failures == TRIES[1] {
                break;
            }
            if self.patcher.has(cell, states) != is_wanted {
                failures = if self.improve(
                    Demand { cells: &[cell], states, is_wanted },
                    (&[cell], round / 2),
                    &|it| weights[it],
                ) {
                    0
                } else {
                    failures + 1
                };
            }
        }
        Ok(())
    }
}
