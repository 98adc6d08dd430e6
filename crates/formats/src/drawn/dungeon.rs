//! A dungeon that was exported to Tiled, as it is after any edits. What a designer sees counts:
//! the visible tiles and objects.

use std::collections::BTreeMap;
use std::sync::Arc;

use mapwright_grid::tiled::{
    Gid, TiledLayer, TiledMap, TiledObject, class, data, flag, is_wall, items, number, pair,
    property, text,
};
use mapwright_map::{Cell, Fields, Grid, Layer, Link, Map, MapError, Marker, Shape, Space};
use serde_json::{Value as Json, json};

/// The properties that an exported dungeon needs to be checked again. Other maps have none.
pub(crate) fn properties(map: &Map) -> Fields {
    let Some((legend, _)) = map.named("tile").ok().filter(|_| map.kind == "dungeon") else {
        return Fields::new();
    };
    let blocking =
        Vec::from_iter(legend.iter().filter(|it| !it.flag("walkable")).map(|it| it.name.as_str()));
    let stated = ["walker_width", "limits"].map(|key| (key.to_owned(), map.recipe[key].clone()));
    stated
        .into_iter()
        .chain([("blocking".to_owned(), json!(blocking))])
        .filter(|it| !it.1.is_null())
        .collect()
}

/// Whether a Tiled map says that it is a dungeon.
pub fn is_dungeon(map: &TiledMap) -> bool {
    property(&map.json, "kind") == "dungeon"
}

/// A map with the layers, markers and passages that a dungeon's checker reads. Its recipe has only
/// the walker's width and the limits.
pub fn read(tiled: &TiledMap) -> Result<Map, MapError> {
    let stated = data(&tiled.json)?;
    let parsed = |key: &str| {
        let value = stated
            .get(key)
            .map(|it| it.as_str().map_or(Ok(it.clone()), serde_json::from_str::<Json>));
        value.transpose().map_err(|error| {
            MapError::new(format!("the map's property `{key}` is bad JSON: {error}"))
        })
    };
    let blocking = parsed("blocking")?.unwrap_or_default();
    let blocking =
        Vec::from_iter(items(&blocking).iter().map(|it| text(it).to_lowercase().replace('_', " ")));
    let mut map = Map::new(Space::Grid(Grid::new(Shape::Square, tiled.size[0], tiled.size[1])));
    let mut recipe = json!({"kind": "dungeon"});
    for key in ["walker_width", "limits"] {
        parsed(key)?.into_iter().for_each(|value| recipe[key] = value);
    }
    (map.kind, map.recipe) = ("dungeon".to_owned(), Arc::new(recipe));
    map.add_layer("walkable", Layer::whole(walkable(tiled, &blocking)?));
    map.add_layer("room", numbers(tiled, "room", -1)?);
    map.add_layer("floor", numbers(tiled, "floor", 0)?);
    let keys = tiled.objects.iter().filter(|it| class(&it.json) == "key");
    let keys = BTreeMap::from_iter(
        keys.map(|it| (number(&it.json["id"]).unwrap_or(0.0) as i64, key_name(it))),
    );
    for object in &tiled.objects {
        match class(&object.json) {
            "" | "room" | "way" => {}
            "passage" => map.links.push(passage(tiled, object)?),
            _ => map.markers.push(marker(tiled, object, &keys)?),
        }
    }
    Ok(map)
}

/// What a tile says of its cell.
#[derive(Clone, Copy)]
enum Says {
    Nothing,
    /// That it is floor, unless something beneath it blocks.
    Floor,
    Walkable(bool),
}

/// A cell is as its topmost tile says that says anything, and is walkable if it has only other tiles.
fn walkable(tiled: &TiledMap, blocking: &[String]) -> Result<Vec<bool>, MapError> {
    let mut cells = vec![None; (tiled.size[0] * tiled.size[1]) as usize];
    for layer in tiled.layers.iter().filter(|layer| layer.is_visible) {
        let mut known = BTreeMap::new();
        for (cell, gid) in tiled.tiles(layer)? {
            cells[cell] =
                match *known.entry(gid.0).or_insert_with(|| says(tiled, layer, gid, blocking)) {
                    Says::Nothing => cells[cell],
                    Says::Floor => cells[cell].or(Some(true)),
                    Says::Walkable(it) => Some(it),
                };
        }
    }
    Ok(cells.into_iter().map(Option::unwrap_or_default).collect())
}

fn says(tiled: &TiledMap, layer: &TiledLayer, gid: Gid, blocking: &[String]) -> Says {
    let Some((set, id)) = tiled.tile(gid) else { return Says::Nothing };
    let blocks = |name: &str| {
        let name = format!(" {}", name.to_lowercase().replace('_', " "));
        is_wall(&name)
            || blocking.iter().any(|it| {
                [&name, name.trim_end_matches('s')]
                    .iter()
                    .any(|name| name.ends_with(&format!(" {it}")))
            })
    };
    // A set of corners is laid with each cell at the lower right corner of a tile.
    let is_shifted = layer.offset[0] < 0.0 && layer.offset[1] < 0.0;
    let corner = set
        .terrains
        .iter()
        .filter(|it| is_shifted && it.is_of_corners())
        .find_map(|it| it.last_corner(gid.numbered(id)));
    let own = class(set.tile(id));
    match (corner, flag(property(set.tile(id), "walkable"))) {
        (Some(""), _) => Says::Nothing,
        (Some(name), _) if blocks(name) => Says::Walkable(false),
        (Some(_), _) => Says::Floor,
        (None, Some(stated)) => Says::Walkable(stated),
        _ if set.names(id).iter().any(|it| blocks(it)) => Says::Walkable(false),
        _ if set.terrains.iter().any(|it| it.has_wall() && it.shown(id).is_some()) => Says::Floor,
        _ if !set.is_walkable(id) => Says::Walkable(false),
        _ if own.is_empty() => Says::Floor,
        _ => Says::Walkable(true),
    }
}

/// The numbers of a hidden layer.
fn numbers(tiled: &TiledMap, name: &str, usual: i32) -> Result<Layer, MapError> {
    let mut cells = vec![usual; (tiled.size[0] * tiled.size[1]) as usize];
    for layer in tiled.layers.iter().filter(|layer| layer.json["name"] == name) {
        for (cell, gid) in tiled.tiles(layer)? {
            let value = tiled.tile(gid).and_then(|(set, id)| number(property(set.tile(id), name)));
            cells[cell] = value.map_or(cells[cell], |it| it as i32);
        }
    }
    Ok(Layer::whole(cells))
}

fn key_name(key: &TiledObject) -> &str {
    property(&key.json, "name").as_str().unwrap_or(text(&key.json["name"]))
}

fn passage(tiled: &TiledMap, object: &TiledObject) -> Result<Link, MapError> {
    let points =
        Vec::from_iter(items(&object.json["polyline"]).iter().map(|it| pair(it, ["x", "y"])));
    let [first, .., last] = points[..] else {
        return Err(object.fault("is a passage, and no line"));
    };
    let least = [0, 1].map(|axis| points.iter().map(|it| it[axis]).fold(f64::MAX, f64::min));
    let end = |point: [f64; 2]| {
        tiled.index_at(
            [0, 1].map(|axis| object.corners[0][axis] + point[axis] - least[axis]),
            object,
        )
    };
    Ok(Link::new("passage", Cell(end(first)? as u32), Cell(end(last)? as u32)))
}

/// `keys` has the name of each key, by its object's id.
fn marker(
    tiled: &TiledMap,
    object: &TiledObject,
    keys: &BTreeMap<i64, &str>,
) -> Result<Marker, MapError> {
    let marker = Marker {
        fields: data(&object.json)?,
        ..Marker::new(class(&object.json), Cell(tiled.index_of(object)? as u32))
    };
    let [columns, rows] = tiled.cells_under(object)?;
    let bounds = vec![*columns.start(), *rows.start(), columns.count(), rows.count()];
    match marker.kind.as_str() {
        "key" => Ok(marker.with("name", key_name(object))),
        "secret_door" => Ok(marker.with("bounds", bounds)),
        "gate" => {
            let referred =
                marker.number("opened_by").and_then(|id| keys.get(&(id as i64)).copied());
            let needs = match (marker.text("needs"), referred) {
                (Some(needs), Some(other)) if needs != other => {
                    return Err(object
                        .fault(&format!("needs `{needs}`, and is opened by a key `{other}`"))
                        .help("correct its `needs` or its `opened_by`"));
                }
                (needs, other) => needs
                    .or(other)
                    .ok_or_else(|| object.fault("is a gate, and has no property `needs`"))?
                    .to_owned(),
            };
            Ok(marker.with("needs", needs).with("bounds", bounds))
        }
        _ => Ok(marker),
    }
}
