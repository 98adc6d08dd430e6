//! Inventing biomes and tiles for a cave's pool.

use mapwright_cave::invent;

use crate::{Error, Invention, Question, Recipe, Seed};

/// Invents biomes or tiles whose names a cave's recipe does not have yet.
///
/// An [`Invention`] is an entry for a pool file, which a recipe takes in through `packs` or
/// `extends`. Generating a map never invents anything.
///
/// ```
/// use mapwright::{Inventor, Recipe};
///
/// let biome = Inventor::of_biomes(&Recipe::preset("caves")?)?.with_words(7)?;
/// let recipe = Recipe::parse(&format!("extends = 'caves'\n{}", biome.to_toml()))?;
/// assert_ne!(recipe.pool_digest(), Recipe::preset("caves")?.pool_digest());
/// # Ok::<(), mapwright::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Inventor(invent::Inventor);

impl Inventor {
    /// An inventor of biomes: a name and a tint.
    pub fn of_biomes(recipe: &Recipe) -> Result<Self, Error> {
        recipe.cave_settings().map(invent::Inventor::of_biomes).map(Self)
    }

    /// An inventor of tiles: a name and a base color. They join `biome`, or else the biome whose
    /// tint is nearest to their color.
    pub fn of_tiles(recipe: &Recipe, biome: Option<&str>) -> Result<Self, Error> {
        invent::Inventor::of_tiles(recipe.cave_settings()?, biome).map(Self).map_err(Error::input)
    }

    /// Tells a model what its ideas should be about.
    #[must_use]
    pub fn theme(mut self, theme: impl Into<String>) -> Self {
        self.0.set_theme(theme.into());
        self
    }

    /// Invents from built-in words and their colors, without a model. With one seed, each call
    /// gives the next invention of one sequence.
    pub fn with_words(&mut self, seed: impl Into<Seed>) -> Result<Invention, Error> {
        self.0.with_words(seed.into().0.root().named("invent")).map_err(Error::input)
    }

    /// Asks a model for a concept of 2 to 4 words, and then for a design.
    ///
    /// `model` returns the text of an answer; its errors end the work. An answer that is not valid
    /// is asked for again with the reason, four times in all.
    pub fn with_model<E: From<Error>>(
        &mut self,
        model: impl FnMut(&Question) -> Result<String, E>,
    ) -> Result<Invention, E> {
        self.0.with_model(model, |fault| Error::input(fault).into())
    }
}
