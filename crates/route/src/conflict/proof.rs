//! Things that every map of an act must allow: a pool that fits the rows, enough choices, and a
//! single route that keeps the rules.

use mapwright_core::Cancelable;

use super::Work;
use super::single_route::{self, Demand};
use crate::plan::{Act, Bound, Measure, Row, Rule};
use crate::recipe::Scope;
use crate::rooms::supply::needs;
use crate::sets::{TypeId, Types};

/// Building an act costs about as much as visiting this many states, beside its rows.
const SETTING_UP: u64 = 100;

/// The fewest and the most rooms that each type can have outside fixed rows.
type Supply = Vec<[u32; 2]>;

/// Whether no map can exist. Without `weighted`, or where a rule may raise a count, any counts within
/// the types' bounds will do.
pub fn refutes(act: &Act, weighted: bool, work: &mut Work) -> bool {
    work.steps += SETTING_UP + u64::from(act.height);
    let Some(supply) = supply(act, weighted, work) else { return true };
    lacks_choices(act, &supply) || lacks_a_route(act, &supply, work)
}

fn least_first_rooms(act: &Act) -> u32 {
    let least = act.first_rooms.map_or(act.paths.min, |rooms| rooms.min.min(act.paths.min));
    least.min(act.rows[1].span.count())
}

/// `None` if no pool fits the rows.
fn supply(act: &Act, weighted: bool, work: &mut Work) -> Option<Supply> {
    let groups = groups(act);
    let fits = |supply: &Supply| groups.iter().all(|group| group.admits(supply));
    if !weighted || needs(act).next().is_some() {
        // The types of the start and the final node are no rooms unless the recipe deals them.
        let ends = [act.rows[0].fixed, act.rows[act.height as usize + 1].fixed];
        let bounds = act.types().zip(&act.pool.0).map(|(kind, share)| {
            let is_dealt = share.weight > 0 || !weighted && !ends.contains(&Some(kind));
            [share.least, if is_dealt { share.most } else { share.least }]
        });
        return Some(bounds.collect()).filter(fits);
    }
    let sizes = act.free_rows().count() as u32..=act.free_places();
    work.steps += sizes.clone().count() as u64;
    let pools = sizes.until_canceled(work.cancel).filter_map(|size| act.pool.counts(size));
    let pools = pools.map(|counts| counts.into_iter().map(|count| [count; 2]).collect());
    pools.filter(fits).reduce(|mut all: Supply, pool| {
        for (all, [count, _]) in all.iter_mut().zip(pool) {
            *all = [all[0].min(count), all[1].max(count)];
        }
        all
    })
}

/// Some types, and what the rows demand of them together.
struct Group {
    types: Types,
    /// The rooms that only these types can fill.
    least: u32,
    /// The places that any of them may take.
    most: u32,
}

impl Group {
    fn admits(&self, supply: &Supply) -> bool {
        let sum = |end: usize| {
            self.types.iter().map(|kind| u64::from(supply[kind.index()][end])).sum::<u64>()
        };
        sum(0) <= self.most.into() && sum(1) >= self.least.into()
    }
}

/// Each type alone, all together, and for each row those that it allows and those that it bars.
fn groups(act: &Act) -> Vec<Group> {
    let mut sets: Vec<Types> = act.types().map(|kind| Types::default().with(kind)).collect();
    sets.push(act.types().collect());
    let mut allowed: Vec<Types> = act.free_rows().map(|(_, row)| row.allowed).collect();
    allowed.dedup();
    for allowed in allowed {
        sets.extend([allowed, act.types().filter(|&kind| !allowed.has(kind)).collect()]);
    }
    let group = |types: Types| {
        let bound = act.free_rows().filter(|(_, row)| row.allowed.or(types) == types);
        let open =
            act.free_rows().filter(|(_, row)| row.allowed.iter().any(|kind| types.has(kind)));
        Group {
            types,
            least: bound
                .map(|(at, row)| if at == 1 { least_first_rooms(act) } else { row.least })
                .sum(),
            most: open.map(|(_, row)| row.span.count()).sum(),
        }
    };
    sets.into_iter().map(group).collect()
}

fn lacks_choices(act: &Act, supply: &Supply) -> bool {
    let widest_choice = |row: &Row| match row.fixed {
        None if act.siblings_differ => row
            .span
            .count()
            .min(row.allowed.iter().filter(|kind| supply[kind.index()][1] > 0).count() as u32),
        _ => row.span.count(),
    };
    let longest = |rule: &Rule| {
        let rows = &act.rows[*rule.rows.start() as usize..=*rule.rows.end() as usize];
        rows.split(|row| widest_choice(row) > 1).map(<[Row]>::len).max().unwrap_or(0) as i64
    };
    let mut rules = act.rules.iter().filter(|rule| matches!(rule.measure, Measure::WithoutChoice));
    widest_choice(&act.rows[1]) < least_first_rooms(act)
        || rules.any(|rule| rule.bound.excess(longest(rule)) > 0)
}

/// What holds on every route must hold together with each thing that some route must do. Every
/// node lies on a route, so that includes passing each type that the pool is sure to have.
fn lacks_a_route(act: &Act, supply: &Supply, work: &mut Work) -> bool {
    let (mut always, mut somewhere) = (Vec::new(), Vec::new());
    for rule in &act.rules {
        let in_a_row = match rule.measure {
            Measure::Count(_) => false,
            Measure::InARow(_) => true,
            Measure::WithoutChoice | Measure::ScoreGap => continue,
        };
        let (of, rows) = (rule.measure.types(), [*rule.rows.start(), *rule.rows.end()]);
        let demand = Demand { of, rows, in_a_row, bound: rule.bound, pool_only: false };
        let is_only_route = act.width == 1;
        if rule.scope == Scope::EveryRoute || is_only_route { &mut always } else { &mut somewhere }
            .push(demand);
    }
    let of_pool = |kind: TypeId, bound| Demand {
        of: Types::default().with(kind),
        rows: [1, act.height],
        in_a_row: false,
        bound,
        pool_only: true,
    };
    let certain = act.types().filter(|kind| supply[kind.index()][0] > 0);
    somewhere.extend(certain.map(|kind| of_pool(kind, Bound::AtLeast(1))));
    let scarce = act.types().filter(|kind| supply[kind.index()][1] < act.height);
    let limits: Vec<_> =
        scarce.map(|kind| of_pool(kind, Bound::AtMost(supply[kind.index()][1].into()))).collect();
    // Each limit multiplies the states, so the search is also tried with only the telling ones.
    let counted = act.rules.iter().fold(Types::default(), |all, rule| all.or(rule.measure.types()));
    let is_telling = |limit: &&Demand| limit.of.or(counted) == counted || limit.bound.excess(1) > 0;
    let telling: Vec<_> = limits.iter().filter(is_telling).copied().collect();
    let mut extras = somewhere.iter().map(std::slice::from_ref).chain([&[][..]]);
    extras.any(|extra| {
        let mut tiers = [&[][..], &telling, &limits].into_iter();
        tiers.any(|limits| {
            single_route::is_impossible(act, &[&always[..], extra, limits].concat(), work)
        })
    })
}
