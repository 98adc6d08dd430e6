//! Each player's homeland: a start region, core territory and hinterland.

use mapwright_core::{Canceled, Rng};
use mapwright_map::Cell;
use serde::Serialize;

use crate::board::PerCell;
use crate::country::Country;
use crate::fields::shares;
use crate::paths::{cheapest, groups};
use crate::plan::Plan;
use crate::recipe::Water;
use crate::regions::Regions;
use crate::rules::{ResourceId, RichnessId};

/// The price of a step over open land. The others are set against it.
const STEP: u32 = 10;
/// The greatest further price of a step when homelands are not compact at all.
const SPRAWL: f64 = 60.0;
/// The further price of a tile that units cannot enter, which makes ranges into borders too.
const BARRIER: u32 = 25;

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
pub enum Zone {
    /// Open sea, and the islands in it.
    Ocean,
    /// Land that is nobody's homeland.
    Wild,
    Hinterland,
    Core,
    Start,
}

#[derive(Serialize)]
pub struct Homelands {
    pub starts: Vec<Cell>,
    pub owner: PerCell<Option<u8>>,
    pub zone: PerCell<Zone>,
    pub richness: PerCell<RichnessId>,
    /// The regions, cut along the borders of homelands and start regions.
    pub region: PerCell<u32>,
    #[serde(skip)]
    pub regions: Vec<Vec<Cell>>,
    /// The cells of each homeland.
    #[serde(skip)]
    pub cells: Vec<Vec<Cell>>,
}

impl Homelands {
    /// Whether a resource on a cell would be nearer to a start than it may.
    #[inline]
    pub fn is_too_near(&self, plan: &Plan, cell: Cell, resource: ResourceId) -> bool {
        let is_near =
            |least| self.starts.iter().any(|&start| plan.board.distance(cell, start) < least);
        plan.rules[resource].start_distance.is_some_and(is_near)
    }
}

pub fn draw_homelands(
    country: &Country,
    regions: &Regions,
    starts: Vec<Cell>,
    rng: &mut Rng,
) -> Result<Homelands, Canceled> {
    let (plan, board) = (country.plan, &country.plan.board);
    let mut owner = spread(country, &starts, rng)?;
    let mut zone = board.per_cell(|_| Zone::Ocean);
    for (player, &start) in starts.iter().enumerate() {
        for cell in board.disc(start, plan.settings.starts.work_radius) {
            (owner[cell], zone[cell]) = (Some(player as u8), Zone::Start);
        }
    }
    country.cancel.check()?;
    let parts = groups(board, |cell| {
        let region = if zone[cell] == Zone::Start { 1 } else { 2 + regions.region[cell] };
        region << 8 | u32::from(owner[cell].unwrap_or(u8::MAX))
    });
    country.cancel.check()?;
    let mut region = board.per_cell(|_| 0);
    let mut cells = vec![Vec::new(); starts.len()];
    for (id, part) in parts.iter().enumerate() {
        let player = owner[part[0]].map(usize::from);
        let kind = match zone[part[0]] {
            Zone::Start => Zone::Start,
            _ => zone_of(country, part, player.map(|player| starts[player])),
        };
        part.iter().for_each(|&cell| (region[cell], zone[cell]) = (id as u32, kind));
        if let Some(player) = player {
            cells[player].extend(part);
        }
    }
    let richness = board.per_cell(|cell| {
        let of_start = plan.start_richness.filter(|_| zone[cell] == Zone::Start);
        of_start.unwrap_or(country.climate.templates[cell].richness)
    });
    Ok(Homelands { starts, owner, zone, richness, region, regions: parts, cells })
}

fn zone_of(country: &Country, cells: &[Cell], start: Option<Cell>) -> Zone {
    let Some(start) = start else {
        let land = cells.iter().filter(|&&cell| country.is_land(cell)).count();
        return if 2 * land > cells.len() { Zone::Wild } else { Zone::Ocean };
    };
    let distance: u32 = cells.iter().map(|&cell| country.plan.board.distance(cell, start)).sum();
    let is_near = distance <= country.plan.settings.homelands.core_radius * cells.len() as u32;
    if is_near { Zone::Core } else { Zone::Hinterland }
}

/// Gives land and shallows to the player who reaches them most cheaply. Crossing a river is dear,
/// so two homelands that spread toward one tend to stop at it.
fn spread(country: &Country, starts: &[Cell], rng: &Rng) -> Result<PerCell<Option<u8>>, Canceled> {
    let (plan, board) = (country.plan, &country.plan.board);
    let settings = &plan.settings.homelands;
    let drag = shares(&plan.noise(rng.stream(), 7.0, 1));
    let sprawl = SPRAWL * (1.0 - settings.compactness);
    // The mean price of a step, by which `river_cost` and `reach` are measured.
    let usual = STEP + (sprawl / 3.0) as u32;
    country.cancel.check()?;
    let ways = cheapest(board, starts.iter().copied(), |from, side, to| {
        let lands = country.is_sea(from) && !country.is_sea(to);
        if country.water(to) == Water::Ocean || lands && !plan.settings.cross_shallows {
            return None;
        }
        let river = u32::from(country.rivers.runs_along(from, side)) * settings.river_cost * usual;
        let barrier = u32::from(!country.is_passable(to)) * BARRIER;
        Some(STEP + (sprawl * f64::from(drag[to] * drag[to])) as u32 + river + barrier)
    });
    country.cancel.check()?;
    let player = |start: Cell| starts.iter().position(|&other| other == start).map(|it| it as u8);
    let mut owner = board.per_cell(|cell| {
        let way = ways[board.original(cell)];
        let start = if cell == board.original(cell) { way.source } else { board.twin(way.source) };
        (way.cost <= settings.reach * usual).then(|| player(start)).flatten()
    });
    if plan.settings.is_directed() && !board.mirrored {
        crate::annex::annex(country, starts, &mut owner);
    }
    // Shallows belong to a homeland only beside its own land.
    for cell in board.cells().filter(|&cell| country.is_sea(cell)) {
        let shores = board.around(cell).into_iter().filter(|&other| country.is_land(other));
        let shores = shores
            .filter_map(|other| Some((ways[other].cost, board.original(other), owner[other]?)));
        owner[cell] = shores.min().map(|(_, _, player)| player);
    }
    Ok(owner)
}
