//! Inventing one thing after another for a pool, from words or with a model.

use mapwright_core::{Stream, suggest};
use mapwright_recipe::{Color, Diagnostic};

use super::{Brief, Design, Question, Subject};
use crate::Settings;

/// How often a question is put before its answers are given up on.
const MOST_ATTEMPTS: u32 = 4;

/// Invents biomes or tiles whose names a pool does not have yet.
#[derive(Clone, Debug)]
pub struct Inventor {
    brief: Brief,
    /// The ids and tints of the biomes that a tile may join.
    homes: Vec<(String, Color)>,
}

/// A new biome or tile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invention {
    design: Design,
    biome: Option<String>,
}

impl Inventor {
    /// An inventor of biomes.
    pub fn of_biomes(settings: &Settings) -> Self {
        let biomes = settings.biomes.iter();
        let taken = biomes.map(|(id, biome)| biome.label.as_ref().unwrap_or(id).clone()).collect();
        let brief = Brief { subject: Subject::Biome, taken, theme: None, home: None };
        Self { brief, homes: Vec::new() }
    }

    /// An inventor of tiles for one biome, or for any.
    pub fn of_tiles(settings: &Settings, biome: Option<&str>) -> Result<Self, Diagnostic> {
        let Settings { biomes, tiles, .. } = settings;
        let chosen = biomes.iter().filter(|(id, _)| biome.is_none_or(|biome| biome == *id));
        let homes = chosen.map(|(id, biome)| (id.clone(), biome.color)).collect();
        let home =
            |id: &str| match biomes.get(id) {
                Some(biome) => Ok((biome.label.as_deref().unwrap_or(id).to_owned(), biome.color)),
                None => Err(Diagnostic::new(format!("unknown biome `{id}`"))
                    .help(suggest(id, biomes.keys()))),
            };
        let home = biome.map(home).transpose()?;
        let taken =
            tiles.iter().map(|(id, tile)| tile.label.as_ref().unwrap_or(id).clone()).collect();
        Ok(Self { brief: Brief { subject: Subject::Tile, taken, theme: None, home }, homes })
    }

    /// Tells a model what its ideas should be about.
    pub fn set_theme(&mut self, theme: String) {
        self.brief.theme = Some(theme);
    }

    /// The next invention from the built-in words.
    pub fn with_words(&mut self, stream: Stream) -> Result<Invention, Diagnostic> {
        let exhausted = || {
            Diagnostic::new("the built-in words have no name left that the pool lacks")
                .help("ask a language model")
        };
        Ok(self.accept(self.brief.design_from_words(stream).ok_or_else(exhausted)?))
    }

    /// The next invention from a model. `give_up` makes the error for one that has no valid answer.
    pub fn with_model<E>(
        &mut self,
        mut model: impl FnMut(&Question) -> Result<String, E>,
        give_up: impl Fn(Diagnostic) -> E,
    ) -> Result<Invention, E> {
        let brief = &self.brief;
        let read = |answer: &str| brief.read_concept(answer);
        let concept = insist(brief.ask_for_concept(), &mut model, read)?.map_err(&give_up)?;
        let read = |answer: &str| brief.read_design(&concept, answer);
        let design = insist(brief.ask_for_design(&concept), &mut model, read)?.map_err(give_up)?;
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

fn insist<T, E>(
    mut question: Question,
    model: &mut impl FnMut(&Question) -> Result<String, E>,
    read: impl Fn(&str) -> Result<T, String>,
) -> Result<Result<T, Diagnostic>, E> {
    let mut fault = String::new();
    for _ in 0..MOST_ATTEMPTS {
        match read(&model(&question)?) {
            Ok(value) => return Ok(Ok(value)),
            Err(reason) => fault = reason,
        }
        question.prompt += &format!(" An earlier answer was refused: {fault}.");
    }
    let message = format!(
        "the model gave no valid {} in {MOST_ATTEMPTS} answers; in the last, {fault}",
        question.name()
    );
    Ok(Err(Diagnostic::new(message).help("try again, or use a model that follows a JSON Schema")))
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

    /// The red, green and blue of a biome's tint, or of a tile's base color.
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
