//! Tiled caves.

use mapwright_cave::{Plan, Settings};
use mapwright_core::{CancelToken, Failure, Problem, Run};
use mapwright_map::{Map, MapError, Report};
use mapwright_recipe::{Diagnostic, Node};
use mapwright_render::{Looks, Picture, View};

use super::Kind;
use crate::{Error, Options, Recipe};

pub(crate) struct Cave;

impl Kind for Cave {
    const NAME: &'static str = "cave";
    const REVISION: u32 = 1;
    const STAGES: &'static [&'static str] = mapwright_cave::STAGES;
    const VIEWS: &'static [&'static str] = mapwright_render::cave::VIEWS;
    const LOOKS: Looks = mapwright_render::cave::LOOKS;

    type Settings = Settings;
    type Plan = Plan;

    fn expand(tree: &mut Node) -> Result<(), Diagnostic> {
        mapwright_grid::import::expand(tree)
    }

    fn plan(settings: &Settings) -> Result<Plan, Problem> {
        Plan::new(settings)
    }

    fn generate(plan: &Plan, _: &Options, run: &mut Run) -> Result<Map, Failure> {
        mapwright_cave::generate(plan, run)
    }

    fn check(map: &Map, settings: &Settings, _: &CancelToken) -> Result<Report, MapError> {
        mapwright_cave::check(map, settings)
    }

    fn draw(map: &Map, view: &View) -> Result<Picture, MapError> {
        mapwright_render::cave::draw(map, view, None)
    }
}

impl Recipe {
    /// In a cave's recipe, the fingerprint of the biomes and tiles, with their images. It does not
    /// depend on which files they came from. Machines that agree on it have the same pool.
    pub fn pool_digest(&self) -> Option<String> {
        self.cave_settings().ok().map(|settings| settings.pool_digest().to_string())
    }

    pub(crate) fn cave_settings(&self) -> Result<&Settings, Error> {
        let planned = self.0.plan.of_kind::<Cave>().ok_or_else(|| {
            let message =
                format!("this needs a cave, and the recipe is of the kind `{}`", self.kind());
            Error::advice(message, "use a recipe that extends `caves`")
        })?;
        Ok(&planned.settings)
    }
}
