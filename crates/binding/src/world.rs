//! A world and its stream from JSON objects. Every key may be absent or null.

use mapwright::{Error, Recipe, Seed, Streaming, World};
use serde::Deserialize;

use crate::settings::read;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object")]
struct WrittenWorld {
    dimension: Option<String>,
    cache: Option<usize>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object")]
struct WrittenStreaming {
    radius: Option<u32>,
    distance: Option<u32>,
    megabytes: Option<u32>,
    threads: Option<usize>,
    meshes: Option<bool>,
    collisions: Option<bool>,
}

/// Reads `radius`, `distance`, `megabytes`, `threads`, `meshes` and `collisions`.
pub fn streaming(json: &str) -> Result<Streaming, Error> {
    let WrittenStreaming { radius, distance, megabytes, threads, meshes, collisions } = read(json)?;
    let streaming = radius.into_iter().fold(Streaming::new(), Streaming::radius);
    let streaming = distance.into_iter().fold(streaming, Streaming::distance);
    let streaming = megabytes.into_iter().fold(streaming, Streaming::megabytes);
    let streaming = threads.into_iter().fold(streaming, Streaming::threads);
    let streaming = meshes.into_iter().fold(streaming, Streaming::meshes);
    Ok(collisions.into_iter().fold(streaming, Streaming::collisions))
}

/// Makes a world's `dimension`, with the `cache` of [`World::with_cache`].
pub fn world(recipe: &Recipe, seed: Seed, json: &str) -> Result<World, Error> {
    let WrittenWorld { dimension, cache } = read(json)?;
    let main = match cache {
        Some(chunks) => World::with_cache(recipe, seed, chunks),
        None => World::new(recipe, seed),
    }?;
    main.dimension(dimension.as_deref().unwrap_or(main.dimension_name()))
}
