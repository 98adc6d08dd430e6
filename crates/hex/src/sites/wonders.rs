//! Natural wonders.

use mapwright_core::{Failure, Rng, Unkept, key};
use mapwright_map::Cell;

use super::{Neutrals, away_from_starts, keep_clear, turns};
use crate::country::Country;
use crate::homelands::Homelands;
use crate::new_world::no_place_for_a_wonder;
use crate::rules::Tile;

/// The least distance between two wonders.
const WONDER_SPACING: u32 = 5;

/// Deals the wonders to the homelands in turn, each as near as can be to half way to a rival.
pub fn place_wonders<'a>(
    mut country: Country<'a>,
    homelands: &Homelands,
    new_world: &[Cell],
    neutrals: Neutrals,
    rng: &mut Rng,
) -> Result<Country<'a>, Failure> {
    let plan = country.plan;
    let (board, rules) = (&plan.board, &plan.rules);
    let mut free = away_from_starts(board, homelands, plan.settings.promises.neutral_distance);
    let mut kinds: Vec<_> = rules.feature_ids().filter(|&id| rules[id].wonder).collect();
    rng.shuffle(&mut kinds);
    let fits = |country: &Country, cell: Cell, feature| {
        let tile = Tile { feature, ..country.tiles[cell] };
        let closes = country.is_walkable(cell) && !rules.is_walkable(tile);
        country.allows(cell, tile) && (!closes || country.can_close(cell))
    };
    let share = if new_world.is_empty() { 0.0 } else { plan.settings.land.new_world_wonders };
    let abroad = (share * neutrals.wonders as f64).ceil() as usize;
    for _ in 0..abroad {
        let spot = |(kind, &feature)| {
            let cells = new_world.iter().filter(|&&it| free[it] && fits(&country, it, feature));
            Some((kind, *cells.min_by_key(|cell| rng.stream().at(cell.0).bits())?))
        };
        let (kind, cell) =
            kinds.iter().enumerate().find_map(spot).ok_or_else(no_place_for_a_wonder)?;
        country.set(cell, Tile { feature: kinds[kind], ..country.tiles[cell] });
        keep_clear(board, &mut free, cell, WONDER_SPACING);
        kinds[kind..].rotate_left(1);
    }
    let mut waiting = Vec::new();
    for _ in abroad..neutrals.wonders / board.copies() {
        country.cancel.check()?;
        if waiting.is_empty() {
            waiting = turns(board, homelands, rng);
        }
        let spot = |(turn, kind): (usize, usize)| {
            let player = waiting[turn];
            let fits = |&cell: &Cell| free[cell] && fits(&country, cell, kinds[kind]);
            let lead = |&cell: &Cell| {
                let own = homelands.starts[player];
                let rivals = homelands.starts.iter().filter(|&&start| start != own);
                let rival = rivals.map(|&start| board.distance(cell, start)).min();
                (
                    rival.unwrap_or(0).abs_diff(board.distance(cell, own)),
                    rng.stream().at(cell.0).bits(),
                )
            };
            Some((
                turn,
                kind,
                homelands.cells[player].iter().copied().filter(fits).min_by_key(lead)?,
            ))
        };
        let mut choices = (0..kinds.len())
            .flat_map(|kind| (0..waiting.len()).map(move |turn| (turn, kind)))
            .take_while(|_| !country.cancel.is_canceled());
        let (turn, kind, cell) = choices.find_map(spot).ok_or_else(|| {
            Unkept::new("natural_wonders", "a homeland has no place for a wonder")
                .settings([key!["natural_wonders"], key!["promises", "neutral_distance"]])
                .help("lower `natural_wonders`, or let the wonders stand on more kinds of tile")
        })?;
        country.set(cell, Tile { feature: kinds[kind], ..country.tiles[cell] });
        keep_clear(board, &mut free, cell, WONDER_SPACING);
        waiting.remove(turn);
        kinds[kind..].rotate_left(1);
    }
    Ok(country)
}
