//! The `mapwright` command. It parses arguments, calls the library and prints.

mod arguments;
mod commands;
mod failure;
mod model;
mod output;
mod terminal;

use std::process::ExitCode;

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

fn main() -> ExitCode {
    Cli::parse().command.run().map_or_else(failure::Failure::report, |()| ExitCode::SUCCESS)
}
