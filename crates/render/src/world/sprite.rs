//! The pixels of one block, seen from the south-east and from above.

/// One of the three faces that can be seen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Face {
    Top,
    South,
    East,
}

impl Face {
    pub const ALL: [Self; 3] = [Self::Top, Self::South, Self::East];

    /// The way that it faces, and the two ways in which [`Pixel::along`] grows.
    pub fn axes(self) -> [[i32; 3]; 3] {
        match self {
            Self::Top => [[0, 1, 0], [1, 0, 0], [0, 0, 1]],
            Self::South => [[0, 0, 1], [1, 0, 0], [0, 1, 0]],
            Self::East => [[1, 0, 0], [0, 0, 1], [0, 1, 0]],
        }
    }
}

pub(super) struct Pixel {
    /// From the far corner of the block's top.
    pub offset: [i64; 2],
    /// Its place on the face, from 0 to 1 each way.
    pub along: [f32; 2],
}

pub(super) struct BlockSprite {
    /// A step in x moves a block twice this far to the right, and this far down.
    step: i64,
    /// A step in y moves a block this far up.
    rise: i64,
    faces: [Vec<Pixel>; 3],
    /// The pixels of a plant, with their brightness.
    pub tuft: Vec<([i64; 2], f32)>,
}

impl BlockSprite {
    /// A block about this many pixels across: the nearest multiple of 4.
    pub fn new(pixels: u32) -> Self {
        let step = i64::from((pixels + 2) / 4).max(1);
        let rise = step * 12 / 5;
        let mut faces = [(); 3].map(|()| Vec::new());
        for y in 0..2 * step + rise {
            for x in -2 * step..2 * step {
                let across = (x as f32 + 0.5) / (2 * step) as f32;
                let down = (y as f32 + 0.5) / step as f32;
                let on_top = [down + across, down - across].map(|along| along / 2.0);
                let up = 1.0 - (down - 2.0 + across.abs()) * step as f32 / rise as f32;
                let (face, along) = match (up > 1.0, x < 0) {
                    (true, _) => (Face::Top, on_top),
                    (false, true) => (Face::South, [1.0 + across, up]),
                    (false, false) => (Face::East, [1.0 - across, up]),
                };
                if along.iter().all(|&along| along >= 0.0) {
                    faces[face as usize].push(Pixel { offset: [x, y], along });
                }
            }
        }
        Self { step, rise, faces, tuft: tuft(step, rise) }
    }

    pub fn face(&self, face: Face) -> &[Pixel] {
        &self.faces[face as usize]
    }

    /// Where the far corner of a block's top lies.
    pub fn corner(&self, at: [i32; 3]) -> [i64; 2] {
        let [x, y, z] = at.map(i64::from);
        [(x - z) * 2 * self.step, (x + z) * self.step - y * self.rise]
    }
}

/// Blades that stand on the middle of the block's floor. The middle ones reach its top, so that a
/// stack of plants is one stem.
fn tuft(step: i64, rise: i64) -> Vec<([i64; 2], f32)> {
    let blade = |x: i64| {
        let height = if x == 0 || x == -1 { rise } else { rise * (2 + x.rem_euclid(2)) / 4 };
        let light = move |up: i64| (if x < 0 { 0.85 } else { 0.7 }) + 0.3 * up as f32 / rise as f32;
        (0..height).map(move |up| ([x, step + rise - 1 - up], light(up)))
    };
    (-step..step).flat_map(blade).collect()
}
