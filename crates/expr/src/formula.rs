//! An expression as a recipe holds it.

use std::borrow::Cow;
use std::fmt;

use mapwright_core::{KeyPath, Problem};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::{self, Deserialize, Deserializer, Visitor};
use serde::{Serialize, Serializer};

use crate::{Expr, Node, parse};

/// A setting that is a plain number or the text of an expression.
#[derive(Clone, Debug, PartialEq)]
pub enum Formula {
    /// Written as a number.
    Number(f64),
    /// Written as a text.
    Text(String),
}

impl Formula {
    /// The tree of the setting at `key`.
    pub fn parse(&self, key: &KeyPath) -> Result<Expr, Problem> {
        match self {
            Self::Number(value) => Ok(Expr::new(Node::Number(*value), 0..0)),
            Self::Text(text) => parse(text, key),
        }
    }
}

impl From<f64> for Formula {
    fn from(value: f64) -> Self {
        Self::Number(value)
    }
}

impl From<&str> for Formula {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl Serialize for Formula {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Number(value) => serializer.serialize_f64(*value),
            Self::Text(text) => serializer.serialize_str(text),
        }
    }
}

impl<'de> Deserialize<'de> for Formula {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(FormulaVisitor)
    }
}

struct FormulaVisitor;

impl Visitor<'_> for FormulaVisitor {
    type Value = Formula;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a number or an expression in quotes")
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<Formula, E> {
        self.visit_f64(value as f64)
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> Result<Formula, E> {
        self.visit_f64(value as f64)
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<Formula, E> {
        if value.is_finite() { Ok(value.into()) } else { Err(E::custom("a number must be finite")) }
    }

    /// `--set` reads `true` and `false` as truth values, and each is also an expression.
    fn visit_bool<E: de::Error>(self, value: bool) -> Result<Formula, E> {
        Ok(Formula::Text(value.to_string()))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Formula, E> {
        Ok(text.into())
    }
}

impl JsonSchema for Formula {
    fn schema_name() -> Cow<'static, str> {
        "Formula".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({
            "description": "A number, or an expression such as \"2 * height + 1\".",
            "type": ["number", "string", "boolean"],
        })
    }
}
