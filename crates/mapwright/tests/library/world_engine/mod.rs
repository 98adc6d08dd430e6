//! The crate `world`, on recipes of its own. Its tests are here because this crate is not optimized:
//! beside it, optimizing their code for reading recipes took longer than all else in them.

mod canceling;
pub mod checker;
mod features;
mod order;
mod processors;
mod promises;
mod recipes;
mod rivers;
mod structures;
mod towns;
mod turning;
mod whole;

use std::sync::Arc;

use mapwright_core::{Run, Seeds};
use mapwright_map::Map;
use mapwright_recipe::{Attachments, MemoryFiles, Stack, read_by_extension, settings};
use mapwright_world::{Area, Dimensions, Recipe, Tuning, World, query};

const MOON: &str = include_str!("moon.toml");

fn recipe(text: &str) -> Recipe {
    merged(&[text])
}

/// Each text is laid over those before it, as the files of a pack are.
fn merged(texts: &[&str]) -> Recipe {
    let none = Arc::new(MemoryFiles::default());
    let mut stack = Stack::new(none.clone(), none, read_by_extension);
    texts.iter().for_each(|text| stack.push_text("moon.toml", text).unwrap());
    settings(&stack.into_tree(), &Attachments::default()).unwrap()
}

fn seeded(plan: &Arc<Dimensions>, seeds: impl Into<Seeds>) -> World {
    World::new(plan, 0, &seeds.into(), Tuning::default())
}

fn with_cache(plan: &Arc<Dimensions>, seed: u64, cache_size: usize) -> World {
    World::new(plan, 0, &seed.into(), Tuning { cache_size, ..Tuning::default() })
}

fn moon() -> World {
    seeded(&Dimensions::new(&recipe(MOON)).unwrap(), 7)
}

fn map(world: &World, origin: [i64; 2], size: [u32; 2], scale: u32, blocks: bool) -> Map {
    let area = Area::new(Some((origin, size)), Some(scale), blocks).unwrap();
    query::map(world, &area, &Run::new(7)).unwrap()
}
