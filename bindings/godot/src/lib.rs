//! The library's classes for GDScript. The nodes that use them are scripts, in `addons/mapwright`.

mod cancel;
mod convert;
mod failure;
mod files;
mod map;
mod mesh;
mod play;
mod recipe;
mod save;
mod view;
mod world;

use binding::records::{ErrorInfo, Preset};
use godot::prelude::*;

use crate::failure::Outcome;

#[allow(unsafe_code, reason = "the engine's entry point")]
mod entry {
    use godot::prelude::*;

    struct Extension;

    // SAFETY: no class keeps a pointer into the engine, and what threads share they only read.
    #[gdextension]
    unsafe impl ExtensionLibrary for Extension {}
}

/// What belongs to no recipe.
#[derive(GodotClass)]
#[class(no_init)]
struct Mapwright;

#[godot_api]
impl Mapwright {
    /// The built-in recipes, each with its `name`, `kind`, `description` and `text`.
    #[func]
    fn get_presets() -> Outcome<Array<VarDictionary>> {
        Ok(convert::records(Preset::all()?))
    }

    /// Why the last call on this thread that can fail did so. It is empty if that succeeded.
    /// It has `text`, `kind`, `message`, `help`, `location` and `promise`.
    #[func]
    fn get_last_error() -> VarDictionary {
        failure::last().map(|error| convert::record(ErrorInfo::from(&error))).unwrap_or_default()
    }

    #[func]
    fn clear_last_error() {
        failure::forget();
    }
}
