//! The floor of one room, before it has a place.

mod drawing;
mod shapes;

use std::sync::Arc;

use mapwright_core::{Problem, Rng};
use mapwright_grid::{Point, STEPS, Size, plus};

use crate::Walker;
use crate::recipe::{Furniture, RoomKind, RoomShape};

/// The cells of a room within its walls.
#[derive(Clone, Debug)]
pub(crate) struct Outline {
    pub size: Size,
    inside: Vec<bool>,
    pub cells: Vec<Point>,
    /// Each stance that may have a door beside it, with the index of the step that leads out.
    pub doorways: Vec<(Point, usize)>,
    pub drawn: Vec<(Point, Drawn)>,
    /// Where each of its kind's `painted` tiles lies.
    pub painted: Vec<Point>,
    /// Whether the drawing was mirrored, and its quarter turns after that.
    pub pose: (bool, u8),
}

/// What a drawing has on a cell of its floor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Drawn {
    Furniture(usize),
    /// One of its kind's `markers`.
    Marker(usize),
    /// A painted tile that blocks.
    Obstacle,
}

impl Outline {
    fn new(size: Size, inside: Vec<bool>) -> Self {
        let cells = size.points().filter(|&at| inside[size.index(at)]).collect();
        let (doorways, drawn, painted, pose) = Default::default();
        Self { size, inside, cells, doorways, drawn, painted, pose }
    }

    pub fn has(&self, at: Point) -> bool {
        self.size.find(at).is_some_and(|index| self.inside[index])
    }

    /// Whether a door beside a stance would have wall on both hands, and lead out of the room.
    fn is_doorway(&self, stance: Point, side: usize, walker: Walker) -> bool {
        let door = walker.door(stance, side);
        let mut around =
            [door, plus(door, STEPS[side])].into_iter().flat_map(|at| walker.span(at, side, 1));
        around.all(|at| !self.has(at)) && walker.covers(stance).all(|at| self.has(at))
    }
}

/// A kind of room, with each turn of its drawing.
#[derive(Debug)]
pub(crate) struct Kind {
    pub id: String,
    pub settings: RoomKind,
    walker: Walker,
    drawings: Vec<Arc<Outline>>,
}

impl Kind {
    pub fn new(
        id: &str,
        settings: &RoomKind,
        walker: Walker,
        furniture: &[(String, Furniture)],
    ) -> Result<Self, Problem> {
        let drawings =
            drawing::turns(id, settings, walker, furniture)?.into_iter().map(Arc::new).collect();
        Ok(Self { id: id.to_owned(), settings: settings.clone(), walker, drawings })
    }

    pub fn outline(&self, is_centered: bool, rng: &mut Rng) -> Arc<Outline> {
        let drawn = rng.pick(&self.drawings).cloned();
        drawn.unwrap_or_else(|| {
            Arc::new(shapes::outline(&self.settings, self.walker, is_centered, rng))
        })
    }

    /// Whether its rooms are caves.
    pub fn is_rough(&self) -> bool {
        self.settings.shape == RoomShape::Cave && self.drawings.is_empty()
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
            None => self.sides()[1]
                .iter()
                .map(|&side| 2 * (side as usize / (self.walker.0 as usize + 1)).max(1))
                .sum(),
        }
    }
}
