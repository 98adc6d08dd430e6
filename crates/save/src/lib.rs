//! A saved world at work: its chunks are generated, edited, verified and upgraded here, and
//! `mapwright_store` keeps them in the file.
//!
//! Only the library can resolve a recipe, so it hands over [`Generators`] and a way to [`Load`] them.

mod consult;
mod dimension;
mod edit;
mod error;
mod file;
mod inherit;
mod lineage;
mod overlay;
mod pregenerate;
mod remote;
mod repair;
mod source;
mod summary;
mod unfinished;
mod unstamped_log;
mod upgrade;
mod verify;

use std::any::Any;
use std::collections::BTreeMap;
use std::path::Path;
use std::sync::atomic::Ordering;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use dimension::Dimension;
pub use dimension::{Generator, SavedWorld};
pub use edit::{BLOCK_DATA, CHUNK_DATA, Change};
pub use error::Error;
use file::File;
use lineage::{Ancestry, Lineage, Meeting};
use mapwright_core::Seed;
use mapwright_recipe::Diagnostic;
use mapwright_recipe::player_options::{PlayerOption, SetBy};
use mapwright_store::{Access, Durability, Names, Store, StoreError};
use mapwright_world::{REVISION, World};
pub use pregenerate::Batches;
pub use remote::RemoteGenerator;
pub use repair::{Repair, RepairedChunk};
use serde_json::Value as Json;
pub use source::SharedWorld;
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
    file: Arc<File>,
    load: Load,
    current: Arc<Current>,
    /// Whether dropping it closes the file.
    is_owner: bool,
    /// What the user should know of the state in which it was found.
    pub warnings: Vec<String>,
}

/// What follows from the recipe that makes new chunks.
struct Current {
    generators: Arc<Generators>,
    version: u32,
    names: Names,
    lineage: Lineage,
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
        let failed = |error| Error::of_file(path, &error);
        let store = Store::open(path, access, continues).map_err(failed)?;
        let warnings =
            store.warnings().iter().map(|it| format!("`{}` {it}", path.display())).collect();
        let file = Arc::new(File::new(path, access, store).map_err(failed)?);
        let generators =
            file.read(|store| Ok(Generators::stored_in(store, path, load))).map_err(failed)??;
        let current = Current::new(&file, load, Arc::new(generators), None)?;
        let mut save = Self { file, load, current, is_owner: true, warnings };
        if let Some(meeting) = save.inherited()? {
            if access == Access::Write {
                save.write(Durability::PowerCut, |store| {
                    meeting.store(store, save.current.version)
                })?;
            }
            save.current =
                Current::new(&save.file, load, save.current.generators.clone(), Some(meeting))?;
        }
        Ok(save)
    }

    /// Waits until every edit is on the disk.
    pub fn flush(&self) -> Result<(), Error> {
        self.file.flush().map_err(|error| self.failure(&error))
    }

    /// Writes the save as it is now into a new file.
    pub fn back_up(&self, path: &Path) -> Result<(), Error> {
        self.flush()?;
        self.file.back_up(path).map_err(|error| match error {
            StoreError::Damaged(_) | StoreError::Closed | StoreError::InUse => self.failure(&error),
            _ => Error::of_file(path, &error),
        })
    }

    /// Stores every edit, and leaves the save as one whole file.
    pub fn close(self) -> Result<(), Error> {
        self.file.close().map_err(|error| self.failure(&error))
    }

    /// Where its file is.
    pub fn path(&self) -> &Path {
        &self.file.path
    }

    /// Whether it is open for writing. If not, another program may change it unseen.
    pub fn is_writable(&self) -> bool {
        self.file.access == Access::Write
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

    /// Reads the file, one thread at a time.
    fn with_store<T>(
        &self,
        work: impl FnOnce(&Store) -> Result<T, StoreError>,
    ) -> Result<T, Error> {
        let read = |store: &Store| self.require_current().and_then(|()| work(store));
        self.file.read(read).map_err(|error| self.failure(&error))
    }

    fn write(
        &self,
        durability: Durability,
        change: impl FnOnce(&Store) -> Result<(), StoreError>,
    ) -> Result<(), Error> {
        let write = |store: &Store| self.require_current().and_then(|()| change(store));
        self.file.write(durability, write).map_err(|error| self.failure(&error))
    }

    /// A stream may outlive the recipe that it began with.
    fn require_current(&self) -> Result<(), StoreError> {
        let is_current = self.file.version.load(Ordering::Relaxed) == self.current.version;
        if is_current { Ok(()) } else { Err(StoreError::Upgraded) }
    }

    fn ancestry(&self) -> Ancestry<'_> {
        let (names, seed) = (&self.current.names, self.generators().seed.as_str());
        Ancestry { file: &self.file, names, load: self.load, seed }
    }

    /// The dimensions as a version of the recipe makes them.
    fn eras_at(&self, version: u32) -> Result<lineage::Eras, Error> {
        if version == self.current.version {
            return Ok(self
                .current
                .dimensions
                .iter()
                .map(|it| (it.name.clone(), it.era.clone()))
                .collect());
        }
        Ok(self.ancestry().trace(version, &self.ancestry().generators(version)?, None)?.1)
    }

    fn failure(&self, error: &StoreError) -> Error {
        Error::of_file(self.path(), error)
    }

    fn require_writable(&self) -> Result<(), Error> {
        if self.is_writable() {
            return Ok(());
        }
        Err(Error::advice("the save is open for reading only", "open it with `Save::open`"))
    }
}

impl Drop for Save {
    fn drop(&mut self) {
        // Only `close` can tell of a failure.
        let _ = self.is_owner.then(|| self.file.close());
    }
}

impl Generators {
    fn stored_in(store: &Store, path: &Path, load: Load) -> Result<Self, Error> {
        let failed = |error| Error::of_file(path, &error);
        let (seed, (_, json)) = (store.seed().map_err(failed)?, store.recipe().map_err(failed)?);
        load(&format!("the recipe in {}", path.display()), &json, &seed).map_err(Error::Input)
    }

    /// Whether a chunk that this recipe made when it was stored is sure to come out the same now.
    fn repeats(&self, world: &World, position: [i32; 2]) -> bool {
        self.revision.is_none_or(|it| it == REVISION) || !world.is_corrected(position)
    }

    fn text(&self) -> String {
        format!("{:#}\n", self.recipe)
    }
}

impl Current {
    /// `generators` are those of the file's last recipe. `meeting` stands in for a stored one.
    fn new(
        file: &File,
        load: Load,
        generators: Arc<Generators>,
        meeting: Option<Meeting>,
    ) -> Result<Arc<Self>, Error> {
        let read = file.read(|store| Ok((store.recipe_count()?, store.names()?)));
        let (version, names) = read.map_err(|error| Error::of_file(&file.path, &error))?;
        let ancestry = Ancestry { file, names: &names, load, seed: generators.seed.as_str() };
        let (lineage, eras) = ancestry.trace(version, &generators, meeting)?;
        let dimension =
            |it: &Generator| Dimension::new(&eras[it.world.name()], &it.legends, &names);
        let dimensions = generators.dimensions.iter().map(dimension).collect();
        file.version.store(version, Ordering::Relaxed);
        Ok(Arc::new(Self { generators, version, names, lineage, dimensions }))
    }
}

/// A change is one transaction, so a thread that panicked has left nothing half done.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
