//! Each format, read back by another reader than its writer.

mod blocks;
mod drawn;
mod meshes;
mod schematics;
mod settings;
mod tables;
mod tiles;

use std::sync::Arc;

use mapwright_formats::{Job, Settings, Written};
use mapwright_map::{Cell, Color, Entry, Grid, Layer, Map, MapError, Marker, Shape, Space, Volume};
use mapwright_render::Looks;
use serde_json::{Value as Json, json};

/// A name that would break out of XML, a scene, a script or a spreadsheet's cell.
const AWKWARD: &str = "=\"<a & b>\", \\ ]\n'é'";

type Writer = fn(&Job) -> Result<Written, MapError>;

/// Runs a writer as the library would, for the file `out.x`.
fn written<T>(
    map: &Map,
    looks: &Looks,
    write: impl Fn(&Job) -> Result<T, MapError>,
) -> Result<T, MapError> {
    let settings = Settings::of_map(map)?;
    write(&Job {
        map,
        settings: &settings,
        looks,
        name: "out.x",
        layer: None,
        pixels: None,
        originals: &Default::default(),
        cancel: &Default::default(),
    })
}

fn plain(map: &Map, write: Writer) -> Written {
    written(map, &Looks::flat("land"), write).unwrap()
}

fn with_export(map: Map, table: Json) -> Map {
    Map { recipe: Arc::new(json!({"export": table})), ..map }
}

/// 3 x 2 cells with a named layer, a layer of numbers and a marker.
fn sample(shape: Shape) -> Map {
    let mut map = Map::new(Space::Grid(Grid::new(shape, 3, 2)));
    let data = json!({"cost": 2, "name": "mine", "tags": ["a"]});
    let legend = vec![
        Entry::new("grass").color(Color::hex(0x00ff00)).with("data", data.clone()),
        Entry::new("unused"),
        Entry::new("gravel").color(Color::hex(0x808080)),
        Entry::new(AWKWARD).color(Color::hex(0x0000ff)),
    ];
    map.add_layer("land", Layer::named(legend, [0, 2, 3, 3, 0, 0]));
    map.add_layer("height", Layer::whole([-10, 0, 10, 20, 30, 40]));
    map.markers.push(Marker::new("start", Cell(4)).with("name", AWKWARD).with("data", data));
    map
}

const STONE: u32 = 1;
const WATER: u32 = 2;
#[cfg(feature = "luanti")]
const LOG: u32 = 3;

/// A world whose block at each x, y and z from its corner is a number above, or 0 for air.
fn world(origin: [i64; 3], size: [u32; 3], block: impl Fn(u32, u32, u32) -> u32) -> Map {
    let kinds = [
        ("air", "air", 0),
        ("stone", "solid", 0x808080),
        ("water", "fluid", 0x0000ff),
        ("oak_log[axis=x,wet=false]", "solid", 0x804000),
    ];
    let entry =
        |(name, class, color)| Entry::new(name).color(Color::hex(color)).with("class", class);
    let mut volume = Volume::new(origin, size, kinds.map(entry).to_vec());
    for index in 0..size.iter().product() {
        volume
            .push(block(index % size[0], index / size[0] / size[2], index / size[0] % size[2]), 1);
    }
    Map {
        volume: Some(volume),
        ..Map::new(Space::Grid(Grid::new(Shape::Square, size[0], size[2])))
    }
}
