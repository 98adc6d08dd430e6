//! A set piece at its place in a map.

use mapwright_map::{Cell, Marker};
use serde::Serialize;

use super::plan::Turned;
use super::{DrawnCell, PiecePlan};
use crate::tiles::LaidTile;
use crate::{Floor, Point, Size, Stance, plus, square};

/// One copy of a piece.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct PlacedPiece<'a> {
    // Recorded digests hold the name.
    #[serde(rename = "stencil")]
    plan: &'a PiecePlan,
    turns: usize,
    origin: Point,
}

impl<'a> PlacedPiece<'a> {
    /// A copy after some quarter turns clockwise, if it may be turned. `origin` is then its top left cell.
    pub fn new(plan: &'a PiecePlan, origin: Point, turns: usize) -> Self {
        Self { plan, turns: turns % plan.forms.len(), origin }
    }

    fn form(self) -> &'a Turned {
        &self.plan.forms[self.turns]
    }

    pub(super) fn middle(self) -> Point {
        let size = self.form().drawing.size;
        plus(self.origin, (size.width as i32 / 2, size.height as i32 / 2))
    }

    /// The stances that touch the drawing, its approaches, and a way round them.
    pub(super) fn surroundings(self, floor: &Floor) -> impl Iterator<Item = Point> {
        let (size, walker) = (self.form().drawing.size, floor.walker as usize);
        let corner = plus(self.origin, (-1 - walker as i32, -1 - walker as i32));
        let around = Size { width: size.width + walker + 3, height: size.height + walker + 3 };
        around.points().map(move |offset| plus(corner, offset))
    }

    /// Whether it keeps clear of the border, of other pieces and of pinned floor.
    pub fn has_room(self, floor: &Floor) -> bool {
        self.surroundings(floor)
            .all(|point| matches!(floor.at(point), Stance::Rock | Stance::Floor))
    }

    /// Seals its cells and pins its approaches. It must have room.
    pub fn stamp(self, floor: &mut Floor) {
        let back = 1 - floor.walker;
        for (index, _) in self.cells(floor.size) {
            for stance in square(plus(floor.size.point(index), (back, back)), floor.walker) {
                floor.set(floor.size.index(stance), Stance::Sealed);
            }
        }
        self.pin(&self.form().approaches, floor);
    }

    /// Opens the inside, once the passages are dug.
    pub fn unseal(self, floor: &mut Floor) {
        self.pin(&self.form().inside, floor);
    }

    fn pin(self, stances: &[Point], floor: &mut Floor) {
        for &stance in stances {
            floor.set(floor.size.index(plus(self.origin, stance)), Stance::Pinned);
        }
    }

    /// The map's cells that the drawing decides, and what it has there.
    pub fn cells(self, map: Size) -> impl Iterator<Item = (usize, DrawnCell)> {
        let cells = self.form().drawing.drawn();
        cells.map(move |(point, drawn)| (map.index(plus(self.origin, point)), drawn))
    }

    /// The map's cells whose tile the drawing states.
    pub fn tiles(self, map: Size) -> impl Iterator<Item = (usize, LaidTile)> {
        self.cells(map).filter_map(|(index, drawn)| Some((index, drawn.tile()?)))
    }

    /// A `piece` marker on its first entrance, and the markers that were drawn.
    pub fn markers(self, map: Size) -> Vec<Marker> {
        let (id, drawing) = (&self.plan.id, &self.form().drawing);
        let cell = |point| Cell(map.index(plus(self.origin, point)) as u32);
        let entrance = drawing.entrances().next().expect("a piece without an entrance is refused");
        let whole = Marker::new("piece", cell(entrance))
            .with("name", id.as_str())
            .with("origin", [self.origin.0, self.origin.1])
            .with("size", [drawing.size.width, drawing.size.height])
            .with("rotation", self.turns)
            .data(&self.plan.settings.data);
        let drawn = drawing.markers.iter().map(|mark| {
            Marker::new(&mark.kind, cell(mark.at)).with("piece", id.as_str()).data(&mark.data)
        });
        [whole].into_iter().chain(drawn).collect()
    }
}
