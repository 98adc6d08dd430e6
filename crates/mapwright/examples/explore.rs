//! Walks part of the way from a cave's start to its exit, and saves what the player has seen.
//!
//! `cargo run --example explore` writes `cave.json`, `fog.json`, `view.png` and `minimap.png`.

use std::collections::VecDeque;
use std::error::Error;

use mapwright::{Export, Fog, Map, Recipe, generate, write_files};

/// The columns and rows around the player that the view shows.
const VIEW: [u32; 2] = [32, 20];

fn main() -> Result<(), Box<dyn Error>> {
    let map = generate(&Recipe::preset("caves")?, 7)?;
    let way = way_out(&map)?;
    let walked = &way[..way.len() / 2];
    let mut fog = Fog::new(&map)?;
    for &cell in walked {
        fog.reveal(cell);
    }

    let here = walked[walked.len() - 1];
    let biome = map.layer("biome")?.entry(here).and_then(|biome| biome.fields.text("label"));
    println!(
        "{} steps, {} cells seen, now in: {}",
        walked.len(),
        fog.explored().count(),
        biome.unwrap_or_default()
    );

    let (at, size) = map.position(here).zip(map.size()).ok_or("a cave is a grid")?;
    let [left, top] = [0, 1]
        .map(|axis| (at[axis] as u32).saturating_sub(VIEW[axis] / 2).min(size[axis] - VIEW[axis]));
    let view = Export::new().view("tiles").window(left, top, VIEW[0], VIEW[1]).pixels(20);
    write_files(&map.export("view.png", &view.fog(&fog))?)?;
    write_files(&map.export("minimap.png", &Export::new().view("minimap").pixels(1).fog(&fog))?)?;
    map.save("cave.json")?;
    Ok(std::fs::write("fog.json", fog.to_json())?)
}

/// The cells of a shortest way from the start to the exit.
fn way_out(map: &Map) -> Result<Vec<usize>, Box<dyn Error>> {
    let find = |kind| map.markers().find(|marker| marker.kind == kind).map(|marker| marker.cell);
    let (start, exit) = find("start").zip(find("exit")).ok_or("a cave has a start and an exit")?;
    let walkable = map.layer("walkable")?;
    let mut onward = vec![None; map.cell_count()];
    let mut queue = VecDeque::from([exit]);
    while let Some(cell) = queue.pop_front() {
        for before in map.neighbours(cell) {
            if before != exit && onward[before].is_none() && walkable.value(before) == Some(1.0) {
                onward[before] = Some(cell);
                queue.push_back(before);
            }
        }
    }
    Ok(std::iter::successors(Some(start), |&cell| onward[cell]).collect())
}
