//! Places the players far apart, on cells that are images of each other and can reach each other.
//!
//! Starts stand where the distance to the nearest rival, times the room around them, is greatest.
//! They are images of each other under as many of the map's symmetries as their number allows.

use mapwright_core::{
    CancelToken, Cancelable, Canceled, Failure, Rng, Unkept, key, shuffle_or_cancel,
};
use mapwright_map::Cell;

use crate::board::{Board, squared_gap};
use crate::sets::{Sets, sizes};
use crate::states::StateSet;
use crate::symmetry::{Motion, Symmetry, angle_of};

/// The most places that are weighed for a start. On a large map, more would gain nothing.
const MOST_CANDIDATES: usize = 2048;

/// What a recipe asks of its starts.
pub struct Starts {
    pub players: u32,
    /// Without teams, each player is one.
    pub teams: u32,
    pub room: u32,
    /// The states under a start.
    pub on: StateSet,
    /// Further states that players cross.
    pub connected: Option<StateSet>,
}

impl Starts {
    pub fn is_walkable(&self, state: f64) -> bool {
        self.on.holds(state) || self.connected.as_ref().is_some_and(|set| set.holds(state))
    }

    /// The first cell of each team, counter-clockwise round the center.
    pub fn place(
        &self,
        board: &Board,
        symmetry: &Symmetry,
        states: &[f64],
        rng: &mut Rng,
        cancel: &CancelToken,
    ) -> Result<Vec<Cell>, Failure> {
        let motions = Self::sharing_motions(self.teams, board, symmetry, states, cancel)?;
        let mut candidates = self.candidates(board, &motions, states, cancel)?;
        shuffle_or_cancel(&mut candidates, rng, cancel)?;
        let drawn = self.teams as usize / motions.len();
        if candidates.len() < drawn {
            let reason = format!("no connected ground has places for {} starts", self.players);
            return Err(Unkept::new("starts", reason)
                .settings([key!["players"], key!["starts", "on"], key!["connect"]])
                .help("use fewer players, or rules that make more of the states they stand on")
                .into());
        }
        candidates.truncate(MOST_CANDIDATES);
        let mut starts = Vec::new();
        for _ in 0..drawn {
            // Distance times room: by room alone, all would crowd into one clearing in the middle.
            let worth = |&(room, cell): &(u32, Cell)| {
                gap(board, &motions, cell, &starts).sqrt() * f64::from(room + 1)
            };
            let worths = candidates.iter().map(worth).enumerate();
            let (best, _) = worths.max_by(|a, b| a.1.total_cmp(&b.1)).expect("there are enough");
            starts.extend(images(board, &motions, candidates.swap_remove(best).1));
        }
        starts.sort_by_key(|&cell| (angle_of(board.offset(cell)).to_bits(), cell));
        Ok(starts)
    }

    /// The largest group of the map's own symmetries among which so many starts divide evenly.
    pub fn sharing_motions(
        count: u32,
        board: &Board,
        symmetry: &Symmetry,
        states: &[f64],
        cancel: &CancelToken,
    ) -> Result<Vec<Motion>, Unkept> {
        let holds = |motion: &&Motion| {
            let keeps = |cell: Cell| {
                board
                    .image(cell, motion)
                    .is_some_and(|to| states[to.index()] == states[cell.index()])
            };
            !motion.stretches && board.cells().until_canceled(cancel).all(keeps)
        };
        let held = symmetry.motions().iter().filter(holds);
        let (mirrors, turns): (Vec<Motion>, Vec<Motion>) = held.partition(|motion| motion.mirrors);
        let (all, players) = (turns.len() + mirrors.len(), count as usize);
        let shared = (1..=all).rfind(|size| all % size == 0 && players % size == 0).unwrap_or(1);
        if shared == 1 && all > 1 && players > 1 {
            let reason = format!("{players} players cannot be spread over {all} like parts");
            return Err(Unkept::new("starts", reason)
                .settings([key!["players"], key!["symmetry"]])
                .help(format!("use a number of players that shares a factor with {all}")));
        }
        if turns.len() % shared == 0 {
            return Ok(turns.iter().step_by(turns.len() / shared).copied().collect());
        }
        let step = all / shared;
        Ok(turns.iter().step_by(step).chain(mirrors.iter().step_by(step)).copied().collect())
    }

    /// One cell of each set of distinct images in the largest piece that has any, after its room.
    fn candidates(
        &self,
        board: &Board,
        motions: &[Motion],
        states: &[f64],
        cancel: &CancelToken,
    ) -> Result<Vec<(u32, Cell)>, Canceled> {
        let open = states.iter().map(|&state| self.is_walkable(state)).collect_or_cancel(cancel)?;
        let pieces = Sets::of_touching(board, cancel, |a, b| open[a.index()] && open[b.index()])?
            .into_roots();
        let piece = |cell: Cell| pieces[cell.index()];
        let suits = |&cell: &Cell| {
            let mut others = images(board, motions, cell).skip(1);
            self.on.holds(states[cell.index()])
                && others.all(|to| to > cell && piece(to) == piece(cell))
        };
        let suitable = Vec::from_iter(board.cells().until_canceled(cancel).filter(suits));
        cancel.check()?;
        let sizes = sizes(&pieces);
        let largest = suitable
            .iter()
            .until_canceled(cancel)
            .map(|&cell| piece(cell))
            .max_by_key(|root| sizes[root.index()]);
        let rooms = rooms(board, &open, self.room, cancel)?;
        let within = suitable.into_iter().filter(|&cell| Some(piece(cell)) == largest);
        within.map(|cell| (rooms[cell.index()], cell)).collect_or_cancel(cancel)
    }
}

fn images(board: &Board, motions: &[Motion], cell: Cell) -> impl Iterator<Item = Cell> {
    motions.iter().filter_map(move |motion| board.image(cell, motion))
}

/// The squared distance from a cell to its nearest rival, or from the center if it has none.
fn gap(board: &Board, motions: &[Motion], cell: Cell, starts: &[Cell]) -> f64 {
    let here = board.offset(cell);
    let images = motions[1..].iter().map(|motion| motion.apply(here));
    let rivals = images.chain(starts.iter().map(|&start| board.offset(start)));
    rivals
        .map(|rival| squared_gap(here, rival))
        .reduce(f64::min)
        .unwrap_or(squared_gap(here, [0.0; 3]))
}

/// For each cell, how many steps lead over open ground whichever way they go, up to `most`.
fn rooms(
    board: &Board,
    open: &[bool],
    most: u32,
    cancel: &CancelToken,
) -> Result<Vec<u32>, Canceled> {
    let is_hemmed = |&cell: &Cell| {
        board.is_on_rim(cell) || board.touching(cell).any(|other| !open[other.index()])
    };
    let (mut rooms, mut ring) = (
        vec![most; board.count()],
        Vec::from_iter(board.cells().until_canceled(cancel).filter(is_hemmed)),
    );
    for room in 0..most {
        cancel.check()?;
        ring.retain(|cell| {
            rooms[cell.index()] == most && {
                rooms[cell.index()] = room;
                true
            }
        });
        ring = ring.iter().until_canceled(cancel).flat_map(|&cell| board.touching(cell)).collect();
    }
    cancel.check().map(|()| rooms)
}
