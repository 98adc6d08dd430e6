//! Why a request is not answered.

use mapwright::{Error, ErrorKind};
use serde::Serialize;

/// An error as the page shows it.
#[derive(Clone, Debug, Serialize)]
pub struct Refusal {
    message: String,
    help: Option<String>,
    place: Option<Location>,
    /// Whether the page has only stopped waiting for the answer.
    #[serde(skip)]
    pub(crate) is_canceled: bool,
}

#[derive(Clone, Debug, Serialize)]
struct Location {
    file: String,
    line: usize,
    column: usize,
}

impl Refusal {
    /// What is wrong, and what to do about it.
    pub fn new(message: impl Into<String>, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..Self::of(message.into()) }
    }

    /// A failure that the user cannot mend from the page.
    pub fn of(error: impl ToString) -> Self {
        Self { message: error.to_string(), help: None, place: None, is_canceled: false }
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        let place =
            error.location().map(|at| Location { file: at.file, line: at.line, column: at.column });
        let is_canceled = error.kind() == ErrorKind::Canceled;
        Self {
            message: error.message().to_owned(),
            help: error.help().map(str::to_owned),
            place,
            is_canceled,
        }
    }
}
