//! Walking lists, tables and choices for serde, and placing the errors that come back.

use std::collections::btree_map;
use std::iter::Enumerate;
use std::slice;

use mapwright_core::suggest;
use serde::de::value::StrDeserializer;
use serde::de::{self, DeserializeSeed, Deserializer, Visitor};

use super::node::NodeDeserializer;
use crate::{Diagnostic, Node, Table, Value};

/// Reads a child, and gives an error without a place the child's.
fn read<'de, S: DeserializeSeed<'de>>(
    parent: NodeDeserializer,
    node: &Node,
    seed: S,
) -> Result<S::Value, Diagnostic> {
    let is_table = matches!(node.value, Value::Table(_));
    let place = if is_table { &node.key_place } else { &node.place };
    seed.deserialize(parent.child(node)).map_err(|error| error.at(place))
}

pub(super) struct Items<'a> {
    parent: NodeDeserializer<'a>,
    items: Enumerate<slice::Iter<'a, Node>>,
}

impl<'a> Items<'a> {
    pub fn new(parent: NodeDeserializer<'a>, items: &'a [Node]) -> Self {
        Self { parent, items: items.iter().enumerate() }
    }
}

impl<'de> de::SeqAccess<'de> for Items<'_> {
    type Error = Diagnostic;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Diagnostic> {
        let item = |(index, node): (usize, _)| {
            read(self.parent, node, seed).map_err(|error| error.under(index))
        };
        self.items.next().map(item).transpose()
    }
}

pub(super) struct Entries<'a> {
    parent: NodeDeserializer<'a>,
    entries: btree_map::Iter<'a, String, Node>,
    current: Option<(&'a String, &'a Node)>,
    known: Option<&'static [&'static str]>,
}

impl<'a> Entries<'a> {
    pub fn new(parent: NodeDeserializer<'a>, table: &'a Table) -> Self {
        Self { parent, entries: table.iter(), current: None, known: None }
    }

    /// Refuses every other key, whether or not the type remembers to.
    pub fn only(self, known: &'static [&'static str]) -> Self {
        Self { known: Some(known), ..self }
    }
}

impl<'de> de::MapAccess<'de> for Entries<'_> {
    type Error = Diagnostic;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Diagnostic> {
        let hidden = self.parent.hidden;
        self.current = self.entries.find(|(key, _)| !hidden.contains(&key.as_str()));
        let Some((key, node)) = self.current else { return Ok(None) };
        let key_value = match self.known {
            Some(known) if !known.contains(&key.as_str()) => {
                let help = suggest(key, known.iter().chain(hidden));
                Err(Diagnostic::new(format!("unknown key `{key}`")).help(help))
            }
            _ => seed.deserialize(StrDeserializer::new(key)).map(Some),
        };
        key_value.map_err(|error| error.at(&node.key_place).under(key))
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<S::Value, Diagnostic> {
        let (key, node) = self.current.expect("serde asks for a key before its value");
        read(self.parent, node, seed).map_err(|error| error.under(key))
    }
}

/// One of several choices: a bare name, or a table whose `type` is the name.
pub(super) struct Choice<'a> {
    whole: NodeDeserializer<'a>,
    name: &'a Node,
}

impl<'a> Choice<'a> {
    pub fn new(whole: NodeDeserializer<'a>, names: &[&str]) -> Result<Self, Diagnostic> {
        let help = || suggest("", names);
        let name = match &whole.node.value {
            Value::Table(table) => table.get("type"),
            _ if whole.node.text().is_ok() => Some(whole.node),
            _ => return Err(whole.node.expected("the name of a choice").help(help())),
        };
        let name = name.ok_or_else(|| Diagnostic::new("the key `type` is missing").help(help()))?;
        Ok(Self { whole, name })
    }

    /// Reads the table's other keys. A bare name has none.
    fn rest<T>(self, read: impl FnOnce(NodeDeserializer) -> T) -> T {
        let empty = Node::new(Value::Table(Table::new()), self.name.place.clone());
        let is_table = matches!(self.whole.node.value, Value::Table(_));
        let node = if is_table { self.whole.node } else { &empty };
        read(NodeDeserializer { node, files: self.whole.files, hidden: &["type"] })
    }
}

impl<'de> de::EnumAccess<'de> for Choice<'_> {
    type Error = Diagnostic;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'de>>(
        self,
        seed: S,
    ) -> Result<(S::Value, Self), Diagnostic> {
        let name = seed.deserialize(StrDeserializer::<Diagnostic>::new(self.name.text()?));
        Ok((name.map_err(|error| error.at(&self.name.place))?, self))
    }
}

impl<'de> de::VariantAccess<'de> for Choice<'_> {
    type Error = Diagnostic;

    fn unit_variant(self) -> Result<(), Diagnostic> {
        self.struct_variant(&[], de::IgnoredAny).map(drop)
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(
        self,
        seed: S,
    ) -> Result<S::Value, Diagnostic> {
        self.rest(|rest| seed.deserialize(rest))
    }

    fn tuple_variant<V: Visitor<'de>>(
        self,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, Diagnostic> {
        self.rest(|rest| rest.deserialize_tuple(length, visitor))
    }

    fn struct_variant<V: Visitor<'de>>(
        self,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Diagnostic> {
        self.rest(|rest| rest.deserialize_struct("", fields, visitor))
    }
}
