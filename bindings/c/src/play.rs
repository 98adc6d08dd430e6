//! What a player changes: the fog in a cave, and the way through a route map.

use std::ffi::c_char;

use binding::records::RoutesInfo;
use mapwright::{Fog, Progress, Routes};

use crate::boundary::*;
use crate::map::{map_of, MwMap};
use crate::value::MwValue;

/// What one player has explored of one cave.
pub struct MwFog {
    pub fog: Fog,
    cells: usize,
}

/// The nodes of a route map that a player has visited.
pub struct MwProgress {
    progress: Progress,
    nodes: usize,
}

/// The fog over a cave: as `saved` has it, or for NULL with nothing explored.
#[no_mangle]
pub unsafe extern "C" fn mw_fog_new(
    map: Option<&MwMap>,
    saved: *const c_char,
) -> Option<Box<MwFog>> {
    give_handle(|| {
        let (map, saved) = (map_of(map)?, optional_text(saved, "saved")?);
        let fog = saved.map_or_else(|| Fog::new(map), |saved| Fog::from_json(map, saved))?;
        Ok(MwFog { fog, cells: map.cell_count() })
    })
}

/// Explores all that is visible from a cell, and gives the cells that were dark before. It does
/// so whether or not they fit, so ask only once, with room for all that is visible.
#[no_mangle]
pub unsafe extern "C" fn mw_fog_reveal(
    fog: Option<&mut MwFog>,
    cell: i32,
    out: *mut i32,
    capacity: usize,
) -> i64 {
    give_count(|| {
        let MwFog { fog, cells } = given(fog, "fog")?;
        Ok(Out::new(out, capacity)?.fill_cells(fog.reveal(binding::cell(cell.into(), *cells)?)))
    })
}

/// The cells that a player on this cell sees now.
#[no_mangle]
pub unsafe extern "C" fn mw_fog_visible_from(
    fog: Option<&MwFog>,
    cell: i32,
    out: *mut i32,
    capacity: usize,
) -> i64 {
    give_count(|| {
        let MwFog { fog, cells } = given(fog, "fog")?;
        let visible = fog.visible_from(binding::cell(cell.into(), *cells)?);
        Ok(Out::new(out, capacity)?.fill_cells(visible))
    })
}

/// The cells that have been seen.
#[no_mangle]
pub unsafe extern "C" fn mw_fog_explored(
    fog: Option<&MwFog>,
    out: *mut i32,
    capacity: usize,
) -> i64 {
    give_count(|| Ok(Out::new(out, capacity)?.fill_cells(given(fog, "fog")?.fog.explored())))
}

/// How brightly to draw each cell: 0 where it is unexplored, easing to 1 inside the soft edge.
#[no_mangle]
pub unsafe extern "C" fn mw_fog_light(fog: Option<&MwFog>, out: *mut f32, capacity: usize) -> i64 {
    give_count(|| {
        let MwFog { fog, cells } = given(fog, "fog")?;
        Ok(Out::new(out, capacity)?.fill((0..*cells).map(|cell| fog.light(cell))))
    })
}

/// What was explored, for a saved game.
#[no_mangle]
pub extern "C" fn mw_fog_to_json(fog: Option<&MwFog>) -> *mut c_char {
    give_text(|| Ok(given(fog, "fog")?.fog.to_json()))
}

/// Frees a fog.
#[no_mangle]
pub extern "C" fn mw_fog_free(fog: Option<Box<MwFog>>) {
    drop(fog);
}

/// A route map's `start`, its `final` node, and its `nodes` by number, each with `id`, `row`,
/// `column`, `position`, `type`, `encounter`, `act`, `seed`, `next` and `routes`.
#[no_mangle]
pub extern "C" fn mw_map_routes(map: Option<&MwMap>) -> Option<Box<MwValue>> {
    give_value(|| Ok(RoutesInfo::from(&Routes::new(map_of(map)?.clone())?)))
}

/// A player on a route map: where `saved` has them, or for NULL at the start.
#[no_mangle]
pub unsafe extern "C" fn mw_progress_new(
    map: Option<&MwMap>,
    saved: *const c_char,
) -> Option<Box<MwProgress>> {
    give_handle(|| {
        let routes = Routes::new(map_of(map)?.clone())?;
        let progress = match optional_text(saved, "saved")? {
            Some(saved) => Progress::from_json(&routes, saved)?,
            None => Progress::new(&routes),
        };
        Ok(MwProgress { progress, nodes: routes.map().cell_count() })
    })
}

/// The node that the player is at.
#[no_mangle]
pub extern "C" fn mw_progress_node(progress: Option<&MwProgress>) -> i32 {
    give_count(|| Ok(given(progress, "progress")?.progress.node().id)) as i32
}

/// The nodes that the player may move to, from the left. At the final node there are none.
#[no_mangle]
pub unsafe extern "C" fn mw_progress_choices(
    progress: Option<&MwProgress>,
    out: *mut i32,
    capacity: usize,
) -> i64 {
    give_count(|| {
        let choices = given(progress, "progress")?.progress.choices();
        Ok(Out::new(out, capacity)?.fill_cells(choices.iter().copied()))
    })
}

/// The nodes so far, from the start to the present one.
#[no_mangle]
pub unsafe extern "C" fn mw_progress_visited(
    progress: Option<&MwProgress>,
    out: *mut i32,
    capacity: usize,
) -> i64 {
    give_count(|| {
        let visited = given(progress, "progress")?.progress.visited();
        Ok(Out::new(out, capacity)?.fill_cells(visited.iter().copied()))
    })
}

/// Moves to one of the choices. Any other move fails and changes nothing.
#[no_mangle]
pub extern "C" fn mw_progress_move_to(progress: Option<&mut MwProgress>, node: i32) -> bool {
    give_success(|| {
        let MwProgress { progress, nodes } = given(progress, "progress")?;
        progress.move_to(binding::cell(node.into(), *nodes)?).map(drop)
    })
}

/// The progress, for a saved game. It holds the map's digest, and not the map.
#[no_mangle]
pub extern "C" fn mw_progress_to_json(progress: Option<&MwProgress>) -> *mut c_char {
    give_text(|| Ok(given(progress, "progress")?.progress.to_json()))
}

/// Frees a progress.
#[no_mangle]
pub extern "C" fn mw_progress_free(progress: Option<Box<MwProgress>>) {
    drop(progress);
}
