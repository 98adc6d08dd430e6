//! From shapes to pixels.

use mapwright_core::{CancelToken, Cancelable};
use mapwright_map::{Color, MapError};
use tiny_skia::{
    FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Stroke, StrokeDash, Transform,
};

use super::path::{Path, Segment};
use super::{Drawing, Item, Style};
use crate::Raster;
use crate::tiles::Sprite;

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
        pixmap.fill(with_opacity(self.background, background_opacity));
        for item in &self.items {
            cancel.check()?;
            match item {
                Item::Shape(path, style) => paint(&mut pixmap, path, style),
                Item::Text(label) => {
                    paint(&mut pixmap, &label.outlines(), &Style::fill(label.color))
                }
            }
        }
        Ok(pixmap)
    }
}

fn with_opacity(Color([red, green, blue]): Color, opacity: f32) -> tiny_skia::Color {
    tiny_skia::Color::from_rgba8(red, green, blue, (opacity * 255.0 + 0.5) as u8)
}

fn paint(pixmap: &mut Pixmap, path: &Path, style: &Style) {
    let Some(path) = convert(path) else { return };
    let brush = |color| {
        let mut brush = Paint::default();
        brush.set_color(with_opacity(color, style.opacity));
        brush
    };
    if let Some(color) = style.fill {
        pixmap.fill_path(&path, &brush(color), FillRule::Winding, Transform::identity(), None);
    }
    if let Some((color, width)) = style.stroke {
        let dash = style.dashes.and_then(|dashes| StrokeDash::new(dashes.to_vec(), 0.0));
        let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
        let stroke = Stroke { width, line_cap, line_join, dash, ..Stroke::default() };
        pixmap.stroke_path(&path, &brush(color), &stroke, Transform::identity(), None);
    }
}

/// `None` for a path that would paint nothing.
fn convert(path: &Path) -> Option<tiny_skia::Path> {
    let mut builder = PathBuilder::new();
    for &segment in &path.0 {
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
