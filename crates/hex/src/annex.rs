//! Border land for a homeland that is too small for its caps.

use mapwright_map::Cell;

use crate::board::PerCell;
use crate::country::Country;
use crate::paths::is_one_arc;

/// Room for this many resources beyond those promised, which balancing needs.
const SPARE_RESOURCES: u32 = 3;

/// A homeland's tiles of land, and how many of them are river banks.
#[derive(Clone, Copy, Default)]
struct Extent {
    land: u32,
    banks: u32,
}

/// Moves borders a tile at a time, toward neighbors who can better spare the land.
pub fn annex(country: &Country, starts: &[Cell], owner: &mut PerCell<Option<u8>>) {
    let (board, settings) = (&country.plan.board, &country.plan.settings);
    let radius = settings.starts.work_radius;
    for (&start, player) in starts.iter().zip(0..) {
        board.disc(start, radius).for_each(|cell| owner[cell] = Some(player));
    }
    let mut extents = vec![Extent::default(); starts.len()];
    for cell in board.cells().filter(|&cell| country.is_land(cell)) {
        if let Some(extent) = owner[cell].map(|player| &mut extents[usize::from(player)]) {
            extent.land += 1;
            extent.banks += u32::from(country.rivers.is_bank(cell));
        }
    }
    let resources = f64::from(country.plan.promised_resources() + SPARE_RESOURCES);
    // The land that a homeland has beyond what its resources and its rivers need.
    let surplus = |Extent { land, banks }: Extent| {
        let needs = [
            resources / settings.caps.resources.max(0.01),
            f64::from(banks + 1) / settings.caps.rivers.max(0.01),
        ];
        f64::from(land) - needs[0].max(needs[1])
    };
    for (player, &start) in starts.iter().enumerate() {
        while surplus(extents[player]) < 0.0 && !country.cancel.is_canceled() {
            let moved = |cell: Cell, from: usize| {
                let ([own, other], bank) =
                    ([extents[player], extents[from]], u32::from(country.rivers.is_bank(cell)));
                [
                    Extent { land: own.land + 1, banks: own.banks + bank },
                    Extent { land: other.land - 1, banks: other.banks - bank },
                ]
            };
            let offer = |cell: Cell| {
                let from = usize::from(owner[cell].filter(|_| country.is_land(cell))?);
                let is_own =
                    |other: &Cell| owner[*other] == Some(player as u8) && country.is_land(*other);
                let [own, other] = moved(cell, from).map(surplus);
                let is_free = from != player
                    && board.around(cell).iter().any(is_own)
                    && own > surplus(extents[player])
                    && other >= own
                    && board.distance(cell, starts[from]) > radius
                    && is_one_arc(board, cell, |other| owner[other] == owner[cell]);
                is_free.then(|| (board.distance(cell, start), cell, from))
            };
            let Some((_, cell, from)) =
                board.disc(start, settings.promises.city_steps).filter_map(offer).min()
            else {
                break;
            };
            [extents[player], extents[from]] = moved(cell, from);
            owner[cell] = Some(player as u8);
        }
    }
}
