//! Named ranges of a parameter.

use std::ops::Range;

use mapwright_core::{KeyPath, Problem};
use mapwright_expr::Formula;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The most ranges that one category may leave out.
const MOST_EXCEPTIONS: usize = 32;

/// A range of a parameter's values. An end that is left out is open.
#[derive(Clone, Debug, Default, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Category {
    /// The low end, which belongs to the range.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from: Option<f64>,
    /// The low end, which does not belong to it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub above: Option<f64>,
    /// The high end, which belongs to the range.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to: Option<f64>,
    /// The high end, which does not belong to it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub below: Option<f64>,
    /// Ranges within it that do not belong to it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = 32))]
    pub except: Vec<Category>,
}

impl Category {
    pub(crate) fn validate(&self, key: &KeyPath) -> Result<(), Problem> {
        let fault =
            |key: KeyPath, message: &str, help: &str| Err(Problem::new(key, message).help(help));
        if self.from.is_some() && self.above.is_some() {
            return fault(
                key.join("above"),
                "the range has two low ends",
                "keep `from` or `above`",
            );
        }
        if self.to.is_some() && self.below.is_some() {
            return fault(key.join("below"), "the range has two high ends", "keep `to` or `below`");
        }
        if self.range().is_empty() {
            return fault(
                key.clone(),
                "the range holds no value",
                "put its low end below its high end",
            );
        }
        if self.except.len() > MOST_EXCEPTIONS
            || self.except.iter().any(|inner| !inner.except.is_empty())
        {
            let help =
                format!("list at most {MOST_EXCEPTIONS} ranges, with no `except` of their own");
            return fault(key.join("except"), "the range has too many exceptions", &help);
        }
        let mut exceptions = self.except.iter().enumerate();
        exceptions.try_for_each(|(index, inner)| inner.validate(&key.join("except").join(index)))
    }

    pub(super) fn contains(&self, value: f64) -> bool {
        self.range().contains(&value) && !self.except.iter().any(|inner| inner.contains(value))
    }

    /// The values at which [`Category::contains`] may change from the value just below.
    pub(super) fn cuts(&self) -> impl Iterator<Item = f64> {
        let ranges = self.except.iter().chain([self]).map(Self::range);
        ranges.flat_map(|range| [range.start, range.end]).filter(|cut| cut.is_finite())
    }

    /// The expression that tests a parameter for this category.
    pub(crate) fn as_condition(&self, parameter: &str) -> Formula {
        Formula::Text(self.test(parameter))
    }

    fn test(&self, parameter: &str) -> String {
        let ends = [(">=", self.from), (">", self.above), ("<=", self.to), ("<", self.below)];
        let ends = ends
            .into_iter()
            .filter_map(|(sign, end)| Some(format!("{parameter} {sign} {:?}", end?)));
        let exceptions = self.except.iter().map(|inner| format!("not ({})", inner.test(parameter)));
        let tests = Vec::from_iter(ends.chain(exceptions));
        if tests.is_empty() { "true".to_owned() } else { tests.join(" and ") }
    }

    /// The same values, as a range that holds its low end and not its high end.
    fn range(&self) -> Range<f64> {
        let start = self.from.or(self.above.map(f64::next_up)).unwrap_or(f64::NEG_INFINITY);
        start..self.below.or(self.to.map(f64::next_up)).unwrap_or(f64::INFINITY)
    }
}
