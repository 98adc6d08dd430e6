//! Route maps.

use mapwright_core::{CancelToken, Failure, Problem, Run};
use mapwright_map::{Map, MapError, Report};
use mapwright_recipe::{Diagnostic, Node};
use mapwright_render::{Looks, Picture, View};
use mapwright_route::{Plan, Settings};

use super::Kind;
use crate::Options;

pub(crate) struct Route;

impl Kind for Route {
    const NAME: &'static str = "route";
    const REVISION: u32 = 2;
    const STAGES: &'static [&'static str] = mapwright_route::STAGES;
    const VIEWS: &'static [&'static str] = &["map"];
    const RETRIED: &'static [&'static str] = mapwright_route::ACT_STAGES;
    const OCCASIONAL_METRICS: &'static [&'static str] = &["routes"];
    const LOOKS: Looks = Looks::flat("type");

    type Settings = Settings;
    type Plan = Plan;

    fn expand(tree: &mut Node) -> Result<(), Diagnostic> {
        mapwright_route::expand(tree);
        Ok(())
    }

    fn plan(settings: &Settings) -> Result<Plan, Problem> {
        Plan::new(settings)
    }

    fn idle(settings: &Settings, _: &Plan) -> Vec<Problem> {
        settings.idle()
    }

    fn corrections(settings: &Settings, _: &Plan) -> Vec<&'static str> {
        settings.corrections()
    }

    fn generate(plan: &Plan, _: &Options, run: &mut Run) -> Result<Map, Failure> {
        mapwright_route::generate(plan, run)
    }

    fn check(map: &Map, settings: &Settings, cancel: &CancelToken) -> Result<Report, MapError> {
        mapwright_route::check(map, settings, cancel)
    }

    fn draw(map: &Map, view: &View) -> Result<Picture, MapError> {
        mapwright_render::route::draw(map, view)
    }

    fn sketch(map: &Map) -> Option<String> {
        mapwright_render::route::sketch(map)
    }
}
