//! Things on cells and between them.

use serde::{Deserialize, Serialize};

use crate::{Cell, Fields};

/// Something that sits on a cell.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Marker {
    /// What it is, such as `start`.
    #[serde(rename = "type")]
    pub kind: String,
    /// Where it is.
    pub cell: Cell,
    /// Anything else, such as `player`.
    #[serde(flatten)]
    pub fields: Fields,
}

impl Marker {
    /// A marker without further fields.
    pub fn new(kind: impl Into<String>, cell: Cell) -> Self {
        Self { kind: kind.into(), cell, fields: Fields::new() }
    }
}

/// Something that leads from one cell to another, or lies between them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Link {
    /// What it is, such as `river`.
    #[serde(rename = "type")]
    pub kind: String,
    /// The first cell.
    pub from: Cell,
    /// The second cell.
    pub to: Cell,
    /// Anything else.
    #[serde(flatten)]
    pub fields: Fields,
}

impl Link {
    /// A link without further fields.
    pub fn new(kind: impl Into<String>, from: Cell, to: Cell) -> Self {
        Self { kind: kind.into(), from, to, fields: Fields::new() }
    }
}
