//! Hex maps for 4X strategy games: natural to look at, and fair on every seed.
//!
//! The land is shaped first, and the players are fitted to it. A search finds starts that share it
//! evenly, and balancing closes the last gaps with small edits. An attempt that breaks a promise
//! is dropped for the next.
//!
//! The stages, in order:
//!
//! - `regions`: Voronoi sections, grouped into regions.
//! - `climate`: temperature, moisture and each region's templates.
//! - `ground`: terrain, and mountain chains with foothills.
//! - `land`: land masses, of which a barren one grows larger; then islands, lakes and shallows.
//! - `rivers`: elevation, and rivers down its steepest edges.
//! - `cover`: features, and passes through ranges that cut land off.
//! - `starts`: they begin in equal plots and move to where the map is fairest. Ponds and streams
//!   give them water.
//! - `homelands`: they spread from the starts, and tend to meet at rivers.
//! - `wonders`: natural wonders, toward the borders.
//! - `landscape`: balancing by edits that use only what a region's templates have, and cut no path.
//! - `cities`: city sites and city states.
//! - `resources`: they are dealt, and then balanced by adding, moving and removing bonus ones.
//!
//! Where `seeds` gives a stage another seed, the stages before it are locked, and only the later
//! ones are tried again. Another seed for `landscape` or an earlier stage may move tiles of the
//! shore.

mod annex;
mod assemble;
mod attempts;
mod balance;
mod board;
mod check;
mod claims;
mod country;
mod fields;
mod ground;
mod homelands;
mod idle;
mod import;
mod land;
mod new_world;
mod paths;
mod plan;
mod recipe;
mod regions;
mod resources;
mod rivers;
mod rules;
mod sites;
mod snapshots;
mod starts;

pub use check::check;
pub use import::expand;
use mapwright_core::{Failure, Run};
use mapwright_map::Map;
pub use plan::Plan;
pub use recipe::Settings;

use crate::assemble::assemble;
use crate::attempts::Attempts;
use crate::balance::balance_landscape;
use crate::country::Country;
use crate::ground::{cover, paint_ground};
use crate::homelands::draw_homelands;
use crate::land::raise_land;
use crate::regions::{choose_templates, divide};
use crate::resources::place_resources;
use crate::rivers::{add_streams, dig_ponds, run_rivers, settle_banks};
use crate::sites::{Neutrals, place_cities, place_wonders};
use crate::snapshots::Snapshots;
use crate::starts::find_starts;

/// The stages, in order.
pub const STAGES: &[&str] = &[
    "regions",
    "climate",
    "ground",
    "land",
    "rivers",
    "cover",
    "starts",
    "homelands",
    "wonders",
    "landscape",
    "cities",
    "resources",
];

/// One world, if it keeps every promise.
fn attempt(plan: &Plan, run: &Run, neutrals: Neutrals) -> Result<Map, Failure> {
    let (show, cancel) = (Snapshots(plan, run), run.cancel());
    let regions = run.try_stage("regions", |rng| divide(plan, rng, cancel))?;
    show.regions(&regions);
    let climate = &run.try_stage("climate", |rng| choose_templates(plan, &regions, rng, cancel))?;
    show.climate(climate);
    let ground = run.try_stage("ground", |rng| paint_ground(plan, climate, rng, cancel))?;
    show.tiles("ground", &ground);
    let land =
        run.try_stage("land", |rng| raise_land(plan, &regions, climate, &ground, rng, cancel))?;
    show.tiles("land", &land.tiles);
    let rivers =
        &run.try_stage("rivers", |rng| run_rivers(plan, climate, &land.tiles, rng, cancel))?;
    show.rivers(&land.tiles, rivers);
    let bare = Country { plan, climate, rivers, cancel, tiles: land.tiles };
    let country = run.try_stage("cover", |rng| cover(bare, rng))?;
    show.tiles("cover", &country.tiles);
    let starts = run.try_stage("starts", |rng| find_starts(&country, &land.reserved, rng))?;
    let country = dig_ponds(country, &starts);
    let streams = add_streams(&country, &starts, &mut run.stream("starts").named("streams").rng())?;
    let country = streams.iter().fold(country, settle_banks);
    let homes =
        &run.try_stage("homelands", |rng| draw_homelands(&country, &regions, starts, rng))?;
    show.homelands(homes);
    let prize = &new_world::find(&country, &land.reserved);
    let country =
        run.try_stage("wonders", |rng| place_wonders(country, homes, prize, neutrals, rng))?;
    let country = run.try_stage("landscape", |rng| balance_landscape(country, homes, rng))?;
    show.tiles("landscape", &country.tiles);
    let sites = run.try_stage("cities", |rng| place_cities(&country, homes, neutrals, rng))?;
    let alone = run.locked().contains(&"cities");
    let country = run.try_stage("resources", |rng| {
        place_resources(&country, homes, &sites, prize, alone, rng)
    })?;
    show.tiles("resources", &country.tiles);
    check::confirm(assemble(&country, &regions, homes, &sites)?, &plan.settings, cancel)
}

/// Makes a map that keeps every promise, or names the one that most attempts broke.
pub fn generate(plan: &Plan, run: &mut Run) -> Result<Map, Failure> {
    plan.check_room()?;
    let mut attempts = Attempts::new(plan);
    run.retry(STAGES, |run| {
        let outcome = attempt(plan, run, attempts.neutrals);
        attempts.judge(outcome, run)
    })
}
