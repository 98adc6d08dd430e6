//! Makes a map from a few rules, and prints it.
//!
//! `cargo run --example atoll [SEED]`

use mapwright::{Error, Recipe, RuleMap};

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
sea = { value = 0, data.sign = "  " }
sand = { value = 1, data.sign = ".." }
palms = { value = 2, data.sign = "[]" }
"#;

fn main() -> Result<(), Error> {
    let seed = std::env::args().nth(1).unwrap_or_else(|| "7".to_owned());
    let map = RuleMap::generate(&Recipe::parse(RULES)?, seed)?;
    for row in map.rows() {
        let signs = row.filter_map(|cell| cell.state()?.data().text("sign"));
        println!("{}", String::from_iter(signs).trim_end());
    }
    Ok(())
}
