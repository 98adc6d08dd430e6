//! From bytes to a tree: text encodings, TOML, JSON and `--set`.

mod assignment;
mod encoding;
mod json;
mod toml;

use std::sync::Arc;

pub(crate) use assignment::{read_assignment, split_key};
pub use encoding::decode_text;

use crate::{Diagnostic, Node, Place, Source, Spot, Value};

/// How deep tables and lists may nest. It keeps every walk of a tree off the end of the stack.
const MOST_NESTING: usize = 64;

/// Turns a text into a table.
pub type Reader = fn(&Arc<Source>) -> Result<Node, Diagnostic>;

/// Reads JSON if the name ends in `.json` or the text opens with a brace, and TOML otherwise.
pub fn read_by_extension(source: &Arc<Source>) -> Result<Node, Diagnostic> {
    let extension = source.spot.as_ref().map(Spot::extension).unwrap_or_default();
    let is_json = extension == "json" || source.text.trim_start().starts_with('{');
    if is_json { json::read(source) } else { toml::read(source) }
}

fn limit_nesting(depth: usize, place: &Place) -> Result<(), Diagnostic> {
    if depth <= MOST_NESTING {
        return Ok(());
    }
    let message = format!("tables and lists nest more than {MOST_NESTING} deep");
    Err(Diagnostic::new(message).at(place).help("flatten the recipe"))
}

fn integer(digits: &str, radix: u32, place: &Place) -> Result<Value, Diagnostic> {
    let fits = |number: &i128| (i128::from(i64::MIN)..=i128::from(u64::MAX)).contains(number);
    let number = i128::from_str_radix(digits, radix).ok().filter(fits);
    number.map(Value::Integer).ok_or_else(|| {
        let error = Diagnostic::new("this whole number does not fit in 64 bits").at(place);
        error.help("write a smaller number, or put a seed in quotes")
    })
}

fn float(digits: &str, place: &Place) -> Result<Value, Diagnostic> {
    let number = digits.parse::<f64>().ok().filter(|number| number.is_finite());
    number.map(Value::Float).ok_or_else(|| {
        let error = Diagnostic::new(format!("`{digits}` is not a finite number")).at(place);
        error.help("write a number such as 0.5 or 1e9")
    })
}

/// A parser's complaint, with advice for the slips that people make most.
fn syntax_error(language: &str, message: &str, place: &Place) -> Diagnostic {
    let (before, after) = place.source.text.split_at(place.span.start);
    let line_start = before.rfind('\n').map_or(0, |at| at + 1);
    let line_end = before.len() + after.find('\n').unwrap_or(after.len());
    let line = &place.source.text[line_start..line_end];
    let between_digits = |w: &[u8]| w[0].is_ascii_digit() && w[1] == b',' && w[2].is_ascii_digit();
    let help = if line.contains(['“', '”', '‘', '’']) {
        "use straight quotes (\"), not typographic ones"
    } else if line.contains(['\u{a0}', '\u{202f}', '\u{200b}']) {
        "this line holds a non-breaking or invisible space: type it again"
    } else if !line.contains('[') && line.as_bytes().windows(3).any(between_digits) {
        "write numbers with a decimal point and no comma, as in 0.5 or 1000"
    } else if message.contains("escape") {
        "write `/` between the parts of a path, or double each backslash"
    } else if message.contains("duplicate") {
        "keep one of the two"
    } else if language == "TOML" {
        "a line is `key = value` or `[table]`, and text needs quotes"
    } else {
        "an entry is `\"key\": value`, with commas between entries"
    };
    Diagnostic::new(format!("invalid {language}: {message}")).at(place).help(help)
}
