//! The islands of ocean regions.

use mapwright_core::{CancelToken, Rng};
use mapwright_map::Cell;

use super::domains::Domains;
use super::grow;
use crate::board::PerCell;
use crate::paths::distances;
use crate::plan::Plan;
use crate::regions::Regions;

/// Gives each region without land a `seas` template, until the islands' share is used up.
pub fn add(
    plan: &Plan,
    regions: &Regions,
    domains: &Domains,
    dry: &mut PerCell<bool>,
    rng: &mut Rng,
    cancel: &CancelToken,
) {
    let (board, seas) = (&plan.board, Vec::from_iter(plan.settings.seas.values()));
    let offshore = distances(board, |cell| dry[cell]);
    let mut free = board.per_cell(|cell| domains.open[cell] && offshore[cell] >= 2);
    let mut oceans: Vec<&Vec<Cell>> = regions.members.iter().collect();
    rng.shuffle(&mut oceans);
    oceans.retain(|cells| cells.iter().all(|&cell| !dry[cell]));
    let luck = rng.stream().named("islands");
    let mut budget = plan.land_tiles() * plan.settings.land.islands;
    for cells in oceans.into_iter().take_while(|_| !cancel.is_canceled()) {
        let Some(sea) = rng.weighted(seas.iter().map(|sea| sea.weight)) else { return };
        let mut between = |[least, most]: [u32; 2]| least + rng.below(most - least + 1);
        let sizes: Vec<_> =
            (0..between(seas[sea].islands)).map(|_| between(seas[sea].size)).collect();
        for size in sizes {
            let quota = f64::from(size) * board.copies() as f64;
            let spots: Vec<_> =
                cells.iter().copied().filter(|&cell| free[cell] && !plan.is_polar(cell)).collect();
            let Some(&first) = rng.pick(&spots).filter(|_| quota <= budget) else { continue };
            let island = grow(board, dry, first, quota, |cell| {
                let height =
                    board.luck(luck, cell) as f32 - 0.1 * board.distance(first, cell) as f32;
                free[cell].then_some((height, 1.0))
            });
            budget -= island.len() as f64;
            island.iter().flat_map(|&cell| board.disc(cell, 1)).for_each(|near| free[near] = false);
        }
    }
}
