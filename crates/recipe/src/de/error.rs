//! Serde's complaints, in the words of a recipe.

use std::fmt::Display;

use mapwright_core::suggest;
use serde::de::{self, Expected, Unexpected};

use crate::Diagnostic;

impl de::Error for Diagnostic {
    /// A second line of the message is taken as advice.
    fn custom<T: Display>(message: T) -> Self {
        let message = message.to_string();
        match message.split_once('\n') {
            Some((message, help)) => Self::new(message).help(help),
            None => Self::new(message),
        }
    }

    fn invalid_type(found: Unexpected, wanted: &dyn Expected) -> Self {
        let found = match found {
            Unexpected::Seq => "a list".to_owned(),
            Unexpected::Map => "a table".to_owned(),
            other => other.to_string(),
        };
        Self::new(format!("expected {wanted}, found {found}")).help(format!("write {wanted} here"))
    }

    fn invalid_value(found: Unexpected, wanted: &dyn Expected) -> Self {
        Self::invalid_type(found, wanted)
    }

    fn unknown_variant(name: &str, known: &'static [&'static str]) -> Self {
        Self::new(format!("unknown choice `{name}`")).help(suggest(name, known))
    }

    fn unknown_field(key: &str, known: &'static [&'static str]) -> Self {
        Self::new(format!("unknown key `{key}`")).help(suggest(key, known))
    }

    fn missing_field(key: &'static str) -> Self {
        Self::new(format!("the key `{key}` is missing")).help(format!("add `{key} = ...`"))
    }
}
