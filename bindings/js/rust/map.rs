//! Maps, and the files that are made of them.

use binding::records::{LayerInfo, Link, MapInfo, Marker, Outline};
use mapwright::{Export, OutputFile, check, generate_with};
use wasm_bindgen::prelude::*;

#[cfg(feature = "cave")]
use crate::fog::Fog;
use crate::{Outcome, Recipe, json};

#[wasm_bindgen]
pub struct GameMap(pub(crate) mapwright::Map);

#[wasm_bindgen(getter_with_clone)]
pub struct Exported {
    #[wasm_bindgen(readonly)]
    pub path: String,
    #[wasm_bindgen(readonly)]
    pub bytes: Vec<u8>,
}

#[wasm_bindgen]
impl GameMap {
    pub fn generate(recipe: &Recipe, seed: &str, options: &str) -> Outcome<Self> {
        Ok(Self(generate_with(&recipe.0, seed, &binding::options(options)?)?))
    }

    pub fn from_json(text: &str) -> Outcome<Self> {
        Ok(Self(mapwright::Map::from_json(text)?))
    }

    pub fn to_json(&self) -> String {
        self.0.to_json()
    }

    pub fn info(&self) -> String {
        json(MapInfo::from(&self.0))
    }

    pub fn digest(&self) -> String {
        self.0.digest()
    }

    pub fn recipe(&self) -> Outcome<Recipe> {
        Ok(Recipe(self.0.recipe()?))
    }

    pub fn report(&self) -> String {
        self.0.report().to_json()
    }

    pub fn check(&self) -> Outcome<String> {
        Ok(check(&self.0)?.to_json())
    }

    pub fn layer_info(&self, name: &str) -> Outcome<String> {
        Ok(json(LayerInfo::from(self.0.layer(name)?)))
    }

    pub fn layer_values(&self, name: &str) -> Outcome<Vec<f64>> {
        Ok(self.0.layer(name)?.values().collect())
    }

    pub fn markers(&self) -> String {
        json(Marker::all(&self.0))
    }

    pub fn links(&self) -> String {
        json(Link::all(&self.0))
    }

    pub fn positions(&self) -> Vec<f64> {
        (0..self.0.cell_count()).filter_map(|cell| self.0.position(cell)).flatten().collect()
    }

    pub fn cell(&self, column: i32, row: i32) -> Option<usize> {
        self.0.cell(column, row)
    }

    pub fn neighbours(&self, cell: usize) -> Vec<usize> {
        self.0.neighbours(cell).collect()
    }

    #[cfg(feature = "world")]
    pub fn blocks(&self) -> Vec<u16> {
        binding::volume(&self.0).map(|volume| volume.block_indices()).unwrap_or_default()
    }

    pub fn outlines(&self, owners: Vec<i32>) -> Outcome<String> {
        Ok(json(Outline::all(&self.0, owners)?))
    }

    pub fn export(&self, path: &str, choices: &str) -> Outcome<Vec<Exported>> {
        self.files(path, &binding::export(choices)?)
    }

    #[cfg(feature = "cave")]
    pub fn export_in_fog(&self, path: &str, choices: &str, fog: &Fog) -> Outcome<Vec<Exported>> {
        self.files(path, &binding::export(choices)?.fog(&fog.0))
    }

    fn files(&self, path: &str, export: &Export) -> Outcome<Vec<Exported>> {
        let exported = |file: OutputFile| Exported {
            path: file.path.display().to_string(),
            bytes: file.bytes,
        };
        Ok(self.0.export(path, export)?.into_iter().map(exported).collect())
    }
}
