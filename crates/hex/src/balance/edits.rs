//! What each strategy would do to a cell.

use mapwright_core::Rng;
use mapwright_map::Cell;

use super::totals::{Totals, within};
use crate::country::Country;
use crate::homelands::Zone;
use crate::paths::is_one_arc;
use crate::recipe::{Class, Water};
use crate::rules::{
    BARE, BiomeRule, Edit, LEVEL, ResourceId, Rules, TerrainId, Tile, TopologyRule,
};

/// How far a resource may be moved.
pub const MOVE_REACH: i32 = 3;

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

/// Whether two of a cell's neighbors have a resource already.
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
    let site = Site::new(&totals.country, cell);
    let tile = match edit {
        Edit::Terrain if site.is_land => {
            let terrain = TerrainId(rng.weighted(site.biome.terrains.iter().copied())? as u8);
            Tile { terrain, ..site.tile }
        }
        _ => {
            let mut first = None;
            site.landscapes(edit, |tile| first = first.or(Some(tile)));
            first?
        }
    };
    is_sound(totals, cell, edit, tile).then_some(tile)
}

/// A cell, with what decides the landscapes that are in its region's character.
pub struct Site<'a> {
    rules: &'a Rules,
    tile: Tile,
    biome: &'a BiomeRule,
    topology: &'a TopologyRule,
    /// Whether it is land that may change.
    is_land: bool,
    /// Whether its shape blocks the way, and may be lowered.
    is_peak: bool,
    /// Its water, if that may change.
    water: Option<Water>,
}

impl<'a> Site<'a> {
    #[inline]
    pub fn new(country: &Country<'a>, cell: Cell) -> Self {
        let (rules, tile) = (&country.plan.rules, country.tiles[cell]);
        let templates = country.climate.templates[cell];
        Self {
            rules,
            tile,
            biome: &rules[templates.biome],
            topology: &rules[templates.topology],
            is_land: rules.is_walkable(tile) && !rules[tile.feature].wonder,
            is_peak: country.plan.settings.is_directed()
                && !rules[tile.shape].effect.walkable
                && tile.feature == BARE,
            water: Some(country.water(cell))
                .filter(|&it| it != Water::Land && tile.feature == BARE),
        }
    }

    /// Visits the tiles that an edit can make here. [`is_sound`] has the last word, which takes
    /// longer.
    #[inline]
    pub fn landscapes(&self, edit: Edit, visit: impl FnMut(Tile)) {
        let Self { rules, tile: old, biome, topology, is_land, is_peak, water } = *self;
        let tile = match (edit, water) {
            (Edit::Terrain, _) | (Edit::Land, Some(Water::Coast | Water::Lake)) => {
                let soils = biome.soils.iter().filter(|_| is_land || matches!(edit, Edit::Land));
                let tiles = soils.map(|&terrain| Tile { terrain, ..old });
                return tiles.filter(|&tile| tile != old).for_each(visit);
            }
            (Edit::Depth, Some(Water::Coast)) => Tile::of(rules.ocean),
            (Edit::Depth, Some(Water::Ocean)) => Tile::of(rules.coast),
            (Edit::Shape(shape), _) if is_peak && shape.0 + 1 == old.shape.0 => {
                Tile { shape, ..old }
            }
            _ if !is_land => return,
            (Edit::Feature(feature), _)
                if feature == BARE || biome.cover[feature.index()] > 0.0 =>
            {
                Tile { feature, ..old }
            }
            (Edit::Shape(shape), _) if shape == LEVEL || topology.shapes[shape.index()] > 0.0 => {
                Tile { shape, ..old }
            }
            (Edit::Lake, _) => Tile::of(rules.lake),
            (Edit::Coast, _) => Tile::of(rules.coast),
            _ => return,
        };
        Some(tile).into_iter().filter(|&tile| tile != old).for_each(visit);
    }
}

/// Whether an edit leaves the land natural, and its paths and rivers whole.
pub fn is_sound(totals: &Totals, cell: Cell, edit: Edit, tile: Tile) -> bool {
    let country = &totals.country;
    let (board, rules) = (&country.plan.board, &country.plan.rules);
    let is_natural = match edit {
        // A shape that blocks only lengthens a chain: it neither stands alone nor thickens one.
        Edit::Shape(shape) if !rules[shape].effect.walkable => {
            board.around(cell).iter().filter(|&&it| country.tiles[it].shape == shape).count() == 1
        }
        Edit::Lake => can_be_lake(totals, cell),
        Edit::Coast => can_be_coast(country, cell),
        Edit::Land => can_be_land(totals, cell),
        Edit::Depth => can_change_depth(country, cell),
        _ => true,
    };
    let closes = country.is_walkable(cell) && !rules.is_walkable(tile);
    // A new way would hand much land from one player to another.
    let opens = country.plan.settings.is_directed()
        && !country.is_walkable(cell)
        && rules.is_walkable(tile);
    is_natural
        && tile != country.tiles[cell]
        && country.allows(cell, tile)
        && (!closes || can_give_up(totals, cell))
        && (!opens || country.can_close(cell))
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
    country
        .plan
        .board
        .around(cell)
        .into_iter()
        .chain([cell])
        .any(|near| country.rivers.is_bank(near))
}

fn can_be_lake(totals: &Totals, cell: Cell) -> bool {
    let country = &totals.country;
    let has_room = totals.homelands.owner[cell].is_some_and(|player| {
        let homeland = &totals.players[usize::from(player)].homeland;
        within(homeland.lakes + 1, country.plan.settings.caps.lakes, homeland.tiles)
    });
    has_room
        && !is_by_river(country, cell)
        && country.plan.board.disc(cell, 2).all(|near| country.is_land(near))
}

fn can_be_coast(country: &Country, cell: Cell) -> bool {
    let (board, around) = (&country.plan.board, country.plan.board.around(cell));
    country.plan.mask.is_none()
        && !board.is_on_edge(cell)
        && (2..=4).contains(&around.iter().filter(|&&other| country.is_sea(other)).count())
        && around.iter().all(|&other| country.water(other) != Water::Lake)
        && is_one_arc(board, cell, |other| country.is_land(other))
        && !is_by_river(country, cell)
}

/// No river may end here, no strait closes, and no start loses its water.
fn can_be_land(totals: &Totals, cell: Cell) -> bool {
    let country = &totals.country;
    let (board, around) = (&country.plan.board, country.plan.board.around(cell));
    let is_lake = country.water(cell) == Water::Lake;
    let shores = around.iter().filter(|&&other| country.is_land(other)).count();
    let is_mouth = (0..6).any(|side| country.rivers.runs_along(around[side], (side + 2) % 6));
    country.plan.mask.is_none()
        && !board.is_on_edge(cell)
        && shores >= if is_lake { 3 } else { 2 }
        && !is_mouth
        && around.iter().any(|&other| country.is_walkable(other))
        && around.iter().all(|&other| country.water(other) != Water::Ocean)
        && around.iter().all(|other| !totals.homelands.starts.contains(other))
        && is_one_arc(board, cell, |other| country.is_land(other))
}

/// The edge of the shelf moves by a tile, without joining or parting any shallows.
fn can_change_depth(country: &Country, cell: Cell) -> bool {
    let (board, around) = (&country.plan.board, country.plan.board.around(cell));
    let shallows = around.iter().filter(|&&other| country.water(other) == Water::Coast).count();
    around.iter().all(|&other| country.is_sea(other))
        && (2..=4).contains(&shallows)
        && is_one_arc(board, cell, |other| country.water(other) == Water::Coast)
}
