//! A gray picture as a field.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::op::{blend, split};

/// How a picture is read between its pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Sampling {
    /// The nearest pixel: hard edges, for painted zones.
    Nearest,
    /// Straight between the four nearest pixels.
    Linear,
    /// A curve through the sixteen nearest pixels: smooth slopes, for elevation.
    #[default]
    Cubic,
}

/// What lies beyond a picture's edges.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Outside {
    /// The picture again, mirrored, so that there is no seam.
    #[default]
    Mirror,
    /// The picture again.
    Repeat,
    /// The nearest pixel of the edge.
    Edge,
    /// Black.
    Black,
}

/// Values from 0 (black) to 1 (white). The top left pixel's center is at 0, 0.
#[derive(Clone, Debug)]
pub struct Image {
    width: i64,
    height: i64,
    greys: Arc<[u16]>,
    sampling: Sampling,
    outside: Outside,
}

impl Image {
    /// An image of 16-bit grays, row by row.
    ///
    /// # Panics
    /// If the grays are not one or more whole rows.
    pub fn new(width: usize, greys: Arc<[u16]>, sampling: Sampling, outside: Outside) -> Self {
        assert!(!greys.is_empty() && greys.len().is_multiple_of(width), "whole rows of pixels");
        Self { width: width as i64, height: (greys.len() / width) as i64, greys, sampling, outside }
    }

    pub(crate) fn at(&self, across: f64, down: f64) -> f64 {
        if !(across.is_finite() && down.is_finite()) {
            return 0.0;
        }
        let ((column, s), (row, t)) = (split(across, 1), split(down, 1));
        let pixel = |right: i64, below: i64| {
            self.pixel((column as i64).saturating_add(right), (row as i64).saturating_add(below))
        };
        let value = match self.sampling {
            Sampling::Nearest => pixel((s >= 0.5).into(), (t >= 0.5).into()),
            Sampling::Linear => {
                blend(blend(pixel(0, 0), pixel(1, 0), s), blend(pixel(0, 1), pixel(1, 1), s), t)
            }
            Sampling::Cubic => {
                let line = |below| catmull_rom([-1, 0, 1, 2].map(|right| pixel(right, below)), s);
                catmull_rom([-1, 0, 1, 2].map(line), t)
            }
        };
        (value / f64::from(u16::MAX)).clamp(0.0, 1.0)
    }

    fn pixel(&self, column: i64, row: i64) -> f64 {
        match (self.fold(column, self.width), self.fold(row, self.height)) {
            (Some(column), Some(row)) => self.greys[(row * self.width + column) as usize].into(),
            _ => 0.0,
        }
    }

    fn fold(&self, index: i64, size: i64) -> Option<i64> {
        match self.outside {
            _ if (0..size).contains(&index) => Some(index),
            Outside::Mirror => {
                let within = index.rem_euclid(2 * size);
                Some(within.min(2 * size - 1 - within))
            }
            Outside::Repeat => Some(index.rem_euclid(size)),
            Outside::Edge => Some(index.clamp(0, size - 1)),
            Outside::Black => None,
        }
    }
}

/// The curve from `b` to `c`.
fn catmull_rom([a, b, c, d]: [f64; 4], t: f64) -> f64 {
    let cubic = 3.0 * (b - c) + d - a;
    b + 0.5 * t * (c - a + t * (2.0 * a - 5.0 * b + 4.0 * c - d + t * cubic))
}
