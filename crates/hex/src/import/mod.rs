//! What happens to a recipe before its settings are read.

mod basics;
mod tiled;

use mapwright_recipe::{Diagnostic, Node};

/// Completes a recipe that is not yet resolved, and rewrites a Tiled map as rows of characters.
pub fn expand(tree: &mut Node) -> Result<(), Diagnostic> {
    forget_removed(tree);
    if tree.get("revision").is_none() {
        basics::complete(tree);
    }
    tiled::expand(tree).map_err(|error| error.under("mask").under("land"))
}

/// A built-in template forgets its factor on a resource or a strategy that the user removed.
/// A factor that the user wrote on an unknown name stays an error.
fn forget_removed(tree: &mut Node) {
    let Some(top) = tree.table_mut() else { return };
    for things in ["resources", "strategies"] {
        let known = top.get_mut(things).and_then(Node::table_mut);
        let known: Vec<_> = known.into_iter().flat_map(|table| table.keys().cloned()).collect();
        let owners = top.iter_mut().filter(|(key, _)| *key == "biomes" || *key == "topologies");
        let templates =
            owners.filter_map(|(_, node)| node.table_mut()).flat_map(|it| it.values_mut());
        for factors in templates.filter_map(|it| it.table_mut()?.get_mut(things)?.table_mut()) {
            factors.retain(|name, node| known.contains(name) || !node.place.source.is_built_in());
        }
    }
}
