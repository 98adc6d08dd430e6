//! Turns files that a recipe names into plain entries, so that the resolved recipe stands alone.

mod carried;
mod piece;
mod tileset;

pub use carried::{Carrier, carry, posed};
use mapwright_core::key;
use mapwright_map::MapError;
use mapwright_recipe::{Diagnostic, FilePath, Node, Place, Table, Value};
pub use piece::MIRRORED;
use serde_json::{Value as Json, json};
pub use tileset::tile_colors;

use crate::tiled::{TiledSet, path_from};

/// Rewrites each of `tilesets` as entries of `tiles`, and each piece's `file` as its drawing.
pub fn expand(tree: &mut Node) -> Result<(), Diagnostic> {
    let mut of_tiled = Vec::new();
    for (id, tileset) in entries(tree.get("tilesets").cloned()) {
        let under = |error: Diagnostic| error.under(&id).under("tilesets");
        for (name, tile) in tileset::read(&tileset).map_err(under)? {
            put_under(tree, &["tiles", &format!("{id}/{name}")], tile);
        }
        if let Some(path) = tileset.get("path")
            && is_tiled(&spot_of(path)?)
        {
            of_tiled.push((id.clone(), spot_of(path)?));
            if tree.nearest(&key!["export", "tiles", "tileset"]).1 {
                continue;
            }
            let entry = Value::Table(Table::from([("path".to_owned(), path.clone())]));
            put_under(
                tree,
                &["export", "tiles", "tilesets", &id],
                Node::new(entry, path.place.clone()),
            );
        }
    }
    for (id, _) in entries(tree.get("pieces").cloned()) {
        piece::read(tree, &id, &of_tiled)
            .map_err(|error| error.under("file").under(&id).under("pieces"))?;
    }
    Ok(())
}

/// Rewrites the `path` of each tileset for exports as the files that a map must carry.
pub fn expand_exports(tree: &mut Node) -> Result<(), Diagnostic> {
    let tilesets = at(tree, &["export", "tiles", "tilesets"]).and_then(Node::table_mut);
    for entry in tilesets.into_iter().flat_map(Table::values_mut) {
        let Some(path) = entry.take("path").filter(|it| !matches!(it.value, Value::Null)) else {
            continue;
        };
        let (file_path, written) = (spot_of(&path)?, path.text()?);
        let read = file_path.read().map_err(not_opened).and_then(|file| TiledSet::read(&file));
        let tileset = read.map_err(|cause| unreadable(&file_path, cause, &path.place))?;
        let images: Json =
            tileset.images().map(|image| (image, path_from(written, image))).collect();
        let name = file_path.path().rsplit('/').next();
        let carried =
            Node::from_json(&json!({"file": written, "name": name, "images": images}), &path.place);
        entry.table_mut().expect("it had a key").extend(entries(Some(carried)));
    }
    Ok(())
}

fn is_tiled(tileset: &FilePath) -> bool {
    matches!(tileset.extension().as_str(), "tsx" | "xml" | "tsj" | "json")
}

/// The keys of a table; none, if it is none.
pub fn entries(table: Option<Node>) -> Table {
    match table.map(|node| node.value) {
        Some(Value::Table(table)) => table,
        _ => Table::new(),
    }
}

/// The node under some keys.
pub fn at<'a>(tree: &'a mut Node, keys: &[&str]) -> Option<&'a mut Node> {
    keys.iter().try_fold(tree, |node, &key| node.table_mut()?.get_mut(key))
}

/// Lays a table under what is written at a key. Reading the settings reports a key that is no table.
pub fn put_under(tree: &mut Node, keys: &[&str], imported: Node) {
    let empty = || Node::new(Value::Table(Table::new()), imported.place.clone());
    let written = keys.iter().try_fold(tree, |node, &key| {
        Some(node.table_mut()?.entry(key.to_owned()).or_insert_with(empty))
    });
    if let Some(table) = written.and_then(Node::table_mut) {
        for (key, node) in entries(Some(imported)) {
            table.entry(key).or_insert(node);
        }
    }
}

/// Where the path in a text node leads.
pub fn spot_of(path: &Node) -> Result<FilePath, Diagnostic> {
    let stated_in = path.place.source.file_path.as_ref();
    let absent = || Diagnostic::new("a map's recipe cannot name a file").at(&path.place);
    Ok(stated_in.ok_or_else(absent)?.beside(path.text()?))
}

/// The error for a file that a recipe names at a place.
pub fn unreadable(file_path: &FilePath, cause: MapError, place: &Place) -> Diagnostic {
    let error = Diagnostic::new(format!("cannot read `{}`: {cause}", file_path.path())).at(place);
    cause.help.into_iter().fold(error, Diagnostic::help)
}

/// The cause for a file that is not there.
pub fn not_opened(cause: std::io::Error) -> MapError {
    MapError::new(cause.to_string())
        .help("check the path; one inside a recipe is relative to that recipe's file")
}
