//! The world types: what defines each, and what its options do.

mod border;
mod flat;
mod lands;
mod one_biome;
mod promises;

use mapwright::{Area, Error, Loader, Map, Options, Recipe, check, generate_with};
use serde_json::Value;

/// The origin, and a place a billion blocks from it.
const PLACES: [[i32; 2]; 2] = [[0, 0], [1_000_000_000, -1_000_000_000]];

fn try_load(preset: &str, sets: &[&str]) -> Result<Recipe, Error> {
    sets.iter().copied().fold(Loader::default(), Loader::set).load(preset)
}

fn load(preset: &str, sets: &[&str]) -> Recipe {
    try_load(preset, sets).unwrap()
}

/// A map of a square around a place. That it is returned means that it keeps its promises.
fn overview(recipe: &Recipe, [x, z]: [i32; 2], side: u32, scale: u32) -> Map {
    let half = (side / 2) as i32;
    let area = Area::new(x - half, z - half, side, side);
    generate_with(recipe, 7, &Options::new().area(area).scale(scale)).unwrap()
}

fn blocks(recipe: &Recipe, area: Area) -> Map {
    generate_with(recipe, 7, &Options::new().area(area).blocks(true)).unwrap()
}

fn metric(map: &Map, name: &str) -> f64 {
    map.report().metric(name).unwrap()
}

fn keeps(map: &Map, promise: &str) -> bool {
    map.report().promises().any(|each| each.name == promise && each.held)
}

/// The promises that a map breaks once its document is edited.
fn broken_by(map: &Map, edit: impl FnOnce(&mut Value)) -> Vec<String> {
    let mut document: Value = serde_json::from_str(&map.to_json()).unwrap();
    document.as_object_mut().unwrap().remove("digest");
    edit(&mut document);
    let report = check(&Map::from_json(&document.to_string()).unwrap()).unwrap();
    report.promises().filter(|each| !each.held).map(|each| each.name.to_owned()).collect()
}
