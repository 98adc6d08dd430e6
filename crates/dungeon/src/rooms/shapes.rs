//! Rooms from settings.

use mapwright_core::{CancelToken, Rng};
use mapwright_grid::carve::{Aggregation, Carving, Quarry, smooth};
use mapwright_grid::{Point, Size};

use super::Outline;
use crate::Walker;
use crate::recipe::{RoomKind, RoomShape};

/// The share of its box that a cave room opens, and the walkers' moves for each cell of that box.
const CARVED_SHARE: f64 = 0.56;
const MOVES_A_CELL: u64 = 40;

pub(super) fn outline(
    kind: &RoomKind,
    walker: Walker,
    is_centered: bool,
    rng: &mut Rng,
) -> Outline {
    // A door is in the middle only if the wall on its hands is equally long.
    let mut side = |[least, most]: [u32; 2]| {
        let side = rng.range(least as i32..=most as i32);
        if is_centered && side % 2 != walker.0 % 2 && least < most {
            side + if side < most as i32 { 1 } else { -1 }
        } else {
            side
        }
    };
    let (mut width, mut height) = (side(kind.width), side(kind.height));
    if kind.rotate && rng.chance(0.5) {
        (width, height) = (height, width);
    }
    let size = Size { width: width as usize, height: height as usize };
    let inside = match kind.shape {
        RoomShape::Cave => cave(kind, size, walker, rng),
        shape => {
            let corner = (rng.range(0..=1) * (width - 1), rng.range(0..=1) * (height - 1));
            size.points().map(|at| holds(shape, (width, height), corner, at)).collect()
        }
    };
    let middle = ((width - walker.0 + 1) / 2, (height - walker.0 + 1) / 2);
    let is_rough = kind.shape == RoomShape::Cave;
    let mut outline = Outline::new(
        size,
        if is_rough || walker.0 > 1 { passable(inside, size, middle, walker) } else { inside },
    );
    let sides = outline.cells.iter().flat_map(|&at| (0..4).map(move |side| (at, side)));
    let doorways = sides.filter(|&(at @ (x, y), side)| {
        if outline.has(walker.door(at, side)) {
            return false;
        }
        let is_middle = if side % 2 == 0 { x == middle.0 } else { y == middle.1 };
        let has_hands = || walker.span(at, side, 1).all(|it| outline.has(it));
        (is_middle || !is_centered && (is_rough || has_hands()))
            && outline.is_doorway(at, side, walker)
    });
    outline.doorways = doorways.collect();
    outline
}

/// An ell lacks its `corner`.
fn holds(shape: RoomShape, (width, height): Point, corner: Point, (x, y): Point) -> bool {
    let (inset_x, inset_y) = (x.min(width - 1 - x), y.min(height - 1 - y));
    match shape {
        RoomShape::Rectangle | RoomShape::Cave => true,
        RoomShape::Octagon => inset_x + inset_y >= (width.min(height) - 1) / 3,
        RoomShape::Round => radius((width, height), (x, y)) <= 1.0,
        RoomShape::Cross => inset_x >= width / 4 || inset_y >= height / 4,
        RoomShape::Ell => {
            (x - corner.0).abs() >= (width - 1) / 2 || (y - corner.1).abs() >= (height - 1) / 2
        }
    }
}

/// The square of the distance from the middle, which is 1 on the ellipse that fills the room.
fn radius((width, height): Point, (x, y): Point) -> f64 {
    let along = |at: i32, side: i32| f64::from(2 * at + 1 - side) / f64::from(side);
    along(x, width) * along(x, width) + along(y, height) * along(y, height)
}

/// The walkers of caves carve a box with a rim of rock, which is then cut off.
fn cave(kind: &RoomKind, size: Size, walker: Walker, rng: &mut Rng) -> Vec<bool> {
    let usual = Carving::Dla(Aggregation { brush: [3, 4], rim: 0, ..Aggregation::default() });
    let (rock, cancel) =
        (Size { width: size.width + 2, height: size.height + 2 }, CancelToken::new());
    let quarry = Quarry {
        size: rock,
        border: 1,
        walker: walker.0 as u32,
        carving: kind.carving.as_deref().unwrap_or(&usual),
    };
    // Noise is drawn from the stream alone, so each room needs one of its own.
    let rng = &mut rng.stream().at(rng.bits() as i64).rng();
    let carved = quarry.carve(
        CARVED_SHARE * size.count() as f64,
        MOVES_A_CELL * rock.count() as u64,
        rng,
        &cancel,
    );
    let mut open = carved.expect("no one has the token").open;
    smooth(&mut open, rock, 1, &cancel).expect("no one has the token");
    size.points().map(|(x, y)| open[rock.index((x + 1, y + 1))]).collect()
}

/// What the walker reaches of a shape from the stance in its middle, which is always floor.
fn passable(mut inside: Vec<bool>, size: Size, middle: Point, walker: Walker) -> Vec<bool> {
    let core = Walker(walker.0.max(3));
    let first = ((size.width as i32 - core.0 + 1) / 2, (size.height as i32 - core.0 + 1) / 2);
    core.covers(first).chain(walker.covers(middle)).for_each(|at| inside[size.index(at)] = true);
    loop {
        inside = walker.walked(size, middle, |at| inside[size.index(at)]);
        // Cells that it covers from two sides may leave a stance between them that it cannot get to.
        let stray =
            (walker.0 > 1).then(|| walker.cut_off(size, |at| inside[size.index(at)])).flatten();
        if stray.is_none() {
            return inside;
        }
        let rim = size.points().filter(|&at| inside[size.index(at)]).max_by_key(|&(x, y)| {
            (x - middle.0)
                .max(middle.0 - x + walker.0 - 1)
                .max((y - middle.1).max(middle.1 - y + walker.0 - 1))
        });
        rim.into_iter().for_each(|at| inside[size.index(at)] = false);
    }
}
