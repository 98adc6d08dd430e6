//! Rooms from settings.

use mapwright_core::Rng;
use mapwright_grid::{Point, Size, square};

use super::{Outline, reached};
use crate::recipe::{RoomKind, RoomShape};

pub(super) fn outline(kind: &RoomKind, is_centered: bool, rng: &mut Rng) -> Outline {
    // Only a wall of an odd length has a middle.
    let mut side = |[least, most]: [u32; 2]| {
        let side = rng.range(least as i32..=most as i32);
        if is_centered && side % 2 == 0 && least < most {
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
        RoomShape::Cave => cave(size, rng),
        shape => {
            let corner = (rng.range(0..=1) * (width - 1), rng.range(0..=1) * (height - 1));
            size.points().map(|at| holds(shape, (width, height), corner, at)).collect()
        }
    };
    let mut outline = Outline::new(size, inside);
    let sides = outline.cells.iter().flat_map(|&at| (0..4).map(move |side| (at, side)));
    let doorways = sides.filter(|&(at @ (x, y), side)| {
        let (is_middle, hands) = match side % 2 {
            0 => (x == width / 2, [(x - 1, y), (x + 1, y)]),
            _ => (y == height / 2, [(x, y - 1), (x, y + 1)]),
        };
        let is_rough = matches!(kind.shape, RoomShape::Cave);
        let suits = if is_centered {
            is_middle
        } else {
            is_middle || is_rough || hands.iter().all(|&it| outline.has(it))
        };
        suits && outline.is_doorway(at, side)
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

/// Noise that thins toward the rim is smoothed, and what hangs together with the middle is kept.
fn cave(size: Size, rng: &mut Rng) -> Vec<bool> {
    let sides = (size.width as i32, size.height as i32);
    let mut open =
        Vec::from_iter(size.points().map(|at| rng.chance(0.9 - 0.35 * radius(sides, at))));
    for _ in 0..2 {
        let around = |(x, y): Point| {
            square((x - 1, y - 1), 3).filter(|&it| size.find(it).is_some_and(|it| open[it])).count()
        };
        open = size.points().map(|at| around(at) >= 5).collect();
    }
    let middle = (sides.0 / 2, sides.1 / 2);
    square((middle.0 - 1, middle.1 - 1), 3).for_each(|at| open[size.index(at)] = true);
    reached(size, middle, |at| open[size.index(at)])
}
