//! Errors.

use mapwright::Error;
use serde::Serialize;

/// Why something could not be done.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct ErrorInfo {
    /// What sort of thing went wrong.
    pub kind: ErrorKind,
    /// All of it, as the command line shows it.
    pub text: String,
    /// What is wrong, without the place or the advice.
    pub message: String,
    /// What to do about it.
    pub help: Option<String>,
    /// Where the fault is written.
    pub location: Option<Location>,
    /// The name of the promise that cannot be kept.
    pub promise: Option<String>,
}

/// What sort of thing went wrong.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum ErrorKind {
    /// A recipe, a map or an argument is wrong, or cannot be read.
    Input,
    /// The recipe is well formed, but one of its promises cannot be kept.
    Unkept,
    /// A file cannot be written.
    Output,
    /// The job was canceled.
    Canceled,
    /// A fault in Mapwright itself.
    Internal,
}

/// A place in a file.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Location {
    /// The file's path, or `--set`.
    pub file: String,
    /// The line, from 1.
    pub line: usize,
    /// The column in characters, from 1.
    pub column: usize,
}

impl From<&Error> for ErrorInfo {
    fn from(error: &Error) -> Self {
        let location =
            |at: mapwright::Location| Location { file: at.file, line: at.line, column: at.column };
        Self {
            kind: match error.kind() {
                mapwright::ErrorKind::Unkept => ErrorKind::Unkept,
                mapwright::ErrorKind::Output => ErrorKind::Output,
                mapwright::ErrorKind::Canceled => ErrorKind::Canceled,
                _ => ErrorKind::Input,
            },
            text: error.to_string(),
            message: error.message().to_owned(),
            help: error.help().map(str::to_owned),
            location: error.location().map(location),
            promise: error.promise().map(str::to_owned),
        }
    }
}
