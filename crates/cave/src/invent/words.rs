//! The inventor that needs no model: words that each bring a color or a pattern.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use mapwright_core::Rng;
use mapwright_grid::tiles::Pattern;
use mapwright_recipe::Color;
use serde::Deserialize;

use super::{Design, Subject};

#[derive(Deserialize)]
struct Words {
    /// Each with the color that it leans to.
    moods: BTreeMap<String, Color>,
    materials: BTreeMap<String, Color>,
    places: Vec<String>,
    grounds: BTreeMap<String, Pattern>,
}

static WORDS: LazyLock<Words> = LazyLock::new(|| {
    serde_json::from_str(include_str!("words.json")).expect("the word list is valid")
});

/// How much of a color is the mood's, and not the material's.
const MOOD_SHARE: f32 = 0.25;

/// A mood, a material, and a place or a ground. The last two are the name.
pub(super) fn design(subject: Subject, rng: &mut Rng) -> Design {
    let (mood, lean) = pick(WORDS.moods.iter(), rng);
    let (material, color) = pick(WORDS.materials.iter(), rng);
    let form = match subject {
        Subject::Biome => pick(WORDS.places.iter(), rng),
        Subject::Tile => pick(WORDS.grounds.keys(), rng),
    };
    let capital = |word: &str| word[..1].to_uppercase() + &word[1..];
    Design {
        concept: format!("{mood} {material} {form}"),
        name: format!("{} {}", capital(material), capital(form)),
        color: color.mix(*lean, MOOD_SHARE),
    }
}

fn pick<T>(mut items: impl ExactSizeIterator<Item = T>, rng: &mut Rng) -> T {
    items.nth(rng.below(items.len() as u32) as usize).expect("no list of words is empty")
}

/// The pattern of the first word for a ground in a text.
pub(super) fn pattern_for(text: &str) -> Option<Pattern> {
    text.to_lowercase().split(' ').find_map(|word| WORDS.grounds.get(word).copied())
}
