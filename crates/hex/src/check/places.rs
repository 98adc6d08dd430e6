//! Starts, teams, city sites, city states and wonders.

use mapwright_map::fairness::within;
use mapwright_map::{Cell, MapError, Report};

use super::{ROUNDING, Survey};
use crate::recipe::Water;

pub fn check(survey: &Survey, report: &mut Report) -> Result<(), MapError> {
    let settings = survey.settings;
    report.promise_unless("good_starts", survey.first_fault(|player| bad_start(survey, player)));
    let cells = |kind| survey.map.markers_of(kind).map(|it| it.cell).collect::<Vec<_>>();
    let (sites, states) = (cells("city_site"), cells("city_state"));
    let cities = [&survey.starts[..], &sites, &states].concat();
    let cramped = survey.first_fault(|player| cramped(survey, player, &cities));
    report.promise_unless("room_to_expand", cramped);
    let misplaced = states.iter().find(|&&cell| !is_city_site(survey, cell, &cities));
    let misplaced = misplaced.map(|&cell| format!("no city can stand at {}", survey.place(cell)));
    let fault = misplaced.or_else(|| unfairly_shared(survey, &states, settings.city_states));
    report.promise_unless("city_states", fault);
    let is_wonder = survey.feature.table(|name| settings.wonders.contains_key(name));
    let wonders: Vec<_> = survey.grid.cells().filter(|&cell| is_wonder(cell)).collect();
    let fault = unfairly_shared(survey, &wonders, settings.natural_wonders);
    report.promise_unless("natural_wonders", fault);
    if !settings.starts.biases.is_empty() {
        report.promise_unless("start_biases", survey.first_fault(|it| unmet_bias(survey, it)));
    }
    if !settings.teams.is_empty() {
        report.promise_unless("teams", scattered_team(survey));
    }
    Ok(())
}

fn can_settle(survey: &Survey, cell: Cell) -> bool {
    let (settings, feature) = (survey.settings, survey.feature.name(cell));
    survey.is_walkable(cell)
        && settings.terrains.get(survey.terrain.name(cell)).is_none_or(|it| it.settle)
        && settings.shapes.get(survey.shape.name(cell)).is_none_or(|it| it.settle)
        && settings.features.get(feature).is_none_or(|it| it.settle)
        && !settings.wonders.contains_key(feature)
}

fn bad_start(survey: &Survey, player: usize) -> Option<String> {
    let (start, region) = (survey.starts[player], &survey.start_regions[player]);
    let walkable = region.iter().filter(|&&cell| survey.is_walkable(cell)).count();
    let is_watered = survey.is_bank[start.index()]
        || survey.map.space.neighbours(start).any(|other| !survey.is_land(other));
    let faults = [
        (!can_settle(survey, start), "starts where no city can stand"),
        (!is_watered, "has neither coast nor fresh water"),
        (
            (walkable as f64) < survey.settings.starts.least_land * region.len() as f64,
            "has too little land at its start",
        ),
        (
            region.iter().any(|&cell| survey.owner(cell) != Some(player)),
            "does not own all of its start region",
        ),
    ];
    faults.into_iter().find(|(is_so, _)| *is_so).map(|(_, fault)| fault.to_owned())
}

/// Whether one of the `cities` can be settled and keeps its distance from the others.
fn is_city_site(survey: &Survey, cell: Cell, cities: &[Cell]) -> bool {
    let spacing = survey.settings.promises.city_spacing;
    let near = cities.iter().filter(|&&other| survey.distance(cell, other) < spacing);
    can_settle(survey, cell) && near.count() == 1
}

/// The `city_site` markers are the proof that a player has room; this tests the proof.
fn cramped(survey: &Survey, player: usize, cities: &[Cell]) -> Option<String> {
    let (promises, start) = (&survey.settings.promises, survey.starts[player]);
    let reached =
        within(&survey.map.space, start, promises.city_steps, |it| survey.is_passable(it));
    let own =
        survey.map.markers_of("city_site").filter(|it| it.number("player") == Some(player as f64));
    let sound = own.filter(|site| {
        reached.iter().any(|&(cell, _)| cell == site.cell)
            && is_city_site(survey, site.cell, cities)
    });
    let count = sound.count();
    (count < promises.city_sites as usize)
        .then(|| format!("has {count} city sites within {} steps", promises.city_steps))
}

/// Neutral things are fair when none is close to a start and homelands differ by at most one.
fn unfairly_shared(survey: &Survey, things: &[Cell], wanted: Option<u32>) -> Option<String> {
    if let Some(wanted) = wanted.filter(|&wanted| wanted as usize != things.len()) {
        return Some(format!("there are {}, not {wanted}", things.len()));
    }
    let held = |player| things.iter().filter(|&&cell| survey.owner(cell) == Some(player)).count();
    let fewest = (0..survey.starts.len()).map(held).min().unwrap_or(0);
    survey.first_fault(|player| {
        let nearest = things.iter().map(|&cell| survey.distance(cell, survey.starts[player])).min();
        match nearest.filter(|&tiles| tiles < survey.settings.promises.neutral_distance) {
            Some(tiles) => Some(format!("has one only {tiles} tiles from its start")),
            None => (held(player) > fewest + 1)
                .then(|| format!("has {}, and another {fewest}", held(player))),
        }
    })
}

fn unmet_bias(survey: &Survey, player: usize) -> Option<String> {
    let (starts, start) = (&survey.settings.starts, survey.starts[player]);
    let wish = starts.bias(player)?;
    let is_met = match wish.as_str() {
        "river" => survey.is_bank[start.index()],
        "sea" => survey
            .map
            .space
            .neighbours(start)
            .any(|cell| matches!(survey.water[cell.index()], Water::Coast | Water::Ocean)),
        _ => [survey.terrain, survey.shape, survey.feature, survey.biome].iter().any(|layer| {
            let tiles = survey.start_regions[player].iter().filter(|&&it| layer.name(it) == wish);
            tiles.count() >= starts.bias_tiles as usize
        }),
    };
    (!is_met).then(|| format!("lacks {wish} at its start"))
}

/// A team is together when its members are, on average, nearer to each other than to the rest.
fn scattered_team(survey: &Survey) -> Option<String> {
    survey.settings.teams.iter().enumerate().find_map(|(number, team)| {
        let mean = |to_mates: bool| {
            let pairs =
                team.iter().flat_map(|&one| (0..survey.settings.players).map(move |it| (one, it)));
            let pairs =
                pairs.filter(|&(one, other)| one != other && team.contains(&other) == to_mates);
            let start = |player: u32| survey.starts[player as usize];
            let tiles = pairs.clone().map(|(one, other)| survey.distance(start(one), start(other)));
            f64::from(tiles.sum::<u32>()) / pairs.count() as f64
        };
        let (mates, rivals) = (mean(true), mean(false));
        (mates > rivals + ROUNDING).then(|| {
            format!("team {number} lies {mates:.1} tiles apart, and {rivals:.1} from its rivals")
        })
    })
}
