//! One module a command.

mod check;
mod completions;
mod convert;
mod generate;
mod invent;
mod new;
mod options;
mod presets;
mod schema;
mod search;
mod studio;
mod world;

use clap::Subcommand;

use crate::failure::Outcome;

#[derive(Subcommand)]
pub enum Command {
    /// Make a map from a recipe and a seed
    Generate(generate::Generate),
    /// Show the promises and metrics of a map, or of a recipe over many seeds
    Check(check::Check),
    /// Find the seeds whose maps meet a condition
    Search(search::Search),
    /// Write a map in other formats
    Convert(convert::Convert),
    /// Invent a biome or a tile for caves, and add it to a pool file
    Invent(invent::Invent),
    /// Keep a world in a file, and look into it
    #[command(subcommand)]
    World(world::Command),
    /// See and tune maps in a browser
    Studio(studio::Studio),
    /// List the built-in recipes
    Presets,
    /// List what a recipe lets a player choose
    Options(options::ListOptions),
    /// Start a recipe file from a preset
    New(new::New),
    /// Print the JSON Schema of recipes, for editors
    Schema(schema::Schema),
    /// Print a shell's completion script
    Completions(completions::Completions),
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Self::Generate(command) => command.run(),
            Self::Check(command) => command.run(),
            Self::Search(command) => command.run(),
            Self::Convert(command) => command.run(),
            Self::Invent(command) => command.run(),
            Self::World(command) => command.run(),
            Self::Studio(command) => command.run(),
            Self::Presets => presets::run(),
            Self::Options(command) => command.run(),
            Self::New(command) => command.run(),
            Self::Schema(command) => command.run(),
            Self::Completions(command) => command.run(),
        }
    }
}
