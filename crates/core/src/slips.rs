//! The slips that people and word processors make in text files, whatever their language.

/// The advice for a comma that may be a decimal one.
pub const DECIMAL_COMMA: &str = "write a fraction with a decimal point, as in 0.5, and put a space after a comma between values";

/// Whether the byte at `at` is a comma with a digit on each side.
pub fn is_comma_in_number(text: &str, at: usize) -> bool {
    let around = at.checked_sub(1).and_then(|before| text.as_bytes().get(before..at + 2));
    matches!(around, Some([b'0'..=b'9', b',', b'0'..=b'9']))
}

/// Of the commas of one list, one that is likely a decimal comma: `0,5` in `[0, 0,5, 1]`. A list
/// without a space after any comma is taken as it stands.
pub fn decimal_comma_among(text: &str, commas: impl IntoIterator<Item = usize>) -> Option<usize> {
    let (mut tight, mut is_spaced) = (None, false);
    for at in commas {
        let after = text.get(at..).and_then(|rest| rest.strip_prefix(", "));
        is_spaced |= after.is_some_and(|next| !next.starts_with([' ', '#', '/', '\n', '\r']));
        tight = tight.or(is_comma_in_number(text, at).then_some(at));
    }
    tight.filter(|_| is_spaced)
}

/// Advice for a syntax error at a byte of a text, if a known slip stands near it.
pub fn near(text: &str, at: usize) -> Option<&'static str> {
    const ODD_SPACES: [char; 3] = ['\u{a0}', '\u{202f}', '\u{200b}'];
    let (before, after) = text.split_at(text.floor_char_boundary(at));
    let line_start = before.rfind('\n').map_or(0, |end| end + 1);
    let line = &text[line_start..before.len() + after.find('\n').unwrap_or(after.len())];
    // A parser stops at the comma, or after the digits that follow it.
    let number = before.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ').len();
    if line.contains(['“', '”', '‘', '’']) {
        Some("use straight quotes (\"), not typographic ones")
    } else if line.contains(ODD_SPACES) {
        Some("this line holds a non-breaking or invisible space: type it again")
    } else if [at, number.saturating_sub(1)].iter().any(|&at| is_comma_in_number(text, at)) {
        Some(DECIMAL_COMMA)
    } else if before.contains(ODD_SPACES) {
        Some("an earlier line holds a non-breaking or invisible space, which may be the cause")
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn suspect(list: &str) -> Option<usize> {
        decimal_comma_among(list, list.match_indices(',').map(|(at, _)| at))
    }

    #[test]
    fn a_tight_comma_is_suspect_only_among_spaced_ones() {
        assert_eq!(suspect("[0, 0,5, 1]"), Some(5));
        for clear in ["[0, 0.5, 1]", "[0,5,1]", "[0,5,\n 1,2]", "[0,5, # five\n1]", "[a,b, 1]"] {
            assert_eq!(suspect(clear), None, "{clear}");
        }
    }
}
