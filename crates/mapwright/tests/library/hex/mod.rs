//! Hex maps.

mod brought;
mod checker;
mod fairness;
mod faults;
mod lobby;
mod nature;
mod reports;
mod ruleset;

use std::collections::{BTreeMap, VecDeque};

use mapwright::{Error, Loader, Map, Recipe, generate};

fn load(preset: &str, settings: &[&str]) -> Result<Recipe, Error> {
    settings.iter().fold(Loader::default(), |loader, setting| loader.set(*setting)).load(preset)
}

/// The maps of the first few seeds. `generate` returns none that breaks a promise.
fn maps(preset: &str, settings: &[&str], seeds: u64) -> Vec<Map> {
    let recipe = load(preset, settings).unwrap();
    let make = |seed| {
        generate(&recipe, seed)
            .unwrap_or_else(|error| panic!("{preset} {settings:?} {seed}: {error}"))
    };
    (0..seeds).map(make).collect()
}

fn names(map: &Map, layer: &str) -> Vec<String> {
    let layer = map.layer(layer).unwrap();
    (0..map.cell_count()).map(|cell| layer.entry(cell).unwrap().name.to_owned()).collect()
}

fn numbers(map: &Map, layer: &str) -> Vec<i32> {
    map.layer(layer).unwrap().values().map(|value| value as i32).collect()
}

fn markers(map: &Map, kind: &str) -> Vec<usize> {
    map.markers().filter(|marker| marker.kind == kind).map(|marker| marker.cell).collect()
}

fn mean_metric(maps: &[Map], name: &str) -> f64 {
    maps.iter().map(|map| map.report().metric(name).unwrap()).sum::<f64>() / maps.len() as f64
}

/// The steps to each cell that can be reached through `open` ones.
fn walk(map: &Map, start: usize, open: impl Fn(usize) -> bool) -> BTreeMap<usize, u32> {
    let (mut steps, mut queue) = (BTreeMap::from([(start, 0)]), VecDeque::from([start]));
    while let Some(cell) = queue.pop_front() {
        for other in map.neighbours(cell) {
            if open(other) && !steps.contains_key(&other) {
                steps.insert(other, steps[&cell] + 1);
                queue.push_back(other);
            }
        }
    }
    steps
}
