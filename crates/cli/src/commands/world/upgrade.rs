//! `mapwright world upgrade`

use std::path::PathBuf;

use clap::Args;
use mapwright::Save;

use crate::arguments::{Overrides, Threads};
use crate::failure::Outcome;
use crate::interrupt::cancelable;
use crate::{saves, terminal};

#[derive(Args)]
pub struct Upgrade {
    /// The save
    save: PathBuf,

    /// The new recipe: a preset's name or a file [default: the save's own]
    recipe: Option<String>,

    /// Lay a pack's folder over the recipe
    #[arg(long, value_name = "FOLDER")]
    pack: Vec<String>,

    /// A block's old name and its new one; stored chunks follow
    #[arg(long, value_name = "OLD=NEW", value_parser = rename)]
    rename: Vec<(String, String)>,

    /// Make the change, which is otherwise only shown
    #[arg(long)]
    apply: bool,

    /// Print JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    overrides: Overrides,

    #[command(flatten)]
    threads: Threads,
}

impl Upgrade {
    pub fn run(mut self) -> Outcome {
        if !self.pack.is_empty() {
            let quoted =
                |pack: &String| format!("\"{}\"", pack.replace('\\', "/").replace('"', "\\\""));
            let packs = Vec::from_iter(self.pack.iter().map(quoted));
            self.overrides.set.insert(0, format!("packs=[{}]", packs.join(", ")));
        }
        if !self.apply {
            if !self.plan(&saves::to_read(&self.save)?)?.is_empty() {
                terminal::note("nothing was changed; add --apply to make this change");
            }
            return Ok(());
        }
        let apply = |save: &mut Save| {
            let upgrade = self.plan(save)?;
            let is_change = !upgrade.is_empty();
            if is_change {
                save.upgrade(upgrade, &cancelable(self.threads.options("upgrading")))?;
            }
            Ok(is_change)
        };
        if saves::change(|| Save::open(&self.save), apply)? {
            terminal::note(&format!("upgraded {}", self.save.display()));
        }
        Ok(())
    }

    /// Works out the change, and shows it.
    fn plan(&self, save: &Save) -> Outcome<mapwright::Upgrade> {
        let recipe = match &self.recipe {
            Some(name) => self.overrides.load_for(name, save)?,
            None => self.overrides.over(save)?,
        };
        let renames =
            Vec::from_iter(self.rename.iter().map(|(old, new)| (old.as_str(), new.as_str())));
        let upgrade = save.plan_upgrade(&recipe, &renames)?;
        terminal::print(if self.json { upgrade.to_json() } else { upgrade.to_string() })?;
        Ok(upgrade)
    }
}

/// The `=` between the names is the first that stands outside a list of states.
fn rename(text: &str) -> Result<(String, String), String> {
    let is_between =
        |&(at, _): &(usize, &str)| text[..at].contains('[') == text[..at].contains(']');
    let (at, _) =
        text.match_indices('=').find(is_between).ok_or("expected OLD=NEW, as in log=oak_log")?;
    Ok((text[..at].trim().to_owned(), text[at + 1..].trim().to_owned()))
}
