//! What each player has by Freeciv's yields, beside the recipe's limits.

use mapwright_map::fairness::{Nearest, spread, within};
use mapwright_map::{Cell, Map, MapError};

use super::rules::{YIELDS, Yields};

/// The share of each limit that balancing aims for: at first, and once it is hard to keep them all.
const AIM: f64 = 0.6;
const LAST_AIM: f64 = 0.92;

/// Something that each player has some of, and in which the recipe promises that they are close.
struct Measure {
    name: String,
    limit: f64,
    /// The one yield that counts, if not all do.
    only: Option<usize>,
    values: Vec<f64>,
    middle: f64,
    /// How much its strain counts. That grows for as long as it is over its limit.
    urgency: f64,
}

/// A measure, a player, and the share of a cell's yield that is theirs.
type Stake = (usize, usize, f64);

pub struct Ledger {
    measures: Vec<Measure>,
    aim: f64,
    /// By cell.
    stakes: Vec<Vec<Stake>>,
}

impl Ledger {
    /// The measures that a map's recipe limits, with nothing booked yet.
    pub fn new(map: &Map, is_walkable: impl Fn(Cell) -> bool) -> Self {
        let (recipe, promises) = (&map.recipe, &map.recipe["promises"]);
        let starts = Vec::from_iter(map.markers_of("start").map(|start| start.cell));
        let number = |key: &str| promises[key].as_f64().unwrap_or(0.0);
        let widened =
            1.0 + number("widening") * (starts.len() as f64 - number("widen_above")).max(0.0);
        let mut ledger =
            Self { measures: Vec::new(), aim: AIM, stakes: vec![Vec::new(); map.space.count()] };
        let mut add = |name: &str, limit: Option<f64>, only, cells: &[(Cell, usize, f64)]| {
            let Some(limit) = limit.map(|limit| limit * widened) else { return };
            for &(cell, player, share) in cells {
                ledger.stakes[cell.index()].push((ledger.measures.len(), player, share));
            }
            let (name, values) = (name.to_owned(), vec![0.0; starts.len()]);
            ledger.measures.push(Measure { name, limit, only, values, middle: 0.0, urgency: 1.0 });
        };
        let radius = recipe["starts"]["work_radius"].as_u64().unwrap_or(0) as u32;
        let regions = Vec::from_iter(starts.iter().enumerate().flat_map(|(player, &start)| {
            within(&map.space, start, radius, |_| true)
                .into_iter()
                .map(move |(cell, _)| (cell, player, 1.0))
        }));
        add("start", promises["start_spread"].as_f64(), None, &regions);
        for (index, name) in YIELDS.into_iter().enumerate() {
            add(name, recipe["yields"][name]["spread"].as_f64(), Some(index), &regions);
        }
        let nearest = Nearest::walk(&map.space, &starts, &is_walkable);
        let territory = |most_steps: f64| {
            let claims =
                map.space.cells().filter_map(|cell| Some((cell, nearest.as_ref()?.of(cell)?)));
            let near = claims.filter(|(_, (steps, _))| f64::from(*steps) <= most_steps);
            Vec::from_iter(near.flat_map(|(cell, (_, owners))| {
                let share = 1.0 / owners.len() as f64;
                owners.into_iter().map(move |player| (cell, player, share))
            }))
        };
        add("territory", promises["territory_spread"].as_f64(), None, &territory(f64::MAX));
        add(
            "near_land",
            promises["near_land_spread"].as_f64(),
            None,
            &territory(number("near_steps")),
        );
        ledger
    }

    pub fn book(&mut self, cell: Cell, yields: Yields, sign: f64) {
        for &(measure, player, share) in &self.stakes[cell.index()] {
            let measure = &mut self.measures[measure];
            measure.values[player] += sign * share * measure.count(yields);
        }
    }

    pub fn counts(&self, cell: Cell) -> bool {
        !self.stakes[cell.index()].is_empty()
    }

    /// The first limit that is not kept.
    pub fn audit(&self) -> Result<(), MapError> {
        let found = |measure: &Measure| spread(measure.values.iter().copied());
        let Some(unfair) = self.measures.iter().find(|it| found(it) > it.limit + 1e-9) else {
            return Ok(());
        };
        let (name, [found, limit]) =
            (&unfair.name, [found(unfair), unfair.limit].map(|it| 100.0 * it));
        let message = format!(
            "by Freeciv's yields the players stay {found:.1}% apart in `{name}`, over the limit of {limit:.1}%"
        );
        Err(MapError::new(message)
            .help("try another seed, or the preset `freeciv`, which is made for the game"))
    }

    /// Halfway between the best and the worst off, whom resources can help and hinder only so far.
    /// When it `urges`, each measure that is over its limit counts for more.
    pub fn aim_at_the_middles(&mut self, urges: bool) {
        self.aim = if urges { LAST_AIM } else { AIM };
        for Measure { values, middle, limit, urgency, .. } in &mut self.measures {
            *urgency *= if urges && spread(values.iter().copied()) > *limit { 1.1 } else { 1.0 };
            let (least, most) = (
                values.iter().copied().fold(f64::MAX, f64::min),
                values.iter().copied().fold(0.0, f64::max),
            );
            *middle = least.midpoint(most);
        }
    }

    /// How far those with a stake in a cell would be from the aim, if it had these yields more.
    pub fn strain(&self, cell: Cell, yields: Yields) -> f64 {
        let strain = |&(measure, player, share): &Stake| {
            let measure = &self.measures[measure];
            let value = measure.values[player] + share * measure.count(yields);
            let off =
                (value - measure.middle).abs() / (measure.limit * measure.middle / 2.0).max(0.1);
            let beyond = (off - self.aim).max(0.0);
            measure.urgency * beyond * beyond
        };
        self.stakes[cell.index()].iter().map(strain).sum()
    }
}

impl Measure {
    fn count(&self, yields: Yields) -> f64 {
        self.only.map_or_else(|| yields.iter().sum(), |index| yields[index])
    }
}
