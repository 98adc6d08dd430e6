//! Maps as files and previews.

use std::path::{Path, PathBuf};
use std::str::FromStr;

use mapwright_core::suggest;
use mapwright_map::MapError;
use mapwright_render::{Picture, View, layer};

use crate::{Error, Map, kinds};

/// More would make even a small map's picture too large.
const MOST_PIXELS_A_CELL: u32 = 1024;

/// A kind of file that a map can become.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// The map document.
    Json,
    /// A picture in pixels.
    Png,
    /// A picture in shapes, where the view has them.
    Svg,
    /// A graph for Graphviz.
    Dot,
}

impl Format {
    /// Each format by its name, which is also its extension.
    const NAMES: &[(&str, Self)] =
        &[("json", Self::Json), ("png", Self::Png), ("svg", Self::Svg), ("dot", Self::Dot)];

    /// The format that a file's extension stands for, in either case.
    pub fn of_path(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        extension.parse().map_err(|error: Error| {
            let message = format!("the extension of `{}` names no format", path.display());
            Error::advice(message, error.help().unwrap_or_default())
        })
    }
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let known = Self::NAMES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
        known.map(|&(_, format)| format).ok_or_else(|| {
            let help = suggest(name, Self::NAMES.iter().map(|(known, _)| known));
            Error::advice(format!("unknown format `{name}`"), help)
        })
    }
}

/// Choices for an export or a preview.
#[derive(Clone, Debug, Default)]
pub struct Export {
    format: Option<Format>,
    view: Option<String>,
    layer: Option<String>,
    pixels: Option<u32>,
    window: Option<[u32; 4]>,
}

impl Export {
    /// The format of the file's extension, and the usual view of the whole map.
    pub fn new() -> Self {
        Self::default()
    }

    /// Writes this format, whatever the extension.
    #[must_use]
    pub fn format(self, format: Format) -> Self {
        Self { format: Some(format), ..self }
    }

    /// Draws another of the views that the map's kind offers.
    #[must_use]
    pub fn view(self, name: impl Into<String>) -> Self {
        Self { view: Some(name.into()), ..self }
    }

    /// Shows one layer alone.
    #[must_use]
    pub fn layer(self, name: impl Into<String>) -> Self {
        Self { layer: Some(name.into()), ..self }
    }

    /// Draws each cell this many pixels across.
    #[must_use]
    pub fn pixels(self, pixels: u32) -> Self {
        Self { pixels: Some(pixels), ..self }
    }

    /// Draws only these cells of a grid.
    #[must_use]
    pub fn window(self, column: u32, row: u32, width: u32, height: u32) -> Self {
        Self { window: Some([column, row, width, height]), ..self }
    }
}

/// A file that is ready to be written.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OutputFile {
    /// Where it belongs.
    pub path: PathBuf,
    /// Its contents.
    pub bytes: Vec<u8>,
}

impl OutputFile {
    /// A file with these contents.
    pub fn new(path: impl Into<PathBuf>, bytes: impl Into<Vec<u8>>) -> Self {
        Self { path: path.into(), bytes: bytes.into() }
    }
}

impl Map {
    /// The file for `path`, in memory, followed by any that its format needs beside it.
    pub fn export(
        &self,
        path: impl AsRef<Path>,
        export: &Export,
    ) -> Result<Vec<OutputFile>, Error> {
        let path = path.as_ref();
        let bytes = match export.format.map_or_else(|| Format::of_path(path), Ok)? {
            Format::Json => Ok(self.to_json().into_bytes()),
            Format::Png => {
                self.draw(export).and_then(Picture::into_raster).map(|raster| raster.to_png())
            }
            Format::Svg => self.draw(export).map(|picture| picture.into_svg().into_bytes()),
            Format::Dot => mapwright_formats::dot::write(&self.0).map(String::into_bytes),
        };
        Ok(vec![OutputFile::new(path, bytes.map_err(Error::of_map)?)])
    }

    /// The map for a terminal of this size, with colours as escape codes.
    pub fn preview(&self, columns: u32, rows: u32, export: &Export) -> Result<String, Error> {
        let usual = export.view.is_none() && export.layer.is_none() && export.window.is_none();
        let kind = kinds::of_map(&self.0).ok().filter(|_| usual);
        match kind.and_then(|kind| kind.sketch(&self.0)) {
            Some(sketch) => Ok(sketch),
            None => self
                .draw(export)
                .and_then(|picture| picture.into_terminal(columns, rows))
                .map_err(Error::of_map),
        }
    }

    pub(crate) fn draw(&self, export: &Export) -> Result<Picture, MapError> {
        if export.pixels.is_some_and(|pixels| !(1..=MOST_PIXELS_A_CELL).contains(&pixels)) {
            return Err(MapError::new(format!(
                "a cell must be 1 to {MOST_PIXELS_A_CELL} pixels across"
            )));
        }
        let view = View { name: "", pixels: export.pixels, window: export.window };
        match (&export.view, &export.layer) {
            (Some(_), Some(_)) => Err(MapError::new("a picture shows a view or a layer, not both")),
            (None, Some(name)) => layer::draw(&self.0, name, &view),
            (name, None) => {
                let kind = kinds::of_map(&self.0)?;
                let name = name.as_deref().unwrap_or(kind.views()[0]);
                if !kind.views().contains(&name) {
                    let message =
                        format!("maps of the kind `{}` have no view `{name}`", kind.name());
                    return Err(MapError::new(message).help(suggest(name, kind.views())));
                }
                kind.draw(&self.0, &View { name, ..view })
            }
        }
    }
}
