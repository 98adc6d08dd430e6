//! A room from a Tiled map.

use mapwright_grid::import::Carrier;
use mapwright_grid::square;
use mapwright_grid::tiled::{Gid, TiledMap, data, flag, text};
use mapwright_map::MapError;
use mapwright_recipe::FilePath;
use serde_json::{Value as Json, json};

use super::{Known, Sketch, symbol_of};

/// The keys of the room. With `tilesets`, its floor keeps its tiles.
pub(super) fn read(
    file: &[u8],
    known: &Known,
    path: &FilePath,
    tilesets: Option<&mut Carrier>,
) -> Result<Json, MapError> {
    let map = TiledMap::read(file, |other| path.beside(other).read())?;
    if map.geometry.stagger.is_some() {
        return Err(MapError::new("a room must be a map of squares in straight rows"));
    }
    let mut sketch = Sketch::new(map.size[0] as usize, map.size[1] as usize)?;
    let stacks = lay(&map, known, &mut sketch)?;
    let blocks = |&gid: &Gid| map.tile(gid).is_some_and(|(set, id)| !set.is_walkable(id));
    let void = sketch.outside(|index| stacks[index].is_empty());
    // What blocks at the room's rim is its wall, whatever it is called.
    for index in (0..stacks.len()).filter(|&index| stacks[index].iter().any(blocks)) {
        let (x, y) = sketch.size.point(index);
        let is_rim =
            square((x - 1, y - 1), 3).any(|at| sketch.size.find(at).is_none_or(|it| void[it]));
        if sketch.cells[index] == '.' && (is_rim || tilesets.is_none()) {
            sketch.cells[index] = '#';
        }
    }
    let (size, cells) = (sketch.size, &sketch.cells);
    sketch.markers.retain(|it| {
        serde_json::from_value(it["at"].clone()).is_ok_and(|at| cells[size.index(at)] == '.')
    });
    add_objects(&map, known, &mut sketch)?;
    let (mut painted, mut allowed) = (Vec::new(), [true; 2]);
    if let Some(tilesets) = tilesets {
        let floor = stacks.iter().enumerate().filter(|&(index, _)| sketch.cells[index] == '.');
        for (index, &gid) in
            floor.flat_map(|(index, stack)| stack.iter().map(move |gid| (index, gid)))
        {
            let (tile, at, (mirrored, turns)) =
                (tilesets.tile(&map, gid)?, sketch.size.point(index), gid.pose());
            painted.push(json!({"tile": tile, "at": at, "mirrored": mirrored, "turns": turns, "blocks": blocks(&gid)}));
            for (allowed, key) in allowed.iter_mut().zip(["rotate", "hflip"]) {
                *allowed &= map
                    .tile(gid)
                    .is_some_and(|(set, _)| flag(&set.json["transformations"][key]) == Some(true));
            }
        }
    }
    let mut keys = sketch.keys();
    (keys["painted"], keys["data"]) = (painted.into(), data(&map.json)?.into());
    (keys["rotate"], keys["mirror"]) = (allowed[0].into(), allowed[1].into());
    Ok(keys)
}

/// Gives each cell the symbol of its topmost tile that has one, and returns the tiles of each.
fn lay(map: &TiledMap, known: &Known, sketch: &mut Sketch) -> Result<Vec<Vec<Gid>>, MapError> {
    let mut stacks = vec![Vec::new(); sketch.size.count()];
    for layer in map.layers.iter().filter(|layer| layer.is_visible) {
        for (index, gid) in map.tiles(layer)? {
            let mut names = map.tile(gid).map(|(set, id)| set.names(id)).unwrap_or_default();
            let furniture = names
                .iter()
                .find_map(|name| known.find(name))
                .filter(|&it| symbol_of(it).is_none());
            names.extend(["class", "name"].map(|key| text(&layer.json[key]).to_owned()));
            let beneath = if stacks[index].is_empty() { '.' } else { sketch.cells[index] };
            sketch.cells[index] = names.iter().find_map(|it| symbol_of(it)).unwrap_or(beneath);
            furniture.into_iter().for_each(|id| sketch.mark(id, index, json!({})));
            stacks[index].push(gid);
        }
    }
    Ok(stacks)
}

/// An object makes doors of its cells, or else is a marker in the cell of its middle.
fn add_objects(map: &TiledMap, known: &Known, sketch: &mut Sketch) -> Result<(), MapError> {
    for object in &map.objects {
        let kind = object.kind()?;
        if symbol_of(kind) == Some('+') {
            let [columns, rows] = map.cells_under(object)?;
            rows.for_each(|row| sketch.cells[row * sketch.size.width..][columns.clone()].fill('+'));
        } else {
            sketch.mark(
                known.find(kind).unwrap_or(kind),
                map.index_of(object)?,
                data(&object.json)?.into(),
            );
        }
    }
    Ok(())
}
