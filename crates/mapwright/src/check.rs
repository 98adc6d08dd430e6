//! Checking a map that may have come from anywhere.

use crate::{Error, Map, Options, Report, Seed, kinds};

/// Measures a map afresh against the recipe that it carries.
///
/// A map that was read from JSON has one promise more, `intact`: its content matches its digest.
/// Of a world's map without blocks, a few small areas are generated to test the promises about them.
pub fn check(map: &Map) -> Result<Report, Error> {
    check_with(map, &Options::new())
}

/// [`check`], which the options' token can cancel.
pub fn check_with(map: &Map, options: &Options) -> Result<Report, Error> {
    let kind = kinds::of_map(&map.0).map_err(Error::of_map)?;
    let mut report = kind.check(&map.0, &options.cancel)?;
    if kind.is_endless() && map.0.volume.is_none() {
        let recipe = map.recipe()?;
        let run = options.run(recipe.seeds(Seed::stored(&map.0.seed)))?;
        recipe.0.plan.check_sample(&map.0, &run, &mut report).map_err(|it| recipe.error(it))?;
    }
    if let Some(stated) = &map.0.stated_digest {
        let actual = map.digest();
        let fault = || format!("the map was changed: its digest is {actual}, not {stated}");
        report.promise_unless("intact", (*stated != actual).then(fault));
    }
    Ok(Report(report))
}
