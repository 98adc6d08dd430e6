//! What a checker found.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use crate::Fields;

/// A map's figures, and whether it keeps each promise.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Report {
    /// Finite figures by name.
    pub metrics: BTreeMap<String, f64>,
    /// The promises, in the order in which they were checked.
    pub promises: Vec<Promise>,
    /// Figures that come in rows, such as one for each player.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub tables: Vec<Table>,
}

/// One thing that must be true of a map.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Promise {
    /// Its name, such as `fair_starts`.
    pub name: String,
    /// Whether it is true of this map.
    pub held: bool,
    /// What was measured against which limit, or what is wrong and where.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub detail: String,
    /// Anything else.
    #[serde(flatten)]
    pub fields: Fields,
}

/// Rows of figures.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table {
    /// Its name, such as `players`.
    pub name: String,
    /// The name of each column.
    pub columns: Vec<String>,
    /// Numbers or texts, one for each column.
    pub rows: Vec<Vec<Json>>,
}

impl Report {
    /// Records a figure. One that is not finite has no meaning for this map and is left out.
    pub fn metric(&mut self, name: impl Into<String>, value: f64) {
        if value.is_finite() {
            self.metrics.insert(name.into(), value);
        }
    }

    /// Records a promise, with what was measured.
    pub fn promise(&mut self, name: impl Into<String>, held: bool, detail: impl Into<String>) {
        let (name, detail) = (name.into(), detail.into());
        self.promises.push(Promise { name, held, detail, fields: Fields::new() });
    }

    /// Records a promise that holds unless there is a fault.
    pub fn promise_unless(&mut self, name: impl Into<String>, fault: Option<String>) {
        self.promise(name, fault.is_none(), fault.unwrap_or_default());
    }

    /// The promises that the map does not keep.
    pub fn broken(&self) -> impl Iterator<Item = &Promise> {
        self.promises.iter().filter(|promise| !promise.held)
    }
}
