//! Rules about whole routes.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A rule about the routes through an act. It counts rooms, and not the start or a final node.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
#[schemars(tag = "type")]
pub enum RouteRule {
    /// Bounds how many rooms of some types a route has.
    Count(Tally),
    /// Bounds a route's longest unbroken run of rooms of some types.
    InARow(Tally),
    /// Bounds the moves in a row that offer no choice, on every route.
    WithoutChoice {
        /// The most moves. The move into the final node is always one of them.
        #[schemars(range(min = 1, max = 2001))]
        at_most: u32,
        /// The first row into which a move counts.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        earliest_row: Option<i32>,
        /// The last row into which a move counts.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        latest_row: Option<i32>,
        /// The acts in which the rule holds. Without any, all of them.
        #[serde(default)]
        acts: Vec<String>,
    },
    /// Bounds the difference in a score between the highest route and the lowest.
    ScoreGap {
        /// The name of a score that types have.
        score: String,
        /// The greatest difference.
        #[schemars(range(min = 0, max = 1e9))]
        at_most: f64,
        /// The first row whose rooms count.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        earliest_row: Option<i32>,
        /// The last row whose rooms count.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        latest_row: Option<i32>,
        /// The acts in which the rule holds. Without any, all of them.
        #[serde(default)]
        acts: Vec<String>,
    },
}

/// Which rooms a rule counts, on which routes, and its bounds.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Tally {
    /// The types that count.
    pub of: Vec<String>,
    /// The routes that must keep the bounds.
    #[serde(default)]
    pub on: Scope,
    /// The lower bound.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 1, max = 2000))]
    pub at_least: Option<u32>,
    /// The upper bound. Only a rule on every route may have both bounds.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(range(max = 2000))]
    pub at_most: Option<u32>,
    /// The first row whose rooms count.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub earliest_row: Option<i32>,
    /// The last row whose rooms count.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub latest_row: Option<i32>,
    /// The acts in which the rule holds. Without any, all of them.
    #[serde(default)]
    pub acts: Vec<String>,
}

/// The routes that a rule speaks of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "RouteScope")]
pub enum Scope {
    /// Whatever the player chooses.
    #[default]
    EveryRoute,
    /// At least one route.
    SomeRoute,
    /// At least one route from each room of row 1.
    EveryFirstRoom,
}

impl RouteRule {
    /// Its earliest and latest row.
    pub fn row_limits(&self) -> [Option<i32>; 2] {
        let (Self::Count(Tally { earliest_row, latest_row, .. })
        | Self::InARow(Tally { earliest_row, latest_row, .. })
        | Self::WithoutChoice { earliest_row, latest_row, .. }
        | Self::ScoreGap { earliest_row, latest_row, .. }) = self;
        [*earliest_row, *latest_row]
    }

    /// Whether it names an act, and the act has some of its rows.
    pub fn holds_in(&self, act: &super::ActView) -> bool {
        act.is_among(self.acts()) && !act.rows(self.row_limits()).is_empty()
    }

    /// The acts in which it holds; all, if there is none.
    pub fn acts(&self) -> &[String] {
        match self {
            Self::Count(tally) | Self::InARow(tally) => &tally.acts,
            Self::WithoutChoice { acts, .. } | Self::ScoreGap { acts, .. } => acts,
        }
    }
}
