//! The walk that gives each cell its first state.

mod guide;
mod orders;
mod trail;

use mapwright_core::{Failure, Problem, key};
use mapwright_map::Cell;
use orders::Order;

use crate::Settings;
use crate::board::Spot;
use crate::language::dialect::plain;
use crate::language::{Compiler, Course, Rule, Scene};
use crate::states::StateSet;

/// A walk and the rules that it applies.
pub struct Walk {
    start: Option<Course>,
    direction: Direction,
    /// Without one, the walk ends when every cell has a state.
    end: Option<Course>,
    patience: u32,
    first_state: Rule,
    algorithm: Rule,
}

enum Direction {
    Ready(Order),
    Written(Box<Course>),
}

/// A walk under way.
struct Walker<'a, 'b> {
    walk: &'a Walk,
    legal: &'a StateSet,
    scene: &'a mut Scene<'b>,
    /// How many cells have no state yet, and whether any has one.
    left: usize,
    has_begun: bool,
}

impl Walk {
    pub fn read(settings: &Settings, compiler: &mut Compiler) -> Result<Self, Problem> {
        let crate::recipe::Walk { start, direction, end, patience } = &settings.walk;
        let mut course = |text: &str, name: &str, words: &[&str]| {
            compiler.course(text, key!["walk", name], words)
        };
        let ready = Order::NAMED.into_iter().find(|(name, _)| *name == plain(direction));
        let names = Order::NAMED.map(|(name, _)| name);
        Ok(Self {
            start: start.as_ref().map(|start| course(start, "start", &[])).transpose()?,
            direction: match ready {
                Some((_, order)) => Direction::Ready(order),
                None => Direction::Written(course(direction, "direction", &names)?.into()),
            },
            end: (plain(end) != "untildone")
                .then(|| course(end, "end", &["untildone"]))
                .transpose()?,
            patience: *patience,
            first_state: compiler.rule(&settings.first_state, key!["first_state"])?,
            algorithm: compiler.rule(&settings.algorithm, key!["algorithm"])?,
        })
    }

    /// Whether it makes whole states only.
    pub fn is_whole(&self) -> bool {
        self.first_state.whole && self.algorithm.whole
    }

    /// Gives every cell a legal state, and says how many of them the walk never came to.
    pub fn run(&self, legal: &StateSet, scene: &mut Scene) -> Result<usize, Failure> {
        let (board, cancel) = (scene.board, scene.cancel);
        let start =
            self.start.as_ref().map(|start| find(start, "the walk's start", scene)).transpose()?;
        let first = match (start, &self.direction) {
            (Some(spot), _) => board.cell_near(spot, cancel)?,
            (None, Direction::Ready(order)) => order.usual_start(board, &mut scene.rng, cancel)?,
            (None, Direction::Written(_)) => {
                Order::Rows.usual_start(board, &mut scene.rng, cancel)?
            }
        };
        scene.look_at(first);
        let end = self.end.as_ref().map(|end| find(end, "the walk's end", scene)).transpose()?;
        scene.first = legal.nearest(self.first_state.state(scene)?);
        scene.last = scene.first;
        let left = board.cells().count();
        let mut walker = Walker { walk: self, legal, scene, left, has_begun: false };
        match &self.direction {
            Direction::Ready(order) => walker.follow_order(*order, first, end)?,
            Direction::Written(course) => trail::follow(
                &mut walker,
                course,
                start.unwrap_or(Spot { x: 0, y: 0, z: None }),
                end,
            )?,
        }
        cancel.check()?;
        let left = walker.left;
        if left > 0 {
            for cell in board.cells() {
                let state = &mut scene.states[cell.index()];
                *state = if state.is_nan() { scene.first } else { *state };
            }
        }
        Ok(left)
    }
}

impl Walker<'_, '_> {
    fn follow_order(
        &mut self,
        order: Order,
        first: Cell,
        end: Option<Spot>,
    ) -> Result<(), Failure> {
        let (board, cancel) = (self.scene.board, self.scene.cancel);
        let last = end.map(|spot| match board.ranks_in(spot).next_back() {
            Some(rank) => Ok(board.ranked(rank)),
            // Rows end with the last cell before an empty spot, as they do when written out.
            None if order == Order::Rows => Ok(orders::last_before(board, spot)),
            None => board.cell_near(spot, cancel),
        });
        let last = last.transpose()?;
        if order == Order::Rows && board.is_grid() && board.inside().is_none() {
            return self.follow_rows(first, last);
        }
        let mut rng = self.scene.rng.stream().named("order").rng();
        order.visit(board, first, &mut rng, cancel, |cell| {
            self.scene.look_at(cell);
            self.generate().map(|()| Some(cell) != last)
        })
    }

    /// The commonest walk, over a whole grid, in a loop of its own.
    fn follow_rows(&mut self, first: Cell, last: Option<Cell>) -> Result<(), Failure> {
        let [width, height, _] = self.scene.board.size;
        let count = width * height;
        let mut left = last.map_or(count, |last| (last.0 + count - first.0) % count + 1);
        let (mut start, mut y) = (first.0 % width, first.0 / width);
        while left > 0 {
            self.scene.cancel.check()?;
            let end = width.min(start + left);
            self.generate_along(y, start..end)?;
            (left, start, y) = (left - (end - start), 0, (y + 1) % height);
        }
        Ok(())
    }

    /// Gives states to cells of one row of a whole grid.
    #[inline(never)]
    fn generate_along(
        &mut self,
        y: u32,
        columns: impl Iterator<Item = u32>,
    ) -> Result<(), Box<Problem>> {
        let first = y * self.scene.board.size[0];
        self.scene.at = [0.0, y.into(), 0.0];
        for x in columns {
            (self.scene.cell, self.scene.at[0]) = (Cell(first + x), x.into());
            self.generate()?;
        }
        Ok(())
    }

    /// Gives the scene's cell a state.
    #[inline(always)]
    fn generate(&mut self) -> Result<(), Box<Problem>> {
        let scene = &mut *self.scene;
        if self.has_begun {
            scene.last = self.legal.nearest(self.walk.algorithm.state(scene)?);
        }
        let earlier = std::mem::replace(&mut scene.states[scene.cell.index()], scene.last);
        self.left -= usize::from(earlier.is_nan());
        self.has_begun = true;
        Ok(())
    }
}

/// The spot of a coordinate, which messages call `what`.
pub fn find(course: &Course, what: &str, scene: &mut Scene) -> Result<Spot, Box<Problem>> {
    let point = course.point(scene)?;
    spot_at(point, scene.board.size).ok_or_else(|| {
        let message = format!("{what}, {}, lies off the map", written(point));
        course.problem(message, extent(scene.board.size))
    })
}

/// The spot that holds a point whose coordinates are truncated, unless that lies off the map.
#[inline(always)]
fn spot_at(([x, y], z): ([f64; 2], Option<f64>), size: [u32; 3]) -> Option<Spot> {
    let along =
        |at: f64, axis: usize| (-1.0 < at && at < f64::from(size[axis])).then_some(at as u32);
    let z = match z {
        Some(z) => Some(along(z, 2)?),
        None => None,
    };
    Some(Spot { x: along(x, 0)?, y: along(y, 1)?, z })
}

fn written(([x, y], z): ([f64; 2], Option<f64>)) -> String {
    let parts = [x, y].into_iter().chain(z).map(|along| (along.trunc() + 0.0).to_string());
    format!("[{}]", Vec::from_iter(parts).join(";"))
}

fn extent([width, height, depth]: [u32; 3]) -> String {
    let z = if depth > 1 { format!(", z to {}", depth - 1) } else { String::new() };
    format!("from 0, x runs to {}, y to {}{z}", width - 1, height - 1)
}
