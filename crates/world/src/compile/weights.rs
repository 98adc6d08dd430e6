//! Weighted choices between names, and between the states of a block.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;

use mapwright_core::{KeyPath, Problem, Rng};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::value::MapAccessDeserializer;
use serde::de::{self, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

/// The greatest weight.
const HEAVIEST: f64 = 1e6;

/// One name, or a table of names and their weights.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub enum Weights {
    One(String),
    Table(BTreeMap<String, f64>),
}

impl Weights {
    /// Looks each name up. One that stands for several things shares its weight among them.
    pub(crate) fn resolve<T>(
        &self,
        key: &KeyPath,
        mut find: impl FnMut(&str, &KeyPath) -> Result<Vec<T>, Problem>,
    ) -> Result<Choice<T>, Problem> {
        let rows = match self {
            Self::One(name) => vec![(name, 1.0, key.clone())],
            Self::Table(table) => {
                table.iter().map(|(name, &weight)| (name, weight, key.join(name))).collect()
            }
        };
        let (mut options, mut total) = (Vec::new(), 0.0);
        for (name, weight, key) in rows {
            Problem::unless_within(key.clone(), weight, 0.0..=HEAVIEST)?;
            let found = find(name, &key)?;
            let share = weight / found.len() as f64;
            for thing in found.into_iter().filter(|_| weight > 0.0) {
                total += share;
                options.push((total, thing));
            }
        }
        if options.is_empty() {
            let problem = Problem::new(key.clone(), "there is nothing to choose from");
            return Err(problem.help("give a name a weight above 0"));
        }
        Ok(Choice(options))
    }
}

/// One or more things, each with the sum of the weights up to its own.
#[derive(Clone, Debug)]
pub(crate) struct Choice<T>(Vec<(f64, T)>);

impl<T> Choice<T> {
    pub fn only(thing: T) -> Self {
        Self(vec![(1.0, thing)])
    }

    #[inline]
    pub fn as_only(&self) -> Option<&T> {
        (self.0.len() == 1).then(|| &self.0[0].1)
    }

    #[inline]
    pub fn pick(&self, rng: &mut Rng) -> &T {
        if let Some(thing) = self.as_only() {
            return thing;
        }
        let last = self.0.len() - 1;
        let drawn = rng.unit() * self.0[last].0;
        &self.0[self.0[..last].partition_point(|(sum, _)| *sum <= drawn)].1
    }

    pub fn all(&self) -> impl Iterator<Item = &T> {
        self.0.iter().map(|(_, thing)| thing)
    }
}

impl<'de> Deserialize<'de> for Weights {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Either;
        impl<'de> Visitor<'de> for Either {
            type Value = Weights;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a name, or a table of names and weights")
            }

            fn visit_str<E: de::Error>(self, name: &str) -> Result<Weights, E> {
                Ok(Weights::One(name.to_owned()))
            }

            fn visit_map<A: MapAccess<'de>>(self, table: A) -> Result<Weights, A::Error> {
                BTreeMap::deserialize(MapAccessDeserializer::new(table)).map(Weights::Table)
            }
        }
        deserializer.deserialize_any(Either)
    }
}

impl JsonSchema for Weights {
    fn schema_name() -> Cow<'static, str> {
        "Weights".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({
            "description": "One name, or a table of names and their weights.",
            "type": ["string", "object"],
            "additionalProperties": { "type": "number", "minimum": 0, "maximum": HEAVIEST },
        })
    }
}
