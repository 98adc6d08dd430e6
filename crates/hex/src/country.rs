//! The map while it is being made.

use mapwright_core::CancelToken;
use mapwright_map::Cell;
use serde::Serialize;

use crate::board::PerCell;
use crate::plan::Plan;
use crate::recipe::Water;
use crate::regions::Climate;
use crate::rivers::Rivers;
use crate::rules::{BARE, Habitat, ResourceId, Tile, Yields};

/// Tiles, with all that decides what may stand on them and what they yield.
#[derive(Clone, Serialize)]
pub struct Country<'a> {
    #[serde(skip)]
    pub plan: &'a Plan,
    #[serde(skip)]
    pub climate: &'a Climate,
    #[serde(skip)]
    pub rivers: &'a Rivers,
    #[serde(skip)]
    pub cancel: &'a CancelToken,
    pub tiles: PerCell<Tile>,
}

impl Country<'_> {
    #[inline]
    pub fn water(&self, cell: Cell) -> Water {
        self.plan.rules.water(self.tiles[cell])
    }

    #[inline]
    pub fn is_land(&self, cell: Cell) -> bool {
        self.water(cell) == Water::Land
    }

    #[inline]
    pub fn is_sea(&self, cell: Cell) -> bool {
        matches!(self.water(cell), Water::Coast | Water::Ocean)
    }

    #[inline]
    pub fn is_walkable(&self, cell: Cell) -> bool {
        self.plan.rules.is_walkable(self.tiles[cell])
    }

    /// Whether a unit on its way may be here.
    #[inline]
    pub fn is_passable(&self, cell: Cell) -> bool {
        self.is_walkable(cell)
            | (self.plan.settings.cross_shallows & (self.water(cell) == Water::Coast))
    }

    #[inline]
    pub fn can_settle(&self, cell: Cell) -> bool {
        self.plan.rules.can_settle(self.tiles[cell])
    }

    /// Whether a city here would have a coast or fresh water.
    pub fn is_watered(&self, cell: Cell) -> bool {
        self.rivers.is_bank(cell)
            || self.plan.board.around(cell).iter().any(|&other| !self.is_land(other))
    }

    #[inline]
    pub fn yields(&self, cell: Cell) -> Yields {
        self.yields_of(cell, self.tiles[cell])
    }

    /// What a tile would yield on a cell.
    #[inline]
    pub fn yields_of(&self, cell: Cell, tile: Tile) -> Yields {
        self.plan.rules.yields(tile, self.rivers.counts_on(self.plan, cell))
    }

    /// Changes a cell and its twin.
    pub fn set(&mut self, cell: Cell, tile: Tile) {
        self.plan.board.images(cell).for_each(|image| self.tiles[image] = tile);
    }

    #[inline]
    fn suits(&self, habitat: &Habitat, cell: Cell, tile: Tile) -> bool {
        let [coldest, warmest] = habitat.temperature;
        habitat.terrains[tile.terrain.index()]
            && habitat.shapes[tile.shape.index()]
            && habitat.river.is_none_or(|wanted| wanted == self.rivers.is_bank(cell))
            && (coldest..=warmest).contains(&f64::from(self.climate.temperature[cell]))
    }

    /// Whether a tile's feature suits this cell, and the tile and its neighbors bear each other.
    pub fn allows(&self, cell: Cell, tile: Tile) -> bool {
        let (board, rules) = (&self.plan.board, &self.plan.rules);
        let shuns = |one: Tile, other: Tile| {
            let rule = &rules[one.feature];
            rule.shunned_terrains[other.terrain.index()]
                || rule.shunned_features[other.feature.index()]
        };
        (tile.feature == BARE || self.suits(&rules[tile.feature].habitat, cell, tile))
            && board.around(cell).into_iter().filter(|&other| other != cell).all(|other| {
                let other = if other == board.twin(cell) { tile } else { self.tiles[other] };
                !shuns(tile, other) && !shuns(other, tile)
            })
    }

    /// How readily a resource is put on a cell: 0 where it may not stand, or another does.
    #[inline]
    pub fn appeal(&self, cell: Cell, tile: Tile, resource: ResourceId) -> f64 {
        let rules = &self.plan.rules;
        let rule = &rules[resource];
        let fits = tile.resource.is_none()
            && rule.habitat.features[tile.feature.index()]
            && self.suits(&rule.habitat, cell, tile);
        if !fits {
            return 0.0;
        }
        let templates = self.climate.templates[cell];
        rule.weight
            * rules[templates.biome].resources[resource.index()]
            * rules[templates.topology].resources[resource.index()]
    }

    /// Whether the cells around this one still reach each other when it is closed.
    pub fn can_close(&self, cell: Cell) -> bool {
        let board = &self.plan.board;
        let one_arc = |test: &dyn Fn(Cell) -> bool| crate::paths::is_one_arc(board, cell, test);
        (!board.mirrored || board.distance(cell, board.twin(cell)) > 1)
            && one_arc(&|other| self.is_walkable(other))
            && one_arc(&|other| self.is_passable(other))
    }
}
