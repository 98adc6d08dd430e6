//! From the tree to a generator's own types, keeping the place of whatever is wrong.

mod access;
mod error;
mod node;

use serde::de::DeserializeOwned;

use crate::{Attachments, Diagnostic, Envelope, Node, Place};
use node::NodeDeserializer;

/// The settings of a merged recipe. The files that they name are added to `files`.
pub fn settings<T: DeserializeOwned>(tree: &Node, files: &Attachments) -> Result<T, Diagnostic> {
    let top = NodeDeserializer { node: tree, files, hidden: &Envelope::KEYS };
    T::deserialize(top).map_err(|error| error.at(&tree.place))
}

/// The settings in the resolved recipe that a map carries.
pub fn settings_of_map<T: DeserializeOwned>(recipe: &serde_json::Value) -> Result<T, Diagnostic> {
    let tree = Node::from_json(recipe, &Place::nowhere());
    let files = tree.get("files").map(Attachments::read).transpose()?.unwrap_or_default();
    settings(&tree, &files).map_err(|error| error.under("recipe"))
}

/// The `export` table of a merged recipe. The files that it names are added to `files`.
pub fn export_table<T: DeserializeOwned>(
    tree: &Node,
    files: &Attachments,
) -> Result<Option<T>, Diagnostic> {
    let read = |node| {
        let table = T::deserialize(NodeDeserializer { node, files, hidden: &[] });
        table.map_err(|error| error.at(&node.place).under("export"))
    };
    tree.get("export").map(read).transpose()
}

/// The `export` table in the resolved recipe that a map carries.
pub fn export_table_of_map<T: DeserializeOwned>(
    recipe: &serde_json::Value,
) -> Result<Option<T>, Diagnostic> {
    let tree = Node::from_json(recipe, &Place::nowhere());
    let files = tree.get("files").map(Attachments::read).transpose()?.unwrap_or_default();
    export_table(&tree, &files).map_err(|error| error.under("recipe"))
}
