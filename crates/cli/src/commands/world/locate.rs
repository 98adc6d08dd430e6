//! `mapwright world locate`

use clap::Args;

use super::source::Source;
use crate::arguments::numbers;
use crate::failure::{Failure, Outcome};
use crate::{progress, terminal};

#[derive(Args)]
pub struct Locate {
    #[command(flatten)]
    source: Source,

    #[command(flatten)]
    sought: Sought,

    /// The column to search from
    #[arg(long, value_name = "X,Z", value_parser = numbers::<i64, 2>, allow_hyphen_values = true)]
    #[arg(default_value = "0,0", conflicts_with = "spawn")]
    near: [i64; 2],

    /// How far to search, in blocks
    #[arg(long, value_name = "N", default_value_t = 16_384, conflicts_with = "spawn")]
    radius: u32,

    /// Count the settings that reject the structure, in place of finding it
    #[arg(long, conflicts_with_all = ["biome", "gateway", "spawn"])]
    explain: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Args)]
#[group(required = true, multiple = false)]
struct Sought {
    /// Find the nearest block of this biome
    #[arg(long, value_name = "NAME")]
    biome: Option<String>,

    /// Find the nearest structure of this kind
    #[arg(long, value_name = "NAME")]
    structure: Option<String>,

    /// Find the nearest end of this gateway, and where it leads
    #[arg(long, value_name = "NAME")]
    gateway: Option<String>,

    /// Find the safe place where a player starts
    #[arg(long)]
    spawn: bool,
}

impl Locate {
    pub fn run(self) -> Outcome {
        let near = mapwright::internal::coordinates(self.near)?;
        let Sought { biome, structure, gateway, .. } = &self.sought;
        let names = [biome, structure, gateway].map(Option::as_deref);
        let explain = |name| {
            self.source.explore(|world| {
                progress::during("searching", || world.explain_structure(name, near, self.radius))
            })
        };
        if let Some(trials) = names[1].filter(|_| self.explain).map(explain).transpose()? {
            return terminal::print(if self.json { trials.to_json() } else { trials.to_string() });
        }
        let found = self.source.explore(|world| {
            progress::during("searching", || match names {
                [Some(name), ..] => world.locate_biome(name, near, self.radius),
                [_, Some(name), _] => world.locate_structure(name, near, self.radius),
                [.., Some(name)] => world.locate_gateway(name, near, self.radius),
                [None, None, None] => world.spawn().map(Some),
            })
        })?;
        let Some(found) = found else {
            let name = names.into_iter().flatten().next().unwrap_or("spawn");
            let ([x, z], radius) = (self.near, self.radius);
            // A structure that only a save's stored chunks know has no explanation.
            let why = names[1]
                .and_then(|name| explain(name).ok())
                .map(|trials| format!("\n{trials}"))
                .unwrap_or_default();
            terminal::error(
                format!("no `{name}` was found within {radius} blocks of {x},{z}{why}").trim_end(),
            );
            return Err(Failure::CheckFailed);
        };
        terminal::print(if self.json { found.to_json() } else { found.to_string() })
    }
}
