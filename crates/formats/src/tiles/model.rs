//! From a map to its layers of tiles, with pictures that are drawn for it or the user's own.

use std::collections::BTreeMap;

use mapwright_core::{CancelToken, suggest};
use mapwright_map::{Grid, MapError};
use mapwright_render::tiles::{Laid, Sprite, TileLayer, Tiling, tile_size};

use super::{Layer, Sheet, Tile, TileMap};
use crate::Job;
use crate::job::too_large;
use crate::settings::Tileset;

/// Editors hold every cell of every layer in memory.
const MOST_CELLS: usize = 1 << 22;

/// Godot stores a column or a row in 16 bits.
const LONGEST_SIDE: u32 = i16::MAX as u32;

const TILE_PIXELS: std::ops::RangeInclusive<u32> = 2..=256;

/// Whether an editor can lay a tile on its side.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Turning {
    Any,
    /// It only mirrors, which gives half turns. The others need pictures of their own.
    Halves,
}

impl<'a> TileMap<'a> {
    pub(super) fn new(job: &Job<'a>, turning: Turning) -> Result<Self, MapError> {
        let grid = job.map.grid()?;
        if grid.count() > MOST_CELLS || grid.width.max(grid.height) > LONGEST_SIDE {
            let what = format!("the map has {} x {} cells", grid.width, grid.height);
            return Err(too_large(what, format!("{MOST_CELLS} in all and {LONGEST_SIDE} a side")));
        }
        if job.pixels.is_some_and(|pixels| !TILE_PIXELS.contains(&pixels)) {
            let (least, most) = TILE_PIXELS.into_inner();
            return Err(MapError::new(format!("a tile must be {least} to {most} pixels across")));
        }
        let file = format!("{}.png", job.name);
        let (size, layers) = layers(job, grid)?;
        match &job.settings.tiles.tileset {
            None => Self::drawn(grid, size, layers, file, turning, job.cancel),
            Some(tileset) => Self::of_tileset(grid, tileset, layers, file, job.cancel),
        }
    }

    fn drawn(
        grid: &'a Grid,
        size: [u32; 2],
        drawn: Vec<(TileLayer, bool)>,
        file: String,
        turning: Turning,
        cancel: &'a CancelToken,
    ) -> Result<Self, MapError> {
        let (mut sprites, mut tiles, mut layers) = (Vec::new(), BTreeMap::new(), Vec::new());
        for (TileLayer { name, tiles: own, mut cells }, visible) in drawn {
            cancel.check()?;
            let is_turned = cells.iter().flatten().any(|laid| laid.turns % 2 == 1);
            let pictures = if is_turned && turning == Turning::Halves { 2 } else { 1 };
            for laid in cells.iter_mut().flatten() {
                let in_picture = laid.turns % pictures;
                let tile =
                    sprites.len() as u32 + laid.tile * u32::from(pictures) + u32::from(in_picture);
                *laid = Laid { tile, turns: laid.turns - in_picture };
            }
            for (tile, turns) in
                own.iter().flat_map(|tile| (0..pictures).map(move |turns| (tile, turns)))
            {
                tiles.insert(
                    sprites.len() as u32,
                    Tile { layer: name.clone(), entry: tile.entry.clone() },
                );
                sprites.push(tile.sprite.turned(turns));
            }
            layers.push(Layer { name, visible, cells });
        }
        let count = sprites.len().max(1) as u32;
        let columns = count.isqrt().next_power_of_two();
        let rows = count.div_ceil(columns);
        let (png, pixels) =
            (Sprite::sheet(&sprites, size, columns, cancel)?, [columns * size[0], rows * size[1]]);
        let sheet = Sheet { file, png, pixels, tiles: [columns, rows], margin: 0, spacing: 0 };
        Ok(Self { grid, cancel, size, sheet, tiles, layers })
    }

    fn of_tileset(
        grid: &'a Grid,
        tileset: &Tileset,
        drawn: Vec<(TileLayer, bool)>,
        file: String,
        cancel: &'a CancelToken,
    ) -> Result<Self, MapError> {
        let (mut tiles, mut layers) = (BTreeMap::new(), Vec::new());
        for (TileLayer { name, tiles: own, cells }, _) in drawn {
            cancel.check()?;
            let ids = ids(tileset, &name, &own)?;
            for (tile, id) in own.into_iter().zip(&ids) {
                if let Some(id) = *id {
                    tiles.entry(id).or_insert(Tile { layer: name.clone(), entry: tile.entry });
                }
            }
            let own = |Laid { tile, turns }| {
                Some(Laid {
                    tile: ids[tile as usize]?,
                    turns: if tileset.rotate { turns } else { 0 },
                })
            };
            let cells = cells.into_iter().map(|laid| laid.and_then(own)).collect();
            layers.push(Layer { name, visible: true, cells });
        }
        let (pixels, counts) = tileset.measure().map_err(MapError::new)?;
        let (png, margin, spacing) =
            (tileset.image.bytes().to_vec(), tileset.margin, tileset.spacing);
        let sheet = Sheet { file, png, pixels, tiles: counts, margin, spacing };
        Ok(Self { grid, cancel, size: tileset.size, sheet, tiles, layers })
    }
}

/// The size of a tile, and each layer with whether it is visible.
type Layers = ([u32; 2], Vec<(TileLayer, bool)>);

fn layers(job: &Job, grid: &Grid) -> Result<Layers, MapError> {
    let (map, settings) = (job.map, &job.settings.tiles);
    let flat = |name: &str, size| {
        TileLayer::flat(map, name, &job.looks.colors_of(map, name, job.cancel)?, size, job.cancel)
    };
    let Tiling { size, layers: mut shown } = match job.looks.tiles {
        Some(tiles) => tiles(map, job.pixels, job.cancel)?,
        None => {
            let size = tile_size(grid, job.pixels);
            Tiling { size, layers: vec![flat(job.looks.layer, size)?] }
        }
    };
    let usual: Vec<String> = shown.iter().map(|layer| layer.name.clone()).collect();
    let others = map.layers.keys().filter(|name| !usual.contains(name));
    let all: Vec<String> = usual.iter().chain(others).cloned().collect();
    let mut mapped = settings.tileset.iter().flat_map(|tileset| tileset.ids.keys());
    let chosen = job.layer.map(|name| vec![name.to_owned()]).or_else(|| settings.layers.clone());
    let unknown = |name: &&String| !all.contains(name);
    if let Some(name) = chosen.iter().flatten().find(unknown).or_else(|| mapped.find(unknown)) {
        return Err(
            MapError::new(format!("the map has no layer `{name}`")).help(suggest(name, &all))
        );
    }
    let has_ids = |name: &String| {
        settings.tileset.as_ref().is_none_or(|tileset| tileset.ids.contains_key(name))
    };
    let names = chosen.clone().unwrap_or_else(|| all.into_iter().filter(has_ids).collect());
    let mut layer = |name: &String| {
        let own =
            shown.iter().position(|layer| layer.name == *name).map(|index| shown.remove(index));
        let visible = own.is_some() || chosen.is_some();
        Ok((own.map_or_else(|| flat(name, size), Ok)?, visible))
    };
    Ok((size, names.iter().map(&mut layer).collect::<Result<_, MapError>>()?))
}

/// The user's tile, or none, for each of a layer's own.
fn ids(
    tileset: &Tileset,
    layer: &str,
    own: &[mapwright_render::tiles::Tile],
) -> Result<Vec<Option<u32>>, MapError> {
    let stated = |name: &str| {
        let ids = tileset.ids.get(layer)?;
        let base = crate::settings::BlockName::new(name).base;
        [name, base, "*"].into_iter().find_map(|key| ids.get(key))
    };
    let names = own.iter().map(|tile| tile.entry.name.as_str());
    let missing: Vec<_> = names.clone().filter(|name| stated(name).is_none()).collect();
    if missing.is_empty() {
        return Ok(names.map(|name| stated(name).and_then(|&id| u32::try_from(id).ok())).collect());
    }
    let message =
        format!("the tileset has no id for `{}` in the layer `{layer}`", missing.join("`, `"));
    let help = format!(
        "add each to `export.tiles.tileset.ids.{layer}`, or `\"*\" = -1` to leave them empty"
    );
    Err(MapError::new(message).help(help))
}
