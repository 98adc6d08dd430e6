//! Rules that rework a finished map: smoothing and replacing.
//!
//! A rule sees the map as it was before its pass. It is asked once for each orbit.

use mapwright_core::{CancelToken, Cancelable, Canceled, Failure, Problem, key};
use mapwright_map::Cell;

use crate::Settings;
use crate::board::Board;
use crate::language::{Body, Compiler, Rule, Scene};
use crate::sets::{Sets, sizes};
use crate::states::StateSet;
use crate::symmetry::Orbits;

/// A rule that runs on every cell, so many times.
pub struct Smoothing {
    passes: u32,
    pub rule: Rule,
}

/// A rule that runs on the cells of some states.
pub struct Replacing {
    states: StateSet,
    pub rule: Rule,
}

/// Runs the smoothing rules in turn.
pub fn smooth(
    rules: &[Smoothing],
    legal: &StateSet,
    orbits: &Orbits,
    scene: &mut Scene,
) -> Result<(), Failure> {
    rules.iter().try_for_each(|rule| rule.run(legal, orbits, scene))
}

/// Runs the replacing rules in turn.
pub fn replace(
    rules: &[Replacing],
    legal: &StateSet,
    orbits: &Orbits,
    scene: &mut Scene,
) -> Result<(), Failure> {
    rules.iter().try_for_each(|rule| rule.run(legal, orbits, scene))
}

impl Smoothing {
    pub fn read(settings: &Settings, compiler: &mut Compiler) -> Result<Vec<Self>, Problem> {
        let read = |(index, smooth): (usize, &crate::recipe::Smooth)| {
            let rule = compiler.rule(&smooth.with, key!["smooth", index, "with"])?;
            Ok(Self { passes: smooth.passes, rule })
        };
        settings.smooth.iter().enumerate().map(read).collect()
    }

    fn run(&self, legal: &StateSet, orbits: &Orbits, scene: &mut Scene) -> Result<(), Failure> {
        (0..self.passes).try_for_each(|_| pass(&self.rule, legal, orbits, scene, |_, _| true))
    }
}

impl Replacing {
    pub fn read(settings: &Settings, compiler: &mut Compiler) -> Result<Vec<Self>, Problem> {
        let read = |(index, replace): (usize, &crate::recipe::Replace)| {
            let states =
                StateSet::read(&replace.state, &key!["replace", index, "state"], compiler)?;
            let rule = compiler.rule_for_bodies(&replace.with, key!["replace", index, "with"])?;
            Ok(Self { states, rule })
        };
        settings.replace.iter().enumerate().map(read).collect()
    }

    fn run(&self, legal: &StateSet, orbits: &Orbits, scene: &mut Scene) -> Result<(), Failure> {
        let bodies = self
            .rule
            .uses
            .body
            .then(|| Bodies::new(scene.board, &scene.states, scene.cancel))
            .transpose()?;
        let outcome = pass(&self.rule, legal, orbits, scene, |scene, cell| {
            let applies = self.states.holds(scene.states[cell.index()]);
            scene.body = bodies.as_ref().filter(|_| applies).map(|all| all.of(cell, &scene.states));
            applies
        });
        scene.body = None;
        outcome
    }
}

/// Runs a rule on the leaders that `prepare` accepts.
fn pass(
    rule: &Rule,
    legal: &StateSet,
    orbits: &Orbits,
    scene: &mut Scene,
    prepare: impl Fn(&mut Scene, Cell) -> bool,
) -> Result<(), Failure> {
    let (board, cancel, mut changes) = (scene.board, scene.cancel, Vec::new());
    for cell in board.cells().until_canceled(cancel).filter(|&cell| orbits.leads(cell)) {
        if prepare(scene, cell) {
            scene.look_at(cell);
            scene.last = legal.nearest(rule.state(scene)?);
            if scene.last != scene.states[cell.index()] {
                changes.push((cell, scene.last));
            }
        }
    }
    for (leader, state) in changes.into_iter().until_canceled(cancel) {
        orbits.of(leader).for_each(|cell| scene.states[cell.index()] = state);
    }
    Ok(cancel.check()?)
}

/// The groups of cells of one state that share edges. Each is known by its first cell.
struct Bodies {
    roots: Vec<Cell>,
    areas: Vec<u32>,
    /// For each body, the largest other one that touches it; of two, that of the lower state.
    largest_beside: Vec<Cell>,
}

impl Bodies {
    fn new(board: &Board, states: &[f64], cancel: &CancelToken) -> Result<Self, Canceled> {
        let alike = |one: Cell, other: Cell| states[one.index()] == states[other.index()];
        let roots = Sets::of_touching(board, cancel, alike)?.into_roots();
        cancel.check()?;
        let (areas, mut largest_beside) = (sizes(&roots), roots.clone());
        let rank = |body: Cell| (areas[body.index()], -states[body.index()]);
        for cell in board.cells().until_canceled(cancel) {
            let body = roots[cell.index()];
            let largest = &mut largest_beside[body.index()];
            for other in board.touching(cell).map(|other| roots[other.index()]) {
                if other != body
                    && other != *largest
                    && (*largest == body || rank(other) > rank(*largest))
                {
                    *largest = other;
                }
            }
        }
        cancel.check().map(|()| Self { roots, areas, largest_beside })
    }

    fn of(&self, cell: Cell, states: &[f64]) -> Body {
        let body = self.roots[cell.index()].index();
        Body { area: self.areas[body], beside: states[self.largest_beside[body].index()] }
    }
}
