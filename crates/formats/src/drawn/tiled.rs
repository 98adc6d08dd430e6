//! A Tiled map, in XML or JSON, as a map to measure.
//!
//! A cell's yields are the sums of its tiles' properties, from the lowest layer up. It is walkable
//! if it has a tile and none that says otherwise.
//!
//! Hidden layers count, and hidden objects do not. Without any yields, each walkable cell counts 1.
//! An object has the class and the properties of its template and its tile, and lies in the cell
//! where Tiled draws its middle.

use mapwright_grid::tiled::{Stagger, TiledMap, TiledObject, class, flag, number, property, text};
use mapwright_map::{Cell, MapError};
use serde_json::Value as Json;

use super::{Drawn, Lattice, Layout};

/// The properties that count, unless the map's own property `yields` lists others.
const USUAL_YIELDS: &str = "food,production,gold";
const MOST_YIELDS: usize = 16;

/// What fairness needs of a map.
pub fn read(map: &TiledMap) -> Result<Drawn, MapError> {
    let tiles = map.tilesets.iter().flat_map(|(_, tileset)| tileset.described.values());
    let listed =
        property(&map.json, "yields").as_str().unwrap_or(USUAL_YIELDS).split(',').map(str::trim);
    let names: Vec<_> = listed
        .filter(|name| tiles.clone().any(|tile| number(property(tile, name)).is_some()))
        .collect();
    if names.len() > MOST_YIELDS {
        return Err(MapError::new(format!("the map lists more than {MOST_YIELDS} yields")));
    }
    let lattice = lattice(map)?;
    let (amounts, walkable) = add_up(map, &names, lattice.count())?;
    let mut yields = Vec::from_iter(names.iter().map(|&name| name.to_owned()).zip(amounts));
    let mut notes = Vec::new();
    if yields.is_empty() {
        notes.push("no tile has a yield: each walkable cell counts as 1 land".to_owned());
        yields.push((
            "land".to_owned(),
            walkable.iter().map(|&open| u8::from(open).into()).collect(),
        ));
    }
    let mut starts = Vec::from_iter(map.objects.iter().filter(|object| is_start(&object.json)));
    starts.sort_by_key(|it| {
        number(property(&it.json, "player")).map_or(i64::MAX, |player| player as i64)
    });
    let starts = starts.into_iter().map(|object| start(object, map)).collect::<Result<_, _>>()?;
    Ok(Drawn { lattice, origin: map.origin, yields, walkable, starts, notes })
}

/// Each yield's amount on each cell, and whether each cell is walkable.
fn add_up(
    map: &TiledMap,
    names: &[&str],
    count: usize,
) -> Result<(Vec<Vec<f64>>, Vec<bool>), MapError> {
    let says = |thing: &Json, name, what| flag(property(thing, name)) == Some(what);
    let mut sums = vec![vec![[0.0; 2]; count]; names.len()];
    let mut walkable = vec![None; count];
    for layer in map.layers.iter().filter(|layer| !says(&layer.json, "derived", true)) {
        for (cell, gid) in map.tiles(layer)? {
            let tile = map.tile(gid).map_or(&Json::Null, |(tileset, id)| tileset.tile(id));
            walkable[cell] = Some(walkable[cell] != Some(false) && !says(tile, "walkable", false));
            for (name, sums) in names.iter().zip(&mut sums) {
                let sum = &mut sums[cell][usize::from(says(tile, "if_walkable", true))];
                let beneath = if says(tile, "replaces", true) { 0.0 } else { *sum };
                *sum = beneath + number(property(tile, name)).unwrap_or(0.0);
            }
        }
    }
    let walkable = Vec::from_iter(walkable.into_iter().map(Option::unwrap_or_default));
    let least = number(property(&map.json, "least_yield")).unwrap_or(f64::MIN);
    let total = |([always, on_foot], &is_open): ([f64; 2], &bool)| {
        (always + on_foot * f64::from(is_open)).max(least)
    };
    let amounts = sums.into_iter().map(|sums| sums.into_iter().zip(&walkable).map(total).collect());
    Ok((amounts.collect(), walkable))
}

fn lattice(map: &TiledMap) -> Result<Lattice, MapError> {
    let layout = map.geometry.stagger.map_or(
        Layout::SQUARES,
        |Stagger { hexagons, in_columns, odd, .. }| {
            let begins_odd = map.origin[usize::from(!in_columns)] & 1 == 1;
            if hexagons { Layout::HEXAGONS } else { Layout::DIAMONDS }
                .shifting(odd != begins_odd, in_columns)
        },
    );
    let wrap = ["wrap_x", "wrap_y"].map(|key| flag(property(&map.json, key)) == Some(true));
    Lattice::new(map.size.map(u64::from), layout, wrap)
}

/// By its class, or else by its name.
fn is_start(object: &Json) -> bool {
    let label = [class(object), text(&object["name"])].into_iter().find(|label| !label.is_empty());
    label.is_some_and(|label| label.eq_ignore_ascii_case("start"))
}

/// An object's name, and the cell under its middle.
fn start(object: &TiledObject, map: &TiledMap) -> Result<(String, Cell), MapError> {
    let cell @ [column, row] = map.geometry.cell_at(object.middle);
    let index = map.index(cell);
    let index = index
        .ok_or_else(|| MapError::new(format!("the start at {column},{row} is not on the map")))?;
    let name = object.json["name"].as_str().filter(|name| !name.eq_ignore_ascii_case("start"));
    Ok((name.unwrap_or_default().to_owned(), Cell(index as u32)))
}
