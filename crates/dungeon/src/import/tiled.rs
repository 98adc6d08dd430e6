//! A room from a Tiled map.

use mapwright_grid::import::{entries, put_under, spot_of};
use mapwright_grid::square;
use mapwright_grid::tiled::{Gid, TiledMap, TiledSet, data, flag, path_from, text};
use mapwright_map::MapError;
use mapwright_recipe::{FilePath, Node};
use serde_json::{Value as Json, json};

use super::{Known, Sketch, symbol_of};

/// The recipe's tilesets for exports, which those of a room join.
pub(super) struct Tilesets<'a> {
    pub tree: &'a mut Node,
    /// The room's `file`, and where that leads.
    pub file: &'a Node,
    pub path: &'a FilePath,
}

impl Tilesets<'_> {
    /// The id that a tileset has there. A new one is named for its file.
    fn id_of(&mut self, set: &TiledSet) -> Result<String, MapError> {
        let source = set.source.as_deref().ok_or_else(|| {
            MapError::new("its tileset lies inside the map, where no export can refer to it").help(
                "in Tiled, export the tileset to a file of its own; or set `keep_tiles = false`",
            )
        })?;
        let (path, keys) = (self.path.beside(source), ["export", "tiles", "tilesets"]);
        let stated = entries(keys.iter().try_fold(&*self.tree, |node, key| node.get(key)).cloned());
        let is_it = |entry: &Node| {
            entry.get("path").is_some_and(|it| spot_of(it).is_ok_and(|it| it == path))
        };
        if let Some((id, _)) = stated.iter().find(|(_, entry)| is_it(entry)) {
            return Ok(id.clone());
        }
        let name = path.path().rsplit('/').next().unwrap_or_default();
        let mut id = name.rsplit_once('.').map_or(name, |it| it.0).to_owned();
        while stated.contains_key(&id) {
            id.push('_');
        }
        let entry = json!({"path": path_from(self.file.text().unwrap_or_default(), source)});
        put_under(
            self.tree,
            &[keys[0], keys[1], keys[2], &id],
            Node::from_json(&entry, &self.file.place),
        );
        Ok(id)
    }
}

/// The keys of the room. With `tilesets`, its floor keeps its tiles.
pub(super) fn read(
    file: &[u8],
    known: &Known,
    path: &FilePath,
    tilesets: Option<&mut Tilesets>,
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
        let mut ids = vec![None; map.tilesets.len()];
        let floor = stacks.iter().enumerate().filter(|&(index, _)| sketch.cells[index] == '.');
        for (index, &gid) in
            floor.flat_map(|(index, stack)| stack.iter().map(move |gid| (index, gid)))
        {
            let fault =
                || MapError::new(format!("the tile {} is in none of its tilesets", gid.number()));
            let ((set, number), (mirrored, turns)) = (map.tile(gid).ok_or_else(fault)?, gid.pose());
            let id = &mut ids[map
                .tilesets
                .iter()
                .position(|it| std::ptr::eq(&it.1, set))
                .expect("it is one of them")];
            let id = match id {
                Some(id) => id,
                None => id.insert(tilesets.id_of(set)?),
            };
            let at = sketch.size.point(index);
            painted.push(json!({"tile": format!("{id}/{number}"), "at": at, "mirrored": mirrored, "turns": turns, "blocks": blocks(&gid)}));
            for (allowed, key) in allowed.iter_mut().zip(["rotate", "hflip"]) {
                *allowed &= flag(&set.json["transformations"][key]) == Some(true);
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
