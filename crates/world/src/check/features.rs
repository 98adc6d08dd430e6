//! The promises about what stands on the terrain: nothing floats, no tree or structure is cut,
//! and every creature has room.

use mapwright_core::{CancelToken, Canceled};
use mapwright_map::{Entry, Map, Marker, Report, Volume};
use serde_json::Value as Json;

use super::blocks::place;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Matter {
    Air,
    Fluid,
    Plant,
    Solid,
}

/// A volume's blocks. Its size has been checked against the map's.
pub(super) struct VolumeMatter<'a> {
    volume: &'a Volume,
    matter: Vec<Matter>,
}

pub(super) fn check(
    map: &Map,
    cells: &VolumeMatter,
    ground: &[i32],
    report: &mut Report,
    cancel: &CancelToken,
) {
    let roof = super::settings(map)["roof"].as_i64().unwrap_or(i64::MAX);
    let of_kind = |kind: &'static str| map.markers.iter().filter(move |marker| marker.kind == kind);
    let trees = || of_kind("feature").filter(|marker| marker.fields.contains_key("tips"));
    report.metric("trees", trees().count() as f64);
    report.metric("creatures", of_kind("creature").count() as f64);
    report.promise_unless("nothing_floats", cells.floating(ground, roof, cancel));
    let cut = trees().find_map(|tree| cells.cut("tree", tree, Some([0; 3])));
    report.promise_unless("trees_are_whole", cut);
    let cut = of_kind("structure").find_map(|structure| cells.cut("structure", structure, None));
    report.promise_unless("structures_are_whole", cut);
    let cramped = of_kind("creature").find_map(|creature| cells.cramped(creature));
    report.promise_unless("creatures_have_room", cramped);
}

fn matter(entry: &Entry) -> Matter {
    match entry.text("class") {
        Some("solid") => Matter::Solid,
        Some("fluid") => Matter::Fluid,
        Some("plant") => Matter::Plant,
        _ => Matter::Air,
    }
}

pub(super) fn triple(list: &Json) -> Option<[i64; 3]> {
    let numbers: Option<Vec<_>> = list.as_array()?.iter().map(Json::as_i64).collect();
    numbers?.try_into().ok()
}

impl<'a> VolumeMatter<'a> {
    pub fn of(volume: &'a Volume, cancel: &CancelToken) -> Result<Self, Canceled> {
        Ok(Self { volume, matter: super::expand(volume, matter, cancel)? })
    }

    /// The matter at an offset from a place, or `None` outside the volume.
    pub fn at(&self, place: [i64; 3], offset: [i64; 3]) -> Option<Matter> {
        let along = |axis: usize| {
            let along =
                place[axis].checked_add(offset[axis])?.checked_sub(self.volume.origin[axis])?;
            u32::try_from(along).ok().filter(|&along| along < self.volume.size[axis])
        };
        let [x, y, z] = [along(0)?, along(1)?, along(2)?].map(|along| along as usize);
        let [width, _, depth] = self.volume.size.map(|side| side as usize);
        Some(self.matter[(y * depth + z) * width + x])
    }

    /// A block that is not terrain, and that no chain of blocks, face to face, joins to terrain,
    /// to the top of some fluid, or to the edge of the map, beyond which it may be held. Terrain is
    /// what is solid at or under the ground, or above the roof.
    fn floating(&self, ground: &[i32], roof: i64, cancel: &CancelToken) -> Option<String> {
        let [width, _, depth] = self.volume.size.map(|side| side as usize);
        let (layer, count) = (width * depth, self.matter.len());
        let [mut loose, mut unseen] = [(); 2].map(|()| Vec::with_capacity(count));
        for (y, cells) in (0..).zip(self.matter.chunks(layer)) {
            cancel.check().ok()?;
            let y = self.volume.origin[1].saturating_add(y);
            loose.extend(cells.iter().zip(ground).map(|(&matter, &ground)| {
                matter == Matter::Plant
                    || (matter == Matter::Solid && y > ground.into() && y <= roof)
            }));
            unseen.extend_from_slice(&loose[unseen.len()..]);
        }
        let (mut next, mut piece) = (0, Vec::new());
        while next < count {
            cancel.check().ok()?;
            let ahead = &unseen[next..count.min(next + layer)];
            let Some(first) = ahead.iter().position(|&unseen| unseen).map(|at| at + next) else {
                next += ahead.len();
                continue;
            };
            (next, unseen[first]) = (first, false);
            let mut held = false;
            piece.push(first);
            while let Some(at) = piece.pop() {
                cancel.check().ok()?;
                let (x, z) = (at % width, at / width % depth);
                let inside = [x > 0, x + 1 < width, z > 0, z + 1 < depth, at >= layer];
                held |= inside.contains(&false) || self.is_afloat(at, layer);
                let around = [at.wrapping_sub(1), at + 1, at.wrapping_sub(width), at + width];
                let around = around.into_iter().chain([at.wrapping_sub(layer)]).zip(inside);
                for (other, _) in around.chain([(at + layer, at + layer < count)]).filter(|it| it.1)
                {
                    held |= self.matter[other] == Matter::Solid && !loose[other];
                    if std::mem::take(&mut unseen[other]) {
                        piece.push(other);
                    }
                }
            }
            if !held {
                return Some(format!("nothing holds the block at {}", place(self.volume, first)));
            }
        }
        None
    }

    /// Whether a block lies on fluid and under none, as a lily or a floe does.
    fn is_afloat(&self, at: usize, layer: usize) -> bool {
        let mut upward = self.matter[at..].iter().step_by(layer);
        self.matter[at - layer] == Matter::Fluid
            && upward.find(|matter| matches!(matter, Matter::Air | Matter::Fluid))
                != Some(&Matter::Fluid)
    }

    /// Says which of a thing's tips, or whether its `root`, is not solid.
    fn cut(&self, what: &str, thing: &Marker, root: Option<[i64; 3]>) -> Option<String> {
        let tips = thing.fields.get("tips")?.as_array().map(|tips| tips.iter().map(triple));
        let tips: Option<Vec<_>> = tips.and_then(Iterator::collect);
        let (Some(at @ [x, y, z]), Some(tips)) = (position(thing), tips) else {
            let cell = thing.cell.0;
            return Some(format!("the {what} in cell {cell} has no sound `at` and `tips`"));
        };
        let missing = |&tip: &[i64; 3]| self.at(at, tip).is_some_and(|is| is != Matter::Solid);
        let tip = tips.into_iter().chain(root).find(missing)?;
        Some(format!("the {what} at {x}, {y}, {z} lacks its block at the offset {tip:?}"))
    }

    fn cramped(&self, creature: &Marker) -> Option<String> {
        let Some(at @ [x, y, z]) = position(creature) else {
            return Some(format!("the creature in cell {} has no sound `at`", creature.cell.0));
        };
        let height = creature.fields.get("height").and_then(Json::as_i64).unwrap_or(1);
        let matter = |up: i64| self.at(at, [0, up, 0]);
        let fits = (0..height).all(|up| matter(up).is_some_and(|is| is != Matter::Solid));
        let stays = matches!(matter(-1), Some(Matter::Solid | Matter::Fluid))
            || matter(height) == Some(Matter::Solid);
        let fault = if fits { "is in the air" } else { "has no room" };
        (!(fits && stays)).then(|| format!("the creature at {x}, {y}, {z} {fault}"))
    }
}

pub(super) fn position(marker: &Marker) -> Option<[i64; 3]> {
    triple(marker.fields.get("at")?)
}
