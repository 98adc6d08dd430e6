//! One tile's pixels: painted from its legend entry, or cut from an image that the recipe carries.

use std::collections::BTreeMap;

use mapwright_core::Stream;
use mapwright_map::{Color, Entry, MapError};
use mapwright_recipe::Image;
use serde_json::Value as Json;

use super::pattern;
use crate::carried;

/// A square of pixels.
#[derive(Clone)]
pub(super) struct Texture {
    side: usize,
    pixels: Vec<Color>,
}

impl Texture {
    /// The tile at its full size. `strip` is the share of it that each side's color stands for.
    pub fn of_tile(
        entry: &Entry,
        recipe: &Json,
        side: usize,
        strip: f32,
        images: &mut BTreeMap<String, Image>,
    ) -> Result<Self, MapError> {
        let damaged = |cause: &str| MapError::new(format!("the tile `{}` {cause}", entry.name));
        let Some(name) = entry.text("image") else {
            return Self::painted(entry, side, strip)
                .ok_or_else(|| damaged("has no known `pattern` and `sides`"));
        };
        let image = decoded(name, recipe, images).map_err(|cause| damaged(&cause))?;
        let [left, top, width, height] =
            field(entry, "region").unwrap_or([0, 0, image.width(), image.height()]);
        let (under, transparent) = (entry.shown_color(), field(entry, "transparent"));
        let is_mirrored = entry.flag("mirrored");
        let pixel = |x: usize, y: usize| {
            let x = if is_mirrored { width.saturating_sub(x as u32 + 1) } else { x as u32 };
            let [red, green, blue, alpha] = image.rgba_without(
                left.saturating_add(x),
                top.saturating_add(y as u32),
                transparent,
            );
            under.mix(Color([red, green, blue]), f32::from(alpha) / 255.0)
        };
        Ok(Self::sampled(
            side,
            [width.min(image.width()) as usize, height.min(image.height()) as usize],
            pixel,
        ))
    }

    /// The side of a tile that is cut from an image, if it is square.
    pub fn own_side(
        entry: &Entry,
        recipe: &Json,
        images: &mut BTreeMap<String, Image>,
    ) -> Option<u32> {
        let image = decoded(entry.text("image")?, recipe, images).ok()?;
        let [.., width, height] =
            field(entry, "region").unwrap_or([0, 0, image.width(), image.height()]);
        (width == height).then_some(width)
    }

    /// Paints the pattern, and then tilts its brightness until each side has its stated color.
    fn painted(entry: &Entry, side: usize, strip: f32) -> Option<Self> {
        let (base, sides): (_, [Color; 4]) = (entry.shown_color(), field(entry, "sides")?);
        let accent = field(entry, "accent").unwrap_or(base.shade(1.3));
        let detail =
            pattern::paint(entry.text("pattern")?, Stream::new(0).named(&entry.name), side)?;
        let mut pixels: Vec<_> = detail
            .iter()
            .map(|dab| base.mix(accent, dab.accent).shade(dab.light).0.map(f32::from))
            .collect();
        let depth = ((strip * side as f32) as usize).max(1);
        let (all, near, far) = (0..side, 0..depth, side - depth..side);
        for channel in 0..3 {
            let mean = |columns: &std::ops::Range<usize>, rows: &std::ops::Range<usize>| {
                let values = rows.clone().flat_map(|y| &pixels[y * side..][columns.clone()]);
                values.map(|pixel| pixel[channel]).sum::<f32>()
                    / (columns.len() * rows.len()) as f32
            };
            let [top, right, bottom, left] = sides.map(|side| f32::from(side.0[channel]));
            let lift = f32::from(base.0[channel]) - mean(&all, &all);
            let across =
                (right - left - mean(&far, &all) + mean(&near, &all)) / (side - depth) as f32;
            let down =
                (bottom - top - mean(&all, &far) + mean(&all, &near)) / (side - depth) as f32;
            let from_middle = |at: usize| at as f32 - (side - 1) as f32 / 2.0;
            for (index, pixel) in pixels.iter_mut().enumerate() {
                pixel[channel] +=
                    lift + across * from_middle(index % side) + down * from_middle(index / side);
            }
        }
        Some(Self {
            side,
            pixels: pixels
                .iter()
                .map(|pixel| Color(pixel.map(|level| (level + 0.5) as u8)))
                .collect(),
        })
    }

    pub fn flat(color: Color) -> Self {
        Self { side: 1, pixels: vec![color] }
    }

    pub fn resized(self, side: usize) -> Self {
        Self::sampled(side, [self.side; 2], |x, y| self.pixels[y * self.side + x])
    }

    /// Each pixel is the mean of those of the source that it covers, or else the nearest one.
    fn sampled(side: usize, source: [usize; 2], pixel: impl Fn(usize, usize) -> Color) -> Self {
        let span = |at: usize, length: usize| {
            at * length / side..((at + 1) * length / side).max(at * length / side + 1)
        };
        let mean = |index: usize| {
            let (columns, rows) = (span(index % side, source[0]), span(index / side, source[1]));
            let count = (columns.len() * rows.len()) as u64;
            let covered =
                rows.flat_map(|y| columns.clone().map(move |x| (x, y))).map(|(x, y)| pixel(x, y).0);
            let sums = covered.fold([count / 2; 3], |sums, color| {
                [0, 1, 2].map(|at| sums[at] + u64::from(color[at]))
            });
            Color(sums.map(|sum| (sum / count) as u8))
        };
        Self { side, pixels: (0..side * side).map(mean).collect() }
    }

    /// A pixel of the texture after some quarter turns clockwise.
    #[inline]
    pub fn turned(&self, turns: i32, x: usize, y: usize) -> Color {
        let last = self.side - 1;
        let (x, y) =
            [(x, y), (y, last - x), (last - x, last - y), (last - y, x)][(turns & 3) as usize];
        self.pixels[y * self.side + x]
    }
}

fn decoded<'a>(
    name: &str,
    recipe: &Json,
    images: &'a mut BTreeMap<String, Image>,
) -> Result<&'a Image, String> {
    if !images.contains_key(name) {
        images.insert(name.to_owned(), carried::image(name, recipe)?);
    }
    Ok(&images[name])
}

fn field<T: serde::de::DeserializeOwned>(entry: &Entry, key: &str) -> Option<T> {
    T::deserialize(entry.fields.get(key)?).ok()
}
