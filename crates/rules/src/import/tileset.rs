//! The tiles of a Tiled terrain set, as states with edges.

use mapwright_core::suggest;
use mapwright_grid::import::{carry, posed, tile_colors};
use mapwright_grid::tiled::{TiledSet, data, flag};
use mapwright_map::MapError;
use mapwright_recipe::{FilePath, Node};
use serde_json::json;

use super::Names;

/// Which colors of a tile's rim each side shows, clockwise. Tiled gives a hexagon the rim of a
/// square that stands on a corner.
const SQUARE: [&[usize]; 4] = [&[7, 0, 1], &[1, 2, 3], &[3, 4, 5], &[5, 6, 7]];
const HEXAGON: [&[usize]; 6] = [&[7, 0, 1], &[1], &[1, 2, 3], &[3, 4, 5], &[5], &[5, 6, 7]];

/// What a tile shows, and `walkable` if it is.
pub fn tags(set: &TiledSet, id: u32, is_walkable: bool) -> Vec<String> {
    let names = set.names(id).into_iter().map(|it| it.replace(' ', "_"));
    names.chain(is_walkable.then(|| "walkable".to_owned())).collect()
}

pub fn read(
    tree: &mut Node,
    (file, path, bytes): (&Node, &FilePath, &[u8]),
    wanted: Option<&str>,
    names: &mut Names,
) -> Result<(), MapError> {
    let set = TiledSet::read(bytes)?;
    let all = Vec::from_iter(set.terrains.iter().map(|it| it.name.as_str()));
    let terrain = match (wanted, &set.terrains[..]) {
        (_, []) => {
            return Err(MapError::new("it has no terrain set")
                .help("make one in Tiled, or use a map of its tiles as the `example`"));
        }
        (None, [only]) => only,
        (None, _) => {
            return Err(MapError::new(format!("it has {} terrain sets", all.len()))
                .help(format!("name one as `terrain`: `{}`", all.join("`, `"))));
        }
        (Some(name), sets) => sets.iter().find(|it| it.name == name).ok_or_else(|| {
            MapError::new(format!("it has no terrain set `{name}`")).help(suggest(name, &all))
        })?,
    };
    let is_hex = tree.get("map").is_some_and(|it| it.text().is_ok_and(|it| it == "hex"));
    let turns = !is_hex && flag(&set.json["transformations"]["rotate"]) == Some(true);
    let (colors, id) =
        (tile_colors(&set, path)?, carry(tree, file, path, file.text().unwrap_or_default()));
    // Where tiles may be turned, the solver turns them.
    let tiles = Vec::from_iter(terrain.tiles().iter().filter(|it| {
        if is_hex { it.gid.pose() == (false, 0) } else { !turns || it.gid.pose().1 == 0 }
    }));
    for tile in &tiles {
        let (number, sides) = (tile.gid.number(), if is_hex { &HEXAGON[..] } else { &SQUARE });
        let edges = sides
            .iter()
            .map(|side| Vec::from_iter(side.iter().map(|&at| tile.rim[at].to_string())).join(" "));
        let poses = tiles.iter().filter(|it| it.gid.number() == number).count();
        let keys = json!({
            "tiles": [posed(&format!("{id}/{number}"), tile.gid.pose())], "edges": Vec::from_iter(edges), "rotate": turns,
            "weight": (tile.weight * terrain.probability(tile) / poses as f64).min(1e6), "color": colors.get(&number),
            "tags": tags(&set, number, set.is_walkable(number)), "data": data(set.tile(number))?,
        });
        names.add(
            [format!("tile_{number}")]
                .into_iter()
                .chain((2..).map(|pose| format!("tile_{number}_{pose}"))),
            keys,
        )?;
    }
    Ok(())
}
