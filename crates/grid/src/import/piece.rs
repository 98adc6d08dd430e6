//! A set piece from a text file or a Tiled map.

use mapwright_map::MapError;
use mapwright_recipe::{Diagnostic, FilePath, Node, Value, decode_text};
use serde_json::{Value as Json, json};

use super::{not_opened, spot_of, unreadable};
use crate::tiled::{TiledMap, cells, class, data, flag, items, number, text};

/// More than any drawing may have, so that the usual error reports the size.
const LONGEST_SIDE: f64 = 1024.0;

/// Replaces a piece's `file` with its drawing and markers.
pub(super) fn read(piece: &mut Node) -> Result<(), Diagnostic> {
    let Some(file) = piece.take("file").filter(|file| !matches!(file.value, Value::Null)) else {
        return Ok(());
    };
    if piece.get("drawing").is_some() {
        let error =
            Diagnostic::new("a piece has a `drawing` or a `file`, not both").at(&file.key_place);
        return Err(error.help("delete one, or take an inherited drawing away with `remove`"));
    }
    let file_path = spot_of(&file)?;
    let bytes =
        file_path.read().map_err(|cause| unreadable(&file_path, not_opened(cause), &file.place))?;
    let (drawing, markers) = match file_path.extension().as_str() {
        "tmx" | "xml" | "tmj" | "json" => of_tiled(&bytes, &file_path)
            .map_err(|cause| unreadable(&file_path, cause, &file.place))?,
        _ => (decode_text(&bytes, file_path.path())?, Vec::new()),
    };
    let keys = piece.table_mut().expect("it had a key");
    keys.insert("drawing".to_owned(), Node::new(Value::Text(drawing), file.place.clone()));
    let listed = keys
        .entry("markers".to_owned())
        .or_insert(Node::new(Value::List(Vec::new()), file.place.clone()));
    if let Value::List(listed) = &mut listed.value {
        listed.extend(markers.iter().map(|marker| Node::from_json(marker, &file.place)));
    }
    Ok(())
}

fn of_tiled(file: &[u8], file_path: &FilePath) -> Result<(String, Vec<Json>), MapError> {
    let map = TiledMap::read(file, |path| file_path.beside(path).read())?;
    let [width, height, across, down] = ["width", "height", "tilewidth", "tileheight"]
        .map(|key| number(&map.json[key]).unwrap_or(0.0));
    if map.json["orientation"] != "orthogonal" || width.max(height) > LONGEST_SIDE {
        return Err(MapError::new("a piece must be a small orthogonal map of a fixed size"));
    }
    let rows = vec![vec![' '; width as usize]; height as usize];
    let mut drawing =
        TiledDrawing { rows, markers: Vec::new(), cell: [across as f32, down as f32] };
    drawing.paint(&map.json, &map)?;
    // A drawing's rows count from the first that is not blank.
    let blank =
        drawing.rows.iter().take_while(|row| row.iter().all(|&letter| letter == ' ')).count();
    let marker = |(kind, [x, y], data): (String, [usize; 2], Json)| json!({"marker": kind, "at": [x, y as i64 - blank as i64], "data": data});
    let rows: Vec<_> = drawing.rows[blank..].iter().map(String::from_iter).collect();
    Ok((rows.join("\n"), drawing.markers.into_iter().map(marker).collect()))
}

struct TiledDrawing {
    rows: Vec<Vec<char>>,
    markers: Vec<(String, [usize; 2], Json)>,
    /// A cell's size in pixels.
    cell: [f32; 2],
}

impl TiledDrawing {
    /// Paints each layer of a group over those beneath it. Hidden layers are left out.
    fn paint(&mut self, group: &Json, map: &TiledMap) -> Result<(), MapError> {
        let count = self.rows.iter().map(Vec::len).sum();
        for layer in items(&group["layers"]).iter().filter(|it| flag(&it["visible"]) != Some(false))
        {
            let letters = self.rows.iter_mut().flatten().zip(cells(layer, count)?);
            for (letter, tile) in letters.filter(|&(_, tile)| tile != 0) {
                let names = [class(map.tile(tile)), text(&layer["class"]), text(&layer["name"])];
                *letter = names.into_iter().find_map(letter_of).unwrap_or('.');
            }
            items(&layer["objects"]).iter().try_for_each(|object| self.mark(object))?;
            self.paint(layer, map)?;
        }
        Ok(())
    }

    /// An object is a marker in the cell of its middle, or else makes entrances of its cells.
    fn mark(&mut self, object: &Json) -> Result<(), MapError> {
        let get = |key: &str| number(&object[key]).unwrap_or(0.0);
        let fault = |what: &str| MapError::new(format!("the object {} {what}", get("id")));
        let kind = [class(object), text(&object["name"])].into_iter().find(|it| !it.is_empty());
        let kind = kind.ok_or_else(|| fault("has neither a class nor a name"))?;
        let [left, y, width, height] = ["x", "y", "width", "height"].map(|key| get(key) as f32);
        // Only a rectangle and an ellipse count by their middles.
        let is_area = object["text"].is_null() && object["capsule"].is_null();
        let (width, height) = if is_area { (width, height) } else { (0.0, 0.0) };
        // A tile object hangs from its bottom edge.
        let top = if object["gid"].is_null() { y } else { y - height };
        let cell = |across: f32, down: f32| {
            let [x, y] =
                [(left + width * across) / self.cell[0], (top + height * down) / self.cell[1]];
            let inside = x >= 0.0
                && y >= 0.0
                && self.rows.get(y as usize).is_some_and(|row| (x as usize) < row.len());
            inside.then_some([x as usize, y as usize]).ok_or_else(|| fault("lies outside the map"))
        };
        if letter_of(kind) == Some('+') {
            let ([left, top], [right, bottom]) = (cell(0.01, 0.01)?, cell(0.99, 0.99)?);
            self.rows
                .iter_mut()
                .take(bottom + 1)
                .skip(top)
                .for_each(|row| row[left.min(right)..=right].fill('+'));
        } else {
            self.markers.push((kind.to_owned(), cell(0.5, 0.5)?, data(object)?.into()));
        }
        Ok(())
    }
}

/// The character that a class or a layer's name stands for.
fn letter_of(name: &str) -> Option<char> {
    match name.to_lowercase().trim_end_matches('s') {
        "rock" | "wall" => Some('#'),
        "floor" => Some('.'),
        "entrance" => Some('+'),
        _ => None,
    }
}
