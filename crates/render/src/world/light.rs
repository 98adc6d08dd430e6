//! Shaded relief.

use mapwright_map::Grid;

/// Toward the sun, as east, south and up. It stands in the north-west, 45 degrees high.
const SUN: [f32; 3] = [-0.5, -0.5, std::f32::consts::FRAC_1_SQRT_2];
/// The light that a slope turned from the sun still gets, where level ground gets 1.
const AMBIENT: f32 = 0.38;
/// Slopes are measured over these distances in cells, and averaged. The wider ones soften the
/// steps that whole blocks make in a gentle slope.
const SPANS: [u32; 3] = [1, 2, 3];
/// How many cells the ground is taken to fall where it ends, so that the brink is no black line.
const BRINK: f32 = 0.6;

pub(super) struct Shading<'a> {
    grid: &'a Grid,
    ground: &'a [i32],
    /// Whether a cell has no ground at all.
    is_void: &'a dyn Fn(usize) -> bool,
    /// From a rise in blocks a cell to a slope. Large cells average slopes away, so theirs are
    /// made steeper again.
    steepening: f32,
    spans: &'static [u32],
}

impl<'a> Shading<'a> {
    pub fn new(grid: &'a Grid, ground: &'a [i32], is_void: &'a dyn Fn(usize) -> bool) -> Self {
        let scale = grid.scale.unwrap_or(1).max(1);
        let spans = if scale < 4 { &SPANS[..] } else { &SPANS[..1] };
        Self {
            grid,
            ground,
            is_void,
            steepening: (scale as f32).sqrt().sqrt() / scale as f32,
            spans,
        }
    }

    /// The factor on a cell's color.
    pub fn light(&self, x: u32, y: u32) -> f32 {
        let cell = |x: u32, y: u32| (y * self.grid.width + x) as usize;
        let over_void =
            self.ground[cell(x, y)] as f32 - BRINK * self.grid.scale.unwrap_or(1) as f32;
        let height = |x, y| match (self.is_void)(cell(x, y)) {
            true => over_void,
            false => self.ground[cell(x, y)] as f32,
        };
        let mut slope = [0.0; 2];
        for &span in self.spans {
            let [west, north] = [x, y].map(|along| along.saturating_sub(span));
            let (east, south) =
                ((x + span).min(self.grid.width - 1), (y + span).min(self.grid.height - 1));
            slope[0] += (height(east, y) - height(west, y)) / (east - west).max(1) as f32;
            slope[1] += (height(x, south) - height(x, north)) / (south - north).max(1) as f32;
        }
        let [east, south] = slope.map(|sum| sum * self.steepening / self.spans.len() as f32);
        let facing =
            (SUN[2] - east * SUN[0] - south * SUN[1]) / (1.0 + east * east + south * south).sqrt();
        AMBIENT + (1.0 - AMBIENT) * facing.max(0.0) / SUN[2]
    }
}
