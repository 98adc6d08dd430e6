//! Places for set pieces, drawn by chance.

use mapwright_core::{CancelToken, Cancelable, Failure, Rng, Unkept, key};

use super::{PiecePlan, PlacedPiece};
use crate::{Floor, Point, Size};

/// Of so many places that fit, a piece takes the one that covers the least floor.
const CHOICES: usize = 8;
/// Random places that are tried before all are searched.
const TRIES: usize = 400;

/// Stamps every copy of every piece at its distance from the start.
pub fn scatter<'a>(
    mut floor: Floor,
    plans: &'a [PiecePlan],
    start: Point,
    rng: &Rng,
    cancel: &CancelToken,
) -> Result<(Floor, Vec<PlacedPiece<'a>>), Failure> {
    let mut placed = Vec::new();
    for plan in plans {
        let mut rng = rng.stream().named(&plan.id).rng();
        for copy in 0..plan.settings.count {
            let piece = find_place(plan, &floor, start, &mut rng, cancel);
            cancel.check()?;
            let piece = piece.ok_or_else(|| no_room(plan, copy))?;
            piece.stamp(&mut floor);
            placed.push(piece);
        }
    }
    Ok((floor, placed))
}

fn find_place<'a>(
    plan: &'a PiecePlan,
    floor: &Floor,
    start: Point,
    rng: &mut Rng,
    cancel: &CancelToken,
) -> Option<PlacedPiece<'a>> {
    let (cells, forms) = (floor.size.count(), plan.forms.len());
    let numbered =
        |number: usize| PlacedPiece::new(plan, floor.size.point(number % cells), number / cells);
    let fits = |piece: &PlacedPiece| piece.is_at_its_distance(start) && piece.has_room(floor);
    let mut draw = || rng.below((cells * forms) as u32) as usize;
    let drawn = (0..TRIES).map(|_| numbered(draw())).filter(fits).take(CHOICES);
    let least_floor = drawn.min_by_key(|piece| {
        piece.surroundings(floor).filter(|&point| floor.at(point).is_floor()).count()
    });
    least_floor.or_else(|| {
        let first = draw();
        (first..cells * forms).chain(0..first).until_canceled(cancel).map(numbered).find(fits)
    })
}

pub(super) fn no_room(plan: &PiecePlan, placed: u32) -> Unkept {
    let (id, Size { width, height }) = (&plan.id, plan.forms[0].drawing.size);
    let piece = &plan.settings;
    let in_biome = if piece.biomes.is_empty() { "" } else { "in their biomes and " };
    let reason = format!(
        "only {placed} of {} copies of `{id}` ({width} x {height} cells) fit {in_biome}at their distance from the start",
        piece.count
    );
    let stated = [
        piece.min_steps.map(|_| "min_steps"),
        piece.max_steps.map(|_| "max_steps"),
        piece.biomes.first().map(|_| "biomes"),
    ];
    let keys = stated.into_iter().flatten().chain(["count", "min_distance", "max_distance"]);
    Unkept::new("set_pieces", reason)
        .settings(keys.map(|name| key!["pieces", id, name]).chain([key!["width"], key!["height"]]))
        .help("ask for fewer copies, widen the range of distances, or make the map larger")
}
