//! One layer of a grid in characters, followed by what each of them stands for.

use std::collections::{BTreeMap, BTreeSet};

use mapwright_core::Cancelable;
use mapwright_map::{Entry, MapError, Shape};
use mapwright_render::tiles::distinct;

use crate::{Job, Written};

/// Hexagons stand a space apart, so that odd rows can be shifted by half a cell. With flat tops
/// a row takes two lines, the second for its odd columns.
pub fn write(job: &Job) -> Result<Written, MapError> {
    let (grid, name) = (job.map.grid()?, job.layer_name());
    let (entries, cells) = distinct(job.map.layer(name)?, job.cancel)?;
    let mut used = BTreeSet::new();
    used.extend(cells.iter().copied().until_canceled(job.cancel));
    let stated = job.settings.text.characters.get(name);
    let characters = choose(&entries, &used, stated).ok_or_else(|| {
        let message = format!("the layer `{name}` has {} different values", used.len());
        MapError::new(message).help("that is too many for characters: write CSV instead")
    })?;
    let mut text = String::new();
    let halves = if grid.shape == Shape::FlatHex { 0..2 } else { 0..1 };
    for (y, row) in cells.chunks(grid.width as usize).enumerate() {
        job.cancel.check()?;
        for half in halves.clone() {
            for (x, entry) in row.iter().enumerate() {
                if grid.shape.is_hex() && (x > 0 || grid.shape == Shape::Hex && y % 2 == 1) {
                    text.push(' ');
                }
                text.push(if x % halves.len() == half { characters[entry] } else { ' ' });
            }
            text.push('\n');
        }
    }
    text.push('\n');
    for (&entry, character) in &characters {
        text += &format!("{character} {}\n", entries[entry].name.replace(char::is_control, " "));
    }
    Ok(Written::alone(text))
}

/// A character for each used entry: the user's, else its `symbol`, else a letter of its name, else any free one.
fn choose(
    entries: &[Entry],
    used: &BTreeSet<usize>,
    stated: Option<&BTreeMap<String, String>>,
) -> Option<BTreeMap<usize, char>> {
    let stated = |entry: usize| stated?.get(&entries[entry].name)?.chars().next();
    let mut chosen: BTreeMap<_, _> =
        used.iter().filter_map(|&entry| Some((entry, stated(entry)?))).collect();
    let is_flag = entries.iter().map(|entry| entry.name.as_str()).eq(["0", "1"]);
    let mut taken: BTreeSet<char> = chosen.values().copied().collect();
    for &entry in used {
        let symbol = entries[entry].text("symbol").and_then(|it| it.parse::<char>().ok());
        chosen.extend(
            symbol
                .filter(|&it| !chosen.contains_key(&entry) && !it.is_control() && taken.insert(it))
                .map(|it| (entry, it)),
        );
    }
    // Names of one character come first, so that digits stand for themselves.
    let mut open: Vec<usize> =
        used.iter().copied().filter(|entry| !chosen.contains_key(entry)).collect();
    open.sort_by_key(|&entry| entries[entry].name.len() > 1);
    for entry in open {
        let name = &entries[entry].name;
        let letters = name.chars().filter(|letter| letter.is_ascii_alphabetic() || name.len() == 1);
        let own = letters.flat_map(|letter| [letter, letter.to_ascii_uppercase()]);
        let spare = ('a'..='z').chain('A'..='Z').chain('!'..='~').chain('\u{c0}'..='\u{24f}');
        let choices = is_flag.then(|| ['#', '.'][entry]).into_iter().chain(own).chain(spare);
        let mut visible = choices.filter(|choice| !choice.is_whitespace() && !choice.is_control());
        chosen.insert(entry, visible.find(|&choice| taken.insert(choice))?);
    }
    Some(chosen)
}
