//! Examples from images and from Tiled maps, as drawings.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use mapwright_grid::import::{Carrier, posed, put_under, tile_colors};
use mapwright_grid::tiled::{Gid, Stagger, TiledMap, data};
use mapwright_map::{Color, MapError};
use mapwright_recipe::{FilePath, Image, Node};
use serde_json::json;

use super::Names;
use super::tileset::tags;
use crate::symbols::MOST_DRAWN;

/// Rows of the symbols that `symbol` gives each different cell.
fn drawing<T: Ord>(
    [width, height]: [u32; 2],
    cell: impl Fn(u32, u32) -> T,
    mut symbol: impl FnMut(&T) -> Result<char, MapError>,
) -> Result<String, MapError> {
    if width as usize * height as usize > MOST_DRAWN {
        let error = MapError::new(format!(
            "it has {width} x {height} cells, as a photograph has; the limit is {MOST_DRAWN}"
        ));
        return Err(error.help("use a small example, with one pixel for each cell"));
    }
    let (mut known, mut text) = (BTreeMap::new(), String::new());
    for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
        text.push(match known.entry(cell(x, y)) {
            Entry::Occupied(entry) => *entry.get(),
            Entry::Vacant(entry) => {
                let new = symbol(entry.key())?;
                *entry.insert(new)
            }
        });
        text.extend((x + 1 == width).then_some('\n'));
    }
    Ok(text)
}

/// Each color is a state: one of the recipe that has it, or else a new one.
pub fn of_image(file: &[u8], names: &mut Names) -> Result<String, MapError> {
    let image = Image::decode(file).map_err(MapError::new)?;
    let color = |x, y| {
        Some(image.rgba(x, y))
            .filter(|it| it[3] >= 128)
            .map(|[red, green, blue, _]| [red, green, blue])
    };
    drawing([image.width(), image.height()], color, |&color| match color {
        Some(color @ [red, green, blue]) => {
            let own = format!("color_{red:02x}{green:02x}{blue:02x}");
            names.add(
                names.colored(Color(color)).into_iter().chain([own]),
                json!({"color": Color(color)}),
            )
        }
        None => names.add(["transparent".to_owned()], json!({"color": Color::BLACK})),
    })
}

/// Each stack of tiles in the visible layers is a state, which is named for its topmost tile.
pub fn of_tiled(
    tree: &mut Node,
    (file, path, bytes): (&Node, &FilePath, &[u8]),
    names: &mut Names,
) -> Result<String, MapError> {
    let map = TiledMap::read(bytes, |other| path.beside(other).read())?;
    // The first row of a drawing is not shifted.
    let skipped = match map.geometry.stagger {
        None => 0,
        Some(Stagger { hexagons: true, in_columns: false, odd, .. }) => {
            u32::from(odd == (map.origin[1] & 1 == 1))
        }
        Some(_) => {
            return Err(MapError::new(
                "an example must have squares, or hexagons with pointy tops",
            ));
        }
    };
    let shape = if map.geometry.stagger.is_some() { "hex" } else { "square" };
    put_under(tree, &[], Node::from_json(&json!({"map": shape}), &file.place));
    if tree.get("map").is_some_and(|it| it.text().is_ok_and(|it| it != shape)) {
        return Err(MapError::new(format!(
            "its cells are of the type `{shape}`, and those of the map are not"
        ))
        .help("leave the map's type out"));
    }
    let mut stacks = vec![Vec::new(); (map.size[0] * map.size[1]) as usize];
    for layer in map.layers.iter().filter(|layer| layer.is_visible) {
        map.tiles(layer)?.into_iter().for_each(|(index, gid)| stacks[index].push(gid.0));
    }
    let colors = map.tilesets.iter().map(|(_, set)| {
        tile_colors(set, &set.source.as_ref().map_or(path.clone(), |it| path.beside(it)))
    });
    let (colors, mut carrier) =
        (colors.collect::<Result<Vec<_>, _>>()?, Carrier::new(tree, file, path, bytes));
    drawing(
        [map.size[0], map.size[1] - skipped],
        |x, y| &stacks[((y + skipped) * map.size[0] + x) as usize],
        |stack| {
            let ids =
                stack.iter().map(|&gid| Ok(posed(&carrier.tile(&map, Gid(gid))?, Gid(gid).pose())));
            let (ids, tiles) = (
                ids.collect::<Result<Vec<_>, MapError>>()?,
                Vec::from_iter(stack.iter().filter_map(|&gid| map.tile(Gid(gid)))),
            );
            let Some(&(set, id)) = tiles.last() else {
                return names.add(["empty".to_owned()], json!({"color": Color::BLACK}));
            };
            let color = map
                .tilesets
                .iter()
                .zip(&colors)
                .find(|(it, _)| std::ptr::eq(&it.1, set))
                .and_then(|(_, colors)| colors.get(&id));
            let keys = json!({"tiles": ids, "color": color, "tags": tags(set, id, tiles.iter().all(|(set, id)| set.is_walkable(*id))), "data": data(set.tile(id))?});
            names.add(
                [format!("tile_{id}")]
                    .into_iter()
                    .chain((2..).map(|number| format!("tile_{id}_{number}"))),
                keys,
            )
        },
    )
}
