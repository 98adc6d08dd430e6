//! Makes a scenario fair by Freeciv's own yields, with the resources that its terrains bear.

use mapwright_core::{Cancelable, Rng, Stream};
use mapwright_map::{Cell, Map, MapError};

use super::ledger::Ledger;
use super::openings::{self, Care, Tiles, boost};
use super::rules::{Rules, Yields};
use super::waters::Shores;
use crate::Job;

/// Passes over the map before it is given up.
const PASSES: u32 = 400;
/// In so many passes, only resources change far from the starts.
const RESOURCE_PASSES: u32 = 5;
/// In so many, no rich resource is put beside two others or near a start, and no measure grows
/// urgent. The frontier then does all that it can.
const GENTLE_PASSES: u32 = 40;
/// The strain that a change of terrain must lessen.
const RELUCTANCE: f64 = 0.01;
/// The strain that an edit must lessen for each point by which it upsets the even openings.
const CARE: f64 = 5.0;
/// The points for a river tile that comes or goes, and for a staple that goes.
const RIVER_UPSET: f64 = 2.0;
const STAPLE_UPSET: f64 = 1.0;

/// What stands on a cell.
#[derive(Clone, Copy, PartialEq)]
struct Tile<'a> {
    terrain: &'a String,
    resource: Option<&'a String>,
    has_river: bool,
}

struct Balancer<'a> {
    map: &'a Map,
    rules: &'a Rules,
    river: Yields,
    /// By cell, as balancing found it and as it is now.
    given: Vec<Tile<'a>>,
    tiles: Vec<Tile<'a>>,
    care: Vec<Care>,
    ledger: Ledger,
}

/// Changes resources, and if need be terrain, until the map keeps its recipe's limits. Where the
/// recipe names no resources, each of the map's own first becomes one that its terrain bears.
pub fn balance(job: &Job, rules: &Rules, given: Tiles) -> Result<Tiles, MapError> {
    balance_with(job, rules, given.clone(), Shores::Usual)
        .or_else(|_| balance_with(job, rules, given, Shores::Wettest))
}

fn balance_with(
    job: &Job,
    rules: &Rules,
    mut given: Tiles,
    shores: Shores,
) -> Result<Tiles, MapError> {
    let (map, settings) = (job.map, &job.settings.freeciv);
    let mut rng = Stream::new(0).named(&map.seed).rng();
    let mut care = vec![Care::default(); map.space.count()];
    if settings.resources.is_empty() {
        for (index, _) in map.whole("resource")?.iter().enumerate().filter(|(_, own)| **own != 0) {
            given.resources[index] =
                rng.pick(&rules.terrains[&given.terrain[index]].resources).cloned();
        }
    }
    if settings.even_openings.unwrap_or(settings.resources.is_empty()) {
        care = openings::even(map, rules, shores, &mut given, &mut rng);
    }
    let tiles = Vec::from_iter(map.space.cells().map(|cell| Tile {
        terrain: &given.terrain[cell.index()],
        resource: given.resources[cell.index()].as_ref(),
        has_river: given.rivers.contains(&cell),
    }));
    let ((waters, water), crosses_shallows) =
        (map.named("water")?, map.recipe["cross_shallows"] == true);
    let is_shallow = |cell: Cell| waters[water[cell.index()] as usize].name == "coast";
    let ledger = Ledger::new(map, |cell| {
        rules.terrains[tiles[cell.index()].terrain].walkable || crosses_shallows && is_shallow(cell)
    });
    let river = rules.extras.get(&settings.river).copied().unwrap_or_default();
    let mut balancer = Balancer { map, rules, river, given: tiles.clone(), tiles, care, ledger };
    let mut cells = Vec::from_iter(map.space.cells().filter(|&cell| balancer.ledger.counts(cell)));
    cells.iter().for_each(|&cell| balancer.book(cell, 1.0));
    for pass in 0..PASSES {
        if balancer.ledger.audit().is_ok() {
            break;
        }
        balancer.ledger.aim_at_the_middles(pass >= GENTLE_PASSES);
        rng.shuffle(&mut cells);
        cells
            .iter()
            .until_canceled(job.cancel)
            .for_each(|&cell| balancer.improve(cell, pass, &mut rng));
        job.cancel.check()?;
    }
    balancer.ledger.audit()?;
    let tiles = balancer.tiles.iter();
    Ok(Tiles {
        terrain: tiles.clone().map(|tile| tile.terrain.clone()).collect(),
        resources: tiles.clone().map(|tile| tile.resource.cloned()).collect(),
        rivers: map
            .space
            .cells()
            .zip(tiles)
            .filter(|(_, it)| it.has_river)
            .map(|it| it.0)
            .collect(),
    })
}

impl<'a> Balancer<'a> {
    fn gain(&self, tile: Tile) -> Yields {
        tile.resource.map_or([0.0; 3], |name| self.rules.extras[name])
    }

    fn yields(&self, tile: Tile) -> Yields {
        let (ground, gain) = (self.rules.terrains[tile.terrain].yields, self.gain(tile));
        [0, 1, 2].map(|id| ground[id] + gain[id] + self.river[id] * f64::from(tile.has_river))
    }

    fn book(&mut self, cell: Cell, sign: f64) {
        self.ledger.book(cell, self.yields(self.tiles[cell.index()]), sign);
    }

    /// Gives a cell the tile that leaves the least strain, for the least upset.
    fn improve(&mut self, cell: Cell, pass: u32, rng: &mut Rng) {
        self.book(cell, -1.0);
        let (given, Care { nearness, is_staple }) =
            (self.given[cell.index()], self.care[cell.index()]);
        let cost = |tile: Tile| {
            let is_lost =
                is_staple && (tile.terrain, tile.resource) != (given.terrain, given.resource);
            let upset = nearness
                * (boost(self.gain(tile))
                    + RIVER_UPSET * f64::from(tile.has_river != given.has_river))
                + (STAPLE_UPSET + nearness) * f64::from(is_lost);
            // A little chance lifts it out of arrangements that no single change improves.
            let luck = rng.unit() * 1e-4 * f64::from(pass % 8);
            let change = RELUCTANCE * f64::from(tile.terrain != given.terrain);
            self.ledger.strain(cell, self.yields(tile)) + change + CARE * upset + luck
        };
        let choices = self.choices(cell, pass);
        let costs = choices.iter().copied().map(cost).zip(&choices);
        let best = costs.min_by(|one, other| one.0.total_cmp(&other.0));
        self.tiles[cell.index()] = best.map_or(given, |(_, &tile)| tile);
        self.book(cell, 1.0);
    }

    /// What a cell may become. The first is what it is.
    fn choices(&self, cell: Cell, pass: u32) -> Vec<Tile<'a>> {
        let (rules, now, given) = (self.rules, self.tiles[cell.index()], self.given[cell.index()]);
        let around =
            Vec::from_iter(self.map.space.neighbours(cell).map(|it| self.tiles[it.index()]));
        let rich = around.iter().filter(|&&tile| boost(self.gain(tile)) > 0.0);
        let (ground, nearness) = (&rules.terrains[given.terrain], self.care[cell.index()].nearness);
        let (is_near, is_gentle) = (nearness > 0.0, pass < GENTLE_PASSES);
        let shuns_riches = is_gentle && (is_near || rich.count() >= 2);
        let others = ground.may_become.iter().filter(|_| pass >= RESOURCE_PASSES || is_near);
        let mut choices = vec![now];
        for terrain in [given.terrain].into_iter().chain(others) {
            let borne = rules.terrains[terrain]
                .resources
                .iter()
                .filter(|&name| !shuns_riches || boost(rules.extras[name]) == 0.0)
                .map(Some);
            choices.extend([None].into_iter().chain(borne).map(|resource| Tile {
                terrain,
                resource,
                ..now
            }));
        }
        // A river begins or ends a tile sooner or later.
        let wet =
            around.iter().filter(|it| it.has_river || !rules.terrains[it.terrain].walkable).count();
        let is_end = wet == 1 || now.has_river != given.has_river;
        if is_near && nearness < 1.0 && ground.walkable && is_end && !is_gentle {
            choices.push(Tile { has_river: !now.has_river, ..now });
        }
        choices
    }
}
