//! From the generator's own data to a map, in which the floors lie side by side.

use mapwright_core::math::lerp;
use mapwright_grid::{Point, STEPS, plus, square};
use mapwright_map::{Cell, Color, Entry, Grid, Layer, Link, Map, Marker, Shape, Space};
use serde_json::{Value as Json, json};

use crate::Plan;
use crate::furnish::{Furnished, Thing, Tile};
use crate::layout::{Barrier, Ground, KeyId, Level, Passing};
use crate::recipe::KeyStyle;

/// The types of the markers that the generator places itself.
pub(crate) const OWN_MARKERS: [&str; 7] =
    ["start", "exit", "room", "key", "gate", "door", "secret_door"];

/// The tiles that every dungeon has. Those of its furniture follow them.
pub(crate) const TILES: [(&str, u32); 9] = [
    ("rock", 0x1a1a20),
    ("wall", 0x55525c),
    ("floor", 0xd8cfba),
    ("corridor", 0xb9ae96),
    ("doorway", 0xa9824f),
    ("ledge", 0x7d6a8f),
    ("stairs", 0x7fa3b8),
    ("pit", 0x3c3448),
    ("bridge", 0x8f6b3e),
];
const WALL: u8 = 1;
const FLOOR: u8 = 2;
const CORRIDOR: u8 = 3;
const DOORWAY: u8 = 4;
const LEDGE: u8 = 5;
const STAIRS: u8 = 6;
const PIT: u8 = 7;
const BRIDGE: u8 = 8;

/// The part of each floor that the map shows.
struct Frame {
    grid: Grid,
    corner: Point,
    width: i32,
    storey: i32,
}

impl Frame {
    /// A side that is not stated ends at the outermost wall.
    fn new(level: &Level, stated: [Option<u32>; 2]) -> Self {
        let span = |of: &dyn Fn(&Point) -> i32, stated: Option<u32>| {
            let (low, high) = level
                .dug
                .iter()
                .map(of)
                .fold((i32::MAX, 0), |(low, high), it| (low.min(it), high.max(it)));
            stated.map_or((low - 1, high - low + 3), |side| (1, side as i32))
        };
        let ((x, width), (y, height)) =
            (span(&|it| it.0, stated[0]), span(&|it| it.1 % level.storey, stated[1]));
        let floors = level.size.height as i32 / level.storey;
        Self {
            grid: Grid::new(Shape::Square, (width * floors) as u32, height as u32),
            corner: (x, y),
            width,
            storey: level.storey,
        }
    }

    fn position(&self, (x, y): Point) -> Point {
        (x - self.corner.0 + y / self.storey * self.width, y % self.storey - self.corner.1)
    }

    fn cell(&self, at: Point) -> Cell {
        let (x, y) = self.position(at);
        Cell(y as u32 * self.grid.width + x as u32)
    }

    /// Without furniture, ledges and stairs.
    fn tiles(&self, level: &Level) -> Vec<u8> {
        let mut tiles = vec![0; self.grid.count()];
        level
            .dug
            .iter()
            .flat_map(|&(x, y)| square((x - 1, y - 1), 3))
            .for_each(|at| tiles[self.cell(at).index()] = WALL);
        for &at in &level.dug {
            tiles[self.cell(at).index()] = match level.at(at) {
                Ground::Door => DOORWAY,
                Ground::Corridor => CORRIDOR,
                Ground::Room(_) | Ground::Rock => FLOOR,
            };
        }
        tiles
    }
}

fn own_tiles() -> Vec<Entry> {
    TILES.map(|(name, color)| Entry::new(name).color(Color::hex(color))).into()
}

pub(crate) fn snapshot(level: &Level, plan: &Plan) -> Map {
    let frame = Frame::new(level, [plan.settings.width, plan.settings.height]);
    Map::snapshot(Space::Grid(frame.grid.clone()), Layer::named(own_tiles(), frame.tiles(level)))
}

pub(crate) fn assemble(level: &Level, furnished: &Furnished, plan: &Plan) -> Map {
    let frame = Frame::new(level, [plan.settings.width, plan.settings.height]);
    let (mut map, mut tiles) = (Map::new(Space::Grid(frame.grid.clone())), frame.tiles(level));
    let mut legend = own_tiles();
    let mut walkable =
        Vec::from_iter((0..TILES.len() as u8).map(|tile| tile > WALL && tile != LEDGE));
    let mut ids = vec![0; plan.furniture.len()];
    for (index, (id, it)) in
        plan.furniture.iter().enumerate().filter(|(_, it)| it.1.pattern.makes_tiles())
    {
        ids[index] = legend.len() as u8;
        legend.push(
            Entry { color: it.color, ..Entry::new(id) }
                .with("pattern", json!(it.pattern))
                .data(&it.data),
        );
        walkable.push(it.walkable);
    }
    for &(at, tile) in &furnished.tiles {
        tiles[frame.cell(at).index()] =
            if let Tile::Furniture(id) = tile { ids[id] } else { BRIDGE };
    }
    let depths = level.depths();
    let things = furnished.things.iter().map(|&(at, room, thing)| {
        marker(frame.cell(at), (room, depths[room]), thing, level, &frame, plan)
    });
    map.markers = things.collect();
    add_ways(&mut map, &mut tiles, level, &frame, plan);
    let mut barred = Vec::from_iter(map.markers.iter().map(|marker| marker.cell));
    barred.sort_unstable();
    let mut doors = Vec::from_iter(furnished.doors.iter().map(|&at| frame.cell(at)));
    doors.sort_unstable();
    doors.dedup();
    doors.retain(|cell| tiles[cell.index()] == DOORWAY && barred.binary_search(cell).is_err());
    map.markers.extend(doors.into_iter().map(|cell| Marker::new("door", cell)));

    let mut rooms = vec![-1; tiles.len()];
    (0..)
        .zip(&level.rooms)
        .for_each(|(id, room)| room.cells().for_each(|at| rooms[frame.cell(at).index()] = id));
    let floors = Vec::from_iter((0..frame.grid.width as i32).map(|x| x / frame.width))
        .repeat(frame.grid.height as usize);
    map.add_layer("walkable", Layer::whole(tiles.iter().map(|&tile| walkable[usize::from(tile)])));
    map.add_layer("room", Layer::whole(rooms));
    map.add_layer("floor", Layer::whole(floors));
    map.add_layer("tile", Layer::named(legend, tiles));
    map
}

fn name_and_style(key: KeyId, plan: &Plan) -> (String, KeyStyle) {
    match key {
        KeyId::Stated(id) => (plan.keys[id].0.clone(), plan.keys[id].1.style),
        KeyId::Shortcut(number) => (format!("shortcut_{number}"), KeyStyle::Switch),
    }
}

fn marker(
    cell: Cell,
    (id, depth): (usize, f64),
    thing: Thing,
    level: &Level,
    frame: &Frame,
    plan: &Plan,
) -> Marker {
    let marker = match thing {
        Thing::Start => Marker::new("start", cell),
        Thing::Exit => Marker::new("exit", cell),
        Thing::Room => {
            let (room, node) = (&level.rooms[id], plan.graph.as_ref().zip(level.rooms[id].planned));
            let ((role, settings), kind, size) =
                (&plan.roles[room.role], &plan.kinds[room.kind], room.outline.size);
            let (middle, (x, y)) = (room.middle(), frame.position(room.middle()));
            let bounds = json!([
                x + room.corner.0 - middle.0,
                y + room.corner.1 - middle.1,
                size.width,
                size.height
            ]);
            let mut data = kind.settings.data.clone();
            data.extend(settings.data.clone());
            let marker = Marker::new("room", cell)
                .with("role", &**role)
                .with("kind", &*kind.id)
                .with("depth", room.depth);
            let marker = marker.with("bounds", bounds).data(&data);
            node.into_iter()
                .fold(marker, |marker, (graph, node)| marker.with("name", &*graph.rooms[node].name))
        }
        Thing::Key(key) => {
            let (name, style) = name_and_style(key, plan);
            let marker = Marker::new("key", cell).with("name", name).with("style", json!(style));
            let marker = if style == KeyStyle::Small { marker.with("spent", true) } else { marker };
            if let KeyId::Stated(id) = key { marker.data(&plan.keys[id].1.data) } else { marker }
        }
        Thing::Furniture(id) => {
            let (name, it) = &plan.furniture[id];
            let level =
                it.level.map(|[first, last]| lerp(first.into(), last.into(), depth).round() as i64);
            level
                .into_iter()
                .fold(Marker::new(name, cell).data(&it.data), |marker, it| marker.with("level", it))
        }
    };
    marker.with("room", id)
}

fn add_ways(map: &mut Map, tiles: &mut [u8], level: &Level, frame: &Frame, plan: &Plan) {
    let middles = Vec::from_iter(map.markers_of("room").map(|room| room.cell));
    for way in &level.ways {
        let mut passage = |style: &str, [from, to]: [Point; 2], (at, tile): (Point, u8)| {
            tiles[frame.cell(at).index()] = tile;
            map.links
                .push(Link::new("passage", frame.cell(from), frame.cell(to)).with("style", style));
        };
        let mut link = Link::new("way", middles[way.rooms[0]], middles[way.rooms[1]])
            .with("rooms", Json::from(way.rooms.to_vec()));
        match (way.passing, way.barrier) {
            (Passing::Stairs(ends), Barrier::OneWay) => passage("pit", ends, (ends[0], PIT)),
            (Passing::Stairs([a, b]), _) => [[a, b], [b, a]]
                .into_iter()
                .for_each(|ends| passage("stairs", ends, (ends[0], STAIRS))),
            (Passing::Doors([(door, side), _]), Barrier::OneWay) => {
                passage(
                    "ledge",
                    [side + 2, side].map(|side| plus(door, STEPS[side % 4])),
                    (door, LEDGE),
                );
            }
            (Passing::Doors([(door, _), _]), Barrier::Secret) => {
                map.markers.push(Marker::new("secret_door", frame.cell(door)));
                link = link.with("secret", true);
            }
            (Passing::Doors([_, (door, _)]), Barrier::Gate(key)) => {
                let (name, style) = name_and_style(key, plan);
                map.markers.push(
                    Marker::new("gate", frame.cell(door))
                        .with("needs", &*name)
                        .with("style", json!(style)),
                );
                link = link.with("needs", name);
            }
            (Passing::Doors(_), Barrier::None) => {}
        }
        map.links.push(if way.barrier == Barrier::OneWay {
            link.with("one_way", true)
        } else {
            link
        });
    }
}
