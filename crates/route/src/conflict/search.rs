//! Names the constraints that defeat the search, where no proof shows that they conflict.

use mapwright_core::{CancelToken, Canceled, Stream, Unkept};

use super::{constraints, give_up, in_force};
use crate::constraint::Constraint;
use crate::plan::{Act, Plan};
use crate::{paths, rooms};

/// A set of constraints defeats the search if attempts on this many rows in all fail, and 3 at least.
const ROWS: u32 = 256;

/// The error for an act in which the search cannot keep some constraints together, though it can
/// without any one of them. The act keeps the answer.
pub fn culprits(plan: &Plan, act: &Act, cancel: &CancelToken) -> Result<Option<Unkept>, Canceled> {
    if let Some(known) = act.culprits.get() {
        return Ok(known.clone());
    }
    let found = find(plan, act, cancel)?;
    Ok(act.culprits.get_or_init(|| explain(plan, act, &found)).clone())
}

fn find(plan: &Plan, act: &Act, cancel: &CancelToken) -> Result<Vec<Constraint>, Canceled> {
    use Constraint::{FirstRooms, FixedRows, MinCount, Weights, Width};
    let fails_without = |dropped: &[Constraint]| {
        let mut settings = in_force(plan, act);
        dropped.iter().for_each(|&constraint| give_up(plan, act, &mut settings, constraint));
        let attempts = (ROWS / settings.act_views()[act.index].height).max(3);
        is_defeated(&Act::new(&settings, act.index), attempts, cancel)
    };
    if !fails_without(&[])? {
        return Ok(Vec::new());
    }
    // These also supply rooms, so giving them up could make another constraint fail by itself.
    let (supplies, demands): (Vec<_>, Vec<_>) = constraints(plan, act)
        .into_iter()
        .filter(|constraint| !matches!(constraint, Width | Weights | FirstRooms))
        .partition(|constraint| matches!(constraint, FixedRows(_) | MinCount(_)));
    let (mut dropped, mut culprits) = (Vec::new(), Vec::new());
    for (constraint, stays) in
        demands.iter().rev().map(|it| (it, false)).chain(supplies.iter().map(|it| (it, true)))
    {
        dropped.push(*constraint);
        let is_culprit = !fails_without(&dropped)?;
        if is_culprit || stays {
            dropped.pop();
        }
        culprits.extend(is_culprit.then_some(*constraint));
    }
    culprits.sort();
    Ok(culprits)
}

fn is_defeated(act: &Act, attempts: u32, cancel: &CancelToken) -> Result<bool, Canceled> {
    for attempt in 0..attempts {
        let rng = &mut Stream::new(0).at(attempt).rng();
        if rooms::fill(act, paths::lay(act, rng, cancel), attempt % act.attempts, rng, cancel)?
            .is_ok()
        {
            return Ok(false);
        }
    }
    cancel.check().map(|()| true)
}

fn explain(plan: &Plan, act: &Act, set: &[Constraint]) -> Option<Unkept> {
    let phrases = Vec::from_iter(set.iter().map(|constraint| constraint.phrase(plan, act)));
    let (last, others) = phrases.split_last()?;
    let place = plan.settings.act_views()[act.index].mention();
    let reason = match others {
        [] => format!("the search finds no map that keeps {last}{place}, even by itself"),
        _ => format!(
            "the search finds no map that keeps {} and {last} together{place}",
            others.join(", ")
        ),
    };
    let unkept = Unkept::new(set[0].promise(plan), reason);
    let help = "loosen one of them; if they can hold, raise `search.steps_per_room`";
    Some(unkept.settings(set.iter().flat_map(|constraint| constraint.keys(plan, act))).help(help))
}
