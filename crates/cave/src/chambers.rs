//! Chambers: large rooms with uneven walls, hollowed out where the cave already runs, or else
//! anywhere and within walls.

use std::f64::consts::PI;

use mapwright_core::{CancelToken, Canceled, Rng, math};
use mapwright_grid::brush::Disc;
use mapwright_grid::{Point, Size, patches, square};
use serde::Serialize;

use crate::Plan;

/// So many places in a row without room for a chamber end the stage.
const TRIES: u32 = 200;
/// The greatest ratio of a chamber's long axis to its radius.
const MOST_STRETCH: f64 = 1.35;
/// How far noise moves the wall, as a share of the squared radius.
const ROUGHNESS: f64 = 0.9;
/// Cells between pillars, roughly.
const PILLAR_SPACING: f64 = 20.0;
/// Without walls, other chambers' middles keep this many radii away.
const SPACING: i32 = 3;

#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Chamber {
    pub middle: Point,
    pub radius: i32,
}

/// Digs chambers until they have opened their share of the target, or no more fit.
pub(crate) fn hollow(
    mut open: Vec<bool>,
    plan: &Plan,
    rng: &mut Rng,
    cancel: &CancelToken,
) -> Result<(Vec<bool>, Vec<Chamber>), Canceled> {
    let (size, settings) = (plan.size, &plan.settings.chambers);
    let [least, most] = settings.radius.map(|radius| radius as i32);
    let mut left = plan.target() as f64 * settings.share;
    // For each cell, the greatest radius of a chamber with its middle there.
    let (mut room, walls) = (vec![u8::MAX; size.count()], settings.walls as i32);
    let (mut chambers, mut tries) = (Vec::new(), 0);
    while tries < TRIES {
        // A radius is the lesser of two draws, so that the largest chambers are few.
        let affordable = (left / PI).sqrt() as i32;
        let radius = rng.range(least..=most).min(rng.range(least..=most)).min(affordable);
        let index = rng.below(size.count() as u32) as usize;
        let chamber = Chamber { middle: size.point(index), radius };
        let inset = size.inset(chamber.middle) - plan.border();
        let fits =
            if walls == 0 { open[index] && inset >= radius * 3 / 2 } else { inset >= radius };
        tries += 1;
        if radius < least || !fits || i32::from(room[index]) < radius {
            continue;
        }
        left -= f64::from(dig(&mut open, chamber, plan, rng, cancel)?);
        let mut limit = |reach: i32, to: i32| {
            for span in Disc::new((2 * reach + 1) as u32).spans(chamber.middle, size, 0) {
                room[span].iter_mut().for_each(|room| *room = (*room).min(to as u8));
            }
        };
        if walls == 0 {
            limit(SPACING * radius, 0);
        } else {
            (least..=most).for_each(|other| limit(radius + walls + other, other - 1));
        }
        chambers.push(chamber);
        tries = 0;
    }
    Ok((open, chambers))
}

/// Opens a turned ellipse whose wall follows noise. Returns how many more cells are open in it.
fn dig(
    open: &mut [bool],
    Chamber { middle: (x, y), radius }: Chamber,
    plan: &Plan,
    rng: &mut Rng,
    cancel: &CancelToken,
) -> Result<i32, Canceled> {
    let (angle, stretch) = (rng.between(0.0, PI), rng.between(1.0, MOST_STRETCH));
    let (sin, cos) = (math::sin(angle) / f64::from(radius), math::cos(angle) / f64::from(radius));
    let (reach, side) = (2 * radius, 4 * radius + 1);
    let (size, stream) =
        (Size { width: side as usize, height: side as usize }, rng.stream().at(x).at(y));
    let wall = patches::noise(size, stream, 1.6 * f64::from(radius), 3, cancel)?;
    let pillars = patches::ranks(size, stream.named("pillars"), PILLAR_SPACING, 1, cancel)?;
    let mut inside = Vec::new();
    for ((point, wall), pillar) in square((x - reach, y - reach), side).zip(wall).zip(pillars) {
        let (east, south) = (f64::from(point.0 - x), f64::from(point.1 - y));
        let (long, short) =
            ((east * cos + south * sin) / stretch, (south * cos - east * sin) * stretch);
        let is_inside = long * long + short * short < 1.0 + ROUGHNESS * f64::from(wall);
        if is_inside && plan.size.inset(point) >= plan.border() {
            inside.push((point, f64::from(pillar) >= 256.0 * plan.settings.chambers.pillars));
        }
    }
    if plan.settings.chambers.walls > 0 {
        let wall = Disc::new(2 * plan.settings.chambers.walls + 1);
        let spans = inside.iter().flat_map(|&(point, _)| wall.spans(point, plan.size, 0));
        spans.for_each(|span| open[span].fill(false));
    }
    let opened = inside.into_iter().map(|(point, is_open)| {
        let was_open = std::mem::replace(&mut open[plan.size.index(point)], is_open);
        i32::from(is_open) - i32::from(was_open)
    });
    Ok(opened.sum())
}
