//! A place in every homeland for each strategic resource.

use mapwright_core::{Failure, Rng, Unkept, key};
use mapwright_map::Cell;

use super::Totals;
use crate::board::PerCell;
use crate::rules::{BARE, ResourceId, ShapeId, TerrainId, Tile};

/// Fixes enough cells on which the promised resources can stand. Where a homeland has too few, it
/// changes a tile as little as will do.
pub fn set_aside(
    totals: &mut Totals,
    fixed: &mut PerCell<bool>,
    rng: &mut Rng,
) -> Result<(), Failure> {
    let (plan, homelands) = (totals.country.plan, totals.homelands);
    let (board, promises) = (&plan.board, &plan.settings.promises);
    if promises.strategics == 0 {
        return Ok(());
    }
    let strategics = plan.rules.resource_ids().filter(|&id| plan.rules[id].is_promised());
    for (cells, &start) in homelands.cells.iter().zip(&homelands.starts) {
        totals.country.cancel.check()?;
        if board.original(start) != start {
            continue;
        }
        // Those far from the start come first, where balancing has tiles to spare.
        let mut cells = cells.clone();
        rng.shuffle(&mut cells);
        cells.sort_by_key(|&cell| board.distance(cell, start) <= plan.settings.starts.work_radius);
        for (id, copy) in
            strategics.clone().flat_map(|id| (0..promises.strategics).map(move |it| (id, it)))
        {
            let is_early = plan.rules[id].early && copy == 0;
            let is_near = |cell| !is_early || board.distance(cell, start) <= promises.early_reach;
            let mut free = cells.iter().copied().filter(|&cell| !fixed[cell] && is_near(cell));
            let found = free.clone().find(|&cell| totals.appeal(cell, id) > 0.0);
            let made =
                || free.by_ref().filter_map(|cell| remake(totals, cell, id)).min_by_key(|it| it.0);
            let place = found.map(|cell| (0, cell, totals.country.tiles[cell])).or_else(made);
            let (_, cell, tile) = place.ok_or_else(|| nowhere(&plan.rules[id].name))?;
            totals.set(cell, tile);
            board.images(cell).for_each(|image| fixed[image] = true);
        }
    }
    Ok(())
}

/// The land most like a cell's own on which a resource can stand, and how unlike it is.
fn remake(totals: &Totals, cell: Cell, id: ResourceId) -> Option<(u32, Cell, Tile)> {
    let (country, rules) = (&totals.country, &totals.country.plan.rules);
    let (old, biome) = (country.tiles[cell], &rules[country.climate.templates[cell].biome]);
    if !country.is_walkable(cell) || rules[old.feature].wonder {
        return None;
    }
    let habitat = &rules[id].habitat;
    let listed = |flags: &'_ [bool]| {
        Vec::from_iter((0..flags.len() as u8).filter(|&it| flags[usize::from(it)]))
    };
    let (terrains, shapes) = (listed(&habitat.terrains), listed(&habitat.shapes));
    let features =
        [old.feature, BARE].into_iter().chain(rules.feature_ids().filter(|&it| !rules[it].wonder));
    let feature = features.into_iter().find(|it| habitat.features[it.index()])?;
    let tiles = terrains.iter().flat_map(|&terrain| {
        shapes.iter().flat_map(move |&shape| {
            let tile = Tile {
                terrain: TerrainId(terrain),
                shape: ShapeId(shape),
                feature,
                resource: None,
            };
            [tile, Tile { feature: BARE, ..tile }]
        })
    });
    let unlikeness = |tile: Tile| {
        let is_foreign = biome.terrains[tile.terrain.index()] == 0.0;
        let parts =
            [tile.terrain != old.terrain, tile.shape != old.shape, tile.feature != old.feature];
        4 * u32::from(is_foreign) + parts.into_iter().map(u32::from).sum::<u32>()
    };
    let fits = |&tile: &Tile| {
        rules.is_walkable(tile)
            && totals.appeal_of(cell, tile, id) > 0.0
            && country.allows(cell, tile)
    };
    tiles.filter(fits).map(|tile| (unlikeness(tile), cell, tile)).min_by_key(|it| it.0)
}

fn nowhere(name: &str) -> Unkept {
    Unkept::new("strategics", format!("a homeland has no place for `{name}`"))
        .settings([key!["resources", name], key!["promises", "strategics"]])
        .help("let it stand on more kinds of tile, or set `promises.strategics = 0`")
}
