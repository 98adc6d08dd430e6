//! What goes back to the page.

use mapwright::{OutputFile, Picture};
use serde::Serialize;
use serde_json::{Value as Json, json};

/// The result of a call.
pub struct Answer {
    /// What the body is, as HTTP names it.
    pub media_type: &'static str,
    /// JSON, or a line of JSON about some bytes and then the bytes.
    pub body: Vec<u8>,
}

impl Answer {
    /// A value as JSON.
    pub fn json(value: &impl Serialize) -> Self {
        Self::json_text(serde_json::to_string(value).expect("an answer's keys are all text"))
    }

    pub(crate) fn json_text(text: String) -> Self {
        Self { media_type: "application/json", body: text.into_bytes() }
    }

    /// A line of JSON about some bytes, and then the bytes.
    pub(crate) fn parcel(label: &Json, contents: &[u8]) -> Self {
        let body = [format!("{label}\n").as_bytes(), contents].concat();
        Self { media_type: "application/octet-stream", body }
    }

    pub(crate) fn picture(picture: &Picture) -> Self {
        Self::parcel(&json!(picture.frame), &picture.png)
    }

    pub(crate) fn files(files: &[OutputFile]) -> Self {
        let label = |file: &OutputFile| json!({"name": file.path.to_string_lossy().replace('\\', "/"), "size": file.bytes.len()});
        let contents = Vec::from_iter(files.iter().map(|file| file.bytes.as_slice()));
        Self::parcel(&files.iter().map(label).collect(), &contents.concat())
    }
}
