//! Set pieces: rooms that a designer drew, stamped into the cave after it is smoothed.
//!
//! A piece stays sealed while the passages are dug, and only the *porch* outside each entrance is
//! floor. So every entrance gets its own way to the cave, and no passage breaks a wall.

mod drawing;
mod stencil;

pub(crate) use drawing::Square;
use mapwright_core::{Rng, Unkept, key};
use mapwright_map::{Cell, Marker};
use serde::Serialize;
use stencil::Turned;
pub(crate) use stencil::{Stencil, read};

use crate::Plan;
use crate::floor::{Floor, Stance};
use crate::size::{Point, Size, plus, square};

/// Of so many places that fit, a piece takes the one that covers the least floor.
const CHOICES: usize = 8;
/// Random places that are tried before all are searched.
const TRIES: usize = 400;

/// One copy of a piece.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Placed {
    stencil: usize,
    turns: usize,
    /// The top left cell of the turned drawing.
    origin: Point,
}

/// Stamps every copy of every piece, the largest first.
pub(crate) fn place(
    mut floor: Floor,
    start: Point,
    plan: &Plan,
    rng: &Rng,
) -> Result<(Floor, Vec<Placed>), Unkept> {
    let mut placed = Vec::new();
    for (index, stencil) in plan.stencils.iter().enumerate() {
        let mut rng = rng.stream().named(&stencil.id).rng();
        for copy in 0..plan.settings.pieces[&stencil.id].count {
            let piece = find_place(index, &floor, start, plan, &mut rng);
            let piece = piece.ok_or_else(|| no_room(stencil, copy, plan))?;
            piece.stamp(&mut floor, plan);
            placed.push(piece);
        }
    }
    Ok((floor, placed))
}

fn find_place(
    stencil: usize,
    floor: &Floor,
    start: Point,
    plan: &Plan,
    rng: &mut Rng,
) -> Option<Placed> {
    let (cells, forms) = (plan.size.count(), plan.stencils[stencil].forms.len());
    let numbered = |number: usize| Placed {
        stencil,
        turns: number / cells,
        origin: plan.size.point(number % cells),
    };
    let fits = |piece: &Placed| piece.is_in_range(start, plan) && piece.has_room(floor, plan);
    let mut draw = || rng.below((cells * forms) as u32) as usize;
    let drawn = (0..TRIES).map(|_| numbered(draw())).filter(fits).take(CHOICES);
    let least_floor = drawn.min_by_key(|piece| {
        piece.surroundings(plan).filter(|&point| floor.at(point).is_floor()).count()
    });
    least_floor.or_else(|| {
        let first = draw();
        (first..cells * forms).chain(0..first).map(numbered).find(fits)
    })
}

fn no_room(stencil: &Stencil, placed: u32, plan: &Plan) -> Unkept {
    let (id, Size { width, height }) = (&stencil.id, stencil.forms[0].drawing.size);
    let reason = format!(
        "only {placed} of {} copies of `{id}` ({width} x {height} cells) fit at their distance from the start",
        plan.settings.pieces[id].count
    );
    let keys = ["count", "min_distance", "max_distance"].map(|name| key!["pieces", id, name]);
    Unkept::new("set_pieces", reason)
        .settings(keys.into_iter().chain([key!["width"], key!["height"]]))
        .help("ask for fewer copies, widen the range of distances, or make the map larger")
}

impl Placed {
    fn form(self, plan: &Plan) -> &Turned {
        &plan.stencils[self.stencil].forms[self.turns]
    }

    fn is_in_range(self, (x, y): Point, plan: &Plan) -> bool {
        let piece = &plan.settings.pieces[&plan.stencils[self.stencil].id];
        let size = self.form(plan).drawing.size;
        let (u, v) = plus(self.origin, (size.width as i32 / 2, size.height as i32 / 2));
        let distance = f64::from(crate::size::apart((x, y), (u, v))).sqrt();
        distance >= piece.min_distance.into()
            && piece.max_distance.is_none_or(|most| distance <= most.into())
    }

    /// The stances that touch the drawing, its porches, and a way round them.
    fn surroundings(self, plan: &Plan) -> impl Iterator<Item = Point> {
        let (size, walker) = (self.form(plan).drawing.size, plan.settings.walker_width as usize);
        let corner = plus(self.origin, (-1 - walker as i32, -1 - walker as i32));
        let around = Size { width: size.width + walker + 3, height: size.height + walker + 3 };
        around.points().map(move |offset| plus(corner, offset))
    }

    fn has_room(self, floor: &Floor, plan: &Plan) -> bool {
        self.surroundings(plan).all(|point| matches!(floor.at(point), Stance::Rock | Stance::Floor))
    }

    fn stamp(self, floor: &mut Floor, plan: &Plan) {
        let back = 1 - floor.walker;
        for (index, _) in self.cells(plan) {
            for stance in square(plus(plan.size.point(index), (back, back)), floor.walker) {
                floor.set(plan.size.index(stance), Stance::Sealed);
            }
        }
        self.pin(&self.form(plan).porches, floor);
    }

    /// Opens the inside, once the passages are dug.
    pub fn unseal(self, floor: &mut Floor, plan: &Plan) {
        self.pin(&self.form(plan).inside, floor);
    }

    fn pin(self, stances: &[Point], floor: &mut Floor) {
        for &stance in stances {
            floor.set(floor.size.index(plus(self.origin, stance)), Stance::Pinned);
        }
    }

    /// The map's cells that the drawing decides, and what it has there.
    pub fn cells(self, plan: &Plan) -> impl Iterator<Item = (usize, Square)> {
        let drawn = self.form(plan).drawing.drawn();
        drawn.map(move |(point, square)| (plan.size.index(plus(self.origin, point)), square))
    }

    /// A `piece` marker on its first entrance, and the markers that were drawn.
    pub fn markers(self, plan: &Plan) -> Vec<Marker> {
        let (id, drawing) = (&plan.stencils[self.stencil].id, &self.form(plan).drawing);
        let cell = |point| Cell(plan.size.index(plus(self.origin, point)) as u32);
        let entrance = drawing.entrances().next().expect("a piece without an entrance is refused");
        let whole = Marker::new("piece", cell(entrance))
            .with("name", id.as_str())
            .with("origin", [self.origin.0, self.origin.1])
            .with("size", [drawing.size.width, drawing.size.height])
            .with("rotation", self.turns)
            .data(&plan.settings.pieces[id].data);
        let drawn = drawing.marks.iter().map(|mark| {
            Marker::new(&mark.kind, cell(mark.at)).with("piece", id.as_str()).data(&mark.data)
        });
        [whole].into_iter().chain(drawn).collect()
    }
}
