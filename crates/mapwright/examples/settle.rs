//! Makes a hex map for six players, and tells what each of them starts with.
//!
//! `cargo run --example settle` also writes `continents.png`.

use mapwright::{Error, Loader, generate};

fn main() -> Result<(), Error> {
    let recipe = Loader::default().set("players=6").load("continents")?;
    let map = generate(&recipe, 7)?;
    let (terrain, food, homeland) =
        (map.layer("terrain")?, map.layer("food")?, map.layer("homeland")?);
    let borders = map.outlines(homeland.values().map(|player| player as i32))?;

    for start in map.markers().filter(|marker| marker.kind == "start") {
        let player = start.fields.number("player").unwrap_or_default();
        let ground = terrain.entry(start.cell).map_or("nothing", |entry| entry.name);
        let nearby: f64 = map.neighbours(start.cell).filter_map(|cell| food.value(cell)).sum();
        let tiles = homeland.values().filter(|&owner| owner == player).count();
        let own = borders.iter().filter(|border| f64::from(border.owner) == player);
        let edges: usize = own.map(|border| border.points.len() - 1).sum();
        println!(
            "player {player}: on {ground} beside {nearby} food, {tiles} tiles within {edges} edges"
        );
    }
    for promise in map.report().promises().filter(|promise| !promise.detail.is_empty()) {
        println!("{}: {}", promise.name, promise.detail);
    }
    map.save("continents.png")
}
