//! Why a request is not answered.

use mapwright::Error;
use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Refusal {
    message: String,
    help: Option<String>,
    place: Option<Place>,
}

#[derive(Clone, Debug, Serialize)]
struct Place {
    file: String,
    line: usize,
    column: usize,
}

impl Refusal {
    pub fn new(message: impl Into<String>, help: impl Into<String>) -> Self {
        Self { message: message.into(), help: Some(help.into()), place: None }
    }

    /// A failure that the user cannot mend from the page.
    pub fn of(error: impl ToString) -> Self {
        Self { message: error.to_string(), help: None, place: None }
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        let place =
            error.location().map(|at| Place { file: at.file, line: at.line, column: at.column });
        Self { message: error.message().to_owned(), help: error.help().map(str::to_owned), place }
    }
}
