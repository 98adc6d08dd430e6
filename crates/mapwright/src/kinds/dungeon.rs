//! Dungeons.

use mapwright_core::{CancelToken, Failure, Problem, Run};
use mapwright_dungeon::{Plan, Settings};
use mapwright_map::{Map, MapError, Report};
use mapwright_recipe::{Diagnostic, Node};
use mapwright_render::{Looks, Picture, View};

use super::Kind;
use crate::Options;

pub(crate) struct Dungeon;

impl Kind for Dungeon {
    const NAME: &'static str = "dungeon";
    const REVISION: u32 = 1;
    const STAGES: &'static [&'static str] = mapwright_dungeon::STAGES;
    const VIEWS: &'static [&'static str] = mapwright_render::dungeon::VIEWS;
    const RETRIED: &'static [&'static str] = mapwright_dungeon::STAGES;
    const OCCASIONAL_METRICS: &'static [&'static str] = &["solution_steps", "backtracking"];
    const LOOKS: Looks = mapwright_render::dungeon::LOOKS;

    type Settings = Settings;
    type Plan = Plan;

    fn expand(tree: &mut Node) -> Result<(), Diagnostic> {
        mapwright_dungeon::import::expand(tree)
    }

    fn plan(settings: &Settings) -> Result<Plan, Problem> {
        Plan::new(settings)
    }

    fn idle(settings: &Settings, _: &Plan) -> Vec<Problem> {
        settings.idle()
    }

    fn generate(plan: &Plan, _: &Options, run: &mut Run) -> Result<Map, Failure> {
        mapwright_dungeon::generate(plan, run)
    }

    fn check(map: &Map, settings: &Settings, cancel: &CancelToken) -> Result<Report, MapError> {
        mapwright_dungeon::check(map, settings, cancel)
    }

    fn draw(map: &Map, view: &View) -> Result<Picture, MapError> {
        match view.name {
            "map" | "tiles" => {
                mapwright_formats::tiles::picture::draw(map, &Self::LOOKS, view, view.name == "map")
            }
            _ => mapwright_render::dungeon::ink::draw(map, view),
        }
    }
}
