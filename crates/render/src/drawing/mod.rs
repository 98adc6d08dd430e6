//! Pictures made of shapes, written once for both PNG and SVG.

mod path;
mod rasterise;
mod svg;
mod text;

use mapwright_map::Color;
pub use path::Path;
pub use text::{Anchor, Label};

use crate::tiles::Sprite;

/// Shapes on a background, later ones on top. Units are pixels, from the top left.
#[derive(Clone, Debug)]
pub struct Drawing {
    width: f32,
    height: f32,
    background: Color,
    items: Vec<Item>,
    images: Vec<Sprite>,
    pub(crate) frame: Option<crate::Frame>,
}

#[derive(Clone, Debug)]
enum Item {
    Shape(Path, Style),
    Text(Label),
    /// One of the images, with its middle and its longer side.
    Image(ImageId, [f32; 2], f32),
}

/// An image of a drawing, which can be shown in many places.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct ImageId(usize);

/// How a path is painted. Strokes have round ends and joints.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    fill: Option<Color>,
    stroke: Option<(Color, f32)>,
    dashes: Option<[f32; 2]>,
    opacity: f32,
}

impl Style {
    /// Paints the inside.
    pub fn fill(color: Color) -> Self {
        Self { fill: Some(color), stroke: None, dashes: None, opacity: 1.0 }
    }

    /// Paints the line.
    pub fn stroke(color: Color, width: f32) -> Self {
        Self { fill: None, ..Self::fill(color).outlined(color, width) }
    }

    /// Also paints the line.
    #[must_use]
    pub fn outlined(self, color: Color, width: f32) -> Self {
        Self { stroke: Some((color, width)), ..self }
    }

    /// Breaks the line into dashes and gaps of these lengths.
    #[must_use]
    pub fn dashed(self, dash: f32, gap: f32) -> Self {
        Self { dashes: Some([dash, gap]), ..self }
    }

    /// From 0, invisible, to 1.
    #[must_use]
    pub fn opacity(self, opacity: f32) -> Self {
        Self { opacity, ..self }
    }
}

impl Drawing {
    /// An empty drawing.
    pub fn new(width: f32, height: f32, background: Color) -> Self {
        Self {
            width: width.ceil(),
            height: height.ceil(),
            background,
            items: Vec::new(),
            images: Vec::new(),
            frame: None,
        }
    }

    /// Adds a shape. Many outlines in one path are faster and smaller than a path each.
    pub fn shape(&mut self, path: Path, style: Style) {
        self.items.push(Item::Shape(path, style));
    }

    pub(crate) fn add_image(&mut self, image: Sprite) -> ImageId {
        self.images.push(image);
        ImageId(self.images.len() - 1)
    }

    /// Shows an image around a point, with its longer side so long.
    pub(crate) fn image(&mut self, image: ImageId, middle: [f32; 2], side: f32) {
        self.items.push(Item::Image(image, middle, side));
    }

    /// Adds a line of text.
    pub fn label(&mut self, label: Label) {
        self.items.push(Item::Text(label));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sample(text: &str) -> Drawing {
        let mut drawing = Drawing::new(60.0, 20.0, Color::WHITE);
        drawing.shape(Path::rectangle([0.0, 0.0], [10.0, 20.0]), Style::fill(Color::hex(0xff0000)));
        drawing.label(Label::new(text, [12.0, 10.0], 14.0, Color::BLACK));
        drawing
    }

    #[test]
    fn shapes_and_text_reach_the_pixels() {
        let raster = sample("Hill").rasterise(&Default::default()).unwrap();
        assert_eq!((raster.get(5, 5), raster.get(59, 5)), (Color::hex(0xff0000), Color::WHITE));
        assert!(raster.pixels().iter().filter(|pixel| pixel.0[0] < 100).count() > 20);
    }

    #[test]
    fn a_path_painted_in_bands_has_no_seams() {
        let mut squares = Path::new();
        for (x, y) in (0..100).flat_map(|y| (0..100).map(move |x| (x, y))) {
            squares.add(Path::rectangle([2.0 * x as f32, 2.0 * y as f32], [3.0, 3.0]));
        }
        let mut drawing = Drawing::new(200.0, 200.0, Color::WHITE);
        drawing.shape(squares, Style::fill(Color::BLACK).opacity(0.5));
        let raster = drawing.rasterise(&Default::default()).unwrap();
        assert_ne!(raster.get(0, 0), Color::WHITE);
        assert!(raster.pixels().iter().all(|&pixel| pixel == raster.get(0, 0)));
    }

    #[test]
    fn markup_in_a_name_stays_text() {
        let file = sample("<a & b>").to_svg(&Default::default()).unwrap();
        assert!(file.contains(">&lt;a &amp; b&gt;</text>"));
    }
}
