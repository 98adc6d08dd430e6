//! Tiled's JSON maps.

use mapwright_core::{Cancelable, write_or_cancel};
use mapwright_map::{Fields, Map, MapError};
use serde::Serialize;
use serde_json::{Value as Json, json};

use super::{
    Editor, Placed, PropertyType, Sheet, TileMap, as_text, link_properties, map_properties, objects,
};

use crate::{Job, Written};

/// Tiled's two formats hold the same things under the same names.
#[derive(Serialize)]
pub(super) struct Document {
    #[serde(flatten)]
    pub map: Json,
    pub layers: Vec<DocumentLayer>,
}

#[derive(Serialize)]
pub(super) struct DocumentLayer {
    #[serde(flatten)]
    pub head: Json,
    /// A tile layer's cells. They are many, and so kept out of `head`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub data: Vec<u32>,
}

/// The map with its tileset inside it, and the tileset's image beside it.
pub fn write(job: &Job) -> Result<Written, MapError> {
    let tiles = TileMap::new(job, Editor::Tiled)?;
    let document = document(job.map, &tiles);
    let mut text = write_or_cancel(job.cancel, |file| serde_json::to_writer(file, &document))?;
    text.push(b'\n');
    Ok(tiles.with_sheets(text))
}

pub(super) fn document(source: &Map, tiles: &TileMap) -> Document {
    let (grid, [width, height]) = (tiles.grid, tiles.size);
    let mut firsts = vec![1];
    for sheet in &tiles.sheets {
        firsts.push(
            firsts[firsts.len() - 1] + sheet.counts[0].saturating_mul(sheet.counts[1]).min(1 << 24),
        );
    }
    let tilesets =
        tiles.written_sheets().map(|(index, sheet)| tileset(sheet, firsts[index as usize]));
    let mut layers: Vec<DocumentLayer> =
        tiles.layers.iter().map(|layer| tile_layer(layer, tiles, &firsts)).collect();
    layers.extend(object_layers(source, tiles));
    for (id, layer) in (1..).zip(&mut layers) {
        for (key, value) in [("id", id), ("x", 0), ("y", 0), ("opacity", 1)] {
            layer.head[key] = json!(value);
        }
    }
    let mut map = json!({
        "type": "map", "version": "1.8", "orientation": "orthogonal", "renderorder": "right-down",
        "width": grid.width, "height": grid.height, "tilewidth": width, "tileheight": height,
        "infinite": false, "nextlayerid": layers.len() + 1,
        "nextobjectid": source.markers.len() + source.links.len() + 1,
        "properties": typed(&map_properties(source, grid)), "tilesets": tilesets.collect::<Json>(),
    });
    if grid.shape.is_hex() {
        map["orientation"] = json!("hexagonal");
        map["staggeraxis"] = json!(grid.shape.transposed(["x", "y"])[1]);
        map["staggerindex"] = json!("odd");
        map["hexsidelength"] = json!(grid.shape.transposed([width, height])[1] / 2);
    }
    Document { map, layers }
}

fn tileset(sheet @ Sheet { size, tiles, .. }: &Sheet, first: u32) -> Json {
    if sheet.own.is_some() {
        return json!({"firstgid": first, "source": sheet.file});
    }
    let tiles = tiles.iter().map(|(id, tile)| {
        json!({"id": id, "type": tile.entry.name, "properties": typed(&tile.properties())})
    });
    json!({
        "firstgid": first, "name": sheet.name, "tilewidth": size[0], "tileheight": size[1],
        "margin": sheet.margin, "spacing": sheet.spacing,
        "columns": sheet.counts[0], "tilecount": sheet.counts[0] * sheet.counts[1],
        "image": sheet.file, "imagewidth": sheet.pixels[0], "imageheight": sheet.pixels[1],
        "tiles": tiles.collect::<Json>(),
    })
}

/// `firsts` has the number of each sheet's first tile.
fn tile_layer(
    layer: &super::Layer,
    tiles @ TileMap { grid, cancel, .. }: &TileMap,
    firsts: &[u32],
) -> DocumentLayer {
    let number = |Placed { sheet, gid }| gid.0.wrapping_add(firsts[sheet as usize]);
    let mut head = json!({
        "type": "tilelayer", "name": layer.name, "visible": layer.visible,
        "width": grid.width, "height": grid.height,
    });
    if layer.is_shifted {
        [head["offsetx"], head["offsety"]] = tiles.offset(layer).map(Json::from);
    }
    if layer.is_derived {
        head["properties"] = json!([{"name": "derived", "type": "bool", "value": true}]);
    }
    DocumentLayer {
        head,
        data: layer
            .cells
            .iter()
            .until_canceled(cancel)
            .map(|laid| laid.map_or(0, number))
            .collect(),
    }
}

/// Markers are points or rectangles. Links are lines, hidden at first, since tiles show what they
/// mean. A dungeon's passages are there to be edited.
fn object_layers(map: &Map, tiles: &TileMap) -> Vec<DocumentLayer> {
    let mut ids = 1..;
    let mut object = |kind: &str, cell, fields: Fields, shape: (&str, Json)| {
        let [x, y] = tiles.centre(cell);
        let name = fields.get("name").and_then(Json::as_str).unwrap_or(kind);
        json!({
            "id": ids.next(), "name": name, "type": kind, "x": x, "y": y, "width": 0, "height": 0,
            "rotation": 0, "visible": true, "properties": typed(&fields), shape.0: shape.1,
        })
    };
    let markers = Vec::from_iter(objects::of_markers(map).until_canceled(tiles.cancel).map(|it| {
        let mut json =
            object(it.kind, it.cell, it.properties, ("point", json!(it.bounds.is_none())));
        for (index, (key, cells)) in ["x", "y", "width", "height"]
            .into_iter()
            .zip(it.bounds.into_iter().flatten())
            .enumerate()
        {
            json[key] = json!(cells * tiles.size[index % 2]);
        }
        // Tiled has no lists, so further references are numbered.
        let references = it.references.iter().flat_map(|(name, others)| {
            (1..).zip(others).map(move |(number, other)| {
                let name = if number == 1 { name.to_string() } else { format!("{name}_{number}") };
                json!({"name": name, "type": "object", "value": other + 1})
            })
        });
        json["properties"].as_array_mut().expect("it is a list").extend(references);
        json
    }));
    let links = map.links.iter().until_canceled(tiles.cancel).map(|link| {
        let [x, y] = tiles.reach(link);
        let line = json!([{"x": 0, "y": 0}, {"x": x, "y": y}]);
        object(&link.kind, link.from, link_properties(link), ("polyline", line))
    });
    let (passages, links) = links.partition(|it| it["type"] == "passage");
    let groups =
        [("links", links, false), ("passages", passages, true), ("markers", markers, true)];
    let group = |(name, objects, visible): (&str, Vec<Json>, bool)| {
        let head = json!({
            "type": "objectgroup", "name": name, "visible": visible, "draworder": "topdown",
            "objects": objects,
        });
        (!objects.is_empty()).then_some(DocumentLayer { head, data: Vec::new() })
    };
    groups.into_iter().filter_map(group).collect()
}

fn typed(properties: &Fields) -> Json {
    let property = |(name, value): (&String, &Json)| {
        let (kind, value) = match PropertyType::of(value) {
            PropertyType::Flag => ("bool", value.clone()),
            PropertyType::Whole => ("int", value.clone()),
            PropertyType::Number => ("float", value.clone()),
            PropertyType::Text => ("string", as_text(value).into()),
        };
        json!({"name": name, "type": kind, "value": value})
    };
    properties.iter().map(property).collect()
}
