//! Binary glTF 2.0: one mesh with its colors at the vertices, and an empty node for each marker.

use mapwright_core::{CancelToken, Cancelable, math};
use mapwright_map::{Map, MapError};
use mapwright_render::mesh::{self, Mesh, Surface, Triangles};
use serde_json::{Value as Json, json};

use crate::{Job, Written};

const UNSIGNED_SHORT: u32 = 5123;
const UNSIGNED_INT: u32 = 5125;
const FLOAT: u32 = 5126;
const VERTEX_BUFFER: u32 = 34962;
const INDEX_BUFFER: u32 = 34963;

/// A position and a normal of three floats each, and a color of four shorts.
const VERTEX_BYTES: usize = 32;

const FLUID_OPACITY: f32 = 0.75;
const CLEAR_OPACITY: f32 = 0.5;

/// The map's surface; or, for a chosen layer, its numbers as heights.
pub fn write(job: &Job) -> Result<Written, MapError> {
    let (map, height) = (job.map, job.settings.mesh.height);
    let mesh = match (job.layer, job.looks.mesh) {
        (None, Some(mesh)) => mesh(map, height, job.cancel)?,
        _ => {
            let name = job.layer_name();
            mesh::of_layer(
                map,
                name,
                job.looks.colors_of(map, name, job.cancel)?,
                height,
                job.cancel,
            )?
        }
    };
    let mut positions = mesh
        .parts()
        .flat_map(|(_, part)| &part.vertices)
        .map(|vertex| &vertex.position)
        .chain(&mesh.markers)
        .until_canceled(job.cancel);
    if mesh.parts().next().is_none()
        || positions.any(|at| at.iter().any(|along| !along.is_finite()))
    {
        return Err(MapError::new("the map has no surface that a mesh could show"));
    }
    let mut buffer = Buffer::default();
    let primitives: Vec<Json> = mesh
        .parts()
        .enumerate()
        .map(|(material, (_, part))| buffer.add(part, material, job.cancel))
        .collect();
    job.cancel.check()?;
    let document = json!({
        "asset": {"version": "2.0", "generator": "Mapwright"},
        "scene": 0,
        "scenes": [{"nodes": [0]}],
        "nodes": nodes(map, &mesh),
        "meshes": [{"name": map.kind, "primitives": primitives}],
        "materials": mesh.parts().map(|(surface, _)| material(surface)).collect::<Json>(),
        "accessors": buffer.accessors,
        "bufferViews": buffer.views,
        "buffers": [{"byteLength": buffer.bytes.len()}],
    });
    job.cancel.check()?;
    Ok(Written::alone(container(document.to_string().into_bytes(), buffer.bytes)))
}

fn nodes(map: &Map, mesh: &Mesh) -> Vec<Json> {
    let origin = map.grid().ok().and_then(|grid| grid.origin);
    let mut root =
        json!({"name": map.kind, "mesh": 0, "extras": {"seed": map.seed, "origin": origin}});
    if !mesh.markers.is_empty() {
        root["children"] = (1..=mesh.markers.len()).collect();
    }
    let markers = map.markers.iter().zip(&mesh.markers);
    let markers = markers
        .map(|(marker, at)| json!({"name": marker.kind, "translation": at, "extras": marker}));
    [root].into_iter().chain(markers).collect()
}

fn material(surface: Surface) -> Json {
    let (name, opacity, roughness) = match surface {
        Surface::Solid => ("solid", 1.0, 1.0),
        Surface::Fluid => ("fluid", FLUID_OPACITY, 0.25),
        Surface::Plant => ("plant", 1.0, 1.0),
        Surface::Clear => ("clear", CLEAR_OPACITY, 0.25),
    };
    json!({
        "name": name,
        "alphaMode": if opacity < 1.0 { "BLEND" } else { "OPAQUE" },
        "doubleSided": matches!(surface, Surface::Fluid | Surface::Plant),
        "pbrMetallicRoughness": {
            "baseColorFactor": [1, 1, 1, opacity], "metallicFactor": 0, "roughnessFactor": roughness,
        },
    })
}

#[derive(Default)]
struct Buffer {
    bytes: Vec<u8>,
    views: Vec<Json>,
    accessors: Vec<Json>,
}

impl Buffer {
    /// Stores some triangles, and gives the primitive that draws them.
    fn add(
        &mut self,
        Triangles { vertices, indices }: &Triangles,
        material: usize,
        cancel: &CancelToken,
    ) -> Json {
        let (view, first, count) = (self.views.len(), self.accessors.len(), vertices.len());
        self.views.push(json!({
            "buffer": 0, "byteOffset": self.bytes.len(), "byteLength": count * VERTEX_BYTES,
            "byteStride": VERTEX_BYTES, "target": VERTEX_BUFFER,
        }));
        self.bytes.reserve(count * VERTEX_BYTES + indices.len() * 4);
        let linear: [u16; 256] = std::array::from_fn(|channel| linear(channel as u8));
        for vertex in vertices.iter().until_canceled(cancel) {
            let [red, green, blue] = vertex.color.0.map(|channel| linear[usize::from(channel)]);
            self.bytes.extend(vertex.position.map(f32::to_le_bytes).as_flattened());
            self.bytes.extend(vertex.normal.map(f32::to_le_bytes).as_flattened());
            self.bytes.extend([red, green, blue, u16::MAX].map(u16::to_le_bytes).as_flattened());
        }
        self.views.push(json!({
            "buffer": 0, "byteOffset": self.bytes.len(), "byteLength": indices.len() * 4,
            "target": INDEX_BUFFER,
        }));
        self.bytes
            .extend(indices.iter().until_canceled(cancel).flat_map(|index| index.to_le_bytes()));
        let bound = |pick: fn(f32, f32) -> f32| {
            [0, 1, 2].map(|axis| {
                vertices
                    .iter()
                    .until_canceled(cancel)
                    .map(|vertex| vertex.position[axis])
                    .reduce(pick)
            })
        };
        self.accessors.extend([
            json!({
                "bufferView": view, "count": count, "componentType": FLOAT, "type": "VEC3",
                "min": bound(f32::min), "max": bound(f32::max),
            }),
            json!({
                "bufferView": view, "byteOffset": 12, "count": count, "componentType": FLOAT,
                "type": "VEC3",
            }),
            json!({
                "bufferView": view, "byteOffset": 24, "count": count,
                "componentType": UNSIGNED_SHORT, "normalized": true, "type": "VEC4",
            }),
            json!({
                "bufferView": view + 1, "count": indices.len(), "componentType": UNSIGNED_INT,
                "type": "SCALAR",
            }),
        ]);
        json!({
            "attributes": {"POSITION": first, "NORMAL": first + 1, "COLOR_0": first + 2},
            "indices": first + 3, "material": material,
        })
    }
}

/// Recipes give colors in sRGB, and glTF wants them in linear light.
fn linear(channel: u8) -> u16 {
    let share = f64::from(channel) / 255.0;
    let light =
        if share <= 0.04045 { share / 12.92 } else { math::pow((share + 0.055) / 1.055, 2.4) };
    (light * f64::from(u16::MAX)).round() as u16
}

/// The buffer is large, so the rest is put before it in place.
fn container(mut document: Vec<u8>, mut buffer: Vec<u8>) -> Vec<u8> {
    document.resize(document.len().next_multiple_of(4), b' ');
    let number = |number: usize| (number as u32).to_le_bytes();
    let length = 12 + 8 + document.len() + 8 + buffer.len();
    let start = [*b"glTF", number(2), number(length), number(document.len()), *b"JSON"];
    let middle = [number(buffer.len()), *b"BIN\0"];
    buffer.splice(..0, [start.as_flattened(), &document, middle.as_flattened()].concat());
    buffer
}
