//! Records, as a tree that C can walk without a JSON parser.

use std::ffi::{c_char, CStr};

use serde_json::Value as Json;

use crate::boundary::{give_text, given};

/// A record, a list or a plain value, shaped like JSON. Its readers never fail: they take NULL and
/// a value of another type as nothing, so they can be nested.
pub struct MwValue(Node);

enum Node {
    Null,
    Flag(bool),
    Number(serde_json::Number),
    Text(Terminated),
    List(Vec<MwValue>),
    Table(Vec<(Terminated, MwValue)>),
}

/// Text with a NUL at its end. A recipe's `data` may have others before it.
struct Terminated(String);

/// The type of a value.
#[repr(C)]
pub enum MwType {
    /// JSON's null, or a NULL pointer.
    Null = 0,
    /// True or false.
    Flag = 1,
    /// A number.
    Number = 2,
    /// A text.
    Text = 3,
    /// Values in order.
    List = 4,
    /// Values by key.
    Table = 5,
}

impl Terminated {
    fn new(text: String) -> Self {
        Self(text + "\0")
    }

    fn as_str(&self) -> &str {
        &self.0[..self.0.len() - 1]
    }

    fn as_ptr(&self) -> *const c_char {
        self.0.as_ptr().cast()
    }
}

impl From<Json> for MwValue {
    fn from(json: Json) -> Self {
        Self(match json {
            Json::Null => Node::Null,
            Json::Bool(flag) => Node::Flag(flag),
            Json::Number(number) => Node::Number(number),
            Json::String(text) => Node::Text(Terminated::new(text)),
            Json::Array(items) => Node::List(items.into_iter().map(Self::from).collect()),
            Json::Object(table) => Node::Table(
                table
                    .into_iter()
                    .map(|(key, value)| (Terminated::new(key), value.into()))
                    .collect(),
            ),
        })
    }
}

impl MwValue {
    pub fn get(&self, key: &str) -> Option<&Self> {
        let Node::Table(table) = &self.0 else { return None };
        table.iter().find(|(own, _)| own.as_str() == key).map(|(_, value)| value)
    }

    fn to_json(&self) -> Json {
        match &self.0 {
            Node::Null => Json::Null,
            Node::Flag(flag) => (*flag).into(),
            Node::Number(number) => number.clone().into(),
            Node::Text(text) => text.as_str().into(),
            Node::List(items) => items.iter().map(Self::to_json).collect(),
            Node::Table(table) => {
                table.iter().map(|(key, value)| (key.as_str(), value.to_json())).collect()
            }
        }
    }
}

fn node(value: Option<&MwValue>) -> &Node {
    value.map_or(&Node::Null, |value| &value.0)
}

/// A value's type.
#[no_mangle]
pub extern "C" fn mw_value_type(value: Option<&MwValue>) -> MwType {
    match node(value) {
        Node::Null => MwType::Null,
        Node::Flag(_) => MwType::Flag,
        Node::Number(_) => MwType::Number,
        Node::Text(_) => MwType::Text,
        Node::List(_) => MwType::List,
        Node::Table(_) => MwType::Table,
    }
}

/// Whether it is true.
#[no_mangle]
pub extern "C" fn mw_value_flag(value: Option<&MwValue>) -> bool {
    matches!(node(value), Node::Flag(true))
}

/// Its number, or 0.
#[no_mangle]
pub extern "C" fn mw_value_number(value: Option<&MwValue>) -> f64 {
    match node(value) {
        Node::Number(number) => number.as_f64().unwrap_or_default(),
        _ => 0.0,
    }
}

/// Its number without the fraction, or 0. A whole number is exact, even past 2^53.
#[no_mangle]
pub extern "C" fn mw_value_integer(value: Option<&MwValue>) -> i64 {
    match node(value) {
        Node::Number(number) => number.as_i64().unwrap_or_else(|| mw_value_number(value) as i64),
        _ => 0,
    }
}

/// Its text, or "".
#[no_mangle]
pub extern "C" fn mw_value_text(value: Option<&MwValue>) -> *const c_char {
    match node(value) {
        Node::Text(text) => text.as_ptr(),
        _ => [0].as_ptr(),
    }
}

/// How many values a list or a table holds, or 0.
#[no_mangle]
pub extern "C" fn mw_value_count(value: Option<&MwValue>) -> usize {
    match node(value) {
        Node::List(items) => items.len(),
        Node::Table(table) => table.len(),
        _ => 0,
    }
}

/// A list's or a table's value at an index, or NULL.
#[no_mangle]
pub extern "C" fn mw_value_at(value: Option<&MwValue>, index: usize) -> Option<&MwValue> {
    match node(value) {
        Node::List(items) => items.get(index),
        Node::Table(table) => table.get(index).map(|(_, value)| value),
        _ => None,
    }
}

/// A table's key at an index, or "".
#[no_mangle]
pub extern "C" fn mw_value_key(value: Option<&MwValue>, index: usize) -> *const c_char {
    match node(value) {
        Node::Table(table) if index < table.len() => table[index].0.as_ptr(),
        _ => [0].as_ptr(),
    }
}

/// A table's value under a key, or NULL.
#[no_mangle]
pub unsafe extern "C" fn mw_value_get(
    value: Option<&MwValue>,
    key: *const c_char,
) -> Option<&MwValue> {
    value.filter(|_| !key.is_null())?.get(CStr::from_ptr(key).to_str().ok()?)
}

/// The whole value as JSON.
#[no_mangle]
pub extern "C" fn mw_value_to_json(value: Option<&MwValue>) -> *mut c_char {
    give_text(|| Ok(given(value, "value")?.to_json().to_string()))
}

/// Frees a value, with all that it holds.
#[no_mangle]
pub extern "C" fn mw_value_free(value: Option<Box<MwValue>>) {
    drop(value);
}
