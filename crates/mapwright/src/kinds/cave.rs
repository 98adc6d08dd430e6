//! Tiled caves.

use mapwright_cave::{Plan, Settings};
use mapwright_core::{CancelToken, Failure, Problem, Run};
use mapwright_map::{Map, MapError, Report};
use mapwright_recipe::{Diagnostic, Node};
use mapwright_render::{Looks, Picture, View};

use super::Kind;
use crate::Options;

pub(crate) struct Cave;

impl Kind for Cave {
    const NAME: &'static str = "cave";
    const REVISION: u32 = 2;
    const STAGES: &'static [&'static str] = mapwright_cave::STAGES;
    const VIEWS: &'static [&'static str] = mapwright_render::cave::VIEWS;
    const RETRIED: &'static [&'static str] = mapwright_cave::FLOOR_STAGES;
    const OCCASIONAL_METRICS: &'static [&'static str] = &["exit_steps"];
    const LOOKS: Looks = mapwright_render::cave::LOOKS;

    type Settings = Settings;
    type Plan = Plan;

    fn expand(tree: &mut Node) -> Result<(), Diagnostic> {
        mapwright_cave::expand(tree)
    }

    fn plan(settings: &Settings) -> Result<Plan, Problem> {
        Plan::new(settings)
    }

    fn generate(plan: &Plan, _: &Options, run: &mut Run) -> Result<Map, Failure> {
        mapwright_cave::generate(plan, run)
    }

    fn check(map: &Map, settings: &Settings, cancel: &CancelToken) -> Result<Report, MapError> {
        mapwright_cave::check(map, settings, cancel)
    }

    fn draw(map: &Map, view: &View) -> Result<Picture, MapError> {
        match view.name {
            "export" => mapwright_formats::tiles::picture::draw(map, &Self::LOOKS, view, false),
            _ => mapwright_render::cave::draw(map, view, None),
        }
    }
}
