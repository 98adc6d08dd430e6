//! Tiles from a folder of images or a Tiled tileset.

use std::collections::BTreeMap;

use mapwright_map::{Color, MapError};
use mapwright_recipe::{Diagnostic, FilePath, Image, Node};
use serde_json::{Value as Json, json};

use super::{is_tiled, not_opened, spot_of, unreadable};
use crate::tiled::{TiledSet, data, flag, number, pair, path_from, single_precision};

/// More than any pool may have, so that the usual error reports the count.
const MOST_TILES: usize = 65_536;

/// The names and entries of a tileset's tiles.
pub(super) fn read(tileset: &Node) -> Result<Vec<(String, Node)>, Diagnostic> {
    // Reading the settings reports a missing path.
    let Some(path) = tileset.get("path") else { return Ok(Vec::new()) };
    let (file_path, written) = (spot_of(path)?, path.text()?);
    let tiles = match is_tiled(&file_path) {
        true => file_path
            .read()
            .map_err(not_opened)
            .and_then(|file| of_tiled(&TiledSet::read(&file)?, &file_path, written)),
        false => of_folder(&file_path, written),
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
        (name, tile)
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
/// A tile with some wall of a terrain set is no floor.
pub(super) fn of_tiled(
    set: &TiledSet,
    file_path: &FilePath,
    written: &str,
) -> Result<Vec<(String, Json)>, MapError> {
    let entry = |(id, (image, region)): (u32, Picture)| {
        let (tile, mut data) = (set.tile(id), data(set.tile(id))?);
        data.remove("walkable");
        let weight = number(&tile["probability"]).unwrap_or(1.0).max(0.0);
        let mut entry = json!({
            "image": path_from(written, image),
            "region": region,
            "transparent": set.transparent(),
            "weight": single_precision(if set.terrains.iter().any(|it| it.has_wall_on(id)) { 0.0 } else { weight }),
            "walkable": set.is_walkable(id),
            "rotate": flag(&set.json["transformations"]["rotate"]) == Some(true),
        });
        match data.remove("biome") {
            Some(Json::String(ids)) => entry["biomes"] = ids.split(',').map(str::trim).collect(),
            Some(other) => entry["biomes"] = other,
            None => {}
        }
        entry["data"] = data.into();
        Ok((id.to_string(), entry))
    };
    pictures(set, file_path)?.into_iter().map(entry).collect()
}

/// The mean color of each tile of a tileset whose images lie beside `file_path`.
pub fn tile_colors(set: &TiledSet, file_path: &FilePath) -> Result<BTreeMap<u32, Color>, MapError> {
    let (mut colors, mut last) = (BTreeMap::new(), None);
    for (id, (path, region)) in pictures(set, file_path)? {
        let (_, image) = match last.take().filter(|it: &(&str, Image)| it.0 == path) {
            Some(known) => last.insert(known),
            None => last.insert((path, open_image(file_path, path)?)),
        };
        let [left, top, width, height] = region.unwrap_or([0, 0, image.width(), image.height()]);
        let along = |first: u32, length: u32, step: u32| {
            first.saturating_add((u64::from(length) * u64::from(2 * step + 1) / 16) as u32)
        };
        let samples = (0..64).map(|it| {
            image.rgba_without(
                along(left, width, it % 8),
                along(top, height, it / 8),
                set.transparent(),
            )
        });
        let shown = Vec::from_iter(samples.filter(|it| it[3] > 0));
        colors.insert(
            id,
            Color([0, 1, 2].map(|it| {
                (shown.iter().map(|pixel| usize::from(pixel[it])).sum::<usize>()
                    / shown.len().max(1)) as u8
            })),
        );
    }
    Ok(colors)
}

fn open_image(file_path: &FilePath, path: &str) -> Result<Image, MapError> {
    let bytes = file_path.beside(path).read().map_err(|cause| cause.to_string());
    bytes
        .and_then(|bytes| Image::decode(&bytes))
        .map_err(|cause| MapError::new(format!("its image `{path}`: {cause}")))
}

/// An image's path, and the part of it that is a tile, unless that is all.
type Picture<'a> = (&'a str, Option<[u32; 4]>);

fn pictures<'a>(
    set: &'a TiledSet,
    file_path: &FilePath,
) -> Result<Vec<(u32, Picture<'a>)>, MapError> {
    let Some(sheet) = set.sheet() else {
        let own = set.described.iter().filter_map(|(&id, tile)| {
            let ([x, y], [width, height]) =
                (pair(tile, ["x", "y"]), pair(tile, ["width", "height"]));
            let region = (width > 0.0).then(|| [x, y, width, height].map(|pixels| pixels as u32));
            Some((id, (tile["image"].as_str()?, region)))
        });
        return Ok(own.collect());
    };
    let image = open_image(file_path, sheet)?;
    let [columns, rows] = set.fitting([image.width(), image.height()])?;
    let ([width, height], [margin, spacing]) = set.measures()?;
    let region = |id: u32| {
        [
            margin + id % columns * (width + spacing),
            margin + id / columns * (height + spacing),
            width,
            height,
        ]
    };
    Ok((0..columns * rows).take(MOST_TILES).map(|id| (id, (sheet, Some(region(id))))).collect())
}
