//! Endless worlds, and their chunks.

use binding::records::{ChunkMarker, WorldInfo};
use wasm_bindgen::prelude::*;

use crate::map::GameMap;
use crate::view::{ChunkView, Stream};
use crate::{Outcome, Recipe, json};

#[wasm_bindgen]
pub struct World(mapwright::World);

#[wasm_bindgen]
impl World {
    #[wasm_bindgen(constructor)]
    pub fn new(recipe: &Recipe, seed: &str, options: &str) -> Outcome<Self> {
        Ok(Self(binding::world(&recipe.0, seed.into(), options)?))
    }

    pub fn info(&self) -> String {
        json(WorldInfo::from(&self.0))
    }

    pub fn chunk(&self, x: i32, z: i32) -> Chunk {
        Chunk(self.0.chunk(x, z))
    }

    pub fn view(&self, x: i32, z: i32, scale: u32) -> Outcome<ChunkView> {
        Ok(ChunkView(self.0.view(x, z, scale)?))
    }

    pub fn stream(&self, options: &str) -> Outcome<Stream> {
        Ok(Stream(self.0.stream(&binding::streaming(options)?)?))
    }

    pub fn map(&self, options: &str) -> Outcome<GameMap> {
        Ok(GameMap(self.0.map(&binding::options(options)?)?))
    }

    pub fn spawn(&self) -> Outcome<String> {
        Ok(json(self.0.spawn()?))
    }

    pub fn locate_biome(&self, name: &str, x: i32, z: i32, radius: u32) -> Outcome<String> {
        Ok(json(self.0.locate_biome(name, [x, z], radius)?))
    }

    pub fn locate_structure(&self, name: &str, x: i32, z: i32, radius: u32) -> Outcome<String> {
        Ok(json(self.0.locate_structure(name, [x, z], radius)?))
    }

    pub fn locate_gateway(&self, name: &str, x: i32, z: i32, radius: u32) -> Outcome<String> {
        Ok(json(self.0.locate_gateway(name, [x, z], radius)?))
    }

    pub fn describe(&self, x: i32, y: i32, z: i32) -> Outcome<String> {
        Ok(json(self.0.describe(x, y, z)?))
    }
}

#[wasm_bindgen]
pub struct Chunk(pub(crate) mapwright::Chunk);

#[wasm_bindgen]
impl Chunk {
    pub fn blocks(&self) -> Vec<u16> {
        self.0.block_indices()
    }

    pub fn biomes(&self) -> Vec<u16> {
        self.0.biome_indices()
    }

    pub fn terrains(&self) -> Vec<u16> {
        self.0.terrain_indices()
    }

    pub fn ground(&self) -> Vec<i32> {
        self.0.ground_heights().to_vec()
    }

    pub fn water(&self) -> Vec<i32> {
        self.0.water_heights().to_vec()
    }

    pub fn markers(&self) -> String {
        json(ChunkMarker::all(&self.0))
    }
}
