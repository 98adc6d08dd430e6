//! A pond for each start that has no other water. Without them, a crowd would find too few places.

use mapwright_map::Cell;

use crate::country::Country;
use crate::rules::Tile;

/// A cell beside a dry one that can become a lake, without touching other water or cutting a path.
pub fn pond_for(country: &Country, cell: Cell) -> Option<Cell> {
    let (plan, board) = (country.plan, &country.plan.board);
    if !plan.settings.is_directed() || plan.mask.is_some() || plan.settings.caps.lakes == 0.0 {
        return None;
    }
    board.around(cell).into_iter().find(|&pond| {
        let is_dry = |near: Cell| country.is_land(near) && !country.rivers.is_bank(near);
        country.is_walkable(pond)
            && board.around(pond).into_iter().all(is_dry)
            && country.allows(pond, Tile::of(plan.rules.lake))
            && country.can_close(pond)
    })
}

pub fn dig_ponds<'a>(mut country: Country<'a>, starts: &[Cell]) -> Country<'a> {
    for &start in starts {
        if !country.is_watered(start)
            && let Some(pond) = pond_for(&country, start)
        {
            country.set(pond, Tile::of(country.plan.rules.lake));
        }
    }
    country
}
