//! The tilesets of a Tiled map join the recipe's `export.tiles.tilesets`, so that exports use them.

use mapwright_map::MapError;
use mapwright_recipe::{File, FilePath, Node};
use serde_json::{Value as Json, json};

use super::{entries, put_under, spot_of};
use crate::tiled::{Gid, TiledMap, embedded_tileset, path_from, text};

const KEYS: [&str; 3] = ["export", "tiles", "tilesets"];

/// Names the tiles of one map.
pub struct Carrier<'a> {
    tree: &'a mut Node,
    /// The recipe's text that names the map, where that leads, and what is there.
    file: (&'a Node, &'a FilePath, &'a [u8]),
    ids: Vec<Option<String>>,
}

impl<'a> Carrier<'a> {
    /// For the map that the text node `file` names.
    pub fn new(tree: &'a mut Node, file: &'a Node, path: &'a FilePath, bytes: &'a [u8]) -> Self {
        Self { tree, file: (file, path, bytes), ids: Vec::new() }
    }

    /// A tile's id in the recipe, such as `mine/5`, without its pose.
    pub fn tile(&mut self, map: &TiledMap, gid: Gid) -> Result<String, MapError> {
        let fault =
            || MapError::new(format!("the tile {} is in none of its tilesets", gid.number()));
        let (set, number) = map.tile(gid).ok_or_else(fault)?;
        let index =
            map.tilesets.iter().position(|it| std::ptr::eq(&it.1, set)).ok_or_else(fault)?;
        self.ids.resize(map.tilesets.len(), None);
        if self.ids[index].is_none() {
            let (file, path, bytes) = self.file;
            let written = file.text().unwrap_or_default();
            self.ids[index] = Some(match &set.source {
                Some(source) => {
                    carry(self.tree, file, &path.beside(source), &path_from(written, source))
                }
                None => {
                    let own = embedded_tileset(bytes, index)?;
                    let images = Json::from_iter(
                        set.images().map(|image| (image, path_from(written, image))),
                    );
                    let name = format!(
                        "{}.{}",
                        text(&set.json["name"]),
                        if own.starts_with('{') { "tsj" } else { "tsx" }
                    );
                    add(
                        self.tree,
                        file,
                        &name,
                        &json!({"file": format!("{}{own}", File::INLINE), "name": name, "images": images}),
                    )
                }
            });
        }
        Ok(format!("{}/{number}", self.ids[index].as_deref().unwrap_or_default()))
    }
}

/// The id of the tileset at `path`, which the recipe of `file` would write as `written`. A new one is named for its file.
pub fn carry(tree: &mut Node, file: &Node, path: &FilePath, written: &str) -> String {
    let is_it =
        |entry: &Node| entry.get("path").is_some_and(|it| spot_of(it).is_ok_and(|it| it == *path));
    let known = stated(tree).into_iter().find(|(_, entry)| is_it(entry)).map(|(id, _)| id);
    known.unwrap_or_else(|| {
        add(
            tree,
            file,
            path.path().rsplit('/').next().unwrap_or_default(),
            &json!({"path": written}),
        )
    })
}

fn stated(tree: &Node) -> mapwright_recipe::Table {
    entries(KEYS.iter().try_fold(tree, |node, key| node.get(key)).cloned())
}

fn add(tree: &mut Node, file: &Node, name: &str, entry: &Json) -> String {
    let (mut id, taken) =
        (name.rsplit_once('.').map_or(name, |it| it.0).replace('/', "_"), stated(tree));
    while id.is_empty() || taken.contains_key(&id) {
        id.push('_');
    }
    put_under(tree, &[KEYS[0], KEYS[1], KEYS[2], &id], Node::from_json(entry, &file.place));
    id
}

/// A tile's id with its pose, as in `mine/5/mirrored/3` for three quarter turns after a flip.
pub fn posed(tile: &str, (is_mirrored, turns): (bool, u8)) -> String {
    let turned = if turns > 0 { format!("/{turns}") } else { String::new() };
    format!("{tile}{}{turned}", if is_mirrored { super::MIRRORED } else { "" })
}
