//! Which of a map's layers are written, and which of those are visible.

use mapwright_core::suggest;
use mapwright_map::{Grid, MapError};
use mapwright_render::tiles::{TileLayer, Tiling, distinct, tile_size};

use super::Editor;
use super::model::TILE_PIXELS;
use crate::Job;

/// A hidden layer with more different values than this gets tiles of the least size.
const MOST_FULL_TILES: usize = 1024;

/// Whether a layer holds the tiles that a dungeon's rooms were drawn with.
pub(super) fn is_painted(layer: &str, job: &Job) -> bool {
    job.map.kind == "dungeon" && layer.starts_with("painted")
}

pub(super) struct Drawn {
    pub layer: TileLayer,
    pub visible: bool,
    pub is_small: bool,
}

/// The size of a tile, and the layers.
type Layers = ([u32; 2], Vec<Drawn>);

pub(super) fn layers(job: &Job, grid: &Grid, editor: Editor) -> Result<Layers, MapError> {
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
    // Painted tiles lie on the ground, and under all else.
    for name in
        map.layers.keys().filter(|name| is_painted(name, job) && settings.tileset.is_none()).rev()
    {
        shown.insert(1, TileLayer { name: name.clone(), tiles: Vec::new(), cells: Vec::new() });
    }
    let usual: Vec<String> = shown.iter().map(|layer| layer.name.clone()).collect();
    let others =
        map.layers.keys().filter(|name| !usual.contains(name) && editor != Editor::Picture);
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
        let is_small =
            !visible && distinct(map.layer(name)?, job.cancel)?.0.len() > MOST_FULL_TILES;
        let size = if is_small { [*TILE_PIXELS.start(); 2] } else { size };
        Ok(Drawn { layer: own.map_or_else(|| flat(name, size), Ok)?, visible, is_small })
    };
    Ok((size, names.iter().map(&mut layer).collect::<Result<_, MapError>>()?))
}
