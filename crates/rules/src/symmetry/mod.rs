//! Turns and mirrors about the center of the map.
//!
//! A [`Copying`] is one `rotate` or `reflect`. The cells that the copies make equal form an orbit,
//! and every later stage changes whole [`Orbits`].

mod orbits;
mod read;

use mapwright_core::math;
pub use orbits::Orbits;

/// Degrees by which a cell on the edge of a sector may be off through rounding.
pub const ANGLE_SLACK: f64 = 1e-7;

/// A place measured from the center, in cells: east, north and up.
pub type Offset = [f64; 3];

/// The degrees counter-clockwise from the east, from 0 up to 360.
pub fn angle_of([east, north, _]: Offset) -> f64 {
    ((math::atan2(north, east).to_degrees() + ANGLE_SLACK).rem_euclid(360.0) - ANGLE_SLACK).max(0.0)
}

/// Takes the angle a to `turn + a`, or as a mirror to `turn - a`.
#[derive(Clone, Copy, Debug)]
pub struct Motion {
    pub turn: f64,
    pub mirrors: bool,
    /// Whether it stretches an oblong, and so takes cells only near to other cells.
    pub stretches: bool,
    matrix: [[f64; 2]; 2],
}

impl Motion {
    /// The motion of a map that is `aspect` times as wide as high, as if it were square.
    fn new(turn: f64, mirrors: bool, aspect: f64) -> Self {
        let exact = |value: f64| if value.abs() < 1e-12 { 0.0 } else { value };
        let [sin, cos] = [math::sin, math::cos].map(|part| exact(part(turn.to_radians())));
        let flip = if mirrors { -1.0 } else { 1.0 };
        let matrix = [[cos, -sin * flip * aspect], [sin / aspect, cos * flip]];
        Self { turn, mirrors, stretches: aspect != 1.0 && sin != 0.0, matrix }
    }

    #[inline]
    pub fn apply(&self, [east, north, up]: Offset) -> Offset {
        let [east, north] = self.matrix.map(|row| row[0] * east + row[1] * north);
        [east, north, up]
    }
}

/// One `rotate` or `reflect`.
#[derive(Clone, Debug)]
pub struct Copying {
    /// Where the sector begins, and how many degrees it runs counter-clockwise.
    pub from: f64,
    pub sweep: f64,
    pub motion: Motion,
}

/// The copies of a recipe, and the group of motions that they generate.
#[derive(Clone, Debug)]
pub struct Symmetry {
    pub copies: Vec<Copying>,
    /// How many of the motions are turns, counting the one by 0.
    pub order: u32,
    /// Width over height where a quarter turn has to stretch an oblong, and else 1.
    pub aspect: f64,
    /// The turns by rising angle, and then any mirrors.
    motions: Vec<Motion>,
}

impl Symmetry {
    /// Every motion, beginning with the one that moves nothing.
    pub fn motions(&self) -> &[Motion] {
        &self.motions
    }

    /// The angle of one mirror's line, if there is a mirror.
    pub fn mirror_line(&self) -> Option<f64> {
        self.motions.get(self.order as usize).map(|mirror| mirror.turn / 2.0)
    }

    fn inverse(&self, motion: &Motion) -> Motion {
        if motion.mirrors { *motion } else { Motion::new(-motion.turn, false, self.aspect) }
    }

    /// The angle by which sectors go.
    fn angle(&self, [east, north, up]: Offset) -> f64 {
        angle_of([east, north * self.aspect, up])
    }
}
