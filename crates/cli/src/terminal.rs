//! Data goes to standard output; messages go to standard error.

use std::io::{self, Write};

use anstream::{AutoStream, ColorChoice};

use terminal_size::{Height, Width, terminal_size};

use crate::failure::{Failure, Outcome};

/// Writes data as it is.
pub fn print(data: impl AsRef<[u8]>) -> Outcome {
    write_all(io::stdout().lock(), data.as_ref())
}

/// Writes text, without its colors where they are not wanted.
pub fn print_coloured(text: &str) -> Outcome {
    write_all(anstream::stdout().lock(), text.as_bytes())
}

/// A reader that has left, as `head` does, is no failure.
fn write_all(mut out: impl Write, data: &[u8]) -> Outcome {
    match out.write_all(data).and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(Failure::Print(error)),
        _ => Ok(()),
    }
}

/// Whether standard output shows colors.
pub fn has_colour() -> bool {
    AutoStream::choice(&io::stdout()) != ColorChoice::Never
}

/// The terminal's columns and rows.
pub fn size() -> (u32, u32) {
    let (Width(columns), Height(rows)) = terminal_size().unwrap_or((Width(80), Height(40)));
    (columns.into(), rows.into())
}

/// With standard error closed there is nobody left to tell.
pub fn note(message: &str) {
    let _ = writeln!(anstream::stderr(), "{message}");
}

pub fn warning(message: &str) {
    note(&format!("\x1b[1;33mwarning\x1b[0m: {message}"));
}

pub fn error(message: &str) {
    note(&format!("\x1b[1;31merror\x1b[0m: {message}"));
}
