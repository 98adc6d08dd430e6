//! Finds a smallest set of constraints that no map can keep.
//!
//! A set conflicts when [`proof`] refutes the recipe that has only those constraints. A proof
//! tests what every map must allow, so it never condemns a recipe that could work, though some
//! that cannot work escape it. For those, [`culprits`] asks the search itself.

mod proof;
mod search;
mod single_route;

use mapwright_core::{CancelToken, Canceled, Unkept};
pub use search::culprits;

use crate::Settings;
use crate::constraint::{Constraint, rule_id};
use crate::plan::{Act, Plan};
use crate::recipe::{ActSettings, Between, MOST_COLUMNS};
use crate::sets::TypeId;

/// The rows and states that may be visited to prove a conflict and drop what it does not need,
/// and as many again to look for a smaller one.
const MOST_WORK: u64 = 3_000_000;

/// The error for an act whose constraints provably conflict. The act keeps the answer, unless the
/// search for it was canceled.
pub fn of(plan: &Plan, act: &Act, cancel: &CancelToken) -> Result<Option<Unkept>, Canceled> {
    if let Some(known) = act.conflict.get() {
        return Ok(known.clone());
    }
    let found = find(plan, act, cancel);
    cancel.check()?;
    Ok(act.conflict.get_or_init(|| found).clone())
}

/// The steps of a search so far.
struct Work<'a> {
    steps: u64,
    cancel: &'a CancelToken,
}

impl Work<'_> {
    fn is_spent(&self) -> bool {
        self.steps > MOST_WORK || self.cancel.is_canceled()
    }
}

fn find(plan: &Plan, act: &Act, cancel: &CancelToken) -> Option<Unkept> {
    let mut trial =
        Trial { plan, act, all: constraints(plan, act), work: Work { steps: 0, cancel } };
    let mut set = trial.all.clone();
    if !trial.refutes(&set) {
        return None;
    }
    // The broadest constraints are dropped first, so that the most telling ones remain.
    for dropped in trial.all.clone().into_iter().rev() {
        let rest: Vec<_> = set.iter().copied().filter(|&other| other != dropped).collect();
        if trial.conflicts(&rest) {
            set = rest;
        }
    }
    trial.work.steps = 0;
    let smaller = (1..set.len()).find_map(|size| trial.extend(&mut Vec::new(), 0, size));
    Some(explain(plan, act, &smaller.unwrap_or(set)))
}

fn constraints(plan: &Plan, act: &Act) -> Vec<Constraint> {
    let view = plan.settings.act_views()[act.index];
    let mut all = vec![Constraint::FirstRooms, Constraint::Width, Constraint::Weights];
    all.extend(act.siblings_differ.then_some(Constraint::Siblings));
    all.extend((view.min_row_width > 1).then_some(Constraint::LeastWidth));
    all.extend(act.keep_widths.then_some(Constraint::KeptWidths));
    all.extend(act.rules.iter().map(|rule| Constraint::Rule(rule.source)));
    for (kind, (id, own)) in act.types().zip(plan.settings.ordered_types()) {
        let (_, least, most) = view.share(id, own);
        let stated = [
            (least > 0, Constraint::MinCount(kind)),
            (most.is_some(), Constraint::MaxCount(kind)),
            (view.row_limits(id, own) != [None; 2], Constraint::RowLimits(kind)),
            (!own.not_after.is_empty(), Constraint::NotAfter(kind)),
            (view.fixed_rows().any(|(_, fixed)| fixed == id), Constraint::FixedRows(kind)),
        ];
        all.extend(
            stated
                .into_iter()
                .filter_map(|(is_stated, constraint)| is_stated.then_some(constraint)),
        );
    }
    all.sort();
    all.dedup();
    all
}

struct Trial<'a> {
    plan: &'a Plan,
    act: &'a Act,
    all: Vec<Constraint>,
    work: Work<'a>,
}

impl Trial<'_> {
    /// A conflicting set of this size that adds constraints from `first` on to those `chosen`.
    fn extend(
        &mut self,
        chosen: &mut Vec<Constraint>,
        first: usize,
        size: usize,
    ) -> Option<Vec<Constraint>> {
        if chosen.len() == size {
            return self.conflicts(chosen).then(|| chosen.clone());
        }
        for index in first..self.all.len() {
            if self.work.is_spent() {
                break;
            }
            chosen.push(self.all[index]);
            if let Some(set) = self.extend(chosen, index + 1, size) {
                return Some(set);
            }
            chosen.pop();
        }
        None
    }

    /// Fixed rows and bounds on counts also supply rooms. A set that fails only for want of them
    /// says nothing about the real recipe, so it must fail with them too.
    fn conflicts(&mut self, set: &[Constraint]) -> bool {
        use Constraint::{FixedRows, MaxCount, MinCount};
        let supplies = self
            .all
            .iter()
            .filter(|other| matches!(other, FixedRows(_) | MinCount(_) | MaxCount(_)));
        let supplied: Vec<_> = set.iter().chain(supplies).copied().collect();
        !self.work.is_spent() && self.refutes(set) && self.refutes(&supplied)
    }

    fn refutes(&mut self, set: &[Constraint]) -> bool {
        let mut settings = in_force(self.plan, self.act);
        for &constraint in self.all.iter().filter(|constraint| !set.contains(constraint)) {
            give_up(self.plan, self.act, &mut settings, constraint);
        }
        // Kept widths also raise counts, which no proof may forget.
        settings.keep_widths = self.act.keep_widths;
        let act = Act::new(&settings, self.act.index);
        proof::refutes(&act, set.contains(&Constraint::Weights), &mut self.work)
    }
}

/// The settings without the least counts that the act does not have, so that none comes back when
/// its type's rows are given up.
fn in_force(plan: &Plan, act: &Act) -> Settings {
    let mut settings = plan.settings.clone();
    for kind in act.types().filter(|kind| act.pool.0[kind.index()].least == 0) {
        give_up(plan, act, &mut settings, Constraint::MinCount(kind));
    }
    settings
}

fn give_up(plan: &Plan, act: &Act, settings: &mut Settings, constraint: Constraint) {
    let id = |kind: TypeId| plan.types[kind.index()].name.clone();
    let (types, mut unused) = (&mut settings.types, ActSettings::default());
    let own = settings.acts.get_mut(&act.id).unwrap_or(&mut unused);
    match constraint {
        Constraint::Rule(source) => _ = settings.rules.remove(rule_id(plan, source)),
        Constraint::MinCount(kind) => {
            types.entry(id(kind)).or_default().min_count = 0;
            own.min_counts.remove(&id(kind));
        }
        Constraint::MaxCount(kind) => {
            types.entry(id(kind)).or_default().max_count = None;
            own.max_counts.remove(&id(kind));
        }
        Constraint::RowLimits(kind) => {
            let shared = types.entry(id(kind)).or_default();
            (shared.earliest_row, shared.latest_row) = (None, None);
            own.earliest_rows.remove(&id(kind));
            own.latest_rows.remove(&id(kind));
        }
        Constraint::NotAfter(kind) => types.entry(id(kind)).or_default().not_after.clear(),
        Constraint::FixedRows(kind) => {
            types.entry(id(kind)).or_default().fixed_rows.clear();
            own.fixed_rows.remove(&id(kind));
        }
        Constraint::Siblings => settings.siblings_differ = false,
        Constraint::FirstRooms => {
            let any = Between { min: 1, max: MOST_COLUMNS };
            (settings.first_rooms, own.first_rooms) = (Some(any), None);
        }
        Constraint::LeastWidth => (settings.min_row_width, own.min_row_width) = (None, None),
        Constraint::KeptWidths => settings.keep_widths = false,
        Constraint::Width => (settings.width, own.width) = (MOST_COLUMNS, None),
        Constraint::Density | Constraint::Weights => {}
    }
}

fn explain(plan: &Plan, act: &Act, set: &[Constraint]) -> Unkept {
    let mut phrases: Vec<_> = set.iter().map(|constraint| constraint.phrase(plan, act)).collect();
    let place =
        format!("a height of {}{}", act.height, plan.settings.act_views()[act.index].mention());
    let last = phrases.pop().unwrap_or_default();
    let (reason, help) = if phrases.is_empty() {
        (format!("{last} cannot hold with {place}"), "loosen it, or change the height")
    } else {
        let reason = format!("{} and {last} conflict, with {place}", phrases.join(", "));
        (reason, "no seed can keep them together: loosen one of them")
    };
    let first = set.first().copied().unwrap_or(Constraint::Weights);
    let keys = set.iter().flat_map(|constraint| constraint.keys(plan, act));
    let own = if act.id.is_empty() {
        ""
    } else {
        "; an act can have its own counts and rows, and a rule can name its `acts`"
    };
    Unkept::new(first.promise(plan), reason).settings(keys).help(format!("{help}{own}"))
}
