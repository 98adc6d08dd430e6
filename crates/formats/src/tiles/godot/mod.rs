//! A Godot 4 scene: a `TileMapLayer` for each layer, on one tile set, and a node for each object.
//!
//! Godot spells strings, lists and dictionaries as JSON does.

mod tile_set;

use std::fmt::{self, Display, Formatter};

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use mapwright_core::Cancelable;
use mapwright_map::{Fields, Map, MapError};
use serde_json::json;

use super::{Editor, Layer, Placed, TileMap, link_properties, map_properties, objects};
use crate::job::Identifiers;
use crate::{Job, Written};

/// Godot's number for a texture filter.
const NEAREST: u8 = 1;

/// The scene, and the tile set's image beside it.
pub fn write(job: &Job) -> Result<Written, MapError> {
    let tiles = TileMap::new(job, Editor::Godot)?;
    let text = Scene { map: job.map, tiles: &tiles, name: job.stem() }.to_string();
    Ok(tiles.with_sheets(text))
}

struct Scene<'a> {
    map: &'a Map,
    tiles: &'a TileMap<'a>,
    name: &'a str,
}

impl Display for Scene<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        writeln!(f, "[gd_scene format=4]")?;
        tile_set::write(f, self.tiles)?;
        let objects =
            Vec::from_iter(objects::of_markers(self.map).until_canceled(self.tiles.cancel));
        let [across, down] = self.tiles.size;
        for (index, [.., width, height]) in
            objects.iter().enumerate().filter_map(|(index, it)| Some((index, it.bounds?)))
        {
            writeln!(f, "\n[sub_resource type=\"RectangleShape2D\" id=\"box_{index}\"]")?;
            writeln!(f, "size = Vector2({}, {})", width * across, height * down)?;
        }
        writeln!(f, "\n[node name=\"{}\" type=\"Node2D\"]", Identifiers::default().of(self.name))?;
        writeln!(f, "texture_filter = {NEAREST}")?;
        metadata(f, &map_properties(self.map, self.tiles.grid))?;
        let mut names = Identifiers::default();
        let [links, markers] = ["links", "markers"].map(|name| names.of(name));
        self.tiles
            .layers
            .iter()
            .try_for_each(|layer| self.layer(f, &names.of(&layer.name), layer))?;
        writeln!(f, "\n[node name=\"{links}\" type=\"Node2D\" parent=\".\"]\nvisible = false")?;
        for (index, link) in self.map.links.iter().enumerate().until_canceled(self.tiles.cancel) {
            self.object(f, ["Line2D", &links, &link.kind], index, self.tiles.centre(link.from))?;
            let [x, y] = self.tiles.reach(link);
            writeln!(f, "points = PackedVector2Array(0, 0, {x}, {y})\nwidth = 2.0")?;
            metadata(f, &link_properties(link))?;
        }
        writeln!(f, "\n[node name=\"{markers}\" type=\"Node2D\" parent=\".\"]")?;
        for (index, it) in objects.iter().enumerate() {
            let middle = it.bounds.map(|it| {
                [0, 1].map(|axis| {
                    f64::from((2 * it[axis] + it[axis + 2]) * self.tiles.size[axis]) / 2.0
                })
            });
            let class = if middle.is_some() { "Area2D" } else { "Marker2D" };
            self.object(
                f,
                [class, &markers, it.kind],
                index,
                middle.unwrap_or(self.tiles.centre(it.cell)),
            )?;
            metadata(f, &it.properties)?;
            for (name, others) in &it.references {
                let paths = others.iter().map(|&other| {
                    format!("NodePath(\"../{}\")", node_name(&self.map.markers[other].kind, other))
                });
                writeln!(f, "metadata/{name} = [{}]", Vec::from_iter(paths).join(", "))?;
            }
            if middle.is_some() {
                writeln!(
                    f,
                    "\n[node name=\"shape\" type=\"CollisionShape2D\" parent=\"{markers}/{}\"]",
                    node_name(it.kind, index)
                )?;
                writeln!(f, "shape = SubResource(\"box_{index}\")")?;
            }
        }
        Ok(())
    }
}

fn node_name(kind: &str, index: usize) -> String {
    format!("{}_{index}", Identifiers::default().of(kind))
}

impl Scene<'_> {
    fn layer(&self, f: &mut Formatter, name: &str, layer: &Layer) -> fmt::Result {
        // The format's version, and then six numbers for each cell that has a tile.
        let mut data = vec![0, 0];
        for (cell, laid) in
            self.tiles.grid.cells().zip(&layer.cells).until_canceled(self.tiles.cancel)
        {
            let Some(Placed { sheet, gid }) = *laid else { continue };
            let (x, y) = self.tiles.grid.position(cell);
            let [column, row] = self.tiles.sheets[sheet as usize].place(gid.number());
            let [horizontal, vertical, diagonal] = gid.flips();
            let flips = u32::from(horizontal) | u32::from(vertical) << 1 | u32::from(diagonal) << 2;
            let numbers = [x as u32, y as u32, sheet, column, row, flips << 12];
            data.extend(numbers.map(|number| (number as u16).to_le_bytes()).as_flattened());
        }
        writeln!(f, "\n[node name=\"{name}\" type=\"TileMapLayer\" parent=\".\"]")?;
        writeln!(f, "visible = {}", layer.visible)?;
        if layer.is_shifted {
            let [x, y] = self.tiles.offset(layer);
            writeln!(f, "position = Vector2({x}, {y})")?;
        }
        writeln!(f, "tile_map_data = PackedByteArray(\"{}\")", BASE64.encode(data))?;
        writeln!(f, "tile_set = SubResource(\"tiles\")")
    }

    /// A node in the group of its type.
    fn object(
        &self,
        f: &mut Formatter,
        [class, parent, kind]: [&str; 3],
        index: usize,
        [x, y]: [f64; 2],
    ) -> fmt::Result {
        let (name, groups) = (node_name(kind, index), json!([kind]));
        writeln!(
            f,
            "\n[node name=\"{name}\" type=\"{class}\" parent=\"{parent}\" groups={groups}]"
        )?;
        writeln!(f, "position = Vector2({x}, {y})")
    }
}

fn metadata(f: &mut Formatter, properties: &Fields) -> fmt::Result {
    let mut keys = Identifiers::default();
    properties
        .iter()
        .try_for_each(|(key, value)| writeln!(f, "metadata/{} = {value}", keys.of(key)))
}
