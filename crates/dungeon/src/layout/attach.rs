//! Places for a new room beside one that is there.

use std::sync::Arc;

use mapwright_core::Rng;
use mapwright_grid::{Point, STEPS, plus, square};

use super::level::{Level, Passing, Room};
use crate::Plan;

/// The tries for one place.
const TRIES: usize = 12;

/// A room where it could lie, and the way to it.
pub(super) struct Attachment {
    pub room: Room,
    passing: Passing,
    pub corridor: Vec<Point>,
}

impl Room {
    /// One that has no place yet.
    pub(super) fn new(plan: &Plan, role: usize, kind: usize, rng: &mut Rng) -> Self {
        let outline = plan.kinds[kind].outline(plan.settings.corridors.centered, rng);
        Self {
            role,
            kind,
            outline,
            corner: (0, 0),
            parent: 0,
            depth: 0,
            planned: None,
            zone: 0,
            theme: None,
            keys: Vec::new(),
            landings: Vec::new(),
        }
    }
}

impl Level {
    /// Puts the first room on a floor, within a share of the way from its middle to its rim.
    pub(super) fn begin(
        &mut self,
        mut room: Room,
        floor: usize,
        spread: f64,
        rng: &mut Rng,
    ) -> bool {
        let spare = (
            self.size.width as i32 - room.outline.size.width as i32,
            self.storey - room.outline.size.height as i32,
        );
        let mut along = |spare: i32| {
            spare / 2 + (f64::from(spare / 2 - 2).max(0.0) * rng.between(-spread, spread)) as i32
        };
        room.corner = (along(spare.0), along(spare.1) + floor as i32 * self.storey);
        self.has_space_for(&room.outline, room.corner) && self.add_room(room) == 0
    }

    /// Up to `count` places for a room, on its parent's floor or so many below. Its corridor may have
    /// `slack` more cells than usual.
    pub(super) fn places(
        &self,
        room: &Room,
        (parent, floors): (usize, i32),
        (count, slack): (usize, u32),
        plan: &Plan,
        rng: &mut Rng,
    ) -> Vec<Attachment> {
        let depth = self.rooms[parent].depth + 1;
        let one = |_| {
            let (corner, passing, corridor) = match floors {
                0 => self.beside(room, parent, slack, plan, rng)?,
                _ => self.over(room, parent, floors, rng)?,
            };
            let room =
                Room { corner, parent, depth, outline: Arc::clone(&room.outline), ..room.clone() };
            Some(Attachment { room, passing, corridor })
        };
        (0..count * TRIES).filter_map(one).take(count).collect()
    }

    pub(super) fn attach(&mut self, Attachment { room, passing, corridor }: Attachment) -> usize {
        let (parent, id) = (room.parent, self.add_room(room));
        self.add_way([parent, id], passing, &corridor);
        id
    }

    fn beside(
        &self,
        room: &Room,
        parent: usize,
        slack: u32,
        plan: &Plan,
        rng: &mut Rng,
    ) -> Option<(Point, Passing, Vec<Point>)> {
        let (parent, settings) = (&self.rooms[parent], &plan.settings.corridors);
        let &(at, first_side) = rng.pick(&parent.outline.doorways)?;
        let (at, mut side) = (plus(parent.corner, at), first_side);
        self.is_free((at, side)).then_some(())?;
        let length = rng.range(settings.length[0] as i32..=(settings.length[1] + slack) as i32);
        let bend = (length >= 3 && rng.chance(settings.bends)).then(|| rng.range(2..=length - 1));
        let (walker, mut corridor) = (self.walker, Vec::new());
        let first = walker.door(at, side);
        for step in 0..length {
            if bend == Some(step) {
                side = (side + 1 + 2 * rng.below(2) as usize) % 4;
            }
            let next =
                corridor.last().map_or(walker.beyond(first, side), |&last| plus(last, STEPS[side]));
            corridor.push(Some(next).filter(|&next| self.has_space_at(next))?);
        }
        let door = corridor.last().map_or(first, |&last| walker.door(last, side));
        (length == 0 || walker.span(door, side, 0).all(|at| self.is_clear(at))).then_some(())?;
        let back = (side + 2) % 4;
        let mut facing = room.outline.doorways.iter().filter(|&&(_, it)| it == back);
        let chosen = rng.below(facing.clone().count() as u32);
        let (&(own, _), entry) = (facing.nth(chosen as usize)?, walker.beyond(door, side));
        let corner = (entry.0 - own.0, entry.1 - own.1);
        let touches = |(x, y): Point| {
            square((x - 1 - corner.0, y - 1 - corner.1), 3).any(|it| room.outline.has(it))
        };
        let mut dug = corridor
            .iter()
            .flat_map(|&at| walker.covers(at))
            .chain(walker.span(first, first_side, 0));
        let fits = self.has_space_for(&room.outline, corner) && (length == 0 || !dug.any(touches));
        fits.then_some((corner, Passing::Doors([(first, first_side), (door, back)]), corridor))
    }

    fn over(
        &self,
        room: &Room,
        parent: usize,
        floors: i32,
        rng: &mut Rng,
    ) -> Option<(Point, Passing, Vec<Point>)> {
        let mut landing = |room: &Room| {
            rng.pick(&Vec::from_iter(
                room.cells().filter(|&at| room.has_landing_at(at, self.walker)),
            ))
            .copied()
        };
        let (from, own) = (landing(&self.rooms[parent])?, landing(room)?);
        let to = plus(from, (0, floors * self.storey));
        let corner = (to.0 - own.0, to.1 - own.1);
        self.has_space_for(&room.outline, corner).then_some((
            corner,
            Passing::Stairs([from, to]),
            Vec::new(),
        ))
    }
}
