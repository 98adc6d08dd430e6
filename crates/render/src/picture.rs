//! What to draw, and what comes of it.

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use mapwright_core::{CancelToken, Canceled};
use mapwright_map::MapError;

use crate::{Drawing, Raster, terminal};

/// How the user wants a map drawn.
#[derive(Clone, Debug, Default)]
pub struct View<'a> {
    /// One of the views that the map's kind offers.
    pub name: &'a str,
    /// Pixels across one cell, where the view's own size is not wanted.
    pub pixels: Option<u32>,
    /// The column, row, width and height of the cells to show, where not all are wanted.
    pub window: Option<[u32; 4]>,
    /// Ends the drawing early. Whoever asked for it then drops the picture.
    pub cancel: CancelToken,
}

impl View<'_> {
    /// The window on a grid of this size: all of it, unless the user chose a part.
    pub fn window_in(&self, width: u32, height: u32) -> Result<[u32; 4], MapError> {
        let window @ [x, y, across, down] = self.window.unwrap_or([0, 0, width, height]);
        if across == 0
            || down == 0
            || x.saturating_add(across) > width
            || y.saturating_add(down) > height
        {
            let message = format!("the window {x},{y},{across},{down} is not a part of the map");
            return Err(
                MapError::new(message).help(format!("the map has {width} x {height} cells"))
            );
        }
        Ok(window)
    }

    /// Refuses a window, for a view that always shows the whole map.
    pub fn without_window(&self) -> Result<(), MapError> {
        match self.window {
            None => Ok(()),
            Some(_) => {
                Err(MapError::new("this view always shows the whole map")
                    .help("leave the window out"))
            }
        }
    }
}

/// Where cells lie in a picture, as `[left, top, across, down]`: a cell whose center or position
/// is `x`, `y` lies at the pixel `left + x * across`, `top + y * down`.
pub type Frame = [f64; 4];

/// A finished picture.
#[derive(Clone, Debug)]
pub enum Picture {
    /// Pixels.
    Raster(Raster),
    /// Shapes.
    Drawing(Drawing),
}

impl Picture {
    /// States where the cells lie, so that a viewer can tell which one was clicked.
    #[must_use]
    pub fn framed(mut self, frame: Frame) -> Self {
        match &mut self {
            Self::Raster(raster) => raster.frame = Some(frame),
            Self::Drawing(drawing) => drawing.frame = Some(frame),
        }
        self
    }

    /// [`Picture::framed`], for a window on squares that fills the picture.
    #[must_use]
    pub fn framed_as_squares(self, [column, row, ..]: [u32; 4], pixels: u32) -> Self {
        let side = f64::from(pixels);
        self.framed([-f64::from(column) * side, -f64::from(row) * side, side, side])
    }

    /// The picture as pixels.
    pub fn into_raster(self, cancel: &CancelToken) -> Result<Raster, MapError> {
        match self {
            Self::Raster(raster) => Ok(raster),
            Self::Drawing(drawing) => drawing.rasterise(cancel),
        }
    }

    /// The picture as an SVG file. Pixels are embedded as a PNG.
    pub fn into_svg(self, cancel: &CancelToken) -> Result<String, Canceled> {
        match self {
            Self::Drawing(drawing) => drawing.to_svg(cancel),
            Self::Raster(raster) => {
                let size = format!(r#"width="{}" height="{}""#, raster.width(), raster.height());
                let png = BASE64.encode(raster.to_png(cancel)?);
                Ok(format!(
                    "<svg xmlns=\"http://www.w3.org/2000/svg\" {size}><image {size} \
                     style=\"image-rendering:pixelated\" href=\"data:image/png;base64,{png}\"/></svg>\n"
                ))
            }
        }
    }

    /// The picture in colored characters, within so many columns and rows.
    pub fn into_terminal(
        self,
        columns: u32,
        rows: u32,
        cancel: &CancelToken,
    ) -> Result<String, MapError> {
        let room = [columns, rows.saturating_mul(2)];
        Ok(terminal::preview(&self.into_raster(cancel)?.shrunk_into(room, cancel)?))
    }
}
