//! A set piece from a text file or a Tiled map.

use mapwright_recipe::{Diagnostic, Node, Spot, Value, decode_text};
use serde_json::{Value as Json, json};
use tiled::{Layer, LayerType, Object, ObjectShape, Orientation};

use super::{CHECK_THE_PATH, spot_of, tiled_file, unreadable};

/// More than any drawing may have, so that the usual error reports the size.
const LONGEST_SIDE: u32 = 1024;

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
    let spot = spot_of(&file)?;
    let bytes =
        spot.read().map_err(|cause| unreadable(&spot, cause, &file.place).help(CHECK_THE_PATH))?;
    let (drawing, markers) = match spot.extension().as_str() {
        "tmx" | "xml" | "tmj" | "json" => {
            of_tiled(&spot).map_err(|cause| unreadable(&spot, cause, &file.place))?
        }
        _ => (decode_text(&bytes, spot.path())?, Vec::new()),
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

fn of_tiled(spot: &Spot) -> Result<(String, Vec<Json>), String> {
    let (mut loader, name) = tiled_file::loader(spot);
    let map = loader.load_tmx_map(name).map_err(|error| error.to_string())?;
    if map.infinite()
        || map.orientation != Orientation::Orthogonal
        || map.width.max(map.height) > LONGEST_SIDE
    {
        return Err("a piece must be a small orthogonal map of a fixed size".to_owned());
    }
    let rows = vec![vec![' '; map.width as usize]; map.height as usize];
    let mut canvas =
        Canvas { rows, markers: Vec::new(), cell: [map.tile_width as f32, map.tile_height as f32] };
    map.layers().try_for_each(|layer| canvas.paint(&layer))?;
    // A drawing's rows count from the first that is not blank.
    let blank =
        canvas.rows.iter().take_while(|row| row.iter().all(|&letter| letter == ' ')).count();
    let marker = |(kind, [x, y], data): (String, [usize; 2], Json)| json!({"marker": kind, "at": [x, y as i64 - blank as i64], "data": data});
    let rows: Vec<_> = canvas.rows[blank..].iter().map(String::from_iter).collect();
    Ok((rows.join("\n"), canvas.markers.into_iter().map(marker).collect()))
}

struct Canvas {
    rows: Vec<Vec<char>>,
    markers: Vec<(String, [usize; 2], Json)>,
    /// A cell's size in pixels.
    cell: [f32; 2],
}

impl Canvas {
    /// Paints a layer over those beneath it. Hidden layers are left out.
    fn paint(&mut self, layer: &Layer) -> Result<(), String> {
        match layer.layer_type() {
            _ if !layer.visible => Ok(()),
            LayerType::Group(group) => group.layers().try_for_each(|layer| self.paint(&layer)),
            LayerType::Objects(objects) => {
                objects.objects().try_for_each(|object| self.mark(&object))
            }
            LayerType::Image(_) => Ok(()),
            LayerType::Tiles(tiles) => {
                for (y, row) in (0..).zip(&mut self.rows) {
                    for (x, letter) in (0..).zip(row) {
                        if let Some(laid) = tiles.get_tile(x, y) {
                            let class = laid
                                .get_tile()
                                .map(|tile| tile.user_type.clone())
                                .unwrap_or_default();
                            *letter = [&class, &layer.user_type, &layer.name]
                                .into_iter()
                                .find_map(|name| letter_of(name))
                                .unwrap_or('.');
                        }
                    }
                }
                Ok(())
            }
        }
    }

    /// An object is a marker in the cell of its middle, or else makes entrances of its cells.
    fn mark(&mut self, object: &Object) -> Result<(), String> {
        let kind = if object.user_type.is_empty() { &object.name } else { &object.user_type };
        if kind.is_empty() {
            return Err(format!("the object {} has neither a class nor a name", object.id()));
        }
        let (width, height) = match object.shape {
            ObjectShape::Rect { width, height } | ObjectShape::Ellipse { width, height } => {
                (width, height)
            }
            _ => (0.0, 0.0),
        };
        // A tile object hangs from its bottom edge.
        let top = if object.tile_data().is_some() { object.y - height } else { object.y };
        let cell = |across: f32, down: f32| {
            let [x, y] =
                [(object.x + width * across) / self.cell[0], (top + height * down) / self.cell[1]];
            let inside = x >= 0.0
                && y >= 0.0
                && self.rows.get(y as usize).is_some_and(|row| (x as usize) < row.len());
            inside
                .then_some([x as usize, y as usize])
                .ok_or_else(|| format!("the object {} lies outside the map", object.id()))
        };
        if letter_of(kind) == Some('+') {
            let ([left, top], [right, bottom]) = (cell(0.01, 0.01)?, cell(0.99, 0.99)?);
            self.rows
                .iter_mut()
                .take(bottom + 1)
                .skip(top)
                .for_each(|row| row[left.min(right)..=right].fill('+'));
        } else {
            self.markers.push((
                kind.clone(),
                cell(0.5, 0.5)?,
                tiled_file::data(&object.properties).into(),
            ));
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
