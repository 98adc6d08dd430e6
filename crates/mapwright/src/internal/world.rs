//! The part that is about worlds.

pub use crate::world::gateways_within;
use crate::{Error, Map, Mesh, Stream, Streaming, Surface, Volume, World};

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

/// The blocks of a map that has them.
pub fn volume(map: &Map) -> Option<Volume<'_>> {
    map.0.volume.as_ref().map(Volume)
}
