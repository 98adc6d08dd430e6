//! A set piece at its place in a map.

use mapwright_map::{Cell, Marker};
use serde::Serialize;

use super::plan::{Approach, Turned};
use super::{DrawnCell, PiecePlan};
use crate::tiles::LaidTile;
use crate::{Floor, Point, Size, Stance, plus, square, squared_distance};

/// One copy of a piece.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct PlacedPiece<'a> {
    // Recorded digests hold the name.
    #[serde(rename = "stencil")]
    pub(super) plan: &'a PiecePlan,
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

    /// Whether its middle is as far from the start, in a straight line, as its settings ask.
    pub(super) fn is_at_its_distance(self, start: Point) -> bool {
        let distance = f64::from(squared_distance(start, self.middle())).sqrt();
        distance >= self.plan.settings.min_distance.into()
            && self.plan.settings.max_distance.is_none_or(|most| distance <= most.into())
    }

    /// Where its first marker of a type lies.
    pub fn marker(self, kind: &str) -> Option<Point> {
        let mark = self.form().drawing.markers.iter().find(|mark| mark.kind == kind)?;
        Some(plus(self.origin, mark.at))
    }

    pub(super) fn approaches(self) -> impl Iterator<Item = Approach> {
        let approaches = self.form().approaches.iter();
        approaches.map(move |&it| Approach { at: plus(self.origin, it.at), ..it })
    }

    /// The top left one of the stances that touch the drawing, and how many they are.
    pub(super) fn footprint(self, floor: &Floor) -> (Point, Size) {
        let (Size { width, height }, more) = (self.form().drawing.size, floor.walker as usize - 1);
        let corner = plus(self.origin, (1 - floor.walker, 1 - floor.walker));
        (corner, Size { width: width + more, height: height + more })
    }

    /// The stances that touch the drawing, its approaches, and a way round them.
    pub(super) fn surroundings(self, floor: &Floor) -> impl Iterator<Item = Point> {
        let (corner, size) = self.footprint(floor);
        let (corner, around) =
            (plus(corner, (-2, -2)), Size { width: size.width + 4, height: size.height + 4 });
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
        self.approaches().for_each(|it| floor.set(floor.size.index(it.at), Stance::Pinned));
    }

    /// Opens the inside, once the passages are dug.
    pub fn unseal(self, floor: &mut Floor) {
        for &stance in &self.form().inside {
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
