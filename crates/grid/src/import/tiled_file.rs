//! Tiled's XML files, read through the recipe's own files.

use std::io::{self, Cursor};
use std::path::Path;

use mapwright_recipe::{Data, Spot, decode_text, limit_xml_nesting};
use serde_json::{Value as Json, json};
use tiled::{DefaultResourceCache, Loader, Properties, PropertyValue, ResourceReader};

/// The `tiled` crate reserves memory by these attributes, and divides by them, without a check.
const LIMITS: [(&str, i64, i64); 7] = [
    ("tilecount", 0, 65_536),
    ("tilewidth", 1, 8192),
    ("tileheight", 1, 8192),
    ("width", 0, 16_384),
    ("height", 0, 16_384),
    ("margin", 0, 1024),
    ("spacing", 0, 1024),
];

/// Finds files beside the one at a spot.
pub(super) struct Beside(Spot);

/// A loader for the file at a spot, and the name under which it finds that file.
pub(super) fn loader(spot: &Spot) -> (Loader<DefaultResourceCache, Beside>, &str) {
    (Loader::with_reader(Beside(spot.clone())), spot.path().rsplit('/').next().unwrap_or_default())
}

impl ResourceReader for Beside {
    type Resource = Cursor<String>;
    type Error = io::Error;

    fn read_from(&mut self, path: &Path) -> io::Result<Self::Resource> {
        let spot = self.0.beside(&path.to_string_lossy());
        let text = decode_text(&spot.read()?, spot.path());
        let text = text.map_err(|error| io::Error::other(error.message().to_owned()))?;
        if text.trim_start().starts_with('{') {
            return Err(io::Error::other("it is JSON; save it from Tiled as XML (.tmx or .tsx)"));
        }
        limit_xml_nesting(&text).map_err(io::Error::other)?;
        if text.contains("<template") && attributes(&text, "template").next().is_some() {
            return Err(io::Error::other("a template cannot have a template of its own"));
        }
        for (name, least, most) in LIMITS {
            let mut values = attributes(&text, name).filter_map(|value| value.parse::<i64>().ok());
            if let Some(value) = values.find(|value| !(least..=most).contains(value)) {
                return Err(io::Error::other(format!(
                    "`{name}` is {value}, and must be from {least} to {most}"
                )));
            }
        }
        Ok(Cursor::new(text.replace("probability=\"0\"", "probability=\"-1\"")))
    }
}

/// The value of each attribute whose name ends so.
fn attributes<'a>(text: &'a str, name: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(name).skip(1).filter_map(|rest| {
        rest.trim_start().strip_prefix('=')?.trim_start().get(1..)?.split(['"', '\'']).next()
    })
}

/// A tile's probability. The `tiled` crate gives 0, not 1, to a tile that the file does not list,
/// so [`Beside`] hands it a stated 0 as -1.
pub(super) fn probability(tile: &tiled::Tile) -> Json {
    decimal(if tile.probability == 0.0 { 1.0 } else { tile.probability.max(0.0) })
}

/// Custom properties as a user's data.
pub(super) fn data(properties: &Properties) -> Data {
    let mut sorted = Vec::from_iter(properties);
    sorted.sort_by_key(|&(name, _)| name);
    sorted.into_iter().map(|(name, property)| (name.clone(), value(property))).collect()
}

fn value(property: &PropertyValue) -> Json {
    match property {
        PropertyValue::BoolValue(flag) => json!(flag),
        PropertyValue::FloatValue(number) => decimal(*number),
        PropertyValue::IntValue(number) => json!(number),
        PropertyValue::ObjectValue(id) => json!(id),
        PropertyValue::ColorValue(color) => {
            json!(mapwright_recipe::Color([color.red, color.green, color.blue]))
        }
        PropertyValue::StringValue(text) | PropertyValue::FileValue(text) => json!(text),
        PropertyValue::ListValue(items) => items.iter().map(value).collect(),
        PropertyValue::ClassValue { properties, .. } => data(properties).into(),
    }
}

/// The number as it was typed: 0.1, and not the 0.10000000149 that widening gives.
fn decimal(number: f32) -> Json {
    json!(number.to_string().parse::<f64>().ok())
}
