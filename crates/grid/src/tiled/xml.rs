//! Tiled's XML, in the shape of its JSON.

use mapwright_map::MapError;
use quick_xml::Reader;
use quick_xml::escape::escape;
use quick_xml::events::Event;
use roxmltree::{Document, Node, ParsingOptions};
use serde_json::{Value as Json, json};

/// The parser recurses, and so does every walk of the result.
const MOST_NESTING: usize = 64;

pub(super) fn parse(text: &str) -> Result<Json, MapError> {
    Ok(element(document(text)?.root_element()))
}

fn document(text: &str) -> Result<Document<'_>, MapError> {
    limit_nesting(text).map_err(MapError::new)?;
    let options = ParsingOptions { allow_dtd: !text.contains("<!ENTITY"), ..Default::default() };
    Document::parse_with_options(text, options)
        .map_err(|error| MapError::new(format!("bad XML: {error}")))
}

/// The document in UTF-8, with another `source` for each image.
pub(super) fn with_images_renamed(
    text: &str,
    rename: impl Fn(&str) -> String,
) -> Result<String, MapError> {
    let document = document(text)?;
    let mut done = document.root_element().range().start;
    let mut renamed = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n".to_owned();
    let images = document.descendants().filter(|node| node.has_tag_name("image"));
    for source in images.filter_map(|image| image.attribute_node("source")) {
        renamed += &text[done..source.range().start];
        renamed += &format!("source=\"{}\"", escape(&rename(source.value())));
        done = source.range().end;
    }
    Ok(renamed + &text[done..])
}

/// The text of one of a map's tilesets.
pub(super) fn tileset(text: &str, index: usize) -> Result<String, MapError> {
    let document = document(text)?;
    let found =
        document.root_element().children().filter(|it| it.has_tag_name("tileset")).nth(index);
    Ok(found.map_or("", |it| &text[it.range()]).to_owned())
}

/// Attributes stay text: [`super::number`] and [`super::flag`] read either spelling.
fn attributes(node: Node) -> Json {
    node.attributes().map(|each| (each.name(), each.value())).collect()
}

fn element(node: Node) -> Json {
    let mut json = attributes(node);
    let elements = |parent: Node| parent.children().filter(Node::is_element).map(element).collect();
    for child in node.children().filter(Node::is_element) {
        let mut add_to = |list: &str| match &mut json[list] {
            Json::Array(earlier) => earlier.push(element(child)),
            other => *other = vec![element(child)].into(),
        };
        match (node.tag_name().name(), child.tag_name().name()) {
            ("tile", name @ "objectgroup")
            | ("template", name @ ("object" | "tileset"))
            | ("tileset", name @ ("transformations" | "tileoffset")) => json[name] = element(child),
            ("object", name @ ("ellipse" | "point")) => json[name] = json!(true),
            ("object", name @ ("polygon" | "polyline")) => {
                let points = child.attribute("points").unwrap_or_default().split_whitespace();
                let points = points.filter_map(|point| point.split_once(','));
                json[name] = points.map(|(x, y)| json!({"x": x, "y": y})).collect();
            }
            (_, name @ ("animation" | "wangsets")) => json[name] = elements(child),
            (_, "wangcolor") => add_to("colors"),
            (_, "wangtile") => add_to("wangtiles"),
            (_, "layer" | "objectgroup" | "group") => add_to("layers"),
            (_, "tileset") => add_to("tilesets"),
            (_, "tile") => add_to("tiles"),
            (_, "object") => add_to("objects"),
            (_, "item") => add_to("value"),
            (_, "properties") => json["properties"] = elements(child),
            (_, "image") => {
                for (key, name) in [
                    ("image", "source"),
                    ("imagewidth", "width"),
                    ("imageheight", "height"),
                    ("transparentcolor", "trans"),
                ] {
                    json[key] = json!(child.attribute(name));
                }
            }
            (_, "data") => {
                child.attributes().for_each(|each| json[each.name()] = json!(each.value()));
                let data = |holder: Node| {
                    let tiles = holder.children().filter(|tile| tile.has_tag_name("tile"));
                    let listed =
                        || tiles.map(|tile| tile.attribute("gid").unwrap_or("0")).collect();
                    if child.has_attribute("encoding") { json!(holder.text()) } else { listed() }
                };
                let chunk = |chunk: Node| {
                    let mut json = attributes(chunk);
                    json["data"] = data(chunk);
                    json
                };
                json["chunks"] =
                    child.children().filter(|it| it.has_tag_name("chunk")).map(chunk).collect();
                json["data"] = data(child);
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
