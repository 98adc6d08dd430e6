//! A first place for each seat: the middle of an equal plot of its realm.

use mapwright_core::{Rng, Unkept};
use mapwright_map::Cell;

use super::candidates::Candidates;
use super::nowhere;
use crate::board::{Point, dot};
use crate::claims::Claims;
use crate::plan::Plan;

/// About so many cells of a plot show where it lies.
const SAMPLE: usize = 32;

/// The choosiest seats pick their plots first.
pub fn first_places(
    plan: &Plan,
    candidates: &Candidates,
    claims: &Claims,
    rng: &mut Rng,
) -> Result<Vec<Cell>, Unkept> {
    let board = &plan.board;
    // Each plot's realm, the cell that its positions count from, and its middle.
    let mut plots = Vec::new();
    for realm in candidates.realms.iter().filter(|realm| realm.seats > 0) {
        let origin = if board.mirrored {
            board.middle()
        } else {
            *rng.pick(&realm.cells).unwrap_or(&realm.land[0])
        };
        let sample = realm.land.iter().step_by((realm.land.len() / realm.seats / SAMPLE).max(1));
        let weighed = sample.map(|&it| (board.offset(origin, it), claims.value(it) as f32));
        let mut land = Vec::from_iter(weighed.filter(|&(_, value)| value > 0.0));
        if board.mirrored {
            let axis = direction(rng);
            land.retain(|&(at, _)| dot(at, axis) >= 0.0);
        }
        let mut middles = Vec::new();
        bisect(&mut land, realm.seats, rng, &mut middles);
        plots.extend(middles.into_iter().map(|middle| (realm, origin, middle)));
    }
    rng.shuffle(&mut plots);
    let mut order = Vec::from_iter(0..plots.len());
    let is_pinned = |seat| plan.pins().any(|(player, _)| player == seat);
    order.sort_by_key(|&seat| (!is_pinned(seat), !candidates.is_biased(seat)));
    let mut seats = vec![None; plots.len()];
    for seat in order {
        let choices =
            plots.iter().enumerate().take(if candidates.is_biased(seat) { usize::MAX } else { 1 });
        let places = choices.flat_map(|(plot, &(realm, origin, [x, y]))| {
            let cells = realm.cells.iter().filter(|&&cell| candidates.suits(cell, seat));
            cells.map(move |&cell| {
                let [east, south] = board.offset(origin, cell);
                (dot([east - x, south - y], [east - x, south - y]), plot, cell)
            })
        });
        let mut nearest = (f32::MAX, None);
        for (miss, plot, cell) in places {
            if miss < nearest.0 && board.images(cell).all(|it| !seats.contains(&Some(it))) {
                nearest = (miss, Some((plot, cell)));
            }
        }
        let (plot, cell) = nearest.1.ok_or_else(|| nowhere(candidates.is_biased(seat), seat))?;
        plots.swap_remove(plot);
        seats[seat] = Some(cell);
    }
    Ok(seats.into_iter().flatten().collect())
}

fn direction(rng: &mut Rng) -> Point {
    let way = [(); 2].map(|()| rng.between(-1.0, 1.0) as f32);
    way.map(|along| along / dot(way, way).sqrt().max(1e-6))
}

/// Cuts land across about its longest side, until each part is worth one seat.
fn bisect(land: &mut [(Point, f32)], seats: usize, rng: &mut Rng, middles: &mut Vec<Point>) {
    /// The cut runs across the best of this many directions.
    const DIRECTIONS: usize = 4;
    let value: f32 = land.iter().map(|&(_, value)| value).sum();
    let sum =
        |of: &dyn Fn(Point) -> f32| land.iter().map(|&(at, value)| value * of(at)).sum::<f32>();
    let middle = [0, 1].map(|axis| sum(&|at| at[axis]) / value.max(1e-6));
    if seats <= 1 {
        return middles.push(middle);
    }
    let [xx, xy, yy] =
        [[0, 0], [0, 1], [1, 1]].map(|[a, b]| sum(&|at| (at[a] - middle[a]) * (at[b] - middle[b])));
    let length = |[x, y]: &Point| xx * x * x + 2.0 * xy * x * y + yy * y * y;
    let axes = [(); DIRECTIONS].map(|()| direction(rng));
    let axis = axes.into_iter().max_by(|a, b| length(a).total_cmp(&length(b))).unwrap_or(axes[0]);
    land.sort_by_cached_key(|&(at, _)| (dot(at, axis) * 16.0) as i32);
    let first = (seats + rng.below(2) as usize) / 2;
    let mut left = value * first as f32 / seats as f32;
    let is_before = |&&(_, value): &&(Point, f32)| {
        left -= value;
        left > 0.0
    };
    let (one, other) = land.split_at_mut(land.iter().take_while(is_before).count());
    bisect(one, first, rng, middles);
    bisect(other, seats - first, rng, middles);
}
