//! PNG images of any depth and color type, as one kind of pixel.

use std::io::Cursor;

use mapwright_core::{Digest, Digester};

use crate::Color;

/// 8192 x 8192.
const MOST_PIXELS: u64 = 1 << 26;

/// A decoded PNG. Coordinates outside it give the nearest pixel of its edge.
#[derive(Clone, Debug)]
pub struct Image {
    width: u32,
    height: u32,
    /// Gray, gray and alpha, RGB, or RGBA.
    channels: usize,
    samples: Vec<u16>,
}

impl Image {
    /// Decodes a PNG file, or says why it cannot.
    pub fn decode(bytes: &[u8]) -> Result<Self, String> {
        let broken =
            |error: png::DecodingError| format!("this is not a readable PNG image: {error}");
        let mut decoder = png::Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(png::Transformations::EXPAND);
        let mut reader = decoder.read_info().map_err(broken)?;
        let (width, height) = reader.info().size();
        let size = reader.output_buffer_size();
        let Some(size) = size.filter(|_| u64::from(width) * u64::from(height) <= MOST_PIXELS)
        else {
            return Err(format!(
                "the image is {width} x {height}; the limit is {MOST_PIXELS} pixels"
            ));
        };
        let mut buffer = vec![0; size];
        let frame = reader.next_frame(&mut buffer).map_err(broken)?;
        if (frame.width, frame.height) != (width, height) {
            return Err("the image's first frame does not fill it".to_owned());
        }
        let samples = match frame.bit_depth {
            png::BitDepth::Sixteen => {
                buffer.as_chunks().0.iter().copied().map(u16::from_be_bytes).collect()
            }
            _ => buffer.iter().map(|&sample| u16::from(sample) * 257).collect(),
        };
        Ok(Self { width, height, channels: frame.color_type.samples(), samples })
    }

    /// Pixels across.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// Pixels down.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// Red, green, blue and alpha, from 0 to 255.
    pub fn rgba(&self, x: u32, y: u32) -> [u8; 4] {
        self.deep_rgba(x, y).map(|sample| (sample >> 8) as u8)
    }

    /// The same, where one color stands for transparency.
    pub fn rgba_without(&self, x: u32, y: u32, transparent: Option<Color>) -> [u8; 4] {
        let [red, green, blue, alpha] = self.rgba(x, y);
        [red, green, blue, if transparent == Some(Color([red, green, blue])) { 0 } else { alpha }]
    }

    /// The fingerprint of what it shows, however its file was compressed.
    pub fn digest(&self) -> Digest {
        let mut digester = Digester::new();
        digester.integer(self.width.into());
        for y in 0..self.height {
            let shown = |x| Some(self.deep_rgba(x, y)).filter(|it| it[3] > 0).unwrap_or_default();
            let row = Vec::from_iter((0..self.width).map(|x| shown(x).map(u16::to_le_bytes)));
            digester.bytes(row.as_flattened().as_flattened());
        }
        digester.finish()
    }

    /// Brightness from 0 (black) to 1 (white), at full depth. Transparency counts as black.
    pub fn grey(&self, x: u32, y: u32) -> f32 {
        let [red, green, blue, alpha] = self.deep_rgba(x, y).map(u64::from);
        // Whole weights that sum to 1000 leave a gray pixel exactly as it is.
        let luma = (299 * red + 587 * green + 114 * blue) * alpha / (1000 * 65535);
        luma as f32 / 65535.0
    }

    fn deep_rgba(&self, x: u32, y: u32) -> [u16; 4] {
        let pixel = y.min(self.height - 1) * self.width + x.min(self.width - 1);
        let at = |channel| self.samples[pixel as usize * self.channels + channel];
        match self.channels {
            1 => [at(0), at(0), at(0), u16::MAX],
            2 => [at(0), at(0), at(0), at(1)],
            3 => [at(0), at(1), at(2), u16::MAX],
            _ => [at(0), at(1), at(2), at(3)],
        }
    }
}
