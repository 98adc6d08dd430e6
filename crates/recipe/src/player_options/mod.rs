//! Options that a pack or a preset offers to players.
//!
//! A recipe *declares* them under `player_options`, gives their *values* under `options`, and
//! *uses* one wherever it writes `options.ID`. They are settled in the merged tree before a
//! generator reads it, so they work alike for every kind of map.

mod declaration;
mod sets;
mod settle;
mod uses;

use std::fmt;

use serde::{Serialize, Serializer};
use serde_json::json;

use crate::{Node, Place};
pub use declaration::Declaration;
pub use settle::{Settled, without_options};
pub(crate) use settle::{declared_ids, spelled_out};

/// The table of declarations.
pub const DECLARED: &str = "player_options";
/// The table of values, and what stands before an option's id wherever it is used.
pub const VALUES: &str = "options";

/// Something that a recipe lets a player choose: one row of a form.
#[derive(Clone, Debug, PartialEq)]
pub struct PlayerOption {
    id: String,
    key: String,
    label: String,
    description: String,
    kind: OptionKind,
    required: bool,
    default: OptionValue,
    value: OptionValue,
}

/// Where an option's value comes from, unless it is the default.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetBy {
    /// The table of values in a recipe or a pack.
    File,
    /// `--set`, or a game's form.
    Override,
}

/// The values that an option may take.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum OptionKind {
    /// On or off.
    Boolean,
    /// A whole number.
    #[non_exhaustive]
    Integer {
        /// The least.
        min: i64,
        /// The greatest.
        max: i64,
    },
    /// Any number.
    #[non_exhaustive]
    Number {
        /// The least.
        min: f64,
        /// The greatest.
        max: f64,
    },
    /// One of these, in the order to show them.
    Choice(Vec<OptionChoice>),
    /// Any text that the key which uses it accepts.
    Text,
}

/// One entry of a choice.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OptionChoice {
    /// The option's value when it is chosen.
    pub id: String,
    /// Its name for players.
    pub label: String,
}

/// An option's value. It displays as `Loader::set` takes it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum OptionValue {
    /// Of [`OptionKind::Boolean`].
    Boolean(bool),
    /// Of [`OptionKind::Integer`].
    Integer(i64),
    /// Of [`OptionKind::Number`].
    Number(f64),
    /// A text, or the id of a choice.
    Text(String),
}

impl PlayerOption {
    /// Its name in recipes. An override may use this alone: `size=256`.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The key of its value, in a recipe file and in an override: `options.size`.
    pub fn key(&self) -> &str {
        &self.key
    }

    /// Its name for players.
    pub fn label(&self) -> &str {
        &self.label
    }

    /// What it does. This may be empty.
    pub fn description(&self) -> &str {
        &self.description
    }

    /// The values that it may take.
    pub fn kind(&self) -> &OptionKind {
        &self.kind
    }

    /// Whether it must be set. Its default is then only what a form shows first: see
    /// `Loader::accept_defaults`.
    pub fn is_required(&self) -> bool {
        self.required
    }

    /// Its value unless it is set.
    pub fn default(&self) -> &OptionValue {
        &self.default
    }

    /// Its value in this recipe.
    pub fn value(&self) -> &OptionValue {
        &self.value
    }

    /// An object with `id`, `key`, `label`, `description`, `type`, `required`, `default` and
    /// `value`; with `min` and `max` for a number, and `choices`, each an `id` and a `label`.
    pub fn to_json(&self) -> String {
        json!(self).to_string()
    }

    /// Whether it may take a value.
    pub fn allows(&self, value: &OptionValue) -> bool {
        let node = Node::from_json(&json!(value), &Place::nowhere());
        declaration::read_value(&self.id, &self.kind, &node).is_ok()
    }
}

impl Serialize for PlayerOption {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut form = match &self.kind {
            OptionKind::Boolean => json!({"type": "boolean"}),
            OptionKind::Integer { min, max } => json!({"type": "integer", "min": min, "max": max}),
            OptionKind::Number { min, max } => json!({"type": "number", "min": min, "max": max}),
            OptionKind::Choice(choices) => {
                let choices =
                    choices.iter().map(|each| json!({"id": each.id, "label": each.label}));
                json!({"type": "choice", "choices": Vec::from_iter(choices)})
            }
            OptionKind::Text => json!({"type": "text"}),
        };
        form["id"] = json!(self.id);
        form["key"] = json!(self.key);
        form["label"] = json!(self.label);
        form["description"] = json!(self.description);
        form["required"] = json!(self.required);
        form["default"] = json!(self.default);
        form["value"] = json!(self.value);
        form.serialize(serializer)
    }
}

impl fmt::Display for OptionValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(value) => write!(f, "{value}"),
            Self::Text(id) if mapwright_expr::is_name(id) => f.write_str(id),
            other => write!(f, "{}", json!(other)),
        }
    }
}

/// The values, in words: `a whole number from 2 to 8`.
impl fmt::Display for OptionKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Boolean => f.write_str("true or false"),
            Self::Integer { min, max } => write!(f, "a whole number from {min} to {max}"),
            Self::Number { min, max } => write!(f, "a number from {min} to {max}"),
            Self::Choice(choices) => {
                let ids = Vec::from_iter(choices.iter().map(|choice| choice.id.as_str()));
                write!(f, "one of {}", ids.join(", "))
            }
            Self::Text => f.write_str("text"),
        }
    }
}
