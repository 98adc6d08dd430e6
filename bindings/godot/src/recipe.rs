//! Recipes, and what is made from them.

use binding::records::RecipeInfo;
use godot::prelude::*;
use mapwright::{Error, Loader, Recipe, generate_with};

use crate::convert::{self, Optional, Settings, no_seed, no_settings};
use crate::failure::Outcome;
use crate::files::GameFiles;
use crate::map::MapwrightMap;
use crate::world::MapwrightWorld;

/// A resolved and checked recipe. Any thread may use one.
#[derive(GodotClass)]
#[class(no_init)]
pub struct MapwrightRecipe {
    pub inner: Recipe,
    #[var(no_set)]
    kind: GString,
    /// The views in which its maps can be drawn.
    #[var(no_set)]
    views: PackedStringArray,
    #[var(no_set)]
    warnings: PackedStringArray,
    #[var(no_set)]
    dimensions: PackedStringArray,
    /// The options that a form should offer to the player.
    #[var(no_set)]
    player_options: Array<VarDictionary>,
}

impl MapwrightRecipe {
    pub fn of(inner: Recipe) -> Gd<Self> {
        let info = RecipeInfo::from(&inner);
        Gd::from_object(Self {
            kind: inner.kind().into(),
            views: convert::strings(&info.views),
            warnings: convert::strings(&info.warnings),
            dimensions: convert::strings(&info.dimensions),
            player_options: convert::records(&info.player_options),
            inner,
        })
    }
}

#[godot_api]
impl MapwrightRecipe {
    /// The preset with this name, or else the file with this path.
    /// A path is under `res://`, `user://` or the disk's root. The settings are `set` (overrides
    /// and pack options by dotted key), `files` (text or bytes by path) and `accept_defaults`.
    #[func]
    fn open(name: String, #[opt(default = no_settings())] settings: Settings) -> Outcome<Gd<Self>> {
        let (loader, path) = loader(&name, &settings)?;
        Ok(Self::of(loader.load(path)?))
    }

    /// A recipe from TOML or JSON, whose paths are relative to `res://`.
    #[func]
    fn parse(
        text: String,
        #[opt(default = no_settings())] settings: Settings,
    ) -> Outcome<Gd<Self>> {
        let (loader, path) = loader("recipe", &settings)?;
        Ok(Self::of(loader.load_text(path, &text)?))
    }

    /// The resolved recipe. With a seed, it gives the same map on any machine.
    #[func]
    fn to_json(&self) -> String {
        self.inner.to_json()
    }

    /// Generates a map. Without a seed it uses the recipe's, or a random one. The options are
    /// `threads`, and for a world `dimension`, `area` (a `Rect2i`), `scale`, `blocks` and
    /// `parameters`.
    #[func]
    fn generate(
        &self,
        #[opt(default = no_seed())] seed: Optional<Variant>,
        #[opt(default = no_settings())] options: Settings,
    ) -> Outcome<Gd<MapwrightMap>> {
        let seed = convert::seed(&seed.0, &self.inner)?;
        let options = binding::options(&options.json(&[])?)?;
        Ok(MapwrightMap::of(generate_with(&self.inner, seed, &options)?))
    }

    /// A world that stores nothing. The options are `dimension` and `cache`.
    #[func]
    fn create_world(
        &self,
        #[opt(default = no_seed())] seed: Optional<Variant>,
        #[opt(default = no_settings())] options: Settings,
    ) -> Outcome<Gd<MapwrightWorld>> {
        let seed = convert::seed(&seed.0, &self.inner)?;
        MapwrightWorld::of(binding::world(&self.inner, seed, &options.json(&[])?)?.into())
    }
}

fn loader<'a>(path: &'a str, settings: &Settings) -> Result<(Loader, &'a str), Error> {
    let (files, path) = GameFiles::around(path, settings.0.get("files"))?;
    Ok((binding::loader(files, &settings.json(&["files"])?)?, path))
}
