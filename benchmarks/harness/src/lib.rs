//! Times Mapwright beside its peers and prints the ratios as a Markdown table.
//!
//! ```
//! use harness::{Entrant, Table};
//!
//! let mut table = Table::new("Sorting", "lists a second").rounds(2);
//! table.row("Three numbers", vec![
//!     Entrant::new("unstable", 1.0, || [3, 1, 2].sort_unstable()),
//!     Entrant::new("stable", 1.0, || [3, 1, 2].sort()),
//! ]);
//! assert!(table.to_string().contains("| Three numbers |"));
//! ```

mod summary;

use std::fmt;
use std::hint::black_box;
use std::time::Duration;

use cpu_time::ThreadTime;

pub use summary::Row;

/// A turn repeats its job until it lasts this long, so that reading the clock costs nothing.
const SHORTEST_TURN: Duration = Duration::from_millis(2);

/// The CPU time of one call, for jobs that cannot be repeated or whose times differ.
pub fn milliseconds<T>(job: impl FnOnce() -> T) -> f64 {
    let start = ThreadTime::now();
    black_box(job());
    start.elapsed().as_secs_f64() * 1000.0
}

/// The least of the values that a `share` of them do not exceed.
pub fn quantile(values: impl IntoIterator<Item = f64>, share: f64) -> f64 {
    let mut values = Vec::from_iter(values);
    values.sort_by(f64::total_cmp);
    values[((values.len() as f64 * share).ceil() as usize).max(1) - 1]
}

/// One implementation of a row's job.
pub struct Entrant<'a> {
    name: String,
    work: f64,
    job: Box<dyn FnMut() + 'a>,
    repeats: u32,
    best_rate: f64,
}

impl<'a> Entrant<'a> {
    /// A `job` that does `work` of the table's units each time it is called, on this thread.
    pub fn new<T>(name: impl Into<String>, work: f64, mut job: impl FnMut() -> T + 'a) -> Self {
        let job = Box::new(move || drop(black_box(job())));
        Self { name: name.into(), work, job, repeats: 1, best_rate: 0.0 }
    }

    fn take_turn(&mut self) {
        loop {
            let start = ThreadTime::now();
            (0..self.repeats).for_each(|_| (self.job)());
            let time = start.elapsed();
            if time >= SHORTEST_TURN {
                let rate = self.work * f64::from(self.repeats) / time.as_secs_f64();
                self.best_rate = self.best_rate.max(rate);
                return;
            }
            self.repeats *= 2;
        }
    }
}

/// Rates of work, with a row for each job and a column for each entrant's name.
pub struct Table {
    heading: String,
    rounds: u32,
    rows: Vec<(String, Vec<(String, f64)>)>,
}

impl Table {
    /// An empty table. `unit` names the rate, such as "maps a second".
    pub fn new(title: &str, unit: &str) -> Self {
        Self { heading: format!("{title}, {unit}"), rounds: 15, rows: Vec::new() }
    }

    /// Sets how many turns each entrant takes; the best one counts.
    #[must_use]
    pub fn rounds(self, rounds: u32) -> Self {
        Self { rounds, ..self }
    }

    /// Times the entrants in turns, so that a slow spell of the machine hits them all.
    /// The first is the subject: each other cell also shows how many times faster the subject is.
    /// It returns each entrant's name and rate.
    pub fn row(
        &mut self,
        label: impl Into<String>,
        mut entrants: Vec<Entrant>,
    ) -> &[(String, f64)] {
        for _ in 0..self.rounds {
            entrants.iter_mut().for_each(Entrant::take_turn);
        }
        let rates = entrants.into_iter().map(|entrant| (entrant.name, entrant.best_rate));
        self.rows.push((label.into(), rates.collect()));
        &self.rows[self.rows.len() - 1].1
    }

    fn columns(&self) -> Vec<&str> {
        let mut names = Vec::new();
        for (name, _) in self.rows.iter().flat_map(|(_, rates)| rates) {
            if !names.contains(&name.as_str()) {
                names.push(name.as_str());
            }
        }
        names
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let columns = self.columns();
        let mut lines = vec![Vec::from_iter([""].iter().chain(&columns).map(|&name| name.into()))];
        for (label, rates) in &self.rows {
            let cells = columns.iter().map(|column| cell(rates, column));
            lines.push([label.clone()].into_iter().chain(cells).collect());
        }
        let width = |column: usize| lines.iter().map(|line| line[column].chars().count()).max();
        let widths: Vec<_> = (0..=columns.len()).filter_map(width).collect();
        lines.insert(1, widths.iter().map(|&width| "-".repeat(width)).collect());

        writeln!(f, "{}\n", self.heading)?;
        for line in lines {
            for (text, width) in line.iter().zip(&widths) {
                write!(f, "| {text:width$} ")?;
            }
            writeln!(f, "|")?;
        }
        Ok(())
    }
}

fn cell(rates: &[(String, f64)], column: &str) -> String {
    match rates.iter().position(|(name, _)| name == column) {
        None => String::new(),
        Some(0) => figure(rates[0].1),
        Some(peer) => {
            format!("{} ({}×)", figure(rates[peer].1), figure(rates[0].1 / rates[peer].1))
        }
    }
}

/// The first entrant of a row beside the fastest of the others, if there are any.
pub fn beside_fastest(work: impl Into<String>, unit: &str, rates: &[(String, f64)]) -> Row {
    let (row, ours) = (Row::new(work, rates[0].1, unit), rates[0].1);
    match rates[1..].iter().max_by(|a, b| a.1.total_cmp(&b.1)) {
        Some((peer, rate)) => row.as_fast_as(peer, ours / rate),
        None => row,
    }
}

/// About three significant digits.
fn figure(value: f64) -> String {
    let decimals = [100.0, 10.0, 0.1].iter().filter(|&&limit| value < limit).count();
    format!("{value:.decimals$}")
}
