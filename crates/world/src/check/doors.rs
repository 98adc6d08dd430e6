//! The promise about doors: each can be walked to from the middle of its structure.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use mapwright_core::CancelToken;
use mapwright_map::{Map, Marker, Report, Volume};

use super::features::{Matter, VolumeMatter, position, triple};

/// Someone two blocks tall, who climbs and drops one block at a time, and does not swim.
struct Walker<'a> {
    volume: &'a Volume,
    cells: &'a VolumeMatter<'a>,
    ground: &'a [i32],
    /// The tallest foundation that the recipe allows.
    most_raised: i64,
}

pub(super) fn check(
    map: &Map,
    volume: &Volume,
    cells: &VolumeMatter,
    ground: &[i32],
    report: &mut Report,
    cancel: &CancelToken,
) {
    let tables =
        |name: &str| super::settings(map)[name].as_object().into_iter().flat_map(|it| it.values());
    let mut symbols = tables("palettes").filter_map(|palette| palette.as_object()).flatten();
    if !symbols.any(|(_, symbol)| symbol["door"] == true) {
        return;
    }
    let rises = tables("pieces").filter_map(|piece| piece["max_rise"].as_i64());
    let offsets = tables("structures").filter_map(|structure| structure["y"][1].as_i64());
    let most_raised = rises.max().unwrap_or(0).saturating_add(offsets.fold(0, i64::max));
    let walker = Walker { volume, cells, ground, most_raised };
    let fault = map.markers_of("door").find_map(|door| walker.hindrance(door, cancel));
    report.promise_unless("doors_are_reached", fault);
}

impl Walker<'_> {
    /// A walk that comes to the edge of the map may go on beyond it.
    fn hindrance(&self, door: &Marker, cancel: &CancelToken) -> Option<String> {
        let Some(at @ [x, y, z]) = position(door) else {
            return Some(format!("the door in cell {} has no sound `at`", door.cell.0));
        };
        let goal = door.fields.get("from").and_then(triple);
        if !(self.is_open(at, 0) && self.is_open(at, 1) && self.is_solid(at, -1)) {
            return Some(format!("nobody can stand in the door at {x}, {y}, {z}"));
        }
        let goal = goal?;
        let away = |at: [i64; 3]| at[0].abs_diff(goal[0]).saturating_add(at[2].abs_diff(goal[2]));
        let (mut open, mut seen) = (BinaryHeap::from([Reverse((0, at))]), BTreeSet::from([at]));
        while let Some(Reverse((_, here))) = open.pop() {
            cancel.check().ok()?;
            for [east, south] in [[1, 0], [-1, 0], [0, 1], [0, -1]] {
                if here == goal || self.cells.at(here, [east, 0, south]).is_none() {
                    return None;
                }
                for up in -1..=1 {
                    let next = [here[0] + east, here[1] + up, here[2] + south];
                    let has_headroom = up == 0 || self.is_open(if up > 0 { here } else { next }, 2);
                    if has_headroom && self.can_stand(next) && seen.insert(next) {
                        open.push(Reverse((away(next), next)));
                    }
                }
            }
        }
        Some(format!("no way leads to the door at {x}, {y}, {z}"))
    }

    /// Not on a tower.
    fn can_stand(&self, at: [i64; 3]) -> bool {
        let Volume { origin, size, .. } = self.volume;
        let cell = (at[2] - origin[2]) * i64::from(size[0]) + at[0] - origin[0];
        self.is_open(at, 0)
            && self.is_open(at, 1)
            && self.is_solid(at, -1)
            && at[1] - 1 - i64::from(self.ground[cell as usize]) <= self.most_raised
    }

    fn is_open(&self, at: [i64; 3], up: i64) -> bool {
        matches!(self.cells.at(at, [0, up, 0]), Some(Matter::Air | Matter::Plant))
    }

    fn is_solid(&self, at: [i64; 3], up: i64) -> bool {
        self.cells.at(at, [0, up, 0]) == Some(Matter::Solid)
    }
}
