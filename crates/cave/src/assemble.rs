//! From the generator's own data to a map.

use mapwright_core::{CancelToken, Canceled, Run};
use mapwright_grid::BiomeId;
use mapwright_grid::tiles::Tiles;
use mapwright_map::{Color, Entry, Grid, Layer, Map, Marker, Shape, Space};

use crate::Plan;
use crate::recipe::Biome;

pub(crate) fn assemble(
    biomes: &[BiomeId],
    tiles: &Tiles,
    markers: Vec<Marker>,
    plan: &Plan,
    cancel: &CancelToken,
) -> Result<Map, Canceled> {
    let mut map = Map::new(space(plan));
    cancel.check()?;
    map.add_layer("open", Layer::whole(tiles.laid.iter().map(Option::is_some)));
    cancel.check()?;
    map.add_layer("walkable", Layer::whole(tiles.walkable.iter().copied()));
    cancel.check()?;
    map.add_layer("biome", biome_layer(biomes, plan));
    cancel.check()?;
    map.add_layer("tile", tiles.tile_layer(&plan.tiles));
    cancel.check()?;
    map.add_layer("rotation", tiles.rotation_layer());
    map.markers = markers;
    map.fields.insert("pool".to_owned(), plan.pool_digest.to_string().into());
    Ok(map)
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
    let entry = |(id, biome): (&String, &Biome)| {
        let label = biome.label.as_deref().unwrap_or(id);
        Entry::new(id).color(biome.color).with("label", label).data(&biome.data)
    };
    let legend = plan.settings.biomes.iter().map(entry).collect();
    Layer::named(legend, biomes.iter().map(|biome| biome.0))
}
