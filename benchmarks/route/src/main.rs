//! What route rules cost, and how time grows with the height. With the argument `variety`, how
//! the types of `spire` are spread over its rows.

use std::hint::black_box;

use harness::{Entrant, Row, Table};
use mapwright::{Recipe, Routes, generate};
use mapwright_core::Run;
use mapwright_route::Plan;

const NO_RULES: &str = "remove = [\"rules\"]";
const SEEDS: u32 = 500;
const VARIETY_SEEDS: u32 = 100_000;

fn main() {
    match std::env::args().nth(1).as_deref() {
        None => {
            cost_of_rules();
            growth_with_height();
        }
        Some("variety") => variety(),
        Some(other) => {
            eprintln!("unknown argument `{other}`: the one choice is `variety`");
            std::process::exit(2);
        }
    }
}

fn extend(preset: &str, more: &str) -> Recipe {
    Recipe::parse(&format!("extends = \"{preset}\"\n{more}")).expect("the recipe is valid")
}

/// Makes and checks a map for each seed, as a game does.
fn checked(recipe: Recipe, seeds: u32) -> impl FnMut() {
    move || (0..seeds).for_each(|seed| drop(black_box(generate(&recipe, seed).expect("a map"))))
}

/// The generator alone, where the checker's share cannot flatter the ratio.
fn unchecked(recipe: Recipe, seeds: u32) -> impl FnMut() {
    let json = serde_json::from_str(&recipe.to_json()).expect("a resolved recipe is JSON");
    let settings = mapwright_recipe::settings_of_map(&json).expect("the recipe is valid");
    let plan = Plan::new(&settings).expect("the recipe is valid");
    move || {
        for seed in 0..u64::from(seeds) {
            black_box(mapwright_route::generate(&plan, &mut Run::new(seed)).expect("a map"));
        }
    }
}

fn cost_of_rules() {
    let variants =
        [("Without route rules", NO_RULES.to_owned()), ("With all rules", String::new())];
    let entrants = |job: &dyn Fn(Recipe) -> Box<dyn FnMut()>| {
        let entrant = |(name, more): &(&str, String)| {
            Entrant::new(*name, SEEDS.into(), job(extend("spire", more)))
        };
        variants.iter().map(entrant).collect()
    };
    let mut table = Table::new("`spire`", "maps a second");
    let rates = table.row("Made and checked", entrants(&|recipe| Box::new(checked(recipe, SEEDS))));
    Row::new("Route map `spire`, with its check", 1000.0 / rates[1].1, "ms")
        .as_long_as("without route rules", rates[0].1 / rates[1].1)
        .add();
    table.row("Made", entrants(&|recipe| Box::new(unchecked(recipe, SEEDS))));
    println!("{table}");
}

fn growth_with_height() {
    let mut table = Table::new("Made and checked, by height", "thousand rows a second");
    for preset in ["trail", "spire"] {
        let entrant = |height: u32| {
            let (recipe, seeds) = (extend(preset, &format!("height = {height}")), 4000 / height);
            Entrant::new(
                height.to_string(),
                f64::from(height * seeds) / 1e3,
                checked(recipe, seeds),
            )
        };
        table.row(format!("`{preset}`"), [20, 100, 300, 1000].map(entrant).into());
    }
    println!("{table}");
}

fn variety() {
    const TYPES: [&str; 6] = ["combat", "elite", "event", "shop", "rest", "treasure"];
    let recipe = extend("spire", "");
    let mut rows = [[0u32; TYPES.len()]; 17];
    for seed in 0..VARIETY_SEEDS {
        let routes = generate(&recipe, seed).and_then(Routes::new).expect("a map");
        for node in routes.nodes() {
            let kind = TYPES.iter().position(|&id| id == node.kind.name);
            kind.into_iter().for_each(|kind| rows[node.row as usize][kind] += 1);
        }
    }
    println!("| Row | Rooms | {} |\n|{}", TYPES.join(" | "), "---|".repeat(TYPES.len() + 2));
    for (row, counts) in rows.iter().enumerate().take(16).skip(1).rev() {
        let rooms = f64::from(counts.iter().sum::<u32>());
        let shares = counts.map(|count| match count {
            0 => String::new(),
            _ => format!("{:.0}%", 100.0 * f64::from(count) / rooms),
        });
        println!("| {row} | {:.1} | {} |", rooms / f64::from(VARIETY_SEEDS), shares.join(" | "));
    }
}
