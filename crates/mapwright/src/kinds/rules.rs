//! Maps from the rule language.

use mapwright_core::{CancelToken, Failure, Problem, Run};
use mapwright_map::{Map, MapError, Report, Shape};
use mapwright_recipe::{Diagnostic, Node};
use mapwright_render::{Looks, Picture, View};
use mapwright_rules::{Plan, Settings};

use super::Kind;
use crate::Options;

pub(crate) struct Rules;

impl Kind for Rules {
    const NAME: &'static str = "rules";
    const REVISION: u32 = 2;
    const STAGES: &'static [&'static str] = mapwright_rules::STAGES;
    const VIEWS: &'static [&'static str] = mapwright_render::rules::VIEWS;
    const OCCASIONAL_METRICS: &'static [&'static str] = &["start_distance"];
    const LOOKS: Looks = mapwright_render::rules::LOOKS;

    type Settings = Settings;
    type Plan = Plan;

    fn expand(tree: &mut Node) -> Result<(), Diagnostic> {
        mapwright_rules::import::expand(tree)
    }

    fn plan(settings: &Settings) -> Result<Plan, Problem> {
        Plan::new(settings)
    }

    fn warnings(plan: &Plan) -> &[Problem] {
        plan.warnings()
    }

    fn corrections(_: &Settings, plan: &Plan) -> Vec<&'static str> {
        plan.corrections()
    }

    fn generate(plan: &Plan, _: &Options, run: &mut Run) -> Result<Map, Failure> {
        mapwright_rules::generate(plan, run)
    }

    fn check(map: &Map, settings: &Settings, cancel: &CancelToken) -> Result<Report, MapError> {
        mapwright_rules::check(map, settings, cancel)
    }

    fn draw(map: &Map, view: &View) -> Result<Picture, MapError> {
        let mut states = map.recipe["states"].as_object().into_iter().flat_map(|it| it.values());
        let has_tiles = states.any(|it| it["tiles"].is_array())
            && map.grid().is_ok_and(|it| it.shape == Shape::Square);
        match view.name {
            "map" if has_tiles => {
                mapwright_formats::tiles::picture::draw(map, &Self::LOOKS, view, true)
            }
            _ => mapwright_render::rules::draw(map, view),
        }
    }
}
