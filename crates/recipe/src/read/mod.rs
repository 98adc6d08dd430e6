//! From bytes to a tree: text encodings, TOML, JSON and `--set`.

mod assignment;
mod encoding;
mod json;
mod toml;

use std::sync::Arc;

pub(crate) use assignment::{read_assignment, split_key};
pub use encoding::{NotText, decode, decode_text};

use mapwright_core::slips;

use crate::{Diagnostic, FilePath, Node, Place, Source, Value};

/// How deep tables and lists may nest. It keeps every walk of a tree off the end of the stack.
const MOST_NESTING: usize = 64;

/// A value takes some hundred bytes in the tree, so a file's size alone does not bound the memory.
const MOST_VALUES: usize = 1_000_000;

/// Turns a text into a table.
pub type Reader = fn(&Arc<Source>) -> Result<Node, Diagnostic>;

/// Reads JSON if the name ends in `.json` or `.jsonc` or the text opens with a brace, and TOML otherwise.
pub fn read_by_extension(source: &Arc<Source>) -> Result<Node, Diagnostic> {
    let extension = source.file_path.as_ref().map(FilePath::extension).unwrap_or_default();
    let values = source.text.bytes().filter(|byte| b",=[{".contains(byte));
    if source.text.len() > MOST_VALUES && values.count() > MOST_VALUES {
        let message = format!("`{}` holds more than {MOST_VALUES} values", source.name);
        return Err(Diagnostic::new(message).help("put bulk data in an image"));
    }
    let is_json =
        matches!(&extension[..], "json" | "jsonc") || source.text.trim_start().starts_with('{');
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

/// `[0, 0,5, 1]` is well formed, and unlikely to mean four values.
fn list(items: Vec<Node>, place: &Place) -> Result<Value, Diagnostic> {
    let commas = items.iter().map(|item| item.place.span.end);
    match slips::decimal_comma_among(&place.source.text, commas) {
        Some(at) => Err(decimal_comma(&Place::new(&place.source, at..at + 1))),
        None => Ok(Value::List(items)),
    }
}

fn decimal_comma(place: &Place) -> Diagnostic {
    Diagnostic::new("this may be a decimal comma").at(place).help(slips::DECIMAL_COMMA)
}

/// A parser's complaint, with advice for the slips that people make most.
fn syntax_error(language: &str, message: &str, place: &Place) -> Diagnostic {
    let (text, at) = (&place.source.text, place.span.start);
    let help = if let Some(help) = slips::near(text, at) {
        help
    } else if language == "TOML"
        && text[at..].starts_with(|c: char| c.is_alphabetic() && !c.is_ascii())
    {
        "put quotes around a text, and around a key with letters other than a to z"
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
