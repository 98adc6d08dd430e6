//! Every state that a player can get into: an area, and a pack.
//!
//! A player may leave a key lying. That matters only where some passage has no way back, so
//! elsewhere every key is picked up at once, which leaves far fewer states.

use std::collections::BTreeMap;

use mapwright_core::CancelToken;
use mapwright_map::{Cell, MapError};

use super::areas::{Areas, Lock, Pack};
use super::{MOST_STATES, too_many_states};

struct State {
    area: usize,
    pack: Pack,
    /// The state from which it was first reached, and by which passage if by any.
    came: (usize, Option<Cell>),
    /// All that lead to it.
    before: Vec<u32>,
}

pub(super) struct Exploration<'a> {
    areas: &'a Areas<'a>,
    /// Those that take the fewest moves come first.
    states: Vec<State>,
}

impl<'a> Exploration<'a> {
    pub fn new(
        areas: &'a Areas<'a>,
        finds_secrets: bool,
        cancel: &CancelToken,
    ) -> Result<Self, MapError> {
        let Some(start) = areas.of(areas.start) else {
            return Ok(Self { areas, states: Vec::new() });
        };
        let is_eager = is_all_reversible(areas, start, finds_secrets);
        let arrive = |area: usize, pack: Pack| Pack {
            picked: pack.picked | if is_eager { areas.keys_in[area] } else { 0 },
            ..pack
        };
        let pack = arrive(start, Pack::default());
        let mut states = vec![State { area: start, pack, came: (0, None), before: Vec::new() }];
        let (mut known, mut done) = (BTreeMap::from([((start, pack), 0)]), 0);
        while let Some(&State { area, pack, .. }) = states.get(done) {
            cancel.check()?;
            let steps = areas.next[area].iter().filter_map(|&(to, by)| {
                Some((to, arrive(to, areas.enter(to, pack, finds_secrets)?), by))
            });
            let lying = bits(areas.keys_in[area] & !pack.picked)
                .map(|key| (area, Pack { picked: pack.picked | 1 << key, ..pack }, None));
            for (area, pack, by) in steps.chain(lying) {
                let index = *known.entry((area, pack)).or_insert_with(|| {
                    states.push(State { area, pack, came: (done, by), before: Vec::new() });
                    states.len() - 1
                });
                states[index].before.push(done as u32);
            }
            done += 1;
            if states.len() > MOST_STATES {
                return Err(too_many_states());
            }
        }
        Ok(Self { areas, states })
    }

    pub fn visited(&self) -> Vec<bool> {
        let mut visited = vec![false; self.areas.locks.len()];
        self.states.iter().for_each(|state| visited[state.area] = true);
        visited
    }

    /// The fewest moves after which the exit is out of reach.
    pub fn trap(&self) -> Option<String> {
        let exit = self.areas.of(self.areas.exit);
        let mut pending =
            Vec::from_iter((0..self.states.len()).filter(|&it| Some(self.states[it].area) == exit));
        if pending.is_empty() {
            return Some("the exit cannot be reached".to_owned());
        }
        let mut is_safe = vec![false; self.states.len()];
        while let Some(state) = pending.pop() {
            if !std::mem::replace(&mut is_safe[state], true) {
                pending.extend(self.states[state].before.iter().map(|&it| it as usize));
            }
        }
        let last = is_safe.iter().position(|is_safe| !is_safe)?;
        let trail = Vec::from_iter(std::iter::successors(Some(last), |&it| {
            (it > 0).then(|| self.states[it].came.0)
        }));
        let (mut moves, mut had) = (Vec::new(), Pack::default());
        for &State { area, pack, came: (_, by), .. } in
            trail.iter().rev().map(|&it| &self.states[it])
        {
            let place = |cell| self.areas.place(cell);
            moves.extend(by.map(|cell| format!("takes the passage at {}", place(cell))));
            if let Lock::Gate(gate) = self.areas.locks[area] {
                let verb = if pack.opened == had.opened { "passes" } else { "spends a key on" };
                moves.push(format!(
                    "{verb} the gate at {}",
                    place(self.areas.gates[gate].marker.cell)
                ));
            }
            let keys = bits(pack.picked & !had.picked).map(|key| self.areas.keys[key]);
            moves.extend(keys.map(|key| {
                format!(
                    "picks up `{}` at {}",
                    key.text("name").unwrap_or_default(),
                    place(key.cell)
                )
            }));
            had = pack;
        }
        Some(format!("a player is trapped who {}", moves.join("; then ")))
    }
}

fn bits(set: u64) -> impl Iterator<Item = usize> {
    (0..64 - set.leading_zeros() as usize).filter(move |bit| set >> bit & 1 == 1)
}

/// Whether after each passage a player can get back, by gates that they must have opened to be there.
fn is_all_reversible(areas: &Areas, start: usize, finds_secrets: bool) -> bool {
    let is_door_open = |area: usize| finds_secrets || areas.locks[area] != Lock::Secret;
    // For each gate, all that could be reached without it, even if no key were ever spent.
    let without = |banned: usize| {
        let mut keys = 0;
        loop {
            let seen = areas.reached(start, |area| match areas.locks[area] {
                Lock::Gate(gate) => gate != banned && areas.gates[gate].fits(keys),
                _ => is_door_open(area),
            });
            let found = seen
                .iter()
                .zip(&areas.keys_in)
                .filter(|it| *it.0)
                .fold(0, |all, (_, keys)| all | keys);
            if std::mem::replace(&mut keys, found) == found {
                return seen;
            }
        }
    };
    let passages = areas.next.iter().enumerate().flat_map(|(from, next)| {
        next.iter().filter(|it| it.1.is_some()).map(move |it| (from, it.0))
    });
    let passages = Vec::from_iter(passages);
    let without =
        Vec::from_iter((0..areas.gates.len()).filter(|_| !passages.is_empty()).map(without));
    passages.into_iter().all(|(from, to)| {
        areas.reached(to, |area| match areas.locks[area] {
            Lock::Gate(gate) => !without[gate][from],
            _ => is_door_open(area),
        })[from]
    })
}
