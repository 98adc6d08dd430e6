//! Climbs a route map, always by the way that leaves most routes open, and resumes from a save.
//!
//! `cargo run --example climb`

use mapwright::{Error, Progress, Recipe, Routes};

fn main() -> Result<(), Error> {
    let routes = Routes::generate(&Recipe::preset("spire")?, 7)?;
    let mut progress = Progress::new(&routes);
    while let Some(&widest) = progress.choices().iter().max_by_key(|&&id| routes.count_from(id)) {
        let node = progress.move_to(widest)?;
        let encounter = node.encounter.map_or("", |encounter| encounter.name);
        println!("row {:2}: {:8} {encounter}", node.row, node.kind);
    }

    // A saved game needs only the resolved recipe, the seed and the progress.
    let (recipe, seed) = (routes.recipe()?.to_json(), routes.seed());
    let again = Routes::generate(&Recipe::parse(&recipe)?, seed)?;
    let resumed = Progress::from_json(&again, &progress.to_json())?;
    println!("resumed at the {}, {} nodes in", resumed.node().kind, resumed.visited().len());
    Ok(())
}
