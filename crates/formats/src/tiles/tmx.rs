//! Tiled's XML maps: the JSON document, spelled as elements.

use std::fmt::Write;

use mapwright_core::{CancelToken, Cancelable, CancelableBytes, write_or_cancel};
use mapwright_grid::tiled::items;
use mapwright_map::MapError;
use quick_xml::Result as Spelled;
use quick_xml::escape::escape;
use quick_xml::events::{BytesDecl, BytesStart, BytesText, Event};
use serde_json::{Value as Json, json};

use super::tmj::{Document, DocumentLayer, document};
use super::{Editor, TileMap, as_text};
use crate::job::IN_MEMORY;
use crate::{Job, Written};

type Xml<'a, 'b> = quick_xml::Writer<&'a mut CancelableBytes<'b>>;

/// The map with its tileset inside it, and the tileset's image beside it.
pub fn write(job: &Job) -> Result<Written, MapError> {
    let tiles = TileMap::new(job, Editor::Tiled)?;
    let document = document(job.map, &tiles);
    let mut text = write_or_cancel(job.cancel, |file| {
        map(&mut Xml::new_with_indent(file, b' ', 1), &document, job.cancel)
    })?;
    text.push(b'\n');
    Ok(tiles.with_sheets(text))
}

fn map(xml: &mut Xml, Document { map, layers }: &Document, cancel: &CancelToken) -> Spelled<()> {
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    element(xml, "map", map, &["type"], |xml| {
        items(&map["tilesets"]).iter().try_for_each(|each| tileset(xml, each))?;
        layers.iter().try_for_each(|each| layer(xml, each, cancel))
    })
}

fn tileset(xml: &mut Xml, tileset: &Json) -> Spelled<()> {
    if tileset.get("source").is_some() {
        return empty(xml, "tileset", tileset);
    }
    let keys = ["image", "imagewidth", "imageheight"];
    element(xml, "tileset", tileset, &keys, |xml| {
        let [source, width, height] = keys.map(|key| &tileset[key]);
        empty(xml, "image", &json!({"source": source, "width": width, "height": height}))?;
        let tile = |tile| element(xml, "tile", tile, &[], |_| Ok(()));
        items(&tileset["tiles"]).iter().try_for_each(tile)
    })
}

fn layer(
    xml: &mut Xml,
    DocumentLayer { head, data }: &DocumentLayer,
    cancel: &CancelToken,
) -> Spelled<()> {
    let Some(width) = head["width"].as_u64() else {
        return element(xml, "objectgroup", head, &["type", "x", "y"], |xml| {
            items(&head["objects"]).iter().try_for_each(|each| object(xml, each))
        });
    };
    let mut csv = String::new();
    for (index, tile) in (0u64..).zip(data).until_canceled(cancel) {
        let comma = if index > 0 { "," } else { "" };
        let line = if index % width == 0 { "\n" } else { "" };
        write!(csv, "{comma}{line}{tile}").expect(IN_MEMORY);
    }
    element(xml, "layer", head, &["type", "x", "y"], |xml| {
        let data = xml.create_element("data").with_attribute(("encoding", "csv"));
        data.write_text_content(BytesText::from_escaped(csv + "\n")).map(drop)
    })
}

fn object(xml: &mut Xml, object: &Json) -> Spelled<()> {
    let points = items(&object["polyline"]).iter().map(|at| format!("{},{}", at["x"], at["y"]));
    let points = Vec::from_iter(points).join(" ");
    let is_box = points.is_empty() && object["point"] != true;
    let without =
        &["point", "rotation", "visible", "width", "height"][..if is_box { 3 } else { 5 }];
    element(xml, "object", object, without, |xml| match points.as_str() {
        _ if is_box => Ok(()),
        "" => empty(xml, "point", &Json::Null),
        points => empty(xml, "polyline", &json!({"points": points})),
    })
}

/// An element that holds the thing's properties, and then its `content`.
fn element(
    xml: &mut Xml,
    name: &str,
    thing: &Json,
    without: &[&str],
    content: impl FnOnce(&mut Xml) -> Spelled<()>,
) -> Spelled<()> {
    let start = tag(name, thing, without);
    xml.write_event(Event::Start(start.borrow()))?;
    let properties = items(&thing["properties"]);
    if !properties.is_empty() {
        xml.create_element("properties").write_inner_content(|xml| {
            properties.iter().try_for_each(|property| empty(xml, "property", property))
        })?;
    }
    content(xml)?;
    xml.write_event(Event::End(start.to_end()))
}

fn empty(xml: &mut Xml, name: &str, thing: &Json) -> Spelled<()> {
    xml.write_event(Event::Empty(tag(name, thing, &[])))
}

/// A tag with an attribute for each plain value.
fn tag<'a>(name: &'a str, thing: &Json, without: &[&str]) -> BytesStart<'a> {
    let mut tag = BytesStart::new(name);
    let entries = thing.as_object().into_iter().flatten();
    for (key, value) in entries.filter(|(key, _)| !without.contains(&key.as_str())) {
        let value = match value {
            Json::Array(_) => continue,
            // Only a property's value is spelled `true` or `false`.
            Json::Bool(flag) if key != "value" => u8::from(*flag).to_string(),
            _ => attribute(&as_text(value)),
        };
        tag.push_attribute((key.as_bytes(), value.as_bytes()));
    }
    tag
}

/// `escape` leaves control characters as they are. Readers would turn these three into spaces, and
/// refuse the file for any other.
fn attribute(text: &str) -> String {
    let text = escape(text).replace('\t', "&#9;").replace('\n', "&#10;").replace('\r', "&#13;");
    text.replace(|letter| matches!(letter, ..' ' | '\u{fffe}' | '\u{ffff}'), "\u{fffd}")
}
