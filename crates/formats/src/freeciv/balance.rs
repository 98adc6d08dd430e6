//! Makes a scenario fair by Freeciv's own yields, with the resources that its terrains bear.

use std::collections::BTreeSet;

use mapwright_core::{Cancelable, Stream};
use mapwright_map::fairness::{Nearest, spread, within};
use mapwright_map::{Cell, Map, MapError};

use super::rules::{Rules, YIELDS, Yields};
use crate::Job;

/// Passes over the map before it is given up.
const PASSES: u32 = 400;
/// The share of each limit that balancing aims for.
const AIM: f64 = 0.6;
/// In so many passes, no resource is put beside two others.
const SPARSE_PASSES: u32 = 20;
/// In so many, no terrain changes. After them, a change must lessen the strain by this.
const RESOURCE_PASSES: u32 = 60;
const RELUCTANCE: f64 = 0.01;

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

struct Ledger {
    measures: Vec<Measure>,
    /// By cell.
    stakes: Vec<Vec<Stake>>,
}

/// Changes `resources`, and if need be `terrain`, until the map keeps its recipe's limits. Where the recipe names none, each
/// of the map's own first becomes one that its terrain bears.
pub fn balance(
    job: &Job,
    rules: &Rules,
    terrain: &mut [String],
    banks: &BTreeSet<Cell>,
    resources: &mut [Option<String>],
) -> Result<(), MapError> {
    let (map, given) = (job.map, terrain.to_vec());
    let ground = |cell: Cell| &rules.terrains[&given[cell.index()]];
    let gain = |name: Option<&String>| name.map_or([0.0; 3], |name| rules.extras[name]);
    let mut rng = Stream::new(0).named(&map.seed).rng();
    let ((waters, water), crosses_shallows) =
        (map.named("water")?, map.recipe["cross_shallows"] == true);
    let is_shallow = |cell: Cell| waters[water[cell.index()] as usize].name == "coast";
    let mut ledger =
        Ledger::new(map, |cell| ground(cell).walkable || crosses_shallows && is_shallow(cell));
    for (cell, &own) in map.space.cells().zip(map.whole("resource")?).until_canceled(job.cancel) {
        if own != 0 && job.settings.freeciv.resources.is_empty() {
            resources[cell.index()] = rng.pick(&ground(cell).resources).cloned();
        }
        let river = rules.extras.get(&job.settings.freeciv.river).filter(|_| banks.contains(&cell));
        for yields in
            [ground(cell).yields, gain(resources[cell.index()].as_ref())].iter().chain(river)
        {
            ledger.book(cell, *yields, 1.0);
        }
    }
    let mut cells =
        Vec::from_iter(map.space.cells().filter(|cell| !ledger.stakes[cell.index()].is_empty()));
    for pass in 0..PASSES {
        if ledger.unfair().is_none() {
            break;
        }
        ledger.aim_at_the_middles();
        rng.shuffle(&mut cells);
        for &cell in cells.iter().until_canceled(job.cancel) {
            let beside =
                map.space.neighbours(cell).filter(|other| resources[other.index()].is_some());
            let is_crowded = pass < SPARSE_PASSES && beside.count() >= 2;
            let (own, old) = (&given[cell.index()], resources[cell.index()].as_ref());
            let others = ground(cell).may_become.iter().filter(|_| pass >= RESOURCE_PASSES);
            let now = rules.terrains.get_key_value(&terrain[cell.index()]).map_or(own, |it| it.0);
            let choices = [own].into_iter().chain(others).flat_map(|name| {
                let borne = rules.terrains[name].resources.iter().map(Some).filter(|_| !is_crowded);
                [None].into_iter().chain(borne).map(move |resource| (name, resource))
            });
            let yields = |(name, resource): (&String, Option<&String>)| {
                [0, 1, 2].map(|index| rules.terrains[name].yields[index] + gain(resource)[index])
            };
            ledger.book(cell, yields((now, old)), -1.0);
            // A little chance lifts it out of arrangements that no single change improves.
            let mut luck = || rng.unit() * 1e-4 * f64::from(pass % 8);
            let costs = [(now, old)].into_iter().chain(choices).map(|choice| {
                let change = if choice.0 == own { 0.0 } else { RELUCTANCE };
                (ledger.strain(cell, yields(choice)) + change + luck(), choice)
            });
            let best =
                costs.min_by(|one, other| one.0.total_cmp(&other.0)).map_or((now, old), |it| it.1);
            ledger.book(cell, yields(best), 1.0);
            (terrain[cell.index()], resources[cell.index()]) = (best.0.clone(), best.1.cloned());
        }
        job.cancel.check()?;
    }
    ledger.unfair().map_or(Ok(()), |Measure { name, limit, values, .. }| {
        let [found, limit] = [spread(values.iter().copied()), *limit].map(|share| 100.0 * share);
        let message = format!(
            "by Freeciv's yields the players stay {found:.1}% apart in `{name}`, over the limit of {limit:.1}%"
        );
        Err(MapError::new(message).help("try another seed, or the preset `freeciv`, which is made for the game"))
    })
}

impl Ledger {
    /// The measures that a map's recipe limits, with nothing booked yet.
    fn new(map: &Map, is_walkable: impl Fn(Cell) -> bool) -> Self {
        let (recipe, promises) = (&map.recipe, &map.recipe["promises"]);
        let starts = Vec::from_iter(map.markers_of("start").map(|start| start.cell));
        let number = |key: &str| promises[key].as_f64().unwrap_or(0.0);
        let widened =
            1.0 + number("widening") * (starts.len() as f64 - number("widen_above")).max(0.0);
        let mut ledger = Self { measures: Vec::new(), stakes: vec![Vec::new(); map.space.count()] };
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

    fn book(&mut self, cell: Cell, yields: Yields, sign: f64) {
        for &(measure, player, share) in &self.stakes[cell.index()] {
            let measure = &mut self.measures[measure];
            measure.values[player] += sign * share * measure.count(yields);
        }
    }

    fn unfair(&self) -> Option<&Measure> {
        self.measures.iter().find(|it| spread(it.values.iter().copied()) > it.limit + 1e-9)
    }

    /// Halfway between the best and the worst off, whom resources can help and hinder only so far.
    fn aim_at_the_middles(&mut self) {
        for Measure { values, middle, limit, urgency, .. } in &mut self.measures {
            *urgency *= if spread(values.iter().copied()) > *limit { 1.1 } else { 1.0 };
            let (least, most) = (
                values.iter().copied().fold(f64::MAX, f64::min),
                values.iter().copied().fold(0.0, f64::max),
            );
            *middle = least.midpoint(most);
        }
    }

    /// How far those with a stake in a cell would be from the aim, if it had these yields more.
    fn strain(&self, cell: Cell, yields: Yields) -> f64 {
        let strain = |&(measure, player, share): &Stake| {
            let measure = &self.measures[measure];
            let value = measure.values[player] + share * measure.count(yields);
            let off =
                (value - measure.middle).abs() / (measure.limit * measure.middle / 2.0).max(0.1);
            let beyond = (off - AIM).max(0.0);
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
