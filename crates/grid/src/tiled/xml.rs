//! Tiled's XML, in the shape of its JSON.

use mapwright_map::MapError;
use quick_xml::Reader;
use quick_xml::events::Event;
use roxmltree::{Document, Node, ParsingOptions};
use serde_json::{Value as Json, json};

/// The parser recurses, and so does every walk of the result.
const MOST_NESTING: usize = 64;

pub(super) fn parse(text: &str) -> Result<Json, MapError> {
    limit_nesting(text).map_err(MapError::new)?;
    let options = ParsingOptions { allow_dtd: !text.contains("<!ENTITY"), ..Default::default() };
    let document = Document::parse_with_options(text, options);
    let document = document.map_err(|error| MapError::new(format!("bad XML: {error}")))?;
    Ok(element(document.root_element()))
}

/// Attributes stay text: [`super::number`] and [`super::flag`] read either spelling.
fn element(node: Node) -> Json {
    let mut json: Json = node.attributes().map(|each| (each.name(), each.value())).collect();
    let elements = |parent: Node| parent.children().filter(Node::is_element).map(element).collect();
    for child in node.children().filter(Node::is_element) {
        let mut add_to = |list: &str| match &mut json[list] {
            Json::Array(earlier) => earlier.push(element(child)),
            other => *other = vec![element(child)].into(),
        };
        match (node.tag_name().name(), child.tag_name().name()) {
            ("tile", name @ "objectgroup")
            | ("template", name @ ("object" | "tileset"))
            | ("object", name @ ("text" | "capsule")) => json[name] = element(child),
            (_, "layer" | "objectgroup" | "group") => add_to("layers"),
            (_, "tileset") => add_to("tilesets"),
            (_, "tile") => add_to("tiles"),
            (_, "object") => add_to("objects"),
            (_, "item") => add_to("value"),
            (_, "properties") => json["properties"] = elements(child),
            (_, "image") => {
                for (key, name) in
                    [("image", "source"), ("imagewidth", "width"), ("imageheight", "height")]
                {
                    json[key] = json!(child.attribute(name));
                }
            }
            (_, "data") => {
                child.attributes().for_each(|each| json[each.name()] = json!(each.value()));
                let tiles = child.children().filter(|tile| tile.has_tag_name("tile"));
                let listed = || tiles.map(|tile| tile.attribute("gid").unwrap_or("0")).collect();
                json["data"] =
                    if child.has_attribute("encoding") { json!(child.text()) } else { listed() };
            }
            _ => {}
        }
    }
    // A text of several lines stands inside its element.
    if matches!(node.tag_name().name(), "property" | "item") && json["value"].is_null() {
        json["value"] = json!(node.text().unwrap_or_default());
    }
    json
}

/// Says so if elements lie too deep in one another. It refuses bad XML, whose depth is unknown.
fn limit_nesting(text: &str) -> Result<(), String> {
    let (mut reader, mut depth) = (Reader::from_str(text), 0usize);
    while depth <= MOST_NESTING {
        match reader.read_event() {
            Ok(Event::Start(_)) => depth += 1,
            Ok(Event::End(_)) => depth = depth.saturating_sub(1),
            Ok(Event::Eof) => return Ok(()),
            Ok(_) => {}
            Err(error) => {
                return Err(format!("bad XML at byte {}: {error}", reader.buffer_position()));
            }
        }
    }
    Err(format!("its elements lie more than {MOST_NESTING} deep"))
}
