//! The text of rules, as shapes of tests and changes. A *sort* is a state that some rule of the
//! group names, by its place among those; one more sort stands for all others.

use std::collections::BTreeSet;

use mapwright_core::{KeyPath, Problem};

use crate::recipe::Rewrite;
use crate::symbols::{Symbols, posed, poses};

const LONGEST_SIDE: usize = 16;
const MOST_RULES: usize = 64;

pub type Sort = u16;

/// One cell of a pattern, as it is written. `*` is none of no states.
#[derive(Clone)]
struct Written {
    states: Vec<f64>,
    is_negated: bool,
}

/// One cell of a shape that is tested or changed.
#[derive(PartialEq)]
pub struct Part {
    pub offset: [u32; 2],
    /// For each sort, whether it may be here.
    pub accepts: Vec<bool>,
    /// It becomes one of these, unless there are none.
    pub gives: Vec<Sort>,
}

/// One rule in one pose.
#[derive(PartialEq)]
pub struct Shape {
    pub rule: usize,
    pub size: [u32; 2],
    pub parts: Vec<Part>,
}

/// The sorts' states from low to high, and the shapes.
pub fn read(
    group: &Rewrite,
    key: &KeyPath,
    symbols: &Symbols,
) -> Result<(Vec<f64>, Vec<Shape>), Problem> {
    if !(1..=MOST_RULES).contains(&group.rules.len()) {
        let message =
            format!("there are {} rules, and must be from 1 to {MOST_RULES}", group.rules.len());
        return Err(Problem::new(key.clone(), message).help("write one such as `01 -> 11`"));
    }
    let rules = group.rules.iter().enumerate().map(|(index, text)| {
        rule(text, symbols).map_err(|(fault, help)| Problem::new(key.join(index), fault).help(help))
    });
    let rules = rules.collect::<Result<Vec<_>, _>>()?;
    let named = rules.iter().flat_map(|(cells, _)| cells).flatten().flat_map(|it| &it.states);
    let mut states = Vec::from_iter(
        BTreeSet::from_iter(named.map(|it| it.to_bits())).into_iter().map(f64::from_bits),
    );
    states.sort_by(f64::total_cmp);
    let mut shapes = Vec::new();
    for ((rule, (cells, width)), pose) in rules
        .iter()
        .enumerate()
        .flat_map(|it| poses(group.rotate, group.mirror).map(move |pose| (it, pose)))
    {
        let (cells, width) = posed(cells, *width, pose);
        let part = |(index, [before, after]): (usize, &[Written; 2])| Part {
            offset: [index % width, index / width].map(|it| it as u32),
            accepts: states
                .iter()
                .map(|it| before.states.contains(it) != before.is_negated)
                .chain([before.is_negated])
                .collect(),
            gives: after
                .states
                .iter()
                .map(|state| states.partition_point(|it| it < state) as Sort)
                .collect(),
        };
        let parts = cells
            .iter()
            .enumerate()
            .map(part)
            .filter(|it| it.accepts.contains(&false) || !it.gives.is_empty());
        let shape = Shape {
            rule,
            size: [width, cells.len() / width].map(|it| it as u32),
            parts: parts.collect(),
        };
        if !shapes.contains(&shape) {
            shapes.push(shape);
        }
    }
    Ok((states, shapes))
}

type Fault = (String, &'static str);

/// Each cell before and after, and the width.
fn rule(text: &str, symbols: &Symbols) -> Result<(Vec<[Written; 2]>, usize), Fault> {
    let (before, after) = text
        .split_once("->")
        .ok_or(("the rule has no `->`".to_owned(), "write one such as `01/00 -> 11/0*`"))?;
    let (before, after) = (pattern(before, symbols)?, pattern(after, symbols)?);
    let size = |rows: &[Vec<Written>]| [rows[0].len(), rows.len()];
    let ([width, height], [across, down]) = (size(&before), size(&after));
    if [width, height] != [across, down] {
        return Err((
            format!("the rule turns {width} x {height} cells into {across} x {down}"),
            "give both sides one size; `*` leaves a cell as it is",
        ));
    }
    if after.iter().flatten().any(|it| it.is_negated && !it.states.is_empty()) {
        return Err((
            "`[^...]` stands after `->`".to_owned(),
            "list the states that the cell may become",
        ));
    }
    let cells = Vec::from_iter(
        before.into_iter().flatten().zip(after.into_iter().flatten()).map(<[Written; 2]>::from),
    );
    if cells.iter().all(|[before, after]| {
        after.states.is_empty()
            || !before.is_negated && before.states.iter().all(|it| after.states.contains(it))
    }) {
        return Err((
            "the rule changes nothing".to_owned(),
            "give some cell a state that it cannot have before",
        ));
    }
    Ok((cells, width))
}

fn pattern(text: &str, symbols: &Symbols) -> Result<Vec<Vec<Written>>, Fault> {
    let state = |symbol: char| {
        symbols
            .state(symbol)
            .map_err(|fault| (fault, "give a state this `symbol`, or a name of this one letter"))
    };
    let (mut rows, mut letters) = (vec![Vec::new()], text.chars().filter(|it| !it.is_whitespace()));
    while let Some(letter) = letters.next() {
        let cell = match letter {
            '/' => {
                rows.push(Vec::new());
                continue;
            }
            '[' if !letters.clone().any(|it| it == ']') => {
                return Err(("a `[` is never closed".to_owned(), "end the set with `]`"));
            }
            '[' => {
                let inside = String::from_iter(letters.by_ref().take_while(|&it| it != ']'));
                let states = inside
                    .strip_prefix('^')
                    .unwrap_or(&inside)
                    .chars()
                    .map(state)
                    .collect::<Result<Option<Vec<_>>, _>>()?;
                let states = states.filter(|it| !it.is_empty()).ok_or((
                    "a set is empty, or has a `*`".to_owned(),
                    "list symbols, as in `[01]`",
                ))?;
                Written { states, is_negated: inside.starts_with('^') }
            }
            _ => state(letter)
                .map(|it| Written { states: Vec::from_iter(it), is_negated: it.is_none() })?,
        };
        rows.last_mut().expect("there is a row").push(cell);
    }
    let width = rows[0].len();
    if width == 0
        || width.max(rows.len()) > LONGEST_SIDE
        || rows.iter().any(|row| row.len() != width)
    {
        return Err((
            format!("`{}` is no rectangle of 1 to {LONGEST_SIDE} cells a side", text.trim()),
            "give each row as many cells, with `/` between rows",
        ));
    }
    Ok(rows)
}
