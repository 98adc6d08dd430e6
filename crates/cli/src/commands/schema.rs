//! `mapwright schema`

use clap::Args;

use crate::failure::Outcome;
use crate::terminal;

#[derive(Args)]
pub struct Schema {
    /// Describe one kind of recipe alone, such as `world`
    kind: Option<String>,
}

impl Schema {
    pub fn run(self) -> Outcome {
        terminal::print(mapwright::schema(self.kind.as_deref())?)
    }
}
