//! TOML, through the `toml` crate's spanned tree.

use std::ops::Range;
use std::sync::Arc;

use toml::de::{DeTable, DeValue};

use super::{float, integer, limit_nesting, list, syntax_error};
use crate::{Diagnostic, Node, Place, Source, Table, Value};

pub(super) fn read(source: &Arc<Source>) -> Result<Node, Diagnostic> {
    let table = DeTable::parse(&source.text).map_err(|error| {
        let place = Place::new(source, error.span().unwrap_or_default());
        syntax_error("TOML", error.message(), &place)
    })?;
    Locator { source, offset: 0 }.node(&DeValue::Table(table.into_inner()), 0..0, 0)
}

/// Places the values that were parsed from `offset` on in a source.
pub(super) struct Locator<'a> {
    pub source: &'a Arc<Source>,
    pub offset: usize,
}

impl Locator<'_> {
    pub fn node(
        &self,
        value: &DeValue,
        span: Range<usize>,
        depth: usize,
    ) -> Result<Node, Diagnostic> {
        let place = self.place(span);
        limit_nesting(depth, &place)?;
        let value = match value {
            DeValue::Boolean(flag) => Value::Bool(*flag),
            DeValue::Integer(number) => integer(number.as_str(), number.radix(), &place)?,
            DeValue::Float(number) => float(number.as_str(), &place)?,
            DeValue::String(text) => Value::Text(text.to_string()),
            DeValue::Datetime(_) => Value::Text(place.text().to_owned()),
            DeValue::Array(items) => {
                let items =
                    items.iter().map(|item| self.node(item.get_ref(), item.span(), depth + 1));
                list(items.collect::<Result<_, _>>()?, &place)?
            }
            DeValue::Table(entries) => {
                let mut table = Table::new();
                for (key, value) in entries {
                    let mut node = self.node(value.get_ref(), value.span(), depth + 1)?;
                    node.key_place = self.place(key.span());
                    table.insert(key.get_ref().to_string(), node);
                }
                Value::Table(table)
            }
        };
        Ok(Node::new(value, place))
    }

    fn place(&self, span: Range<usize>) -> Place {
        Place::new(self.source, self.offset + span.start..self.offset + span.end)
    }
}
