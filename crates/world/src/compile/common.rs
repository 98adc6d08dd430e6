//! The settings that belong to no one layer.

use std::collections::BTreeMap;

use mapwright_expr::Formula;
use mapwright_field::{Outside, Sampling};
use mapwright_noise::NoiseSettings;
use mapwright_recipe::File;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Category, LevelSettings, OnlyBiomeSettings, ZoneSettings};
use crate::model::Wrap;

/// The part of a recipe that every layer may read beside its own. The recipe describes each key.
#[derive(Clone, Copy, Debug)]
pub(crate) struct CommonSettings<'a> {
    pub bottom: i32,
    pub top: i32,
    pub sea_level: i32,
    pub roof: Option<i32>,
    pub wrap: Wrap,
    pub base: &'a BaseSettings,
    pub noises: &'a BTreeMap<String, NoiseSettings>,
    pub images: &'a BTreeMap<String, ImageSettings>,
    pub parameters: &'a BTreeMap<String, Formula>,
    pub definitions: &'a BTreeMap<String, Formula>,
    pub categories: &'a BTreeMap<String, BTreeMap<String, Category>>,
    pub biomes: &'a BTreeMap<String, ZoneSettings>,
    pub only_biome: Option<&'a OnlyBiomeSettings>,
    pub terrains: &'a BTreeMap<String, ZoneSettings>,
    pub levels: &'a BTreeMap<String, LevelSettings>,
}

/// The blocks that the terrain is first made of.
#[derive(Clone, Debug, Default, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct BaseSettings {
    /// The block where the density is above 0. Its class is `solid`.
    pub solid: String,
    /// The block elsewhere. Its class is `air`.
    pub air: String,
    /// The block that takes the place of air up to `sea_level`. Its class is `fluid`. Without
    /// one the world is dry.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sea: Option<String>,
    /// Makes the terrain flat, in place of the density: blocks from the bottom up, as in
    /// `bedrock, 2*dirt, grass_block`. Expressions know its top solid block's y as `layers.ground`.
    /// A fluid layer may not lie on air, and rivers must be off.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub layers: Option<String>,
}

/// A picture that parameters can read.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ImageSettings {
    /// A PNG file. 16-bit grays keep their depth; colors count by their brightness.
    pub file: File,
    /// How it is read between its pixels.
    #[serde(default)]
    pub sampling: Sampling,
    /// What lies beyond its edges.
    #[serde(default)]
    pub outside: Outside,
}
