//! Whole dungeons with their check, beside the rooms and corridors of the crate `mapgen` and of libtcod.

mod tcod;

use harness::{Entrant, Row, Table, milliseconds, quantile};
use mapgen::MapBuilder;
use mapgen::filter::{BspRooms, NearestCorridors};
use mapwright::{Loader, Recipe, generate};
use rand::SeedableRng;
use rand::rngs::StdRng;

const SEEDS: u64 = 1000;

/// The preset `dungeon`, with a loop for every ten rooms.
fn classic(rooms: u32) -> Recipe {
    let loader = Loader::default().set(format!("growth.rooms={rooms}"));
    let loader = loader.set(format!("growth.loops={}", rooms / 10));
    loader.set("limits.solution_steps=[60, 4000]").load("dungeon").expect("the preset loads")
}

fn main() {
    let presets = ["temple", "screens", "keep", "crypt"]
        .map(|it| (it, Recipe::preset(it).expect("it loads")));
    let all =
        [("dungeon", classic(30)), ("dungeon, 300 rooms", classic(300))].into_iter().chain(presets);
    println!(
        "Milliseconds a map, over {SEEDS} seeds\n\n| | Median | 99th percentile |\n|---|---|---|"
    );
    for (name, recipe) in all {
        let time = |seed| milliseconds(|| generate(&recipe, seed).expect("a dungeon"));
        let times = Vec::from_iter((0..SEEDS).map(|seed| time(seed).min(time(seed))));
        let [median, slow] = [0.5, 0.99].map(|share| quantile(times.iter().copied(), share));
        println!("| {name} | {median:.2} | {slow:.2} |");
    }

    let (recipe, mut table) = (classic(30), Table::new("Beside the peers", "maps a second"));
    let peer = |seed| {
        let mut builder = MapBuilder::new(96, 64);
        builder.with(BspRooms::new()).with(NearestCorridors::new());
        builder.build_with_rng(&mut StdRng::seed_from_u64(seed))
    };
    let entrants = vec![
        Entrant::new("Mapwright", 20.0, || {
            Vec::from_iter((0..20u64).map(|it| generate(&recipe, it)))
        }),
        Entrant::new("mapgen", 20.0, || Vec::from_iter((0..20).map(peer))),
        Entrant::new("libtcod", 20.0, || Vec::from_iter((0..20).map(|it| tcod::rooms(96, 64, it)))),
    ];
    let rates = table.row("30 rooms, and BSP rooms on 96 x 64 cells", entrants);
    Row::new("A dungeon of 30 rooms, with locks, keys and its check", 1000.0 / rates[0].1, "ms")
        .as_long_as("libtcod's bare BSP rooms", rates[2].1 / rates[0].1)
        .add();
    println!("\n{table}");
}
