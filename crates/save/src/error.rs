//! What can go wrong in work on a save.

use std::path::Path;

use mapwright_core::{Canceled, Problem};
use mapwright_recipe::Diagnostic;
use mapwright_store::StoreError;

/// Why the work could not be done.
#[derive(Debug)]
pub enum Error {
    /// The save, a recipe or an argument is wrong.
    Input(Diagnostic),
    /// The file cannot be written.
    Output(Diagnostic),
    /// The run's token was canceled.
    Canceled(Canceled),
}

impl Error {
    pub(crate) fn advice(message: impl Into<String>, help: impl Into<String>) -> Self {
        Self::Input(Diagnostic::new(message).help(help))
    }

    pub(crate) fn of_problem(Problem { message, help, .. }: Problem) -> Self {
        Self::Input(help.into_iter().fold(Diagnostic::new(message), Diagnostic::help))
    }

    pub(crate) fn of_file(path: &Path, error: &StoreError) -> Self {
        use StoreError::{Exists, InUse, ReadOnly, Unwritable};
        let told = Diagnostic::new(format!("`{}` {error}", path.display())).help(error.help());
        match error {
            Exists | InUse | ReadOnly(_) | Unwritable(_) => Self::Output(told),
            _ => Self::Input(told),
        }
    }
}
