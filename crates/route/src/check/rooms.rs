//! Promises about the types of nodes and their neighbors.

use mapwright_map::{Map, Report};
use serde_json::Value as Json;

use super::{Stretch, Subject};
use crate::recipe::{RouteRule, Scope, thousandths};

pub fn check(subject: &Subject, map: &Map, report: &mut Report) {
    let fixed = fixed_types(subject);
    let free = |act: &Stretch| {
        let rows = (act.base + 1..act.top).filter(|&row| fixed[row].is_none());
        rows.flat_map(|row| subject.chart.row(row)).copied().collect::<Vec<_>>()
    };
    let wrong_counts = subject.acts.iter().enumerate().find_map(|(index, act)| {
        let raised = map.fields.get("raised_counts").map_or(&Json::Null, |acts| &acts[index]);
        wrong_count(subject, act, &free(act), raised)
    });
    report.promise_unless("exact_counts", wrong_counts);
    report.promise_unless("fixed_rows", unfixed(subject, &fixed));
    report.promise_unless("row_limits", misplaced(subject, &fixed));
    report.promise_unless("not_after", wrong_follower(subject));
    if subject.settings.siblings_differ {
        report.promise_unless("siblings_differ", twins(subject, &fixed));
    }
}

/// For each row, the id of the type that it must have.
fn fixed_types<'a>(subject: &Subject<'a>) -> Vec<Option<&'a str>> {
    let mut fixed = vec![None; subject.chart.top() + 1];
    fixed[0] = Some(subject.settings.start.as_str());
    for act in &subject.acts {
        fixed[act.top] = Some(act.view.final_type);
        act.view.fixed_rows().for_each(|(row, id)| fixed[act.base + row as usize] = Some(id));
    }
    fixed
}

fn unfixed(subject: &Subject, fixed: &[Option<&str>]) -> Option<String> {
    fixed.iter().enumerate().find_map(|(row, id)| {
        let id = (*id)?;
        let node = subject.chart.row(row).iter().find(|&&node| subject.id(node) != id)?;
        Some(format!("node {node} in row {row} is `{}`, not `{id}`", subject.id(*node)))
    })
}

fn misplaced(subject: &Subject, fixed: &[Option<&str>]) -> Option<String> {
    subject.acts.iter().find_map(|act| {
        let limits =
            subject.types.iter().map(|&(id, kind)| act.view.rows(act.view.row_limits(id, kind)));
        let limits = Vec::from_iter(limits);
        (act.base + 1..act.top).filter(|&row| fixed[row].is_none()).find_map(|row| {
            let is_outside =
                |node: &&usize| !limits[subject.kinds[**node]].contains(&((row - act.base) as u32));
            let node = subject.chart.row(row).iter().find(is_outside)?;
            Some(format!("node {node} is `{}`, which may not lie in row {row}", subject.id(*node)))
        })
    })
}

fn wrong_follower(subject: &Subject) -> Option<String> {
    let mut links = (0..subject.chart.top()).flat_map(|row| subject.links_from(row));
    let (from, to) = links.find(|&(from, to)| {
        subject.types[subject.kinds[to]].1.not_after.iter().any(|id| id == subject.id(from))
    })?;
    Some(format!("`{}` at node {to} follows `{}` at node {from}", subject.id(to), subject.id(from)))
}

fn twins(subject: &Subject, fixed: &[Option<&str>]) -> Option<String> {
    let rows = (0..subject.chart.top()).filter(|row| fixed[row + 1].is_none());
    rows.flat_map(|row| subject.chart.row(row)).find_map(|&fork| {
        let offered = subject.chart.next(fork);
        let is_twin = |&rank: &usize| {
            offered[..rank]
                .iter()
                .any(|&other| subject.kinds[other] == subject.kinds[offered[rank]])
        };
        let twin = offered[(1..offered.len()).find(is_twin)?];
        Some(format!("node {fork} offers `{}` twice", subject.id(twin)))
    })
}

/// Each count must be its quota rounded, and none may be rounded up past a larger remainder.
fn wrong_count(subject: &Subject, act: &Stretch, rooms: &[usize], raised: &Json) -> Option<String> {
    /// Far more than bisection leaves, and far less than a room.
    const TOLERANCE: f64 = 1e-7;
    let quotas = quotas(subject, act, rooms.len() as f64, raised);
    let mut surplus: Vec<f64> = quotas.iter().map(|quota| -quota).collect();
    rooms.iter().for_each(|&room| surplus[subject.kinds[room]] += 1.0);
    let by_surplus = |one: &usize, other: &usize| surplus[*one].total_cmp(&surplus[*other]);
    let (most, least) =
        ((0..quotas.len()).max_by(by_surplus)?, (0..quotas.len()).min_by(by_surplus)?);
    let worst = if surplus[most] > -surplus[least] { most } else { least };
    let is_wrong = surplus[most] - surplus[least] > 1.0 + TOLERANCE
        || surplus.iter().sum::<f64>().abs() > TOLERANCE;
    is_wrong.then(|| {
        let (id, count, quota) =
            (subject.types[worst].0, quotas[worst] + surplus[worst], quotas[worst]);
        format!(
            "`{id}` has {count:.0} rooms of the pool{}, and its share is {quota:.2}",
            act.view.mention()
        )
    })
}

/// The weights times the one factor at which they add up to `rooms`, each held within its bounds.
fn quotas(subject: &Subject, act: &Stretch, rooms: f64, raised: &Json) -> Vec<f64> {
    let shares = subject.types.iter().map(|&(id, kind)| {
        let (weight, least, most) = act.view.share(id, kind);
        let most = most.map_or(f64::INFINITY, f64::from);
        let raised = raised[id].as_f64().map_or(0.0, |it| it.min(greatest_need(subject, act, id)));
        (thousandths(weight) as f64, raised.min(most).max(least.into()), most)
    });
    let shares: Vec<_> = shares.collect();
    let at = |factor: f64| {
        shares.iter().map(move |&(weight, least, most)| (weight * factor).clamp(least, most))
    };
    let (mut low, mut high) = (0.0f64, rooms);
    while high - low > high * f64::EPSILON && high > 1e-20 {
        let middle = low.midpoint(high);
        *(if at(middle).sum::<f64>() < rooms { &mut low } else { &mut high }) = middle;
    }
    at(high).collect()
}

/// The most rooms of a type that a rule on every route can need: its own for each column.
fn greatest_need(Subject { settings, .. }: &Subject, act: &Stretch, id: &String) -> f64 {
    let rules = settings.rules.values().filter(|it| settings.keep_widths && it.holds_in(&act.view));
    let needs = rules.filter_map(|rule| match &rule.0 {
        RouteRule::Count(tally) | RouteRule::InARow(tally) if tally.on == Scope::EveryRoute => {
            tally.at_least.filter(|_| tally.of.contains(id))
        }
        _ => None,
    });
    (needs.max().unwrap_or(0) * act.view.width).into()
}
