//! The checker. It reads the map and the settings, and shares no logic with the generator.

mod chart;
mod encounters;
mod rooms;
mod routes;
mod shape;

use std::collections::BTreeSet;
use std::ops::Range;

pub use chart::Chart;
use mapwright_core::{CancelToken, Canceled};
use mapwright_map::{Map, MapError, Report};

use crate::Settings;
use crate::recipe::{ActView, NodeType, RouteRule};

/// A map whose rows agree with its recipe.
struct Subject<'a> {
    settings: &'a Settings,
    chart: Chart,
    rows: &'a [i32],
    columns: &'a [i32],
    /// The recipe's types, in its order.
    types: Vec<(&'a String, &'a NodeType)>,
    /// For each node, its place in `types`.
    kinds: Vec<usize>,
    acts: Vec<Stretch<'a>>,
}

/// The rows of one act.
struct Stretch<'a> {
    view: ActView<'a>,
    /// The row of its start.
    base: usize,
    /// The row of its final node.
    top: usize,
}

impl Stretch<'_> {
    /// Its own among all the map's columns. Its middle one is theirs.
    fn columns(&self, all: u32) -> Range<i32> {
        let first = (all as i32 - 1) / 2 - (self.view.width as i32 - 1) / 2;
        first..first + self.view.width as i32
    }

    /// The first and the last of the map's rows that a rule speaks of.
    fn rows_of(&self, rule: &RouteRule) -> [usize; 2] {
        let rows = self.view.rows(rule.row_limits());
        [rows.start(), rows.end()].map(|&row| self.base + row as usize)
    }
}

/// Measures a map against valid settings.
pub fn check(map: &Map, settings: &Settings, cancel: &CancelToken) -> Result<Report, MapError> {
    let mut report = Report::default();
    let subject = Subject::read(map, settings)?;
    report.promise_unless("rows_and_columns", subject.as_ref().err().cloned());
    let Ok(subject) = subject else { return Ok(report) };
    let stranded = shape::stranded(&subject.chart);
    let is_connected = stranded.is_none();
    report.promise_unless("every_node_on_a_route", stranded);
    cancel.check()?;
    shape::check(&subject, map, &mut report)?;
    cancel.check()?;
    rooms::check(&subject, map, &mut report);
    cancel.check()?;
    encounters::check(&subject, map, &mut report)?;
    if is_connected {
        routes::check(&subject, &mut report, cancel)?;
        measure(&subject, &mut report, cancel)?;
    }
    Ok(report)
}

fn measure(subject: &Subject, report: &mut Report, cancel: &CancelToken) -> Result<(), Canceled> {
    let chart = &subject.chart;
    report.metric("nodes", chart.nodes().len() as f64);
    report
        .metric("routes", chart.route_counts(0.0, 1.0, |one, other| one + other)[chart.row(0)[0]]);
    let rows = subject.acts.iter().flat_map(|act| act.base + 1..act.top);
    report.metric("narrowest_row", rows.map(|row| chart.row(row).len()).min().unwrap_or(0) as f64);
    report.metric("first_rooms", chart.row(1).len() as f64);
    report.metric(
        "forks",
        chart.nodes().iter().filter(|&&node| chart.next(node).len() > 1).count() as f64,
    );
    report.metric("moves_without_choice", routes::longest_corridor(chart, 0, chart.top()).into());
    let mut counts = vec![0u32; subject.types.len()];
    subject.kinds.iter().for_each(|&kind| counts[kind] += 1);
    for ((id, _), count) in subject.types.iter().zip(counts) {
        report.metric(format!("{id}_nodes"), count.into());
    }
    let scores: BTreeSet<_> =
        subject.types.iter().flat_map(|(_, kind)| kind.scores.keys()).collect();
    for score in scores {
        cancel.check()?;
        let [least, most] = routes::score_range(subject, score, [1, chart.top() - 1]);
        for (name, value) in [("least", least), ("most", most), ("gap", most - least)] {
            report.metric(format!("{score}_{name}"), value as f64 / 1000.0);
        }
    }
    Ok(())
}

impl<'a> Subject<'a> {
    /// The inner error says how the map's rows, columns or types depart from the recipe.
    fn read(map: &'a Map, settings: &'a Settings) -> Result<Result<Self, String>, MapError> {
        let (columns, (legend, cells)) = (map.whole("column")?, map.named("type")?);
        let chart = match Chart::read(map)? {
            Ok(chart) => chart,
            Err(fault) => return Ok(Err(fault)),
        };
        let mut top = 0;
        let acts = settings.act_views().into_iter().map(|view| {
            let base = top;
            top += view.height as usize + 1;
            Stretch { view, base, top }
        });
        let acts: Vec<_> = acts.collect();
        if chart.top() != top {
            return Ok(Err(format!("the final node lies in row {}, not {top}", chart.top())));
        }
        for act in &acts {
            let (width, all) = (act.view.width, settings.columns());
            let is_outside = |node: &&usize| !act.columns(all).contains(&columns[**node]);
            if let Some(node) = chart.rows(act.base, act.top).iter().find(is_outside) {
                let act = act.view.mention();
                return Ok(Err(format!("node {node} lies outside the {width} columns{act}")));
            }
        }
        if let Some(act) = acts.iter().find(|act| chart.row(act.top).len() > 1) {
            return Ok(Err(format!("there is more than one final node{}", act.view.mention())));
        }
        let types = settings.ordered_types();
        let places: Vec<_> = legend
            .iter()
            .map(|entry| types.iter().position(|(id, _)| **id == entry.name))
            .collect();
        let Some(kinds) = cells.iter().map(|&cell| places[cell as usize]).collect() else {
            return Ok(Err("a node has a type that the recipe lacks".to_owned()));
        };
        Ok(Ok(Self { settings, chart, rows: map.whole("row")?, columns, types, kinds, acts }))
    }

    fn id(&self, node: usize) -> &'a str {
        self.types[self.kinds[node]].0
    }

    /// Every link that leaves a row.
    fn links_from(&self, row: usize) -> impl Iterator<Item = (usize, usize)> + Clone {
        self.chart
            .row(row)
            .iter()
            .flat_map(|&from| self.chart.next(from).iter().map(move |&to| (from, to)))
    }
}
