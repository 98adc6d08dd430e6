//! The rock, its uneven edge, and the shadow at its foot.

use mapwright_core::{CancelToken, Cancelable, Stream};
use mapwright_map::{Color, Map, MapError};
use mapwright_noise::{Axis, Level, Noise};

use super::Viewport;

pub(super) const ROCK: Color = Color::hex(0x131318);
/// The rock's edge, where it catches the light.
pub(super) const RIM: Color = Color::hex(0x45424a);
/// How much of a biome's tint is in its rock, and in its rim.
const TINTS: [f32; 2] = [0.1, 0.22];
/// Floor begins at this openness. It is above a half, so cells that share only a corner look apart.
const EDGE: f32 = 0.53;
/// How far noise moves that edge.
const ROUGHNESS: f32 = 0.14;

/// What is blended between the middles of cells.
#[derive(Clone, Copy, Default)]
struct Sample {
    open: f32,
    /// The share of open cells nearby.
    room: f32,
    tint: Color,
}

impl Sample {
    fn mix(self, other: Self, share: f32) -> Self {
        let mix = |from: f32, to: f32| from + (to - from) * share;
        Self {
            open: mix(self.open, other.open),
            room: mix(self.room, other.room),
            tint: self.tint.mix(other.tint, share),
        }
    }
}

pub(super) struct Walls {
    viewport: Viewport,
    /// The frame's cells, and one more on each side.
    cells: Vec<Sample>,
    noise: Noise,
    /// Along the current row of pixels: a sample for each column of cells, and noise for each pixel.
    row: Vec<Sample>,
    grain: Vec<f32>,
}

impl Walls {
    pub fn new(map: &Map, viewport: Viewport, cancel: &CancelToken) -> Result<Self, MapError> {
        let (grid, open, (legend, biomes)) = (map.grid()?, map.whole("open")?, map.named("biome")?);
        let tints = Vec::from_iter(legend.iter().map(mapwright_map::Entry::shown_color));
        let index = |x: i32, y: i32| {
            (y.clamp(0, grid.height as i32 - 1) * grid.width as i32
                + x.clamp(0, grid.width as i32 - 1)) as usize
        };
        let open = |x, y| f32::from(open[index(x, y)] != 0);
        let sample = |x: i32, y: i32| {
            let around = (0..9).map(|near| open(x + near % 3 - 1, y + near / 3 - 1));
            Sample {
                open: open(x, y),
                room: around.sum::<f32>() / 9.0,
                tint: tints[biomes[index(x, y)] as usize],
            }
        };
        let span = |axis: usize| {
            viewport.corner[axis] as i32 - 1..=(viewport.corner[axis] + viewport.cells[axis]) as i32
        };
        let cells =
            span(1).flat_map(|y| span(0).map(move |x| sample(x, y))).collect_or_cancel(cancel)?;
        // Detail that is finer than a pixel would only be speckle.
        let noise = Noise::simplex_2d(Stream::new(0), 1.7, viewport.pixels.ilog2().clamp(1, 5));
        let grain = vec![0.0; (viewport.cells[0] * viewport.pixels) as usize];
        Ok(Self { viewport, cells, noise, row: Vec::new(), grain })
    }

    /// The sample before a pixel along one axis, and how far the pixel is toward the next.
    fn between(&self, pixel: u32) -> (usize, f32) {
        let (halves, across) = (2 * pixel + 1 + self.viewport.pixels, 2 * self.viewport.pixels);
        ((halves / across) as usize, (halves % across) as f32 / across as f32)
    }

    pub fn begin_row(&mut self, y: u32) {
        let (Viewport { corner, cells, pixels }, (row, share)) = (self.viewport, self.between(y));
        let width = cells[0] as usize + 2;
        let pairs = self.cells[row * width..][..width].iter().zip(&self.cells[(row + 1) * width..]);
        self.row = pairs.map(|(above, &below)| above.mix(below, share)).collect();
        let axis =
            |first: u32, count| Axis::new(first.into(), count).scale(1.0 / f64::from(pixels));
        let axes = [axis(corner[0] * pixels, self.grain.len()), axis(corner[1] * pixels + y, 1)];
        self.noise.fill_grid(Level::best(), &axes, &mut self.grain);
    }

    /// A pixel of the current row: rock, or the floor in the rock's shadow.
    pub fn color(&self, x: u32, floor: impl FnOnce(f32) -> Option<Color>) -> Color {
        let (column, share) = self.between(x);
        let (Sample { open, room, tint }, grain) =
            (self.row[column].mix(self.row[column + 1], share), self.grain[x as usize]);
        let past_edge = 0.75 * open + 0.25 * room + ROUGHNESS * grain - EDGE;
        let cover = (past_edge * self.viewport.pixels as f32 + 0.5).clamp(0.0, 1.0);
        let rock = || {
            let nearness = (2.0 * room + 0.25 * grain * room.min(0.2) / 0.2).clamp(0.0, 1.0);
            let rock = ROCK
                .mix(tint, TINTS[0])
                .mix(RIM.mix(tint, TINTS[1]), self.relief() * nearness * nearness);
            rock.shade(1.0 + 0.25 * self.relief() * grain)
        };
        let Some(floor) = (cover > 0.0).then(|| floor(grain)).flatten() else { return rock() };
        let shadow =
            0.5 * self.relief() * (1.0 - past_edge / 0.3).clamp(0.0, 1.0) + 0.3 * (1.0 - room);
        let floor = floor.shade(1.0 - shadow);
        if cover < 1.0 { rock().mix(floor, cover) } else { floor }
    }

    /// Rims and shadows fade out of small pictures, where they would hide the cave's outline.
    fn relief(&self) -> f32 {
        (self.viewport.pixels as f32 / 16.0).min(1.0)
    }
}
