//! The prize across the ocean: the wonders and the resources of a new world.

use mapwright_core::{Rng, Unkept, key};
use mapwright_map::Cell;

use crate::balance::is_crowded;
use crate::board::PerCell;
use crate::country::Country;
use crate::homelands::Homelands;
use crate::paths::pieces;
use crate::recipe::{Class, Layout};
use crate::rules::{ResourceId, Tile};

/// The chances of a bonus, a strategic and a luxury resource.
const CLASSES: [(Class, f64); 3] =
    [(Class::Bonus, 0.4), (Class::Strategic, 0.25), (Class::Luxury, 0.35)];
/// The factor on the chance of a luxury that the old world lacks.
const EXOTIC: f64 = 8.0;

/// The land of a new world that the recipe makes a prize.
pub fn find(country: &Country, reserved: &PerCell<bool>) -> Vec<Cell> {
    let land = &country.plan.settings.land;
    let is_prize = land.new_world_resources + land.new_world_wonders > 0.0;
    if land.own_layout() != Some(Layout::Terra) || !is_prize {
        return Vec::new();
    }
    let masses = pieces(&country.plan.board, |cell| reserved[cell] && country.is_land(cell));
    masses.into_iter().max_by_key(Vec::len).unwrap_or_default()
}

/// Adds resources until the new world is as much richer than the old as the recipe says.
pub fn enrich(country: &mut Country, homelands: &Homelands, new_world: &[Cell], rng: &mut Rng) {
    if new_world.is_empty() {
        return;
    }
    let (plan, rules) = (country.plan, &country.plan.rules);
    let masses = pieces(&plan.board, |cell| country.is_land(cell));
    let old = masses.into_iter().find(|it| it.contains(&homelands.starts[0])).unwrap_or_default();
    let resources =
        |cells: &[Cell]| Vec::from_iter(cells.iter().filter_map(|&it| country.tiles[it].resource));
    let known = resources(&old);
    let density = plan.settings.land.new_world_resources * known.len() as f64 / old.len() as f64;
    let mut left = ((density * new_world.len() as f64) as usize + 1)
        .saturating_sub(resources(new_world).len());
    let is_exotic = Vec::from_iter(
        rules.resource_ids().map(|id| rules[id].class == Class::Luxury && !known.contains(&id)),
    );
    let mut cells = new_world.to_vec();
    rng.shuffle(&mut cells);
    // Only the last lap puts a resource beside two others.
    for (lap, &cell) in (0..3).flat_map(|lap| cells.iter().map(move |cell| (lap, cell))) {
        if left == 0 {
            return;
        }
        let (class, _) = CLASSES[rng.weighted(CLASSES.iter().map(|it| it.1)).unwrap_or(0)];
        let tile = country.tiles[cell];
        let appeal = |id: ResourceId| match () {
            () if rules[id].class != class || homelands.is_too_near(plan, cell, id) => 0.0,
            () if is_exotic[id.index()] => EXOTIC * country.appeal(cell, tile, id),
            () => country.appeal(cell, tile, id),
        };
        let chosen = rng.weighted(rules.resource_ids().map(appeal));
        if let Some(id) = chosen.filter(|_| lap == 2 || !is_crowded(country, cell)) {
            country.set(cell, Tile { resource: Some(ResourceId(id as u8)), ..tile });
            left -= 1;
        }
    }
}

pub fn no_place_for_a_wonder() -> Unkept {
    Unkept::new("natural_wonders", "the new world has no place for a wonder")
        .settings([key!["natural_wonders"], key!["land", "new_world_wonders"]])
        .help("lower `natural_wonders` or `land.new_world_wonders`")
}
