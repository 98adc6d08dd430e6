//! The map as JSON.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

use mapwright_core::{CancelToken, Canceled, slips, write_or_cancel};
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use crate::resaved::read_resaved;
use crate::{Fields, Layer, Link, Map, MapError, Marker, Promise, Report, Space, Table, Volume};

/// The version of the map format.
pub const VERSION: u32 = 1;

const FORMAT: &str = "mapwright-map";

/// Borrowed when it is written, and owned when it is read.
#[derive(Serialize, Deserialize)]
struct Document<'a> {
    format: Cow<'a, str>,
    version: u32,
    kind: Cow<'a, str>,
    revision: u32,
    seed: Cow<'a, str>,
    #[serde(default)]
    digest: Option<String>,
    #[serde(default)]
    recipe: Json,
    space: Cow<'a, Space>,
    layers: Cow<'a, BTreeMap<String, Layer>>,
    #[serde(default)]
    markers: Cow<'a, [Marker]>,
    #[serde(default)]
    links: Cow<'a, [Link]>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    volume: Option<Cow<'a, Volume>>,
    #[serde(default)]
    metrics: Cow<'a, BTreeMap<String, f64>>,
    #[serde(default)]
    promises: Cow<'a, [Promise]>,
    #[serde(default, skip_serializing_if = "<[Table]>::is_empty")]
    tables: Cow<'a, [Table]>,
    #[serde(flatten)]
    fields: Cow<'a, Fields>,
}

/// What is read first, so that another file or a newer map gets a message that says so.
#[derive(Deserialize)]
struct Header {
    #[serde(default)]
    format: Json,
    #[serde(default)]
    version: Json,
}

impl Map {
    /// The map document, on one line. Its recipe holds the seed, so it makes this map again.
    pub fn to_json(&self) -> String {
        let bytes = self.to_json_or_cancel(&CancelToken::new()).expect("nothing cancels it");
        String::from_utf8(bytes).expect("JSON is text")
    }

    /// The same document, as a file.
    pub fn to_json_or_cancel(&self, cancel: &CancelToken) -> Result<Vec<u8>, Canceled> {
        let mut recipe = Json::clone(&self.recipe);
        if let Some(keys) = recipe.as_object_mut() {
            keys.insert("seed".to_owned(), self.seed.as_str().into());
        }
        let document = Document {
            format: FORMAT.into(),
            version: VERSION,
            kind: (&self.kind).into(),
            revision: self.revision,
            seed: (&self.seed).into(),
            digest: self.stated_digest.clone().or_else(|| Some(self.digest().to_string())),
            recipe,
            space: Cow::Borrowed(&self.space),
            layers: Cow::Borrowed(&self.layers),
            markers: (&self.markers).into(),
            links: (&self.links).into(),
            volume: self.volume.as_ref().map(Cow::Borrowed),
            metrics: Cow::Borrowed(&self.report.metrics),
            promises: (&self.report.promises).into(),
            tables: (&self.report.tables).into(),
            fields: Cow::Borrowed(&self.fields),
        };
        let mut bytes = write_or_cancel(cancel, |file| serde_json::to_writer(file, &document))?;
        bytes.push(b'\n');
        Ok(bytes)
    }

    /// Reads a map document, and makes sure that all its indices lie in range.
    pub fn from_json(text: &str) -> Result<Self, MapError> {
        let header: Header = serde_json::from_str(text).map_err(|error| {
            let line: usize =
                text.split_inclusive('\n').take(error.line().max(1) - 1).map(str::len).sum();
            let slip = slips::near(text, line + error.column().saturating_sub(1));
            slip.into_iter()
                .fold(MapError::new(format!("this is not a map document: {error}")), MapError::help)
        })?;
        if header.format != FORMAT {
            return Err(MapError::new(format!(
                "this is not a map document: it lacks `\"format\": \"{FORMAT}\"`"
            )));
        }
        if header.version.as_f64() > Some(VERSION.into()) {
            let message = format!(
                "the map has format version {}; this release reads {VERSION}",
                header.version
            );
            return Err(MapError::new(message).help("update Mapwright"));
        }
        let document: Document = read_resaved(text)
            .map_err(|error| MapError::new(format!("the map is damaged: {error}")))?;
        let map = Self::from(document);
        map.validate().map_err(|fault| MapError::new(format!("the map is damaged: {fault}")))?;
        Ok(map)
    }
}

impl From<Document<'_>> for Map {
    fn from(document: Document) -> Self {
        Self {
            kind: document.kind.into_owned(),
            revision: document.revision,
            seed: document.seed.into_owned(),
            stated_digest: document.digest,
            recipe: Arc::new(document.recipe),
            space: document.space.into_owned(),
            layers: document.layers.into_owned(),
            markers: document.markers.into_owned(),
            links: document.links.into_owned(),
            volume: document.volume.map(Cow::into_owned),
            report: Report {
                metrics: document.metrics.into_owned(),
                promises: document.promises.into_owned(),
                tables: document.tables.into_owned(),
            },
            fields: document.fields.into_owned(),
        }
    }
}
