//! Hex maps for strategy games.

use mapwright_core::{CancelToken, Failure, Problem, Run};
use mapwright_hex::{Plan, Settings};
use mapwright_map::{Map, MapError, Report};
use mapwright_recipe::{Diagnostic, Node};
use mapwright_render::{Looks, Picture, View};

use super::Kind;
use crate::Options;

pub(crate) struct Hex;

impl Kind for Hex {
    const NAME: &'static str = "hex";
    const REVISION: u32 = 2;
    const STAGES: &'static [&'static str] = mapwright_hex::STAGES;
    const VIEWS: &'static [&'static str] = mapwright_render::hex::VIEWS;
    const RETRIED: &'static [&'static str] = mapwright_hex::STAGES;
    const OCCASIONAL_METRICS: &'static [&'static str] =
        &["borders_on_rivers", "land_with_resources", "nearest_rival"];
    const LOOKS: Looks = mapwright_render::hex::LOOKS;

    type Settings = Settings;
    type Plan = Plan;

    fn expand(tree: &mut Node) -> Result<(), Diagnostic> {
        mapwright_hex::expand(tree)
    }

    fn plan(settings: &Settings) -> Result<Plan, Problem> {
        Plan::new(settings)
    }

    fn idle(_: &Settings, plan: &Plan) -> Vec<Problem> {
        plan.idle()
    }

    fn corrections(settings: &Settings, _: &Plan) -> Vec<&'static str> {
        settings.corrections()
    }

    fn generate(plan: &Plan, _: &Options, run: &mut Run) -> Result<Map, Failure> {
        mapwright_hex::generate(plan, run)
    }

    fn check(map: &Map, settings: &Settings, cancel: &CancelToken) -> Result<Report, MapError> {
        mapwright_hex::check(map, settings, cancel)
    }

    fn draw(map: &Map, view: &View) -> Result<Picture, MapError> {
        mapwright_render::hex::draw(map, view)
    }
}
