//! From shapes to pixels.

use std::collections::BTreeMap;

use mapwright_core::{CancelToken, Cancelable, Canceled};
use mapwright_map::{Color, MapError};
use tiny_skia::{
    ColorU8, FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, PixmapMut, PixmapPaint,
    Stroke, StrokeDash, Transform,
};

use super::path::{Path, Segment};
use super::{Drawing, Item, Style};
use crate::Raster;
use crate::tiles::Sprite;

/// Segments of a filled path that are painted at once. Painting takes more than linear time in a
/// path's length, and cannot be canceled.
const SEGMENTS_A_BAND: usize = 1 << 14;

impl Drawing {
    /// The drawing as anti-aliased pixels.
    pub fn rasterise(&self, cancel: &CancelToken) -> Result<Raster, MapError> {
        let mut raster =
            Raster::new(self.width as u64, self.height as u64, self.background, cancel)?;
        let pixmap = self.painted(1.0, cancel)?;
        for (pixel, painted) in
            raster.pixels_mut().iter_mut().zip(pixmap.pixels()).until_canceled(cancel)
        {
            *pixel = Color([painted.red(), painted.green(), painted.blue()]);
        }
        cancel.check()?;
        raster.frame = self.frame;
        Ok(raster)
    }

    /// The drawing without its background.
    pub(crate) fn sprite(&self) -> Result<Sprite, MapError> {
        let pixmap = self.painted(0.0, &CancelToken::new())?;
        Ok(Sprite::of([pixmap.width(), pixmap.height()], |x, y| {
            let pixel = pixmap.pixels()[(y * pixmap.width() + x) as usize].demultiply();
            [pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()]
        }))
    }

    fn painted(&self, background_opacity: f32, cancel: &CancelToken) -> Result<Pixmap, MapError> {
        let mut pixmap = Pixmap::new(self.width as u32, self.height as u32)
            .ok_or_else(|| MapError::new("the picture is too wide to draw"))?;
        let background = with_opacity(self.background, background_opacity);
        for row in pixmap.pixels_mut().chunks_mut(self.width as usize) {
            cancel.check()?;
            row.fill(background.premultiply().to_color_u8());
        }
        let mut fitted = BTreeMap::new();
        for item in &self.items {
            cancel.check()?;
            match item {
                Item::Shape(path, style) => paint_in_bands(&mut pixmap, path, style, cancel)?,
                &Item::Image(image, [x, y], side) => {
                    let fit = || pixels_of(&self.images[image.0].fitted(side as u32));
                    let image = fitted.entry((image, side as u32)).or_insert_with(fit).as_ref();
                    let [left, top] = [(x, image.width()), (y, image.height())]
                        .map(|(middle, length)| (middle - length as f32 / 2.0).round() as i32);
                    let plain = PixmapPaint::default();
                    pixmap.draw_pixmap(left, top, image, &plain, Transform::identity(), None);
                }
                Item::Text(label) => paint_in_bands(
                    &mut pixmap,
                    &label.outlines(),
                    &Style::fill(label.color),
                    cancel,
                )?,
            }
        }
        Ok(pixmap)
    }
}

fn pixels_of(sprite: &Sprite) -> Pixmap {
    let [width, height] = sprite.size();
    let mut pixmap = Pixmap::new(width, height).expect("it is smaller than its drawing");
    for (index, pixel) in (0..).zip(pixmap.pixels_mut()) {
        let [red, green, blue, alpha] = sprite.get(index % width, index / width);
        *pixel = ColorU8::from_rgba(red, green, blue, alpha).premultiply();
    }
    pixmap
}

fn with_opacity(Color([red, green, blue]): Color, opacity: f32) -> tiny_skia::Color {
    tiny_skia::Color::from_rgba8(red, green, blue, (opacity * 255.0 + 0.5) as u8)
}

/// Paints a long path in bands of rows, each with only the outlines that reach it.
fn paint_in_bands(
    pixmap: &mut Pixmap,
    path: &Path,
    style: &Style,
    cancel: &CancelToken,
) -> Result<(), Canceled> {
    // A stroked segment becomes several, and a dashed one many.
    let weight = if style.dashes.is_some() {
        32
    } else if style.stroke.is_some() {
        2
    } else {
        1
    };
    let bands = (path.0.len() * weight).div_ceil(SEGMENTS_A_BAND);
    if bands <= 1 {
        paint(&mut pixmap.as_mut(), &path.0, style, 0.0);
        return Ok(());
    }
    let (width, height) = (pixmap.width() as usize, pixmap.height() as usize);
    let (rows, margin) =
        (height.div_ceil(bands), 2.0 + style.stroke.map_or(0.0, |(_, width)| width));
    let mut reaching = vec![Vec::new(); height.div_ceil(rows)];
    for outline in
        path.0.chunk_by(|_, next| !matches!(next, Segment::Move(_))).until_canceled(cancel)
    {
        let ys = outline.iter().flat_map(Segment::points).map(|&[_, y]| y);
        let (top, bottom) = (ys.clone().fold(f32::MAX, f32::min), ys.fold(f32::MIN, f32::max));
        let [first, last] = [top - margin, bottom + margin].map(|y| y as usize / rows);
        for band in reaching.iter_mut().take(last.saturating_add(1)).skip(first) {
            band.extend_from_slice(outline);
        }
    }
    let bytes_a_row = width * tiny_skia::BYTES_PER_PIXEL;
    for (index, bytes) in pixmap.data_mut().chunks_mut(rows * bytes_a_row).enumerate() {
        cancel.check()?;
        let height = (bytes.len() / bytes_a_row) as u32;
        let mut band = PixmapMut::from_bytes(bytes, width as u32, height).expect("it has rows");
        paint(&mut band, &reaching[index], style, (index * rows) as f32);
    }
    Ok(())
}

/// Paints on pixels whose first row is the drawing's row `top`.
fn paint(pixmap: &mut PixmapMut, segments: &[Segment], style: &Style, top: f32) {
    let Some(path) = convert(segments) else { return };
    let shift = Transform::from_translate(0.0, -top);
    let brush = |color| {
        let mut brush = Paint::default();
        brush.set_color(with_opacity(color, style.opacity));
        brush
    };
    if let Some(color) = style.fill {
        pixmap.fill_path(&path, &brush(color), FillRule::Winding, shift, None);
    }
    if let Some((color, width)) = style.stroke {
        let dash = style.dashes.and_then(|dashes| StrokeDash::new(dashes.to_vec(), 0.0));
        let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
        let stroke = Stroke { width, line_cap, line_join, dash, ..Stroke::default() };
        pixmap.stroke_path(&path, &brush(color), &stroke, shift, None);
    }
}

/// `None` for a path that would paint nothing.
fn convert(segments: &[Segment]) -> Option<tiny_skia::Path> {
    let mut builder = PathBuilder::new();
    for &segment in segments {
        match segment {
            Segment::Move([x, y]) => builder.move_to(x, y),
            Segment::Line([x, y]) => builder.line_to(x, y),
            Segment::Quad([[x1, y1], [x, y]]) => builder.quad_to(x1, y1, x, y),
            Segment::Cubic([[x1, y1], [x2, y2], [x, y]]) => builder.cubic_to(x1, y1, x2, y2, x, y),
            Segment::Close => builder.close(),
        }
    }
    builder.finish()
}
