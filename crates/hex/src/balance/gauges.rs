//! Each player's figures, and the windows that directed balancing moves them into.

use mapwright_map::Cell;

use super::Pass;
use super::audit::SCORE_TO_COME;
use super::goals::{HEADROOM, MARGIN};
use super::totals::{Amount, Tally, Totals, Worth};
use crate::claims::{Dispersion, bits};
use crate::homelands::Zone;

/// The factor on a gauge's urgency for each round that leaves it outside its window. It lets one
/// figure be mended at another's cost, which leads out of states that no single edit improves.
const ESCALATION: f64 = 2.2;

/// A start has few tiles to mend it with, and the land beyond has many.
const START_URGENCY: f64 = 6.0;
/// The landscape brings the openings within this multiple of their limit, and resources do the rest.
const ROUGH_OPENINGS: f64 = 2.0;

/// The tiles that a figure counts.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Area {
    Opening,
    Start,
    Near,
    Territory,
    Homeland,
}

const AREAS: usize = Area::Homeland as usize + 1;

/// Where a figure's window comes from.
#[derive(Clone, Copy)]
enum Rule {
    /// The players may differ by this share of their mean.
    Spread(f64),
    Band,
    Minimum(usize),
    AtLeast(f64),
    LakeCap,
    /// Enough land for the cap on river banks.
    RiverCap,
}

#[derive(Clone, Copy)]
struct Gauge {
    value: f64,
    window: [f64; 2],
    urgency: f64,
    /// At its value.
    strain: f64,
}

impl Gauge {
    #[inline]
    fn gap(&self, value: f64) -> f64 {
        let greater = |one: f64, other: f64| if one > other { one } else { other };
        greater(greater(self.window[0] - value, value - self.window[1]), 0.0)
    }

    /// It grows faster than the gap, so that a large gap is closed at the price of a small one.
    #[inline]
    fn strain_at(&self, value: f64) -> f64 {
        let gap = self.gap(value);
        self.urgency * gap * (1.0 + 0.1 * gap)
    }

    fn is_strained(&self) -> bool {
        self.strain > 1e-9
    }
}

/// What one player needs mended.
#[derive(Clone, Copy)]
pub struct Wants {
    player: usize,
    /// A bit for each measure.
    measures: u64,
}

impl Wants {
    pub fn is_empty(self) -> bool {
        self.measures == 0
    }
}

pub struct Gauges {
    pass: Pass,
    measures: Vec<(Area, Amount, Rule)>,
    /// For each area, a bit for each of its measures.
    by_area: [u64; AREAS],
    /// By player, and then by measure.
    gauges: Vec<Vec<Gauge>>,
}

impl Gauges {
    pub fn new(totals: &Totals, pass: Pass) -> Self {
        let plan = totals.country.plan;
        let promises = &plan.settings.promises;
        let mut measures = vec![
            (Area::Territory, Amount::Walked, Rule::Spread(promises.territory_spread)),
            (Area::Near, Amount::Walked, Rule::Spread(promises.near_land_spread)),
            (Area::Start, Amount::Total, Rule::Spread(promises.start_spread)),
            (Area::Start, Amount::Score, Rule::Band),
            (Area::Homeland, Amount::Score, Rule::Band),
        ];
        let roughness = if pass == Pass::Landscape { ROUGH_OPENINGS } else { 1.0 };
        let opening = promises.opening_spread.map(|spread| Rule::Spread(roughness * spread));
        measures.extend(opening.map(|rule| (Area::Opening, Amount::Score, rule)));
        for (id, rule) in plan.rules.yields.iter().enumerate() {
            let amount = Amount::Yield(id);
            measures.extend(rule.spread.map(|spread| (Area::Start, amount, Rule::Spread(spread))));
            if plan.rules.richness.iter().any(|richness| richness.minimum[id] > 0.0) {
                measures.extend(
                    [Area::Start, Area::Homeland].map(|it| (it, amount, Rule::Minimum(id))),
                );
            }
            if rule.opening > 0 {
                measures.push((Area::Opening, amount, Rule::AtLeast(rule.opening.into())));
            }
        }
        measures.extend(match pass {
            Pass::Landscape => vec![
                (Area::Homeland, Amount::Lakes, Rule::LakeCap),
                (Area::Homeland, Amount::Land, Rule::RiverCap),
            ],
            Pass::Resources => {
                vec![(Area::Homeland, Amount::LandBonuses, Rule::AtLeast(promises.bonuses.into()))]
            }
        });
        let gauge = |&(area, ..): &(Area, Amount, Rule)| {
            let urgency =
                if matches!(area, Area::Opening | Area::Start) { START_URGENCY } else { 1.0 };
            Gauge { value: 0.0, window: [f64::MIN, f64::MAX], urgency, strain: 0.0 }
        };
        let gauges = vec![measures.iter().map(gauge).collect(); totals.players.len()];
        let mut by_area = [0; AREAS];
        measures.iter().enumerate().for_each(|(index, it)| by_area[it.0 as usize] |= 1 << index);
        Self { pass, measures, by_area, gauges }
    }

    /// Reads one player's figures, but those of the opening only if it `is_changed`.
    pub fn read(&mut self, totals: &Totals, player: usize, is_changed: bool) {
        let (own, holding) = (&totals.players[player], totals.claims.holdings[player]);
        for (gauge, &(area, amount, _)) in self.gauges[player].iter_mut().zip(&self.measures) {
            gauge.value = match area {
                Area::Opening if is_changed => totals.opening(player, amount, &[]),
                Area::Opening => continue,
                Area::Start => own.start.get(amount),
                Area::Near => holding.near,
                Area::Territory => holding.territory,
                Area::Homeland => own.homeland.get(amount),
            };
            gauge.strain = gauge.strain_at(gauge.value);
        }
    }

    /// Reads all figures and sets their windows for a round. Says whether
    /// all lie within them.
    pub fn set_windows(&mut self, totals: &Totals, round: usize) -> bool {
        (0..self.gauges.len()).for_each(|player| self.read(totals, player, true));
        let plan = totals.country.plan;
        let caps = &plan.settings.caps;
        // After the first round the windows widen to the promised spreads.
        let aim = if round == 0 { plan.settings.homelands.aim } else { 1.0 };
        for (index, &(area, amount, rule)) in self.measures.iter().enumerate() {
            let is_whole = matches!(area, Area::Start) && amount != Amount::Score;
            let shared = match rule {
                Rule::Spread(limit) => {
                    let gauges = Vec::from_iter(self.gauges.iter().map(|it| it[index]));
                    common_window(&gauges, aim * plan.limit(limit), is_whole)
                }
                _ => [f64::MIN, f64::MAX],
            };
            for (gauges, own) in self.gauges.iter_mut().zip(&totals.players) {
                let tally = if area == Area::Start { &own.start } else { &own.homeland };
                let gauge = &mut gauges[index];
                gauge.urgency *= if gauge.is_strained() { ESCALATION } else { 1.0 };
                gauge.window = match rule {
                    Rule::Spread(_) => shared,
                    Rule::Band => band(tally, self.pass),
                    Rule::Minimum(id) => [(tally.minimum[id] - 1e-9).ceil(), f64::MAX],
                    Rule::AtLeast(least) => [least, f64::MAX],
                    Rule::LakeCap => [0.0, (caps.lakes * f64::from(tally.tiles)).floor()],
                    Rule::RiverCap => {
                        [(f64::from(tally.banks) / caps.rivers.max(0.01)).ceil(), f64::MAX]
                    }
                };
                gauge.strain = gauge.strain_at(gauge.value);
            }
        }
        !self.gauges.iter().flatten().any(Gauge::is_strained)
    }

    /// The greatest distance of a figure from its window.
    pub fn widest_gap(&self) -> f64 {
        self.gauges.iter().flatten().map(|gauge| gauge.gap(gauge.value)).fold(0.0, f64::max)
    }

    /// What a player needs at the start, or else beyond it.
    pub fn wants(&self, player: usize, at_start: bool) -> Wants {
        let all = self.gauges[player].iter().zip(&self.measures).enumerate();
        let strained = all.filter(|(_, (gauge, (area, ..)))| {
            matches!(area, Area::Opening | Area::Start) == at_start && gauge.is_strained()
        });
        Wants { player, measures: strained.fold(0, |set, (index, _)| set | 1 << index) }
    }

    /// Whether a change goes the right way for any of the wants. Most edits end here.
    #[inline]
    pub fn is_wanted(&self, wants: Wants, old: &Worth, new: &Worth) -> bool {
        bits(wants.measures).any(|index| {
            let (gauge, amount) = (&self.gauges[wants.player][index], self.measures[index].1);
            let change = new.get(amount) - old.get(amount);
            if gauge.value < gauge.window[0] { change > 0.0 } else { change < 0.0 }
        })
    }

    /// By how much the strain would fall if one or two cells went from one worth to another.
    pub fn gain<const N: usize>(
        &self,
        totals: &Totals,
        changes: &[(Cell, &Worth, &Worth); N],
    ) -> f64 {
        let (plan, homelands) = (totals.country.plan, totals.homelands);
        let players = changes.iter().fold(0, |players, &(cell, ..)| {
            players
                | totals.claims.cells[cell].owners
                | homelands.owner[cell].map_or(0, |it| 1 << it)
        });
        let mut gain = 0.0;
        for player in bits(players) {
            // By area, how much each cell counts in it.
            let stakes = changes.each_ref().map(|&(cell, ..)| {
                let (claim, is_home) =
                    (totals.claims.cells[cell], homelands.owner[cell] == Some(player as u8));
                let claimed = (claim.owners >> player & 1) as f64
                    / f64::from(claim.owners.count_ones().max(1));
                let is_start = is_home && homelands.zone[cell] == Zone::Start;
                let is_opening = is_home && totals.is_in_an_opening(cell);
                let is_near = claim.steps <= plan.settings.promises.near_steps;
                [
                    is_opening.into(),
                    is_start.into(),
                    claimed * f64::from(is_near),
                    claimed,
                    is_home.into(),
                ]
            });
            let counts = |area: usize| stakes.iter().any(|stakes| stakes[area] > 0.0);
            let concerned =
                (0..AREAS).fold(0, |set, it| set | (self.by_area[it] * u64::from(counts(it))));
            for index in bits(concerned) {
                let (gauge, (area, amount, _)) =
                    (&self.gauges[player][index], self.measures[index]);
                let each = changes.iter().zip(&stakes);
                let each = each.map(|((_, old, new), stakes)| {
                    stakes[area as usize] * (new.get(amount) - old.get(amount))
                });
                let value = match area {
                    Area::Opening if each.clone().all(|change| change == 0.0) => continue,
                    Area::Opening => totals.opening(player, amount, changes),
                    _ => gauge.value + each.sum::<f64>(),
                };
                gain += gauge.strain - gauge.strain_at(value);
            }
        }
        gain
    }
}

/// The window of an area's score. The landscape leaves room for what resources will add.
fn band(tally: &Tally, pass: Pass) -> [f64; 2] {
    let ([low, high], to_come) = (tally.band, SCORE_TO_COME * f64::from(tally.tiles));
    let top =
        if pass == Pass::Landscape { high - to_come.max(HEADROOM * (high - low)) } else { high };
    let foot =
        if pass == Pass::Landscape { low.min(top - to_come).max(low - to_come) } else { low };
    [foot + MARGIN, top - MARGIN]
}

/// A window of some spread, nearest to the players who have been the hardest to move.
fn common_window(gauges: &[Gauge], spread: f64, is_whole: bool) -> [f64; 2] {
    let values = gauges.iter().map(|gauge| gauge.value);
    let found = Dispersion::of(values.clone());
    if found.spread <= spread {
        // There is nothing to mend, but the edits for other figures must not undo that.
        let least = values.clone().fold(f64::MAX, f64::min);
        let most = values.fold(f64::MIN, f64::max);
        let spare = (spread - found.spread) * found.mean / 2.0;
        return [least - spare, most + spare];
    }
    let urgency: f64 = gauges.iter().map(|gauge| gauge.urgency).sum();
    let middle = gauges.iter().map(|gauge| gauge.urgency * gauge.value).sum::<f64>() / urgency;
    // The mean may end at the window's foot.
    let width = middle * spread / (1.0 + spread / 2.0);
    let width = if is_whole { width.floor() } else { width };
    let low = if is_whole { (middle - width / 2.0).round() } else { middle - width / 2.0 };
    [low, low + width]
}
