//! Many pictures side by side, each with a caption.

use mapwright_core::CancelToken;
use mapwright_map::{Color, MapError};

use crate::{Drawing, Label, Picture, Raster};

/// The box that each picture is shrunk into.
const FRAME: [u32; 2] = [480, 480];
const GAP: u32 = 8;
const CAPTION: u32 = 22;
const BACKGROUND: Color = Color::hex(0x14161a);

/// A picture at the size that a sheet shows it.
pub struct Thumbnail {
    caption: String,
    raster: Raster,
}

impl Thumbnail {
    /// Shrinks a picture, so that a sheet of many needs little memory.
    pub fn new(caption: String, picture: Picture, cancel: &CancelToken) -> Result<Self, MapError> {
        Ok(Self { caption, raster: picture.into_raster(cancel)?.shrunk_into(FRAME, cancel)? })
    }
}

/// The thumbnails in rows, about as many across as down.
pub fn draw(thumbnails: &[Thumbnail], cancel: &CancelToken) -> Result<Picture, MapError> {
    let largest = |side: fn(&Raster) -> u32| {
        thumbnails.iter().map(|each| side(&each.raster)).max().unwrap_or(0)
    };
    let step = [largest(Raster::width) + GAP, largest(Raster::height) + CAPTION + GAP];
    let count = thumbnails.len() as u32;
    let columns = (1..).find(|columns| columns * columns >= count).unwrap_or(1);
    let corner = |index: usize| {
        [GAP + index as u32 % columns * step[0], GAP + index as u32 / columns * step[1]]
    };

    let [width, height] = [GAP + columns * step[0], GAP + count.div_ceil(columns) * step[1]];
    let mut captions = Drawing::new(width as f32, height as f32, BACKGROUND);
    for (index, thumbnail) in thumbnails.iter().enumerate() {
        let [x, y] = corner(index);
        captions.label(Label::new(
            &thumbnail.caption,
            [x as f32, (y + CAPTION / 2) as f32],
            14.0,
            Color::WHITE,
        ));
    }
    let mut sheet = captions.rasterise(cancel)?;
    for (index, Thumbnail { raster, .. }) in thumbnails.iter().enumerate() {
        cancel.check()?;
        let [left, top] = corner(index);
        for (x, y) in (0..raster.height()).flat_map(|y| (0..raster.width()).map(move |x| (x, y))) {
            sheet.set((left + x).into(), (top + CAPTION + y).into(), raster.get(x, y));
        }
    }
    Ok(Picture::Raster(sheet))
}
