//! Saves and their worlds, for languages in which nothing borrows.

use std::sync::{Arc, PoisonError, RwLock};

use serde_json::Value as Json;

use super::records::{world_info, world_info_with};
use crate::{Chunk, Error, Map, Options, Recipe, Save, SavedWorld, Upgrade, World};

/// A save that its worlds share, and that can be closed while they live.
#[derive(Clone)]
pub struct SharedSave(Arc<RwLock<Option<Save>>>);

impl SharedSave {
    /// Takes over an open save.
    pub fn new(save: Save) -> Self {
        Self(Arc::new(RwLock::new(Some(save))))
    }

    /// Waits for the work in hand, and lets go of the file.
    pub fn close(&self) {
        self.0.write().unwrap_or_else(PoisonError::into_inner).take();
    }

    /// Works on the save, unless it is closed.
    pub fn with<T>(&self, work: impl FnOnce(&Save) -> Result<T, Error>) -> Result<T, Error> {
        work(self.0.read().unwrap_or_else(PoisonError::into_inner).as_ref().ok_or_else(closed)?)
    }

    /// A dimension by its name, or else the main one.
    pub fn world(&self, dimension: Option<&str>) -> Result<AnyWorld, Error> {
        self.with(|save| {
            let generator = dimension_of(save, dimension)?.generator().clone();
            let saved = Saved { save: self.clone(), dimension: dimension.map(str::to_owned) };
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
        let save = held.as_mut().ok_or_else(closed)?;
        let upgrade: Upgrade = save.plan_upgrade(recipe, renames)?;
        let changes = upgrade.to_json();
        if apply && !upgrade.is_empty() {
            save.upgrade(upgrade, &Options::new())?;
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
}

impl From<World> for AnyWorld {
    fn from(generator: World) -> Self {
        Self { generator, saved: None }
    }
}

impl AnyWorld {
    /// The world that makes its new chunks. It knows of no edit.
    pub fn generator(&self) -> &World {
        &self.generator
    }

    /// As [`world_info`]; a save has legends of its own.
    pub fn info(&self) -> Result<Json, Error> {
        match self.saved {
            None => Ok(world_info(&self.generator)),
            Some(_) => self.saved(|world| Ok(world_info_with(&self.generator, world.legends()))),
        }
    }

    /// As [`World::chunk`] or [`SavedWorld::chunk`].
    pub fn chunk(&self, x: i32, z: i32) -> Result<Chunk, Error> {
        match self.saved {
            None => Ok(self.generator.chunk(x, z)),
            Some(_) => self.saved(|world| world.chunk(x, z)),
        }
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
        let Some(Saved { save, dimension }) = &self.saved else {
            let help = "create a save, and take the world from that";
            return Err(Error::advice("this world belongs to no save, so it stores nothing", help));
        };
        save.with(|save| {
            // The caller may hold legends, which an upgrade outdates.
            if !Arc::ptr_eq(&save.recipe().0, &self.generator.recipe.0) {
                let help = "take the world from the save again";
                return Err(Error::advice("the save has been upgraded since", help));
            }
            work(dimension_of(save, dimension.as_deref())?)
        })
    }
}

fn dimension_of<'a>(save: &'a Save, name: Option<&str>) -> Result<SavedWorld<'a>, Error> {
    name.map_or_else(|| Ok(save.world()), |name| save.dimension(name))
}

fn closed() -> Error {
    Error::advice("the save is closed", "open it again")
}
