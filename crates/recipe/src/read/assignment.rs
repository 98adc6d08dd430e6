//! `KEY=VALUE`, as `--set` takes it.

use std::sync::Arc;

use mapwright_core::slips;
use toml::de::{DeTable, DeValue};

use super::limit_nesting;
use super::toml::Locator;
use crate::{Diagnostic, Node, Place, Source, Table, Value};

/// The value is TOML where it parses as such, and text otherwise: shells eat the quotes.
pub(crate) fn read_assignment(source: &Arc<Source>) -> Result<Node, Diagnostic> {
    let text = &source.text;
    let mut splits = text.match_indices('=').take(8).map(|(at, _)| at);
    let Some((at, keys)) = splits.find_map(|at| Some((at, split_key(&text[..at])?))) else {
        let error = Diagnostic::new("expected KEY=VALUE").at(&Place::new(source, 0..text.len()));
        let example = r#"for example `width=66`, or `noises."hills.fine".octaves=3`"#;
        return Err(error.help(slips::near(text, 0).unwrap_or(example)));
    };
    let key_place = Place::new(source, 0..at);
    limit_nesting(keys.len(), &key_place)?;
    let written = text[at + 1..].trim();
    let offset = text.len() - text[at + 1..].trim_start().len();
    let slip = |error: &toml::de::Error| {
        let at = offset + error.span().unwrap_or_default().start;
        let place = Place::new(source, offset..text.len());
        slips::near(text, at).map(|help| Diagnostic::new("this is no value").at(&place).help(help))
    };
    let mut node = match DeValue::parse(written) {
        Ok(value) => Locator { source, offset }.node(value.get_ref(), value.span(), keys.len())?,
        Err(error) => {
            if written.starts_with(['{', '“', '‘']) {
                slip(&error).map_or(Ok(()), Err)?;
            }
            let place = Place::new(source, offset..offset + written.len());
            Node::new(Value::Text(written.to_owned()), place)
        }
    };
    for key in keys.into_iter().rev() {
        node.key_place = key_place.clone();
        node = Node::new(Value::Table(Table::from([(key, node)])), key_place.clone());
    }
    Ok(node)
}

/// The parts of a dotted TOML key, in which quotes protect a part that holds dots.
pub(crate) fn split_key(dotted: &str) -> Option<Vec<String>> {
    if dotted.contains('\n') {
        return None;
    }
    // TOML would have quotes around other letters than a to z, and shells eat them.
    if dotted.split('.').all(|part| !part.is_empty() && part.chars().all(is_plain)) {
        return Some(dotted.split('.').map(str::to_owned).collect());
    }
    let line = format!("{dotted}=0");
    let mut value = DeValue::Table(DeTable::parse(&line).ok()?.into_inner());
    let mut keys = Vec::new();
    while let DeValue::Table(table) = value {
        let (key, inner) = table.into_iter().next()?;
        keys.push(key.into_inner().into_owned());
        value = inner.into_inner();
    }
    Some(keys)
}

fn is_plain(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_' || letter == '-'
}
