//! What the command, the studio and the bindings need beyond the public API. They are built from
//! the same checkout, and it changes with them.

pub use crate::picture::steps;
pub use crate::schema::plain_schema;
pub use crate::search::{Search, search_part};
#[cfg(feature = "system")]
pub use crate::system::{export_in_place, require_replaceable};
pub use crate::world::gateways_within;
use crate::{Error, Layer, Map, Mesh, Recipe, Stream, Streaming, Surface, Volume, World};
#[cfg(feature = "saves")]
pub use {crate::save::RemoteGenerator, mapwright_save::Batches};

/// The error for an argument that only another language can get wrong.
pub fn input_error(message: impl Into<String>, help: impl Into<String>) -> Error {
    Error::advice(message, help)
}

/// The files on disk that a recipe was read from.
pub fn inputs(recipe: &Recipe) -> &[std::path::PathBuf] {
    &recipe.0.inputs
}

/// The digest of a chunk after each stage, by the stage's name.
pub fn digests_by_stage(world: &World, x: i32, z: i32) -> Vec<(&'static str, String)> {
    let digests = world.inner().digests_by_stage(x, z).into_iter();
    digests.map(|(stage, digest)| (stage, digest.to_string())).collect()
}

/// One buffer of a mesh as bytes, by the name of its surface or `collision`, and its own.
pub fn buffer<'a>(mesh: &'a Mesh, surface: &str, name: &str) -> Result<&'a [u8], Error> {
    use bytemuck::cast_slice;
    let unknown = |what, name, known: &str| {
        Error::advice(format!("a mesh has no {what} `{name}`"), format!("use {known}"))
    };
    if surface == "collision" {
        return match name {
            "positions" => Ok(cast_slice(&mesh.collision().positions)),
            "indices" => Ok(cast_slice(&mesh.collision().indices)),
            _ => Err(unknown("buffer", name, "`positions` or `indices`")),
        };
    }
    let found = Surface::ALL.into_iter().find(|it| it.name() == surface);
    let known = "`solid`, `cutout`, `plant`, `clear`, `fluid` or `collision`";
    let part = mesh.part(found.ok_or_else(|| unknown("surface", surface, known))?);
    Ok(match name {
        "positions" => cast_slice(&part.positions),
        "normals" => cast_slice(&part.normals),
        "uvs" => cast_slice(&part.uvs),
        "colors" => cast_slice(&part.colors),
        "shades" => cast_slice(&part.shades),
        "blocks" => cast_slice(&part.blocks),
        "flows" => cast_slice(&part.flows),
        "indices" => cast_slice(&part.indices),
        _ => {
            let known =
                "`positions`, `normals`, `uvs`, `colors`, `shades`, `blocks`, `flows` or `indices`";
            return Err(unknown("buffer", name, known));
        }
    })
}

/// The stages that add blocks to a world, in order.
pub fn world_stages(world: &World) -> Vec<&'static str> {
    world.inner().stages()
}

/// A stream of a world as the one of those with this index leaves it.
pub fn stream_after(world: &World, stage: usize, streaming: &Streaming) -> Result<Stream, Error> {
    let source = mapwright_stream::Unfinished(world.inner().clone(), stage);
    Stream::new(std::sync::Arc::new(source), world.legends(), streaming)
}

/// A world's coordinates, from a language that passes them in 64 bits.
pub fn coordinates<const N: usize>(wide: [i64; N]) -> Result<[i32; N], Error> {
    match wide.iter().find(|&&along| i32::try_from(along).is_err()) {
        None => Ok(wide.map(|along| along as i32)),
        Some(along) => Err(Error::advice(
            format!("{along} lies past the edge of the world"),
            format!("keep x and z within {} of 0", mapwright_world::FARTHEST),
        )),
    }
}

/// The dimension, the origin and the scale that a map states. A `WorldMap` would take the map.
pub fn placement(map: &Map) -> (Option<&str>, Option<[i64; 2]>, Option<u32>) {
    let (origin, scale) = map.0.grid().map_or((None, None), |grid| (grid.origin, grid.scale));
    (map.0.fields.get("dimension").and_then(|it| it["name"].as_str()), origin, scale)
}

/// The blocks of a map that has them.
pub fn volume(map: &Map) -> Option<Volume<'_>> {
    map.0.volume.as_ref().map(Volume)
}

/// A layer's numbers, if all of them are whole.
pub fn whole_numbers<'a>(layer: Layer<'a>) -> Option<&'a [i32]> {
    match &layer.0.cells {
        mapwright_map::Cells::Whole(cells) => Some(cells),
        mapwright_map::Cells::Fractional(_) => None,
    }
}

/// A file's text, in any encoding that a recipe may have.
pub fn text(bytes: &[u8], name: &str) -> Result<String, Error> {
    mapwright_recipe::decode_text(bytes, name).map_err(Error::input)
}
