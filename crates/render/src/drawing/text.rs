//! Text, set in a font that comes with the program so that a PNG looks the same everywhere.

use mapwright_map::Color;
use ttf_parser::{Face, GlyphId, OutlineBuilder};

use super::path::{Path, Segment};

/// Which part of a label lies at its position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    /// Its left end.
    Start,
    /// Its middle.
    Middle,
    /// Its right end.
    End,
}

/// One line of text, centered on its position from top to bottom.
#[derive(Clone, Debug)]
pub struct Label {
    pub(super) text: String,
    pub(super) at: [f32; 2],
    pub(super) size: f32,
    pub(super) color: Color,
    pub(super) anchor: Anchor,
}

impl Label {
    /// Text that starts at `at`, with a font size in pixels.
    pub fn new(text: &str, at: [f32; 2], size: f32, color: Color) -> Self {
        let text = text.chars().filter(|letter| !letter.is_control()).collect();
        Self { text, at, size, color, anchor: Anchor::Start }
    }

    /// Puts another part of the text at its position.
    #[must_use]
    pub fn anchor(self, anchor: Anchor) -> Self {
        Self { anchor, ..self }
    }

    /// How many pixels wide the text is.
    pub fn width(&self) -> f32 {
        self.set(&font()).1
    }

    /// Where the letters stand: half the height of a capital below the position.
    pub(super) fn baseline(&self) -> f32 {
        self.at[1] + 0.365 * self.size
    }

    /// The letters as outlines, in place.
    pub(super) fn outlines(&self) -> Path {
        let (path, width) = self.set(&font());
        let before = match self.anchor {
            Anchor::Start => 0.0,
            Anchor::Middle => width / 2.0,
            Anchor::End => width,
        };
        path.placed([self.at[0] - before, self.baseline()], 1.0)
    }

    /// The letters from 0, 0 on, and their width.
    fn set(&self, font: &Face) -> (Path, f32) {
        let mut pen = Pen { path: Path::new(), x: 0.0 };
        for letter in self.text.chars() {
            let glyph = font.glyph_index(letter).unwrap_or(GlyphId(0));
            font.outline_glyph(glyph, &mut pen);
            pen.x += f32::from(font.glyph_hor_advance(glyph).unwrap_or(0));
        }
        let scale = self.size / f32::from(font.units_per_em());
        (pen.path.placed([0.0, 0.0], scale), pen.x * scale)
    }
}

fn font() -> Face<'static> {
    Face::parse(dejavu::sans::regular(), 0).expect("the built-in font is valid")
}

/// Collects outlines in the font's units, turned so that y points down.
struct Pen {
    path: Path,
    x: f32,
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.0.push(Segment::Move([self.x + x, -y]));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.0.push(Segment::Line([self.x + x, -y]));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.0.push(Segment::Quad([[self.x + x1, -y1], [self.x + x, -y]]));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.path.0.push(Segment::Cubic([
            [self.x + x1, -y1],
            [self.x + x2, -y2],
            [self.x + x, -y],
        ]));
    }

    fn close(&mut self) {
        self.path.0.push(Segment::Close);
    }
}
