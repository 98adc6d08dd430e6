//! Measures a dungeon from its finished tiles and markers. It shares no logic with the generator,
//! and never reads the plan.

mod areas;
mod rooms;
mod solution;
mod stances;
mod states;

use areas::{Areas, Lock};
use mapwright_core::CancelToken;
use mapwright_map::{Map, MapError, Report};
use states::Exploration;

use crate::Settings;

pub(crate) const LIMITS_HOLD: &str = "limits_hold";
/// The most states of a player that one search goes through.
const MOST_STATES: usize = 2_000_000;

/// The promises and metrics of any map that claims to be a dungeon of these settings.
pub fn check(map: &Map, settings: &Settings, cancel: &CancelToken) -> Result<Report, MapError> {
    let narrowed = (settings.walker_width > 1)
        .then(|| stances::narrowed(map, settings.walker_width as i32))
        .transpose()?;
    let (areas, mut report) =
        (Areas::new(narrowed.as_ref().map_or(map, |it| &it.0))?, Report::default());
    let too_narrow = narrowed
        .as_ref()
        .and_then(|it| it.1)
        .map(|cell| format!("the floor at {} is too narrow for the walker", areas.place(cell)));
    let all = Exploration::new(&areas, true, cancel)?;
    report.promise_unless("no_traps", all.trap());
    report
        .promise_unless("all_is_reached", too_narrow.or_else(|| unreached(&areas, &all.visited())));
    report.promise_unless("gates_hold", areas.bypass());
    let has_secrets = areas.locks.contains(&Lock::Secret);
    let plain = has_secrets.then(|| Exploration::new(&areas, false, cancel)).transpose()?;
    let needed = plain.and_then(|plain| plain.trap()).filter(|_| all.trap().is_none());
    report.promise_unless(
        "secrets_are_optional",
        needed.map(|trap| format!("without secret doors, {trap}")),
    );
    report.promise_unless("stairs_line_up", rooms::crooked_stairs(&areas)?);

    rooms::measure(&areas, &mut report)?;
    report.metric(
        "walkable_cells",
        map.whole("walkable")?.iter().filter(|&&it| it != 0).count() as f64,
    );
    solution::measure(&areas, &mut report, cancel)?;
    let outside = settings.limits.stated().into_iter().find_map(|(name, [least, most])| {
        let value = *report.metrics.get(name)?;
        (value < least || value > most)
            .then(|| format!("`{name}` is {value}, and must be from {least} to {most}"))
    });
    report.promise_unless(LIMITS_HOLD, outside);
    Ok(report)
}

fn unreached(areas: &Areas, visited: &[bool]) -> Option<String> {
    let is_reached = |cell| areas.of(cell).is_some_and(|area| visited[area]);
    let marker = areas.map.markers.iter().find(|marker| !is_reached(marker.cell));
    let floor = || areas.grid.cells().find(|&cell| areas.of(cell).is_some() && !is_reached(cell));
    let (what, cell) =
        marker.map(|it| (it.kind.as_str(), it.cell)).or_else(|| Some(("floor", floor()?)))?;
    Some(format!("the {what} at {} cannot be reached", areas.place(cell)))
}

fn too_many_states() -> MapError {
    MapError::new(format!("a player can get into more than {MOST_STATES} states"))
        .help("have fewer small keys, or fewer keys that can be left behind")
}
