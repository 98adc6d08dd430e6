//! Maps as files and previews.

#[cfg(feature = "formats")]
mod foreign;
mod format;
mod suits;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use format::Format;
use mapwright_core::{CancelToken, suggest};
use mapwright_map::MapError;
use mapwright_render::{Picture, View, layer};
use serde_json::json;

#[cfg(feature = "cave")]
use crate::Fog;
use crate::{Error, Map, Recipe, kinds};

/// Only a cave has fog.
#[cfg(not(feature = "cave"))]
type Fog = std::convert::Infallible;

/// Without the feature `pictures` this takes the place of all drawing, which drops that code and the font.
pub(crate) fn no_pictures() -> MapError {
    MapError::new("this build cannot draw").help("turn on the feature `pictures`")
}

/// More would make even a small map's picture too large.
const MOST_PIXELS_A_CELL: u32 = 1024;

/// Choices for an export or a preview.
#[derive(Clone, Debug, Default)]
pub struct Export {
    format: Option<Format>,
    view: Option<String>,
    layer: Option<String>,
    pixels: Option<u32>,
    window: Option<[u32; 4]>,
    fog: Option<Fog>,
    pub(crate) cancel: CancelToken,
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

    /// Draws or writes only these cells of a grid.
    #[must_use]
    pub fn window(self, column: u32, row: u32, width: u32, height: u32) -> Self {
        Self { window: Some([column, row, width, height]), ..self }
    }

    #[cfg(feature = "cave")]
    /// Draws only what was explored of a cave.
    #[must_use]
    pub fn fog(self, fog: &Fog) -> Self {
        Self { fog: Some(fog.clone()), ..self }
    }

    /// Stops the drawing or the export with [`ErrorKind::Canceled`](crate::ErrorKind::Canceled)
    /// once this token is canceled. No file is written then.
    #[must_use]
    pub fn cancel(self, token: &CancelToken) -> Self {
        Self { cancel: token.clone(), ..self }
    }

    /// The name of a choice of what to show that a format would not heed. `pixels` is none: it changes
    /// no content, so one `Export` may give it to every format.
    fn idle_choice(&self, format: Format) -> Option<&'static str> {
        let choices = [
            ("view", self.view.is_some()),
            ("fog", self.fog.is_some()),
            ("layer", self.layer.is_some()),
            ("window", self.window.is_some()),
        ];
        choices
            .into_iter()
            .find_map(|(name, is_made)| (is_made && !format.heeds(name)).then_some(name))
    }
}

/// Finds the user's own tilesets on disk: for each id, the path from the output's folder.
pub(crate) type Originals<'a> =
    &'a dyn Fn(&mapwright_formats::Settings) -> BTreeMap<String, String>;

/// A file that is ready to be written.
#[derive(Clone, Debug, Eq)]
#[non_exhaustive]
pub struct OutputFile {
    /// Where it belongs.
    pub path: PathBuf,
    /// Its contents.
    pub bytes: Vec<u8>,
    /// The folder that it is a part of, if that must be new and come into being whole.
    pub(crate) new_folder: Option<PathBuf>,
    /// The files that it is made from, and may not replace.
    pub(crate) inputs: Vec<PathBuf>,
}

impl OutputFile {
    /// A file with these contents.
    pub fn new(path: impl Into<PathBuf>, bytes: impl Into<Vec<u8>>) -> Self {
        Self { path: path.into(), bytes: bytes.into(), new_folder: None, inputs: Vec::new() }
    }
}

impl PartialEq for OutputFile {
    fn eq(&self, other: &Self) -> bool {
        (&self.path, &self.bytes, &self.new_folder)
            == (&other.path, &other.bytes, &other.new_folder)
    }
}

impl Map {
    /// The file for `path`, in memory, followed by any that its format needs beside it. For a
    /// format that is a folder, the files under `path`.
    pub fn export(
        &self,
        path: impl AsRef<Path>,
        export: &Export,
    ) -> Result<Vec<OutputFile>, Error> {
        self.export_among(path.as_ref(), export, &|_| BTreeMap::new()).map(|(_, files)| files)
    }

    pub(crate) fn export_among(
        &self,
        path: &Path,
        export: &Export,
        originals: Originals,
    ) -> Result<(Format, Vec<OutputFile>), Error> {
        let format = export.format.map_or_else(|| Format::of_path(path), Ok)?;
        if let Some(choice) = export.idle_choice(format) {
            let message = format!("`{choice}` has no effect on the format `{}`", format.name());
            return Err(Error::advice(message, "leave it out"));
        }
        export.cancel.check().map_err(Error::canceled)?;
        let files = self.files(format, path, export, originals);
        // What a canceled writer made is unfinished.
        export.cancel.check().map_err(Error::canceled)?;
        let mut files = files?;
        let document = self.1.document.as_ref().filter(|_| format != Format::Json);
        for file in &mut files {
            file.inputs = self.1.inputs.iter().chain(document).cloned().collect();
        }
        Ok((format, files))
    }

    fn files(
        &self,
        format: Format,
        path: &Path,
        export: &Export,
        #[cfg_attr(not(feature = "formats"), expect(unused_variables))] originals: Originals,
    ) -> Result<Vec<OutputFile>, Error> {
        let cancel = &export.cancel;
        let bytes = match format {
            Format::Json => self.0.to_json_or_cancel(cancel).map_err(MapError::from),
            #[cfg(not(feature = "pictures"))]
            Format::Png | Format::Svg => Err(no_pictures()),
            #[cfg(feature = "pictures")]
            Format::Png => {
                self.draw(export).and_then(|it| Ok(it.into_raster(cancel)?.to_png(cancel)?))
            }
            #[cfg(feature = "pictures")]
            Format::Svg => self.draw(export).and_then(|it| Ok(it.into_svg(cancel)?.into_bytes())),
            #[cfg(feature = "formats")]
            format => {
                return foreign::write(&self.0, format, path, export, originals)
                    .map_err(Error::of_map);
            }
            #[cfg(not(feature = "formats"))]
            format => Err(MapError::new(format!("this build cannot write `{}`", format.name()))
                .help("turn on the feature `formats`")),
        };
        Ok(vec![OutputFile::new(path, bytes.map_err(Error::of_map)?)])
    }

    /// The formats that suit it. For a world they include those that
    /// [need blocks](Format::needs_blocks), whether or not it has them.
    pub fn formats(&self) -> Vec<Format> {
        let is_own = |format| match format {
            Format::Png | Format::Svg => cfg!(feature = "pictures"),
            format => format == Format::Json,
        };
        let is_built = |&format: &Format| cfg!(feature = "formats") || is_own(format);
        suits::suitable(&self.0).filter(is_built).collect()
    }

    /// Takes over a recipe's `export` table in place of its own, to be written with another
    /// tileset or other block names. Its content and its digest stay as they are.
    pub fn export_like(&mut self, recipe: &Recipe) {
        self.1.inputs.extend_from_slice(&recipe.0.inputs);
        let Some(own) = Arc::make_mut(&mut self.0.recipe).as_object_mut() else { return };
        own.remove("export");
        let Some(table) = recipe.0.json.get("export") else { return };
        own.insert("export".to_owned(), table.clone());
        let (text, files) = (table.to_string(), recipe.0.json.get("files"));
        for (digest, file) in files.and_then(|files| files.as_object()).into_iter().flatten() {
            if text.contains(digest)
                && let Some(carried) = own.entry("files").or_insert(json!({})).as_object_mut()
            {
                carried.insert(digest.clone(), file.clone());
            }
        }
    }

    /// The map for a terminal of this size, with colors as escape codes.
    pub fn preview(&self, columns: u32, rows: u32, export: &Export) -> Result<String, Error> {
        export.cancel.check().map_err(Error::canceled)?;
        let usual = export.view.is_none() && export.layer.is_none() && export.window.is_none();
        let kind = kinds::of_map(&self.0).ok().filter(|_| usual);
        match kind.and_then(|kind| kind.sketch(&self.0)) {
            Some(sketch) => Ok(sketch),
            None => self
                .draw(export)
                .and_then(|picture| picture.into_terminal(columns, rows, &export.cancel))
                .map_err(Error::of_map),
        }
    }

    pub(crate) fn draw(&self, export: &Export) -> Result<Picture, MapError> {
        if !cfg!(feature = "pictures") {
            return Err(no_pictures());
        }
        if export.pixels.is_some_and(|pixels| !(1..=MOST_PIXELS_A_CELL).contains(&pixels)) {
            return Err(MapError::new(format!(
                "a cell must be 1 to {MOST_PIXELS_A_CELL} pixels across"
            )));
        }
        let (pixels, window, cancel) = (export.pixels, export.window, export.cancel.clone());
        let view = View { name: "", pixels, window, cancel };
        let picture = match (&export.view, &export.layer) {
            (Some(_), Some(_)) => Err(MapError::new("a picture shows a view or a layer, not both")),
            (None, Some(_)) if export.fog.is_some() => {
                Err(MapError::new("fog lies over a view, not over a layer"))
            }
            (None, Some(name)) => layer::draw(&self.0, name, &view),
            (name, None) => {
                let kind = kinds::of_map(&self.0)?;
                let name = name.as_deref().unwrap_or(kind.views()[0]);
                if !kind.views().contains(&name) {
                    let message =
                        format!("maps of the kind `{}` have no view `{name}`", kind.name());
                    return Err(MapError::new(message).help(suggest(name, kind.views())));
                }
                match &export.fog {
                    #[cfg(feature = "cave")]
                    Some(fog) => fog.draw(self, &View { name, ..view }),
                    _ => kind.draw(&self.0, &View { name, ..view }),
                }
            }
        };
        export.cancel.check()?;
        picture
    }
}
