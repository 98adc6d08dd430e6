//! Views of chunks, and the stream that a worker holds.

use binding::records::{CoarseCell, UpdateInfo, ViewInfo};
use wasm_bindgen::prelude::*;

use crate::world::Chunk;
use crate::{Outcome, json};

#[wasm_bindgen]
pub struct ChunkView(pub(crate) mapwright::ChunkView);

#[wasm_bindgen]
impl ChunkView {
    pub fn info(&self) -> String {
        json(ViewInfo::from(&self.0))
    }

    pub fn buffer(&self, surface: &str, name: &str) -> Outcome<Vec<u8>> {
        Ok(binding::buffer(&self.0.mesh, surface, name)?.to_vec())
    }

    pub fn light(&self) -> Option<Vec<u8>> {
        self.0.light.as_ref().map(mapwright::Light::levels)
    }

    pub fn chunk(&self) -> Option<Chunk> {
        self.0.chunk.clone().map(Chunk)
    }

    pub fn cells(&self) -> String {
        json(CoarseCell::all(&self.0))
    }
}

#[wasm_bindgen]
pub struct Stream(pub(crate) mapwright::Stream);

#[wasm_bindgen]
impl Stream {
    pub fn set_viewers(&self, places: &[i32]) -> Outcome<()> {
        Ok(self.0.set_viewers(places.as_chunks().0)?)
    }

    pub fn wait(&self) -> Option<Update> {
        self.0.wait().map(Update)
    }
}

#[wasm_bindgen]
pub struct Update(mapwright::StreamUpdate);

#[wasm_bindgen]
impl Update {
    pub fn info(&self) -> String {
        json(UpdateInfo::from(&self.0))
    }

    pub fn take_views(&mut self) -> Vec<ChunkView> {
        self.0.show.drain(..).map(ChunkView).collect()
    }
}
