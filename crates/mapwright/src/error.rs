//! The one error type.

use std::fmt;

use mapwright_core::{Canceled, Failure, Unkept};
use mapwright_map::MapError;
use mapwright_recipe::{Diagnostic, Node};

/// Why something could not be done. It displays as the command line shows it, with the line at
/// fault underlined.
#[derive(Clone)]
pub struct Error {
    kind: ErrorKind,
    pub(crate) diagnostic: Diagnostic,
    promise: Option<String>,
}

/// What sort of thing went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A recipe, a map or an argument is wrong, or cannot be read.
    Input,
    /// The recipe is well formed, but one of its promises cannot be kept.
    Unkept,
    /// A file cannot be written.
    Output,
    /// The job's [`CancelToken`](crate::CancelToken) was canceled.
    Canceled,
}

/// A place in a file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Location {
    /// The file's path, or `--set`.
    pub file: String,
    /// The line, from 1.
    pub line: usize,
    /// The column in characters, from 1.
    pub column: usize,
}

impl Error {
    /// What sort of thing went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// What is wrong, without the place or the advice.
    pub fn message(&self) -> &str {
        self.diagnostic.message()
    }

    /// What to do about it.
    pub fn help(&self) -> Option<&str> {
        self.diagnostic.advice()
    }

    /// Where the fault is written.
    pub fn location(&self) -> Option<Location> {
        let place = self.diagnostic.place()?;
        let (line, column) = place.line_and_column();
        Some(Location { file: place.source.name.clone(), line, column })
    }

    /// The name of the promise that cannot be kept.
    pub fn promise(&self) -> Option<&str> {
        self.promise.as_deref()
    }

    pub(crate) fn new(kind: ErrorKind, diagnostic: Diagnostic) -> Self {
        Self { kind, diagnostic, promise: None }
    }

    pub(crate) fn input(diagnostic: Diagnostic) -> Self {
        Self::new(ErrorKind::Input, diagnostic)
    }

    pub(crate) fn plain(message: impl Into<String>) -> Self {
        Self::input(Diagnostic::new(message))
    }

    pub(crate) fn advice(message: impl Into<String>, help: impl Into<String>) -> Self {
        Self::input(Diagnostic::new(message).help(help))
    }

    pub(crate) fn canceled(canceled: Canceled) -> Self {
        Self::new(ErrorKind::Canceled, Diagnostic::new(canceled.to_string()))
    }

    pub(crate) fn of_map(error: MapError) -> Self {
        if error.is_canceled {
            return Self::canceled(Canceled);
        }
        Self::input(error.help.into_iter().fold(Diagnostic::new(error.message), Diagnostic::help))
    }

    /// A generator's failure, placed in the recipe that it ran on.
    pub(crate) fn of_failure(failure: Failure, tree: &Node) -> Self {
        match failure {
            Failure::Problem(problem) => Self::input(tree.locate(problem)),
            Failure::Unkept(unkept) => Self::unkept(unkept, tree),
            Failure::Canceled(canceled) => Self::canceled(canceled),
        }
    }

    fn unkept(unkept: Unkept, tree: &Node) -> Self {
        let mut message = unkept.to_string();
        if !unkept.settings.is_empty() {
            let keys: Vec<_> = unkept.settings.iter().map(|key| format!("`{key}`")).collect();
            message += &format!(" (see {})", keys.join(", "));
        }
        let written =
            unkept.settings.iter().map(|key| tree.nearest(key)).filter(|&(_, exact)| exact);
        let mut places: Vec<_> = written.map(|(node, _)| &node.key_place).collect();
        // A line of the user's own says more than one of the preset beneath it.
        places.sort_by_key(|place| place.source.is_built_in());
        let diagnostic = places.into_iter().fold(Diagnostic::new(message), Diagnostic::at);
        let diagnostic = unkept.help.into_iter().fold(diagnostic, Diagnostic::help);
        Self { kind: ErrorKind::Unkept, diagnostic, promise: Some(unkept.promise) }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.diagnostic)
    }
}

/// `main` and `unwrap` show errors through `Debug`, and the underlined form serves best there too.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.diagnostic)
    }
}

impl std::error::Error for Error {}
