//! Worlds that live in a file.

mod edit;
mod world;

use std::fmt;
use std::path::Path;
use std::sync::{Arc, OnceLock};

pub use edit::Edit;
use mapwright_recipe::Diagnostic;
use mapwright_save::{Generator, Generators};
use mapwright_store::Access;
use mapwright_stream::Scenery;
pub use world::{RemoteGenerator, SavedWorld};

use crate::{
    Error, ErrorKind, Loader, Options, Recipe, Repair, Seed, Summary, Upgrade, Verification, World,
};

/// A world in one file: its seed, its resolved recipe, and the chunks made so far.
///
/// Any number of threads may share one. While it is open for writing, other programs can only
/// read the file.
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
/// assert_eq!(chunk.block_at([3, 200, -1]).unwrap().name, "stone");
/// # Ok::<(), mapwright::Error>(())
/// ```
pub struct Save(mapwright_save::Save, Vec<OnceLock<Arc<Scenery>>>);

impl Save {
    /// Makes a save with no chunks yet, and opens it. It never replaces a file.
    pub fn create(
        path: impl AsRef<Path>,
        recipe: &Recipe,
        seed: impl Into<Seed>,
    ) -> Result<Self, Error> {
        mapwright_save::Save::create(path.as_ref(), &generators(recipe, seed)?).map_err(error)?;
        Self::open(path)
    }

    /// Opens a save to read and write.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        mapwright_save::Save::open(path.as_ref(), Access::Write, load).map(Self::of).map_err(error)
    }

    /// Opens a save beside other readers and a writer, also in a read-only folder. Chunks that it lacks are
    /// generated, and not stored.
    pub fn open_read_only(path: impl AsRef<Path>) -> Result<Self, Error> {
        mapwright_save::Save::open(path.as_ref(), Access::Read, load).map(Self::of).map_err(error)
    }

    fn of(save: mapwright_save::Save) -> Self {
        let sceneries = unmade(&save);
        Self(save, sceneries)
    }

    /// Makes the damaged chunks of a save again, and keeps the damaged file beside it. No other
    /// program may have it open.
    pub fn repair(path: impl AsRef<Path>, options: &Options) -> Result<Repair, Error> {
        let save = Self::of(
            mapwright_save::Save::open(path.as_ref(), Access::Alone, load).map_err(error)?,
        );
        let run = save.worlds()[0].run(options)?;
        save.0.repair(&run).map_err(error)
    }

    /// Waits until every edit so far is on the disk, where it outlasts a crash and a power cut.
    pub fn flush(&self) -> Result<(), Error> {
        self.0.flush().map_err(error)
    }

    /// Writes the save as it is now into a new file, even while it is being written.
    pub fn backup(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        self.0.back_up(path.as_ref()).map_err(error)
    }

    /// Stores every edit, and leaves the save as one whole file. Dropping it does so too, but
    /// cannot tell of a full disk, after which its `-wal` file must stay beside it.
    pub fn close(self) -> Result<(), Error> {
        self.0.close().map_err(error)
    }

    /// What the user should know of the state in which it was found, though it stops nothing.
    pub fn warnings(&self) -> &[String] {
        &self.0.warnings
    }

    /// Whether a file looks like a save, and not like a recipe or a map.
    pub fn is_at(path: impl AsRef<Path>) -> bool {
        mapwright_store::is_sqlite(path.as_ref())
    }

    /// The world's seed.
    pub fn seed(&self) -> &Seed {
        self.worlds()[0].seed()
    }

    /// The recipe that makes new chunks. Only [`Save::upgrade`] changes it.
    pub fn recipe(&self) -> &Recipe {
        &self.worlds()[0].recipe
    }

    /// The main dimension.
    pub fn world(&self) -> SavedWorld<'_> {
        SavedWorld { save: self, index: 0 }
    }

    /// The dimension with this name.
    pub fn dimension(&self, name: &str) -> Result<SavedWorld<'_>, Error> {
        Ok(SavedWorld { save: self, index: self.worlds()[0].index_of(name)? })
    }

    /// Counts what is stored.
    pub fn summary(&self) -> Result<Summary, Error> {
        self.0.summary().map_err(error)
    }

    /// Reads every chunk, and confirms on a sample that the recipe still generates what it did.
    pub fn verify(&self, options: &Options) -> Result<Verification, Error> {
        self.0.verify(&self.worlds()[0].run(options)?).map_err(error)
    }

    /// Works out what another recipe would change. Each of `renames` is a block's old name and its
    /// name in the new recipe; without states, it renames the block in each of them.
    ///
    /// The seed stays, and so do the options that the player chose, unless an override gives
    /// them anew, or an edit of the save's own recipe. Load a recipe that has required options with
    /// [`accept_defaults`](Loader::accept_defaults).
    pub fn plan_upgrade(
        &self,
        recipe: &Recipe,
        renames: &[(&str, &str)],
    ) -> Result<Upgrade, Error> {
        self.0.plan_upgrade(generators(recipe, self.seed())?, renames).map_err(error)
    }

    /// Finishes the structures and gateways that stored chunks have begun, and then makes new
    /// chunks by the new recipe. If it is cut short, the save still has its old recipe.
    pub fn upgrade(&mut self, upgrade: Upgrade, options: &Options) -> Result<(), Error> {
        self.0.upgrade(upgrade, &self.worlds()[0].run(options)?).map_err(error)?;
        self.1 = unmade(&self.0);
        Ok(())
    }

    fn worlds(&self) -> &Vec<World> {
        self.0.generators().handles.downcast_ref().expect("`generators` made them")
    }
}

impl fmt::Debug for Save {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Save").field(&self.0.path()).finish()
    }
}

/// Room for the scenery of each dimension.
fn unmade(save: &mapwright_save::Save) -> Vec<OnceLock<Arc<Scenery>>> {
    save.generators().dimensions.iter().map(|_| OnceLock::new()).collect()
}

fn generators(recipe: &Recipe, seed: impl Into<Seed>) -> Result<Generators, Error> {
    let main = World::new(recipe, seed)?;
    let worlds = recipe.dimensions().into_iter().map(|name| main.dimension(name));
    let worlds = worlds.collect::<Result<Vec<_>, _>>()?;
    let generator =
        |it: &World| Generator { world: it.inner().clone(), legends: it.legends().clone() };
    Ok(Generators {
        recipe: recipe.0.json.clone(),
        revision: recipe.0.revision,
        options: recipe.player_options().to_vec(),
        set_by: recipe.0.set_by.clone(),
        stated_seed: recipe.seed().map(|seed| seed.0),
        seed: main.seed.0,
        dimensions: worlds.iter().map(generator).collect(),
        handles: Box::new(worlds),
    })
}

fn load(name: &str, text: &str, seed: &str) -> Result<Generators, Diagnostic> {
    let recipe = Loader::default().load_text(name, text);
    recipe
        .and_then(|recipe| generators(&recipe, Seed::stored(seed)))
        .map_err(|error| error.diagnostic)
}

fn error(error: mapwright_save::Error) -> Error {
    match error {
        mapwright_save::Error::Input(diagnostic) => Error::input(diagnostic),
        mapwright_save::Error::Output(diagnostic) => Error::new(ErrorKind::Output, diagnostic),
        mapwright_save::Error::Canceled(canceled) => Error::canceled(canceled),
    }
}
