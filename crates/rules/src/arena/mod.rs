//! Arenas: teams, scattered markers, wide passages, second ways, and walls between rivals.
//!
//! Widening and second ways only ever open cells, so neither undoes the other. A wall may undo both,
//! so they run again after each.

mod asked;
mod scatter;
mod sight;
mod steps;
mod teams;
mod ways;
mod width;

use std::collections::BTreeSet;

pub use asked::{Arena, Kind, fixed_starts};
use mapwright_core::Failure;
use mapwright_map::{Cell, Marker};

use crate::connect::{self, Ground};
use crate::language::Scene;
use crate::plan::Promises;
use crate::states::StateSet;
use crate::symmetry::Orbits;

/// The promises that other ground may keep, where this did not.
pub const PROMISES: &[&str] = &["starts", "markers", "ways", "passage_width", "hidden_starts"];

/// How often walls are added between starts before the ground is given up.
const WALL_ROUNDS: u32 = 12;

/// Changes the ground by whole orbits.
pub struct Builder<'a> {
    pub promises: &'a Promises,
    pub orbits: &'a Orbits,
}

impl Builder<'_> {
    /// Lays their ground under the fixed starts and markers, before all is joined.
    pub fn clear_ground(&self, markers: &[Marker], scene: &mut Scene) -> Result<(), Failure> {
        if let Some(wanted) =
            self.promises.starts.as_ref().filter(|_| !self.arena().fixed.is_empty())
        {
            let starts = self.stated_starts(scene)?;
            let room =
                steps::within(scene.board, &starts, wanted.room, |it| !scene.board.is_on_rim(it));
            self.lay(&room, &wanted.on, scene);
        }
        for (kind, on) in self.arena().kinds.iter().filter_map(|it| Some((it, it.on.as_ref()?))) {
            self.lay(&cells_of(&kind.id, &[], markers), on, scene);
        }
        Ok(())
    }

    /// All the designer's markers, on ground that keeps every promise. `markers` has the fixed ones.
    pub fn furnish(
        &self,
        starts: &[Cell],
        mut markers: Vec<Marker>,
        scene: &mut Scene,
    ) -> Result<Vec<Marker>, Failure> {
        let arena = self.arena();
        let is_needed = |kind: &&Kind| {
            kind.asked.at.is_some() || arena.ways.iter().any(|way| way.kinds.contains(&kind.id))
        };
        let (early, late): (Vec<_>, Vec<_>) = arena.kinds.iter().partition(is_needed);
        self.scatter(&early, starts, &mut markers, scene)?;
        let mut screens = BTreeSet::new();
        self.open_up(starts, &markers, &screens, scene)?;
        for round in 0.. {
            let exposed = self.exposed(starts, scene);
            let Some(&pair) = exposed.first() else { break };
            if round == WALL_ROUNDS {
                return Err(sight::in_sight(pair, scene.board).into());
            }
            self.build_walls(&exposed, starts, &markers, &mut screens, scene);
            crate::ways::dig(&self.promises.ways, &markers, self.orbits, scene)?;
            self.open_up(starts, &markers, &screens, scene)?;
        }
        self.confirm_teams(starts, scene)?;
        self.confirm(&early, starts, &mut markers, scene)?;
        self.scatter(&late, starts, &mut markers, scene)?;
        markers.sort_by(|one, other| one.kind.cmp(&other.kind));
        Ok(markers)
    }

    fn open_up(
        &self,
        starts: &[Cell],
        markers: &[Marker],
        screens: &BTreeSet<Cell>,
        scene: &mut Scene,
    ) -> Result<(), Failure> {
        if self.arena().ways.is_empty() && self.arena().hidden_by.is_none() {
            return Ok(());
        }
        for way in &self.arena().ways {
            self.dig(way, way.kinds.each_ref().map(|kind| cells_of(kind, starts, markers)), scene)?;
        }
        if let Some(joined) = &self.promises.connected {
            connect::connect(joined, self.orbits, scene)?;
        }
        self.widen(screens, scene)
    }

    fn arena(&self) -> &Arena {
        &self.promises.arena
    }

    /// Gives cells, and their images, the nearest of some states.
    fn lay(&self, cells: &[Cell], states: &StateSet, scene: &mut Scene) {
        if cells.iter().all(|cell| states.holds(scene.states[cell.index()])) {
            return;
        }
        let ground = Ground::new(states, &scene.states, scene.cancel);
        for &cell in cells {
            let state = scene.states[cell.index()];
            if !states.holds(state) {
                self.orbits
                    .of(cell)
                    .for_each(|it| scene.states[it.index()] = ground.nearest(state));
            }
        }
    }
}

fn cells_of(kind: &str, starts: &[Cell], markers: &[Marker]) -> Vec<Cell> {
    match kind {
        "start" => starts.to_vec(),
        _ => markers.iter().filter(|it| it.kind == kind).map(|it| it.cell).collect(),
    }
}
