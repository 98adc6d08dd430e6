//! Promises about whole routes. Each is measured upward from a start, where the generator reads
//! downward from the final node. Every node lies on a route.

use mapwright_core::{CancelToken, Canceled};
use mapwright_map::Report;

use super::{Chart, Stretch, Subject};
use crate::recipe::{RouteRule, Scope, Tally, thousandths};

/// Whether a rule holds in an act, and what was measured.
type Finding = (bool, String);

pub fn check(subject: &Subject, report: &mut Report, cancel: &CancelToken) -> Result<(), Canceled> {
    for (id, rule) in &subject.settings.rules {
        cancel.check()?;
        let acts = subject.acts.iter().filter(|act| rule.holds_in(&act.view));
        let findings = acts.map(|act| {
            let (held, detail) = finding(subject, act, rule);
            (held, detail + &act.view.mention())
        });
        if let Some((held, detail)) = findings.min_by_key(|(held, _)| *held) {
            report.promise(format!("rules.{id}"), held, detail);
        }
    }
    Ok(())
}

fn finding(subject: &Subject, act: &Stretch, rule: &RouteRule) -> Finding {
    let rows @ [first, last] = act.rows_of(rule);
    match rule {
        RouteRule::Count(tally) => tally_finding(subject, act, tally, rows, false),
        RouteRule::InARow(tally) => tally_finding(subject, act, tally, rows, true),
        RouteRule::WithoutChoice { at_most, latest_row, .. } => {
            let last = if latest_row.is_some() { last } else { act.top };
            let longest = longest_corridor(&subject.chart, first - 1, last);
            (longest <= *at_most, format!("up to {longest} moves without a choice"))
        }
        RouteRule::ScoreGap { score, at_most, .. } => {
            let [least, most] = score_range(subject, score, rows);
            let gap = most - least;
            (
                gap <= thousandths(*at_most),
                format!("routes differ by {} in `{score}`", gap as f64 / 1000.0),
            )
        }
    }
}

fn tally_finding(
    subject: &Subject,
    act: &Stretch,
    tally: &Tally,
    [first, last]: [usize; 2],
    in_a_row: bool,
) -> Finding {
    let chart = &subject.chart;
    let counted: Vec<bool> = subject.types.iter().map(|(id, _)| tally.of.contains(id)).collect();
    let counts = |node: usize| {
        counted[subject.kinds[node]] && (first..=last).contains(&(subject.rows[node] as usize))
    };
    let first_rooms = chart.row(act.base + 1);
    let group_size = if tally.on == Scope::EveryFirstRoom { 1 } else { first_rooms.len() };
    let unit = if in_a_row { " in a row" } else { "" };
    for first in first_rooms.chunks(group_size) {
        let rooms = chart.rows(act.base + 1, act.top - 1);
        let climb = Climb { chart, first, rooms, ends: chart.row(act.top) };
        let has_any_with = |least: u32| match in_a_row {
            true => climb.longest_run(counts) >= least,
            false => climb.sums(|node| counts(node).into())[1] >= least.into(),
        };
        let has_any_under = |least: u32| match in_a_row {
            true => climb.can_avoid_run(counts, least),
            false => climb.sums(|node| counts(node).into())[0] < least.into(),
        };
        let (least, most) = (tally.at_least, tally.at_most);
        let fault = if tally.on == Scope::EveryRoute {
            let few = least
                .filter(|&least| has_any_under(least))
                .map(|n| format!("a route has fewer than {n}"));
            few.or(most
                .filter(|&most| has_any_with(most + 1))
                .map(|n| format!("a route has more than {n}")))
        } else {
            let few =
                least.filter(|&least| !has_any_with(least)).map(|n| format!("no route has {n}"));
            few.or(most
                .filter(|&most| !has_any_under(most + 1))
                .map(|n| format!("every route has more than {n}")))
        };
        if let Some(fault) = fault {
            let from = if tally.on == Scope::EveryFirstRoom {
                format!("from node {}, ", first[0])
            } else {
                String::new()
            };
            return (false, format!("{from}{fault} of `{}`{unit}", tally.of.join("` or `")));
        }
    }
    (true, String::new())
}

/// The routes from some first rooms to the end of an act.
struct Climb<'a> {
    chart: &'a Chart,
    first: &'a [usize],
    /// All rooms of the act, by row.
    rooms: &'a [usize],
    /// The row above them.
    ends: &'a [usize],
}

impl Climb<'_> {
    /// Carries a state up the routes. `enter` may end a route; `merge` joins two that meet.
    fn carry<T: Copy>(
        &self,
        begin: T,
        mut enter: impl FnMut(T, usize) -> Option<T>,
        merge: impl Fn(T, T) -> T,
    ) -> Option<T> {
        let mut arriving = vec![None; self.chart.nodes().len()];
        self.first.iter().for_each(|&room| arriving[room] = Some(begin));
        for &room in self.rooms {
            let Some(state) = arriving[room].and_then(|state| enter(state, room)) else { continue };
            for &next in self.chart.next(room) {
                arriving[next] = Some(arriving[next].map_or(state, |other| merge(state, other)));
            }
        }
        self.ends.iter().filter_map(|&end| arriving[end]).reduce(merge)
    }

    /// The least and the greatest sum of points.
    fn sums(&self, points: impl Fn(usize) -> i64) -> [i64; 2] {
        let enter = |sums: [i64; 2], room| Some(sums.map(|sum| sum + points(room)));
        self.carry([0; 2], enter, |one, other| [one[0].min(other[0]), one[1].max(other[1])])
            .unwrap_or_default()
    }

    fn longest_run(&self, counts: impl Fn(usize) -> bool) -> u32 {
        let mut longest = 0;
        let enter = |run: u32, room| {
            let run = if counts(room) { run + 1 } else { 0 };
            longest = longest.max(run);
            Some(run)
        };
        self.carry(0, enter, u32::max);
        longest
    }

    /// Whether some route has no run of this length.
    fn can_avoid_run(&self, counts: impl Fn(usize) -> bool, length: u32) -> bool {
        let enter = |run: u32, room| {
            Some(if counts(room) { run + 1 } else { 0 }).filter(|&run| run < length)
        };
        self.carry(0, enter, u32::min).is_some()
    }
}

/// The least and the greatest sum of a score from one row to another, in thousandths.
pub fn score_range(subject: &Subject, score: &str, [first, last]: [usize; 2]) -> [i64; 2] {
    let chart = &subject.chart;
    let points = subject
        .types
        .iter()
        .map(|(_, kind)| kind.scores.get(score).map_or(0, |&points| thousandths(points)));
    let points: Vec<i64> = points.collect();
    let climb = Climb {
        chart,
        first: chart.row(first),
        rooms: chart.rows(first, last),
        ends: chart.row(last + 1),
    };
    climb.sums(|node| points[subject.kinds[node]])
}

/// The most moves in a row between two rows that offer no choice.
pub fn longest_corridor(chart: &Chart, base: usize, top: usize) -> u32 {
    let mut forced = vec![0; chart.nodes().len()];
    for &node in chart.rows(base, top - 1) {
        if let &[only] = chart.next(node) {
            forced[only] = forced[only].max(forced[node] + 1);
        }
    }
    forced.into_iter().max().unwrap_or(0)
}
