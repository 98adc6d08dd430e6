//! Worlds that live in a file.

use binding::SharedSave;
use godot::prelude::*;
use mapwright::Save;

use crate::convert::{self, Optional, Settings, no_seed, no_settings};
use crate::failure::Outcome;
use crate::files::on_disk;
use crate::recipe::MapwrightRecipe;
use crate::world::MapwrightWorld;

/// A world in one file, which stays open until `close`, or until it and its worlds are freed.
#[derive(GodotClass)]
#[class(no_init)]
struct MapwrightSave {
    inner: SharedSave,
}

impl MapwrightSave {
    fn of(save: Save) -> Gd<Self> {
        Gd::from_object(Self { inner: SharedSave::new(save) })
    }
}

#[godot_api]
impl MapwrightSave {
    /// Makes a save with no chunks yet. It never replaces a file.
    #[func]
    fn create(
        path: GString,
        recipe: Gd<MapwrightRecipe>,
        #[opt(default = no_seed())] seed: Optional<Variant>,
    ) -> Outcome<Gd<Self>> {
        let recipe = &recipe.bind().inner;
        Ok(Self::of(Save::create(on_disk(&path), recipe, convert::seed(&seed.0, recipe)?)?))
    }

    /// Opens a save, which is a file on disk, such as under `user://`.
    #[func]
    fn open(path: GString, #[opt(default = false)] read_only: bool) -> Outcome<Gd<Self>> {
        let path = on_disk(&path);
        Ok(Self::of(if read_only { Save::open_read_only(path) } else { Save::open(path) }?))
    }

    /// Stores every edit and closes the file.
    #[func]
    fn close(&self) -> Outcome<()> {
        Ok(self.inner.close()?)
    }

    /// Waits until every edit so far is on the disk.
    #[func]
    fn flush(&self) -> Outcome<()> {
        Ok(self.inner.with(Save::flush)?)
    }

    /// Writes it as it is now into a new file, even while it is being written.
    #[func]
    fn backup(&self, path: GString) -> Outcome<()> {
        Ok(self.inner.with(|save| save.backup(on_disk(&path)))?)
    }

    /// Makes the damaged chunks of a save again, which no program may have open.
    #[func]
    fn repair(path: GString) -> Outcome<VarDictionary> {
        Ok(convert::parsed(&Save::repair(on_disk(&path), &binding::usual_options())?.to_json()))
    }

    /// A dimension by its name, or else the main one.
    #[func]
    fn get_world(&self, #[opt(default = "")] dimension: GString) -> Outcome<Gd<MapwrightWorld>> {
        let dimension = (!dimension.is_empty()).then(|| dimension.to_string());
        MapwrightWorld::of(self.inner.world(dimension.as_deref())?)
    }

    /// The recipe that makes new chunks.
    #[func]
    fn get_recipe(&self) -> Outcome<Gd<MapwrightRecipe>> {
        Ok(MapwrightRecipe::of(self.inner.with(|save| Ok(save.recipe().clone()))?))
    }

    /// Its seed and dimensions, and how many chunks it holds.
    #[func]
    fn get_summary(&self) -> Outcome<VarDictionary> {
        Ok(convert::parsed(&self.inner.with(Save::summary)?.to_json()))
    }

    /// Reads every chunk, and generates a sample again to compare.
    #[func]
    fn verify(&self) -> Outcome<VarDictionary> {
        Ok(convert::parsed(
            &self.inner.with(|save| save.verify(&binding::usual_options()))?.to_json(),
        ))
    }

    /// Tells what another recipe would change, and with `apply` makes new chunks by it from now on.
    /// `renames` holds blocks' new names by their old ones.
    /// After that, call `get_world` again.
    #[func]
    fn upgrade(
        &self,
        recipe: Gd<MapwrightRecipe>,
        #[opt(default = no_settings())] renames: Settings,
        #[opt(default = false)] apply: bool,
    ) -> Outcome<VarDictionary> {
        let texts = renames.0.iter_shared().map(|(old, new)| [old.to_string(), new.to_string()]);
        let texts = Vec::from_iter(texts);
        let renames = Vec::from_iter(texts.iter().map(|[old, new]| (old.as_str(), new.as_str())));
        Ok(convert::parsed(&self.inner.upgrade(&recipe.bind().inner, &renames, apply)?))
    }
}
