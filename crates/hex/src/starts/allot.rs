//! How many seats each realm gets.

use mapwright_core::{Unkept, key};
use mapwright_map::Cell;

use super::candidates::Realm;
use super::nowhere;
use crate::claims::Dispersion;
use crate::country::Country;
use crate::plan::Plan;

/// The gap between realms that balancing can close, as a multiple of the promised spread. Directed
/// balancing closes a wider one, whatever the promise.
const CLOSABLE: f64 = 2.0;
const CLOSABLE_IF_DIRECTED: f64 = 0.25;

/// Gives each seat to the realm that then has the most yield for each of its seats. Of land that
/// the designer has brought, the smaller masses stay empty if that is the only fair way.
pub fn allot(country: &Country, realms: &mut [Realm]) -> Result<(), Unkept> {
    let plan = country.plan;
    let mut pinned = vec![0; realms.len()];
    for (player, pin) in plan.pins() {
        let realm = realms.iter().position(|realm| realm.cells.contains(&pin));
        pinned[realm.ok_or_else(|| bad_pin(country, player, pin))?] += 1;
    }
    let limit = plan.limit(plan.settings.promises.territory_spread);
    let closable =
        if plan.settings.is_directed() { limit + CLOSABLE_IF_DIRECTED } else { CLOSABLE * limit };
    let mut open = vec![true; realms.len()];
    let mut first = None;
    loop {
        let spread = share_out(plan, realms, &pinned, &open)?;
        if spread <= closable {
            return Ok(());
        }
        let uneven = first.get_or_insert_with(|| uneven(plan, realms, spread));
        let settled = (0..realms.len()).filter(|&id| realms[id].seats > 0 && pinned[id] == 0);
        let smallest = settled.min_by(|&a, &b| realms[a].value.total_cmp(&realms[b].value));
        let Some(smallest) =
            smallest.filter(|_| plan.settings.is_directed() && plan.mask.is_some())
        else {
            return Err(uneven.clone());
        };
        open[smallest] = false;
    }
}

/// Returns the spread of the realms' yields for each seat.
fn share_out(
    plan: &Plan,
    realms: &mut [Realm],
    pinned: &[usize],
    open: &[bool],
) -> Result<f64, Unkept> {
    realms.iter_mut().zip(pinned).for_each(|(realm, &seats)| realm.seats = seats);
    for _ in pinned.iter().sum()..plan.players() / plan.board.copies() {
        let offer = |realm: &Realm| realm.value / (realm.seats + 1) as f64;
        let open = realms.iter_mut().zip(open).filter_map(|(realm, open)| open.then_some(realm));
        let best = open.max_by(|one, other| offer(one).total_cmp(&offer(other)));
        best.ok_or_else(|| nowhere(false, 0))?.seats += 1;
    }
    let settled = realms.iter().filter(|realm| realm.seats > 0);
    Ok(Dispersion::of(settled.map(|realm| realm.value / realm.seats as f64)).spread)
}

fn uneven(plan: &Plan, realms: &[Realm], spread: f64) -> Unkept {
    let settled = realms.iter().filter(|realm| realm.seats > 0).map(|realm| {
        let (x, y) = plan.board.grid.position(realm.cells[0]);
        format!("{:.0} for {} at {x},{y}", realm.value, realm.seats)
    });
    let reason = format!(
        "the land masses differ by {:.0}% in yield for each player ({})",
        spread * 100.0,
        Vec::from_iter(settled).join("; ")
    );
    Unkept::new("fair_territory", reason)
        .settings([key!["players"], key!["land"], key!["promises", "territory_spread"]])
        .help("change the number of players, set `cross_shallows = true`, or raise the limit")
}

fn bad_pin(country: &Country, player: usize, pin: Cell) -> Unkept {
    let fault = match () {
        () if !country.is_land(pin) => "lies in the water",
        () if !country.can_settle(pin) => "lies where no city can stand",
        () if !country.is_watered(pin) => "has neither coast nor fresh water",
        () => "has too little land around it, or lies in a new world",
    };
    Unkept::new("pinned_starts", format!("the pin of player {player} {fault}"))
        .settings([key!["starts", "pins", &player.to_string()], key!["starts", "least_land"]])
        .help("move the pin further inland, or bring land of your own with `land.mask`")
}
