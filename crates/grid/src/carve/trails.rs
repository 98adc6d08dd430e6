//! Walkers that dig all the way that they came.

use std::f64::consts::TAU;
use std::sync::LazyLock;

use crate::Point;
use mapwright_core::{Rng, math};

use super::Trails;
use super::{RIM, Rock};

/// A walker's place is kept in 1/4096ths of a cell.
const FRACTION: u32 = 12;

/// A step of one cell at each whole degree.
static HEADINGS: LazyLock<[Point; 360]> = LazyLock::new(|| {
    std::array::from_fn(|degrees| {
        let angle = degrees as f64 * TAU / 360.0;
        let scaled = |along: f64| (along * f64::from(1 << FRACTION)).round() as i32;
        (scaled(math::cos(angle)), scaled(math::sin(angle)))
    })
});

/// Walks until the floor is touched, and digs the trail. Returns the number of moves.
pub(super) fn walk(
    rock: &mut Rock,
    from: Point,
    settings: &Trails,
    trail: &mut Vec<Point>,
    rng: &mut Rng,
) -> u64 {
    let [fewest, most] = settings.steps.map(|steps| steps as usize);
    if 1 << rock.clearance.level(from, 0) > most {
        return 0;
    }
    trail.clear();
    if reaches_floor(rock, from, settings, trail, rng) && trail.len() >= fewest {
        trail.last().into_iter().for_each(|&end| rock.dig_from_anchor(end));
        trail.iter().for_each(|&point| rock.dig(point));
    }
    trail.len() as u64
}

fn reaches_floor(
    rock: &Rock,
    mut at: Point,
    settings: &Trails,
    trail: &mut Vec<Point>,
    rng: &mut Rng,
) -> bool {
    let centred = |cell: i32| (cell << FRACTION) + (1 << (FRACTION - 1));
    let (mut x, mut y) = (centred(at.0), centred(at.1));
    let (mut heading, turn) = (rng.below(360), settings.turn);
    while trail.len() < settings.steps[1] as usize {
        let index = rock.size.index(at);
        if rock.brush_at[index] == RIM {
            return false;
        }
        trail.push(at);
        if rock.stops_at(index) {
            return true;
        }
        heading = (heading + 360 - turn + rng.below(2 * turn + 1)) % 360;
        let (east, south) = HEADINGS[heading as usize];
        (x, y) = (x + east, y + south);
        // A step across a corner is taken as two, so that even the thinnest trail is one piece.
        at = if x >> FRACTION == at.0 { (at.0, y >> FRACTION) } else { (x >> FRACTION, at.1) };
        if y >> FRACTION != at.1 && rock.brush_at[rock.size.index(at)] != RIM {
            trail.push(at);
            at.1 = y >> FRACTION;
        }
    }
    false
}
