//! JSON, with the comments and trailing commas that editors allow.

use std::sync::Arc;

use jsonc_parser::ast::Value as Parsed;
use jsonc_parser::common::{Range, Ranged};
use jsonc_parser::{ParseOptions, parse_to_ast};

use super::{float, integer, limit_nesting, list, syntax_error};
use crate::{Diagnostic, Node, Place, Source, Table, Value};

pub(super) fn read(source: &Arc<Source>) -> Result<Node, Diagnostic> {
    let options = ParseOptions {
        allow_missing_commas: false,
        allow_loose_object_property_names: false,
        allow_hexadecimal_numbers: false,
        allow_extended_string_escapes: false,
        allow_non_finite_numbers: true,
        ..ParseOptions::default()
    };
    let parsed = parse_to_ast(&source.text, &Default::default(), &options).map_err(|error| {
        let message = error.kind().to_string().to_lowercase();
        syntax_error("JSON", &message, &place(source, error.range()))
    })?;
    let Some(parsed) = parsed.value else {
        return Err(syntax_error("JSON", "the file is empty", &Place::new(source, 0..0)));
    };
    let root = node(source, &parsed, 0)?;
    match root.value {
        Value::Table(_) => Ok(root),
        _ => Err(root.expected("a table in braces")),
    }
}

fn place(source: &Arc<Source>, range: Range) -> Place {
    Place::new(source, range.start..range.end)
}

fn node(source: &Arc<Source>, parsed: &Parsed, depth: usize) -> Result<Node, Diagnostic> {
    let here = place(source, parsed.range());
    limit_nesting(depth, &here)?;
    let value = match parsed {
        Parsed::NullKeyword(_) => Value::Null,
        Parsed::BooleanLit(flag) => Value::Bool(flag.value),
        Parsed::StringLit(text) => Value::Text(text.value.to_string()),
        Parsed::NumberLit(number) if number.value.contains(['.', 'e', 'E', 'N', 'I']) => {
            float(number.value, &here)?
        }
        Parsed::NumberLit(number) => integer(number.value, 10, &here)?,
        Parsed::Array(array) => {
            let items = array.elements.iter().map(|item| node(source, item, depth + 1));
            list(items.collect::<Result<_, _>>()?, &here)?
        }
        Parsed::Object(object) => {
            let mut table = Table::new();
            for entry in &object.properties {
                let (key, key_place) = (entry.name.as_str(), place(source, entry.name.range()));
                if table.contains_key(key) {
                    return Err(syntax_error(
                        "JSON",
                        &format!("duplicate key `{key}`"),
                        &key_place,
                    ));
                }
                let child = node(source, &entry.value, depth + 1)?;
                table.insert(key.to_owned(), Node { key_place, ..child });
            }
            Value::Table(table)
        }
    };
    Ok(Node::new(value, here))
}
