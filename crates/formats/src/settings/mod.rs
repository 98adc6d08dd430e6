//! A recipe's `export` table. It never changes a map, only the files made from one.

mod blocks;
mod freeciv;
mod patterns;
mod tiles;

use std::collections::BTreeMap;

#[cfg(all(feature = "luanti", not(target_family = "wasm")))]
pub use blocks::LuantiLight;
pub use blocks::{Luanti, Minecraft, MinecraftDimension};
pub use freeciv::Freeciv;
use mapwright_core::{Problem, key};
use mapwright_map::{Map, MapError};
use mapwright_recipe::{Attachments, Diagnostic, Node, export_table, export_table_of_map};
pub use patterns::{BlockName, Patterns};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
pub use tiles::{TiledTileset, Tiles, Tileset};

/// How maps are written for other tools. Nothing here changes a map or its digest.
#[derive(Clone, Debug, Default, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "Export")]
pub struct Settings {
    /// CSV files.
    #[serde(skip_serializing_if = "is_usual")]
    pub(crate) csv: Csv,
    /// Plain text.
    #[serde(skip_serializing_if = "is_usual")]
    pub(crate) text: Text,
    /// 16-bit heightmaps.
    #[serde(skip_serializing_if = "is_usual")]
    pub(crate) heightmap: Heightmap,
    /// glTF meshes.
    #[serde(skip_serializing_if = "is_usual")]
    pub(crate) mesh: Mesh,
    /// Tiled, LDtk and Godot.
    #[serde(skip_serializing_if = "is_usual")]
    pub(crate) tiles: Tiles,
    /// Sponge schematics.
    #[serde(skip_serializing_if = "is_usual")]
    pub minecraft: Minecraft,
    /// Luanti worlds.
    #[serde(skip_serializing_if = "is_usual")]
    pub luanti: Luanti,
    /// Freeciv scenarios.
    #[serde(skip_serializing_if = "is_usual")]
    pub(crate) freeciv: Freeciv,
}

fn is_usual<T: Default + PartialEq>(table: &T) -> bool {
    *table == T::default()
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "ExportCsv")]
pub(crate) struct Csv {
    /// Write each cell's place in the legend, not its name. A name that a spreadsheet would run as
    /// a formula gets a `'` before it.
    pub indices: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "ExportText")]
pub(crate) struct Text {
    /// By layer, the character for a name or a number. The others are chosen for you.
    pub characters: BTreeMap<String, BTreeMap<String, String>>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "ExportHeightmap")]
pub(crate) struct Heightmap {
    /// The heights that become 0 and 65535. By default a world's bottom and top, so that areas
    /// fit together, and for other maps the least and the greatest height.
    pub range: Option<[f64; 2]>,
    /// The layers that get a mask for each of their names. By default `biome`, if the map has it.
    pub masks: Option<Vec<String>>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "ExportMesh")]
pub(crate) struct Mesh {
    /// How many cell widths the highest point lies above the lowest. A world keeps its heights.
    pub height: Option<f32>,
}

impl Settings {
    /// The checked table of a merged recipe. The files that it names are added to `files`.
    pub fn read(tree: &mut Node, files: &Attachments) -> Result<Self, Diagnostic> {
        mapwright_grid::import::expand_exports(tree)?;
        let settings: Self = export_table(tree, files)?.unwrap_or_default();
        settings.check().map_err(|problem| tree.locate(problem))?;
        Ok(settings)
    }

    /// The checked table of the recipe that a map carries.
    pub fn of_map(map: &Map) -> Result<Self, MapError> {
        Self::of_recipe(&map.recipe)
    }

    /// The table of a resolved recipe.
    pub fn of_recipe(recipe: &serde_json::Value) -> Result<Self, MapError> {
        let wrong = |fault: String| MapError::new(format!("the map's recipe is wrong: {fault}"));
        let settings: Option<Self> = export_table_of_map(recipe)
            .map_err(|error| wrong(format!("{}: {}", error.key(), error.message())))?;
        let settings = settings.unwrap_or_default();
        settings.check().map_err(|problem| wrong(problem.to_string()))?;
        Ok(settings)
    }

    /// The id, the file's name and the contents of each of the user's Tiled tilesets.
    pub fn tilesets(&self) -> impl Iterator<Item = (&String, &str, &[u8])> {
        self.tiles.tilesets.iter().map(|(id, it)| (id, it.name.as_str(), it.file.bytes()))
    }

    fn check(&self) -> Result<(), Problem> {
        self.text.check()?;
        if self.heightmap.range.is_some_and(|[low, high]| low >= high) {
            let problem = Problem::new(key!["export", "heightmap", "range"], "the range is empty");
            return Err(problem.help("put the lower height first"));
        }
        let height = self.mesh.height.unwrap_or_default();
        Problem::unless_within(key!["export", "mesh", "height"], height, 0.0..=65536.0)?;
        self.tiles.check()?;
        self.minecraft.check()?;
        self.luanti.check()?;
        self.freeciv.check()
    }
}

impl Text {
    fn check(&self) -> Result<(), Problem> {
        for (layer, characters) in &self.characters {
            for (name, text) in characters {
                if text.chars().count() != 1 || text.contains(char::is_control) {
                    let key = key!["export", "text", "characters", layer, name];
                    let problem =
                        Problem::new(key, format!("{text:?} is not one visible character"));
                    return Err(problem.help("write one, such as \"#\""));
                }
            }
        }
        Ok(())
    }
}
