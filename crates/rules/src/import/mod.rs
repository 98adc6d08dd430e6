//! Turns the files of `collapse` into a drawing and states, so that the resolved recipe stands alone.

mod example;
mod names;
mod tileset;

use mapwright_grid::import::{at, not_opened, put_under, spot_of, unreadable};
use mapwright_recipe::{Diagnostic, Node, Value, decode_text};
use names::Names;
use serde_json::json;

use crate::symbols::rows;

/// Rewrites `collapse.example` and `collapse.tileset`, and adds a state for each symbol of the
/// example that has none. With `collapse`, all cells are free unless the recipe has an `algorithm`.
pub fn expand(tree: &mut Node) -> Result<(), Diagnostic> {
    let Some(collapse) = at(tree, &["collapse"]).filter(|it| matches!(it.value, Value::Table(_)))
    else {
        return Ok(());
    };
    let place = collapse.place.clone();
    let [example, tileset, terrain] = ["example", "tileset", "terrain"]
        .map(|key| collapse.take(key).filter(|it| !matches!(it.value, Value::Null)));
    if let Some(tileset) =
        tileset.as_ref().filter(|_| example.is_some() || collapse.get("drawing").is_some())
    {
        return Err(Diagnostic::new("collapse has an example or a tileset, not both")
            .at(&tileset.key_place)
            .help("delete one, or take an inherited one away with `remove`"));
    }
    if let Some(terrain) = terrain.as_ref().filter(|_| tileset.is_none()) {
        return Err(Diagnostic::new("`terrain` names a set of the `tileset`, and there is none")
            .at(&terrain.key_place)
            .help("leave it out"));
    }
    let mut names = Names::of(tree);
    if let Some(file) = &example {
        let drawing = read_example(tree, file, &mut names)
            .map_err(|error| error.under("example").under("collapse"))?;
        put_under(tree, &["collapse"], Node::from_json(&json!({"drawing": drawing}), &file.place));
    }
    if let Some(file) = &tileset {
        let (path, terrain) = (spot_of(file)?, terrain.as_ref().map(Node::text).transpose()?);
        let bytes = path.read().map_err(not_opened);
        bytes
            .and_then(|bytes| tileset::read(tree, (file, &path, &bytes), terrain, &mut names))
            .map_err(|cause| {
                unreadable(&path, cause, &file.place).under("tileset").under("collapse")
            })?;
    }
    // Reading the settings reports a drawing that is wrong.
    let drawn = at(tree, &["collapse", "drawing"]).and_then(|it| rows(it.text().ok()?).ok());
    names.cover(drawn.iter().flatten().flatten().copied());
    names.put_into(tree, &place);
    let algorithm =
        tree.get("algorithm").cloned().unwrap_or_else(|| Node::from_json(&json!("free"), &place));
    put_under(
        tree,
        &[],
        Node::new(
            Value::Table(
                ["algorithm", "first_state"].map(|key| (key.to_owned(), algorithm.clone())).into(),
            ),
            place,
        ),
    );
    Ok(())
}

fn read_example(tree: &mut Node, file: &Node, names: &mut Names) -> Result<String, Diagnostic> {
    let path = spot_of(file)?;
    let wrong = |cause| unreadable(&path, cause, &file.place);
    let bytes = path.read().map_err(not_opened).map_err(wrong)?;
    match path.extension().as_str() {
        "png" => example::of_image(&bytes, names).map_err(wrong),
        "tmx" | "xml" | "tmj" | "json" => {
            example::of_tiled(tree, (file, &path, &bytes), names).map_err(wrong)
        }
        "jpg" | "jpeg" | "gif" | "bmp" | "webp" => Err(wrong(
            mapwright_map::MapError::new("of images, only PNG is read")
                .help("save it as a PNG, with few colors"),
        )),
        // Read as text, its commas would become cells.
        "csv" | "tsv" => Err(wrong(
            mapwright_map::MapError::new("a table with separators is not read as an example")
                .help("write one character for each cell in a .txt file, or use a PNG or a .tmx"),
        )),
        _ => decode_text(&bytes, path.path()),
    }
}
