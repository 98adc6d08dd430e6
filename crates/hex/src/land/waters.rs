//! Lakes, shallows and deep ocean.

use mapwright_core::{CancelToken, Canceled, Rng};

use crate::board::PerCell;
use crate::fields::shares;
use crate::paths::{bridges, distances, pieces};
use crate::plan::{Bias, Plan};
use crate::rules::Tile;

/// Each start on a river beyond so many needs this share of lakes, up to the last.
const STARTS_BY_THE_SEA: usize = 8;
const LAKES_A_START: f64 = 0.003;
const MOST_LAKES: f64 = 0.03;
/// The chance that a lake spreads to a second tile.
const SECOND_TILE: f64 = 0.4;

/// The ground where it is `dry`, and the right kind of water elsewhere.
pub fn fill(
    plan: &Plan,
    dry: &PerCell<bool>,
    ground: &PerCell<Tile>,
    deep: &PerCell<bool>,
    rng: &mut Rng,
    cancel: &CancelToken,
) -> Result<PerCell<Tile>, Canceled> {
    let (board, rules, land) = (&plan.board, &plan.rules, &plan.settings.land);
    cancel.check()?;
    let offshore = distances(board, |cell| dry[cell]);
    let shelf = shares(&plan.noise(rng.stream().named("shelf"), 6.0, 2));
    let mut tiles = board.per_cell(|cell| match offshore[cell] {
        0 => ground[cell],
        1 => Tile::of(rules.coast),
        2 if f64::from(shelf[cell]) < land.shelf && !deep[cell] => Tile::of(rules.coast),
        _ => Tile::of(rules.ocean),
    });
    cancel.check()?;
    settle_ponds(plan, dry, ground, &mut tiles);
    add_lakes(plan, &mut tiles, rng);
    cancel.check()?;
    if plan.settings.cross_shallows {
        let is_ocean = |cell| tiles[cell].terrain == rules.ocean;
        let shoals = bridges(board, |cell| !is_ocean(cell), |cell| is_ocean(cell) && !deep[cell]);
        for cell in shoals.into_iter().flat_map(|cell| board.images(cell)) {
            tiles[cell] = Tile::of(rules.coast);
        }
    }
    Ok(tiles)
}

/// Makes lakes of small enclosed waters. One that would crowd another is filled in, unless painted.
fn settle_ponds(
    plan: &Plan,
    dry: &PerCell<bool>,
    ground: &PerCell<Tile>,
    tiles: &mut PerCell<Tile>,
) {
    let (board, lake) = (&plan.board, plan.rules.lake);
    for pond in pieces(board, |cell| !dry[cell]) {
        let is_original = pond.iter().all(|&cell| board.twin(cell) >= pond[0]);
        if is_original && pond.len() <= plan.settings.land.largest_lake as usize {
            let mut around = board.disc(pond[0], plan.settings.land.lake_spacing);
            let is_filled = plan.mask.is_none() && around.any(|near| tiles[near].terrain == lake);
            for cell in pond.iter().flat_map(|&cell| board.images(cell)) {
                tiles[cell] = if is_filled { ground[cell] } else { Tile::of(lake) };
            }
        }
    }
}

/// Rivers that reach the sea are short, so a crowd that starts on rivers needs some that end inland.
fn lake_share(plan: &Plan) -> f64 {
    let usual = plan.settings.land.lakes;
    if !plan.settings.is_directed() || usual == 0.0 {
        return usual;
    }
    let on_rivers = plan.biases.iter().filter(|bias| matches!(bias, Some(Bias::River))).count();
    let inland = on_rivers.saturating_sub(STARTS_BY_THE_SEA) as f64;
    usual.max((inland * LAKES_A_START).min(MOST_LAKES))
}

fn add_lakes(plan: &Plan, tiles: &mut PerCell<Tile>, rng: &Rng) {
    let (board, rules) = (&plan.board, &plan.rules);
    let (luck, share) = (rng.stream().named("lakes"), lake_share(plan));
    for first in board.originals() {
        let mut rng = luck.at(first.0).rng();
        if !rng.chance(share / (1.0 + SECOND_TILE)) {
            continue;
        }
        let is_inland = board.disc(first, 2).all(|cell| rules.is_land(tiles[cell]));
        let is_drawn = plan.mask.as_ref().is_some_and(|mask| mask[first].terrain.is_some());
        if is_inland
            && !is_drawn
            && (!board.mirrored || board.distance(first, board.twin(first)) > 4)
        {
            let second = board.around(first)[rng.below(6) as usize];
            let spreads = rng.chance(SECOND_TILE) && plan.settings.land.largest_lake > 1;
            for cell in [first, if spreads { second } else { first }] {
                board.images(cell).for_each(|image| tiles[image] = Tile::of(rules.lake));
            }
        }
    }
}
