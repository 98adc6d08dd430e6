//! From the generator's own data to a map.

mod frame;
mod markers;

use std::collections::BTreeMap;

use frame::Frame;
use mapwright_grid::import;
use mapwright_map::{Cell, Color, Entry, Layer, Map, Space};
use serde_json::json;

use crate::Plan;
use crate::furnish::{Furnished, Tile};
use crate::layout::Level;

/// The types of the markers that the generator places itself. A drawing may say where the first three lie.
pub(crate) const OWN_MARKERS: [&str; 7] =
    ["start", "exit", "key", "room", "gate", "door", "secret_door"];

/// The tiles that every dungeon has, with their colors, their characters and whether they can be
/// walked on. Those of its furniture follow them.
pub(crate) const TILES: [(&str, u32, char, bool); 10] = [
    ("rock", 0x1a1a20, ' ', false),
    ("wall", 0x55525c, '#', false),
    ("floor", 0xd8cfba, '.', true),
    ("corridor", 0xb9ae96, ',', true),
    ("doorway", 0xa9824f, '+', true),
    ("ledge", 0x7d6a8f, 'v', false),
    ("stairs", 0x7fa3b8, '>', true),
    ("pit", 0x3c3448, 'O', true),
    ("bridge", 0x8f6b3e, '=', true),
    ("obstacle", 0x8a7a66, '%', false),
];
const WALL: u8 = 1;
const FLOOR: u8 = 2;
const CORRIDOR: u8 = 3;
const DOORWAY: u8 = 4;
const LEDGE: u8 = 5;
const STAIRS: u8 = 6;
const PIT: u8 = 7;
const BRIDGE: u8 = 8;
const OBSTACLE: u8 = 9;

fn own_tiles() -> Vec<Entry> {
    let entry = |(name, color, symbol, is_walkable): (&str, u32, char, bool)| {
        Entry::new(name)
            .color(Color::hex(color))
            .with("symbol", symbol.to_string())
            .with("walkable", is_walkable)
    };
    TILES.map(entry).into()
}

pub(crate) fn snapshot(level: &Level, plan: &Plan) -> Map {
    let frame = Frame::new(level, [plan.settings.width, plan.settings.height]);
    Map::snapshot(Space::Grid(frame.grid.clone()), Layer::named(own_tiles(), frame.tiles(level)))
}

pub(crate) fn assemble(level: &Level, furnished: &Furnished, plan: &Plan) -> Map {
    let frame = Frame::new(level, [plan.settings.width, plan.settings.height]);
    let (mut map, mut tiles) = (Map::new(Space::Grid(frame.grid.clone())), frame.tiles(level));
    let (mut legend, mut ids) = (own_tiles(), vec![0; plan.furniture.len()]);
    for (index, (id, it)) in
        plan.furniture.iter().enumerate().filter(|(_, it)| it.1.pattern.makes_tiles())
    {
        ids[index] = legend.len() as u8;
        let entry = Entry { color: it.color, ..Entry::new(id) }
            .with("pattern", json!(it.pattern))
            .with("walkable", it.walkable);
        legend.push(
            it.symbol
                .iter()
                .fold(entry, |entry, it| entry.with("symbol", it.to_string()))
                .data(&it.data),
        );
    }
    for &(at, tile) in &furnished.tiles {
        tiles[frame.cell(at).index()] = match tile {
            Tile::Furniture(id) => ids[id],
            Tile::Bridge => BRIDGE,
            Tile::Obstacle => OBSTACLE,
            Tile::Floor => FLOOR,
        };
    }
    markers::Marking { level, plan, frame: &frame }.add_all(&mut map, &mut tiles, furnished);
    let mut rooms = vec![-1; tiles.len()];
    (0..)
        .zip(&level.rooms)
        .for_each(|(id, room)| room.cells().for_each(|at| rooms[frame.cell(at).index()] = id));
    let floors = Vec::from_iter((0..frame.grid.width as i32).map(|x| x / frame.width))
        .repeat(frame.grid.height as usize);
    let walkable = Vec::from_iter(legend.iter().map(|it| it.flag("walkable")));
    if !plan.themes.is_empty() {
        map.add_layer("theme", themes(level, &frame, &tiles, plan));
    }
    add_painted(&mut map, &tiles, level, &frame, plan);
    map.add_layer("walkable", Layer::whole(tiles.iter().map(|&tile| walkable[usize::from(tile)])));
    map.add_layer("room", Layer::whole(rooms));
    map.add_layer("floor", Layer::whole(floors));
    map.add_layer("tile", Layer::named(legend, tiles));
    map
}

/// Corridors and walls have the theme of the nearest room. Rock has none.
fn themes(level: &Level, frame: &Frame, tiles: &[u8], plan: &Plan) -> Layer {
    let (mut themes, mut order, width) =
        (vec![0u8; tiles.len()], Vec::new(), frame.grid.width as usize);
    for room in &level.rooms {
        for cell in room.cells().map(|at| frame.cell(at).index()) {
            themes[cell] = room.theme.map_or(0, |it| it as u8 + 1);
            order.push(cell);
        }
    }
    let mut done = 0;
    while let Some(&cell) = order.get(done) {
        for other in
            [cell - width, cell, cell + width].into_iter().flat_map(|row| row - 1..=row + 1)
        {
            if themes[other] == 0 {
                themes[other] = themes[cell];
                order.extend((tiles[other] != WALL).then_some(other));
            }
        }
        done += 1;
    }
    let stated = plan
        .themes
        .iter()
        .map(|(id, it)| Entry { color: it.color, ..Entry::new(id) }.data(&it.data));
    Layer::named(
        [Entry::new("none").color(Color::BLACK)].into_iter().chain(stated).collect(),
        themes,
    )
}

/// The layers `painted`, `painted_2` and so on: as many as the most tiles on one cell.
fn add_painted(map: &mut Map, tiles: &[u8], level: &Level, frame: &Frame, plan: &Plan) {
    let mut stacks = BTreeMap::<Cell, Vec<_>>::new();
    for room in &level.rooms {
        let (is_mirrored, turns) = room.outline.pose;
        for (&(x, y), it) in
            room.outline.painted.iter().zip(&plan.kinds[room.kind].settings.painted)
        {
            let own = if is_mirrored { 4 - it.turns % 4 } else { it.turns % 4 };
            let posed = (it.tile.as_str(), it.mirrored != is_mirrored, (turns + own) % 4);
            let cell = frame.cell((x + room.corner.0, y + room.corner.1));
            // Furniture that was not drawn takes the place of the painted floor.
            if usize::from(tiles[cell.index()]) < TILES.len()
                || room.outline.drawn.iter().any(|it| it.0 == (x, y))
            {
                stacks.entry(cell).or_default().push(posed);
            }
        }
    }
    for height in 0..stacks.values().map(Vec::len).max().unwrap_or(0) {
        let (mut legend, mut known, mut cells) = (
            vec![Entry::new("none").color(Color::BLACK)],
            BTreeMap::new(),
            vec![0; frame.grid.count()],
        );
        for (cell, &posed @ (tile, is_mirrored, turns)) in
            stacks.iter().filter_map(|(cell, it)| Some((cell, it.get(height)?)))
        {
            cells[cell.index()] = *known.entry(posed).or_insert_with(|| {
                let name = import::posed(tile, (is_mirrored, turns));
                legend.push(
                    Entry::new(name)
                        .with("tile", tile)
                        .with("mirrored", is_mirrored)
                        .with("turns", turns),
                );
                legend.len() as i32 - 1
            });
        }
        let name =
            if height == 0 { "painted".to_owned() } else { format!("painted_{}", height + 1) };
        map.add_layer(name, Layer::named(legend, cells));
    }
}
