//! The mod inside the world. It supplies the nodes that the game lacks, and places the player.

use std::collections::BTreeSet;

use mapwright_core::{CancelToken, Canceled, Stream};
use mapwright_map::Class;
use mapwright_render::tiles::Sprite;

use super::nodes::{Node, Nodes};
use crate::settings::LuantiLight;

const FOLDER: &str = "worldmods/mapwright";
const TEXTURE_SIZE: [u32; 2] = [16, 16];

/// Where a player arrives, and what lies around the area.
pub struct Surroundings {
    /// In Luanti's axes.
    pub spawn: [i64; 3],
    /// The y of the area's lowest nodes.
    pub bottom: i64,
    /// The y of a sea's floor, and that of its top.
    pub sea: Option<[i64; 2]>,
}

pub fn files(
    nodes: &Nodes,
    &Surroundings { spawn: [x, y, z], bottom, sea }: &Surroundings,
    cancel: &CancelToken,
) -> Result<Vec<(String, Vec<u8>)>, Canceled> {
    let nodes = &nodes.all[1..];
    let owners = nodes.iter().filter_map(|node| Some(node.name.split_once(':')?.0));
    let owners: BTreeSet<_> = owners.filter(|&owner| owner != "mapwright").collect();
    let about = format!(
        "name = mapwright\ndescription = The nodes and the spawn point of this world.\n\
         optional_depends = {}\n",
        Vec::from_iter(owners).join(", "),
    );
    let list: String = nodes.iter().map(describe).collect();
    let sea =
        sea.map_or("nil".to_owned(), |[floor, top]| format!("{{floor = {floor}, top = {top}}}"));
    let world = format!(
        "return {{\n  spawn = {{x = {x}, y = {y}, z = {z}}},\n  bottom = {bottom},\n  sea = {sea},\n  \
         nodes = {{\n{list}  }},\n}}\n"
    );
    let texts = [
        ("mod.conf", about),
        ("init.lua", include_str!("init.lua").to_owned()),
        ("world.lua", world),
    ];
    let texts = texts.map(|(name, text)| (format!("{FOLDER}/{name}"), text.into_bytes()));
    let textures = nodes.iter().map(|node| {
        let path = format!("{FOLDER}/textures/mapwright_{}.png", node.stand_in);
        Ok((path, Sprite::sheet(&[texture(node)], TEXTURE_SIZE, 1, cancel)?))
    });
    texts.into_iter().map(Ok).chain(textures).collect()
}

fn describe(node: &Node) -> String {
    let class = match node.class {
        Class::Air => "air",
        Class::Solid => "solid",
        Class::Fluid => "fluid",
        Class::Plant => "plant",
    };
    let light = match node.passage {
        LuantiLight::Clear => "clear",
        LuantiLight::Dim => "dim",
        LuantiLight::Opaque => "opaque",
    };
    let [name, id, block] = [&node.name, &node.stand_in, &node.block].map(|text| quoted(text));
    let glow = node.glow;
    format!(
        "    {{name = {name}, id = {id}, block = {block}, class = \"{class}\", light = \"{light}\", glow = {glow}}},\n"
    )
}

/// A Lua string.
fn quoted(text: &str) -> String {
    let spell = |byte: u8| match byte {
        b' '..=b'~' if !b"\"\\".contains(&byte) => char::from(byte).to_string(),
        _ => format!("\\{byte:03}"),
    };
    format!("\"{}\"", text.bytes().map(spell).collect::<String>())
}

/// The node's color with some grain; for a plant, in blades.
fn texture(node: &Node) -> Sprite {
    let stream = Stream::new(0).named(&node.stand_in);
    let draw = |place: u32, most: u32| stream.at(place).rng().below(most + 1);
    Sprite::of(TEXTURE_SIZE, |x, y| {
        let [red, green, blue] = node.color.shade(0.9 + draw(y * 16 + x + 16, 4) as f32 * 0.05).0;
        let opacity = match node.class {
            Class::Plant if x % 3 == 0 || y < 3 + draw(x, 9) => 0,
            Class::Fluid => 190,
            _ => u8::MAX,
        };
        [red, green, blue, opacity]
    })
}
