//! The `mapwright` command. It parses arguments, calls the library and prints.
//!
//! It is a library so that the Python package can carry the command too. Programs use `mapwright`.

mod arguments;
mod commands;
mod failure;
mod interrupt;
mod model;
mod output;
mod progress;
mod saves;
mod terminal;

use std::ffi::OsString;

use clap::Parser;

use crate::commands::Command;

/// Turns a recipe and a seed into a game map that keeps its promises.
#[derive(Parser)]
#[command(name = "mapwright", version, after_help = AFTER_HELP)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

const AFTER_HELP: &str = "\
Try:  mapwright generate overworld --seed 7 -o world.png

Exit status: 0 done; 1 a promise cannot be kept or a check failed; 2 bad input or usage.";

/// Runs a command line, whose first word is the program's name, and gives the exit status.
/// For `--help` and for a wrong flag it ends the process itself.
#[doc(hidden)]
pub fn run(words: impl IntoIterator<Item = OsString>) -> u8 {
    Cli::parse_from(words).command.run().map_or_else(failure::Failure::report, |()| 0)
}
