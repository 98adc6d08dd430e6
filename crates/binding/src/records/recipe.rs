//! Presets and recipes.

use mapwright::{Error, PlayerOption, Recipe};
use serde::Serialize;
use serde_json::Value as Json;

use super::texts;

/// A built-in recipe.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Preset {
    /// The name that loads it.
    pub name: String,
    /// The generator that it is for.
    #[cfg_attr(test, schemars(with = "crate::tests::declarations::Kind"))]
    pub kind: String,
    /// What it makes, in one line.
    pub description: String,
    /// The recipe as TOML, with its comments.
    pub text: String,
}

impl Preset {
    /// Every preset, by name.
    pub fn all() -> Result<Vec<Self>, Error> {
        let record = |preset: mapwright::Preset| {
            Ok(Self {
                name: preset.name().to_owned(),
                kind: preset.kind()?.to_owned(),
                description: preset.description().to_owned(),
                text: preset.text().to_owned(),
            })
        };
        mapwright::presets().into_iter().map(record).collect()
    }
}

/// What is known of a recipe.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct RecipeInfo {
    /// The generator that it is for.
    #[cfg_attr(test, schemars(with = "crate::tests::declarations::Kind"))]
    pub kind: String,
    /// The seed that it states, if any.
    pub seed: Option<String>,
    /// The stages that its `[seeds]` may name.
    pub stages: Vec<String>,
    /// The views in which its maps can be drawn, the usual one first.
    pub views: Vec<String>,
    /// What the user should know, though it stops nothing.
    pub warnings: Vec<String>,
    /// The names of a world's dimensions, the main one first.
    pub dimensions: Vec<String>,
    /// What it lets a player choose, as the rows of a form.
    #[cfg_attr(test, schemars(with = "Vec<crate::tests::documents::PlayerOption>"))]
    pub player_options: Vec<Json>,
}

impl From<&Recipe> for RecipeInfo {
    fn from(recipe: &Recipe) -> Self {
        let row = |option: &PlayerOption| serde_json::json!(option);
        Self {
            kind: recipe.kind().to_owned(),
            seed: recipe.seed().map(|seed| seed.to_string()),
            stages: texts(recipe.stages()),
            views: texts(recipe.views()),
            warnings: texts(recipe.warnings()),
            dimensions: texts(recipe.dimensions()),
            player_options: recipe.player_options().iter().map(row).collect(),
        }
    }
}
