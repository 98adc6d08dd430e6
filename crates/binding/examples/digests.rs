//! Confirms that this platform makes the maps of the seed catalog.
//!
//! `sh bindings/catalogue --all | cargo run --example digests`

use std::error::Error;

use mapwright::{DiskFiles, Loader, generate_with};

fn main() -> Result<(), Box<dyn Error>> {
    let (mut equal, mut all) = (0, 0);
    for line in std::io::stdin().lines() {
        let line = line?;
        let [name, seed, expected, options, overrides @ ..] = &Vec::from_iter(line.split('\t'))[..]
        else {
            return Err(format!("`{line}` is not a recipe, a seed, a digest and options").into());
        };
        let loader = overrides.iter().copied().fold(Loader::new(DiskFiles::new()), Loader::set);
        let (recipe, options) = (loader.load(name)?, mapwright_binding::options(options)?);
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
    if all > 0 && equal == all { Ok(()) } else { Err("the catalog is not confirmed".into()) }
}
