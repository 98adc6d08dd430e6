//! Promises about the paths, whatever the rooms are.

use mapwright_map::{Map, MapError, Report};

use super::{Chart, Stretch, Subject};
use crate::recipe::thousandths;

pub fn check(subject: &Subject, map: &Map, report: &mut Report) -> Result<(), MapError> {
    let positions = &map.graph()?.positions;
    report.promise_unless("short_steps", long_step(subject));
    report.promise_unless(
        "no_crossings",
        crossing(subject).or_else(|| drawn_crossing(subject, positions)),
    );
    report.promise_unless("first_rooms", first_rooms(subject));
    if subject.acts.iter().any(|act| act.view.min_row_width > 1) {
        report.promise_unless("row_widths", narrow_row(subject));
    }
    if subject.acts.iter().any(|act| act.view.min_density > 0.0) {
        report.promise_unless("density", sparse_act(subject));
    }
    let mut seeds = map.whole("seed")?.to_vec();
    seeds.sort();
    let shared = seeds.windows(2).find(|pair| pair[0] == pair[1]);
    report.promise_unless(
        "own_seeds",
        shared.map(|pair| format!("two nodes have the seed {}", pair[0])),
    );
    Ok(())
}

/// Links lead one row up, so a node with a way in and a way on lies on a route.
pub fn stranded(chart: &Chart) -> Option<String> {
    let mut entered = vec![false; chart.nodes().len()];
    chart.nodes().iter().flat_map(|&node| chart.next(node)).for_each(|&next| entered[next] = true);
    let unreached = chart.rows(1, chart.top()).iter().find(|&&node| !entered[node]);
    let dead_end = chart.rows(0, chart.top() - 1).iter().find(|&&node| chart.next(node).is_empty());
    let unreached = unreached.map(|node| format!("no path leads to node {node}"));
    unreached.or(dead_end.map(|node| format!("node {node} is a dead end")))
}

/// How many columns a step may cross from the start of an act, and to its end: one, or as many as
/// its first rooms need.
fn fans(act: &Stretch) -> [usize; 2] {
    let aside = fewest_first_rooms(act) as usize / 2;
    [aside, (aside + 2).saturating_sub(act.top - act.base)].map(|columns| columns.max(1))
}

fn fewest_first_rooms(Stretch { view, .. }: &Stretch) -> u32 {
    let wanted = view.first_rooms.map_or(view.paths.min, |rooms| rooms.min);
    [view.paths.max, view.width].into_iter().fold(wanted, u32::min)
}

fn long_step(subject: &Subject) -> Option<String> {
    let (from, to) = (1..subject.chart.top() - 1).find_map(|row| {
        let fan = |act: &Stretch| [act.base, act.top - 1].into_iter().zip(fans(act));
        let widest = subject.acts.iter().flat_map(fan).find(|&(at, _)| at == row);
        let widest = widest.map_or(1, |(_, columns)| columns as u32);
        subject
            .links_from(row)
            .find(|&(from, to)| subject.columns[from].abs_diff(subject.columns[to]) > widest)
    })?;
    Some(format!("the path from node {from} to node {to} skips a column"))
}

/// Listed from the left, the links of a row cross unless their targets never move left.
fn crossing(subject: &Subject) -> Option<String> {
    (0..subject.chart.top()).find_map(|row| {
        let mut pairs = subject.links_from(row).zip(subject.links_from(row).skip(1));
        let (one, other) =
            pairs.find(|(one, other)| subject.columns[one.1] > subject.columns[other.1])?;
        Some(format!("the paths from nodes {} and {} cross", one.0, other.0))
    })
}

/// While each row is drawn wholly above the last, a line can meet only those of its own row and
/// the next.
fn drawn_crossing(subject: &Subject, positions: &[Vec<f64>]) -> Option<String> {
    let chart = &subject.chart;
    let heights = |row: usize| chart.row(row).iter().map(|&node| positions[node][1]);
    let mut lines: Vec<Line> = Vec::new();
    for row in 0..chart.top() {
        if heights(row + 1).fold(f64::MIN, f64::max) >= heights(row).fold(f64::MAX, f64::min) {
            return Some(format!("row {} is not drawn above row {row}", row + 1));
        }
        let earlier = lines.len();
        for (from, to) in subject.links_from(row) {
            let line = Line {
                nodes: [from, to],
                ends: [from, to].map(|node| [positions[node][0], positions[node][1]]),
            };
            if let Some(other) = lines.iter().find(|other| line.meets(other)) {
                return Some(format!(
                    "the lines from nodes {} and {from} cross as drawn",
                    other.nodes[0]
                ));
            }
            lines.push(line);
        }
        lines.drain(..earlier);
    }
    None
}

struct Line {
    nodes: [usize; 2],
    ends: [[f64; 2]; 2],
}

impl Line {
    fn meets(&self, other: &Self) -> bool {
        self.parts(other)
            && other.parts(self)
            && !self.nodes.iter().any(|node| other.nodes.contains(node))
    }

    /// Whether the other's ends lie on different sides of this one.
    fn parts(&self, other: &Self) -> bool {
        let [[x, y], [u, v]] = self.ends;
        let [first, second] =
            other.ends.map(|[across, down]| (u - x) * (down - y) - (v - y) * (across - x));
        first * second < 0.0
    }
}

/// How many columns of a row can be reached from and to the nodes between acts.
fn places(subject: &Subject, act: usize, row: usize) -> u32 {
    let stretch = &subject.acts[act];
    let [opening, closing] = fans(stretch);
    let reaches = |column: i32, gate: usize, fan: usize| {
        (column.abs_diff(subject.columns[subject.chart.row(gate)[0]]) as usize)
            < row.abs_diff(gate) + fan
    };
    let is_place = |&column: &i32| {
        (act == 0 || reaches(column, stretch.base, opening))
            && (act + 1 == subject.acts.len() || reaches(column, stretch.top, closing))
    };
    stretch.columns(subject.settings.columns()).filter(is_place).count() as u32
}

fn first_rooms(subject: &Subject) -> Option<String> {
    subject.acts.iter().find_map(|act| {
        let most = act.view.first_rooms.unwrap_or(act.view.paths).max.min(act.view.paths.max);
        let least = fewest_first_rooms(act);
        let count = subject.chart.row(act.base + 1).len() as u32;
        (count < least || count > most).then(|| {
            format!("there are {count} first rooms{}, not {least} to {most}", act.view.mention())
        })
    })
}

fn narrow_row(subject: &Subject) -> Option<String> {
    subject.acts.iter().enumerate().find_map(|(index, act)| {
        (act.base + 1..act.top).find_map(|row| {
            let least = act.view.min_row_width.min(places(subject, index, row));
            let rooms = subject.chart.row(row).len() as u32;
            (rooms < least).then(|| format!("row {row} has {rooms} rooms, and needs {least}"))
        })
    })
}

fn sparse_act(subject: &Subject) -> Option<String> {
    subject.acts.iter().enumerate().find_map(|(index, act)| {
        let places: u32 = (act.base + 1..act.top).map(|row| places(subject, index, row)).sum();
        let rooms = subject.chart.rows(act.base + 1, act.top - 1).len();
        (rooms as i64 * 1000 < thousandths(act.view.min_density) * i64::from(places))
            .then(|| format!("only {rooms} of {places} places hold a room{}", act.view.mention()))
    })
}
