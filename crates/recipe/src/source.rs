//! Texts, and places in them.

use std::ops::Range;
use std::sync::Arc;

use crate::FilePath;

/// A text that a recipe was read from.
#[derive(Debug)]
pub struct Source {
    /// What messages call it: a path, or `--set`.
    pub name: String,
    /// The text, with `\n` ending its lines.
    pub text: String,
    /// The file that paths in the text are relative to.
    pub file_path: Option<FilePath>,
    /// Whether text may stand without quotes here, so that `7` can mean `"7"`.
    pub unquoted: bool,
}

impl Source {
    /// What stands before the name of a preset's or a built-in pack's file.
    pub(crate) const BUILT_IN: &str = "(built in) ";

    /// Whether the text came with the program, so that the user cannot edit it.
    pub fn is_built_in(&self) -> bool {
        self.name.starts_with(Self::BUILT_IN)
    }
}

/// Some bytes of a [`Source`].
#[derive(Clone, Debug)]
pub struct Place {
    /// The text.
    pub source: Arc<Source>,
    /// The bytes.
    pub span: Range<usize>,
}

impl Place {
    /// The place of `span`, shrunk to whole characters inside the text.
    pub fn new(source: &Arc<Source>, span: Range<usize>) -> Self {
        let start = source.text.floor_char_boundary(span.start);
        let end = source.text.floor_char_boundary(span.end).max(start);
        Self { source: source.clone(), span: start..end }
    }

    /// The place of values that nobody wrote.
    pub fn nowhere() -> Self {
        let (name, text) = Default::default();
        Self::new(&Arc::new(Source { name, text, file_path: None, unquoted: false }), 0..0)
    }

    /// What is written here.
    pub fn text(&self) -> &str {
        &self.source.text[self.span.clone()]
    }

    /// The line and the column, both counted from 1, the column in characters.
    pub fn line_and_column(&self) -> (usize, usize) {
        let before = &self.source.text[..self.span.start];
        let line_start = before.rfind('\n').map_or(0, |at| at + 1);
        (before.matches('\n').count() + 1, before[line_start..].chars().count() + 1)
    }

    /// Where some bytes of the text value at this place are written, past quotes and escapes.
    pub(crate) fn inside_text(&self, span: &Range<usize>) -> Self {
        let at = |offset| self.span.start + written_offset(self.text(), offset);
        Self::new(&self.source, at(span.start)..at(span.end))
    }
}

/// The offset in a TOML or JSON string as written, of an offset in its value.
fn written_offset(written: &str, offset: usize) -> usize {
    let openings = ["\"\"\"\n", "'''\n", "\"\"\"", "'''", "\"", "'"];
    let mut rest = openings.iter().find_map(|open| written.strip_prefix(open)).unwrap_or(written);
    let escapes = written.starts_with('"');
    let mut decoded = 0;
    while let Some(next) = rest.chars().next() {
        let (length, stands_for) = match rest.strip_prefix('\\') {
            Some(escape) if escapes => measure_escape(escape),
            _ => (next.len_utf8(), next.len_utf8()),
        };
        if decoded >= offset && stands_for > 0 {
            break;
        }
        decoded += stands_for;
        rest = rest.get(length..).unwrap_or_default();
    }
    written.len() - rest.len()
}

/// How many bytes an escape takes with its backslash, and how many it stands for.
fn measure_escape(escape: &str) -> (usize, usize) {
    let digits = match escape.chars().next() {
        Some('x') => 2,
        Some('u') => 4,
        Some('U') => 8,
        Some(' ' | '\t' | '\n') => return (1 + escape.len() - escape.trim_start().len(), 0),
        _ => return (2, 1),
    };
    let code = escape.get(1..=digits).and_then(|hex| u32::from_str_radix(hex, 16).ok());
    // Each half of a JSON surrogate pair is no character, and stands for two of four bytes.
    (2 + digits, code.and_then(char::from_u32).map_or(2, char::len_utf8))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn offsets_pass_quotes_and_escapes() {
        for written in
            [r#""a + b""#, "'''\na + b'''", r#""\u0061\t+ b""#, "\"\"\"a + \\\n  b\"\"\""]
        {
            assert!(written[written_offset(written, 4)..].starts_with('b'), "{written}");
        }
    }
}
