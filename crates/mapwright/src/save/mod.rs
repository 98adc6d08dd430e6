//! Worlds that live in a file.

mod dimension;
mod edit;
mod overlay;
mod pregenerate;
mod summary;
mod unfinished;
mod unstamped_log;
mod upgrade;
mod verify;
mod workshop;

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use dimension::Dimension;
pub use dimension::SavedWorld;
use mapwright_core::suggest;
use mapwright_recipe::Diagnostic;
use mapwright_store::{Access, Names, Store, StoreError};
pub use pregenerate::Batches;
pub use summary::Summary;
pub use upgrade::Upgrade;
pub use verify::{ChunkFault, Verification};
pub use workshop::Workshop;

use crate::{Error, ErrorKind, Loader, Recipe, Seed, World};

/// A world in one file: its seed, its resolved recipe, and the chunks made so far.
///
/// Any number of threads may share one. While it is open for writing, no other program can open
/// the file.
///
/// ```
/// use mapwright::{Recipe, Save};
///
/// # let folder = tempfile::tempdir().unwrap();
/// # let path = folder.path().join("home.save");
/// let save = Save::create(&path, &Recipe::preset("overworld")?, 7)?;
/// save.world().set_blocks([([3, 200, -1], "stone")])?;
/// drop(save);
///
/// let chunk = Save::open(&path)?.world().chunk(0, -1)?;
/// assert_eq!(chunk.block(3, 200, 15).unwrap().name, "stone");
/// # Ok::<(), mapwright::Error>(())
/// ```
pub struct Save {
    path: PathBuf,
    access: Access,
    store: Mutex<Store>,
    /// Held from reading a chunk until its edit is stored, so that no edit undoes another.
    editing: Mutex<()>,
    seed: Seed,
    current: Current,
    warnings: Vec<String>,
}

/// What follows from the recipe that makes new chunks.
struct Current {
    recipe: Recipe,
    version: u32,
    names: Names,
    dimensions: Vec<Dimension>,
}

impl Save {
    /// Makes a save with no chunks yet, and opens it. It never replaces a file.
    pub fn create(
        path: impl AsRef<Path>,
        recipe: &Recipe,
        seed: impl Into<Seed>,
    ) -> Result<Self, Error> {
        let (path, seed) = (path.as_ref(), seed.into());
        let worlds = worlds(recipe, &seed)?;
        let fill = |store: &Store| {
            let names = upgrade::names_with(Names::default(), &worlds, &[])?;
            store.add_recipe(&recipe.to_json(), &upgrade::overridden(recipe), &names)
        };
        Store::create(path, seed.as_str(), fill).map_err(|error| failure(path, &error))?;
        Self::open(path)
    }

    /// Opens a save to read and write.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::open_for(path.as_ref(), Access::Write)
    }

    /// Opens a save beside other readers, also in a read-only folder. Chunks that it lacks are
    /// generated, and not stored.
    pub fn open_read_only(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::open_for(path.as_ref(), Access::Read)
    }

    /// Leaves the save as one whole file. Dropping it does so too, but cannot tell of a full disk,
    /// after which its `-wal` file must stay beside it.
    pub fn close(self) -> Result<(), Error> {
        let store = self.store.into_inner().unwrap_or_else(PoisonError::into_inner);
        store.close().map_err(|error| failure(&self.path, &error))
    }

    /// What the user should know of the state in which it was found, though it stops nothing.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// Whether a file looks like a save, and not like a recipe or a map.
    pub fn is_at(path: impl AsRef<Path>) -> bool {
        mapwright_store::is_sqlite(path.as_ref())
    }

    /// The world's seed.
    pub fn seed(&self) -> &Seed {
        &self.seed
    }

    /// The recipe that makes new chunks. Only [`Save::upgrade`] changes it.
    pub fn recipe(&self) -> &Recipe {
        &self.current.recipe
    }

    /// The main dimension.
    pub fn world(&self) -> SavedWorld<'_> {
        SavedWorld::new(self, &self.current.dimensions[0])
    }

    /// The dimension with this name.
    pub fn dimension(&self, name: &str) -> Result<SavedWorld<'_>, Error> {
        let dimensions = &self.current.dimensions;
        let found =
            dimensions.iter().find(|dimension| dimension.name == name).ok_or_else(|| {
                let help = suggest(name, dimensions.iter().map(|dimension| &dimension.name));
                Error::advice(format!("unknown dimension `{name}`"), help)
            })?;
        Ok(SavedWorld::new(self, found))
    }

    fn open_for(path: &Path, access: Access) -> Result<Self, Error> {
        let failed = |error| failure(path, &error);
        let store = Store::open(path, access, unstamped_log::continues).map_err(failed)?;
        let (seed, current) = Current::stored_in(&store, path)?;
        let warnings = store.warnings().iter().map(|it| format!("`{}` {it}", path.display()));
        Ok(Self {
            path: path.to_owned(),
            access,
            warnings: warnings.collect(),
            store: Mutex::new(store),
            editing: Mutex::default(),
            seed,
            current,
        })
    }

    /// Works on the file, one thread at a time.
    fn with_store<T>(
        &self,
        work: impl FnOnce(&Store) -> Result<T, StoreError>,
    ) -> Result<T, Error> {
        work(&lock(&self.store)).map_err(|error| self.failure(&error))
    }

    fn failure(&self, error: &StoreError) -> Error {
        failure(&self.path, error)
    }

    fn require_writable(&self) -> Result<(), Error> {
        match self.access {
            Access::Write => Ok(()),
            Access::Read => {
                Err(Error::advice("the save is open for reading only", "open it with `Save::open`"))
            }
        }
    }
}

impl Current {
    fn stored_in(store: &Store, path: &Path) -> Result<(Seed, Self), Error> {
        let failed = |error| failure(path, &error);
        let seed = Seed::from(store.seed().map_err(failed)?);
        let (version, json) = store.recipe().map_err(failed)?;
        let name = format!("the recipe in {}", path.display());
        let recipe = Loader::default().load_text(&name, &json)?;
        let (names, worlds) = (store.names().map_err(failed)?, worlds(&recipe, &seed)?);
        Ok((seed, Self::new(recipe, version, names, worlds).map_err(failed)?))
    }

    fn new(
        recipe: Recipe,
        version: u32,
        names: Names,
        worlds: Vec<(String, World)>,
    ) -> Result<Self, StoreError> {
        let dimensions =
            worlds.into_iter().map(|(name, world)| Dimension::new(name, world, &names));
        Ok(Self { dimensions: dimensions.collect::<Result<_, _>>()?, recipe, version, names })
    }
}

impl fmt::Debug for Save {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Save").field("path", &self.path).finish_non_exhaustive()
    }
}

/// Each dimension of a recipe by name, the main one first.
fn worlds(recipe: &Recipe, seed: &Seed) -> Result<Vec<(String, World)>, Error> {
    let main = World::new(recipe, seed)?;
    recipe
        .dimensions()
        .into_iter()
        .map(|name| Ok((name.to_owned(), main.dimension(name)?)))
        .collect()
}

fn failure(path: &Path, error: &StoreError) -> Error {
    let kind = match error {
        StoreError::Exists
        | StoreError::InUse
        | StoreError::ReadOnly(_)
        | StoreError::Unwritable(_) => ErrorKind::Output,
        _ => ErrorKind::Input,
    };
    Error::new(kind, Diagnostic::new(format!("`{}` {error}", path.display())).help(error.help()))
}

/// A change is one transaction, so a thread that panicked has left nothing half done.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
