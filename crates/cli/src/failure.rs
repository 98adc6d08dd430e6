//! How a command ends when it does not succeed.

use std::io;

use mapwright::ErrorKind;

use crate::terminal;

/// What every command returns.
pub type Outcome<T = ()> = Result<T, Failure>;

pub enum Failure {
    Library(mapwright::Error),
    /// Arguments that cannot go together: what is wrong, and what to do.
    Usage(String, String),
    /// A check failed, and its report has been printed.
    CheckFailed,
    /// Standard output cannot be written.
    Print(io::Error),
}

impl Failure {
    pub fn usage(message: impl Into<String>, help: impl Into<String>) -> Self {
        Self::Usage(message.into(), help.into())
    }

    /// Tells the user, and gives the exit status.
    pub fn report(self) -> u8 {
        let (status, message) = match self {
            Self::CheckFailed => return 1,
            // Only Ctrl-C cancels, and shells give its status as 128 and the signal.
            Self::Library(error) if error.kind() == ErrorKind::Canceled => return 130,
            Self::Library(error) if error.kind() == ErrorKind::Unkept => (1, error.to_string()),
            Self::Library(error) => (2, error.to_string()),
            Self::Usage(message, help) => (2, format!("{message}\n  |\n  = help: {help}")),
            Self::Print(error) => (2, format!("cannot write to standard output: {error}")),
        };
        terminal::error(&message);
        status
    }
}

impl From<mapwright::Error> for Failure {
    fn from(error: mapwright::Error) -> Self {
        Self::Library(error)
    }
}
