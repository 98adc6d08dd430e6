//! The scene's tile set: an atlas for each sheet, with the collision and animation of the user's own.

use std::f64::consts::TAU;
use std::fmt::{self, Formatter};

use mapwright_core::math;
use mapwright_grid::tiled::{items, number, pair};
use mapwright_map::Shape;
use serde_json::{Value as Json, json};

use crate::tiles::{Sheet, TileMap};

/// Godot's numbers for types and tile shapes.
const STRING: u8 = 4;
const DICTIONARY: u8 = 27;
const SQUARE: u8 = 0;
const HEXAGON: u8 = 3;
const VERTICAL: u8 = 1;

/// The corners of the polygon that stands for an ellipse.
const ELLIPSE: u8 = 16;

pub fn write(f: &mut Formatter, tiles: &TileMap) -> fmt::Result {
    for (index, sheet) in tiles.written_sheets() {
        writeln!(
            f,
            "\n[ext_resource type=\"Texture2D\" path={} id=\"{}\"]",
            json!(sheet.file),
            index + 1
        )?;
    }
    tiles.written_sheets().try_for_each(|(index, sheet)| atlas(f, index, sheet))?;
    let [width, height] = tiles.size;
    writeln!(f, "\n[sub_resource type=\"TileSet\" id=\"tiles\"]")?;
    writeln!(f, "tile_shape = {}", if tiles.grid.shape.is_hex() { HEXAGON } else { SQUARE })?;
    if tiles.grid.shape == Shape::FlatHex {
        writeln!(f, "tile_offset_axis = {VERTICAL}")?;
    }
    writeln!(f, "tile_size = Vector2i({width}, {height})")?;
    if tiles.written_sheets().any(|(_, sheet)| sheet.own.is_some()) {
        writeln!(f, "physics_layer_0/collision_layer = 1")?;
    }
    for (index, (name, kind)) in [("name", STRING), ("properties", DICTIONARY)].iter().enumerate() {
        writeln!(f, "custom_data_layer_{index}/name = \"{name}\"")?;
        writeln!(f, "custom_data_layer_{index}/type = {kind}")?;
    }
    tiles
        .written_sheets()
        .try_for_each(|(index, _)| writeln!(f, "sources/{index} = SubResource(\"atlas_{index}\")"))
}

fn atlas(f: &mut Formatter, index: u32, sheet: &Sheet) -> fmt::Result {
    let [width, height] = sheet.size;
    writeln!(f, "\n[sub_resource type=\"TileSetAtlasSource\" id=\"atlas_{index}\"]")?;
    writeln!(f, "texture = ExtResource(\"{}\")", index + 1)?;
    writeln!(f, "margins = Vector2i({0}, {0})", sheet.margin)?;
    writeln!(f, "separation = Vector2i({0}, {0})", sheet.spacing)?;
    writeln!(f, "texture_region_size = Vector2i({width}, {height})")?;
    for (&id, tile) in &sheet.tiles {
        let [x, y] = sheet.place(id);
        animation(f, sheet, id)?;
        writeln!(f, "{x}:{y}/0 = 0\n{x}:{y}/0/custom_data_0 = {}", json!(tile.entry.name))?;
        writeln!(f, "{x}:{y}/0/custom_data_1 = {}", json!(tile.properties()))?;
        let shapes =
            sheet.own.iter().flat_map(|set| set.shapes(id)).map(|shape| outline(shape, sheet.size));
        for (index, points) in shapes.filter(|points| points.len() >= 3).enumerate() {
            let numbers =
                Vec::from_iter(points.as_flattened().iter().map(|along| format!("{along:.3}")));
            let key = format!("{x}:{y}/0/physics_layer_0/polygon_{index}/points");
            writeln!(f, "{key} = PackedVector2Array({})", numbers.join(", "))?;
        }
    }
    Ok(())
}

/// Godot plays frames that lie at even steps to the right of a tile or below it, and are no tiles themselves.
fn animation(f: &mut Formatter, sheet: &Sheet, id: u32) -> fmt::Result {
    let frames = sheet.own.as_ref().map_or(&[][..], |set| items(&set.tile(id)["animation"]));
    let ids =
        Vec::from_iter(frames.iter().map(|frame| number(&frame["tileid"]).unwrap_or(0.0) as u32));
    let [_, second, ..] = ids[..] else { return Ok(()) };
    let ([x, y], [u, v]) = (sheet.place(id), sheet.place(second));
    let [across, down] = [u.saturating_sub(x), v.saturating_sub(y)];
    let is_even = (0u64..).zip(&ids).all(|(steps, &frame)| {
        let expected = [(x, across), (y, down)]
            .map(|(first, step)| u64::from(first) + steps * u64::from(step));
        sheet.place(frame).map(u64::from) == expected
            && (steps == 0 || !sheet.tiles.contains_key(&frame))
    });
    if !is_even || across.min(down) > 0 {
        return Ok(());
    }
    writeln!(f, "{x}:{y}/animation_columns = {}", u32::from(down > 0))?;
    writeln!(
        f,
        "{x}:{y}/animation_separation = Vector2i({}, {})",
        across.max(1) - 1,
        down.max(1) - 1
    )?;
    frames.iter().enumerate().try_for_each(|(index, frame)| {
        let seconds = number(&frame["duration"]).unwrap_or(0.0).max(1.0) / 1000.0;
        writeln!(f, "{x}:{y}/animation_frame_{index}/duration = {seconds:.3}")
    })
}

/// A collision shape's corners, from the middle of its tile. A point or a line has none.
fn outline(shape: &Json, tile: [u32; 2]) -> Vec<[f64; 2]> {
    let ([left, top], [width, height]) =
        (pair(shape, ["x", "y"]), pair(shape, ["width", "height"]));
    let on_ellipse = |corner: u8| {
        let angle = TAU * f64::from(corner) / f64::from(ELLIPSE);
        [width * (1.0 + math::cos(angle)) / 2.0, height * (1.0 + math::sin(angle)) / 2.0]
    };
    let corners = match items(&shape["polygon"]) {
        [] if width * height == 0.0 => Vec::new(),
        [] if shape["ellipse"] == true => (0..ELLIPSE).map(on_ellipse).collect(),
        [] => vec![[0.0, 0.0], [width, 0.0], [width, height], [0.0, height]],
        points => points.iter().map(|point| pair(point, ["x", "y"])).collect(),
    };
    let angle = number(&shape["rotation"]).unwrap_or(0.0).to_radians();
    let ([sin, cos], [across, down]) =
        ([math::sin(angle), math::cos(angle)], tile.map(|side| f64::from(side) / 2.0));
    corners
        .into_iter()
        .map(|[x, y]| [left - across + x * cos - y * sin, top - down + x * sin + y * cos])
        .collect()
}
