//! Inventing biomes and tiles: first a concept of a few words, and then a design that fits it.
//!
//! This module writes the questions, judges the answers and writes the pool's entries. It calls
//! no model, and generation never calls it.
//!
//! Each question carries a JSON Schema. An invalid answer, or a name that is taken, is asked for
//! again with the reason, 4 times in all. An invented id ends in a digest of its design, so two
//! pool files never give one id two meanings.

mod inventor;
mod words;

pub use inventor::{Invention, Inventor};
use mapwright_core::{Digest, Stream};
use mapwright_grid::tiles::Pattern;
use mapwright_recipe::Color;
use serde_json::{Value as Json, json};

const WORDS_OF_A_CONCEPT: std::ops::RangeInclusive<usize> = 2..=4;
const WORDS_OF_A_NAME: std::ops::RangeInclusive<usize> = 1..=4;
const LONGEST_TEXT: usize = 60;
/// A question names at most so many of the things that there are, to keep it short.
const MOST_NAMED: usize = 40;
/// The seeded inventor gives up after so many names that are taken.
const SEEDED_TRIES: u32 = 2000;

/// What is invented.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Subject {
    /// A name and a tint.
    Biome,
    /// A name and a base color.
    Tile,
}

/// What to ask a language model.
#[derive(Clone, Debug)]
pub struct Question {
    name: &'static str,
    prompt: String,
    schema: Json,
}

impl Question {
    /// What is asked for: `concept` or `design`.
    pub fn name(&self) -> &str {
        self.name
    }

    /// The text for the model.
    pub fn prompt(&self) -> &str {
        &self.prompt
    }

    /// The JSON Schema of the answer.
    pub fn schema(&self) -> String {
        self.schema.to_string()
    }
}

/// An answer to both questions.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Design {
    /// Two to four words.
    concept: String,
    /// What players read.
    name: String,
    /// A biome's tint, or a tile's base color.
    color: Color,
}

/// What to invent, and what is there already.
#[derive(Clone, Debug)]
struct Brief {
    /// Biome or tile.
    subject: Subject,
    /// The names that are taken, oldest first.
    taken: Vec<String>,
    /// What the ideas should be about.
    theme: Option<String>,
    /// The name and tint of the biome that a tile is for.
    home: Option<(String, Color)>,
}

impl Brief {
    fn noun(&self) -> &'static str {
        match self.subject {
            Subject::Biome => "region of a cave",
            Subject::Tile => "ground to walk on in a cave",
        }
    }

    fn color_key(&self) -> &'static str {
        match self.subject {
            Subject::Biome => "tint",
            Subject::Tile => "base_color",
        }
    }

    /// The first question.
    fn ask_for_concept(&self) -> Question {
        let mut prompt = format!("Think of a new kind of {} for a fantasy game.", self.noun());
        prompt.extend(
            self.home.iter().map(|(biome, _)| format!(" It lies in the region \"{biome}\".")),
        );
        prompt.extend(self.theme.iter().map(|theme| format!(" The theme is: {theme}.")));
        let latest = &self.taken[self.taken.len().saturating_sub(MOST_NAMED)..];
        prompt += &format!(" It must be unlike these: {}.", latest.join(", "));
        prompt += " Answer in JSON with one key, \"concept\": a concept of 2 to 4 words.";
        let words = json!({"type": "string", "pattern": "^[A-Za-z]{1,14}( [A-Za-z]{1,14}){1,3}$"});
        Question { name: "concept", prompt, schema: object([("concept", words)]) }
    }

    /// The concept in an answer, or what is wrong with it.
    fn read_concept(&self, answer: &str) -> Result<String, String> {
        phrase(&parse(answer)?, "concept", WORDS_OF_A_CONCEPT)
    }

    /// The second question.
    fn ask_for_design(&self, concept: &str) -> Question {
        let (noun, key) = (self.noun(), self.color_key());
        let prompt = format!(
            "Design a {noun} from the concept \"{concept}\". Answer in JSON with two keys. \"name\": its \
             name, of 1 to 4 words. \"{key}\": the color that it has seen from above, as #rrggbb."
        );
        let name = json!({"type": "string", "pattern": "^[A-Za-z]{1,14}( [A-Za-z]{1,14}){0,3}$"});
        let color = json!({"type": "string", "pattern": "^#[0-9a-fA-F]{6}$"});
        Question { name: "design", prompt, schema: object([("name", name), (key, color)]) }
    }

    /// The design in an answer, or what is wrong with it.
    fn read_design(&self, concept: &str, answer: &str) -> Result<Design, String> {
        let (answer, key) = (parse(answer)?, self.color_key());
        let name = phrase(&answer, "name", WORDS_OF_A_NAME)?;
        if self.is_taken(&name) {
            return Err(format!("the name \"{name}\" is taken"));
        }
        let color =
            answer[key].as_str().and_then(|text| Color::try_from(text.trim().to_owned()).ok());
        let color = color.ok_or_else(|| format!("\"{key}\" must be a color written as #rrggbb"))?;
        Ok(Design { concept: concept.to_owned(), name, color })
    }

    /// A design from lists of words and their colors, unless all their names are taken.
    fn design_from_words(&self, stream: Stream) -> Option<Design> {
        let mut designs = (0..SEEDED_TRIES)
            .map(|attempt| words::design(self.subject, &mut stream.at(attempt).rng()));
        let design = designs.find(|design| !self.is_taken(&design.name))?;
        let color =
            self.home.as_ref().map_or(design.color, |(_, tint)| design.color.mix(*tint, 0.5));
        Some(Design { color, ..design })
    }

    fn is_taken(&self, name: &str) -> bool {
        let name = slug(name);
        self.taken.iter().any(|taken| slug(taken) == name)
    }
}

impl Design {
    /// The name and a few digits of a digest. Two pool files thus never disagree about one id,
    /// and their order cannot matter.
    fn id(&self, biome: Option<&str>) -> String {
        let digest = Digest::of(&(&self.concept, &self.name, self.color, biome)).to_string();
        format!("{}-{}", slug(&self.name), &digest[..6])
    }

    /// The entry of a pool file: a tile of `biome`, or else a biome.
    fn to_toml(&self, biome: Option<&str>) -> String {
        let (id, Self { concept, name, color }) = (self.id(biome), self);
        let table = if biome.is_some() { "tiles" } else { "biomes" };
        let id = if id.is_ascii() { id } else { json!(id).to_string() };
        let mut entry = format!("[{table}.{id}]\nlabel = {}\ncolor = \"{color}\"\n", json!(name));
        if let Some(biome) = biome {
            let pattern =
                words::pattern_for(&format!("{name} {concept}")).unwrap_or(Pattern::Grain);
            entry += &format!("biomes = [{}]\npattern = {}\n", json!(biome), json!(pattern));
        }
        entry + &format!("data.concept = {}\n", json!(concept))
    }
}

fn object<const N: usize>(properties: [(&str, Json); N]) -> Json {
    let required = Vec::from_iter(properties.iter().map(|(key, _)| *key));
    let properties = Json::from_iter(properties.iter().cloned());
    json!({"type": "object", "properties": properties, "required": required, "additionalProperties": false})
}

/// An answer is searched for an object at so many opening braces.
const MOST_BRACES: usize = 64;

/// Models that ignore the schema often wrap the object in a fence or a sentence, and some think
/// aloud first.
fn parse(answer: &str) -> Result<Json, String> {
    let answer = answer.rsplit("</think>").next().unwrap_or(answer);
    let objects = answer.match_indices('{').take(MOST_BRACES).filter_map(|(first, _)| {
        serde_json::Deserializer::from_str(&answer[first..]).into_iter::<Json>().next()?.ok()
    });
    objects.last().ok_or_else(|| "it is not a JSON object".to_owned())
}

/// Words of letters, with single spaces between them.
fn phrase(
    answer: &Json,
    key: &str,
    count: std::ops::RangeInclusive<usize>,
) -> Result<String, String> {
    let words = Vec::from_iter(answer[key].as_str().unwrap_or_default().split_whitespace());
    let is_word = |word: &&str| {
        word.starts_with(char::is_alphabetic)
            && word.chars().all(|letter| letter.is_alphabetic() || "-'’".contains(letter))
    };
    let text = words.join(" ");
    if !count.contains(&words.len())
        || !words.iter().all(is_word)
        || text.chars().count() > LONGEST_TEXT
    {
        let (least, most) = count.into_inner();
        return Err(format!(
            "\"{key}\" must be {least} to {most} words of letters, {LONGEST_TEXT} characters at most"
        ));
    }
    Ok(text)
}

fn slug(name: &str) -> String {
    let name = name.to_lowercase().replace(['\'', '’'], "");
    Vec::from_iter(
        name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()),
    )
    .join("-")
}
