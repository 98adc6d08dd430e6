//! Acts, and the settings as one of them sees them.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use mapwright_core::{KeyPath, key};
use mapwright_recipe::Data;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Between, NodeType, Settings};

/// What one act changes. Its rows count from 1 again.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct ActSettings {
    /// Acts are played by rising order, and then by id.
    pub order: i32,
    /// Its rows of rooms, in place of the recipe's `height`. A type that has no row then is left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 1, max = 2000))]
    pub height: Option<u32>,
    /// In place of the recipe's `width`. A narrow act lies in the middle of the map's columns.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 1, max = 32))]
    pub width: Option<u32>,
    /// In place of the recipe's `paths`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub paths: Option<Between>,
    /// In place of the recipe's `first_rooms`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first_rooms: Option<Between>,
    /// In place of the recipe's `min_row_width`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 1, max = 32))]
    pub min_row_width: Option<u32>,
    /// In place of the recipe's `min_density`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 0, max = 0.8))]
    pub min_density: Option<f64>,
    /// The type of its final node, in place of the recipe's `final`.
    #[serde(rename = "final", skip_serializing_if = "Option::is_none")]
    pub final_type: Option<String>,
    /// In place of the recipe's `branch_chance`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 0, max = 1))]
    pub branch_chance: Option<f64>,
    /// Weights by type, each in place of the type's own.
    pub weights: BTreeMap<String, f64>,
    /// Fixed rows by type, each list in place of the type's own.
    pub fixed_rows: BTreeMap<String, Vec<i32>>,
    /// By type, in place of its `earliest_row`.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub earliest_rows: BTreeMap<String, i32>,
    /// By type, in place of its `latest_row`.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub latest_rows: BTreeMap<String, i32>,
    /// By type, in place of its `min_count`.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub min_counts: BTreeMap<String, u32>,
    /// By type, in place of its `max_count`.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub max_counts: BTreeMap<String, u32>,
    /// Anything of yours. It reaches the legend of the `act` layer.
    pub data: Data,
}

/// The settings as one act sees them.
#[derive(Clone, Copy)]
pub struct ActView<'a> {
    /// Empty in a recipe without acts.
    pub id: &'a str,
    pub width: u32,
    pub height: u32,
    /// With as many paths, and as many first rooms, as the least width needs.
    pub paths: Between,
    pub first_rooms: Option<Between>,
    pub min_row_width: u32,
    pub min_density: f64,
    pub branch_chance: f64,
    pub final_type: &'a str,
    pub own: Option<&'a ActSettings>,
    settings: &'a Settings,
}

impl<'a> ActView<'a> {
    pub(super) fn new(settings: &'a Settings, id: &'a str, own: Option<&'a ActSettings>) -> Self {
        let width = own.and_then(|act| act.width).unwrap_or(settings.width);
        let inherited = settings.min_row_width.map_or(1, |least| least.min(width));
        let min_row_width = own.and_then(|act| act.min_row_width).unwrap_or(inherited);
        let widened = |Between { min, max }| Between {
            min: min.max(min_row_width),
            max: max.max(min_row_width),
        };
        Self {
            id,
            width,
            height: own.and_then(|act| act.height).unwrap_or(settings.height),
            paths: widened(own.and_then(|act| act.paths).unwrap_or(settings.paths)),
            first_rooms: own.and_then(|act| act.first_rooms).or(settings.first_rooms).map(widened),
            min_row_width,
            min_density: own.and_then(|act| act.min_density).unwrap_or(settings.min_density),
            branch_chance: own.and_then(|act| act.branch_chance).unwrap_or(settings.branch_chance),
            final_type: own
                .and_then(|act| act.final_type.as_deref())
                .unwrap_or(&settings.final_type),
            own,
            settings,
        }
    }

    /// The row that a setting means: -1 is the last row of rooms.
    pub fn row(&self, written: i32) -> i32 {
        if written < 0 { self.height as i32 + 1 + written } else { written }
    }

    /// Its rows of rooms from a setting's `earliest_row` to its `latest_row`.
    pub fn rows(&self, [earliest, latest]: [Option<i32>; 2]) -> RangeInclusive<u32> {
        let [first, last] = [earliest.unwrap_or(1), latest.unwrap_or(-1)].map(|row| self.row(row));
        first.max(1) as u32..=last.clamp(0, self.height as i32) as u32
    }

    /// Whether a setting's `acts` takes this act in.
    pub fn is_among(&self, acts: &[String]) -> bool {
        acts.is_empty() || acts.iter().any(|id| id == self.id)
    }

    /// A type's earliest and latest row.
    pub fn row_limits(&self, id: &str, kind: &NodeType) -> [Option<i32>; 2] {
        [
            self.by_type(id, |act| &act.earliest_rows).or(kind.earliest_row),
            self.by_type(id, |act| &act.latest_rows).or(kind.latest_row),
        ]
    }

    /// A type's weight, and its least and greatest count.
    pub fn share(&self, id: &str, kind: &NodeType) -> (f64, u32, Option<u32>) {
        if self.is_too_low_for(id, kind) {
            return (0.0, 0, None);
        }
        let most = self.by_type(id, |act| &act.max_counts).or(kind.max_count);
        let inherited = kind.min_count.min(most.unwrap_or(u32::MAX));
        let least = self.by_type(id, |act| &act.min_counts).unwrap_or(inherited);
        let weight = self.by_type(id, |act| &act.weights).unwrap_or(kind.weight);
        (weight, least, most.map(|most| most.max(least)))
    }

    fn is_too_low_for(&self, id: &str, kind: &NodeType) -> bool {
        let is_fixed = |row| self.fixed_rows().any(|(fixed, _)| fixed == row);
        self.own.is_some_and(|act| act.height.is_some())
            && self.rows(self.row_limits(id, kind)).all(is_fixed)
    }

    fn by_type<T: Copy>(
        &self,
        id: &str,
        table: fn(&ActSettings) -> &BTreeMap<String, T>,
    ) -> Option<T> {
        table(self.own?).get(id).copied()
    }

    /// A type's fixed rows, as they are written.
    pub fn written_rows(&self, id: &str, kind: &'a NodeType) -> &'a [i32] {
        self.own.and_then(|act| act.fixed_rows.get(id)).unwrap_or(&kind.fixed_rows)
    }

    /// The fixed rows that it has, each with the id of its type.
    pub fn fixed_rows(self) -> impl Iterator<Item = (u32, &'a str)> {
        self.settings.types.iter().flat_map(move |(id, kind)| {
            let rows = self.written_rows(id, kind).iter().map(move |&row| self.row(row) as u32);
            rows.filter(move |row| (1..=self.height).contains(row)).map(|row| (row, id.as_str()))
        })
    }

    /// Where its value of a key of the recipe is written.
    pub fn key(&self, name: &str) -> KeyPath {
        match serde_json::json!(self.own).get(name) {
            Some(_) => key!["acts", self.id, name],
            None => key![name],
        }
    }

    /// Where its value of a key of a type is written. An act's table has the key's plural as its name.
    pub fn type_key(&self, id: &str, name: &str) -> KeyPath {
        let table = format!("{}s", name.trim_end_matches('s'));
        match serde_json::json!(self.own)[&table].get(id) {
            Some(_) => key!["acts", self.id, &table, id],
            None => key!["types", id, name],
        }
    }

    /// " in the act `ID`", or nothing in a recipe without acts.
    pub fn mention(&self) -> String {
        self.own.map_or_else(String::new, |_| format!(" in the act `{}`", self.id))
    }
}
