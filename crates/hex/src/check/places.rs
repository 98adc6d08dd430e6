//! Starts, city sites, city states and wonders.

use mapwright_map::fairness::within;
use mapwright_map::{Cell, MapError, Report};

use super::CheckedMap;
use super::layout::pieces;
use crate::recipe::Water;

pub fn check(checked: &CheckedMap, report: &mut Report) -> Result<(), MapError> {
    let settings = checked.settings;
    report.promise_unless("good_starts", checked.first_fault(|player| bad_start(checked, player)));
    let cells = |kind| checked.map.markers_of(kind).map(|it| it.cell).collect::<Vec<_>>();
    let (sites, states) = (cells("city_site"), cells("city_state"));
    let cities = [&checked.starts[..], &sites, &states].concat();
    let cramped = checked.first_fault(|player| cramped(checked, player, &cities));
    report.promise_unless("room_to_expand", cramped);
    let misplaced = states.iter().find(|&&cell| !is_city_site(checked, cell, &cities));
    let misplaced = misplaced.map(|&cell| format!("no city can stand at {}", checked.place(cell)));
    let fault = misplaced.or_else(|| unfairly_shared(checked, &states, settings.city_states));
    report.promise_unless("city_states", fault);
    let is_wonder = checked.feature.table(|name| settings.wonders.contains_key(name));
    let wonders: Vec<_> = checked.grid.cells().filter(|&cell| is_wonder(cell)).collect();
    let fault = unfairly_shared(checked, &wonders, settings.natural_wonders);
    report.promise_unless("natural_wonders", fault);
    if !settings.starts.biases.is_empty() {
        let is_sea =
            |cell: Cell| matches!(checked.water[cell.index()], Water::Coast | Water::Ocean);
        let seas = pieces(checked, is_sea);
        let fault = checked.first_fault(|player| unmet_bias(checked, player, &seas));
        report.promise_unless("start_biases", fault);
    }
    if !settings.teams.is_empty() {
        report.promise_unless("teams", super::teams::fault(checked));
    }
    if !settings.starts.pins.is_empty() {
        let moved = |player: usize| {
            let [x, y] = settings.starts.pins.get(&player.to_string())?;
            let at = checked.place(checked.starts[player]);
            (at != format!("{x},{y}")).then(|| format!("starts at {at}, not at {x},{y}"))
        };
        report.promise_unless("pinned_starts", checked.first_fault(moved));
    }
    Ok(())
}

fn can_settle(checked: &CheckedMap, cell: Cell) -> bool {
    let (settings, feature) = (checked.settings, checked.feature.name(cell));
    checked.is_walkable(cell)
        && settings.terrains.get(checked.terrain.name(cell)).is_none_or(|it| it.settle)
        && settings.shapes.get(checked.shape.name(cell)).is_none_or(|it| it.settle)
        && settings.features.get(feature).is_none_or(|it| it.settle)
        && !settings.wonders.contains_key(feature)
}

fn bad_start(checked: &CheckedMap, player: usize) -> Option<String> {
    let (start, region) = (checked.starts[player], &checked.start_regions[player]);
    let walkable = region.iter().filter(|&&cell| checked.is_walkable(cell)).count();
    let is_watered = checked.is_bank[start.index()]
        || checked.map.space.neighbours(start).any(|other| !checked.is_land(other));
    let faults = [
        (!can_settle(checked, start), "starts where no city can stand"),
        (!is_watered, "has neither coast nor fresh water"),
        (
            (walkable as f64) < checked.settings.starts.least_land * region.len() as f64,
            "has too little land at its start",
        ),
        (
            region.iter().any(|&cell| checked.owner(cell) != Some(player)),
            "does not own all of its start region",
        ),
    ];
    faults.into_iter().find(|(is_so, _)| *is_so).map(|(_, fault)| fault.to_owned())
}

/// Whether one of the `cities` can be settled and keeps its distance from the others.
fn is_city_site(checked: &CheckedMap, cell: Cell, cities: &[Cell]) -> bool {
    let spacing = checked.settings.promises.city_spacing;
    let near = cities.iter().filter(|&&other| checked.distance(cell, other) < spacing);
    can_settle(checked, cell) && near.count() == 1
}

/// The `city_site` markers are the proof that a player has room; this tests the proof.
fn cramped(checked: &CheckedMap, player: usize, cities: &[Cell]) -> Option<String> {
    let (promises, start) = (&checked.settings.promises, checked.starts[player]);
    let reached =
        within(&checked.map.space, start, promises.city_steps, |it| checked.is_passable(it));
    let own =
        checked.map.markers_of("city_site").filter(|it| it.number("player") == Some(player as f64));
    let sound = own.filter(|site| {
        reached.iter().any(|&(cell, _)| cell == site.cell)
            && is_city_site(checked, site.cell, cities)
    });
    let count = sound.count();
    (count < promises.city_sites as usize)
        .then(|| format!("has {count} city sites within {} steps", promises.city_steps))
}

/// Neutral things are fair when none is close to a start and homelands differ by at most one.
fn unfairly_shared(checked: &CheckedMap, things: &[Cell], wanted: Option<u32>) -> Option<String> {
    if let Some(wanted) = wanted.filter(|&wanted| wanted as usize != things.len()) {
        return Some(format!("there are {}, not {wanted}", things.len()));
    }
    let held = |player| things.iter().filter(|&&cell| checked.owner(cell) == Some(player)).count();
    let fewest = (0..checked.starts.len()).map(held).min().unwrap_or(0);
    checked.first_fault(|player| {
        let nearest =
            things.iter().map(|&cell| checked.distance(cell, checked.starts[player])).min();
        match nearest.filter(|&tiles| tiles < checked.settings.promises.neutral_distance) {
            Some(tiles) => Some(format!("has one only {tiles} tiles from its start")),
            None => (held(player) > fewest + 1)
                .then(|| format!("has {}, and another {fewest}", held(player))),
        }
    })
}

fn unmet_bias(checked: &CheckedMap, player: usize, seas: &[Vec<Cell>]) -> Option<String> {
    let (starts, start) = (&checked.settings.starts, checked.starts[player]);
    let wish = starts.bias(player)?;
    let is_met = match wish.as_str() {
        "river" => checked.is_bank[start.index()],
        "sea" => {
            let touches =
                |sea: &&Vec<Cell>| checked.map.space.neighbours(start).any(|it| sea.contains(&it));
            let tiles = seas.iter().filter(touches).map(Vec::len).max().unwrap_or(0);
            if tiles > 0 && seas.iter().any(|ocean| ocean.len() > 2 * tiles) {
                return Some(format!("starts on a sea of {tiles} tiles with no way to the ocean"));
            }
            tiles > 0
        }
        _ => [checked.terrain, checked.shape, checked.feature, checked.biome].iter().any(|layer| {
            let tiles = checked.start_regions[player].iter().filter(|&&it| layer.name(it) == wish);
            tiles.count() >= starts.bias_tiles as usize
        }),
    };
    (!is_met).then(|| format!("lacks {wish} at its start"))
}
