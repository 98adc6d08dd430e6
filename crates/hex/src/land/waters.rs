//! Lakes, shallows and deep ocean.

use mapwright_core::Rng;

use crate::board::PerCell;
use crate::fields::shares;
use crate::paths::{bridges, distances, pieces};
use crate::plan::Plan;
use crate::rules::Tile;

/// The chance that a lake spreads to a second tile.
const SECOND_TILE: f64 = 0.4;

/// The ground where it is `dry`, and the right kind of water elsewhere.
pub fn fill(
    plan: &Plan,
    dry: &PerCell<bool>,
    ground: &PerCell<Tile>,
    deep: &PerCell<bool>,
    rng: &mut Rng,
) -> PerCell<Tile> {
    let (board, rules, land) = (&plan.board, &plan.rules, &plan.settings.land);
    let offshore = distances(board, |cell| dry[cell]);
    let shelf = shares(&plan.noise(rng.stream().named("shelf"), 6.0, 2));
    let mut tiles = board.per_cell(|cell| match offshore[cell] {
        0 => ground[cell],
        1 => Tile::of(rules.coast),
        2 if f64::from(shelf[cell]) < land.shelf && !deep[cell] => Tile::of(rules.coast),
        _ => Tile::of(rules.ocean),
    });
    let waters = pieces(board, |cell| !dry[cell]);
    let ponds = waters.iter().filter(|cells| cells.len() <= land.largest_lake as usize);
    ponds.flatten().for_each(|&cell| tiles[cell] = Tile::of(rules.lake));
    add_lakes(plan, &mut tiles, rng);
    if plan.settings.cross_shallows {
        let is_ocean = |cell| tiles[cell].terrain == rules.ocean;
        let shoals = bridges(board, |cell| !is_ocean(cell), |cell| is_ocean(cell) && !deep[cell]);
        for cell in shoals.into_iter().flat_map(|cell| board.images(cell)) {
            tiles[cell] = Tile::of(rules.coast);
        }
    }
    tiles
}

fn add_lakes(plan: &Plan, tiles: &mut PerCell<Tile>, rng: &Rng) {
    let (board, rules) = (&plan.board, &plan.rules);
    let luck = rng.stream().named("lakes");
    for first in board.originals() {
        let mut rng = luck.at(first.0).rng();
        if !rng.chance(plan.settings.land.lakes / (1.0 + SECOND_TILE)) {
            continue;
        }
        let is_inland = board.disc(first, 2).all(|cell| rules.is_land(tiles[cell]));
        if is_inland && (!board.mirrored || board.distance(first, board.twin(first)) > 4) {
            let second = board.around(first)[rng.below(6) as usize];
            let spreads = rng.chance(SECOND_TILE) && plan.settings.land.largest_lake > 1;
            for cell in [first, if spreads { second } else { first }] {
                board.images(cell).for_each(|image| tiles[image] = Tile::of(rules.lake));
            }
        }
    }
}
