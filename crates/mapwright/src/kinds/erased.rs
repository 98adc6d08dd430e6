//! Generators without their types, so that they fit in one list.

use std::any::Any;

use mapwright_core::{CancelToken, Failure, Problem, Run};
use mapwright_map::{Map, MapError, Report};
use mapwright_recipe::player_options::{Settled, without_options};
use mapwright_recipe::{Diagnostic, Envelope, Node, settings, settings_of_map};
use mapwright_render::{Picture, View};
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde_json::Value as Json;

use super::Kind;
use crate::export::no_pictures;
use crate::{Error, Options};

/// A [`Kind`] of any type.
pub(crate) trait AnyKind: Send + Sync {
    fn name(&self) -> &'static str;
    fn revision(&self) -> u32;
    fn stages(&self) -> &'static [&'static str];
    fn views(&self) -> &'static [&'static str];
    fn is_endless(&self) -> bool;
    fn retried(&self) -> &'static [&'static str];
    fn occasional_metrics(&self) -> &'static [&'static str];
    fn looks(&self) -> mapwright_render::Looks;
    fn schema(&self, generator: &mut SchemaGenerator) -> Schema;
    fn define_options(&self, tree: &mut Node, options: &Settled);
    fn expand(&self, tree: &mut Node) -> Result<(), Diagnostic>;
    /// The plan, and the resolved recipe.
    fn plan(
        &self,
        tree: &Node,
        envelope: &Envelope,
    ) -> Result<(Box<dyn AnyPlan>, Json), Diagnostic>;
    /// Checks a map against the recipe that it carries.
    fn check(&self, map: &Map, cancel: &CancelToken) -> Result<Report, Error>;
    fn draw(&self, map: &Map, view: &View) -> Result<Picture, MapError>;
    fn sketch(&self, map: &Map) -> Option<String>;
}

/// A [`Planned`] of any kind.
pub(crate) trait AnyPlan: Any + Send + Sync {
    fn warnings(&self) -> &[Problem];
    fn idle(&self) -> Vec<Problem>;
    fn corrections(&self) -> Vec<&'static str>;
    fn generate(&self, options: &Options, run: &mut Run) -> Result<Map, Failure>;
    fn check(&self, map: &Map, cancel: &CancelToken) -> Result<Report, MapError>;
    fn check_sample(&self, map: &Map, run: &Run, report: &mut Report) -> Result<(), Failure>;
}

/// Makes a [`Kind`] an [`AnyKind`].
pub(crate) struct Erased<K>(pub K);

/// A recipe in its generator's own types.
pub(crate) struct Planned<K: Kind> {
    pub settings: K::Settings,
    pub plan: K::Plan,
}

impl<K: Kind> AnyKind for Erased<K> {
    fn name(&self) -> &'static str {
        K::NAME
    }

    fn revision(&self) -> u32 {
        K::REVISION
    }

    fn stages(&self) -> &'static [&'static str] {
        K::STAGES
    }

    fn views(&self) -> &'static [&'static str] {
        K::VIEWS
    }

    fn is_endless(&self) -> bool {
        K::ENDLESS
    }

    fn retried(&self) -> &'static [&'static str] {
        K::RETRIED
    }

    fn occasional_metrics(&self) -> &'static [&'static str] {
        K::OCCASIONAL_METRICS
    }

    fn looks(&self) -> mapwright_render::Looks {
        K::LOOKS
    }

    fn schema(&self, generator: &mut SchemaGenerator) -> Schema {
        K::Settings::json_schema(generator)
    }

    fn define_options(&self, tree: &mut Node, options: &Settled) {
        K::define_options(tree, options);
    }

    fn expand(&self, tree: &mut Node) -> Result<(), Diagnostic> {
        K::expand(tree)
    }

    fn plan(
        &self,
        tree: &Node,
        envelope: &Envelope,
    ) -> Result<(Box<dyn AnyPlan>, Json), Diagnostic> {
        let settings = settings(tree, &envelope.files)?;
        let plan = K::plan(&settings).map_err(|problem| tree.locate(problem))?;
        let resolved = envelope.resolve(K::REVISION, &settings);
        Ok((Box::new(Planned::<K> { settings, plan }), resolved))
    }

    fn check(&self, map: &Map, cancel: &CancelToken) -> Result<Report, Error> {
        let settings = settings_of_map(&without_options(&map.recipe)).map_err(Error::input)?;
        // A checker may take for granted all that planning confirms.
        K::plan(&settings).map_err(|problem| {
            Error::of_map(MapError::new(format!("the map's recipe is wrong: {problem}")))
        })?;
        checked::<K>(map, &settings, cancel).map_err(Error::of_map)
    }

    fn draw(&self, map: &Map, view: &View) -> Result<Picture, MapError> {
        if cfg!(feature = "pictures") { K::draw(map, view) } else { Err(no_pictures()) }
    }

    fn sketch(&self, map: &Map) -> Option<String> {
        K::sketch(map)
    }
}

impl<K: Kind> AnyPlan for Planned<K> {
    fn warnings(&self) -> &[Problem] {
        K::warnings(&self.plan)
    }

    fn idle(&self) -> Vec<Problem> {
        K::idle(&self.settings, &self.plan)
    }

    fn corrections(&self) -> Vec<&'static str> {
        K::corrections(&self.settings, &self.plan)
    }

    fn generate(&self, options: &Options, run: &mut Run) -> Result<Map, Failure> {
        run.set_stages(K::STAGES);
        let outcome = K::generate(&self.plan, options, run);
        run.cancel().check()?;
        outcome
    }

    fn check(&self, map: &Map, cancel: &CancelToken) -> Result<Report, MapError> {
        checked::<K>(map, &self.settings, cancel)
    }

    fn check_sample(&self, map: &Map, run: &Run, report: &mut Report) -> Result<(), Failure> {
        K::check_sample(map, self, run, report)
    }
}

/// What a canceled checker found is unfinished, so it is dropped.
fn checked<K: Kind>(
    map: &Map,
    settings: &K::Settings,
    cancel: &CancelToken,
) -> Result<Report, MapError> {
    let outcome = K::check(map, settings, cancel);
    cancel.check()?;
    outcome
}

impl dyn AnyPlan {
    /// The plan in its own types, if it is of this kind.
    pub fn of_kind<K: Kind>(&self) -> Option<&Planned<K>> {
        (self as &dyn Any).downcast_ref()
    }
}
