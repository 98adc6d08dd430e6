//! Tiles for the biomes that have none.

use std::collections::BTreeMap;

use mapwright_grid::tiles::{Pattern, Tile};

use crate::Settings;

/// The tiles of a biome that has none: their names, shades of its tint, and patterns.
const SHADES: [(&str, f32, Pattern); 3] = [
    ("dark", 0.8, Pattern::Cracks),
    ("plain", 0.95, Pattern::Grain),
    ("light", 1.1, Pattern::Pebbles),
];

/// The recipe's tiles, and [`SHADES`] for each biome that has none to walk on.
pub(crate) fn with_shades(settings: &Settings) -> BTreeMap<String, Tile> {
    let mut tiles = settings.tiles.clone();
    for (id, biome) in &settings.biomes {
        if !settings.tiles.values().any(|tile| tile.lies_in(id) && tile.walkable) {
            for (name, shade, pattern) in SHADES {
                let color = Some(biome.color.shade(shade));
                let tile = Tile { biomes: vec![id.clone()], color, pattern, ..Tile::default() };
                tiles.entry(format!("{id}/{name}")).or_insert(tile);
            }
        }
    }
    tiles
}
