//! The page's files.

use std::borrow::Cow;
use std::path::PathBuf;

use include_dir::{Dir, include_dir};
use mapwright::{DiskFiles, Files};

static EMBEDDED: Dir = include_dir!("$CARGO_MANIFEST_DIR/web/dist");

/// Where the page's files come from.
pub struct Page(Option<DiskFiles>);

impl Page {
    /// The page in `web/dist`, which is committed so that a build needs no Node.js.
    pub fn embedded() -> Self {
        Self(None)
    }

    /// A page that Vite has built, for work on it without building the command again.
    pub fn in_folder(folder: impl Into<PathBuf>) -> Self {
        Self(Some(DiskFiles::confined_to(folder)))
    }

    /// The media type and the bytes of the file at a URL's path.
    pub(crate) fn file(&self, path: &str) -> Option<(&'static str, Cow<'static, [u8]>)> {
        let name = if path == "/" { "index.html" } else { path.strip_prefix('/')? };
        let media_type = match name.rsplit_once('.')?.1 {
            "html" => "text/html; charset=utf-8",
            "js" => "text/javascript",
            "css" => "text/css",
            "svg" => "image/svg+xml",
            _ => "text/plain; charset=utf-8",
        };
        let bytes = match &self.0 {
            Some(folder) => folder.read(name).ok()?.into(),
            None => EMBEDDED.get_file(name)?.contents().into(),
        };
        Some((media_type, bytes))
    }
}
