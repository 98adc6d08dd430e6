//! Where the players begin.
//!
//! A *seat* is one start, or on a mirrored board a start and its twin. A *realm* is a stretch of
//! the map that units can cross. Each realm gets seats by its yield; the seats are spread out, and
//! then moved one at a time to wherever the map is fairest.

mod allot;
mod bars;
mod biases;
mod candidates;
mod measure;
mod plots;
mod search;
mod steer;
mod survey;
mod teams;

use bars::Bars;
use biases::Biases;
use candidates::Candidates;
use mapwright_core::{Failure, Rng, Unkept, key};
use mapwright_map::Cell;
use search::Search;

use crate::board::PerCell;
use crate::claims::Claims;
use crate::country::Country;

/// Each player's start.
pub fn find_starts(
    country: &Country,
    reserved: &PerCell<bool>,
    rng: &mut Rng,
) -> Result<Vec<Cell>, Failure> {
    let plan = country.plan;
    let seats = plan.players() / plan.board.copies();
    let claims = Claims::new(country, seats);
    country.cancel.check()?;
    let biases = Biases::new(country);
    let candidates = Candidates::new(country, &claims, &biases, reserved)?;
    let found = if plan.settings.is_directed() {
        let bars = Bars::by_leeway(country, &candidates, rng);
        steer::search(plan, &candidates, &bars, &claims, rng, country.cancel)?
    } else {
        let (bars, seats) = (Bars::by_limits(plan), spread_out(country, &candidates, rng)?);
        Search::new(plan, &candidates, bars, claims, seats).run(rng, country.cancel)?
    };
    let twins = found.iter().map(|&cell| plan.board.twin(cell));
    let mut starts: Vec<_> = found.iter().copied().chain(twins).take(plan.players()).collect();
    teams::gather(country, &candidates, &biases, &mut starts, rng);
    Ok(starts)
}

/// Puts each seat as far as it can be from those before it, the choosiest first.
fn spread_out(
    country: &Country,
    candidates: &Candidates,
    rng: &mut Rng,
) -> Result<Vec<Cell>, Failure> {
    /// Choosing the best of a sample, not of all, keeps the seats off the tips of the land.
    const SAMPLE: usize = 12;
    let board = &country.plan.board;
    let mut vacancies: Vec<_> = candidates.realms.iter().map(|realm| realm.seats).collect();
    let mut order: Vec<_> = (0..vacancies.iter().sum()).collect();
    rng.shuffle(&mut order);
    let is_pinned = |seat| country.plan.pins().any(|(player, _)| player == seat);
    order.sort_by_key(|&seat| (!is_pinned(seat), !candidates.is_biased(seat)));
    let mut placed: Vec<(usize, Cell)> = Vec::new();
    for seat in order {
        country.cancel.check()?;
        let realms = candidates.realms.iter().zip(&vacancies).filter(|(_, left)| **left > 0);
        let mut open: Vec<_> = realms.flat_map(|(realm, _)| &realm.cells).copied().collect();
        open.retain(|&cell| candidates.suits(cell, seat));
        let room = |&cell: &Cell| {
            let others = placed.iter().flat_map(|&(_, other)| board.images(other));
            let others = others.chain(board.images(cell).skip(1));
            others.map(|other| board.distance(cell, other)).min()
        };
        let sample = (0..SAMPLE).filter_map(|_| rng.pick(&open).copied());
        let cell =
            sample.max_by_key(room).ok_or_else(|| nowhere(candidates.is_biased(seat), seat))?;
        vacancies[candidates.realm_of(cell)] -= 1;
        placed.push((seat, cell));
    }
    placed.sort();
    Ok(placed.into_iter().map(|(_, cell)| cell).collect())
}

fn nowhere(is_biased: bool, seat: usize) -> Unkept {
    if is_biased {
        return Unkept::new("start_biases", format!("no start meets the bias of player {seat}"))
            .settings([key!["starts", "biases"], key!["starts", "bias_tiles"]])
            .help("choose a commoner bias, or lower `starts.bias_tiles`");
    }
    Unkept::new("good_starts", "too few tiles have water beside them and enough land around them")
        .settings([key!["starts", "least_land"], key!["land", "share"]])
        .help("lower `starts.least_land`, or give the map more land")
}
