//! Inventing biomes and tiles for a cave's pool.

use mapwright_cave::invent::{self, Brief, Design, Subject};
use mapwright_core::suggest;
use mapwright_recipe::Color;

use crate::{Error, Recipe, Seed};

/// How often a question is put before its answers are given up on.
const MOST_ATTEMPTS: u32 = 4;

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
pub struct Inventor {
    brief: Brief,
    /// The ids and tints of the biomes that a tile may join.
    homes: Vec<(String, Color)>,
}

/// What to ask a language model.
#[derive(Clone, Debug)]
pub struct Question(invent::Question);

/// A new biome or tile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invention {
    design: Design,
    biome: Option<String>,
}

impl Inventor {
    /// An inventor of biomes: a name and a tint.
    pub fn of_biomes(recipe: &Recipe) -> Result<Self, Error> {
        let biomes = recipe.cave_settings()?.biomes.iter();
        let taken = biomes.map(|(id, biome)| biome.label.as_ref().unwrap_or(id).clone()).collect();
        Ok(Self {
            brief: Brief { subject: Subject::Biome, taken, theme: None, home: None },
            homes: Vec::new(),
        })
    }

    /// An inventor of tiles: a name and a base colour. They join `biome`, or else the biome whose
    /// tint is nearest to their colour.
    pub fn of_tiles(recipe: &Recipe, biome: Option<&str>) -> Result<Self, Error> {
        let settings = recipe.cave_settings()?;
        let chosen =
            settings.biomes.iter().filter(|(id, _)| biome.is_none_or(|biome| biome == *id));
        let homes: Vec<_> = chosen.map(|(id, biome)| (id.clone(), biome.color)).collect();
        let home = |id: &str| match settings.biomes.get(id) {
            Some(biome) => Ok((biome.label.as_deref().unwrap_or(id).to_owned(), biome.color)),
            None => Err(Error::advice(
                format!("unknown biome `{id}`"),
                suggest(id, settings.biomes.keys()),
            )),
        };
        let taken = settings
            .tiles
            .iter()
            .map(|(id, tile)| tile.label.as_ref().unwrap_or(id).clone())
            .collect();
        let brief = Brief {
            subject: Subject::Tile,
            taken,
            theme: None,
            home: biome.map(home).transpose()?,
        };
        Ok(Self { brief, homes })
    }

    /// Tells a model what its ideas should be about.
    #[must_use]
    pub fn theme(mut self, theme: impl Into<String>) -> Self {
        self.brief.theme = Some(theme.into());
        self
    }

    /// Invents from built-in words and their colours, without a model. With one seed, each call
    /// gives the next invention of one sequence.
    pub fn with_words(&mut self, seed: impl Into<Seed>) -> Result<Invention, Error> {
        let design = self.brief.design_from_words(seed.into().0.root().named("invent"));
        let exhausted = || {
            Error::advice(
                "the built-in words have no name left that the pool lacks",
                "ask a language model",
            )
        };
        Ok(self.accept(design.ok_or_else(exhausted)?))
    }

    /// Asks a model for a concept of 2 to 4 words, and then for a design.
    ///
    /// `model` returns the text of an answer; its errors end the work. An answer that is not valid
    /// is asked for again with the reason, four times in all.
    pub fn with_model<E: From<Error>>(
        &mut self,
        mut model: impl FnMut(&Question) -> Result<String, E>,
    ) -> Result<Invention, E> {
        let brief = &self.brief;
        let concept =
            insist(brief.ask_for_concept(), &mut model, |answer| brief.read_concept(answer))?;
        let design = insist(brief.ask_for_design(&concept), &mut model, |answer| {
            brief.read_design(&concept, answer)
        })?;
        Ok(self.accept(design))
    }

    fn accept(&mut self, design: Design) -> Invention {
        self.brief.taken.push(design.name.clone());
        let distance = |Color(tint): Color| {
            (0..3).map(|at| u32::from(tint[at].abs_diff(design.color.0[at])).pow(2)).sum::<u32>()
        };
        let biome =
            self.homes.iter().min_by_key(|(_, tint)| distance(*tint)).map(|(id, _)| id.clone());
        Invention { design, biome }
    }
}

fn insist<T, E: From<Error>>(
    question: invent::Question,
    model: &mut impl FnMut(&Question) -> Result<String, E>,
    read: impl Fn(&str) -> Result<T, String>,
) -> Result<T, E> {
    let (mut question, mut fault) = (Question(question), String::new());
    for _ in 0..MOST_ATTEMPTS {
        match read(&model(&question)?) {
            Ok(value) => return Ok(value),
            Err(reason) => fault = reason,
        }
        question.0.prompt += &format!(" An earlier answer was refused: {fault}.");
    }
    let message = format!(
        "the model gave no valid {} in {MOST_ATTEMPTS} answers; in the last, {fault}",
        question.name()
    );
    Err(Error::advice(message, "try again, or use a model that follows a JSON Schema").into())
}

impl Question {
    /// What is asked for: `concept` or `design`.
    pub fn name(&self) -> &str {
        self.0.name
    }

    /// The text for the model.
    pub fn prompt(&self) -> &str {
        &self.0.prompt
    }

    /// The JSON Schema of the answer.
    pub fn schema(&self) -> String {
        self.0.schema.to_string()
    }
}

impl Invention {
    /// Its key in the recipe's `biomes` or `tiles`.
    pub fn id(&self) -> String {
        self.design.id(self.biome())
    }

    /// What players read.
    pub fn name(&self) -> &str {
        &self.design.name
    }

    /// The 2 to 4 words that it was designed from.
    pub fn concept(&self) -> &str {
        &self.design.concept
    }

    /// The red, green and blue of a biome's tint, or of a tile's base colour.
    pub fn color(&self) -> [u8; 3] {
        self.design.color.0
    }

    /// The id of the biome that a tile joins.
    pub fn biome(&self) -> Option<&str> {
        self.biome.as_deref()
    }

    /// The entry to append to a pool file.
    pub fn to_toml(&self) -> String {
        self.design.to_toml(self.biome())
    }
}
