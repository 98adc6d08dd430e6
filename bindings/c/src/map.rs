//! Generating and reading maps.

use std::ffi::c_char;

use binding::input_error;
use binding::records::{Entry, LayerInfo, Link, MapInfo, Marker, Outline};
use mapwright::{check_with, generate_with, Layer, Map};

use crate::boundary::*;
use crate::recipe::MwRecipe;
use crate::value::MwValue;

/// A generated or loaded map. Cells are numbered from 0, on a grid row by row from the top left.
pub struct MwMap(pub Map);

pub fn map_of(map: Option<&MwMap>) -> Outcome<&Map> {
    Ok(&given(map, "map")?.0)
}

unsafe fn layer_of(map: Option<&MwMap>, name: *const c_char) -> Outcome<Layer<'_>> {
    map_of(map)?.layer(text(name, "name")?)
}

/// Makes a map that keeps the recipe's promises. A NULL seed is the recipe's, or else is drawn.
/// The options are `threads`, and for worlds `area`, `scale`, `blocks`, `parameters`, `dimension`.
#[no_mangle]
pub unsafe extern "C" fn mw_generate(
    recipe: Option<&MwRecipe>,
    seed: *const c_char,
    options: *const c_char,
) -> Option<Box<MwMap>> {
    give_handle(|| {
        let recipe = &given(recipe, "recipe")?.0;
        let seed = binding::seed(optional_text(seed, "seed")?, recipe)?;
        generate_with(recipe, seed, &read_options(options)?).map(MwMap)
    })
}

/// Reads a map document.
#[no_mangle]
pub unsafe extern "C" fn mw_map_from_json(json: *const c_char) -> Option<Box<MwMap>> {
    give_handle(|| Map::from_json(text(json, "json")?).map(MwMap))
}

/// The map document.
#[no_mangle]
pub extern "C" fn mw_map_to_json(map: Option<&MwMap>) -> *mut c_char {
    give_text(|| Ok(map_of(map)?.to_json()))
}

/// The fingerprint of a map's content. Two machines that agree on it have the same map.
#[no_mangle]
pub extern "C" fn mw_map_digest(map: Option<&MwMap>) -> *mut c_char {
    give_text(|| Ok(map_of(map)?.digest()))
}

/// The recipe that a map was made from.
#[no_mangle]
pub extern "C" fn mw_map_recipe(map: Option<&MwMap>) -> Option<Box<MwRecipe>> {
    give_handle(|| map_of(map)?.recipe().map(MwRecipe))
}

/// A map's `kind`, `seed`, `shape`, `cells`, `size`, `wrap`, `layers`, `formats` and `warnings`,
/// and a world's `dimension`, `origin`, `scale` and `volume` (`origin`, `size`, `legend`).
#[no_mangle]
pub extern "C" fn mw_map_info(map: Option<&MwMap>) -> Option<Box<MwValue>> {
    give_value(|| map_of(map).map(MapInfo::from))
}

/// How many cells a map has.
#[no_mangle]
pub extern "C" fn mw_map_cell_count(map: Option<&MwMap>) -> i64 {
    give_count(|| map_of(map).map(Map::cell_count))
}

/// A grid's cell in a column and a row, continued across a wrap. Outside the map it fails.
#[no_mangle]
pub extern "C" fn mw_map_cell(map: Option<&MwMap>, column: i32, row: i32) -> i32 {
    give_count(|| {
        map_of(map)?.cell(column, row).ok_or_else(|| {
            input_error(format!("the map has no cell at {column}, {row}"), "keep within its `size`")
        })
    }) as i32
}

/// The cells that touch one.
#[no_mangle]
pub unsafe extern "C" fn mw_map_neighbours(
    map: Option<&MwMap>,
    cell: i32,
    out: *mut i32,
    capacity: usize,
) -> i64 {
    give_count(|| {
        let map = map_of(map)?;
        let cell = binding::cell(cell.into(), map.cell_count())?;
        Ok(Out::new(out, capacity)?.fill_cells(map.neighbours(cell)))
    })
}

/// The x, y and z of each cell's middle: three numbers a cell. On a grid, neighbors are 1 apart.
#[no_mangle]
pub unsafe extern "C" fn mw_map_positions(
    map: Option<&MwMap>,
    out: *mut f64,
    capacity: usize,
) -> i64 {
    give_count(|| {
        let map = map_of(map)?;
        Ok(Out::new(out, capacity)?.fill((0..).map_while(|cell| map.position(cell)).flatten()))
    })
}

/// A layer's number for each cell.
#[no_mangle]
pub unsafe extern "C" fn mw_map_layer(
    map: Option<&MwMap>,
    name: *const c_char,
    out: *mut f64,
    capacity: usize,
) -> i64 {
    give_count(|| Ok(Out::new(out, capacity)?.fill(layer_of(map, name)?.values())))
}

/// The same as integers, such as the indices of a legend. It fails if the layer has fractions.
#[no_mangle]
pub unsafe extern "C" fn mw_map_layer_integers(
    map: Option<&MwMap>,
    name: *const c_char,
    out: *mut i32,
    capacity: usize,
) -> i64 {
    give_count(|| {
        let whole = binding::whole_numbers(layer_of(map, name)?).ok_or_else(|| {
            input_error("the layer holds fractions", "read it as floating-point numbers")
        })?;
        Ok(Out::new(out, capacity)?.fill(whole.iter().copied()))
    })
}

/// The list that a layer's numbers index, each entry with `name`, `color`, and others such as
/// `data`. It is empty for a layer of plain numbers.
#[no_mangle]
pub unsafe extern "C" fn mw_map_legend(
    map: Option<&MwMap>,
    name: *const c_char,
) -> Option<Box<MwValue>> {
    give_value(|| Ok(Entry::all(layer_of(map, name)?.legend())))
}

/// A layer's `legend`, whether its numbers are `whole`, and others such as a rule map's `states`.
#[no_mangle]
pub unsafe extern "C" fn mw_map_layer_info(
    map: Option<&MwMap>,
    name: *const c_char,
) -> Option<Box<MwValue>> {
    give_value(|| layer_of(map, name).map(LayerInfo::from))
}

/// A list of what sits on cells, each with `type`, `cell`, and others such as `player` and `data`.
#[no_mangle]
pub extern "C" fn mw_map_markers(map: Option<&MwMap>) -> Option<Box<MwValue>> {
    give_value(|| map_of(map).map(Marker::all))
}

/// A list of what joins two cells, each with `type`, `from` and `to`.
#[no_mangle]
pub extern "C" fn mw_map_links(map: Option<&MwMap>) -> Option<Box<MwValue>> {
    give_value(|| map_of(map).map(Link::all))
}

/// A world's blocks as indices of its volume's `legend`, with x running fastest, then z, then y.
/// There are none without the option `blocks`.
#[no_mangle]
pub unsafe extern "C" fn mw_map_blocks(map: Option<&MwMap>, out: *mut u16, capacity: usize) -> i64 {
    give_count(|| {
        let blocks = binding::volume(map_of(map)?).map(|volume| volume.block_indices());
        Ok(Out::new(out, capacity)?.fill(blocks.unwrap_or_default()))
    })
}

/// The report that came with a map: `passed`, `promises` (`name`, `held`, `detail`), `metrics`.
#[no_mangle]
pub extern "C" fn mw_map_report(map: Option<&MwMap>) -> Option<Box<MwValue>> {
    give_parsed(|| Ok(map_of(map)?.report().to_json()))
}

/// The same, measured afresh. A broken promise is in the report, and is no failure of the call.
#[no_mangle]
pub extern "C" fn mw_map_check(map: Option<&MwMap>) -> Option<Box<MwValue>> {
    give_parsed(|| Ok(check_with(map_of(map)?, &binding::usual_options())?.to_json()))
}

/// The borders on a hex map, given each cell's owner or a negative number for nobody: a list of
/// closed lines, each with `owner` and `points`.
#[no_mangle]
pub unsafe extern "C" fn mw_map_outlines(
    map: Option<&MwMap>,
    owners: *const i32,
    count: usize,
) -> Option<Box<MwValue>> {
    give_value(|| Outline::all(map_of(map)?, array(owners, count, "owners")?.iter().copied()))
}

/// Frees a map.
#[no_mangle]
pub extern "C" fn mw_map_free(map: Option<Box<MwMap>>) {
    drop(map);
}
