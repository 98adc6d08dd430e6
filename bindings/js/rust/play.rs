//! What a player has seen of a cave, and walked of a route map.

use binding::records::RoutesInfo;
use wasm_bindgen::prelude::*;

use crate::map::GameMap;
use crate::{Outcome, json};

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

#[wasm_bindgen]
pub struct Routes(mapwright::Routes);

#[wasm_bindgen]
impl Routes {
    #[wasm_bindgen(constructor)]
    pub fn new(map: &GameMap) -> Outcome<Self> {
        Ok(Self(mapwright::Routes::new(map.0.clone())?))
    }

    pub fn info(&self) -> String {
        json(RoutesInfo::from(&self.0))
    }
}

#[wasm_bindgen]
pub struct Progress(mapwright::Progress);

#[wasm_bindgen]
impl Progress {
    #[wasm_bindgen(constructor)]
    pub fn new(routes: &Routes, saved: Option<String>) -> Outcome<Self> {
        Ok(Self(match saved {
            Some(text) => mapwright::Progress::from_json(&routes.0, &text)?,
            None => mapwright::Progress::new(&routes.0),
        }))
    }

    pub fn node(&self) -> usize {
        self.0.node().id
    }

    pub fn visited(&self) -> Vec<usize> {
        self.0.visited().to_vec()
    }

    pub fn choices(&self) -> Vec<usize> {
        self.0.choices().to_vec()
    }

    pub fn move_to(&mut self, id: usize) -> Outcome<usize> {
        Ok(self.0.move_to(id)?.id)
    }

    pub fn to_json(&self) -> String {
        self.0.to_json()
    }
}
