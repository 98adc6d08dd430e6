//! From shapes to SVG.

use std::fmt::{self, Display, Formatter};

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use mapwright_core::{CancelToken, Cancelable, Canceled};

use super::path::{Path, Segment};
use super::{Anchor, Drawing, ImageId, Item, Label, Style};
use crate::tiles::Sprite;

impl Drawing {
    /// The drawing as an SVG file. Labels stay text.
    pub fn to_svg(&self, cancel: &CancelToken) -> Result<String, Canceled> {
        let file = Svg((self, cancel)).to_string();
        cancel.check().map(|()| file)
    }
}

struct Svg<T>(T);

impl Display for Svg<(&Drawing, &CancelToken)> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let (Drawing { width, height, background, items, images, .. }, cancel) = self.0;
        write!(f, r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" "#)?;
        write!(
            f,
            r#"viewBox="0 0 {width} {height}" font-family="DejaVu Sans, Verdana, sans-serif" "#
        )?;
        writeln!(f, r#"stroke-linecap="round" stroke-linejoin="round">"#)?;
        writeln!(f, r#"<rect width="{width}" height="{height}" fill="{background}"/>"#)?;
        for (id, image) in images.iter().enumerate() {
            let file = Sprite::sheet(std::slice::from_ref(image), image.size(), 1, cancel);
            let file = BASE64.encode(file.unwrap_or_default());
            write!(f, r#"<symbol id="image{id}" viewBox="0 0 1 1"><image width="1" height="1" "#)?;
            writeln!(f, r#"href="data:image/png;base64,{file}"/></symbol>"#)?;
        }
        for item in items.iter().until_canceled(cancel) {
            match item {
                Item::Shape(path, _) if path.0.is_empty() => {}
                Item::Shape(path, style) => {
                    writeln!(f, r#"<path d="{}"{}/>"#, Svg((path, cancel)), Svg(style))?
                }
                &Item::Image(ImageId(id), middle, side) => {
                    let ([x, y], side) = (middle.map(|at| Svg(at - side / 2.0)), Svg(side));
                    write!(f, r##"<use href="#image{id}" x="{x}" y="{y}" "##)?;
                    writeln!(f, r#"width="{side}" height="{side}"/>"#)?;
                }
                Item::Text(label) => writeln!(f, "{}", Svg(label))?,
            }
        }
        writeln!(f, "</svg>")
    }
}

/// A tenth of a pixel is exact enough, and halves the file.
impl Display for Svg<f32> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "{}", (self.0 * 10.0).round() / 10.0 + 0.0)
    }
}

impl Display for Svg<(&Path, &CancelToken)> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let (path, cancel) = self.0;
        for segment in path.0.iter().until_canceled(cancel) {
            f.write_str(match segment {
                Segment::Move(_) => "M",
                Segment::Line(_) => "L",
                Segment::Quad(_) => "Q",
                Segment::Cubic(_) => "C",
                Segment::Close => "Z",
            })?;
            for (index, &[x, y]) in segment.points().iter().enumerate() {
                write!(f, "{}{} {}", if index == 0 { "" } else { " " }, Svg(x), Svg(y))?;
            }
        }
        Ok(())
    }
}

impl Display for Svg<&Style> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let Style { fill, stroke, dashes, opacity } = *self.0;
        match fill {
            Some(color) => write!(f, r#" fill="{color}""#)?,
            None => write!(f, r#" fill="none""#)?,
        }
        if let Some((color, width)) = stroke {
            write!(f, r#" stroke="{color}" stroke-width="{width:.2}""#)?;
        }
        if let Some([dash, gap]) = dashes {
            write!(f, r#" stroke-dasharray="{} {}""#, Svg(dash), Svg(gap))?;
        }
        if opacity < 1.0 {
            write!(f, r#" opacity="{opacity:.2}""#)?;
        }
        Ok(())
    }
}

impl Display for Svg<&Label> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let Label { text, at, size, color, anchor } = self.0;
        let anchor = match anchor {
            Anchor::Start => "start",
            Anchor::Middle => "middle",
            Anchor::End => "end",
        };
        let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
        let (x, y, size) = (Svg(at[0]), Svg(self.0.baseline()), Svg(*size));
        write!(
            f,
            r#"<text x="{x}" y="{y}" font-size="{size}" fill="{color}" text-anchor="{anchor}">{text}</text>"#
        )
    }
}
