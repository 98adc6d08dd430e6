//! From the generator's own data to a map.

use mapwright_core::Run;
use mapwright_map::{Color, Entry, Grid, Layer, Map, Marker, Shape, Space};
use serde_json::json;

use crate::Plan;
use crate::pool::{BiomeId, PoolBiome, PoolTile};
use crate::tiles::Tiles;

pub(crate) fn assemble(
    biomes: &[BiomeId],
    tiles: &Tiles,
    markers: Vec<Marker>,
    plan: &Plan,
) -> Map {
    let mut map = Map::new(space(plan));
    map.add_layer("open", Layer::whole(tiles.laid.iter().map(Option::is_some)));
    map.add_layer("walkable", Layer::whole(tiles.walkable.iter().copied()));
    map.add_layer("biome", biome_layer(biomes, plan));
    map.add_layer("tile", tile_layer(tiles, plan));
    map.add_layer(
        "rotation",
        Layer::whole(tiles.laid.iter().map(|laid| laid.map_or(0, |laid| laid.turns))),
    );
    map.markers = markers;
    map.fields.insert("pool".to_owned(), plan.pool.digest.to_string().into());
    map
}

/// Offers the work so far to whoever steps through the stages.
pub(crate) struct Snapshots<'a> {
    pub plan: &'a Plan,
    pub run: &'a Run<'a>,
}

impl Snapshots<'_> {
    pub fn layer(&self, stage: &str, layer: impl Fn() -> Layer) {
        self.run.snapshot(stage, || Map::snapshot(space(self.plan), layer()));
    }

    pub fn open(&self, stage: &str, cells: impl Fn() -> Vec<bool>) {
        let entry = |(name, color)| Entry::new(name).color(Color::hex(color));
        self.layer(stage, || {
            Layer::named([("rock", 0x1a1a20), ("open", 0xc9bfa8)].map(entry).into(), cells())
        });
    }
}

fn space(plan: &Plan) -> Space {
    Space::Grid(Grid::new(Shape::Square, plan.settings.width, plan.settings.height))
}

pub(crate) fn biome_layer(biomes: &[BiomeId], plan: &Plan) -> Layer {
    Layer::named(
        plan.pool.biomes.iter().map(biome_entry).collect(),
        biomes.iter().map(|biome| biome.0),
    )
}

pub(crate) fn tile_layer(tiles: &Tiles, plan: &Plan) -> Layer {
    let none = Entry::new("none").color(Color::BLACK);
    let legend = [none].into_iter().chain(plan.pool.tiles.iter().map(tile_entry)).collect();
    Layer::named(legend, tiles.laid.iter().map(|laid| laid.map_or(0, |laid| laid.tile.0 + 1)))
}

fn biome_entry(PoolBiome { id, settings, .. }: &PoolBiome) -> Entry {
    let label = settings.label.as_deref().unwrap_or(id);
    Entry::new(id).color(settings.color).with("label", label).data(&settings.data)
}

fn tile_entry(PoolTile { id, settings, profile }: &PoolTile) -> Entry {
    let mut entry = Entry::new(id)
        .color(profile.whole)
        .with("label", settings.label.as_deref().unwrap_or(id))
        .with("sides", json!(profile.sides))
        .with("walkable", settings.walkable);
    let looks = match &settings.image {
        Some(image) => [("image", json!(image)), ("region", json!(settings.region))],
        None => [("pattern", json!(settings.pattern)), ("accent", json!(settings.accent))],
    };
    for (key, value) in looks.into_iter().filter(|(_, value)| !value.is_null()) {
        entry = entry.with(key, value);
    }
    entry.data(&settings.data)
}
