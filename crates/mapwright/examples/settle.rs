//! Makes a hex map for six players, and tells what each of them starts with.
//!
//! `cargo run --example settle` also writes `continents.png`.

use std::collections::BTreeSet;

use mapwright::{Error, HexMap, HexStart, Loader};

fn main() -> Result<(), Error> {
    let recipe = Loader::default().set("players=6").load("continents")?;
    let map = HexMap::generate(&recipe, 7)?;
    let food = map.yields("food")?;

    for HexStart { player, cell, .. } in map.starts() {
        let nearby: i32 = cell.adjacent().map(|cell| food.at(cell)).sum();
        let homeland = map.cells().filter(|cell| cell.homeland() == Some(player));
        let resources =
            BTreeSet::from_iter(homeland.filter_map(|cell| Some(cell.resource()?.name)));
        println!("player {player}: on {} beside {nearby} food, with {resources:?}", cell.terrain());
    }
    for promise in map.report().promises().filter(|promise| !promise.detail.is_empty()) {
        println!("{}: {}", promise.name, promise.detail);
    }
    map.save("continents.png")
}
