//! The region generator: it paints every region, wet or dry, from its templates.
//!
//! Each choice compares a template's share with a smooth field, so that woods and ranges run on
//! across the borders of regions.

use mapwright_core::{CancelToken, Canceled, Rng};
use mapwright_map::Cell;

use crate::board::PerCell;
use crate::country::Country;
use crate::fields::shares;
use crate::paths::bridges;
use crate::plan::Plan;
use crate::regions::Climate;
use crate::rules::{BARE, FeatureId, LEVEL, ShapeId, TerrainId, Tile};

/// The width of a patch of one terrain, of a wood and of a group of hills, in tiles.
const PATCH: f64 = 5.0;
/// Cells this near to a crest all count as on it, which makes a chain unbroken and one tile wide.
const CREST: f32 = 0.5;

/// The terrain and the shape that each cell has if it is land.
pub fn paint_ground(
    plan: &Plan,
    climate: &Climate,
    rng: &mut Rng,
    cancel: &CancelToken,
) -> Result<PerCell<Tile>, Canceled> {
    let (board, rules) = (&plan.board, &plan.rules);
    let patches = shares(&plan.noise(rng.stream().named("terrain"), PATCH, 2));
    let mut tiles = board.per_cell(|cell| {
        let weights = &rules[climate.templates[cell].biome].terrains;
        let mut left = f64::from(patches[cell]) * weights.iter().sum::<f64>();
        let terrain = weights.iter().position(|weight| {
            left -= weight;
            left < 0.0
        });
        Tile::of(TerrainId(terrain.unwrap_or(0) as u8))
    });
    cancel.check()?;
    let chains = shares(&chains(plan, rng));
    cancel.check()?;
    let bumps = shares(&plan.noise(rng.stream().named("bumps"), PATCH * 0.6, 2));
    for shape in (1..rules.shapes.len() as u8).rev().map(ShapeId) {
        cancel.check()?;
        let scatter = rules[shape].scatter as f32;
        let mixed = board.per_cell(|cell| chains[cell] * (1.0 - scatter) + bumps[cell] * scatter);
        let order = shares(&mixed);
        for cell in board.cells() {
            let this_or_higher = &rules[climate.templates[cell].topology].shapes[shape.index()..];
            if tiles[cell].shape == LEVEL
                && this_or_higher[0] > 0.0
                && f64::from(order[cell]) < this_or_higher.iter().sum()
            {
                tiles[cell].shape = shape;
            }
        }
    }
    Ok(tiles)
}

/// Lowest along stretches of the lines where a noise crosses zero.
fn chains(plan: &Plan, rng: &Rng) -> PerCell<f32> {
    let spacing = plan.settings.land.chain_spacing;
    let folds = plan.noise(rng.stream().named("folds"), spacing * 1.6, 3);
    let uplift = shares(&plan.noise(rng.stream().named("uplift"), spacing, 1));
    plan.board.per_cell(|cell| {
        let around = plan.board.around(cell).map(|other| folds[other]);
        let rises = [0, 1, 2].map(|side| (around[side] - around[side + 3]).abs());
        let slope = rises.into_iter().fold(1e-3, f32::max) / 2.0;
        (folds[cell].abs() / slope).clamp(CREST, 12.0) + 0.6 * uplift[cell]
    })
}

/// Adds the features, on land and water, and then opens a way to all land that units can enter.
pub fn cover<'a>(mut country: Country<'a>, rng: &mut Rng) -> Result<Country<'a>, Canceled> {
    let (plan, climate) = (country.plan, country.climate);
    let (board, rules) = (&plan.board, &plan.rules);
    let clumps = plan.noise(rng.stream().named("clumps"), PATCH, 2);
    for feature in rules.feature_ids().filter(|&id| !rules[id].wonder) {
        country.cancel.check()?;
        let luck = rng.stream().named(&rules[feature].name);
        let fray = |cell| 2.5 * board.luck(luck, cell) as f32;
        // Features take turns at the two ends of one field, so that one does not starve the next.
        let sign = if luck.unit() < 0.5 { 1.0 } else { -1.0 };
        let order = shares(&board.per_cell(|cell| sign * clumps[cell] + fray(cell)));
        for cell in board.originals() {
            let share = match plan.mask.as_ref().and_then(|mask| mask[cell].feature) {
                Some(drawn) => f64::from(drawn == feature),
                None => rules[climate.templates[cell].biome].cover[feature.index()],
            };
            let tile = Tile { feature, ..country.tiles[cell] };
            if f64::from(order[cell]) < share
                && country.tiles[cell].feature == BARE
                && country.allows(cell, tile)
            {
                country.set(cell, tile);
            }
        }
    }
    country.cancel.check()?;
    plan.pins().for_each(|(_, pin)| clear_for_a_start(&mut country, pin));
    open_passes(&mut country);
    Ok(country)
}

/// Makes pinned land fit for a city, with a lake beside it if it has no other water.
fn clear_for_a_start(country: &mut Country, pin: Cell) {
    let (board, rules) = (&country.plan.board, &country.plan.rules);
    if !country.is_land(pin) {
        return;
    }
    let soils = board.disc(pin, 1).map(|cell| Tile::of(country.tiles[cell].terrain));
    let mut tiles =
        [country.tiles[pin], Tile::of(country.tiles[pin].terrain)].into_iter().chain(soils);
    let tile = tiles.find(|&tile| rules.can_settle(tile) && country.allows(pin, tile));
    country.set(pin, tile.unwrap_or(country.tiles[pin]));
    let lake = Tile::of(rules.lake);
    let suits = |&cell: &Cell| {
        board.disc(cell, 1).all(|near| !country.is_sea(near) && !country.rivers.is_bank(near))
            && country.allows(cell, lake)
    };
    if let Some(cell) =
        board.around(pin).into_iter().find(suits).filter(|_| !country.is_watered(pin))
    {
        country.set(cell, lake);
    }
}

fn open_passes(country: &mut Country) {
    let rules = &country.plan.rules;
    let can_open = |cell: Cell| rules.is_walkable(Tile::of(country.tiles[cell].terrain));
    let passes = bridges(&country.plan.board, |cell| country.is_walkable(cell), can_open);
    for cell in passes {
        let tile = country.tiles[cell];
        let lower = (0..=tile.shape.0).map(ShapeId).rfind(|&shape| rules[shape].effect.walkable);
        country.set(cell, Tile { shape: lower.unwrap_or(LEVEL), feature: BARE, ..tile });
    }
}

/// About what a cell will yield as land, once it has its feature.
pub fn expected_yield(plan: &Plan, climate: &Climate, cell: Cell, tile: Tile) -> f64 {
    let rules = &plan.rules;
    let value = |feature: FeatureId| {
        let tile = Tile { feature, ..tile };
        if rules.is_walkable(tile) { crate::rules::total(&rules.yields(tile, false)) } else { 0.0 }
    };
    let (mut bare, mut sum) = (1.0, 0.0);
    for feature in rules.feature_ids() {
        let share = rules[climate.templates[cell].biome].cover[feature.index()];
        let habitat = &rules[feature].habitat;
        if share > 0.0
            && habitat.river != Some(true)
            && habitat.terrains[tile.terrain.index()]
            && habitat.shapes[tile.shape.index()]
        {
            sum += bare * share * value(feature);
            bare *= 1.0 - share;
        }
    }
    sum + bare * value(BARE)
}
