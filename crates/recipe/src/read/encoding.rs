//! Text as editors save it.

use crate::Diagnostic;

/// Decodes UTF-8 or UTF-16, with or without a byte-order mark, and ends every line with `\n`.
pub fn decode_text(bytes: &[u8], name: &str) -> Result<String, Diagnostic> {
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [1..=0x7f, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0, 1..=0x7f, ..] => utf16(bytes, u16::from_be_bytes),
        _ => utf8(bytes),
    };
    let text = text.map_err(|valid| {
        let line = valid.matches('\n').count() + 1;
        let column = valid.rsplit('\n').next().unwrap_or_default().chars().count() + 1;
        let message = format!("{name}:{line}:{column}: this is not UTF-8 or UTF-16 text");
        Diagnostic::new(message).help("save the file as UTF-8")
    })?;
    let text = text.trim_start_matches('\u{feff}');
    Ok(if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n")
    } else {
        text.into()
    })
}

/// The text, or as much as was valid.
fn utf8(bytes: &[u8]) -> Result<String, String> {
    let valid = |length| String::from_utf8_lossy(&bytes[..length]).into_owned();
    str::from_utf8(bytes).map(str::to_owned).map_err(|error| valid(error.valid_up_to()))
}

/// The text, or as much as was valid.
fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, String> {
    let (pairs, odd) = bytes.as_chunks();
    let mut text = String::new();
    for decoded in char::decode_utf16(pairs.iter().copied().map(unit)) {
        match decoded {
            Ok(character) => text.push(character),
            Err(_) => return Err(text),
        }
    }
    if odd.is_empty() { Ok(text) } else { Err(text) }
}
