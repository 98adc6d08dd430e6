//! The pixels of floors, walls, pools and chasms, seen from above and a little from the south.

use mapwright_core::Stream;
use mapwright_map::Color;

use super::art::{OUTLINE, SIDE};

const LAST: i32 = SIDE as i32 - 1;
const DARK: Color = Color::hex(0x121017);
/// The breadth of a wall's top. Its face fills the rest of a cell.
const TOP: i32 = 5;

/// The steps to a cell's neighbors, clockwise from the east.
pub(super) const AROUND: [[i32; 2]; 8] =
    [[1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1], [0, -1], [1, -1]];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Surface {
    Flagstones,
    Cobbles,
    Earth,
    Bricks,
    Crag,
    Pool,
    Chasm,
}

/// All that the picture of one cell depends on.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Masonry {
    pub surface: Surface,
    /// The colors of its stone, and of its own tile.
    pub colors: [[u8; 3]; 2],
    /// A bit for each neighbor that is of another sort: open beside a wall, wall beside a floor, shore beside a pool.
    pub edges: u8,
    pub variant: u8,
}

impl Masonry {
    pub fn pixel(self, x: i32, y: i32) -> Color {
        match self.surface {
            Surface::Bricks | Surface::Crag => self.wall(x, y),
            Surface::Pool | Surface::Chasm => self.hollow(x, y),
            floor => {
                let is_shaded = y < 3 && self.has(0, -1)
                    || x < 2 && self.has(-1, 0)
                    || x < 2 && y < 3 && self.has(-1, -1);
                self.floor(floor, x, y).shade(if is_shaded { 0.72 } else { 1.0 })
            }
        }
    }

    fn stone(self) -> Color {
        Color(self.colors[0])
    }

    fn has(self, east: i32, south: i32) -> bool {
        AROUND
            .iter()
            .position(|&it| it == [east, south])
            .is_some_and(|bit| self.edges >> bit & 1 == 1)
    }

    /// From 0 to 1.
    fn grain(self, x: i32, y: i32) -> f32 {
        Stream::new(self.variant.into()).at(x).at(y).unit() as f32
    }

    fn floor(self, surface: Surface, x: i32, y: i32) -> Color {
        let speck = |share: f32| {
            if self.grain(x, y) < share {
                0.88
            } else if self.grain(x, y) > 1.0 - share / 2.0 {
                1.1
            } else {
                1.0
            }
        };
        if surface == Surface::Earth {
            let is_pebble = |y: i32| self.grain(x / 2 + 40, y) < 0.018;
            let light = if is_pebble(y) {
                1.25
            } else if is_pebble(y - 1) {
                0.7
            } else {
                0.95 + 0.09 * self.grain(x / 3 + 20, y / 2)
            };
            return self.stone().mix(Color::hex(0x8a6c48), 0.45).shade(0.86 * light * speck(0.05));
        }
        // Most flagstones fill a cell, and some are laid in halves or quarters.
        let [wide, high] = if surface == Surface::Cobbles {
            [8, 8]
        } else {
            [[16, 16], [16, 16], [8, 8], [16, 8]][usize::from(self.variant % 4)]
        };

        let is_crack = self.variant == 5
            && surface == Surface::Flagstones
            && y < 10
            && x == 4 + y / 2 + y % 3 / 2;
        let light = match [x % wide, y % high] {
            [east, south] if east == wide - 1 || south == high - 1 || is_crack => 0.74,
            [0, _] | [_, 0] => 1.07,
            _ => speck(0.03),
        };
        let base = if surface == Surface::Cobbles { 0.9 } else { 0.95 };
        self.stone().shade(light * (base + 0.08 * self.grain(x / wide + 20, y / high)))
    }

    /// How far a pixel lies from the open cells around, and from the faces over them.
    fn depth(self, x: i32, y: i32, has_faces: bool) -> i32 {
        let to = |at: i32, first: i32, last: i32| (first - at).max(at - last).max(0);
        let others = AROUND.into_iter().filter(|&[east, south]| self.has(east, south));
        let distances = others.map(|[east, south]| {
            let [left, top] = [east, south].map(|it| it * SIDE as i32);
            let risen = if has_faces { SIDE as i32 - TOP } else { 0 };
            let [across, down] = [to(x, left, left + LAST), to(y, top - risen, top + LAST)];
            if self.surface == Surface::Bricks {
                across.max(down)
            } else {
                (across * across + down * down + 1).isqrt().min(across + down)
            }
        });
        distances.min().unwrap_or(i32::MAX)
    }

    fn wall(self, x: i32, y: i32) -> Color {
        let is_rough = self.surface == Surface::Crag;
        let stone =
            if is_rough { self.stone().mix(Color::hex(0x7a6450), 0.5) } else { self.stone() };
        let ragged = if is_rough { (2.5 * self.grain(x / 2, y / 2)) as i32 - 1 } else { 0 };
        match self.depth(x, y, true) {
            0 => self.face(stone, x, y - TOP),
            1 if self.depth(x, y + 1, true) > 0 || !self.has(0, 1) => OUTLINE.mix(stone, 0.25),
            1 | 2 => stone.shade(1.42),
            depth if depth < TOP + ragged => {
                let is_joint = !is_rough
                    && if self.depth(x + 1, y, true) == depth { x % 8 == 3 } else { y % 8 == 3 };
                stone.shade(if is_joint { 0.95 } else { 1.14 + 0.14 * self.grain(x / 2, y / 2) })
            }
            depth if depth == TOP + ragged => stone.shade(0.62),
            depth if depth < TOP + 4 && self.grain(x, y) < 0.5 => DARK.mix(stone, 0.1),
            _ => DARK,
        }
    }

    /// `down` counts from its top.
    fn face(self, stone: Color, x: i32, down: i32) -> Color {
        let light = match self.surface {
            _ if down == LAST - TOP => 0.34,
            Surface::Crag => {
                let stratum = (down + (4.0 * self.grain(x / 3, 60)) as i32) / 4;
                0.5 + 0.3 * self.grain((x + stratum) / 3, stratum + 30)
            }
            _ => {
                let along = x + (down + 1) / 4 % 2 * 4;
                match [along % 8, (down + 1) % 4] {
                    [7, _] | [_, 3] => 0.42,
                    [_, 0] => 0.82,
                    _ => 0.64 + 0.12 * self.grain(along / 8 % 2, (down + 1) / 4),
                }
            }
        };
        stone.shade(light * (1.0 - 0.012 * down as f32))
    }

    fn hollow(self, x: i32, y: i32) -> Color {
        let (own, is_pool) = (Color(self.colors[1]), self.surface == Surface::Pool);
        // A corner with shore on both sides is rounded.
        let (east, south) = (if x < 8 { -1 } else { 1 }, if y < 8 { -1 } else { 1 });
        let [across, down] = [x, y].map(|at| (6 - at.min(LAST - at)).max(0));
        let rounded = if self.has(east, 0) && self.has(0, south) {
            7 - (across * across + down * down).isqrt()
        } else {
            i32::MAX
        };
        let depth = self.depth(x, y, false).min(rounded);
        let below_bank =
            if self.has(0, -1) { y + (3.0 * self.grain(x / 2, 50)) as i32 } else { i32::MAX };
        match depth {
            ..=0 => self.stone().shade(0.8),
            1 => self.stone().shade(if is_pool { 0.55 } else { 1.15 }),
            _ if !is_pool && below_bank < 13 => own.shade(0.3).mix(
                self.stone().shade(0.45 + 0.2 * self.grain(x / 2, y / 5)),
                1.0 - below_bank as f32 / 13.0,
            ),
            _ if !is_pool => own.shade(0.3),
            2 => own,
            _ if self.grain((x + y % 2 * 2) / 4, y) < 0.05 => own.shade(0.92),
            _ => own.shade(if depth < 5 { 0.74 } else { 0.64 }),
        }
    }
}
