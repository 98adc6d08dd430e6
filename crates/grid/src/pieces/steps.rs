//! The walk from the start to each set piece, on the finished floor.

use mapwright_core::{CancelToken, Failure, Unkept, key};

use super::{Piece, PlacedPiece};
use crate::spawns::Walk;
use crate::{Floor, Point, Stance, plus, square};

/// Refuses a floor on which a piece is too few or too many steps away. A tile that blocks could
/// still lengthen a way, so each that has a limit is pinned.
pub fn keep_steps(
    floor: &mut Floor,
    pieces: &[PlacedPiece],
    start: Point,
    cancel: &CancelToken,
) -> Result<(), Failure> {
    let is_limited = |piece: &Piece| piece.min_steps.or(piece.max_steps).is_some();
    if !pieces.iter().any(|piece| is_limited(&piece.plan.settings)) {
        return Ok(());
    }
    let (size, walkable) = (floor.size, floor.walkable());
    let walk = Walk::new(&walkable, size, start, cancel)?;
    for piece in pieces {
        let inside = piece.cells(size).map(|(index, _)| index).filter(|&index| walkable[index]);
        let nearest = inside.min_by_key(|&index| walk.steps_to(index));
        let nearest = nearest.expect("a piece has an entrance");
        if !piece.plan.settings.steps().contains(&walk.steps_to(nearest)) {
            return Err(out_of_range(&piece.plan.id, walk.steps_to(nearest)).into());
        }
        let back = |&cell: &usize| {
            let is_nearer = |&side: &usize| walk.steps_to(side) + 1 == walk.steps_to(cell);
            size.sides(cell).into_iter().filter(|&side| walkable[side]).find(is_nearer)
        };
        for cell in std::iter::successors(piece.plan.settings.max_steps.map(|_| nearest), back) {
            let corner = plus(size.point(cell), (1 - floor.walker, 1 - floor.walker));
            let over = square(corner, floor.walker).find(|&stance| floor.at(stance).is_floor());
            floor.set(size.index(over.expect("the cell is walkable")), Stance::Pinned);
        }
    }
    Ok(())
}

fn out_of_range(id: &str, steps: u32) -> Unkept {
    let keys = ["min_steps", "max_steps"].map(|name| key!["pieces", id, name]);
    Unkept::new("set_pieces", format!("the way to a copy of `{id}` has {steps} steps"))
        .settings(keys)
        .help("widen the range from `min_steps` to `max_steps`")
}
