//! The start, the exit and the other landmarks.

use mapwright_core::{CancelToken, Cancelable, Canceled, Rng};
use mapwright_grid::pieces::PlacedPiece;
use mapwright_grid::spawns::Walk;
use mapwright_grid::{Floor, Point, Stance, brush, squared_distance};
use mapwright_map::{Cell, Marker};

use crate::Plan;
use crate::chambers::Chamber;

/// A drawn start is the one of so many cells that lies farthest out, which makes the way long.
const START_CHOICES: usize = 6;
/// The diameter of the clearing at the start and at a fixed exit.
const CLEARING: u32 = 5;

/// The floor of a rough cave, with the start, a fixed exit and each chamber's middle pinned.
pub(crate) fn start(
    open: &[bool],
    chambers: &[Chamber],
    plan: &Plan,
    rng: &mut Rng,
    cancel: &CancelToken,
) -> Result<(Floor, Point), Canceled> {
    let mut floor =
        Floor::within(open, plan.size, plan.settings.border, plan.settings.walker_width);
    crate::settle::swell(&mut floor, plan, rng, cancel)?;
    let [start, exit] = [plan.settings.start, plan.settings.exit].map(|end| end.map(point));
    let start = start.map_or_else(|| draw_start(&floor, exit, plan, rng, cancel), Ok)?;
    let (clearing, dot) = (brush::disc(CLEARING), brush::disc(1));
    let ends = exit.into_iter().chain([start]).map(|end| (end, &clearing));
    for (cell, brush) in ends.chain(chambers.iter().map(|chamber| (chamber.middle, &dot))) {
        let stance = floor.stance_over(cell);
        floor.dig(stance, brush);
        floor.set(plan.size.index(stance), Stance::Pinned);
    }
    Ok((floor, start))
}

fn point([x, y]: [u32; 2]) -> Point {
    (x as i32, y as i32)
}

/// Far from a fixed exit, or else from the middle.
fn draw_start(
    floor: &Floor,
    exit: Option<Point>,
    plan: &Plan,
    rng: &mut Rng,
    cancel: &CancelToken,
) -> Result<Point, Canceled> {
    let size = plan.size;
    let shunned = exit.unwrap_or((size.width as i32 / 2, size.height as i32 / 2));
    let cells_of = |wanted: Stance| -> Vec<u32> {
        let stances = (0..).zip(floor.stances()).until_canceled(cancel);
        let found = stances.filter(|&(_, &stance)| stance == wanted).map(|(index, _)| index);
        found.filter(|&index| exit.is_none_or(|exit| size.index(exit) != index as usize)).collect()
    };
    let mut cells = cells_of(Stance::Floor);
    if cells.is_empty() {
        cells = cells_of(Stance::Rock);
    }
    cancel.check()?;
    let drawn = (0..START_CHOICES).filter_map(|_| rng.pick(&cells));
    let farthest = drawn
        .map(|&index| size.point(index as usize))
        .max_by_key(|&at| squared_distance(at, shunned));
    Ok(farthest.expect("the border leaves room for nine stances"))
}

/// The markers of the start, the exit, the chambers and the set pieces, and for each cell whether
/// one of those takes it. Unless there is an exit, the farthest cell outside the pieces is it.
pub(crate) fn landmarks(
    start: Point,
    chambers: &[Chamber],
    pieces: &[PlacedPiece],
    walk: &Walk,
    plan: &Plan,
) -> (Vec<Marker>, Vec<bool>) {
    let marker = |kind, at| Marker::new(kind, Cell(plan.size.index(at) as u32));
    let is_drawn = pieces.iter().any(|piece| piece.marker("start").is_some());
    let mut markers = Vec::from_iter((!is_drawn).then(|| marker("start", start)));
    markers.extend(plan.settings.exit.map(|exit| marker("exit", point(exit))));
    let chamber =
        |chamber: &Chamber| marker("chamber", chamber.middle).with("radius", chamber.radius);
    markers.extend(chambers.iter().map(chamber));
    markers.extend(pieces.iter().flat_map(|piece| piece.markers(plan.size)));

    let mut taken = vec![false; plan.size.count()];
    for (index, _) in pieces.iter().flat_map(|piece| piece.cells(plan.size)) {
        taken[index] = true;
    }
    if !markers.iter().any(|marker| marker.kind == "exit") {
        let farthest = walk.cells().iter().rfind(|cell| !taken[cell.index()]);
        markers
            .insert(1, Marker::new("exit", *farthest.expect("a piece has floor before its door")));
    }
    markers.iter().for_each(|marker| taken[marker.cell.index()] = true);
    (markers, taken)
}
