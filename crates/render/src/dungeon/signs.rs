//! The markers of a dungeon, over its tiles.

use std::collections::BTreeMap;

use mapwright_map::{Color, Entry, Map, MapError, Marker};

use super::masonry::{Masonry, Surface};
use super::{art, key_color, leads_east, stated_color};
use crate::tiles::{Canvas, Sprite};

const START: Color = Color::hex(0x3fae68);
const EXIT: Color = Color::hex(0xc95fd0);
/// The cells that a light reaches.
const GLOW: f32 = 3.2;

/// `own` gives the designer's picture for a class of tile, if there is one.
pub fn add_signs(
    canvas: &mut Canvas,
    map: &Map,
    own: impl Fn(&str) -> Option<Sprite>,
) -> Result<(), MapError> {
    let (grid, mut known) = (map.grid()?, BTreeMap::new());
    let signs =
        map.markers.iter().filter(|it| it.kind != "room").map(|it| Ok((it, sign(map, it)?)));
    let signs = signs.collect::<Result<Vec<_>, MapError>>()?;
    for (marker, (_, tint)) in signs.iter().filter(|it| it.1.0 == "light") {
        canvas.glow(grid.position(marker.cell), GLOW, *tint);
    }
    for (marker, (picture, tint)) in signs {
        let name = marker.text("name").or(marker.text("needs")).unwrap_or_default();
        let sprites: &Vec<Sprite> =
            known.entry((&marker.kind, name, picture, tint.0)).or_insert_with(|| {
                let theirs = own(&format!("{name} {}", marker.kind)).or_else(|| own(&marker.kind));
                let wall = (picture == "secret_door")
                    .then(|| own("wall").unwrap_or_else(|| blind_wall(tint)));
                let all = theirs.map_or_else(
                    || wall.into_iter().chain([art::picture(picture, tint)]).collect(),
                    |it| vec![it],
                );
                Vec::from_iter(all.iter().map(|it| it.scaled([canvas.pixels; 2])))
            });
        for (cell, sprite) in
            marker.cells(grid).flat_map(|cell| sprites.iter().map(move |it| (cell, it)))
        {
            canvas.stamp(sprite, grid.position(cell), false);
        }
    }
    Ok(())
}

fn blind_wall(stone: Color) -> Sprite {
    let masonry =
        Masonry { surface: Surface::Bricks, colors: [stone.0; 2], edges: 0b100_0100, variant: 0 };
    Sprite::of([art::SIDE; 2], |x, y| Sprite::opaque(masonry.pixel(x as i32, y as i32)))
}

/// A marker's picture, and the color of that.
fn sign<'a>(map: &'a Map, marker: &'a Marker) -> Result<(&'a str, Color), MapError> {
    let key = |field: &str| key_color(map, marker.text(field).unwrap_or_default());
    Ok(match marker.kind.as_str() {
        "start" => ("start", START),
        "exit" => ("exit", EXIT),
        "door" => (if leads_east(map, marker)? { "door_east" } else { "door" }, Color::BLACK),
        "secret_door" => ("secret_door", super::tiles::stone_at(map, marker.cell)),
        "gate" => ("gate", key("needs")),
        "key" => (
            marker.text("style").filter(|&it| it == "switch" || it == "ability").unwrap_or("key"),
            key("name"),
        ),
        kind => (
            map.recipe["furniture"][kind]["icon"].as_str().unwrap_or("dot"),
            stated_color(map, "furniture", kind).unwrap_or_else(|| Entry::new(kind).shown_color()),
        ),
    })
}
