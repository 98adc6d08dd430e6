//! Borrowed views of what lies in a map.

use std::fmt;
use std::sync::LazyLock;

use serde::Deserialize;
use serde_json::Value as Json;

use crate::Error;

/// One line of a legend: a terrain, a biome, a tile. It displays as its name.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Entry<'a> {
    /// The id that the recipe gives the thing.
    pub name: &'a str,
    /// Its red, green and blue in pictures.
    pub color: Option<[u8; 3]>,
    /// The rest, such as `class` and `data`.
    pub fields: Fields<'a>,
}

impl<'a> Entry<'a> {
    pub(crate) fn of(entry: &'a mapwright_map::Entry) -> Self {
        Self {
            name: &entry.name,
            color: entry.color.map(|color| color.0),
            fields: Fields(&entry.fields),
        }
    }

    /// What players read: its `label`, or else its name.
    pub fn label(self) -> &'a str {
        self.fields.text("label").unwrap_or(self.name)
    }

    /// The `data` table that the recipe gives it. It is empty if there is none.
    pub fn data(self) -> Fields<'a> {
        self.fields.data()
    }
}

impl fmt::Display for Entry<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}

/// Something that sits on a cell.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Marker<'a> {
    /// What it is, such as `start`: the document's `type`.
    pub kind: &'a str,
    /// Where it is.
    pub cell: usize,
    /// The rest, such as `player` and `data`.
    pub fields: Fields<'a>,
}

impl<'a> Marker<'a> {
    pub(crate) fn of(marker: &'a mapwright_map::Marker) -> Self {
        Self { kind: &marker.kind, cell: marker.cell.index(), fields: Fields(&marker.fields) }
    }
}

/// Something that leads from one cell to another, or lies between them.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Link<'a> {
    /// What it is, such as `river`: the document's `type`.
    pub kind: &'a str,
    /// The first cell.
    pub from: usize,
    /// The second cell.
    pub to: usize,
    /// The rest.
    pub fields: Fields<'a>,
}

impl<'a> Link<'a> {
    pub(crate) fn of(link: &'a mapwright_map::Link) -> Self {
        Self {
            kind: &link.kind,
            from: link.from.index(),
            to: link.to.index(),
            fields: Fields(&link.fields),
        }
    }
}

/// Values by key. A getter that gives an `Option` gives `None` when the key is absent or holds
/// something else.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fields<'a>(pub(crate) &'a mapwright_map::Fields);

impl<'a> Fields<'a> {
    /// The keys.
    pub fn keys(self) -> impl Iterator<Item = &'a str> {
        self.0.keys().map(String::as_str)
    }

    /// A value as any type that serde can read. Ask for an `Option` if the key may be absent.
    pub fn get<T: Deserialize<'a>>(self, key: &str) -> Result<T, Error> {
        let value = self.0.get(key);
        T::deserialize(value.unwrap_or(&Json::Null)).map_err(|error| match value {
            Some(_) => Error::plain(format!("`{key}` is wrong: {error}")),
            None => Error::plain(format!("`{key}` is missing")),
        })
    }

    /// All of it as a type of your own.
    pub fn parse<T: Deserialize<'a>>(self) -> Result<T, Error> {
        T::deserialize(self.0)
            .map_err(|error| Error::plain(format!("cannot read {}: {error}", self.to_json())))
    }

    /// A number.
    pub fn number(self, key: &str) -> Option<f64> {
        self.0.get(key)?.as_f64()
    }

    /// A list of numbers.
    pub fn numbers(self, key: &str) -> Option<Vec<f64>> {
        self.0.get(key)?.as_array()?.iter().map(|item| item.as_f64()).collect()
    }

    /// A text.
    pub fn text(self, key: &str) -> Option<&'a str> {
        self.0.get(key)?.as_str()
    }

    /// `true` or `false`.
    pub fn flag(self, key: &str) -> Option<bool> {
        self.0.get(key)?.as_bool()
    }

    /// A table, such as `data`.
    pub fn table(self, key: &str) -> Option<Self> {
        self.0.get(key)?.as_object().map(Self)
    }

    /// All of it as a JSON object.
    pub fn to_json(self) -> String {
        Json::from(self.0.clone()).to_string()
    }

    pub(crate) fn data(self) -> Self {
        static EMPTY: LazyLock<mapwright_map::Fields> = LazyLock::new(Default::default);
        self.table("data").unwrap_or(Self(&EMPTY))
    }

    /// The tables in a list.
    pub(crate) fn tables(self, key: &str) -> Result<Vec<Self>, Error> {
        let list = self.0.get(key).and_then(Json::as_array);
        list.and_then(|list| list.iter().map(|item| item.as_object().map(Self)).collect())
            .ok_or_else(|| Error::plain(format!("`{key}` must be a list of tables")))
    }
}
