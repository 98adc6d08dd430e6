//! The weights of a route recipe's node types.

use mapwright_core::suggest;
use serde_json::Value as Json;

use crate::kinds::route::Route;
use crate::{Error, Recipe};

impl Recipe {
    /// In a route recipe, the weight of a type of node. An act may have its own.
    pub fn node_weight(&self, id: &str) -> Result<f64, Error> {
        let types = &self.planned::<Route>()?.settings.types;
        let unknown = || Error::advice(format!("unknown type `{id}`"), suggest(id, types.keys()));
        types.get(id).map(|kind| kind.weight).ok_or_else(unknown)
    }

    /// This route recipe with another weight for a type of node.
    pub fn with_node_weight(&self, id: &str, weight: f64) -> Result<Self, Error> {
        self.node_weight(id)?;
        if !weight.is_finite() {
            return Err(Error::advice(
                format!("the weight of `{id}` is {weight}"),
                "use a finite number",
            ));
        }
        let mut recipe = Json::clone(&self.0.json);
        recipe["types"][id]["weight"] = weight.into();
        Self::parse(&format!("{recipe:#}"))
    }
}
