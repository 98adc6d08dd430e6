//! Makes a map from a few rules, and prints it.
//!
//! `cargo run --example atoll [SEED]`

use mapwright::{Error, Recipe, generate};

const RULES: &str = r#"
kind = "rules"
map = "square"
width = 33
height = 33
algorithm = "if height > 0.55 then palms else if height > 0.2 then sand else sea"
symmetry = "rotate(180)"

[values]
height = "1 - abs(dist - 10) / 4 + noise(7) * 0.8"

[states]
sea = { value = 0 }
sand = { value = 1 }
palms = { value = 2 }
"#;

fn main() -> Result<(), Error> {
    let seed = std::env::args().nth(1).unwrap_or_else(|| "7".to_owned());
    let map = generate(&Recipe::parse(RULES)?, seed)?;
    let [width, _] = map.size().expect("a map of squares is a grid");
    let signs = map.layer("state")?.values().map(|state| ["  ", "..", "##"][state as usize]);
    for row in Vec::from_iter(signs).chunks(width as usize) {
        println!("{}", row.concat().trim_end());
    }
    Ok(())
}
