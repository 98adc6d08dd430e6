//! The keys that a choice sets. Of a choice and a key, the one that is nearer to the player counts:
//! an override before a file of the user's, and that before a preset. In a tie the user's key does.

use super::{DECLARED, VALUES};
use crate::merge::merge;
use crate::{Diagnostic, Node, Value};

/// These are read before any option is.
const TOO_LATE: [&str; 6] = ["extends", "packs", "remove", "kind", DECLARED, VALUES];

fn nearness(node: &Node) -> u8 {
    match &node.place.source {
        source if source.unquoted => 2,
        source => u8::from(!source.is_built_in()),
    }
}

/// Lays the `sets` of a choice over a recipe. `chosen` is where it was chosen.
pub(super) fn apply(tree: &mut Node, mut sets: Node, chosen: &Node) -> Result<(), Diagnostic> {
    if let Some((key, node)) = TOO_LATE.into_iter().find_map(|key| Some((key, sets.get(key)?))) {
        return Err(Diagnostic::new(format!("a choice cannot set `{key}`"))
            .at(&node.key_place)
            .help("set the keys themselves"));
    }
    keep_what_counts(&mut sets, tree, nearness(chosen));
    (sets.place, sets.key_place) = (tree.place.clone(), tree.key_place.clone());
    merge(tree, sets);
    Ok(())
}

/// Says whether anything of `over` is left.
fn keep_what_counts(over: &mut Node, under: &Node, chosen: u8) -> bool {
    let own = nearness(over).max(chosen);
    let (Value::Table(table), Value::Table(_)) = (&mut over.value, &under.value) else {
        return nearness(under) < own.max(1);
    };
    table.retain(|key, node| {
        under.get(key).is_none_or(|under| keep_what_counts(node, under, chosen))
    });
    !table.is_empty()
}
