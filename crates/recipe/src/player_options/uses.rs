//! The keys whose whole value is an option's.
//!
//! A resolved recipe has plain values there, so that whatever reads it needs no knowledge of
//! options. It also lists those keys, so that an option can be set again.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::VALUES;
use crate::{Node, Place, Value};

/// What each name stands for, and the id of its option.
pub(super) type Names = BTreeMap<String, (String, Node)>;

/// A key that holds an option's value. It follows the option for as long as it is not edited.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "PlayerOptionUse")]
pub(super) struct Use {
    /// The key, as a JSON pointer.
    pub at: String,
    /// What was written there: `options.ID` or `options.ID.CHOICE`.
    pub name: String,
    /// What the resolved recipe has there, unless it leaves the key out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<Json>,
}

impl Use {
    /// Puts the name back in a resolved recipe, unless the key was changed since.
    pub fn restore(&self, tree: &mut Node) -> Option<()> {
        let mut steps = Vec::from_iter(self.at.split('/').skip(1).map(unescape));
        let (last, name) = (steps.pop()?, Value::Text(self.name.clone()));
        let parent = steps.iter().try_fold(tree, |node, step| child(node, step))?;
        match (child(parent, &last), &self.value) {
            (Some(node), Some(was)) if is_same(&node.value, was) => node.value = name,
            (None, None) => {
                drop(parent.table_mut()?.insert(last, Node::new(name, Place::nowhere())))
            }
            _ => {}
        }
        Some(())
    }
}

/// Replaces each text that is one of the names. `at` points to the node.
pub(super) fn substitute(node: &mut Node, at: &str, names: &Names, found: &mut Vec<Use>) {
    match &mut node.value {
        Value::Text(text) => {
            if let Some((_, value)) = names.get(text.as_str()) {
                found.push(Use { at: at.to_owned(), name: text.clone(), value: None });
                // A fault in the value is then shown where the option is set.
                *node = Node { key_place: node.key_place.clone(), ..value.clone() };
            }
        }
        Value::List(items) => {
            for (index, item) in items.iter_mut().enumerate() {
                substitute(item, &format!("{at}/{index}"), names, found);
            }
        }
        Value::Table(table) => {
            for (key, item) in table {
                let step = key.replace('~', "~0").replace('/', "~1");
                substitute(item, &format!("{at}/{step}"), names, found);
            }
        }
        _ => {}
    }
}

/// The names that stand within the node's texts, with their values.
pub(super) fn mentioned(node: &Node, names: &Names, found: &mut BTreeMap<String, Node>) {
    match &node.value {
        _ if names.is_empty() => {}
        Value::Text(text) if text.contains(VALUES) => {
            let words = text.split(|c: char| !c.is_alphanumeric() && !"_.:".contains(c));
            let known = words.filter_map(|word| names.get_key_value(word));
            found.extend(known.map(|(name, (_, value))| (name.clone(), value.clone())));
        }
        Value::List(items) => items.iter().for_each(|item| mentioned(item, names, found)),
        Value::Table(table) => table.values().for_each(|item| mentioned(item, names, found)),
        _ => {}
    }
}

fn unescape(step: &str) -> String {
    step.replace("~1", "/").replace("~0", "~")
}

fn child<'a>(node: &'a mut Node, step: &str) -> Option<&'a mut Node> {
    match &mut node.value {
        Value::Table(table) => table.get_mut(step),
        Value::List(items) => items.get_mut(step.parse::<usize>().ok()?),
        _ => None,
    }
}

/// Programs that write JSON may spell 6.0 as 6.
fn is_same(value: &Value, json: &Json) -> bool {
    match value {
        Value::Bool(flag) => json == flag,
        Value::Integer(number) => json.as_f64() == Some(*number as f64),
        Value::Float(number) => json.as_f64() == Some(*number),
        Value::Text(text) => json == text,
        _ => false,
    }
}
