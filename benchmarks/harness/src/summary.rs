//! The one table that `benchmarks/run` ends with. Each topic adds its rows to it.

use std::fs::OpenOptions;
use std::io::Write;

use crate::figure;

/// A row: some work, Mapwright's figure for it, and how that compares.
pub struct Row {
    cells: [String; 2],
    comparison: Option<(String, f64, &'static str)>,
    aim: String,
}

impl Row {
    /// Work that Mapwright does in `value` of a `unit`.
    pub fn new(work: impl Into<String>, value: f64, unit: &str) -> Self {
        let cells = [work.into(), format!("{} {unit}", figure(value))];
        Self { cells, comparison: None, aim: String::new() }
    }

    /// Mapwright's speed over a peer's.
    #[must_use]
    pub fn as_fast_as(self, peer: impl Into<String>, ratio: f64) -> Self {
        Self { comparison: Some((peer.into(), ratio, "fast")), ..self }
    }

    /// The work's time over that of other work.
    #[must_use]
    pub fn as_long_as(self, other: impl Into<String>, ratio: f64) -> Self {
        Self { comparison: Some((other.into(), ratio, "long")), ..self }
    }

    /// The least ratio of speeds that the project aims at, or the greatest ratio of times.
    #[must_use]
    pub fn aim(self, aim: f64) -> Self {
        let (_, ratio, sense) = self.comparison.as_ref().expect("an aim needs a comparison");
        let is_met = if *sense == "fast" { *ratio >= aim } else { *ratio <= aim };
        self.aim_in_words(&format!("{aim}×"), is_met)
    }

    /// An aim for the figure itself.
    #[must_use]
    pub fn aim_in_words(self, aim: &str, is_met: bool) -> Self {
        Self { aim: format!("{aim}{}", if is_met { "" } else { ", **missed**" }), ..self }
    }

    /// Adds it to the file that `benchmarks/run` prints, or else prints it.
    pub fn add(self) {
        let ratio = |(other, ratio, sense): (String, f64, &str)| {
            format!("{}× as {sense} as {other}", figure(ratio))
        };
        let ([work, ours], aim) = (self.cells, self.aim);
        let comparison = self.comparison.map(ratio).unwrap_or_default();
        let line = format!("| {work} | {ours} | {comparison} | {aim} |");
        let Some(path) = std::env::var_os("SUMMARY") else { return println!("{line}") };
        let file = OpenOptions::new().append(true).open(path);
        file.and_then(|mut file| writeln!(file, "{line}")).expect("the summary can be written");
    }
}
