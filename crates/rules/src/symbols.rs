//! The characters that stand for states in patterns and drawings.

use std::collections::BTreeMap;

use mapwright_core::{KeyPath, Problem, key};

use crate::Settings;
use crate::recipe::FREE;

/// The most cells of a drawing.
pub const MOST_DRAWN: usize = 1 << 20;

pub struct Symbols(BTreeMap<char, f64>);

/// Rows of states. A cell without one was drawn as `*`.
pub struct Drawing {
    pub width: usize,
    pub height: usize,
    pub cells: Vec<Option<f64>>,
}

/// The rows of a drawing, without the blank ones around it and the indent that all share. Short
/// ones are filled with spaces, which editors strip.
pub fn rows(text: &str) -> Result<Vec<Vec<char>>, String> {
    let lines =
        Vec::from_iter(text.trim_end().lines().map(str::trim_end).skip_while(|row| row.is_empty()));
    let indents = lines
        .iter()
        .filter(|row| !row.is_empty())
        .map(|row| row.chars().take_while(|it| it.is_whitespace()).count());
    let indent = indents.min().ok_or("the drawing is empty")?;
    let mut rows = Vec::from_iter(lines.iter().map(|row| Vec::from_iter(row.chars().skip(indent))));
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    if width * rows.len() > MOST_DRAWN {
        return Err(format!(
            "the drawing has {width} x {} cells; the limit is {MOST_DRAWN}",
            rows.len()
        ));
    }
    let has_spaces = rows.iter().any(|row| row.contains(&' '));
    if let Some(short) = rows.iter().position(|row| row.len() < width).filter(|_| !has_spaces) {
        return Err(format!(
            "row {} of the drawing has {} cells, and the longest has {width}",
            short + 1,
            rows[short].len()
        ));
    }
    rows.iter_mut().for_each(|row| row.resize(width, ' '));
    Ok(rows)
}

impl Symbols {
    pub fn new(settings: &Settings) -> Result<Self, Problem> {
        let (mut all, mut stated) =
            (BTreeMap::from_iter(('0'..='9').zip((0..).map(f64::from))), BTreeMap::new());
        all.extend(settings.collapse.as_ref().map(|_| ('?', FREE)));
        for (name, state) in &settings.states {
            let Some(symbol) = state.symbol.or(name.parse().ok()) else { continue };
            if let Some(other) = stated.insert(symbol, name) {
                let message = format!("`{name}` and `{other}` both have the symbol `{symbol}`");
                return Err(
                    Problem::new(key!["states", name, "symbol"], message).help("choose another")
                );
            }
            all.insert(symbol, state.value);
        }
        Ok(Self(all))
    }

    /// The state, or else `None` for `*`.
    pub fn state(&self, symbol: char) -> Result<Option<f64>, String> {
        match self.0.get(&symbol) {
            None if symbol != '*' => Err(format!("no state has the symbol `{symbol}`")),
            known => Ok(known.copied()),
        }
    }

    /// In a drawing, a space that is no state's symbol counts as `*`.
    pub fn drawing(&self, text: &str, key: &KeyPath) -> Result<Drawing, Problem> {
        let rows = rows(text).map_err(|fault| {
            Problem::new(key.clone(), fault).help("draw a rectangle of symbols")
        })?;
        let (width, mut cells) = (rows[0].len(), Vec::new());
        for (index, &symbol) in rows.iter().flatten().enumerate() {
            let state = self
                .state(symbol)
                .or_else(|fault| if symbol == ' ' { Ok(None) } else { Err(fault) });
            cells.push(state.map_err(|fault| {
                let message =
                    format!("in row {}, column {}, {fault}", index / width + 1, index % width + 1);
                Problem::new(key.clone(), message).help("give a state this `symbol`")
            })?);
        }
        Ok(Drawing { width, height: rows.len(), cells })
    }
}

/// A state as messages name it.
pub fn spoken(state: f64, settings: &Settings) -> String {
    let named = settings.states.iter().find(|(_, it)| it.value == state);
    named.map_or_else(
        || if state == FREE { "free".to_owned() } else { state.to_string() },
        |(name, _)| name.clone(),
    )
}

/// Rows of cells, mirrored if `pose` is 4 or more, and then turned clockwise by `pose % 4` quarters. Gives the new width too.
pub fn posed<T: Clone>(cells: &[T], width: usize, pose: u8) -> (Vec<T>, usize) {
    let mirrored = |index: usize| {
        if pose >= 4 { index / width * width + width - 1 - index % width } else { index }
    };
    let first =
        (Vec::from_iter((0..cells.len()).map(|index| cells[mirrored(index)].clone())), width);
    (0..pose % 4).fold(first, |(cells, width), _| {
        let height = cells.len() / width;
        (
            Vec::from_iter((0..cells.len()).map(|index| {
                cells[(height - 1 - index % height) * width + index / height].clone()
            })),
            height,
        )
    })
}

/// The poses that turning and mirroring give. Alone, mirroring is from left to right.
pub fn poses(rotate: bool, mirror: bool) -> impl Iterator<Item = u8> + Clone {
    (0..8).filter(move |pose| (mirror || *pose < 4) && (rotate || pose % 4 == 0))
}
