//! Worlds and their chunks.

use mapwright::{Chunk, World};
use serde::Serialize;

use super::{Entry, Fields, fields, texts};

/// What is known of one dimension of a world.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct WorldInfo {
    /// The seed that it is made from.
    pub seed: String,
    /// The dimension's name.
    pub dimension: String,
    /// The tags that tell a game what weather the dimension has.
    pub weather: Vec<String>,
    /// The lowest y.
    pub bottom: i32,
    /// The highest y.
    pub top: i32,
    /// The blocks along x and along z after which it repeats, or 0 where it does not.
    pub wrap: [u32; 2],
    /// What a chunk's blocks index. The order changes with the recipe, so store a block's name.
    pub blocks: Vec<Entry>,
    /// What a chunk's biomes index.
    pub biomes: Vec<Entry>,
    /// What a chunk's terrains index.
    pub terrains: Vec<Entry>,
}

impl From<&World> for WorldInfo {
    fn from(world: &World) -> Self {
        Self {
            seed: world.seed().to_string(),
            dimension: world.dimension_name().to_owned(),
            weather: texts(world.weather()),
            bottom: *world.heights().start(),
            top: *world.heights().end(),
            wrap: world.wrap().map(Option::unwrap_or_default),
            blocks: Entry::all(world.blocks()),
            biomes: Entry::all(world.biomes()),
            terrains: Entry::all(world.terrains()),
        }
    }
}

/// A save has legends of its own.
#[cfg(feature = "saves")]
impl From<mapwright::SavedWorld<'_>> for WorldInfo {
    fn from(world: mapwright::SavedWorld) -> Self {
        Self {
            blocks: Entry::all(world.blocks()),
            biomes: Entry::all(world.biomes()),
            terrains: Entry::all(world.terrains()),
            ..world.generator().into()
        }
    }
}

/// Something at one block of a world.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct ChunkMarker {
    /// What it is, such as `structure`.
    pub r#type: String,
    /// The world's x, y and z.
    pub at: [i64; 3],
    /// The rest, such as `name`.
    #[serde(flatten)]
    pub fields: Fields,
}

impl ChunkMarker {
    /// Those of a chunk.
    pub fn all(chunk: &Chunk) -> Vec<Self> {
        let record = |marker: mapwright::ChunkMarker| Self {
            r#type: marker.kind.to_owned(),
            at: marker.at.map(i64::from),
            fields: fields(marker.fields),
        };
        chunk.markers().map(record).collect()
    }
}
