//! Land and sea.
//!
//! The map is parted into *domains*, one for each land mass. In each, land grows from the highest
//! cell by always taking the highest neighbor: it is connected by construction, and as ragged as
//! the noise.

mod domains;
mod islands;
mod pins;
mod sketch;
mod waters;

use std::collections::BinaryHeap;

use domains::Domains;
use mapwright_core::{CancelToken, Cancelable, Canceled, Rng};
use mapwright_map::Cell;
use serde::Serialize;

use crate::board::{Board, PerCell};
use crate::ground::expected_yield;
use crate::plan::Plan;
use crate::recipe::Layout;
use crate::regions::{Climate, Regions};
use crate::rules::Tile;

/// The most that a cell's yield may count for or against it when continents are sized.
const WORTH: [f64; 2] = [0.0, 4.0];

#[derive(Serialize)]
pub struct Land {
    pub tiles: PerCell<Tile>,
    /// Where no player may start.
    #[serde(skip)]
    pub reserved: PerCell<bool>,
}

pub fn raise_land(
    plan: &Plan,
    regions: &Regions,
    climate: &Climate,
    ground: &PerCell<Tile>,
    rng: &mut Rng,
    cancel: &CancelToken,
) -> Result<Land, Canceled> {
    let board = &plan.board;
    if let Some(mask) = &plan.mask {
        let (dry, nowhere) =
            (mask.iter().map(|it| it.is_land).collect(), board.per_cell(|_| false));
        let mut tiles = waters::fill(plan, &dry, ground, &nowhere, rng, cancel)?;
        for (tile, paint) in tiles.iter_mut().zip(mask.iter()) {
            if let Some(terrain) = paint.terrain {
                *tile = if paint.is_land { Tile { terrain, ..*tile } } else { Tile::of(terrain) };
            }
            tile.shape = paint.shape.filter(|_| plan.rules.is_land(*tile)).unwrap_or(tile.shape);
        }
        return Ok(Land { tiles, reserved: nowhere });
    }
    let domains = Domains::new(plan, rng, cancel)?;
    let mut dry = match plan.settings.land.layout {
        Layout::InlandSea => around_seas(plan, &domains),
        Layout::Sketch => sketch::flood(plan, &domains.height),
        Layout::Continents => {
            let worth = worth(plan, climate, ground, &domains, cancel)?;
            grow_masses(plan, &domains, &worth, cancel)?
        }
        _ => grow_masses(plan, &domains, &board.per_cell(|_| 1.0), cancel)?,
    };
    cancel.check()?;
    let reserved = board.per_cell(|cell| domains.masses[domains.of[cell] as usize].reserved);
    islands::add(plan, regions, &domains, &mut dry, rng, cancel);
    Ok(Land { tiles: waters::fill(plan, &dry, ground, &domains.deep, rng, cancel)?, reserved })
}

/// What each cell counts for, about 1 on average: a barren continent grows larger than a lush one.
fn worth(
    plan: &Plan,
    climate: &Climate,
    ground: &PerCell<Tile>,
    domains: &Domains,
    cancel: &CancelToken,
) -> Result<PerCell<f64>, Canceled> {
    let board = &plan.board;
    let yields = board.cells().map(|cell| expected_yield(plan, climate, cell, ground[cell]));
    let yields = yields.collect_or_cancel(cancel)?;
    let inland = board.cells().filter(|&cell| domains.open[cell]).map(|cell| yields[cell.index()]);
    let mean = inland.clone().sum::<f64>() / inland.count().max(1) as f64;
    let relative = |value: f64| if mean > 0.0 { value / mean } else { 1.0 };
    Ok(yields.iter().map(|&value| relative(value).clamp(WORTH[0], WORTH[1])).collect())
}

fn grow_masses(
    plan: &Plan,
    domains: &Domains,
    worth: &PerCell<f64>,
    cancel: &CancelToken,
) -> Result<PerCell<bool>, Canceled> {
    let board = &plan.board;
    let budget = plan.land_tiles() * (1.0 - plan.settings.land.islands);
    let all: f64 = domains.masses.iter().map(|mass| mass.weight).sum();
    let mut dry = board.per_cell(|_| false);
    for (summit, mass) in domains.summits(board).into_iter().zip(&domains.masses) {
        cancel.check()?;
        // Growing from the middle joins a mirrored mass to its twin.
        let Some(summit) = (if board.mirrored { Some(board.middle()) } else { summit }) else {
            continue;
        };
        let inside = |cell| domains.open[cell] && domains.of[cell] == domains.of[summit];
        let quota = budget * mass.weight / all;
        grow(board, &mut dry, summit, quota, |cell| {
            inside(cell).then(|| (domains.height[cell], worth[cell]))
        });
    }
    Ok(dry)
}

fn around_seas(plan: &Plan, domains: &Domains) -> PerCell<bool> {
    let board = &plan.board;
    let budget = board.count() as f64 - plan.land_tiles() * (1.0 - plan.settings.land.islands);
    let all: f64 = domains.masses.iter().map(|mass| mass.weight).sum();
    let deeps =
        if domains.masses.len() == 1 { vec![Some(board.middle())] } else { domains.summits(board) };
    let mut sea = board.per_cell(|_| false);
    for (deep, mass) in deeps.into_iter().zip(&domains.masses) {
        let Some(deep) = deep else { continue };
        grow(board, &mut sea, deep, budget * mass.weight / all, |cell| {
            let is_inside = domains.open[cell] && domains.of[cell] == domains.of[deep];
            is_inside.then(|| (domains.height[cell], 1.0))
        });
    }
    sea.iter().map(|wet| !wet).collect()
}

/// Takes cells, the highest neighbor first, until their worth reaches a quota. `offer` gives the
/// height and worth of each cell that may be taken. Returns the cells.
fn grow(
    board: &Board,
    taken: &mut PerCell<bool>,
    first: Cell,
    mut quota: f64,
    offer: impl Fn(Cell) -> Option<(f32, f64)>,
) -> Vec<Cell> {
    // A height, and then a cell, in one number.
    let entry =
        |height: f32, cell: Cell| i64::from((height * 65536.0) as i32) << 32 | i64::from(cell.0);
    let mut shore = BinaryHeap::from([entry(0.0, first)]);
    let mut is_offered = board.per_cell(|_| false);
    let mut grown = Vec::new();
    while let Some(cell) = shore.pop().filter(|_| quota > 0.0).map(|it| Cell(it as u32)) {
        let Some((_, worth)) = offer(cell).filter(|_| !taken[cell]) else { continue };
        for image in board.images(cell) {
            taken[image] = true;
            grown.push(image);
            quota -= worth;
        }
        for other in board.around(cell) {
            if !(taken[other] | std::mem::replace(&mut is_offered[other], true))
                && let Some((height, _)) = offer(other)
            {
                shore.push(entry(height, other));
            }
        }
    }
    grown
}
