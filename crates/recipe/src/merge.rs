//! How one recipe lies over another.

use mapwright_core::suggest;

use crate::read::split_key;
use crate::{Diagnostic, Node, Value};

/// Tables merge; lists and plain values replace; so does a table whose `type` changes.
pub(crate) fn merge(under: &mut Node, over: Node) {
    merge_within(under, over, false);
}

/// In a user's `data`, `type` is a key like any other.
fn merge_within(under: &mut Node, over: Node, in_data: bool) {
    let type_of =
        |node: &Node| node.get("type").and_then(|name| name.text().ok()).map(str::to_owned);
    let retyped = matches!((type_of(under), type_of(&over)), (Some(old), Some(new)) if old != new);
    match (&mut under.value, over.value) {
        (Value::Table(table), Value::Table(entries)) if in_data || !retyped => {
            for (key, node) in entries {
                match table.get_mut(&key) {
                    Some(old) => merge_within(old, node, in_data || key == "data"),
                    None => drop(table.insert(key, node)),
                }
            }
            // An error about the whole table then points into the file nearest to the user.
            (under.place, under.key_place) = (over.place, over.key_place);
        }
        (_, value) => *under = Node { value, ..over },
    }
}

/// Deletes what one entry of a `remove` list names.
pub(crate) fn remove(tree: &mut Node, entry: &Node) -> Result<(), Diagnostic> {
    let dotted = entry.text()?;
    let fault = |help: String| {
        Diagnostic::new(format!("there is no `{dotted}` to remove")).at(&entry.place).help(help)
    };
    let keys =
        split_key(dotted).ok_or_else(|| fault("write a key such as `resources.iron`".into()))?;
    let mut node = tree;
    for (depth, key) in keys.iter().enumerate() {
        let table = node.table_mut().ok_or_else(|| fault("only a table has keys".into()))?;
        if !table.contains_key(key) {
            return Err(fault(suggest(key, table.keys())));
        }
        if depth + 1 == keys.len() {
            table.remove(key);
            break;
        }
        node = table.get_mut(key).expect("the key was just found");
    }
    Ok(())
}
