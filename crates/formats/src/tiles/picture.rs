//! The visible layers as one picture: what an editor would show.

use std::collections::BTreeMap;

use mapwright_map::{Map, MapError};
use mapwright_render::tiles::Canvas;
use mapwright_render::{Looks, Picture, View, dungeon};

use super::{Editor, TileMap, own};
use crate::{Job, Settings};

/// With `has_signs`, the markers lie on the tiles.
pub fn draw(map: &Map, looks: &Looks, view: &View, has_signs: bool) -> Result<Picture, MapError> {
    let mut settings = Settings::of_map(map)?;
    (settings.tiles.layers, settings.tiles.tileset) = (None, None);
    let (originals, cancel) = (&BTreeMap::new(), &view.cancel);
    let job = Job {
        map,
        settings: &settings,
        looks,
        name: "map",
        layer: None,
        pixels: None,
        originals,
        cancel,
    };
    let tiles = TileMap::new(&job, Editor::Picture)?;
    let (mut canvas, mut sprites) =
        (Canvas::new(tiles.grid, view, tiles.size[0])?, BTreeMap::new());
    let [left, top, width, height] = canvas.window.map(|it| it as i32);
    for layer in &tiles.layers {
        let more = i32::from(layer.is_shifted);
        for y in top..top + height + more {
            cancel.check()?;
            for x in left..left + width + more {
                let Some(placed) = tiles.grid.cell(x, y).and_then(|cell| layer.cells[cell.index()])
                else {
                    continue;
                };
                let scaled = || tiles.sprite(placed).map(|it| it.scaled([canvas.pixels; 2]));
                if let Some(sprite) =
                    sprites.entry((placed.sheet, placed.gid.0)).or_insert_with(scaled)
                {
                    canvas.stamp(sprite, (x, y), layer.is_shifted);
                }
            }
        }
    }
    if has_signs {
        dungeon::add_signs(&mut canvas, map, |class| {
            tiles.sprite(own::of_class(&tiles.sheets, class)?)
        })?;
    }
    Ok(canvas.into_picture())
}
