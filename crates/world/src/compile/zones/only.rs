//! A world of one biome, which is named or else drawn from the seed.
//!
//! The draw is a noise read at a single point. So one plan serves every seed, and an expression
//! may ask `biome.ID` as it does in any world.

use mapwright_core::{Problem, Stream, key};
use mapwright_expr::{Formula, is_name};
use mapwright_field::{Access, Sources};
use mapwright_noise::{Noise, NoiseSettings};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::members;
use crate::compile::CommonSettings;

/// The noise that draws, and the index of the drawn biome among the candidates. A recipe's own
/// names have no capitals, so these are none of them.
pub(crate) const NOISE: &str = "Biome";
pub(super) const DRAWN: &str = "biome.Drawn";

const RANDOM: &str = "random";

/// The one biome of a world, in place of the rules of its `biomes`.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct OnlyBiomeSettings {
    /// A biome, or `random` for one that is drawn from the seed.
    pub id: String,
    /// The biomes that `random` draws among: ids, `#tag`, and `!` before either. By default all.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub among: Option<Vec<String>>,
}

/// One number from -1 to 1 for each seed, all equally likely.
pub(crate) fn noise() -> NoiseSettings {
    serde_json::from_value(json!({"algorithm": "cellular", "measure": "cell_value"}))
        .expect("these are valid settings")
}

/// The biomes that the world may have, by id, if it has only one.
pub(crate) fn candidates<'a>(common: &CommonSettings<'a>) -> Result<Option<Vec<&'a str>>, Problem> {
    let Some(OnlyBiomeSettings { id, among }) = common.only_biome else { return Ok(None) };
    let (ids, key) = (|| common.biomes.keys().map(String::as_str), key!["only_biome"]);
    let among = match among {
        Some(list) => members("biome", common.biomes, list, &key.join("among"))?,
        None => ids().collect(),
    };
    match id.as_str() {
        id if common.biomes.contains_key(id) => Ok(Some(vec![id])),
        RANDOM if among.is_empty() => Err(Problem::new(key.join("among"), "this holds no biome")
            .help("name at least one for `random` to draw")),
        RANDOM => Ok(Some(among)),
        _ => Err(Problem::unknown(key.join("id"), "biome", id, ids().chain([RANDOM]))),
    }
}

/// Defines the draw, and `biome.ID` for each biome.
pub(crate) fn define(
    candidates: &[&str],
    common: &CommonSettings,
    sources: &mut Sources,
) -> Result<(), Problem> {
    sources.noise(NOISE, Noise::new(&noise(), Stream::new(0)));
    let drawn = match candidates.len() {
        1 => "0".to_owned(),
        count => format!("min(floor((noise.{NOISE}(0, 0) + 1) / 2 * {count}), {count} - 1)"),
    };
    sources.define(DRAWN, &Formula::Text(drawn), key!["only_biome"], Access::Parameter)?;
    for id in common.biomes.keys() {
        let (name, index) = (format!("biome.{id}"), candidates.iter().position(|each| each == id));
        let test = index.map_or_else(|| "false".to_owned(), |index| format!("{DRAWN} == {index}"));
        if is_name(&name) && !sources.defines(&name) {
            sources.define(&name, &Formula::Text(test), key!["biomes", id], Access::Derived)?;
        }
    }
    Ok(())
}
