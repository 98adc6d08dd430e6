//! Tables that say what they are.

use std::borrow::Cow;
use std::ops::Deref;

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::ser::Error;
use serde::{Deserialize, Serialize, Serializer};
use serde_json::{Value as Json, json};

/// An enum written as a table whose `type` names the variant: `{ type = "walk", steps = 9 }`.
///
/// The enum derives `Serialize` and `Deserialize` without a tag, and `JsonSchema` with
/// `#[schemars(tag = "type")]`. Its variants are structs, or wrap one. An enum of bare names
/// needs none of this.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(transparent)]
pub struct Typed<E>(pub E);

impl<E> Deref for Typed<E> {
    type Target = E;

    fn deref(&self) -> &E {
        &self.0
    }
}

impl<E: Serialize> Serialize for Typed<E> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let variant = match serde_json::to_value(&self.0).map_err(S::Error::custom)? {
            Json::String(name) => Some((name, json!({}))),
            Json::Object(variant) => variant.into_iter().next(),
            _ => None,
        };
        let Some((name, Json::Object(mut table))) = variant else {
            return Err(S::Error::custom("a typed setting must be an enum of tables"));
        };
        table.insert("type".to_owned(), name.into());
        table.serialize(serializer)
    }
}

impl<E: JsonSchema> JsonSchema for Typed<E> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        E::schema_name()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        generator.subschema_for::<E>()
    }
}
