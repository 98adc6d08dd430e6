//! The `overworld` preset on one thread: whole chunks, each stage's share, and overviews.

use harness::{Entrant, Table};
use mapwright::{Area, Options, Recipe, World, generate_with};

/// Each row adds one stage to the row before, by removing fewer tables.
const STAGES: [(&str, &str); 3] = [
    ("Blocks", r#"["biomes", "terrains"]"#),
    ("and terrains", r#"["biomes"]"#),
    ("and biomes: a whole chunk", "[]"),
];

fn overworld(remove: &str) -> Recipe {
    Recipe::parse(&format!("extends = \"overworld\"\nremove = {remove}")).expect("a sound recipe")
}

/// Chunks 1,600 blocks apart, which meet sea, plains and mountains in their usual shares.
fn scattered(first: i32) -> Vec<[i32; 2]> {
    (0..256).map(|index| [first + index % 16 * 100, first + index / 16 * 100]).collect()
}

fn chunks(world: World, places: Vec<[i32; 2]>) -> Vec<Entrant<'static>> {
    let count = places.len() as f64;
    let job =
        move || places.iter().for_each(|&[x, z]| drop(std::hint::black_box(world.chunk(x, z))));
    vec![Entrant::new("Mapwright", count, job)]
}

fn main() {
    let world = |remove| World::new(&overworld(remove), 7).expect("a world");
    let mut table = Table::new("Chunks of 16 x 384 x 16", "chunks a second").rounds(100);
    for (stage, remove) in STAGES {
        table.row(stage, chunks(world(remove), scattered(0)));
    }
    let whole = world("[]");
    table.row("A billion blocks out", chunks(whole.clone(), scattered(62_500_000)));
    let mut highest = scattered(0);
    highest.sort_by_cached_key(|&[x, z]| whole.chunk(x, z).ground(8, 8));
    table.row("The highest 5%", chunks(whole, highest.split_off(243)));
    println!("{table}");

    let (recipe, mut table) =
        (overworld("[]"), Table::new("Overviews", "million cells a second").rounds(10));
    for scale in [1, 8, 32] {
        let options =
            Options::new().threads(1).area(Area::new(0, 0, 512 * scale, 512 * scale)).scale(scale);
        let job = || generate_with(&recipe, 7, &options).expect("a map");
        table.row(format!("Scale {scale}"), vec![Entrant::new("Mapwright", 0.512 * 0.512, job)]);
    }
    println!("{table}");
}
