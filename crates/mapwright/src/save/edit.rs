//! A game's changes to a saved world.

use mapwright_save::{BLOCK_DATA, CHUNK_DATA, Change};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value as Json;

use crate::world::require_readable;
use crate::{Chunk, Error, Fields, Marker};

/// The keys that a map gives each marker.
const RESERVED: [&str; 3] = ["type", "cell", "at"];

/// Changes that [`SavedWorld::apply`](crate::SavedWorld::apply) makes in order: all of them, or none.
/// Places are the world's x, y and z.
///
/// ```
/// # use mapwright::{Edit, Recipe, Save};
/// # let folder = tempfile::tempdir().unwrap();
/// # let save = Save::create(folder.path().join("home.save"), &Recipe::preset("superflat")?, 7)?;
/// let (world, at) = (save.world(), [3, 70, 9]);
/// world.apply(Edit::new().block(at, world.block_id("chest")?).block_data(at, &["rope", "bread"]))?;
/// assert_eq!(world.chunk(0, 0)?.block_data(at)?, Some(["rope".to_owned(), "bread".to_owned()]));
/// save.flush()?;
/// # Ok::<(), mapwright::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "an edit does nothing until it is applied"]
pub struct Edit(pub(super) Result<Vec<Change>, Error>);

impl Default for Edit {
    fn default() -> Self {
        Self(Ok(Vec::new()))
    }
}

impl Edit {
    /// No change yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Puts a block at a place, by its index among the saved world's `blocks`. One of another
    /// kind takes the place's data away.
    pub fn block(self, at: [i32; 3], id: u16) -> Self {
        self.and(Ok(Change::Block(at, id)))
    }

    /// Stores a game's own data with a block, as JSON. `None` or `()` takes it away.
    pub fn block_data(self, at: [i32; 3], data: &impl Serialize) -> Self {
        self.and(json(data).map(|data| Change::BlockData(at, data)))
    }

    /// The same for the chunk at a position.
    pub fn chunk_data(self, position: [i32; 2], data: &impl Serialize) -> Self {
        self.and(json(data).map(|data| Change::ChunkData(position, data)))
    }

    /// Adds a marker of any type. One of a type that Mapwright makes needs that type's fields.
    pub fn add_marker(self, kind: &str, at: [i32; 3], fields: &impl Serialize) -> Self {
        self.and(json(fields).and_then(|fields| marker(kind, at, fields)))
    }

    /// Takes away the markers of one type at a place, such as the `loot` of a chest.
    pub fn remove_markers(self, kind: &str, at: [i32; 3]) -> Self {
        self.and(Ok(Change::RemoveMarkers(kind.to_owned(), at)))
    }

    /// Forgets the chunk at a position with all its edits. The recipe that made it makes it again.
    pub fn drop_chunk(self, position: [i32; 2]) -> Self {
        self.and(Ok(Change::Drop(position)))
    }

    fn and(self, change: Result<Change, Error>) -> Self {
        Self(self.0.and_then(|mut changes| {
            changes.push(change?);
            Ok(changes)
        }))
    }
}

fn json(data: &impl Serialize) -> Result<Json, Error> {
    serde_json::to_value(data)
        .map_err(|error| Error::plain(format!("the data is no JSON: {error}")))
}

fn marker(kind: &str, at: [i32; 3], fields: Json) -> Result<Change, Error> {
    let fields = match fields {
        Json::Null => mapwright_map::Fields::new(),
        Json::Object(fields) if RESERVED.iter().all(|&key| !fields.contains_key(key)) => fields,
        _ => {
            let help = "give a table without the keys `type`, `cell` and `at`";
            return Err(Error::advice(
                format!("these cannot be the fields of a marker: {fields}"),
                help,
            ));
        }
    };
    let mut shown = fields.clone();
    shown.insert("at".to_owned(), at.to_vec().into());
    require_readable(Marker { kind, cell: 0, fields: Fields(&shown) }).map_err(|error| {
        Error::advice(
            format!("in a marker of the type `{kind}`, {}", error.message()),
            "mend that, or use a type of your own",
        )
    })?;
    Ok(Change::AddMarker(mapwright_world::Marker {
        kind: kind.to_owned(),
        at: at.map(i64::from),
        fields,
    }))
}

impl Chunk {
    /// What [`Edit::chunk_data`] stored with it.
    pub fn data<T: DeserializeOwned>(&self) -> Result<Option<T>, Error> {
        self.markers().find(|it| it.kind == CHUNK_DATA).map(|it| it.fields.get("data")).transpose()
    }

    /// What [`Edit::block_data`] stored with the block at the world's x, y and z.
    pub fn block_data<T: DeserializeOwned>(&self, at: [i32; 3]) -> Result<Option<T>, Error> {
        let found = self.markers().find(|it| it.kind == BLOCK_DATA && it.at == at);
        found.map(|it| it.fields.get("data")).transpose()
    }
}
