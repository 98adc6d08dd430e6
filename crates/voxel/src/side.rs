//! Boxes, and their six sides.

/// The least and the greatest x, y and z of a box.
pub type Cuboid = [[f32; 3]; 2];

/// The way that a face looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Side {
    /// 0 for x, 1 for y, 2 for z.
    pub axis: usize,
    /// Whether it looks along that axis, and not against it.
    pub is_forward: bool,
}

impl Side {
    /// Toward the sky.
    pub const UP: Self = Self::new(1, true);
    /// Toward the bottom of the world.
    pub const DOWN: Self = Self::new(1, false);
    /// North, east, south and west.
    pub const AROUND: [Self; 4] =
        [Self::new(2, false), Self::new(0, true), Self::new(2, true), Self::new(0, false)];
    /// Up, down, and those around.
    pub const ALL: [Self; 6] =
        [Self::UP, Self::DOWN, Self::AROUND[0], Self::AROUND[1], Self::AROUND[2], Self::AROUND[3]];

    const fn new(axis: usize, is_forward: bool) -> Self {
        Self { axis, is_forward }
    }

    /// The place next to one, on this side.
    #[inline]
    pub fn of(self, mut place: [i32; 3]) -> [i32; 3] {
        place[self.axis] += if self.is_forward { 1 } else { -1 };
        place
    }

    /// The axes from a face's first corner to its second, and to its last.
    #[inline]
    pub(crate) fn tangents(self) -> [usize; 2] {
        let [next, last] = [(self.axis + 1) % 3, (self.axis + 2) % 3];
        if self.is_forward { [next, last] } else { [last, next] }
    }

    /// This face of a box, counterclockwise as seen from the front.
    #[inline]
    pub(crate) fn corners(self, cuboid: &Cuboid) -> [[f32; 3]; 4] {
        let ([u, v], mut first) = (self.tangents(), cuboid[0]);
        first[self.axis] = cuboid[usize::from(self.is_forward)][self.axis];
        let mut corners = [first; 4];
        (corners[1][u], corners[2][u]) = (cuboid[1][u], cuboid[1][u]);
        (corners[2][v], corners[3][v]) = (cuboid[1][v], cuboid[1][v]);
        corners
    }

    #[inline]
    pub(crate) fn normal(self) -> [f32; 3] {
        self.of([0; 3]).map(|along| along as f32)
    }

    /// Where a point lies in an upright texture that repeats with each block.
    #[inline]
    pub(crate) fn project(self, [x, y, z]: [f32; 3]) -> [f32; 2] {
        match (self.axis, self.is_forward) {
            (0, true) => [-z, -y],
            (0, false) => [z, -y],
            (1, true) => [x, z],
            (1, false) => [x, -z],
            (_, true) => [x, -y],
            (_, false) => [-x, -y],
        }
    }
}
