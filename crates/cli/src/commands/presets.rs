//! `mapwright presets`

use mapwright::presets;

use crate::failure::Outcome;
use crate::terminal;

pub fn run() -> Outcome {
    let presets = presets();
    let width = presets.iter().map(|preset| preset.name().len()).max().unwrap_or(0);
    let mut lines = Vec::new();
    for preset in &presets {
        let (name, kind, description) = (preset.name(), preset.kind()?, preset.description());
        lines.push((kind.clone(), format!("{name:width$}  {kind:5}  {description}\n")));
    }
    lines.sort();
    terminal::print(lines.into_iter().map(|(_, line)| line).collect::<String>())
}
