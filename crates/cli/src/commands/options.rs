//! `mapwright options`

use clap::Args;
use mapwright::PlayerOption;

use crate::arguments::Overrides;
use crate::failure::Outcome;
use crate::terminal;

#[derive(Args)]
pub struct ListOptions {
    /// A preset's name, a recipe file or a save
    recipe: String,

    #[command(flatten)]
    overrides: Overrides,

    /// Print the list as JSON
    #[arg(long)]
    json: bool,
}

impl ListOptions {
    pub fn run(self) -> Outcome {
        let recipe = self.overrides.load_to_show(&self.recipe)?;
        let options = recipe.player_options().iter();
        if self.json {
            let rows = Vec::from_iter(options.map(PlayerOption::to_json));
            return terminal::print(format!("[{}]\n", rows.join(",\n ")));
        }
        if recipe.player_options().is_empty() {
            terminal::note(&format!("`{}` has no options", self.recipe));
        }
        terminal::print(Vec::from_iter(options.map(describe)).join("\n"))
    }
}

fn describe(option: &PlayerOption) -> String {
    let (id, value, label) = (option.id(), option.value(), option.label());
    let unset = match option.is_required() {
        true => "It must be set".to_owned(),
        false => format!("The default is {}", option.default()),
    };
    let about = [label, option.description()].join(": ");
    let about = about.trim_end_matches([':', ' ']);
    format!("{id}={value}\n    {about}\n    It is {}. {unset}.\n", option.kind())
}
