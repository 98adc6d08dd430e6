//! Confirms that this platform makes the maps of the seed catalogue.
//!
//! `sh bindings/catalogue --dimensions | cargo run --example digests`

use std::error::Error;

use mapwright::{Area, Loader, Options, generate_with};

fn main() -> Result<(), Box<dyn Error>> {
    let (mut equal, mut all) = (0, 0);
    for line in std::io::stdin().lines() {
        let line = line?;
        let [name, seed, expected, overrides @ ..] = &Vec::from_iter(line.split('\t'))[..] else {
            return Err(format!("`{line}` is not a preset, a seed and a digest").into());
        };
        let (preset, dimension) = name.split_once('/').unwrap_or((name, ""));
        let recipe = overrides.iter().copied().fold(Loader::default(), Loader::set).load(preset)?;
        let blocks = Options::new().scale(1).blocks(true);
        let options = match (recipe.kind(), dimension) {
            ("world", "") => blocks.area(Area::new(-40, -24, 64, 48)),
            ("world", _) => blocks.area(Area::new(-256, 0, 512, 16)).dimension(dimension),
            _ => Options::new(),
        };
        let digest = generate_with(&recipe, *seed, &options)?.digest();
        all += 1;
        if digest == *expected {
            equal += 1;
        } else {
            println!("{name} {seed}: the digest is {digest}, not {expected}. By stage:");
            let options = options.on_stage(|stage, digest| println!("  {stage:16} {digest:.16}"));
            generate_with(&recipe, *seed, &options)?;
        }
    }
    let (processor, level) = (std::env::consts::ARCH, mapwright_noise::Level::best());
    println!("{processor} with {level}: {equal} of {all} digests are equal");
    if all > 0 && equal == all { Ok(()) } else { Err("the catalogue is not confirmed".into()) }
}
