//! Turns files that a recipe names into plain entries, so that the resolved recipe stands alone.

mod piece;
mod tileset;

use mapwright_map::MapError;
use mapwright_recipe::{Diagnostic, FilePath, Node, Place, Table, Value};

/// Rewrites each of `tilesets` as entries of `tiles`, and each piece's `file` as its drawing.
pub fn expand(tree: &mut Node) -> Result<(), Diagnostic> {
    let mut tiles = Vec::new();
    if let Some(Value::Table(tilesets)) = tree.get("tilesets").map(|node| &node.value) {
        for (id, tileset) in tilesets {
            tiles.extend(
                tileset::read(id, tileset).map_err(|error| error.under(id).under("tilesets"))?,
            );
        }
    }
    for (id, tile) in tiles {
        let empty = || Node::new(Value::Table(Table::new()), tile.place.clone());
        let all = tree.table_mut().map(|top| top.entry("tiles".to_owned()).or_insert_with(empty));
        if let Some(all) = all.and_then(Node::table_mut) {
            lay_under(all.entry(id).or_insert_with(empty), tile);
        }
    }
    let pieces = tree.table_mut().and_then(|top| top.get_mut("pieces")).and_then(Node::table_mut);
    for (id, piece) in pieces.into_iter().flatten() {
        piece::read(piece).map_err(|error| error.under("file").under(id).under("pieces"))?;
    }
    Ok(())
}

/// Gives `written` each key of `imported` that it lacks.
fn lay_under(written: &mut Node, imported: Node) {
    if let (Some(table), Value::Table(entries)) = (written.table_mut(), imported.value) {
        for (key, node) in entries {
            table.entry(key).or_insert(node);
        }
    }
}

/// Where the path in a text node leads.
fn spot_of(path: &Node) -> Result<FilePath, Diagnostic> {
    let stated_in = path.place.source.file_path.as_ref();
    let absent = || Diagnostic::new("a map's recipe cannot name a file").at(&path.place);
    Ok(stated_in.ok_or_else(absent)?.beside(path.text()?))
}

fn unreadable(file_path: &FilePath, cause: MapError, place: &Place) -> Diagnostic {
    let error = Diagnostic::new(format!("cannot read `{}`: {cause}", file_path.path())).at(place);
    cause.help.into_iter().fold(error, Diagnostic::help)
}

fn not_opened(cause: std::io::Error) -> MapError {
    MapError::new(cause.to_string())
        .help("check the path; one inside a recipe is relative to that recipe's file")
}
