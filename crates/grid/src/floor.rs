//! The floor, as the places where the walker can stand.
//!
//! A *stance* is a square as wide as the walker, named by its top left cell. A cell is walkable
//! when a stance of the floor covers it. So if the stances are one piece by edges, the walker
//! reaches every walkable cell, and no stage has to think about its width again.

use serde::Serialize;

use crate::{Point, STEPS, Size, plus, square};

/// Whether the walker can stand at a place, and whether that may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Stance {
    /// Not floor, but it may become so.
    Rock,
    /// Never floor: it reaches into the border or a set piece.
    Sealed,
    /// Floor, but it may be filled in.
    Floor,
    /// Always floor.
    Pinned,
}

impl Stance {
    /// Whether the walker can stand here.
    #[inline]
    pub fn is_floor(self) -> bool {
        matches!(self, Self::Floor | Self::Pinned)
    }
}

/// Every stance of a map.
#[derive(Debug, Serialize)]
pub struct Floor {
    /// The map's extent.
    pub size: Size,
    /// The walker's width, in cells.
    pub(crate) walker: i32,
    #[serde(skip)]
    border: i32,
    stances: Vec<Stance>,
    /// For each cell, how many stances of the floor cover it.
    cover: Vec<u8>,
    walkable: usize,
}

impl Floor {
    /// The stances that fit into the open cells. Those that reach into the border are sealed.
    ///
    /// # Panics
    /// Without a border: every stage counts on each cell of the floor to have four neighbors.
    pub fn within(open: &[bool], size: Size, border: u32, walker: u32) -> Self {
        assert!(border > 0, "a floor needs a border");
        let (border, walker) = (border as usize, walker as usize);
        let footprint = || square((0, 0), walker as i32).map(|offset| size.index(offset));
        let mut fits = open.to_vec();
        for offset in footprint().skip(1) {
            fits.iter_mut().zip(&open[offset..]).for_each(|(fits, open)| *fits &= open);
        }
        let mut stances = vec![Stance::Sealed; size.count()];
        for y in border..=size.height - border - walker {
            let row = y * size.width + border..=(y + 1) * size.width - border - walker;
            for (stance, &fits) in stances[row.clone()].iter_mut().zip(&fits[row]) {
                *stance = if fits { Stance::Floor } else { Stance::Rock };
            }
        }
        let mut cover = vec![0u8; size.count()];
        for offset in footprint() {
            let covers = cover[offset..].iter_mut().zip(&stances);
            covers.for_each(|(cover, stance)| *cover += u8::from(stance.is_floor()));
        }
        let walkable = cover.iter().filter(|&&cover| cover > 0).count();
        Self { size, walker: walker as i32, border: border as i32, stances, cover, walkable }
    }

    /// The walker's width, in cells.
    pub fn walker(&self) -> i32 {
        self.walker
    }

    /// Every stance, by the index of its top left cell.
    #[inline]
    pub fn stances(&self) -> &[Stance] {
        &self.stances
    }

    /// A test of whether the stance with an index is floor.
    #[inline]
    pub fn is_floor(&self) -> impl Fn(usize) -> bool {
        let stances = self.stances();
        move |index| stances[index].is_floor()
    }

    /// The stance at any point. Outside the map it is sealed.
    #[inline]
    pub fn at(&self, point: Point) -> Stance {
        self.size.find(point).map_or(Stance::Sealed, |index| self.stances[index])
    }

    /// How many cells are walkable.
    #[inline]
    pub fn walkable_count(&self) -> usize {
        self.walkable
    }

    /// Whether each cell is walkable.
    pub fn walkable(&self) -> Vec<bool> {
        self.cover.iter().map(|&cover| cover > 0).collect()
    }

    /// A stance that covers a cell inside the border, and does not reach into the border.
    pub fn stance_over(&self, (x, y): Point) -> Point {
        let last = |side: usize| side as i32 - self.border - self.walker;
        (x.min(last(self.size.width)), y.min(last(self.size.height)))
    }

    /// Changes a stance, whatever that does to the floor.
    pub fn set(&mut self, index: usize, stance: Stance) {
        let was = std::mem::replace(&mut self.stances[index], stance);
        if was.is_floor() == stance.is_floor() {
            return;
        }
        for row in 0..self.walker as usize {
            for cover in &mut self.cover[index + row * self.size.width..][..self.walker as usize] {
                self.walkable -= usize::from(*cover > 0);
                *cover = if stance.is_floor() { *cover + 1 } else { *cover - 1 };
                self.walkable += usize::from(*cover > 0);
            }
        }
    }

    /// Digs under a brush. Beyond its middle it takes only rock that touches the floor, so it
    /// makes no island on the far side of something sealed.
    pub fn dig(&mut self, middle: Point, brush: &[Point]) {
        for &offset in brush {
            let point = plus(middle, offset);
            let touches = || STEPS.iter().any(|&step| self.at(plus(point, step)).is_floor());
            if self.at(point) == Stance::Rock && (offset == (0, 0) || touches()) {
                self.set(self.size.index(point), Stance::Floor);
            }
        }
    }

    /// Makes one cell unwalkable, unless that cuts the floor or strands another cell.
    pub fn block(&mut self, (x, y): Point) -> bool {
        let corner = (x + 1 - self.walker, y + 1 - self.walker);
        if !self.can_spare(corner, self.walker) {
            return false;
        }
        let before = self.walkable;
        let over = square(corner, self.walker).filter(|&point| self.at(point).is_floor());
        let over: Vec<_> = over.map(|point| self.size.index(point)).collect();
        over.iter().for_each(|&index| self.set(index, Stance::Rock));
        let alone = self.walkable + 1 == before;
        if !alone {
            over.iter().for_each(|&index| self.set(index, Stance::Floor));
        }
        alone
    }

    /// Whether a square of stances has no pinned one, and every way through it has a way round
    /// it. That is so when all floor that it touches lies on one stretch of the ring around it.
    pub fn can_spare(&self, corner: Point, side: i32) -> bool {
        if square(corner, side).any(|point| self.at(point) == Stance::Pinned) {
            return false;
        }
        let (mut stretches, mut counted, mut gaps) = (0, false, 0);
        let mut first_counted = false;
        let mut point = plus(corner, (-1, -1));
        for heading in 1..=4 {
            let (onward, inward) = (STEPS[heading % 4], STEPS[(heading + 1) % 4]);
            for along in 0..=side {
                if !self.at(point).is_floor() {
                    (counted, gaps) = (false, gaps + 1);
                } else if !counted && along > 0 && self.at(plus(point, inward)).is_floor() {
                    (counted, stretches) = (true, stretches + 1);
                    first_counted |= gaps == 0;
                }
                point = plus(point, onward);
            }
        }
        // The last stretch runs on into the first.
        stretches - i32::from(gaps > 0 && first_counted && counted) <= 1
    }
}
