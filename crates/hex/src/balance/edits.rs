//! What each strategy would do to a cell.

use mapwright_core::Rng;
use mapwright_map::Cell;

use super::totals::{Totals, within};
use crate::country::Country;
use crate::homelands::Zone;
use crate::recipe::{Class, Water};
use crate::rules::{BARE, Edit, LEVEL, ResourceId, TerrainId, Tile};

/// How far a resource may be moved.
const MOVE_REACH: i32 = 3;

/// A cell and its new tile.
pub type Change = (Cell, Tile);

/// The one or two changes of an edit.
pub type Changes = [Option<Change>; 2];

/// A resource of some class for a cell, by weight, unless another lies beside it.
pub fn choose_resource(
    totals: &Totals,
    cell: Cell,
    class: Class,
    rng: &mut Rng,
) -> Option<ResourceId> {
    let rules = &totals.country.plan.rules;
    if is_crowded(&totals.country, cell) {
        return None;
    }
    let appeal =
        |id: ResourceId| if rules[id].class == class { totals.appeal(cell, id) } else { 0.0 };
    rng.weighted(rules.resource_ids().map(appeal)).map(|id| ResourceId(id as u8))
}

/// Whether two of a cell's neighbours have a resource already.
pub fn is_crowded(country: &Country, cell: Cell) -> bool {
    let around = country.plan.board.around(cell);
    around.iter().filter(|&&other| country.tiles[other].resource.is_some()).count() >= 2
}

/// What an edit would change, if it is possible here and in the region's character.
pub fn propose(totals: &Totals, cell: Cell, edit: Edit, rng: &mut Rng) -> Option<Changes> {
    let country = &totals.country;
    let (board, rules, old) = (&country.plan.board, &country.plan.rules, country.tiles[cell]);
    let bonus = old.resource.filter(|&id| rules[id].class == Class::Bonus);
    let tile = match edit {
        Edit::AddResource => {
            Tile { resource: Some(choose_resource(totals, cell, Class::Bonus, rng)?), ..old }
        }
        Edit::RemoveResource => bonus.map(|_| Tile { resource: None, ..old })?,
        Edit::MoveResource => {
            let (resource, to) = (bonus?, board.near(cell, MOVE_REACH, rng)?);
            let fits = totals.appeal(to, resource) > 0.0 && !is_crowded(country, to);
            let arrival = (to, Tile { resource: bonus, ..country.tiles[to] });
            return fits.then_some([Some((cell, Tile { resource: None, ..old })), Some(arrival)]);
        }
        _ => reshape(totals, cell, edit, rng)?,
    };
    Some([Some((cell, tile)), None])
}

fn reshape(totals: &Totals, cell: Cell, edit: Edit, rng: &mut Rng) -> Option<Tile> {
    let country = &totals.country;
    let (board, rules, old) = (&country.plan.board, &country.plan.rules, country.tiles[cell]);
    if !country.is_walkable(cell) || rules[old.feature].wonder {
        return None;
    }
    let templates = country.climate.templates[cell];
    let (biome, topology) = (&rules[templates.biome], &rules[templates.topology]);
    let tile = match edit {
        Edit::Terrain => {
            Tile { terrain: TerrainId(rng.weighted(biome.terrains.iter().copied())? as u8), ..old }
        }
        Edit::Feature(feature) if feature == BARE || biome.cover[feature.index()] > 0.0 => {
            Tile { feature, ..old }
        }
        Edit::Shape(shape) if shape == LEVEL || topology.shapes[shape.index()] > 0.0 => {
            let beside = board.around(cell).map(|other| country.tiles[other].shape == shape);
            // A shape that blocks only lengthens a chain: it neither stands alone nor thickens one.
            let extends = beside.iter().filter(|&&same| same).count() == 1;
            (rules[shape].effect.walkable || extends).then_some(Tile { shape, ..old })?
        }
        Edit::Lake if can_be_lake(totals, cell) => Tile::of(rules.lake),
        Edit::Coast if can_be_coast(country, cell) => Tile::of(rules.coast),
        _ => return None,
    };
    let closes = !rules.is_walkable(tile);
    (tile != old && country.allows(cell, tile) && (!closes || can_give_up(totals, cell)))
        .then_some(tile)
}

/// Whether closing a cell cuts no path and leaves its start region enough land.
fn can_give_up(totals: &Totals, cell: Cell) -> bool {
    let (country, homelands) = (&totals.country, totals.homelands);
    let plan = country.plan;
    let is_spare = || {
        let region = &homelands.regions[homelands.region[cell] as usize];
        let left = region.iter().filter(|&&other| country.is_walkable(other)).count() - 1;
        left as f64 >= plan.settings.starts.least_land * region.len() as f64
    };
    country.can_close(cell) && (homelands.zone[cell] != Zone::Start || is_spare())
}

fn is_by_river(country: &Country, cell: Cell) -> bool {
    country.plan.board.disc(cell, 1).any(|near| country.rivers.is_bank(near))
}

fn can_be_lake(totals: &Totals, cell: Cell) -> bool {
    let country = &totals.country;
    let has_room = totals.homelands.owner[cell].is_some_and(|player| {
        let homeland = &totals.players[usize::from(player)].homeland;
        within(homeland.lakes + 1, country.plan.settings.caps.lakes, homeland.tiles)
    });
    has_room
        && country.plan.board.disc(cell, 2).all(|near| country.is_land(near))
        && !is_by_river(country, cell)
}

fn can_be_coast(country: &Country, cell: Cell) -> bool {
    let (board, around) = (&country.plan.board, country.plan.board.around(cell));
    country.plan.mask.is_none()
        && !board.is_on_edge(cell)
        && (2..=4).contains(&around.iter().filter(|&&other| country.is_sea(other)).count())
        && around.iter().all(|&other| country.water(other) != Water::Lake)
        && crate::paths::is_one_arc(board, cell, |other| country.is_land(other))
        && !is_by_river(country, cell)
}
