//! A world's settings.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use mapwright_core::{KeyPath, Problem, key};
use mapwright_expr::Formula;
use mapwright_noise::NoiseSettings;
use mapwright_recipe::Typed;
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Deserialize, Serialize};

use crate::compile::{
    BaseSettings, Category, CommonSettings, ImageSettings, LevelSettings, OnlyBiomeSettings,
    SpawnSettings, ZoneSettings,
};
use crate::layers::creatures::SpawnTableSettings;
use crate::layers::features::{FeatureSettings, ShapeSettings};
use crate::layers::gateways;
use crate::layers::gateways::GatewaySettings;
use crate::layers::landscape::ProcessorSettings;
use crate::layers::layouts::{SetSettings, StructureSettings, StructureTables};
use crate::layers::pieces::{LootSettings, Palette, PieceSettings, PieceTables, PoolSettings};
use crate::layers::rivers::RiverSettings;
use crate::layers::terrain::BorderSettings;
use crate::model::{BlockSettings, CreatureSettings, WrapSettings, check_id};
use crate::promises::{Limit, PromiseSettings, limits};

/// The heights that a world may span.
const HEIGHTS: RangeInclusive<i32> = -2048..=2047;

/// The dimension that the top of a recipe describes.
pub const MAIN_DIMENSION: &str = "overworld";

/// The blocks over which new land blends into stored land.
const USUAL_BLEND: u32 = 256;
const WIDEST_BLEND: u32 = 1024;
/// The most dimensions under `dimensions`.
const MOST_DIMENSIONS: usize = 64;

/// The keys that speak of all dimensions, and so stand only at the top of a recipe.
const SHARED_KEYS: [&str; 2] = ["dimensions", "gateways"];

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
    /// The y of the sea's top blocks. Land that is built on it rises too: to flood `overworld`, lower
    /// `definitions.land_bias`.
    #[schemars(range(min = -2048, max = 2047))]
    pub sea_level: i32,
    /// For a world under a roof of rock, the y from which it is seen: a column's ground is its top
    /// solid block at or below this. Without it, that is the top of the world. Maps look down from
    /// this height, and draw a column whose ground reaches it as a dark wall. A world with a roof
    /// has no rivers.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = -2048, max = 2047))]
    pub roof: Option<i32>,
    /// Tags that tell a game what weather it has, such as `rain`. They change no block.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub weather: Vec<String>,
    /// The blocks that the terrain is first made of.
    pub base: BaseSettings,
    /// Every kind of block, by id. Like every id in a world, it is made of 0-9, a-z and _, with
    /// dots between, and may have a namespace, as in `my_pack:basalt`.
    pub blocks: BTreeMap<String, BlockSettings>,
    /// Noises by key: 0-9, a-z and _, with dots between. A parameter reads one as
    /// `noise.KEY(x, z)`. Its seed comes from the world's seed and its key.
    pub noises: BTreeMap<String, NoiseSettings>,
    /// Gray pictures by key. A parameter reads one as `image.KEY(x, z)`, from 0 to 1.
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
    /// Biomes by id. Each block has the first whose rule it meets. Rules may test parameters that
    /// change with y. Without any, the whole world has the biome `none`.
    pub biomes: BTreeMap<String, ZoneSettings>,
    /// Gives the whole world one biome.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub only_biome: Option<OnlyBiomeSettings>,
    /// Landforms by id. Each column has the first whose rule it meets. Rules may not test
    /// parameters that change with y. Without any, the whole world has the terrain `none`.
    pub terrains: BTreeMap<String, ZoneSettings>,
    /// Edges for the world, and what lies beyond them. Without this table it has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub border: Option<BorderSettings>,
    /// Makes the world repeat from west to east, from north to south, or both ways.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wrap: Option<WrapSettings>,
    /// When a save is upgraded to this recipe, the blocks over which new land blends into stored
    /// land: by default 256. With 0 they meet at a step. In that band rivers and lakes keep their
    /// levels or dry out, roads end, and no new structure or gateway begins.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(max = 1024))]
    pub blend: Option<u32>,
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
    /// Where structures may stand, by id. `seeds.structures` rolls their places again.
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
    /// `seeds.processors` rolls their chances and thicknesses again.
    pub processors: BTreeMap<String, Typed<ProcessorSettings>>,
    /// What features look like, by id: trees, columns, blobs, cones, lakes and pieces.
    pub shapes: BTreeMap<String, Typed<ShapeSettings>>,
    /// The plants, rocks, ores and lakes that are scattered over the landscape, by id.
    pub features: BTreeMap<String, FeatureSettings>,
    /// Kinds of creature, by id.
    pub creatures: BTreeMap<String, CreatureSettings>,
    /// Tables of the creatures that begin in some kind of place, by id.
    pub spawn_tables: BTreeMap<String, SpawnTableSettings>,
    /// Further worlds by name, each with all of these settings for itself. The top of the recipe is
    /// the dimension `overworld`, unless one of that name here takes its place. Each inherits
    /// nothing, and its seeds come from the world's seed and its name.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub dimensions: BTreeMap<String, DimensionSettings>,
    /// Pairs of safe places in two dimensions that lead to each other, by id. `seeds.gateways`
    /// rolls their places again.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub gateways: BTreeMap<String, GatewaySettings>,
}

/// The settings of one dimension: those of a whole recipe, but for [`SHARED_KEYS`].
#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(transparent)]
pub struct DimensionSettings(pub Recipe);

impl JsonSchema for DimensionSettings {
    fn schema_name() -> Cow<'static, str> {
        "Dimension".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let mut schema = Recipe::json_schema(generator);
        if let Some(keys) = schema.get_mut("properties").and_then(|keys| keys.as_object_mut()) {
            keys.retain(|key, _| !SHARED_KEYS.contains(&key.as_str()));
        }
        schema
    }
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
    /// Buildings, ruins, roads and gateways.
    pub structures: bool,
    /// The markers of creatures.
    pub creatures: bool,
}

impl Default for Enabled {
    fn default() -> Self {
        Self { processors: true, features: true, structures: true, creatures: true }
    }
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
            wrap: None,
            blend: None,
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
    /// The name of each dimension: the main one, and then the others by name.
    pub fn dimension_names(&self) -> impl Iterator<Item = &str> {
        let others = self.dimensions.keys().map(String::as_str);
        [MAIN_DIMENSION].into_iter().chain(others.filter(|&name| name != MAIN_DIMENSION))
    }

    /// The settings of one of [`Recipe::dimension_names`], and the key that they stand under.
    pub fn dimension(&self, name: &str) -> (&Self, KeyPath) {
        match self.dimensions.get(name) {
            Some(DimensionSettings(own)) => (own, key!["dimensions", name]),
            None => (self, key![]),
        }
    }

    pub(crate) fn common(&self) -> CommonSettings<'_> {
        let Self { bottom, top, sea_level, roof, .. } = *self;
        let Self { base, noises, images, parameters, definitions, categories, .. } = self;
        let Self { biomes, only_biome, terrains, levels, .. } = self;
        CommonSettings {
            bottom,
            top,
            sea_level,
            roof,
            wrap: self.wrap.into(),
            base,
            noises,
            images,
            parameters,
            definitions,
            categories,
            biomes,
            only_biome: only_biome.as_ref(),
            terrains,
            levels,
        }
    }

    pub(crate) fn structure_tables(&self) -> StructureTables<'_> {
        let Self { structure_sets, structures, pools, pieces, palettes, loot, creatures, .. } =
            self;
        StructureTables {
            structure_sets,
            structures,
            parts: PieceTables { pools, pieces, palettes, loot, creatures },
        }
    }

    pub(crate) fn blend(&self) -> u32 {
        self.blend.unwrap_or(USUAL_BLEND)
    }

    /// The promises that it states.
    pub(crate) fn limits(&self) -> Result<Vec<Limit<'_>>, Problem> {
        limits(&self.promises, &Vec::from_iter(self.structures.keys()), &self.common())
    }

    /// Checks what no single dimension can.
    pub(crate) fn validate_dimensions(&self) -> Result<(), Problem> {
        if self.dimensions.len() > MOST_DIMENSIONS {
            let message = format!("there are more than {MOST_DIMENSIONS} dimensions");
            return Err(Problem::new(key!["dimensions"], message).help("remove some"));
        }
        for (name, DimensionSettings(own)) in &self.dimensions {
            check_id(name, &key!["dimensions", name])?;
            let given = [!own.dimensions.is_empty(), !own.gateways.is_empty()];
            if let Some((shared, _)) = SHARED_KEYS.into_iter().zip(given).find(|&(_, given)| given)
            {
                let message = format!("a dimension has no `{shared}` of its own");
                let problem = Problem::new(key!["dimensions", name, shared], message);
                return Err(problem.help("move this table to the top of the recipe"));
            }
        }
        gateways::validate(&self.gateways, &Vec::from_iter(self.dimension_names()))
    }

    /// Checks the settings that stand alone. Each layer checks its own as it is compiled.
    pub(crate) fn validate(&self) -> Result<(), Problem> {
        Problem::unless_within(key!["bottom"], self.bottom, HEIGHTS)?;
        Problem::unless_within(key!["top"], self.top, self.bottom..=*HEIGHTS.end())?;
        let seas = if self.base.sea.is_some() { self.bottom..=self.top } else { HEIGHTS };
        Problem::unless_within(key!["sea_level"], self.sea_level, seas)?;
        Problem::unless_within(key!["blend"], self.blend(), 0..=WIDEST_BLEND)?;
        for (index, tag) in self.weather.iter().enumerate() {
            check_id(tag, &key!["weather", index])?;
        }
        if self.base.layers.is_some() && self.rivers.as_ref().is_some_and(|rivers| rivers.enabled) {
            return Err(Problem::new(key!["base", "layers"], "rivers cannot run in flat layers")
                .help("set `rivers.enabled = false`"));
        }
        if let Some(wrap) = self.wrap {
            if self.border.is_some() {
                let problem = Problem::new(key!["wrap"], "a world with a border cannot wrap");
                return Err(problem.help("leave out `wrap`, or the table `border`"));
            }
            let rivers = self.rivers.as_ref().filter(|rivers| rivers.enabled);
            rivers.iter().try_for_each(|rivers| rivers.validate())?;
            wrap.validate(rivers.map_or(1, RiverSettings::square), &key!["wrap"])?;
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
