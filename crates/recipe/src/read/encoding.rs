//! Text as editors save it.

use crate::Diagnostic;

/// Where and why some bytes are no text.
#[derive(Debug)]
pub struct NotText {
    line: usize,
    column: usize,
    cause: String,
}

impl NotText {
    /// What to do about it.
    pub const HELP: &str = "save the file as UTF-8";

    /// The line and the cause, for a caller that names the file.
    pub fn message(&self) -> String {
        format!("line {}: {}", self.line, self.cause)
    }
}

/// Decodes UTF-8, or UTF-16 behind its byte order mark, and ends every line with `\n`.
pub fn decode(bytes: &[u8]) -> Result<String, NotText> {
    let (text, encoding, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    let text = if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n")
    } else {
        text.into()
    };
    let malformed = is_malformed.then(|| text.find(char::REPLACEMENT_CHARACTER)).flatten();
    let (at, cause) = match (text.find('\0'), malformed) {
        (Some(at), _) => (at, "this is a zero byte, as in UTF-16 without a byte order mark".into()),
        (_, Some(at)) => (at, format!("this is not valid {}", encoding.name())),
        _ => return Ok(text),
    };
    let line = text[..at].matches('\n').count() + 1;
    let column = text[..at].chars().rev().take_while(|&letter| letter != '\n').count() + 1;
    Err(NotText { line, column, cause })
}

/// [`decode`], with an error that names the file.
pub fn decode_text(bytes: &[u8], name: &str) -> Result<String, Diagnostic> {
    decode(bytes).map_err(|NotText { line, column, cause }| {
        Diagnostic::new(format!("{name}:{line}:{column}: {cause}")).help(NotText::HELP)
    })
}
