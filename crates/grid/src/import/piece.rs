//! A set piece from a text file or a Tiled map.

use std::collections::BTreeMap;

use mapwright_map::MapError;
use mapwright_recipe::{Diagnostic, FilePath, Node, Value, decode_text};
use serde_json::{Value as Json, json};

use super::{at, not_opened, put_under, spot_of, tileset, unreadable};
use crate::tiled::{Gid, TiledMap, TiledObject, class, data, path_from, text};

/// More than any drawing may have, so that the usual error reports the size.
const LONGEST_SIDE: u32 = 1024;

/// Replaces a piece's `file` with its drawing, its legend and its markers. `tilesets` are the
/// recipe's own, by id.
pub(super) fn read(
    tree: &mut Node,
    id: &str,
    tilesets: &[(String, FilePath)],
) -> Result<(), Diagnostic> {
    let Some(piece) = at(tree, &["pieces", id]) else { return Ok(()) };
    let Some(file) = piece.take("file").filter(|file| !matches!(file.value, Value::Null)) else {
        return Ok(());
    };
    if piece.get("drawing").is_some() {
        let error =
            Diagnostic::new("a piece has a `drawing` or a `file`, not both").at(&file.key_place);
        return Err(error.help("delete one, or take an inherited drawing away with `remove`"));
    }
    let (file_path, node) = (spot_of(&file)?, |json: &Json| Node::from_json(json, &file.place));
    let wrong = |cause| unreadable(&file_path, cause, &file.place);
    let bytes = file_path.read().map_err(not_opened).map_err(wrong)?;
    if !matches!(file_path.extension().as_str(), "tmx" | "xml" | "tmj" | "json") {
        let drawing = decode_text(&bytes, file_path.path())?;
        put_under(tree, &["pieces", id], node(&json!({"drawing": drawing})));
        return Ok(());
    }
    let map = TiledMap::read(&bytes, |path| file_path.beside(path).read()).map_err(wrong)?;
    let source = Source { id, map: &map, file_path: &file_path, written: file.text()?, tilesets };
    let drawn = source.draw().map_err(wrong)?;
    let listed = piece.take("markers");
    let markers =
        listed.iter().flat_map(Node::one_or_many).cloned().chain(drawn.markers.iter().map(node));
    let markers = Node::new(Value::List(markers.collect()), file.place.clone());
    piece.table_mut().expect("it had a key").insert("markers".to_owned(), markers);
    put_under(tree, &["pieces", id], node(&json!({"drawing": drawn.drawing})));
    put_under(tree, &["pieces", id, "legend"], node(&drawn.legend));
    for (name, tile) in drawn.tiles {
        put_under(tree, &["tiles", &name], node(&tile));
    }
    for name in drawn.mirrored {
        let (copy, original) = (format!("{name}{MIRRORED}"), at(tree, &["tiles", &name]).cloned());
        put_under(tree, &["tiles", &copy], node(&json!({"mirrored": true, "weight": 0})));
        original.into_iter().for_each(|original| put_under(tree, &["tiles", &copy], original));
    }
    Ok(())
}

/// What follows a tile's id in that of its mirror image.
pub const MIRRORED: &str = "/mirrored";

struct Source<'a> {
    id: &'a str,
    map: &'a TiledMap,
    file_path: &'a FilePath,
    /// The map's path, as the recipe states it.
    written: &'a str,
    tilesets: &'a [(String, FilePath)],
}

#[derive(Default)]
struct Drawn {
    drawing: String,
    legend: Json,
    markers: Vec<Json>,
    /// Tiles that block, from tilesets that the recipe lacks.
    tiles: BTreeMap<String, Json>,
    /// The tiles that it also lays as mirror images.
    mirrored: Vec<String>,
}

/// The character of a cell, and its topmost tile.
type Painted = (char, Option<Gid>);

impl Source<'_> {
    fn draw(&self) -> Result<Drawn, MapError> {
        let (map, mut drawn) = (self.map, Drawn::default());
        let [width, height] = map.size.map(|side| side as usize);
        if map.geometry.stagger.is_some() || map.size.iter().any(|&side| side > LONGEST_SIDE) {
            return Err(MapError::new("a piece must be a small map of squares in straight rows"));
        }
        let mut cells: Vec<Painted> = vec![(' ', None); width * height];
        for layer in map.layers.iter().filter(|layer| layer.is_visible) {
            for (index, gid) in map.tiles(layer)? {
                let own = map.tile(gid).map_or("", |(set, id)| class(set.tile(id)));
                let names = [own, text(&layer.json["class"]), text(&layer.json["name"])];
                cells[index] = (names.into_iter().find_map(letter_of).unwrap_or('.'), Some(gid));
            }
        }
        let mut markers = Vec::new();
        for object in &map.objects {
            markers.extend(self.mark(object, &mut cells)?);
        }
        // A drawing's rows count from the first that is not blank.
        let blank = cells.iter().take_while(|(letter, _)| *letter == ' ').count() / width;
        let marker = |(kind, index, data)| json!({"marker": kind, "at": [index % width, usize::wrapping_sub(index / width, blank) as i64], "data": data});
        drawn.markers = markers.into_iter().map(marker).collect();
        let mut letters = BTreeMap::new();
        for row in cells.chunks(width).skip(blank) {
            for &(plain, gid) in row {
                let letter = match letters.get(&(plain, gid.map(|gid| gid.0))) {
                    Some(&letter) => letter,
                    None => self.letter((plain, gid), letters.len(), &mut drawn)?,
                };
                letters.insert((plain, gid.map(|gid| gid.0)), letter);
                drawn.drawing.push(letter);
            }
            drawn.drawing.push('\n');
        }
        Ok(drawn)
    }

    /// The character for a cell. One that keeps its tile gets an entry of the legend.
    fn letter(
        &self,
        (plain, gid): Painted,
        number: usize,
        drawn: &mut Drawn,
    ) -> Result<char, MapError> {
        let Some(gid) = gid.filter(|_| plain != '#') else { return Ok(plain) };
        let Some(mut tile) = self.tile(gid, drawn)? else { return Ok(plain) };
        let (is_mirrored, turns) = gid.pose();
        if is_mirrored {
            drawn.mirrored.push(tile.clone());
            tile += MIRRORED;
        }
        // Private characters, which no legend of the user's has.
        let letter = char::from_u32(0xf0000 + number as u32);
        let letter = letter.ok_or_else(|| MapError::new("it has too many different tiles"))?;
        drawn.legend[letter.to_string()] =
            json!({"tile": tile, "turns": turns, "entrance": plain == '+'});
        Ok(letter)
    }

    /// A tile's id in the recipe. One of another tileset is plain floor, unless it blocks.
    fn tile(&self, gid: Gid, drawn: &mut Drawn) -> Result<Option<String>, MapError> {
        let Some((set, number)) = self.map.tile(gid) else { return Ok(None) };
        let file_path =
            set.source.as_ref().map_or(self.file_path.clone(), |it| self.file_path.beside(it));
        if let Some((id, _)) = self.tilesets.iter().find(|(_, own)| *own == file_path) {
            return Ok(Some(format!("{id}/{number}")));
        }
        if set.is_walkable(number) {
            return Ok(None);
        }
        let written =
            set.source.as_ref().map_or(self.written.to_owned(), |it| path_from(self.written, it));
        let all = tileset::of_tiled(set, &file_path, &written)?;
        let Some((_, mut tile)) = all.into_iter().find(|(name, _)| *name == number.to_string())
        else {
            return Err(MapError::new(format!("the tile {number} blocks, and has no image")));
        };
        (tile["weight"], tile["biomes"]) = (json!(0), json!([]));
        let id = format!("{}/tile {}", self.id, gid.number());
        drawn.tiles.insert(id.clone(), tile);
        Ok(Some(id))
    }

    /// An object is a marker in the cell of its middle, or else makes entrances of its cells.
    fn mark(
        &self,
        object: &TiledObject,
        cells: &mut [Painted],
    ) -> Result<Option<(String, usize, Json)>, MapError> {
        let kind = object.kind()?;
        if letter_of(kind) != Some('+') {
            return Ok(Some((
                kind.to_owned(),
                self.map.index_of(object)?,
                data(&object.json)?.into(),
            )));
        }
        let (width, [columns, rows]) = (self.map.size[0] as usize, self.map.cells_under(object)?);
        for row in rows {
            for column in columns.clone() {
                let (letter, gid) = cells[row * width + column];
                let is_floor = |&gid: &Gid| {
                    letter != '#' && self.map.tile(gid).is_some_and(|(set, id)| set.is_walkable(id))
                };
                cells[row * width + column] = ('+', gid.filter(is_floor));
            }
        }
        Ok(None)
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
