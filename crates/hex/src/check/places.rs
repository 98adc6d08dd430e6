//! Starts, teams, city sites, city states and wonders.

use mapwright_map::fairness::within;
use mapwright_map::{Cell, MapError, Report};

use super::layout::pieces;
use super::{CheckedMap, ROUNDING};
use crate::recipe::{Layout, Water};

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
        report.promise_unless("teams", scattered_team(checked));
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

/// Allies can reach each other, unless each has an island without rivals. They are also, on
/// average, nearer to each other than to the rivals whom they can reach.
fn scattered_team(checked: &CheckedMap) -> Option<String> {
    let (settings, start) = (checked.settings, |player: u32| checked.starts[player as usize]);
    let lands = pieces(checked, |cell| checked.is_passable(cell));
    let land_of = |start: &Cell| lands.iter().position(|cells| cells.contains(start));
    let homes = Vec::from_iter(checked.starts.iter().map(land_of));
    let meet = |one: u32, other: u32| homes[one as usize] == homes[other as usize];
    let has_continents = settings.land.layout == Layout::Continents && settings.land.mask.is_none();
    settings.teams.iter().enumerate().find_map(|(number, team)| {
        let pairs = team.iter().flat_map(|&one| (0..settings.players).map(move |it| (one, it)));
        let (mates, mut rivals): (Vec<_>, Vec<_>) =
            pairs.filter(|(one, other)| one != other).partition(|(_, other)| team.contains(other));
        match mates.iter().find(|&&(one, other)| !meet(one, other)) {
            None => rivals.retain(|&(one, other)| meet(one, other)),
            Some((one, other)) if has_continents || rivals.iter().any(|&(a, b)| meet(a, b)) => {
                return Some(format!("the allies {one} and {other} cannot reach each other"));
            }
            Some(_) => {}
        }
        let [mates, rivals] = [mates, rivals].map(|pairs| {
            let tiles =
                pairs.iter().map(|&(one, other)| checked.distance(start(one), start(other)));
            f64::from(tiles.sum::<u32>()) / pairs.len() as f64
        });
        (mates > rivals + ROUNDING).then(|| {
            format!("team {number} lies {mates:.1} tiles apart, and {rivals:.1} from its rivals")
        })
    })
}
