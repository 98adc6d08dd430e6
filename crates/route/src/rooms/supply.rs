//! Enough rooms for what every route must pass.
//!
//! Routes that share no room each need their own. If the weights give fewer, only a narrower map
//! could keep the rule, so where rows keep their widths the count rises instead.

use std::borrow::Cow;

use crate::lattice::Lattice;
use crate::plan::{Act, Bound, Rule};
use crate::pool::Pool;
use crate::recipe::Scope;
use crate::sets::TypeId;

/// After so many failed attempts, a type gets enough for one more route.
const FAILURES_A_ROUTE: u32 = 2;

/// Each rule that may raise a count: with the type, and how many rooms of it a route needs.
pub fn needs(act: &Act) -> impl Iterator<Item = (&Rule, TypeId, u32)> {
    let rules = act.rules.iter().filter(|rule| act.keep_widths && rule.scope == Scope::EveryRoute);
    rules.filter_map(|rule| {
        let Bound::AtLeast(least) = rule.bound else { return None };
        let weight = |kind: &TypeId| act.pool.0[kind.index()].weight;
        let kind = rule.measure.types().iter().filter(|it| weight(it) > 0).max_by_key(weight)?;
        Some((rule, kind, (least as u32).saturating_sub(rule.fixed_rooms)))
    })
}

/// The act's pool, with least counts that these paths need.
pub fn raised<'a>(act: &'a Act, lattice: &Lattice, failures: u32) -> Cow<'a, Pool> {
    let mut pool = Cow::Borrowed(&act.pool);
    for (rule, kind, each) in needs(act) {
        let Some(counts) = pool.counts(lattice.room_counts(act).1) else { break };
        let open =
            act.free_rows().filter(|(at, row)| rule.rows.contains(at) && row.allowed.has(kind));
        let Some(narrowest) = open.map(|(at, _)| lattice.row(at).count()).min() else { continue };
        let routes = (narrowest + failures / FAILURES_A_ROUTE).min(act.width);
        let dealt: u32 = rule.measure.types().iter().map(|it| counts[it.index()]).sum();
        if each * routes > dealt {
            let share = &mut pool.to_mut().0[kind.index()];
            share.least = (counts[kind.index()] + each * routes - dealt).min(share.most);
        }
    }
    pool
}
