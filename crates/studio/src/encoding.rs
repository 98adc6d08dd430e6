//! Writing text back as its file had it. It undoes `decode_text`.

const MARK: char = '\u{feff}';

/// The text with the encoding, the byte-order mark and the first line ending of the old bytes.
pub(crate) fn encode_like(old: &[u8], text: &str) -> Vec<u8> {
    match old {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => {
            utf16(old, text, u16::from_le_bytes, u16::to_le_bytes)
        }
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => {
            utf16(old, text, u16::from_be_bytes, u16::to_be_bytes)
        }
        _ => laid_out_like(&String::from_utf8_lossy(old), text).into_bytes(),
    }
}

fn utf16(old: &[u8], text: &str, read: fn([u8; 2]) -> u16, write: fn(u16) -> [u8; 2]) -> Vec<u8> {
    let units = Vec::from_iter(old.as_chunks().0.iter().copied().map(read));
    laid_out_like(&String::from_utf16_lossy(&units), text).encode_utf16().flat_map(write).collect()
}

fn laid_out_like(old: &str, text: &str) -> String {
    let from_first_ending = old.find(['\r', '\n']).map_or("", |at| &old[at..]);
    let ending = ["\r\n", "\r"].into_iter().find(|ending| from_first_ending.starts_with(ending));
    let lines = text.replace("\r\n", "\n").replace('\n', ending.unwrap_or("\n"));
    if old.starts_with(MARK) { format!("{MARK}{lines}") } else { lines }
}
