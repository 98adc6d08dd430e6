//! The library's things as JSON, under the map document's names.

use serde::{Serialize, Serializer};
use serde_json::{Value as Json, json};

use crate::{
    ChunkMarker, Entry, Error, ErrorKind, Fields, Layer, Link, Map, Marker, Outline, PlayerOption,
    Preset, Recipe, RouteNode, Routes, Shape, World,
};

/// An error's `kind`, its `text` as the command line shows it, and the parts of that.
pub fn error_info(error: &Error) -> Json {
    let kind = match error.kind() {
        ErrorKind::Input => "input",
        ErrorKind::Unkept => "unkept",
        ErrorKind::Output => "output",
        ErrorKind::Canceled => "canceled",
    };
    let location =
        error.location().map(|at| json!({"file": at.file, "line": at.line, "column": at.column}));
    json!({
        "kind": kind, "text": error.to_string(), "message": error.message(), "help": error.help(),
        "location": location, "promise": error.promise(),
    })
}

/// Each preset's `name`, `kind`, `description` and `text`.
pub fn presets_info() -> Result<Json, Error> {
    let info = |preset: Preset| {
        Ok(json!({
            "name": preset.name(), "kind": preset.kind()?, "description": preset.description(),
            "text": preset.text(),
        }))
    };
    crate::presets().into_iter().map(info).collect()
}

/// What a recipe's getters give.
pub fn recipe_info(recipe: &Recipe) -> Json {
    let options = recipe.player_options().iter().map(PlayerOption::json);
    json!({
        "kind": recipe.kind(), "seed": recipe.seed().map(|seed| seed.to_string()),
        "stages": recipe.stages(), "views": recipe.views(), "warnings": recipe.warnings(),
        "dimensions": recipe.dimensions(), "player_options": Json::from_iter(options),
    })
}

/// What is known of a map without reading its cells.
pub fn map_info(map: &Map) -> Json {
    let shape = match map.shape() {
        Shape::Square => "square",
        Shape::Hex => "hex",
        Shape::Graph => "graph",
    };
    let volume = map.0.volume.as_ref().map(
        |volume| json!({"origin": volume.origin, "size": volume.size, "legend": volume.legend}),
    );
    let (origin, scale) = map.0.grid().map_or((None, None), |grid| (grid.origin, grid.scale));
    let dimension = map.0.fields.get("dimension").and_then(|it| it["name"].as_str());
    json!({
        "kind": map.kind(), "seed": map.seed().as_str(), "shape": shape, "cells": map.cell_count(),
        "size": map.size(), "wrap": map.wrap(), "origin": origin, "scale": scale,
        "layers": Vec::from_iter(map.layers().map(|(name, _)| name)),
        "formats": Vec::from_iter(map.formats().into_iter().map(crate::Format::name)),
        "warnings": Vec::from_iter(map.warnings()),
        "dimension": dimension, "volume": volume,
    })
}

/// A layer's `legend`, whether its numbers are all `whole`, and any other fields, such as `states`.
pub fn layer_info(layer: Layer) -> Json {
    let whole = super::whole_numbers(layer).is_some();
    let info = json!({"legend": Vec::from_iter(layer.legend()), "whole": whole});
    with_fields(info, Fields(&layer.0.fields))
}

/// A route map's `start`, its `final` node, and its `nodes` by number. Each node also has `next`,
/// and as `routes` the digits of how many lead from it to the end.
pub fn routes_info(routes: &Routes) -> Json {
    let nodes = (0..routes.map().cell_count()).map(|id| {
        let mut node = json!(routes.node(id));
        node["next"] = json!(routes.next(id));
        node["routes"] = json!(routes.count_from(id).map(|count| count.to_string()));
        node
    });
    json!({"start": routes.start(), "final": routes.final_node(), "nodes": Json::from_iter(nodes)})
}

/// A world's `seed`, `dimension`, `weather`, `bottom` and `top`, and the `blocks`, `biomes` and
/// `terrains` that its chunks count by.
pub fn world_info(world: &World) -> Json {
    world_info_with(world, world.legends())
}

pub(super) fn world_info_with(world: &World, legends: &crate::world::Legends) -> Json {
    json!({
        "seed": world.seed.as_str(), "dimension": world.dimension_name(), "weather": world.weather(),
        "bottom": world.heights().start(), "top": world.heights().end(),
        "blocks": legends.blocks, "biomes": legends.biomes, "terrains": legends.terrains,
    })
}

fn with_fields(mut record: Json, fields: Fields) -> Json {
    fields.0.iter().for_each(|(key, value)| record[key] = value.clone());
    record
}

macro_rules! serialize_as {
    ($(|$thing:ident: $type:ty| $json:expr;)*) => {$(
        #[doc(hidden)]
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let $thing = self;
                $json.serialize(serializer)
            }
        }
    )*};
}

serialize_as! {
    |entry: Entry<'_>| mapwright_map::Entry {
        name: entry.name.to_owned(),
        color: entry.color.map(mapwright_map::Color),
        fields: entry.fields.0.clone(),
    };
    |marker: Marker<'_>| with_fields(json!({"type": marker.kind, "cell": marker.cell}), marker.fields);
    |marker: ChunkMarker<'_>| with_fields(json!({"type": marker.kind, "at": marker.at}), marker.fields);
    |link: Link<'_>| with_fields(json!({"type": link.kind, "from": link.from, "to": link.to}), link.fields);
    |outline: Outline| json!({"owner": outline.owner, "points": outline.points});
    |node: RouteNode<'_>| json!({
        "id": node.id, "row": node.row, "column": node.column, "position": node.position,
        "type": node.kind, "encounter": node.encounter, "act": node.act, "seed": node.seed,
    });
}
