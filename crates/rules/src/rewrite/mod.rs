//! Rules that turn one pattern of squares into another. Each change is made to a whole orbit.

mod matches;
mod patterns;

use mapwright_core::{Cancelable, Failure, KeyPath, Problem, key};
use mapwright_map::Cell;
use matches::{Match, Matches};
use patterns::{Shape, Sort};

use crate::Settings;
use crate::language::dialect::parse_formula;
use crate::language::{Compiler, Rule, Scene};
use crate::recipe::{Apply, MapType, Rewrite};
use crate::states::StateSet;
use crate::symbols::{Symbols, spoken};
use crate::symmetry::Orbits;

/// Without `steps`, a group may rewrite so many matches for each cell before it counts as endless.
const REWRITES_A_CELL: u64 = 64;
/// The most shapes of one group times the cells of the map. Each pair takes a bit, and a match six bytes.
const MOST_PLACES: u64 = 1 << 29;

/// One group of rules.
pub struct Rewriting {
    settings: Rewrite,
    key: KeyPath,
    wrap: [bool; 2],
    states: Vec<f64>,
    shapes: Vec<Shape>,
    steps: Option<u64>,
    within: Option<Rule>,
}

impl Rewriting {
    pub fn read(
        settings: &Settings,
        legal: Option<&StateSet>,
        compiler: &mut Compiler,
    ) -> Result<Vec<Self>, Problem> {
        if !settings.rewrite.is_empty() && settings.map != MapType::Square {
            return Err(Problem::new(key!["rewrite"], "only squares can be rewritten")
                .help("use `smooth` and `replace` on other maps"));
        }
        let symbols = Symbols::new(settings)?;
        let read = |(index, group): (usize, &Rewrite)| {
            let key = key!["rewrite", index];
            let (states, shapes) = patterns::read(group, &key.join("rules"), &symbols)?;
            for shape in &shapes {
                let mut given = shape
                    .parts
                    .iter()
                    .flat_map(|part| &part.gives)
                    .map(|&sort| states[usize::from(sort)]);
                if let Some(state) =
                    given.find(|&state| legal.is_some_and(|legal| !legal.holds(state)))
                {
                    let message = format!(
                        "the rule makes the state `{}`, which is not legal",
                        spoken(state, settings)
                    );
                    return Err(Problem::new(key.join("rules").join(shape.rule), message)
                        .help("add it to the legal states"));
                }
            }
            if shapes.len() as u64 * settings.squares() > MOST_PLACES {
                let message = format!(
                    "with their turns these are {} rules, which is too many for a map of this size",
                    shapes.len()
                );
                return Err(
                    Problem::new(key.join("rules"), message).help("make two groups of them")
                );
            }
            Problem::unless_within(key.join("chance"), group.chance, 0.001..=1.0)?;
            if group.chance < 1.0 && matches!(group.apply, Apply::One | Apply::First) {
                return Err(Problem::new(
                    key.join("chance"),
                    "a chance changes nothing where one match is rewritten at a time",
                )
                .help("apply `all` or `each`"));
            }
            let at = key.join("steps");
            let steps = group
                .steps
                .as_ref()
                .map(|it| compiler.constant(&parse_formula(it, &at)?, &at))
                .transpose()?;
            Problem::unless_within(at, steps.unwrap_or(0.0), 0.0..=1e9)?;
            let steps = steps.map(|it| it as u64).or((group.apply == Apply::Each).then_some(1));
            let within =
                group.within.as_ref().map(|it| compiler.rule(it, key.join("where"))).transpose()?;
            Ok(Self {
                settings: group.clone(),
                key,
                wrap: settings.wrap,
                states,
                shapes,
                steps,
                within,
            })
        };
        settings.rewrite.iter().enumerate().map(read).collect()
    }

    pub fn run(&self, orbits: &Orbits, scene: &mut Scene) -> Result<(), Failure> {
        let (board, cancel) = (scene.board, scene.cancel);
        let sort = |state: &f64| {
            self.states.binary_search_by(|it| it.total_cmp(state)).unwrap_or(self.states.len())
                as Sort
        };
        let (sorts, open) = (
            scene.states.iter().map(sort).collect_or_cancel(cancel)?,
            self.open_cells(orbits, scene)?,
        );
        let matches = Matches::new(
            &self.shapes,
            ([board.size[0], board.size[1]], self.wrap),
            sorts,
            open,
            cancel,
        )?;
        let (mut pen, budget) = (
            Pen { group: self, orbits, scene, matches, changed: Vec::new(), taken: Vec::new() },
            REWRITES_A_CELL * board.count() as u64 + 100_000,
        );
        let mut rewritten = 0;
        for step in 0..self.steps.unwrap_or(u64::MAX) {
            cancel.check()?;
            let Some((count, last)) = pen.step(step as u32 + 1) else { break };
            rewritten += count;
            if rewritten > budget && self.steps.is_none() {
                let key = self.key.join("rules").join(pen.matches.rule_of(last));
                let problem = Problem::new(
                    key,
                    format!(
                        "this rule still matches after {REWRITES_A_CELL} rewrites for each cell"
                    ),
                );
                return Err(Box::new(
                    problem.help("some rules undo each other: change them, or set `steps`"),
                )
                .into());
            }
        }
        Ok(())
    }

    fn open_cells(&self, orbits: &Orbits, scene: &mut Scene) -> Result<Vec<bool>, Failure> {
        let Some(rule) = &self.within else { return Ok(Vec::new()) };
        let (board, cancel, mut open) =
            (scene.board, scene.cancel, vec![false; scene.states.len()]);
        for cell in board.cells().until_canceled(cancel).filter(|&cell| orbits.leads(cell)) {
            scene.look_at(cell);
            let holds = rule.state(scene)? != 0.0;
            orbits.of(cell).for_each(|it| open[it.index()] = holds);
        }
        Ok(open)
    }
}

/// A group at work.
struct Pen<'a, 'b> {
    group: &'a Rewriting,
    orbits: &'a Orbits,
    scene: &'a mut Scene<'b>,
    matches: Matches<'a>,
    changed: Vec<Cell>,
    /// For each cell, the last step in which a match lay on it.
    taken: Vec<u32>,
}

impl Pen<'_, '_> {
    /// How many matches it rewrote, and one that it found. Without any there is no further step.
    fn step(&mut self, number: u32) -> Option<(u64, Match)> {
        let Rewrite { apply, chance, .. } = self.group.settings;
        let (mut count, last);
        if let Apply::One | Apply::First = apply {
            (count, last) = (1, self.matches.take_one(apply == Apply::First, &mut self.scene.rng)?);
            self.write(last);
            // Its own images may have undone it.
            self.matches.relist(last);
        } else {
            let mut all = self.matches.all();
            (count, last) = (0, *all.first()?);
            self.scene.rng.shuffle(&mut all);
            self.taken.resize(self.scene.states.len(), 0);
            // Of the images of a match, one has the chance.
            all.retain(|&found| {
                self.matches
                    .parts(found)
                    .any(|(cell, part)| !part.gives.is_empty() && self.orbits.leads(cell))
                    || chance == 1.0
            });
            for found in all {
                let is_clear = apply == Apply::Each
                    || self
                        .matches
                        .parts(found)
                        .all(|(cell, _)| self.taken[cell.index()] != number);
                if is_clear && self.scene.rng.chance(chance) {
                    self.matches
                        .parts(found)
                        .flat_map(|(cell, _)| self.orbits.of(cell))
                        .for_each(|cell| self.taken[cell.index()] = number);
                    self.write(found);
                    count += 1;
                }
            }
        }
        self.changed.drain(..).for_each(|cell| self.matches.look_around(cell));
        Some((count.max(1), last))
    }

    fn write(&mut self, found: Match) {
        for (cell, part) in self.matches.parts(found) {
            let Some(&sort) = self
                .scene
                .rng
                .pick(&part.gives)
                .filter(|_| !part.gives.contains(&self.matches.sort(cell)))
            else {
                continue;
            };
            for image in self.orbits.of(cell) {
                self.matches.set(image, sort);
                self.scene.states[image.index()] = self.group.states[usize::from(sort)];
                self.changed.push(image);
            }
        }
    }
}
