//! Tiles from a folder of images or a Tiled tileset.

use mapwright_recipe::{Diagnostic, Node, Spot};
use serde_json::{Value as Json, json};

use super::{CHECK_THE_PATH, spot_of, tiled_file, unreadable};

/// The ids and entries of a tileset's tiles.
pub(super) fn read(id: &str, tileset: &Node) -> Result<Vec<(String, Node)>, Diagnostic> {
    // Reading the settings reports a missing path.
    let Some(path) = tileset.get("path") else { return Ok(Vec::new()) };
    let spot = spot_of(path)?;
    let tiles = match spot.extension().as_str() {
        "tsx" | "xml" | "tsj" | "json" => of_tiled(&spot, path.text()?),
        _ => of_folder(&spot, path.text()?),
    };
    let tiles =
        tiles.map_err(|cause| unreadable(&spot, cause, &path.place).help(CHECK_THE_PATH))?;
    if tiles.is_empty() {
        let error = Diagnostic::new(format!("`{}` holds no tile", spot.path())).at(&path.place);
        return Err(error.help("name a folder of PNG images, or a Tiled tileset (.tsx)"));
    }
    let entry = |(name, tile): (String, Json)| {
        let mut tile = Node::from_json(&tile, &path.place);
        if let (Some(keys), Some(biomes)) = (tile.table_mut(), tileset.get("biomes")) {
            keys.entry("biomes".to_owned()).or_insert_with(|| biomes.clone());
        }
        (format!("{id}/{name}"), tile)
    };
    Ok(tiles.into_iter().map(entry).collect())
}

/// A tile is named by its path without `.png`. A subfolder is a biome.
fn of_folder(folder: &Spot, written: &str) -> Result<Vec<(String, Json)>, String> {
    let files = folder.list().map_err(|error| error.to_string())?;
    let tile = |file: &Spot| {
        let inside = file.path()[folder.path().len()..].trim_start_matches('/');
        let mut tile = json!({"image": format!("{written}/{inside}")});
        if let Some((biome, _)) = inside.split_once('/') {
            tile["biomes"] = json!([biome]);
        }
        (inside[..inside.len() - ".png".len()].to_owned(), tile)
    };
    Ok(files.iter().filter(|file| file.extension() == "png").map(tile).collect())
}

/// A tile is named by its number. Its properties `biome` and `walkable` are settings, and the rest
/// its data. A collision shape also makes it block, and its probability is its weight.
fn of_tiled(spot: &Spot, written: &str) -> Result<Vec<(String, Json)>, String> {
    let (mut loader, name) = tiled_file::loader(spot);
    let set = loader.load_tsx_tileset(name).map_err(|error| error.to_string())?;
    let folder = written.rfind(['/', '\\']).map_or("", |last| &written[..=last]);
    let mut tiles = Vec::new();
    for (number, tile) in set.tiles() {
        let (image, region) = match (&tile.image, &tile.image_rect, &set.image) {
            (Some(own), Some(part), _) => {
                (own, [part.x, part.y, part.width, part.height].map(i64::from))
            }
            (_, _, Some(sheet)) => (sheet, region_in_sheet(&set, number)),
            _ => continue,
        };
        let source = image.source.to_string_lossy();
        let folder = if image.source.is_absolute() { "" } else { folder };
        let mut data = tiled_file::data(&tile.properties);
        let has_shape =
            tile.collision.as_ref().is_some_and(|shapes| !shapes.object_data().is_empty());
        let mut entry = json!({
            "image": format!("{folder}{source}"),
            "region": region,
            "weight": tiled_file::probability(&tile),
            "walkable": data.remove("walkable").unwrap_or((!has_shape).into()),
        });
        match data.remove("biome") {
            Some(Json::String(ids)) => entry["biomes"] = ids.split(',').map(str::trim).collect(),
            Some(other) => entry["biomes"] = other,
            None => {}
        }
        entry["data"] = data.into();
        tiles.push((number.to_string(), entry));
    }
    tiles.sort_by(|one, other| one.0.cmp(&other.0));
    Ok(tiles)
}

fn region_in_sheet(set: &tiled::Tileset, number: u32) -> [i64; 4] {
    let [number, columns, width, height, margin, spacing] =
        [number, set.columns.max(1), set.tile_width, set.tile_height, set.margin, set.spacing]
            .map(i64::from);
    [
        margin + number % columns * (width + spacing),
        margin + number / columns * (height + spacing),
        width,
        height,
    ]
}
