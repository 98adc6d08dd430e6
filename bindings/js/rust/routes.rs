//! What a player has walked of a route map.

use binding::records::RoutesInfo;
use wasm_bindgen::prelude::*;

use crate::map::GameMap;
use crate::{Outcome, json};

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
