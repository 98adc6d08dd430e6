//! What blocks are called in other games.

use std::collections::BTreeMap;

use mapwright_core::{KeyPath, Problem, key};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Patterns;

/// The data versions of Minecraft 1.13, the first with named block states, and of 1.20.1.
const OLDEST_DATA_VERSION: i32 = 1519;
const USUAL_DATA_VERSION: i32 = 3465;

/// The brightest that a node can shine.
const MOST_GLOW: u8 = 14;

/// What things are called in Minecraft.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "ExportMinecraft")]
pub struct Minecraft {
    /// The Minecraft release that a schematic is for. 3465 is 1.20.1. A whole world is for 1.21.1.
    pub data_version: i32,
    /// Block states by block, as in `"*_log" = "minecraft:*_log[axis={axis}]"`. A block without an
    /// entry keeps its name and its states. A key may have one `*`, and states that the block must
    /// have. A whole name wins over one with `*`, then a longer one, and then one with more states.
    /// A value without a namespace gets `minecraft:`.
    pub blocks: Patterns<String>,
    /// Items by the id of a loot entry; `""` leaves one out. One that has no entry, and that
    /// Minecraft lacks, becomes paper with its name.
    #[serde(skip_serializing_if = "Patterns::is_empty")]
    pub items: Patterns<String>,
    /// Entities by creature, likewise. One that Minecraft lacks becomes an armor stand with its name.
    #[serde(skip_serializing_if = "Patterns::is_empty")]
    pub creatures: Patterns<String>,
    /// Biomes by biome. One that Minecraft lacks is called `mapwright:NAME` in a schematic, and is an
    /// error in a whole world.
    #[serde(skip_serializing_if = "Patterns::is_empty")]
    pub biomes: Patterns<String>,
    /// In a whole world, where each further dimension goes. One without an entry becomes `mapwright:NAME`.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub dimensions: BTreeMap<String, MinecraftDimension>,
}

/// What a dimension becomes in Minecraft.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum MinecraftDimension {
    /// The Nether.
    TheNether,
    /// The End.
    TheEnd,
    /// Nothing: it is left out.
    None,
}

impl Default for Minecraft {
    fn default() -> Self {
        let (blocks, items, creatures, biomes, dimensions) = Default::default();
        Self { data_version: USUAL_DATA_VERSION, blocks, items, creatures, biomes, dimensions }
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "ExportLuanti")]
pub struct Luanti {
    /// The id of the game that the world is for.
    pub game: String,
    /// Added to each block's x, y and z, to bring a far area within Luanti's reach.
    pub offset: [i64; 3],
    /// Nodes by block, as in `stone = "default:stone"`. A block without an entry becomes a new node
    /// of its color. Keys match as in `export.minecraft.blocks`.
    pub nodes: Patterns<String>,
    /// The node's `param2` by block, such as the way that a log lies.
    pub param2: Patterns<u8>,
    /// By node, how light passes it. By default `clear` for plants and `dim` for fluids.
    pub light: Patterns<LuantiLight>,
    /// By node, how brightly it shines, from 0 to 14.
    pub glow: Patterns<u8>,
}

/// How light passes a node.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum LuantiLight {
    /// Sunlight falls through it undimmed.
    Clear,
    /// Light fades on its way through.
    Dim,
    /// No light passes.
    #[default]
    Opaque,
}

impl Default for Luanti {
    fn default() -> Self {
        let (offset, nodes, param2, light, glow) = Default::default();
        Self { game: "minetest".to_owned(), offset, nodes, param2, light, glow }
    }
}

impl Minecraft {
    pub(super) fn check(&self) -> Result<(), Problem> {
        let (key, versions) = (key!["export", "minecraft"], OLDEST_DATA_VERSION..=i32::MAX);
        Problem::unless_within(key.join("data_version"), self.data_version, versions)?;
        for (name, table) in
            [("items", &self.items), ("creatures", &self.creatures), ("biomes", &self.biomes)]
        {
            table.check(&key.join(name), |key, theirs| {
                match theirs.is_empty() && name != "biomes" {
                    true => Ok(()),
                    false => check_name(key, theirs, "_:./-*", "minecraft:plains"),
                }
            })?;
        }
        self.blocks.check(&key.join("blocks"), |key, name| {
            check_name(key, name, "_:./-[]=,*{}", "minecraft:oak_log[axis=y]")
        })
    }
}

impl Luanti {
    pub(super) fn check(&self) -> Result<(), Problem> {
        let key = key!["export", "luanti"];
        check_name(key.join("game"), &self.game, "_-", "minetest")?;
        for (axis, &along) in self.offset.iter().enumerate() {
            Problem::unless_within(key.join("offset").join(axis), along, -(1 << 40)..=1 << 40)?;
        }
        self.nodes.check(&key.join("nodes"), |key, name| {
            check_name(key, name, "_:*{}", "default:stone")
        })?;
        self.param2.check(&key.join("param2"), |_, _| Ok(()))?;
        self.light.check(&key.join("light"), |_, _| Ok(()))?;
        self.glow
            .check(&key.join("glow"), |key, &glow| Problem::unless_within(key, glow, 0..=MOST_GLOW))
    }
}

/// A name is made of letters, digits and some `signs`.
pub(super) fn check_name(
    key: KeyPath,
    name: &str,
    signs: &str,
    example: &str,
) -> Result<(), Problem> {
    let fits = |letter: char| letter.is_ascii_alphanumeric() || signs.contains(letter);
    if (1..=255).contains(&name.len()) && name.chars().all(fits) {
        return Ok(());
    }
    let problem = Problem::new(key, format!("{name:?} is not a name that the game accepts"));
    Err(problem.help(format!("write one such as \"{example}\"")))
}
