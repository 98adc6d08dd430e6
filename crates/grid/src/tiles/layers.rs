//! Laid tiles as the layers of a map.

use mapwright_map::{Color, Entry, Layer};
use serde_json::json;

use super::pool::PoolTile;
use super::{TilePool, Tiles};

impl Tiles {
    /// The tile on each cell. Its legend says all that drawing a tile takes, and begins with `none`.
    pub fn tile_layer(&self, pool: &TilePool) -> Layer {
        let none = Entry::new("none").color(Color::BLACK);
        let legend = [none].into_iter().chain(pool.tiles.iter().map(tile_entry)).collect();
        Layer::named(legend, self.laid.iter().map(|laid| laid.map_or(0, |laid| laid.tile.0 + 1)))
    }

    /// The quarter turns clockwise of each cell's tile.
    pub fn rotation_layer(&self) -> Layer {
        Layer::whole(self.laid.iter().map(|laid| laid.map_or(0, |laid| laid.turns)))
    }
}

fn tile_entry(PoolTile { id, settings, profile }: &PoolTile) -> Entry {
    let mut entry = Entry::new(id)
        .color(profile.whole)
        .with("label", settings.label.as_deref().unwrap_or(id))
        .with("sides", json!(profile.sides))
        .with("walkable", settings.walkable);
    let looks = match &settings.image {
        Some(image) => vec![
            ("image", json!(image)),
            ("region", json!(settings.region)),
            ("transparent", json!(settings.transparent)),
            ("mirrored", json!(settings.mirrored.then_some(true))),
        ],
        None => vec![("pattern", json!(settings.pattern)), ("accent", json!(settings.accent))],
    };
    for (key, value) in looks.into_iter().filter(|(_, value)| !value.is_null()) {
        entry = entry.with(key, value);
    }
    entry.data(&settings.data)
}
