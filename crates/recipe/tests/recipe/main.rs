//! Recipes for a small made-up generator, from files to settings.

mod errors;
mod files;
mod merging;
mod spelling;

use std::collections::BTreeMap;
use std::sync::Arc;

use mapwright_recipe::*;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Garden {
    width: u32,
    slope: f64,
    name: String,
    rows: Vec<u8>,
    plants: BTreeMap<String, Plant>,
    watering: Option<Typed<Watering>>,
    plan: Option<File>,
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Plant {
    color: Color,
    height: u32,
    data: Data,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
enum Watering {
    Rain { days: u32 },
    Hose { length: u32 },
}

const PRESET: &str = r##"# A garden.
kind = "garden"
width = 10
rows = [1, 2, 3]
watering = { type = "rain", days = 3 }
packs = ["herbs"]

[plants.rose]
color = "#f00"
height = 2
data = { type = "flower", price = 5 }
"##;

fn tree(files: &[(&str, &[u8])], sets: &[&str]) -> Result<Node, Diagnostic> {
    let own = files.iter().fold(MemoryFiles::new(), |own, (path, bytes)| own.with(path, *bytes));
    let built_in = MemoryFiles::new()
        .with("garden.toml", PRESET)
        .with("herbs/mint.toml", "plants.mint.height = 1");
    let mut stack = Stack::new(Arc::new(own), Arc::new(built_in), read_by_extension);
    stack.push_named(files.first().map_or("garden", |(path, _)| path))?;
    sets.iter().try_for_each(|set| stack.push_assignment(set))?;
    Ok(stack.into_tree())
}

/// The resolved form of the first file, or without files of the preset.
fn resolve(files: &[(&str, &[u8])], sets: &[&str]) -> Result<Json, Diagnostic> {
    let tree = tree(files, sets)?;
    let envelope = Envelope::read(&tree, &["garden", "maze"])?;
    let garden: Garden = settings(&tree, &envelope.files)?;
    Ok(envelope.resolve(1, &garden))
}

/// The resolved form of `a.toml`, which holds these lines from its second on.
fn over_preset(lines: &str) -> Result<Json, Diagnostic> {
    resolve(&[("a.toml", format!("extends = 'garden'\n{lines}").as_bytes())], &[])
}

/// An error as `file:line:column: message; advice`.
fn brief(error: &Diagnostic) -> String {
    let place = error.place().expect("every error in a recipe has a place");
    let (line, column) = place.line_and_column();
    format!(
        "{}:{line}:{column}: {}; {}",
        place.source.name,
        error.message(),
        error.advice().unwrap()
    )
}
