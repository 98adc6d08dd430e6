//! Walks part of the way from a cave's start to its exit, and saves what the player has seen.
//!
//! `cargo run --example explore` writes `cave.json`, `fog.json`, `view.png` and `minimap.png`.

use std::error::Error;

use mapwright::{CaveCell, CaveMap, Export, Fog, Recipe, write_files};

/// The columns and rows around the player that the view shows.
const VIEW: [u32; 2] = [32, 20];

fn main() -> Result<(), Box<dyn Error>> {
    let cave = CaveMap::generate(&Recipe::preset("caves")?, 7)?;
    let way = cave.start().path_to(cave.exit(), CaveCell::is_walkable).ok_or("no way out")?;
    let walked = &way[..way.len() / 2];
    let mut fog = Fog::new(&cave)?;
    for cell in walked {
        fog.reveal(cell.index());
    }

    let here = walked[walked.len() - 1];
    let seen = cave.spawns().filter(|spawn| fog.is_explored(spawn.cell.index())).count();
    println!("{} steps, {seen} monsters and treasures seen", walked.len());
    println!("now in: {}", here.biome().label());

    let (at, size) = (here.coordinates(), cave.size().ok_or("a cave is a grid")?);
    let [left, top] = [0, 1].map(|axis| {
        at[axis].unsigned_abs().saturating_sub(VIEW[axis] / 2).min(size[axis] - VIEW[axis])
    });
    let view = Export::new().view("tiles").window(left, top, VIEW[0], VIEW[1]).pixels(20);
    write_files(&cave.export("view.png", &view.fog(&fog))?)?;
    write_files(&cave.export("minimap.png", &Export::new().view("minimap").pixels(1).fog(&fog))?)?;
    cave.save("cave.json")?;
    Ok(std::fs::write("fog.json", fog.to_json())?)
}
