//! What a player has seen of a cave.

use wasm_bindgen::prelude::*;

use crate::Outcome;
use crate::map::GameMap;

#[wasm_bindgen]
pub struct Fog(pub(crate) mapwright::Fog);

#[wasm_bindgen]
impl Fog {
    #[wasm_bindgen(constructor)]
    pub fn new(map: &GameMap, saved: Option<String>) -> Outcome<Self> {
        Ok(Self(match saved {
            Some(text) => mapwright::Fog::from_json(&map.0, &text)?,
            None => mapwright::Fog::new(&map.0)?,
        }))
    }

    pub fn visible_from(&self, cell: usize) -> Vec<usize> {
        self.0.visible_from(cell)
    }

    pub fn reveal(&mut self, cell: usize) -> Vec<usize> {
        self.0.reveal(cell)
    }

    pub fn is_explored(&self, cell: usize) -> bool {
        self.0.is_explored(cell)
    }

    pub fn explored(&self) -> Vec<usize> {
        self.0.explored().collect()
    }

    pub fn light(&self, cell: usize) -> f32 {
        self.0.light(cell)
    }

    pub fn to_json(&self) -> String {
        self.0.to_json()
    }
}
