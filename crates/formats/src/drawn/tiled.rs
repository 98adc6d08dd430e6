//! A Tiled map, in XML or JSON, as a map to measure.
//!
//! A cell's yields are the sums of its tiles' properties, over all layers. It is walkable if it
//! has a tile and none that says otherwise.

use mapwright_grid::tiled::{TiledMap, cells, class, flag, items, number, property, text};
use mapwright_map::{Cell, MapError};
use serde_json::Value as Json;

use super::{Drawn, Lattice, Layout};

/// The properties that count, unless the map's own property `yields` lists others.
const USUAL_YIELDS: &str = "food,production,gold";
const MOST_YIELDS: usize = 16;

/// Reads a map. `beside` reads a file that it names, by its path from the map's.
pub fn read(
    file: &[u8],
    beside: impl Fn(&str) -> std::io::Result<Vec<u8>>,
) -> Result<Drawn, MapError> {
    let tiled = TiledMap::read(file, beside)?;
    let (map, lattice) = (&tiled.json, lattice(&tiled.json)?);
    let listed = property(map, "yields").as_str().unwrap_or(USUAL_YIELDS).split(',').map(str::trim);
    let names: Vec<_> = listed
        .filter(|name| tiled.tiles.values().any(|tile| number(property(tile, name)).is_some()))
        .collect();
    if names.len() > MOST_YIELDS {
        return Err(MapError::new(format!("the map lists more than {MOST_YIELDS} yields")));
    }
    let mut yields: Vec<_> =
        names.iter().map(|&name| (name.to_owned(), vec![0.0; lattice.count()])).collect();
    let (mut walkable, mut starts) = (vec![None; lattice.count()], Vec::new());
    for layer in layers(map) {
        let found = items(&layer["objects"]).iter().filter(|object| is_start(object, &tiled));
        for object in found {
            starts.push((number(property(object, "player")), start(object, map, &lattice)?));
        }
        for (cell, tile) in
            cells(layer, lattice.count())?.into_iter().enumerate().filter(|&(_, tile)| tile != 0)
        {
            let tile = tiled.tile(tile);
            walkable[cell] = Some(
                walkable[cell] != Some(false) && flag(property(tile, "walkable")) != Some(false),
            );
            for (name, amounts) in &mut yields {
                amounts[cell] += number(property(tile, name)).unwrap_or(0.0);
            }
        }
    }
    let walkable: Vec<bool> = walkable.into_iter().map(Option::unwrap_or_default).collect();
    let mut notes = Vec::new();
    if yields.is_empty() {
        notes.push("no tile has a yield: each walkable cell counts as 1 land".to_owned());
        yields.push((
            "land".to_owned(),
            walkable.iter().map(|&open| u8::from(open).into()).collect(),
        ));
    }
    starts.sort_by_key(|&(player, _)| player.map_or(i64::MAX, |player| player as i64));
    Ok(Drawn {
        lattice,
        yields,
        walkable,
        starts: starts.into_iter().map(|(_, start)| start).collect(),
        notes,
    })
}

fn lattice(map: &Json) -> Result<Lattice, MapError> {
    let staggered =
        |layout: Layout| layout.shifting(map["staggerindex"] != "even", map["staggeraxis"] == "x");
    let layout = match map["orientation"].as_str() {
        Some("orthogonal" | "isometric") => Layout::SQUARES,
        Some("staggered") => staggered(Layout::DIAMONDS),
        Some("hexagonal") => staggered(Layout::HEXAGONS),
        _ => return Err(MapError::new("this is not a Tiled map: it has no known `orientation`")),
    };
    let size = ["width", "height"].map(|key| number(&map[key]).unwrap_or(0.0) as u64);
    Lattice::new(
        size,
        layout,
        ["wrap_x", "wrap_y"].map(|key| flag(property(map, key)) == Some(true)),
    )
}

/// Every layer, with those in groups.
fn layers(group: &Json) -> Vec<&Json> {
    items(&group["layers"])
        .iter()
        .flat_map(|layer| [layer].into_iter().chain(layers(layer)))
        .collect()
}

/// By its class, or that of its tile; failing those, by its name.
fn is_start(object: &Json, map: &TiledMap) -> bool {
    let tile = map.tile(number(&object["gid"]).unwrap_or(0.0) as u32);
    let label = [class(object), class(tile), text(&object["name"])]
        .into_iter()
        .find(|label| !label.is_empty());
    label.is_some_and(|label| label.eq_ignore_ascii_case("start"))
}

/// An object's name, and the cell whose middle is nearest to its own.
fn start(object: &Json, map: &Json, lattice: &Lattice) -> Result<(String, Cell), MapError> {
    let get = |thing: &Json, key: &str| number(&thing[key]).unwrap_or(0.0);
    let mut tile = [get(map, "tilewidth"), get(map, "tileheight")];
    let [width, height] = [get(object, "width"), get(object, "height")];
    let is_isometric = map["orientation"] == "isometric";
    // A tile as an object stands on its place, where any other hangs from it.
    let [east, south] = match (object.get("gid"), is_isometric) {
        (None, _) => [width / 2.0, height / 2.0],
        (Some(_), false) => [width / 2.0, -height / 2.0],
        (Some(_), true) => [-tile[1] / 2.0; 2],
    };
    let at = [get(object, "x") + east, get(object, "y") + south];
    if is_isometric {
        tile[0] = tile[1];
    }
    let mut step = tile;
    if map["orientation"] == "hexagonal" || map["orientation"] == "staggered" {
        let axis = usize::from(map["staggeraxis"] != "x");
        step[axis] = (tile[axis] + get(map, "hexsidelength")) / 2.0;
    }
    let distance = |place: &[i32; 2]| {
        let shift = lattice.layout.shift(*place);
        let apart = |axis: usize| {
            f64::from(place[axis]) * step[axis] + f64::from(1 + shift[axis]) * tile[axis] / 2.0
                - at[axis]
        };
        apart(0) * apart(0) + apart(1) * apart(1)
    };
    let [x, y] = [0, 1].map(|axis| (at[axis] / step[axis]).floor().clamp(-9.0, 1e9) as i32);
    let near = (0..9).map(|index| [x - 1 + index % 3, y - 1 + index / 3]);
    let [x, y] =
        near.min_by(|one, other| distance(one).total_cmp(&distance(other))).unwrap_or([x, y]);
    let cell = lattice.inside(x, y).ok_or_else(|| {
        MapError::new(format!("the start at pixel {},{} is not on the map", at[0], at[1]))
    })?;
    let name = object["name"].as_str().filter(|name| !name.eq_ignore_ascii_case("start"));
    Ok((name.unwrap_or_default().to_owned(), cell))
}
