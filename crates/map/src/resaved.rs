//! JSON that a game has loaded and saved again.

use serde::de::DeserializeOwned;

/// Reads a document in which whole numbers may be written as `1.0`, as Godot saves them.
pub fn read_resaved<T: DeserializeOwned>(text: &str) -> serde_json::Result<T> {
    serde_json::from_str(text).or_else(|_| serde_json::from_slice(&without_empty_fractions(text)))
}

/// Spaces replace each `.0`, so errors keep their places.
fn without_empty_fractions(text: &str) -> Vec<u8> {
    let (mut bytes, mut at, mut is_quoted) = (Vec::from(text), 0, false);
    while at < bytes.len() {
        match bytes[at..] {
            [b'"', ..] => is_quoted = !is_quoted,
            [b'\\', ..] => at += 1,
            [b'.', b'0', next, ..] if !is_quoted && !next.is_ascii_alphanumeric() => {
                bytes[at..at + 2].fill(b' ');
            }
            _ => {}
        }
        at += 1;
    }
    bytes
}
