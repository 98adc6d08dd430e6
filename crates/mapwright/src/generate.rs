//! From a recipe and a seed to a checked map.

use mapwright_core::{Run, Unkept};

use crate::{Error, Map, Options, Recipe, Seed};

/// Makes a map, and confirms that it keeps the recipe's promises.
pub fn generate(recipe: &Recipe, seed: impl Into<Seed>) -> Result<Map, Error> {
    generate_with(recipe, seed, &Options::new())
}

/// [`generate`], with a choice of threads, callbacks, a token that cancels it and a world's area.
///
/// ```
/// use mapwright::{CancelToken, ErrorKind, Options, Recipe, generate_with};
///
/// let token = CancelToken::new();
/// let button = token.clone();
/// let options = Options::new().cancel(&token).on_progress(move |done, total| {
///     println!("{done} of {total}");
///     button.cancel(); // or from any other thread
/// });
/// let outcome = generate_with(&Recipe::parse("extends = 'continents'")?, 7, &options);
/// assert_eq!(outcome.unwrap_err().kind(), ErrorKind::Canceled);
/// # Ok::<(), mapwright::Error>(())
/// ```
pub fn generate_with(
    recipe: &Recipe,
    seed: impl Into<Seed>,
    options: &Options,
) -> Result<Map, Error> {
    let mut run = options.run(recipe.seeds(seed.into()))?;
    let map = generate_and_measure(recipe, options, &mut run)?;
    if let Some(broken) = map.report.broken().next() {
        return Err(recipe.error(Unkept::new(&broken.name, &broken.detail)));
    }
    Ok(Map::made_by(recipe, map))
}

/// A map with the checker's report, whatever that says.
pub(crate) fn generate_and_measure(
    recipe: &Recipe,
    options: &Options,
    run: &mut Run,
) -> Result<mapwright_map::Map, Error> {
    let resolved = &recipe.0;
    if let Some(setting) = options.world_setting().filter(|_| !resolved.kind.is_endless()) {
        let message = format!(
            "`{setting}` is for worlds, and this recipe is of the kind `{}`",
            recipe.kind()
        );
        return Err(Error::advice(message, "leave it out"));
    }
    let map = resolved.plan.generate(options, run).map_err(|failure| recipe.error(failure))?;
    measure(recipe, map, run)
}

/// Completes a generator's map with where it came from, and with the checker's report.
pub(crate) fn measure(
    recipe: &Recipe,
    mut map: mapwright_map::Map,
    run: &Run,
) -> Result<mapwright_map::Map, Error> {
    let resolved = &recipe.0;
    map.kind = recipe.kind().to_owned();
    map.revision = resolved.kind.revision();
    map.seed = run.seeds().main().to_string();
    map.recipe = resolved.json.clone();
    debug_assert_eq!(map.validate(), Ok(()));
    // A generator that tries again until the checker agrees has its report already.
    if map.report.promises.is_empty() {
        map.report = resolved.plan.check(&map, run.cancel()).map_err(Error::of_map)?;
    }
    run.finish();
    Ok(map)
}
