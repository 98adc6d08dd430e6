//! Reads a MapLab file into the tree that the same recipe in TOML would give.
//!
//! A line is `Key: value`. Expressions stay text here; they are compiled with the recipe.
//!
//! Keys have any case and order, and a `;` may end a line. A setting runs on while a bracket is
//! open or after a `;`. A file is read this way if its first setting is `Key:`, unless its name
//! ends in `.toml` or `.json`.

mod gap;
mod keys;

use std::sync::Arc;

use keys::{Key, Reader};
use mapwright_core::suggest;
use mapwright_expr::Span;
use mapwright_recipe::{Diagnostic, FilePath, Node, Place, Source};

use crate::language::dialect::{plain, trim};

/// Far above any file that a person writes.
const MOST_SETTINGS: usize = 6000;

/// One setting.
#[derive(Clone)]
struct Line {
    key: Key,
    name: Span,
    value: Span,
}

/// Whether a text is meant as a MapLab file: it begins `Key:`, or is a `.txt` that sets no TOML key.
pub fn is_maplab(source: &Source) -> bool {
    let extension = source.file_path.as_ref().map(FilePath::extension).unwrap_or_default();
    let mut lines = source.text.lines().map(str::trim).filter(|line| !is_remark(line));
    let first = lines.next().unwrap_or_default();
    match extension.as_str() {
        "toml" | "json" => false,
        _ if first.split_once(':').is_some_and(|(name, _)| Key::named(name).is_some()) => true,
        _ if first.starts_with(['{', '[']) => false,
        "txt" => first.split_once('=').is_none_or(|(name, _)| {
            name.contains(':') || plain(name) == "maptype" || plain(name) == "dimensions"
        }),
        _ => false,
    }
}

/// The recipe in a MapLab file, with any warnings under [`Node::WARNINGS`].
pub fn read(source: &Arc<Source>) -> Result<Node, Diagnostic> {
    let text = without_comments(&source.text);
    let lines = lines(source, &text)?;
    if lines.is_empty() {
        return Err(Diagnostic::new(format!("`{}` holds no setting", source.name))
            .help("begin with lines such as `MapType: SqrMap` and `Dimensions: 20x10`"));
    }
    if let Some(line) = lines.get(MOST_SETTINGS) {
        let error = Diagnostic::new(format!("the file has more than {MOST_SETTINGS} settings"));
        return Err(error.at(&Place::new(source, line.name.clone())).help("remove unused lines"));
    }
    let mut reader = Reader::new(source, &text);
    let mut last = std::collections::BTreeMap::new();
    for line in &lines {
        last.insert(line.key, line.name.clone());
    }
    for line in &lines {
        if line.key.adds_up() || last[&line.key] == line.name {
            reader.set(line)?;
        } else {
            let name = &text[line.name.clone()];
            reader.warn(
                line.name.clone(),
                format!("`{name}` is set again below, so this line is unused"),
            );
        }
    }
    refuse_four_neighbours_off_squares(source, &text, &lines)?;
    Ok(reader.into_tree())
}

/// `Neighbours: 4` changes no key of the recipe, so no later check would see it.
fn refuse_four_neighbours_off_squares(
    source: &Arc<Source>,
    text: &str,
    lines: &[Line],
) -> Result<(), Diagnostic> {
    let last = |key| lines.iter().rfind(|line| line.key == key).map(|line| line.value.clone());
    let is_square = last(Key::MapType).is_none_or(|name| plain(&text[name]).starts_with("sq"));
    match last(Key::Neighbours).filter(|count| !is_square && plain(&text[count.clone()]) == "4") {
        Some(count) => Err(Diagnostic::new("only squares have 4 neighbors")
            .at(&Place::new(source, count))
            .help("leave this setting out")),
        None => Ok(()),
    }
}

fn is_remark(line: &str) -> bool {
    line.is_empty() || line.starts_with("//") || line.starts_with('#')
}

/// The text with blanks for its comments, so that every other byte keeps its place.
fn without_comments(text: &str) -> String {
    let blank = |line: &str| {
        let code =
            if is_remark(line.trim()) { "" } else { line.split("//").next().unwrap_or(line) };
        format!("{code}{}", " ".repeat(line.len() - code.len()))
    };
    Vec::from_iter(text.split('\n').map(blank)).join("\n")
}

/// The settings. One runs on over further lines while it has an open bracket or ends in `;`.
fn lines(source: &Arc<Source>, text: &str) -> Result<Vec<Line>, Diagnostic> {
    let (mut lines, mut start, mut open) = (Vec::<Line>::new(), 0, 0);
    for written in text.split('\n') {
        let span = trim(text, start..start + written.len());
        start += written.len() + 1;
        let written = &text[span.clone()];
        let colon = span.start + written.find(':').unwrap_or(written.len());
        let name = trim(text, span.start..colon);
        let key = Key::named(&text[name.clone()]).filter(|_| colon < span.end);
        let looks_like_key =
            colon < span.end && text[name.clone()].chars().all(char::is_alphabetic);
        let runs_on = |last: &Line| {
            open > 0
                || (!looks_like_key
                    && (last.value.is_empty() || text[last.value.clone()].ends_with(';')))
        };
        match (key, lines.last_mut()) {
            _ if span.is_empty() => {}
            (Some(key), _) => {
                lines.push(Line { key, name, value: trim(text, colon + 1..span.end) });
                open = 0;
            }
            (None, Some(last)) if runs_on(last) => {
                last.value = trim(text, last.value.start..span.end)
            }
            (None, _) => return Err(stray_line(source, name, colon < span.end)),
        }
        open += written.matches(['(', '[', '{']).count() as isize;
        open -= written.matches([')', ']', '}']).count() as isize;
    }
    Ok(lines)
}

fn stray_line(source: &Arc<Source>, name: Span, has_colon: bool) -> Diagnostic {
    let place = Place::new(source, name);
    let written = place.text();
    let word = written.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    let error = if Key::named(word).is_some() {
        Diagnostic::new(format!("expected `:` after `{word}`"))
            .help(format!("write `{word}: value`"))
    } else if has_colon {
        Diagnostic::new(format!("unknown setting `{written}`")).help(suggest(written, Key::names()))
    } else {
        Diagnostic::new("expected a setting").help("write `Key: value`, or `//` before a comment")
    };
    error.at(&place)
}
