//! The located tree.

use std::collections::BTreeMap;

use mapwright_core::{KeyPath, Problem, Step};
use serde_json::Value as Json;

use crate::{Diagnostic, Place};

/// Values by key, in the order of the keys.
pub type Table = BTreeMap<String, Node>;

/// A value of a recipe, and where it was written.
#[derive(Clone, Debug)]
pub struct Node {
    /// The value.
    pub value: Value,
    /// Where the value is written.
    pub place: Place,
    /// Where its key is written; for an item of a list, the same as `place`.
    pub key_place: Place,
}

/// What TOML and JSON can both say.
#[derive(Clone, Debug)]
pub enum Value {
    /// JSON's `null`: an optional setting that is off.
    Null,
    /// `true` or `false`.
    Bool(bool),
    /// A whole number that fits `i64` or `u64`.
    Integer(i128),
    /// A finite number.
    Float(f64),
    /// Text.
    Text(String),
    /// Values in order.
    List(Vec<Node>),
    /// Values by key.
    Table(Table),
}

impl Node {
    /// The key under which a [`Reader`](crate::Reader) lists its warnings, each a text at its place.
    pub const WARNINGS: &str = "$warnings";

    /// A value written at `place`.
    pub fn new(value: Value, place: Place) -> Self {
        Self { value, key_place: place.clone(), place }
    }

    /// JSON as a tree in which every node has this one place.
    pub fn from_json(json: &Json, place: &Place) -> Self {
        let child = |json| Self::from_json(json, place);
        let value = match json {
            Json::Null => Value::Null,
            Json::Bool(flag) => Value::Bool(*flag),
            Json::Number(number) => match number.as_i128() {
                Some(whole) => Value::Integer(whole),
                None => number.as_f64().map_or(Value::Null, Value::Float),
            },
            Json::String(text) => Value::Text(text.clone()),
            Json::Array(items) => Value::List(items.iter().map(child).collect()),
            Json::Object(table) => {
                Value::Table(table.iter().map(|(key, json)| (key.clone(), child(json))).collect())
            }
        };
        Self::new(value, place.clone())
    }

    /// The value under a key of this table.
    pub fn get(&self, key: &str) -> Option<&Self> {
        match &self.value {
            Value::Table(table) => table.get(key),
            _ => None,
        }
    }

    /// The entries, if this is a table.
    pub fn table_mut(&mut self) -> Option<&mut Table> {
        match &mut self.value {
            Value::Table(table) => Some(table),
            _ => None,
        }
    }

    /// Takes a key out of this table.
    pub fn take(&mut self, key: &str) -> Option<Self> {
        self.table_mut()?.remove(key)
    }

    /// The text, or an error at this place.
    pub fn text(&self) -> Result<&str, Diagnostic> {
        match &self.value {
            Value::Text(text) => Ok(text),
            Value::Integer(_) | Value::Float(_) | Value::Bool(_) if self.place.source.unquoted => {
                Ok(self.place.text())
            }
            Value::List(_) | Value::Table(_) | Value::Null => Err(self.expected("text")),
            _ => Err(self.expected("text").help("put it in quotes")),
        }
    }

    /// The items of a list, or this value alone when it is no list.
    pub fn one_or_many(&self) -> &[Self] {
        match &self.value {
            Value::List(items) => items,
            _ => std::slice::from_ref(self),
        }
    }

    /// An error at this place: something else should stand here.
    pub fn expected(&self, wanted: &str) -> Diagnostic {
        let found = match &self.value {
            Value::Null => "`null`".to_owned(),
            Value::Bool(flag) => format!("`{flag}`"),
            Value::Integer(number) => format!("the number {number}"),
            Value::Float(number) => format!("the number {number:?}"),
            Value::Text(text) if text.len() <= 40 => format!("the text {text:?}"),
            Value::Text(_) => "text".to_owned(),
            Value::List(_) => "a list".to_owned(),
            Value::Table(_) => "a table".to_owned(),
        };
        let error = Diagnostic::new(format!("expected {wanted}, found {found}"));
        error.at(&self.place).help(format!("write {wanted} here"))
    }

    /// The node at a path, or else the deepest one on the way to it, and whether it is the former.
    pub fn nearest(&self, key: &KeyPath) -> (&Self, bool) {
        let mut node = self;
        for step in &key.0 {
            let child = match (step, &node.value) {
                (Step::Key(key), _) => node.get(key),
                (Step::Index(index), Value::List(items)) => items.get(*index),
                (Step::Index(_), _) => None,
            };
            match child {
                Some(child) => node = child,
                None => return (node, false),
            }
        }
        (node, true)
    }

    /// Whether the user wrote any part of it, and not a preset.
    pub fn is_own(&self) -> bool {
        match &self.value {
            Value::Table(table) => table.values().any(Self::is_own),
            _ => !self.place.source.is_built_in(),
        }
    }

    /// Finds where the setting that a generator objects to is written.
    pub fn locate(&self, problem: Problem) -> Diagnostic {
        let (node, exact) = self.nearest(&problem.key);
        let mut error = Diagnostic::new(problem.message);
        match (&node.value, &problem.span) {
            _ if std::ptr::eq(node, self) => {}
            (Value::Text(_), Some(span)) if exact => {
                error = error.at(&node.place.inside_text(span))
            }
            (Value::Table(_), _) => error = error.at(&node.key_place),
            _ => error = error.at(&node.place),
        }
        if let Some(help) = problem.help {
            error = error.help(help);
        }
        problem.key.0.into_iter().rev().fold(error, Diagnostic::under)
    }
}
