//! The engine, on a recipe of its own. The presets are tested with the library.

mod checker;
mod promises;
mod recipes;

use mapwright_core::Run;
use mapwright_map::Map;
use mapwright_world::{Area, Plan, Recipe, World};

const MOON: &str = include_str!("moon.toml");

fn recipe(text: &str) -> Recipe {
    toml::from_str(text).unwrap()
}

fn moon() -> World {
    Plan::new(&recipe(MOON)).unwrap().world(&7.into())
}

fn map(world: &World, origin: [i64; 2], size: [u32; 2], scale: u32, blocks: bool) -> Map {
    let area = Area::new(Some((origin, size)), Some(scale), blocks).unwrap();
    world.map(&area, &Run::new(7)).unwrap()
}
