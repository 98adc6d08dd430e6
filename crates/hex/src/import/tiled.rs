//! Land from a Tiled map.

use std::collections::BTreeMap;

use mapwright_grid::import::{at, entries, not_opened, put_under, spot_of, unreadable};
use mapwright_grid::tiled::{TiledMap, text};
use mapwright_map::MapError;
use mapwright_recipe::{Diagnostic, FilePath, Node};
use serde_json::{Value as Json, json};

/// What a name may be in a tile: its ground, its shape or its feature.
const PARTS: [&str; 3] = ["terrains", "shapes", "features"];
const PLAIN_NAMES: [(&str, &str); 3] = [("land", "land"), ("sea", "sea"), ("water", "sea")];

/// By a name in lower case, the part that it is and the recipe's spelling.
type Known = BTreeMap<String, (usize, String)>;

/// Rewrites `land.mask` as `land.drawn`, if it names a Tiled map.
pub fn expand(tree: &mut Node) -> Result<(), Diagnostic> {
    let path = at(tree, &["land", "mask"]).map(|node| node.clone());
    let Some((file_path, path)) = path.and_then(|path| Some((spot_of(&path).ok()?, path))) else {
        return Ok(());
    };
    if !matches!(file_path.extension().as_str(), "tmx" | "tmj" | "json" | "xml") {
        return Ok(());
    }
    let plain = PLAIN_NAMES.map(|(name, meant)| (name.to_owned(), (0, meant.to_owned())));
    let own = PARTS.iter().enumerate().flat_map(|(part, table)| {
        entries(tree.get(table).cloned()).into_keys().map(move |it| (it.to_lowercase(), (part, it)))
    });
    let known = plain.into_iter().chain(own).collect();
    let drawn =
        read(&file_path, &known).map_err(|cause| unreadable(&file_path, cause, &path.place))?;
    if let Some(land) = at(tree, &["land"]) {
        land.take("mask");
        land.take("drawn");
    }
    put_under(tree, &["land"], Node::from_json(&json!({"drawn": drawn}), &path.place));
    Ok(())
}

/// A tile means what its terrain, its class or its layer is called. An empty cell is sea.
fn read(path: &FilePath, known: &Known) -> Result<Json, MapError> {
    let map = TiledMap::read(&path.read().map_err(not_opened)?, |other| path.beside(other).read())?;
    let width = map.size[0] as usize;
    let mut cells: Vec<Option<[Option<&str>; 3]>> = vec![None; width * map.size[1] as usize];
    for layer in map.layers.iter().filter(|layer| layer.is_visible) {
        for (index, gid) in map.tiles(layer)? {
            let mut names = map.tile(gid).map(|(set, id)| set.names(id)).unwrap_or_default();
            names.extend(["class", "name"].map(|key| text(&layer.json[key]).to_lowercase()));
            let parts = cells[index].get_or_insert_default();
            if let Some((part, name)) =
                names.iter().find_map(|name| known.get(&name.replace(' ', "_")))
            {
                parts[*part] = Some(name);
            }
        }
    }
    let mut letters = ('A'..).filter(|letter| letter.is_alphabetic());
    let (mut legend, mut rows) = (BTreeMap::new(), vec![String::new(); map.size[1] as usize]);
    for (index, parts) in cells.into_iter().enumerate() {
        let names =
            Vec::from_iter(parts.unwrap_or([Some("sea"), None, None]).into_iter().flatten());
        if names.is_empty() {
            let message =
                format!("the tile at {},{} is neither land nor sea", index % width, index / width);
            let help =
                "give the tile, or its layer, the class `land`, `sea` or the name of a terrain";
            return Err(MapError::new(message).help(help));
        }
        rows[index / width]
            .push(*legend.entry(names).or_insert_with(|| letters.next().unwrap_or('?')));
    }
    let legend = Json::from_iter(legend.into_iter().map(|(names, letter)| (letter, names)));
    Ok(json!({"rows": rows, "legend": legend}))
}
