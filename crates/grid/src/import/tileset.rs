//! Tiles from a folder of images or a Tiled tileset.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::path::Path;

use mapwright_map::MapError;
use mapwright_recipe::{Diagnostic, FilePath, Node};
use serde_json::{Value as Json, json};

use super::{not_opened, spot_of, unreadable};
use crate::tiled::{data, items, number, parse, single_precision};

/// More than any pool may have, so that the usual error reports the count.
const MOST_TILES: i64 = 65_536;
/// Of an image, in pixels.
const LONGEST_SIDE: i64 = 16_384;

/// The ids and entries of a tileset's tiles.
pub(super) fn read(id: &str, tileset: &Node) -> Result<Vec<(String, Node)>, Diagnostic> {
    // Reading the settings reports a missing path.
    let Some(path) = tileset.get("path") else { return Ok(Vec::new()) };
    let file_path = spot_of(path)?;
    let tiles = match file_path.extension().as_str() {
        "tsx" | "xml" | "tsj" | "json" => of_tiled(&file_path, path.text()?),
        _ => of_folder(&file_path, path.text()?),
    };
    let tiles = tiles.map_err(|cause| unreadable(&file_path, cause, &path.place))?;
    if tiles.is_empty() {
        let error =
            Diagnostic::new(format!("`{}` holds no tile", file_path.path())).at(&path.place);
        return Err(error.help("name a folder of PNG images, or a Tiled tileset (.tsx or .tsj)"));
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
fn of_folder(folder: &FilePath, written: &str) -> Result<Vec<(String, Json)>, MapError> {
    let files = folder.list().map_err(not_opened)?;
    let tile = |file: &FilePath| {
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
fn of_tiled(file_path: &FilePath, written: &str) -> Result<Vec<(String, Json)>, MapError> {
    let set = parse(&file_path.read().map_err(not_opened)?)?;
    let folder = written.rfind(['/', '\\']).map_or("", |last| &written[..=last]);
    let in_sheet =
        if set["image"].is_string() { whole(&set, "tilecount", None, 0..=MOST_TILES)? } else { 0 };
    let mut described = BTreeMap::from_iter((0..in_sheet).map(|id| (id, &Json::Null)));
    for tile in items(&set["tiles"]) {
        described.insert(whole(tile, "id", None, 0..=u32::MAX.into())?, tile);
    }
    let mut tiles = Vec::new();
    for (id, tile) in described {
        let (source, region) = match (tile["image"].as_str(), set["image"].as_str()) {
            (Some(own), _) => (own, region_in_own_image(tile)?),
            (_, Some(sheet)) => (sheet, region_in_sheet(&set, id)?),
            _ => continue,
        };
        let folder = if Path::new(source).is_absolute() { "" } else { folder };
        let mut data = data(tile)?;
        let has_shape = !items(&tile["objectgroup"]["objects"]).is_empty();
        let mut entry = json!({
            "image": format!("{folder}{source}"),
            "region": region,
            "weight": single_precision(number(&tile["probability"]).unwrap_or(1.0).max(0.0)),
            "walkable": data.remove("walkable").unwrap_or((!has_shape).into()),
        });
        match data.remove("biome") {
            Some(Json::String(ids)) => entry["biomes"] = ids.split(',').map(str::trim).collect(),
            Some(other) => entry["biomes"] = other,
            None => {}
        }
        entry["data"] = data.into();
        tiles.push((id.to_string(), entry));
    }
    tiles.sort_by(|one, other| one.0.cmp(&other.0));
    Ok(tiles)
}

fn region_in_own_image(tile: &Json) -> Result<[i64; 4], MapError> {
    let length = |key, of_image| {
        let key = if tile[key].is_null() { of_image } else { key };
        whole(tile, key, None, 0..=LONGEST_SIDE)
    };
    let start = |key| whole(tile, key, Some(0), 0..=LONGEST_SIDE);
    Ok([start("x")?, start("y")?, length("width", "imagewidth")?, length("height", "imageheight")?])
}

fn region_in_sheet(set: &Json, id: i64) -> Result<[i64; 4], MapError> {
    let side = |key| whole(set, key, None, 1..=8192);
    let gap = |key| whole(set, key, Some(0), 0..=1024);
    let (width, height) = (side("tilewidth")?, side("tileheight")?);
    let (margin, spacing) = (gap("margin")?, gap("spacing")?);
    let fitting = (whole(set, "imagewidth", Some(0), 0..=LONGEST_SIDE)? - margin + spacing)
        / (width + spacing);
    let columns = whole(set, "columns", Some(fitting.max(0)), 0..=LONGEST_SIDE)?.max(1);
    let (column, row) = (id % columns, id / columns);
    Ok([margin + column * (width + spacing), margin + row * (height + spacing), width, height])
}

/// A whole number in a range. Without a `default` it must be stated.
fn whole(
    thing: &Json,
    key: &str,
    default: Option<i64>,
    range: RangeInclusive<i64>,
) -> Result<i64, MapError> {
    let stated = &thing[key];
    let value = if stated.is_null() {
        default
    } else {
        number(stated).filter(|it| it.fract() == 0.0).map(|it| it as i64)
    };
    value.filter(|value| range.contains(value)).ok_or_else(|| {
        let stated = match stated {
            Json::Null => "missing".to_owned(),
            Json::String(text) => text.clone(),
            other => other.to_string(),
        };
        MapError::new(format!(
            "`{key}` is {stated}, and must be from {} to {}",
            range.start(),
            range.end()
        ))
    })
}
