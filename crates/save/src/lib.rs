//! A saved world at work: its chunks are generated, edited, verified and upgraded here, and
//! `mapwright_store` keeps them in the file.
//!
//! Only the library can resolve a recipe, so it hands over [`Generators`] and a way to [`Load`] them.

mod consult;
mod dimension;
mod edit;
mod error;
mod overlay;
mod pregenerate;
mod remote;
mod summary;
mod unfinished;
mod unstamped_log;
mod upgrade;
mod verify;

use std::any::Any;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use dimension::Dimension;
pub use dimension::{Generator, SavedWorld};
pub use error::Error;
use mapwright_core::Seed;
use mapwright_recipe::Diagnostic;
use mapwright_recipe::player_options::{PlayerOption, SetBy};
use mapwright_store::{Access, Names, Store, StoreError};
use mapwright_world::{REVISION, World};
pub use pregenerate::Batches;
pub use remote::RemoteGenerator;
use serde_json::Value as Json;
pub use summary::Summary;
pub use upgrade::Upgrade;
pub use verify::{ChunkFault, Verification};

/// A resolved recipe with a seed.
pub struct Generators {
    /// The recipe.
    pub recipe: Arc<Json>,
    /// The revision that it stated, if it was resolved already when it was read.
    pub revision: Option<u32>,
    /// What it lets a player choose.
    pub options: Vec<PlayerOption>,
    /// What set each of those that was set.
    pub set_by: BTreeMap<String, SetBy>,
    /// The seed that it states, which need not be the world's.
    pub stated_seed: Option<Seed>,
    /// The world's seed.
    pub seed: Seed,
    /// Each dimension, the main one first.
    pub dimensions: Vec<Generator>,
    /// The same in the caller's own types, which so follow an upgrade.
    pub handles: Box<dyn Any + Send + Sync>,
}

/// Resolves a recipe's text. Messages call it `name`.
pub type Load = fn(name: &str, text: &str, seed: &str) -> Result<Generators, Diagnostic>;

/// An open save.
pub struct Save {
    path: PathBuf,
    access: Access,
    load: Load,
    store: Mutex<Store>,
    /// Held from reading a chunk until its edit is stored, so that no edit undoes another.
    editing: Mutex<()>,
    current: Current,
    /// What the user should know of the state in which it was found.
    pub warnings: Vec<String>,
}

/// What follows from the recipe that makes new chunks.
struct Current {
    generators: Generators,
    version: u32,
    names: Names,
    dimensions: Vec<Dimension>,
}

impl Save {
    /// Makes the file of a save with no chunks.
    pub fn create(path: &Path, generators: &Generators) -> Result<(), Error> {
        let fill = |store: &Store| {
            let names = upgrade::names_with(Names::default(), generators, &[])?;
            store.add_recipe(&generators.text(), &generators.overridden(), &names)
        };
        Store::create(path, generators.seed.as_str(), fill).map_err(|it| Error::of_file(path, &it))
    }

    /// Opens a save, and loads its recipe.
    pub fn open(path: &Path, access: Access, load: Load) -> Result<Self, Error> {
        let continues =
            |with: &Store, without: &Store| unstamped_log::continues(with, without, load);
        let store = Store::open(path, access, continues).map_err(|it| Error::of_file(path, &it))?;
        let current = Current::stored_in(&store, path, load)?;
        let warnings = store.warnings().iter().map(|it| format!("`{}` {it}", path.display()));
        let (warnings, path, editing) = (warnings.collect(), path.to_owned(), Mutex::default());
        Ok(Self { path, access, load, store: Mutex::new(store), editing, current, warnings })
    }

    /// Leaves the save as one whole file.
    pub fn close(self) -> Result<(), Error> {
        let store = self.store.into_inner().unwrap_or_else(PoisonError::into_inner);
        store.close().map_err(|error| Error::of_file(&self.path, &error))
    }

    /// Where its file is.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// What makes its new chunks.
    pub fn generators(&self) -> &Generators {
        &self.current.generators
    }

    /// The dimension with this index among the generators'.
    pub fn world(&self, index: usize) -> SavedWorld<'_> {
        SavedWorld { save: self, dimension: &self.current.dimensions[index] }
    }

    fn worlds(&self) -> impl Iterator<Item = SavedWorld<'_>> {
        (0..self.current.dimensions.len()).map(|index| self.world(index))
    }

    /// Works on the file, one thread at a time.
    fn with_store<T>(
        &self,
        work: impl FnOnce(&Store) -> Result<T, StoreError>,
    ) -> Result<T, Error> {
        work(&lock(&self.store)).map_err(|error| self.failure(&error))
    }

    fn failure(&self, error: &StoreError) -> Error {
        Error::of_file(&self.path, error)
    }

    fn require_writable(&self) -> Result<(), Error> {
        if self.access == Access::Write {
            return Ok(());
        }
        Err(Error::advice("the save is open for reading only", "open it with `Save::open`"))
    }
}

impl Generators {
    /// Whether a chunk that this recipe made when it was stored is sure to come out the same now.
    fn repeats(&self, world: &World, position: [i32; 2]) -> bool {
        self.revision.is_none_or(|it| it == REVISION) || !world.is_corrected(position)
    }

    fn text(&self) -> String {
        format!("{:#}\n", self.recipe)
    }
}

impl Current {
    fn stored_in(store: &Store, path: &Path, load: Load) -> Result<Self, Error> {
        let failed = |error| Error::of_file(path, &error);
        let seed = store.seed().map_err(failed)?;
        let (version, json) = store.recipe().map_err(failed)?;
        let name = format!("the recipe in {}", path.display());
        let generators = load(&name, &json, &seed).map_err(Error::Input)?;
        Self::new(generators, version, store.names().map_err(failed)?).map_err(failed)
    }

    fn new(generators: Generators, version: u32, names: Names) -> Result<Self, StoreError> {
        let dimensions = generators.dimensions.iter().map(|each| Dimension::new(each, &names));
        Ok(Self { dimensions: dimensions.collect::<Result<_, _>>()?, generators, version, names })
    }
}

/// A change is one transaction, so a thread that panicked has left nothing half done.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
