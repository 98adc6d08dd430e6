//! The two ways in which generation fails: a wrong recipe, and a promise that cannot be kept.

use std::fmt::Display;
use std::ops::{Range, RangeInclusive};

use crate::{Canceled, KeyPath};

/// Something wrong in a recipe. It names a key; the loader turns that into a file and a line.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{key}: {message}")]
pub struct Problem {
    /// The value at fault.
    pub key: KeyPath,
    /// The bytes at fault, when the value is a text such as an expression.
    pub span: Option<Range<usize>>,
    /// What is wrong, in lower case and without a full stop.
    pub message: String,
    /// What to do about it.
    pub help: Option<String>,
}

impl Problem {
    /// A problem with the value at `key`.
    pub fn new(key: KeyPath, message: impl Into<String>) -> Self {
        Self { key, span: None, message: message.into(), help: None }
    }

    /// A name that is none of the `known` ones; `what` is a noun such as "block".
    pub fn unknown(
        key: KeyPath,
        what: &str,
        name: &str,
        known: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Self {
        Self::new(key, format!("unknown {what} `{name}`")).help(suggest(name, known))
    }

    /// Passes a value that lies in `range`, and refuses any other.
    pub fn unless_within<T: PartialOrd + Display>(
        key: KeyPath,
        value: T,
        range: RangeInclusive<T>,
    ) -> Result<(), Self> {
        if range.contains(&value) {
            return Ok(());
        }
        let message = format!("`{key}` is {value}, which is out of range");
        let help = format!("use a value from {} to {}", range.start(), range.end());
        Err(Self::new(key, message).help(help))
    }

    /// Adds advice.
    #[must_use]
    pub fn help(mut self, help: impl Into<String>) -> Self {
        self.help = Some(help.into());
        self
    }

    /// Narrows the place to some bytes of a text value.
    #[must_use]
    pub fn span(mut self, span: Range<usize>) -> Self {
        self.span = Some(span);
        self
    }
}

/// A promise that a well-formed recipe cannot keep.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("the promise `{promise}` cannot be kept: {reason}")]
pub struct Unkept {
    /// The promise's name, as reports show it.
    pub promise: String,
    /// Why not, with the figures.
    pub reason: String,
    /// The settings in conflict.
    pub settings: Vec<KeyPath>,
    /// What to change.
    pub help: Option<String>,
}

impl Unkept {
    /// A promise and the reason that it cannot be kept.
    pub fn new(promise: impl Into<String>, reason: impl Into<String>) -> Self {
        Self { promise: promise.into(), reason: reason.into(), settings: Vec::new(), help: None }
    }

    /// Names the settings in conflict.
    #[must_use]
    pub fn settings(mut self, settings: impl IntoIterator<Item = KeyPath>) -> Self {
        self.settings.extend(settings);
        self
    }

    /// Adds advice.
    #[must_use]
    pub fn help(mut self, help: impl Into<String>) -> Self {
        self.help = Some(help.into());
        self
    }
}

/// Why a generator made no map.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Failure {
    /// The recipe is wrong.
    #[error(transparent)]
    Problem(#[from] Problem),
    /// A promise cannot be kept.
    #[error(transparent)]
    Unkept(#[from] Unkept),
    /// The job was stopped.
    #[error(transparent)]
    Canceled(#[from] Canceled),
}

impl From<Box<Problem>> for Failure {
    fn from(problem: Box<Problem>) -> Self {
        Self::Problem(*problem)
    }
}

/// Tries attempt 0, 1 and so on while a promise is unkept, and gives the last one's outcome.
pub fn retry<T>(
    attempts: u32,
    mut attempt: impl FnMut(u32) -> Result<T, Failure>,
) -> Result<T, Failure> {
    (1..attempts).fold(attempt(0), |outcome, number| match outcome {
        Err(Failure::Unkept(_)) => attempt(number),
        ended => ended,
    })
}

/// Advice for a misspelled name: the nearest known one, or else a list of them.
pub fn suggest(name: &str, known: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    const MOST_LISTED: usize = 24;
    let known: Vec<_> = known.into_iter().collect();
    let typed = name.to_lowercase();
    let nearest = known
        .iter()
        .map(AsRef::as_ref)
        .map(|other| (strsim::osa_distance(&typed, &other.to_lowercase()), other))
        .min()
        .filter(|&(edits, _)| edits <= typed.chars().count().div_ceil(3).min(3));
    if let Some((_, other)) = nearest {
        return format!("did you mean `{other}`?");
    }
    let listed = known.iter().take(MOST_LISTED);
    let listed: Vec<_> = listed.map(|other| format!("`{}`", other.as_ref())).collect();
    match known.len() {
        0 => "none is defined".to_owned(),
        1..=MOST_LISTED => format!("the choices are {}", listed.join(", ")),
        count => format!("the {count} choices include {}", listed.join(", ")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_near_miss_gets_the_name_and_a_far_one_the_list() {
        assert_eq!(suggest("widht", ["height", "width"]), "did you mean `width`?");
        assert_eq!(suggest("size", ["height", "width"]), "the choices are `height`, `width`");
    }
}
