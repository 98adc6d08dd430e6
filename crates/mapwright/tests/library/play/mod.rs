//! What a game needs of a world while it runs.

mod blending;
mod distance;
mod edits;
mod lasting;
mod light;
mod meshes;
mod streaming;
mod wrapping;

use mapwright::{Edit, Loader, Recipe, Save, SavedWorld};
use tempfile::TempDir;

use crate::saves::new_save;

/// A level floor whose top is at y = 3, and a block of every look.
const WORKSHOP: &str = r##"
kind = "world"
bottom = -4
top = 43
base = { solid = "clay", air = "air" }
parameters.density = "3.5 - y"

[blocks]
air = { class = "air" }
clay = { color = "#806040" }
brick = { color = "#a04030" }
pane = { alpha = 0.3 }
hedge = { opacity = 2 }
brine = { class = "fluid", opacity = 3, states.level = ["0", "4"] }
rapid = { class = "fluid", states.flowing = ["true"] }
ember = { emission = 15 }
candle = { class = "plant", emission = 9, boxes = [[7, 0, 7, 9, 8, 9]] }
reed = { class = "plant" }
weed = { class = "plant", states.waterlogged = ["true"] }
shelf = { shape = "slab", states.type = ["bottom", "top"] }
steps = { shape = "stairs", states.facing = ["north", "east", "south", "west"] }
paling = { shape = "fence" }
crate = { states.open = ["false", "true"] }
"##;

fn workshop_recipe(sets: &[&str]) -> Result<Recipe, mapwright::Error> {
    sets.iter()
        .fold(Loader::default(), |loader, set| loader.set(*set))
        .load_text("workshop.toml", WORKSHOP)
}

fn workshop() -> (Save, std::path::PathBuf, TempDir) {
    new_save(&workshop_recipe(&[]).unwrap())
}

fn put<'a>(world: SavedWorld, blocks: impl IntoIterator<Item = ([i32; 3], &'a str)>) {
    let add = |edit: Edit, (at, name)| edit.block(at, world.block_id(name).unwrap());
    world.apply(blocks.into_iter().fold(Edit::new(), add)).unwrap();
}

fn name_at(world: SavedWorld, at: [i32; 3]) -> String {
    world.chunk(at[0] >> 4, at[2] >> 4).unwrap().block_at(at).unwrap().name.to_owned()
}

/// Every place from one corner to another.
fn between(low: [i32; 3], high: [i32; 3]) -> impl Iterator<Item = [i32; 3]> {
    (low[1]..=high[1]).flat_map(move |y| {
        (low[2]..=high[2]).flat_map(move |z| (low[0]..=high[0]).map(move |x| [x, y, z]))
    })
}

#[test]
fn a_look_that_makes_no_sense_is_refused_at_its_key() {
    for (set, said) in [
        ("blocks.ember.emission=16", "emission"),
        ("blocks.pane.alpha=nan", "nan"),
        ("blocks.brine.shape=slab", "has no shape"),
        ("blocks.candle.shape=slab", "not both"),
        ("blocks.candle.boxes=[[9, 0, 0, 4, 1, 1]]", "boxes"),
        ("blend=5000", "blend"),
    ] {
        let error = workshop_recipe(&[set]).unwrap_err().to_string();
        assert!(error.contains(said), "{error}");
    }
}
