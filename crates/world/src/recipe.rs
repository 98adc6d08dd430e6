//! A world's settings.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use mapwright_core::{KeyPath, Problem, key};
use mapwright_expr::Formula;
use mapwright_field::{Outside, Sampling};
use mapwright_noise::NoiseSettings;
use mapwright_recipe::{File, Typed};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::blocks::BlockSettings;
use crate::border::BorderSettings;
use crate::condition::LevelSettings;
use crate::creatures::{CreatureSettings, SpawnTableSettings};
use crate::dimensions::DimensionSettings;
use crate::explore::SpawnSettings;
use crate::features::{FeatureSettings, ShapeSettings};
use crate::gateways::GatewaySettings;
use crate::processors::ProcessorSettings;
use crate::promises::PromiseSettings;
use crate::rivers::RiverSettings;
use crate::structures::{
    LootSettings, Palette, PieceSettings, PoolSettings, SetSettings, StructureSettings,
};
use crate::zones::only::OnlyBiomeSettings;
use crate::zones::{Category, ZoneSettings};

/// The heights that a world may span.
const HEIGHTS: RangeInclusive<i32> = -2048..=2047;

/// An endless world of blocks.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "WorldRecipe")]
pub struct Recipe {
    /// The y of the lowest blocks.
    #[schemars(range(min = -2048, max = 2047))]
    pub bottom: i32,
    /// The y of the highest blocks.
    #[schemars(range(min = -2048, max = 2047))]
    pub top: i32,
    /// The y of the sea's top blocks.
    #[schemars(range(min = -2048, max = 2047))]
    pub sea_level: i32,
    /// For a world under a roof of rock, the y from which it is seen: a column's ground is its top
    /// solid block at or below this. Without it, that is the top of the world.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = -2048, max = 2047))]
    pub roof: Option<i32>,
    /// Tags that tell a game what weather it has, such as `rain`. They change no block.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub weather: Vec<String>,
    /// The blocks that the terrain is first made of.
    pub base: BaseSettings,
    /// Every kind of block, by id.
    pub blocks: BTreeMap<String, BlockSettings>,
    /// Noises by key: 0-9, a-z and _, with dots between. A parameter reads one as
    /// `noise.KEY(x, z)`. Its seed comes from the world's seed and its key.
    pub noises: BTreeMap<String, NoiseSettings>,
    /// Grey pictures by key. A parameter reads one as `image.KEY(x, z)`, from 0 to 1.
    pub images: BTreeMap<String, ImageSettings>,
    /// Values that vary over the world, by name. They alone may read noises and images. The
    /// parameter `density` is required: a block is solid where it is above 0.
    pub parameters: BTreeMap<String, Formula>,
    /// Further named numbers and conditions, for other expressions to use. They read no noise.
    pub definitions: BTreeMap<String, Formula>,
    /// For each parameter, named ranges of its value. They may overlap. An expression tests one
    /// as `PARAMETER.CATEGORY`.
    pub categories: BTreeMap<String, BTreeMap<String, Category>>,
    /// Rivers and their lakes. Without this table there are none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rivers: Option<RiverSettings>,
    /// Biomes by id. Each block has the first whose rule it meets.
    pub biomes: BTreeMap<String, ZoneSettings>,
    /// Gives the whole world one biome.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub only_biome: Option<OnlyBiomeSettings>,
    /// Landforms by id. Each column has the first whose rule it meets.
    pub terrains: BTreeMap<String, ZoneSettings>,
    /// Edges for the world, and what lies beyond them. Without this table it has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub border: Option<BorderSettings>,
    /// Switches for whole stages.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub enabled: Option<Enabled>,
    /// Limits that every map must keep, by id.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub promises: BTreeMap<String, PromiseSettings>,
    /// Where a player starts.
    pub spawn: SpawnSettings,
    /// Bands of heights by id, which a `when` can name.
    pub levels: BTreeMap<String, LevelSettings>,
    /// Where structures may stand, by id.
    pub structure_sets: BTreeMap<String, SetSettings>,
    /// Buildings and ruins by id. Each belongs to a set, and begins with a piece from a pool.
    pub structures: BTreeMap<String, StructureSettings>,
    /// The pieces that a structure may begin with, or that may be joined to a joint, by id.
    pub pools: BTreeMap<String, PoolSettings>,
    /// Parts of structures, drawn as text, by id.
    pub pieces: BTreeMap<String, PieceSettings>,
    /// What the characters of pieces mean, by id.
    pub palettes: BTreeMap<String, Palette>,
    /// What containers hold: for each table, its draws by id.
    pub loot: BTreeMap<String, LootSettings>,
    /// The steps that turn solid, sea and air into soil, rock, ore, caves and their fluids, by id.
    pub processors: BTreeMap<String, Typed<ProcessorSettings>>,
    /// What features look like, by id: trees, columns, blobs, cones and lakes.
    pub shapes: BTreeMap<String, Typed<ShapeSettings>>,
    /// The plants, rocks, ores and lakes that are scattered over the landscape, by id.
    pub features: BTreeMap<String, FeatureSettings>,
    /// Kinds of creature, by id.
    pub creatures: BTreeMap<String, CreatureSettings>,
    /// Tables of the creatures that begin in some kind of place, by id.
    pub spawn_tables: BTreeMap<String, SpawnTableSettings>,
    /// Further worlds by name, each with all of these settings for itself. The top of the recipe
    /// is the dimension `overworld`, unless one of that name here takes its place.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub dimensions: BTreeMap<String, DimensionSettings>,
    /// Pairs of safe places in two dimensions that lead to each other, by id.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub gateways: BTreeMap<String, GatewaySettings>,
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
    #[serde(skip_serializing_if = "Option::is_none")]
    pub layers: Option<String>,
}

/// Which stages run. One that is off is still checked.
#[derive(Clone, Copy, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "EnabledStages")]
pub struct Enabled {
    /// Soil, rock, veins, caves and their fluids.
    pub processors: bool,
    /// Plants, rocks, ores and ponds.
    pub features: bool,
    /// Buildings, ruins and gateways.
    pub structures: bool,
    /// The markers of creatures.
    pub creatures: bool,
}

impl Default for Enabled {
    fn default() -> Self {
        Self { processors: true, features: true, structures: true, creatures: true }
    }
}

/// A picture that parameters can read.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ImageSettings {
    /// A PNG file. 16-bit greys keep their depth; colours count by their brightness.
    pub file: File,
    /// How it is read between its pixels.
    #[serde(default)]
    pub sampling: Sampling,
    /// What lies beyond its edges.
    #[serde(default)]
    pub outside: Outside,
}

impl Default for Recipe {
    fn default() -> Self {
        Self {
            bottom: -64,
            top: 319,
            sea_level: 63,
            roof: None,
            weather: Vec::new(),
            base: BaseSettings::default(),
            blocks: BTreeMap::new(),
            noises: BTreeMap::new(),
            images: BTreeMap::new(),
            parameters: BTreeMap::new(),
            definitions: BTreeMap::new(),
            categories: BTreeMap::new(),
            rivers: None,
            biomes: BTreeMap::new(),
            only_biome: None,
            terrains: BTreeMap::new(),
            border: None,
            enabled: None,
            promises: BTreeMap::new(),
            spawn: SpawnSettings::default(),
            levels: BTreeMap::new(),
            structure_sets: BTreeMap::new(),
            structures: BTreeMap::new(),
            pools: BTreeMap::new(),
            pieces: BTreeMap::new(),
            palettes: BTreeMap::new(),
            loot: BTreeMap::new(),
            processors: BTreeMap::new(),
            shapes: BTreeMap::new(),
            features: BTreeMap::new(),
            creatures: BTreeMap::new(),
            spawn_tables: BTreeMap::new(),
            dimensions: BTreeMap::new(),
            gateways: BTreeMap::new(),
        }
    }
}

impl Recipe {
    /// Checks the settings that stand alone. Each stage checks its own as it is compiled.
    pub(crate) fn validate(&self) -> Result<(), Problem> {
        Problem::unless_within(key!["bottom"], self.bottom, HEIGHTS)?;
        Problem::unless_within(key!["top"], self.top, self.bottom..=*HEIGHTS.end())?;
        let seas = if self.base.sea.is_some() { self.bottom..=self.top } else { HEIGHTS };
        Problem::unless_within(key!["sea_level"], self.sea_level, seas)?;
        for (index, tag) in self.weather.iter().enumerate() {
            check_id(tag, &key!["weather", index])?;
        }
        self.roof.map_or(Ok(()), |roof| self.validate_roof(roof))
    }

    fn validate_roof(&self, roof: i32) -> Result<(), Problem> {
        let lowest = if self.base.sea.is_some() { self.sea_level } else { self.bottom };
        Problem::unless_within(key!["roof"], roof, lowest..=self.top)?;
        if self.rivers.is_some() {
            let problem = Problem::new(key!["roof"], "a world under a roof has no rivers");
            return Err(problem.help("leave out `roof`, or the table `rivers`"));
        }
        Ok(())
    }
}

/// Passes a key made of 0-9, a-z and _, with dots between.
pub(crate) fn check_key(name: &str, key: &KeyPath) -> Result<(), Problem> {
    let allowed = |byte: u8| matches!(byte, b'0'..=b'9' | b'a'..=b'z' | b'_');
    if name.split('.').all(|part| !part.is_empty() && part.bytes().all(allowed)) {
        return Ok(());
    }
    let problem = Problem::new(key.clone(), format!("`{name}` cannot be a name here"));
    Err(problem.help("use 0-9, a-z and _, with single dots between them"))
}

/// Passes a key with an optional namespace, such as `my_pack:basalt`.
pub(crate) fn check_id(id: &str, key: &KeyPath) -> Result<(), Problem> {
    id.splitn(2, ':').try_for_each(|part| check_key(part, key))
}
