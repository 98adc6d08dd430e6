//! The promise about doors: each can be walked to from the middle of its structure.

use mapwright_map::{Map, Marker, Report, Volume};

use super::features::{position, triple};
use super::walker::Walker;

pub(super) fn check(
    map: &Map,
    volume: &Volume,
    walker: &Walker,
    ground: &[i32],
    report: &mut Report,
) {
    let tables =
        |name: &str| super::settings(map)[name].as_object().into_iter().flat_map(|it| it.values());
    let mut symbols = tables("palettes").filter_map(|palette| palette.as_object()).flatten();
    if !symbols.any(|(_, symbol)| symbol["door"] == true) {
        return;
    }
    // The way leads over no tower that is taller than the recipe allows a foundation to be.
    let rises = tables("pieces").filter_map(|piece| piece["max_rise"].as_i64());
    let offsets = tables("structures").filter_map(|structure| structure["y"][1].as_i64());
    let most_raised = rises.max().unwrap_or(0).saturating_add(offsets.fold(0, i64::max));
    let is_low = |at: [i64; 3]| {
        let cell =
            (at[2] - volume.origin[2]) * i64::from(volume.size[0]) + at[0] - volume.origin[0];
        at[1] - 1 - i64::from(ground[cell as usize]) <= most_raised
    };
    let hindrance = |door: &Marker| {
        let Some(at @ [x, y, z]) = position(door) else {
            return Some(format!("the door in cell {} has no sound `at`", door.cell.0));
        };
        if !walker.can_stand(at) {
            return Some(format!("nobody can stand in the door at {x}, {y}, {z}"));
        }
        let goal = door.fields.get("from").and_then(triple)?;
        (!walker.reaches(at, goal, is_low))
            .then(|| format!("no way leads to the door at {x}, {y}, {z}"))
    };
    report.promise_unless("doors_are_reached", map.markers_of("door").find_map(hindrance));
}
