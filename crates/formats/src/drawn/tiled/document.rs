//! Tiled's XML and JSON files, as one shape: that of the JSON.

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use flate2::read::{GzDecoder, ZlibDecoder};
use mapwright_map::MapError;
use mapwright_recipe::{decode_text, limit_xml_nesting};
use roxmltree::{Document, Node, ParsingOptions};
use serde_json::{Value as Json, json};

use crate::drawn::unpack;

/// A map or a tileset.
pub fn parse(file: &[u8]) -> Result<Json, MapError> {
    let text = decode_text(file, "it").map_err(|error| MapError::new(error.message()))?;
    if text.trim_start().starts_with('{') {
        return serde_json::from_str(&text)
            .map_err(|error| MapError::new(format!("bad JSON: {error}")));
    }
    limit_xml_nesting(&text).map_err(MapError::new)?;
    let options = ParsingOptions { allow_dtd: !text.contains("<!ENTITY"), ..Default::default() };
    let document = Document::parse_with_options(&text, options);
    Ok(element(
        document.map_err(|error| MapError::new(format!("bad XML: {error}")))?.root_element(),
    ))
}

/// Attributes stay text: [`number`] and [`flag`] read either spelling.
fn element(node: Node) -> Json {
    let mut json: Json = node.attributes().map(|each| (each.name(), each.value())).collect();
    for child in node.children().filter(Node::is_element) {
        let (list, items) = match child.tag_name().name() {
            "layer" | "objectgroup" | "group" => ("layers", vec![element(child)]),
            "tileset" => ("tilesets", vec![element(child)]),
            "tile" => ("tiles", vec![element(child)]),
            "object" => ("objects", vec![element(child)]),
            "properties" => {
                ("properties", child.children().filter(Node::is_element).map(element).collect())
            }
            "data" => {
                child.attributes().for_each(|each| json[each.name()] = json!(each.value()));
                let tiles = child.children().filter(|tile| tile.has_tag_name("tile"));
                let listed = || tiles.map(|tile| tile.attribute("gid").unwrap_or("0")).collect();
                json["data"] =
                    if child.has_attribute("encoding") { json!(child.text()) } else { listed() };
                continue;
            }
            _ => continue,
        };
        match &mut json[list] {
            Json::Array(earlier) => earlier.extend(items),
            other => *other = items.into(),
        }
    }
    json
}

pub fn number(value: &Json) -> Option<f64> {
    value
        .as_f64()
        .or_else(|| value.as_str()?.trim().parse().ok())
        .filter(|number| number.is_finite())
}

pub fn flag(value: &Json) -> Option<bool> {
    value.as_bool().or_else(|| value.as_str()?.parse().ok()).or_else(|| Some(number(value)? != 0.0))
}

pub fn items(list: &Json) -> &[Json] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// A custom property's value; null, if there is none.
pub fn property<'a>(thing: &'a Json, name: &str) -> &'a Json {
    let found = items(&thing["properties"]).iter().find(|property| property["name"] == name);
    found.map_or(&Json::Null, |property| &property["value"])
}

/// The numbers of a tile layer's cells, with their flips.
pub fn cells(layer: &Json) -> Result<Vec<u32>, MapError> {
    let wrong = || MapError::new("its data is damaged");
    let Some(text) = layer["data"].as_str() else {
        return items(&layer["data"])
            .iter()
            .map(|tile| Ok(number(tile).ok_or_else(wrong)? as u32))
            .collect();
    };
    if layer["encoding"] == "csv" {
        return text.split(',').map(|tile| tile.trim().parse().map_err(|_| wrong())).collect();
    }
    let packed = BASE64.decode(text.trim()).map_err(|_| wrong())?;
    let bytes = match layer["compression"].as_str().unwrap_or_default() {
        "" => packed,
        "zlib" => unpack(ZlibDecoder::new(&packed[..]))?,
        "gzip" => unpack(GzDecoder::new(&packed[..]))?,
        other => {
            let error = MapError::new(format!("it is compressed with {other}"));
            return Err(error.help("in Tiled's map properties, choose CSV, zlib or gzip"));
        }
    };
    Ok(bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect())
}
