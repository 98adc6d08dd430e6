//! `mapwright world`, one module a command.

mod backup;
mod create;
mod export;
mod info;
mod locate;
mod pregen;
mod recipe;
mod repair;
mod source;
mod upgrade;
mod verify;

use clap::Subcommand;

use crate::failure::Outcome;

#[derive(Subcommand)]
pub enum Command {
    /// Make a save from a recipe and a seed
    Create(create::Create),
    /// Generate and store an area's chunks; it goes on where it was stopped
    Pregen(pregen::Pregen),
    /// Write an area as a world that Minecraft or Luanti opens; it goes on where it was stopped
    Export(export::Export),
    /// Show what a save holds, or what is at one block of a world
    Info(info::Info),
    /// Find the nearest biome, structure or gateway, or the spawn point
    Locate(locate::Locate),
    /// Read a whole save, to find damage
    Verify(verify::Verify),
    /// Copy a save as it is now, even while a game writes to it
    Backup(backup::Backup),
    /// Make a save's damaged chunks again, and say which edits were lost
    Repair(repair::Repair),
    /// Print a save's recipe, to edit and give to `upgrade`
    Recipe(recipe::PrintRecipe),
    /// Give a save another recipe, or packs; stored chunks stay
    Upgrade(upgrade::Upgrade),
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Self::Create(command) => command.run(),
            Self::Pregen(command) => command.run(),
            Self::Export(command) => command.run(),
            Self::Info(command) => command.run(),
            Self::Locate(command) => command.run(),
            Self::Verify(command) => command.run(),
            Self::Backup(command) => command.run(),
            Self::Repair(command) => command.run(),
            Self::Recipe(command) => command.run(),
            Self::Upgrade(command) => command.run(),
        }
    }
}
