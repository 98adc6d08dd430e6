//! Tiled's maps, tilesets and templates, from XML or JSON, in one shape: that of the JSON.
//!
//! The `tiled` crate would not serve. It reads no JSON, misreads hexagons that were turned, and
//! panics on a layer that lacks a cell.

mod cells;
mod properties;
mod xml;

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::io;

pub use cells::{cells, without_flips};
use mapwright_map::MapError;
pub use properties::property;
pub(crate) use properties::{data, single_precision};
use serde_json::{Value as Json, json};

/// A map, with all that it takes from other files.
pub struct TiledMap {
    /// The map's own keys. Its objects have those of their templates too.
    pub json: Json,
    /// The tiles that their tilesets describe, by their number in the map.
    pub tiles: BTreeMap<u32, Json>,
}

/// Reads a file by its path from the map's.
type Beside<'a> = &'a dyn Fn(&str) -> io::Result<Vec<u8>>;

impl TiledMap {
    /// Reads a finite map. `beside` reads a tileset's or a template's file, by its path from the map's.
    pub fn read(
        file: &[u8],
        beside: impl Fn(&str) -> io::Result<Vec<u8>>,
    ) -> Result<Self, MapError> {
        let (mut json, mut tiles) = (parse(file)?, BTreeMap::new());
        if flag(&json["infinite"]) == Some(true) {
            return Err(MapError::new("the map is infinite")
                .help("in Tiled's map properties, untick Infinite"));
        }
        for tileset in items(&json["tilesets"]) {
            let external = tileset["source"].as_str().map(|path| open("tileset", path, &beside));
            let first = number(&tileset["firstgid"]).unwrap_or(1.0);
            for tile in items(&external.transpose()?.as_ref().unwrap_or(tileset)["tiles"]) {
                tiles.insert((first + number(&tile["id"]).unwrap_or(0.0)) as u32, tile.clone());
            }
        }
        apply_templates(&mut json, &beside, &mut BTreeMap::new())?;
        Ok(Self { json, tiles })
    }

    /// What its tileset says of the tile with a number; null, if nothing.
    pub fn tile(&self, number: u32) -> &Json {
        self.tiles.get(&without_flips(number)).unwrap_or(&Json::Null)
    }
}

/// Any one file.
pub(crate) fn parse(file: &[u8]) -> Result<Json, MapError> {
    let text = mapwright_recipe::decode(file)?;
    if !text.trim_start().starts_with('{') {
        return xml::parse(&text);
    }
    serde_json::from_str(&text).map_err(|error| MapError::new(format!("bad JSON: {error}")))
}

fn open(what: &str, path: &str, beside: Beside) -> Result<Json, MapError> {
    let file = beside(path).map_err(|error| MapError::new(error.to_string()));
    file.and_then(|file| parse(&file)).map_err(|error| MapError {
        message: format!("cannot read the {what} `{path}`: {error}"),
        ..error
    })
}

/// Gives each object of a group the keys and properties of its template that it lacks.
fn apply_templates(
    group: &mut Json,
    beside: Beside,
    known: &mut BTreeMap<String, Json>,
) -> Result<(), MapError> {
    for layer in items_mut(group, "layers") {
        for object in items_mut(layer, "objects") {
            let Some(path) = object["template"].as_str() else { continue };
            let template = match known.entry(path.to_owned()) {
                Entry::Occupied(entry) => entry.into_mut(),
                Entry::Vacant(entry) => entry.insert(open("template", path, beside)?),
            };
            let Some(mut whole) = template["object"].as_object().cloned() else {
                return Err(MapError::new(format!("the template `{path}` has no object")));
            };
            // Its tile is numbered by the template's own tileset, and so is none of the map's.
            whole.entry("gid").and_modify(|number| *number = json!(0));
            let inherited = items(&template["object"]["properties"]).iter();
            let inherited = inherited.filter(|it| property(object, text(&it["name"])).is_null());
            let properties = inherited.chain(items(&object["properties"])).cloned().collect();
            whole.extend(object.as_object().cloned().unwrap_or_default());
            whole.insert("properties".to_owned(), properties);
            *object = whole.into();
        }
        apply_templates(layer, beside, known)?;
    }
    Ok(())
}

fn items_mut<'a>(thing: &'a mut Json, list: &str) -> &'a mut [Json] {
    thing.get_mut(list).and_then(Json::as_array_mut).map_or(&mut [], Vec::as_mut_slice)
}

/// The class of a tile or an object, which versions of Tiled store under either of two keys.
pub fn class(thing: &Json) -> &str {
    match text(&thing["type"]) {
        "" => text(&thing["class"]),
        class => class,
    }
}

/// A text; an empty one, if the value is none.
pub fn text(value: &Json) -> &str {
    value.as_str().unwrap_or_default()
}

/// A finite number, which XML spells as text.
pub fn number(value: &Json) -> Option<f64> {
    value
        .as_f64()
        .or_else(|| value.as_str()?.trim().parse().ok())
        .filter(|number| number.is_finite())
}

/// A flag, which may also be spelled as text or as a number.
pub fn flag(value: &Json) -> Option<bool> {
    value.as_bool().or_else(|| value.as_str()?.parse().ok()).or_else(|| Some(number(value)? != 0.0))
}

/// A list's items; none, if the value is no list.
pub fn items(list: &Json) -> &[Json] {
    list.as_array().map_or(&[], Vec::as_slice)
}
