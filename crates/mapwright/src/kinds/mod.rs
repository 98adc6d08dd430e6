//! The generators, each behind one trait.

#[cfg(feature = "cave")]
pub(crate) mod cave;
#[cfg(feature = "dungeon")]
pub(crate) mod dungeon;
mod erased;
#[cfg(feature = "hex")]
pub(crate) mod hex;
#[cfg(feature = "route")]
pub(crate) mod route;
#[cfg(feature = "rules")]
pub(crate) mod rules;
#[cfg(feature = "world")]
pub(crate) mod world;

use std::sync::Arc;

pub(crate) use erased::{AnyKind, AnyPlan, Erased, Planned};
use mapwright_core::{CancelToken, Failure, Problem, Run};
use mapwright_map::{Map, MapError, Report};
use mapwright_recipe::player_options::Settled;
use mapwright_recipe::{Diagnostic, Node, Source};
use mapwright_render::{Looks, Picture, View};
use schemars::JsonSchema;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::Options;

/// Every generator.
pub(crate) static ALL: &[&dyn AnyKind] = &[
    #[cfg(feature = "rules")]
    &Erased(rules::Rules),
    #[cfg(feature = "cave")]
    &Erased(cave::Cave),
    #[cfg(feature = "dungeon")]
    &Erased(dungeon::Dungeon),
    #[cfg(feature = "route")]
    &Erased(route::Route),
    #[cfg(feature = "hex")]
    &Erased(hex::Hex),
    #[cfg(feature = "world")]
    &Erased(world::World),
];

/// What the library needs of a generator.
pub(crate) trait Kind: Send + Sync + 'static {
    /// The value of `kind` in its recipes and maps.
    const NAME: &'static str;
    /// Rises only when a wrong result is corrected.
    const REVISION: u32;
    /// The stages that `[seeds]` may name.
    const STAGES: &'static [&'static str];
    /// The views that `draw` offers, the usual one first.
    const VIEWS: &'static [&'static str];
    /// Whether its maps are parts of an endless whole, chosen by area, scale and the like.
    const ENDLESS: bool = false;
    /// The stages that are tried again together when a promise breaks.
    const RETRIED: &'static [&'static str] = &[];
    /// The metrics that have no value on some maps. Every map of a recipe has all its others.
    const OCCASIONAL_METRICS: &'static [&'static str] = &[];
    /// How its maps become tiles, meshes and tables.
    const LOOKS: Looks;

    /// The recipe's keys.
    type Settings: DeserializeOwned + Serialize + JsonSchema + Send + Sync;
    /// The settings, checked and prepared once for any number of seeds.
    type Plan: Send + Sync;

    /// Rewrites shorthand that needs files, such as a folder of images, before the tree is read.
    fn expand(_tree: &mut Node) -> Result<(), Diagnostic> {
        Ok(())
    }

    /// Makes the options known to the recipe's expressions, where those can have named values.
    fn define_options(_tree: &mut Node, _options: &Settled) {}

    /// Checks the settings.
    fn plan(settings: &Self::Settings) -> Result<Self::Plan, Problem>;

    /// What the user should know of a recipe, though it stops nothing.
    fn warnings(_plan: &Self::Plan) -> &[Problem] {
        &[]
    }

    /// The settings that can have no effect beside the others.
    fn idle(_settings: &Self::Settings, _plan: &Self::Plan) -> Vec<Problem> {
        Vec::new()
    }

    /// What this revision corrects in the maps that an earlier one made of a recipe.
    fn corrections(_settings: &Self::Settings, _plan: &Self::Plan) -> Vec<&'static str> {
        Vec::new()
    }

    /// Adds to a report the promises that the map alone cannot show.
    fn check_sample(
        _map: &Map,
        _of: &Planned<Self>,
        _run: &Run,
        _report: &mut Report,
    ) -> Result<(), Failure>
    where
        Self: Sized,
    {
        Ok(())
    }

    /// Makes a map's space and what lies in it.
    fn generate(plan: &Self::Plan, options: &Options, run: &mut Run) -> Result<Map, Failure>;

    /// Measures a map against the settings' promises. The map is valid, but may be anyone's.
    fn check(
        map: &Map,
        settings: &Self::Settings,
        cancel: &CancelToken,
    ) -> Result<Report, MapError>;

    /// Draws one of `VIEWS`.
    fn draw(map: &Map, view: &View) -> Result<Picture, MapError>;

    /// A preview in characters, where that shows more than a small picture. It may use color.
    fn sketch(_map: &Map) -> Option<String> {
        None
    }
}

/// The name of every generator.
pub(crate) fn names() -> Vec<&'static str> {
    ALL.iter().map(|kind| kind.name()).collect()
}

/// The generator with this name.
pub(crate) fn named(name: &str) -> Option<&'static dyn AnyKind> {
    ALL.iter().copied().find(|kind| kind.name() == name)
}

/// The generator that made a map.
pub(crate) fn of_map(map: &Map) -> Result<&'static dyn AnyKind, MapError> {
    named(&map.kind).ok_or_else(|| {
        let help = mapwright_core::suggest(&map.kind, names());
        MapError::new(format!("the map is of the unknown kind `{}`", map.kind)).help(help)
    })
}

/// Reads a recipe file in whichever language it is written.
pub(crate) fn read_source(source: &Arc<Source>) -> Result<Node, Diagnostic> {
    #[cfg(feature = "rules")]
    if mapwright_rules::maplab::is_maplab(source) {
        return mapwright_rules::maplab::read(source);
    }
    mapwright_recipe::read_by_extension(source)
}
