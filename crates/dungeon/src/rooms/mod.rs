//! The floor of one room, before it has a place.

mod drawing;
mod shapes;

use std::sync::Arc;

use mapwright_core::{Problem, Rng};
use mapwright_grid::{Point, STEPS, Size, plus};

use crate::recipe::{Furniture, RoomKind, RoomShape};

/// The cells of a room within its walls.
#[derive(Clone, Debug)]
pub(crate) struct Outline {
    pub size: Size,
    inside: Vec<bool>,
    pub cells: Vec<Point>,
    /// Each cell that may have a door beside it, with the index of the step that leads out.
    pub doorways: Vec<(Point, usize)>,
    /// The furniture that is drawn into it.
    pub drawn: Vec<(Point, usize)>,
}

impl Outline {
    fn new(size: Size, inside: Vec<bool>) -> Self {
        let cells = size.points().filter(|&at| inside[size.index(at)]).collect();
        Self { size, inside, cells, doorways: Vec::new(), drawn: Vec::new() }
    }

    pub fn has(&self, at: Point) -> bool {
        self.size.find(at).is_some_and(|index| self.inside[index])
    }

    /// Whether a door beside a cell would have wall on both hands, and lead out of the room.
    fn is_doorway(&self, at: Point, side: usize) -> bool {
        let (step, door) = (STEPS[side], plus(at, STEPS[side]));
        let across =
            |at: Point| [at, plus(at, STEPS[(side + 1) % 4]), plus(at, STEPS[(side + 3) % 4])];
        [door, plus(door, step)].into_iter().flat_map(across).all(|at| !self.has(at))
    }
}

/// A kind of room, with each turn of its drawing.
#[derive(Debug)]
pub(crate) struct Kind {
    pub id: String,
    pub settings: RoomKind,
    drawings: Vec<Arc<Outline>>,
}

impl Kind {
    pub fn new(
        id: &str,
        settings: &RoomKind,
        furniture: &[(String, Furniture)],
    ) -> Result<Self, Problem> {
        let drawings = drawing::turns(id, settings, furniture)?.into_iter().map(Arc::new).collect();
        Ok(Self { id: id.to_owned(), settings: settings.clone(), drawings })
    }

    pub fn outline(&self, is_centered: bool, rng: &mut Rng) -> Arc<Outline> {
        let drawn = rng.pick(&self.drawings).cloned();
        drawn.unwrap_or_else(|| Arc::new(shapes::outline(&self.settings, is_centered, rng)))
    }

    /// Its least width and height, and its greatest.
    pub fn sides(&self) -> [[u32; 2]; 2] {
        match self.drawings.first() {
            Some(drawn) => [[drawn.size.width as u32, drawn.size.height as u32]; 2],
            None => [0, 1].map(|end| [self.settings.width[end], self.settings.height[end]]),
        }
    }

    /// The fewest cells that it takes with half of its walls, or fewer.
    pub fn least_cells(&self) -> usize {
        let [width, height] = self.sides()[0].map(|side| side as usize);
        match self.drawings.first() {
            Some(drawn) => drawn.cells.len() + width + height,
            None if self.settings.shape == RoomShape::Rectangle => (width + 1) * (height + 1),
            None => 9 + 6,
        }
    }

    pub fn most_doors(&self, is_centered: bool) -> usize {
        match self.drawings.first() {
            Some(drawn) => drawn.doorways.len(),
            None if is_centered => 4,
            None => self.sides()[1].iter().map(|&side| 2 * (side as usize / 2)).sum(),
        }
    }
}

/// The cells that a walk from one reaches, among those that are open.
pub(crate) fn reached(size: Size, from: Point, is_open: impl Fn(Point) -> bool) -> Vec<bool> {
    let (mut seen, mut pending) = (vec![false; size.count()], vec![from]);
    while let Some(at) = pending.pop() {
        if size.find(at).is_some_and(|index| !seen[index]) && is_open(at) {
            seen[size.index(at)] = true;
            pending.extend(STEPS.map(|step| plus(at, step)));
        }
    }
    seen
}
