//! A checker's findings, for programs and for people.

use std::fmt;

use serde_json::json;

/// A map's metrics, and whether it keeps each promise. It displays as the command line shows it.
#[derive(Clone, Debug, PartialEq)]
pub struct Report(pub(crate) mapwright_map::Report);

/// One thing that must be true of a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Promise<'a> {
    /// Its name.
    pub name: &'a str,
    /// Whether it is true of this map.
    pub held: bool,
    /// What was measured, or what is wrong and where. It may be empty.
    pub detail: &'a str,
}

impl Report {
    /// Whether every promise holds.
    pub fn passed(&self) -> bool {
        self.0.broken().next().is_none()
    }

    /// Every promise.
    pub fn promises(&self) -> impl Iterator<Item = Promise<'_>> {
        let promises = self.0.promises.iter();
        promises.map(|promise| Promise {
            name: &promise.name,
            held: promise.held,
            detail: &promise.detail,
        })
    }

    /// One metric.
    pub fn metric(&self, name: &str) -> Option<f64> {
        self.0.metrics.get(name).copied()
    }

    /// Every metric, by name.
    pub fn metrics(&self) -> impl Iterator<Item = (&str, f64)> {
        self.0.metrics.iter().map(|(name, &value)| (name.as_str(), value))
    }

    /// `passed`, `promises`, `metrics` and any `tables`, as JSON.
    pub fn to_json(&self) -> String {
        let mut report = json!(self.0);
        report["passed"] = self.passed().into();
        format!("{report:#}\n")
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
