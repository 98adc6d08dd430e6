//! Hex maps for strategy games.

use mapwright_core::{Failure, Problem, Run};
use mapwright_hex::{Plan, Settings};
use mapwright_map::{Map, MapError, Report};
use mapwright_render::{Looks, Picture, View};

use super::Kind;
use crate::Options;

pub(crate) struct Hex;

impl Kind for Hex {
    const NAME: &'static str = "hex";
    const REVISION: u32 = 1;
    const STAGES: &'static [&'static str] = mapwright_hex::STAGES;
    const VIEWS: &'static [&'static str] = mapwright_render::hex::VIEWS;
    const LOOKS: Looks = Looks { heights: Some("elevation"), ..Looks::flat("terrain") };

    type Settings = Settings;
    type Plan = Plan;

    fn plan(settings: &Settings) -> Result<Plan, Problem> {
        Plan::new(settings)
    }

    fn generate(plan: &Plan, _: &Options, run: &mut Run) -> Result<Map, Failure> {
        Ok(mapwright_hex::generate(plan, run)?)
    }

    fn check(map: &Map, settings: &Settings) -> Result<Report, MapError> {
        mapwright_hex::check(map, settings)
    }

    fn draw(map: &Map, view: &View) -> Result<Picture, MapError> {
        mapwright_render::hex::draw(map, view)
    }
}
