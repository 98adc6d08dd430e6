//! Tiled's XML maps: the JSON document, spelled as elements.

use std::fmt::{self, Display, Formatter};

use mapwright_map::MapError;
use serde_json::Value as Json;

use super::model::Turning;
use super::tmj::{Document, Layer, document};
use super::{TileMap, as_text};
use crate::{Job, Written};

/// The map with its tileset inside it, and the tileset's image beside it.
pub fn write(job: &Job) -> Result<Written, MapError> {
    let tiles = TileMap::new(job, Turning::Any)?;
    let text = Xml(document(job.map, &tiles)).to_string();
    Ok(tiles.with_sheet(text))
}

struct Xml(Document);

impl Display for Xml {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let Document { map, layers } = &self.0;
        writeln!(f, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>")?;
        open(f, 0, "map", map, &["type"])?;
        items(&map["tilesets"]).try_for_each(|each| tileset(f, each))?;
        layers.iter().try_for_each(|each| layer(f, each))?;
        writeln!(f, "</map>")
    }
}

fn tileset(f: &mut Formatter, tileset: &Json) -> fmt::Result {
    let image @ [source, width, height] = ["image", "imagewidth", "imageheight"];
    open(f, 1, "tileset", tileset, &image)?;
    let [source, width, height] = [source, width, height].map(|key| Quoted(&tileset[key]));
    writeln!(f, "  <image source={source} width={width} height={height}/>")?;
    for tile in items(&tileset["tiles"]) {
        open(f, 2, "tile", tile, &[])?;
        writeln!(f, "  </tile>")?;
    }
    writeln!(f, " </tileset>")
}

fn layer(f: &mut Formatter, Layer { head, data }: &Layer) -> fmt::Result {
    let Some(width) = head["width"].as_u64() else { return object_group(f, head) };
    open(f, 1, "layer", head, &["type", "x", "y"])?;
    write!(f, "  <data encoding=\"csv\">")?;
    for (index, tile) in (0u64..).zip(data) {
        let comma = if index > 0 { "," } else { "" };
        let line = if index % width == 0 { "\n" } else { "" };
        write!(f, "{comma}{line}{tile}")?;
    }
    writeln!(f, "\n</data>\n </layer>")
}

fn object_group(f: &mut Formatter, group: &Json) -> fmt::Result {
    open(f, 1, "objectgroup", group, &["type", "x", "y"])?;
    for object in items(&group["objects"]) {
        open(f, 2, "object", object, &["point", "width", "height", "rotation", "visible"])?;
        let points =
            items(&object["polyline"]).map(|point| format!("{},{}", point["x"], point["y"]));
        match points.collect::<Vec<_>>().join(" ").as_str() {
            "" => writeln!(f, "   <point/>")?,
            points => writeln!(f, "   <polyline points=\"{points}\"/>")?,
        }
        writeln!(f, "  </object>")?;
    }
    writeln!(f, " </objectgroup>")
}

/// An opening tag with an attribute for each plain value, followed by the thing's properties.
fn open(f: &mut Formatter, depth: usize, tag: &str, thing: &Json, without: &[&str]) -> fmt::Result {
    let indent = " ".repeat(depth);
    write!(f, "{indent}<{tag}")?;
    let entries = thing.as_object().into_iter().flatten();
    for (key, value) in entries.filter(|(key, _)| !without.contains(&key.as_str())) {
        match value {
            Json::Array(_) => {}
            Json::Bool(flag) => write!(f, " {key}=\"{}\"", u8::from(*flag))?,
            _ => write!(f, " {key}={}", Quoted(value))?,
        }
    }
    writeln!(f, ">")?;
    if items(&thing["properties"]).next().is_none() {
        return Ok(());
    }
    writeln!(f, "{indent} <properties>")?;
    for property in items(&thing["properties"]) {
        let [name, kind, value] = ["name", "type", "value"].map(|key| Quoted(&property[key]));
        writeln!(f, "{indent}  <property name={name} type={kind} value={value}/>")?;
    }
    writeln!(f, "{indent} </properties>")
}

fn items(list: &Json) -> impl Iterator<Item = &Json> {
    list.as_array().into_iter().flatten()
}

/// An attribute's value, in its quotes.
struct Quoted<'a>(&'a Json);

impl Display for Quoted<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "\"")?;
        for letter in as_text(self.0).chars() {
            match letter {
                '"' | '&' | '<' | '>' | '\t' | '\n' | '\r' => {
                    write!(f, "&#{};", u32::from(letter))?
                }
                // XML has no way to spell these.
                ..' ' | '\u{fffe}' | '\u{ffff}' => write!(f, "{}", char::REPLACEMENT_CHARACTER)?,
                _ => write!(f, "{letter}")?,
            }
        }
        write!(f, "\"")
    }
}
