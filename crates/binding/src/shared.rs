//! Saves and their worlds, for languages in which nothing borrows.

use std::sync::{Arc, PoisonError, RwLock};

use mapwright::{
    Chunk, ChunkView, Error, Explorer, Map, Options, Recipe, Save, SavedWorld, Stream, Upgrade,
    World,
};

use crate::cancel::thread_token;
use crate::records::WorldInfo;
use crate::{edit, input_error, streaming, usual_options};

/// A save that its worlds share, and that can be closed while they live.
#[derive(Clone)]
pub struct SharedSave(Arc<RwLock<Option<OpenSave>>>);

struct OpenSave {
    save: Save,
    /// How many there have been since it was opened.
    upgrades: u32,
}

impl SharedSave {
    /// Takes over an open save.
    pub fn new(save: Save) -> Self {
        Self(Arc::new(RwLock::new(Some(OpenSave { save, upgrades: 0 }))))
    }

    /// Waits for the work in hand, stores every edit, and lets go of the file.
    pub fn close(&self) -> Result<(), Error> {
        let open = self.0.write().unwrap_or_else(PoisonError::into_inner).take();
        open.map_or(Ok(()), |open| open.save.close())
    }

    /// Works on the save, unless it is closed.
    pub fn with<T>(&self, work: impl FnOnce(&Save) -> Result<T, Error>) -> Result<T, Error> {
        self.while_open(|open| work(&open.save))
    }

    fn while_open<T>(&self, work: impl FnOnce(&OpenSave) -> Result<T, Error>) -> Result<T, Error> {
        work(self.0.read().unwrap_or_else(PoisonError::into_inner).as_ref().ok_or_else(closed)?)
    }

    /// A dimension by its name, or else the main one.
    pub fn world(&self, dimension: Option<&str>) -> Result<AnyWorld, Error> {
        self.while_open(|OpenSave { save, upgrades }| {
            let generator = dimension_of(save, dimension)?.generator().clone();
            let saved = Saved {
                save: self.clone(),
                dimension: dimension.map(str::to_owned),
                upgrades: *upgrades,
            };
            Ok(AnyWorld { generator, saved: Some(saved) })
        })
    }

    /// What another recipe changes, as [`Upgrade::to_json`] tells it. Without `apply` the save
    /// stays as it is.
    pub fn upgrade(
        &self,
        recipe: &Recipe,
        renames: &[(&str, &str)],
        apply: bool,
    ) -> Result<String, Error> {
        let mut held = self.0.write().unwrap_or_else(PoisonError::into_inner);
        let OpenSave { save, upgrades } = held.as_mut().ok_or_else(closed)?;
        let upgrade: Upgrade = save.plan_upgrade(recipe, renames)?;
        let changes = upgrade.to_json();
        if apply && !upgrade.is_empty() {
            save.upgrade(upgrade, &usual_options())?;
            *upgrades += 1;
        }
        Ok(changes)
    }
}

/// A world that is only generated, or one dimension of a save.
#[derive(Clone)]
pub struct AnyWorld {
    generator: World,
    saved: Option<Saved>,
}

#[derive(Clone)]
struct Saved {
    save: SharedSave,
    dimension: Option<String>,
    /// The save's, when the world was taken from it.
    upgrades: u32,
}

impl From<World> for AnyWorld {
    fn from(generator: World) -> Self {
        Self { generator, saved: None }
    }
}

impl AnyWorld {
    /// Finds or describes a place, as any save has it. The search heeds this thread's token.
    pub fn explore<T>(&self, ask: impl FnOnce(Explorer) -> Result<T, Error>) -> Result<T, Error> {
        match self.saved {
            None => ask(Explorer::from(&self.generator).canceled_by(&thread_token())),
            Some(_) => self.saved(|world| ask(world.explorer().canceled_by(&thread_token()))),
        }
    }

    /// What is known of it.
    pub fn info(&self) -> Result<WorldInfo, Error> {
        match self.saved {
            None => Ok(WorldInfo::from(&self.generator)),
            Some(_) => self.saved(|world| Ok(world.into())),
        }
    }

    /// As [`World::chunk`] or [`SavedWorld::chunk`].
    pub fn chunk(&self, x: i32, z: i32) -> Result<Chunk, Error> {
        match self.saved {
            None => Ok(self.generator.chunk(x, z)),
            Some(_) => self.saved(|world| world.chunk(x, z)),
        }
    }

    /// As [`World::view`] or [`SavedWorld::view`].
    pub fn view(&self, x: i32, z: i32, scale: u32) -> Result<ChunkView, Error> {
        match self.saved {
            None => self.generator.view(x, z, scale),
            Some(_) => self.saved(|world| world.view(x, z, scale)),
        }
    }

    /// As [`World::stream`] or [`SavedWorld::stream`], with the options of [`streaming`].
    pub fn stream(&self, options: &str) -> Result<Stream, Error> {
        match self.saved {
            None => self.generator.stream(&streaming(options)?),
            Some(_) => self.saved(|world| world.stream(&streaming(options)?)),
        }
    }

    /// As [`SavedWorld::apply`], for what [`edit`] reads.
    pub fn apply(&self, changes: &str) -> Result<(), Error> {
        self.saved(|world| world.apply(edit(changes)?))
    }

    /// As [`World::map`] or [`SavedWorld::map`].
    pub fn map(&self, options: &Options) -> Result<Map, Error> {
        match self.saved {
            None => self.generator.map(options),
            Some(_) => self.saved(|world| world.map(options)),
        }
    }

    /// Does what only a save's world can.
    pub fn saved<T>(&self, work: impl FnOnce(SavedWorld) -> Result<T, Error>) -> Result<T, Error> {
        let Some(Saved { save, dimension, upgrades }) = &self.saved else {
            let help = "create a save, and take the world from that";
            return Err(input_error("this world belongs to no save, so it stores nothing", help));
        };
        save.while_open(|open| {
            // The caller may hold legends, which an upgrade outdates.
            if open.upgrades != *upgrades {
                let help = "take the world from the save again";
                return Err(input_error("the save has been upgraded since", help));
            }
            work(dimension_of(&open.save, dimension.as_deref())?)
        })
    }
}

fn dimension_of<'a>(save: &'a Save, name: Option<&str>) -> Result<SavedWorld<'a>, Error> {
    name.map_or_else(|| Ok(save.world()), |name| save.dimension(name))
}

fn closed() -> Error {
    input_error("the save is closed", "open it again")
}
