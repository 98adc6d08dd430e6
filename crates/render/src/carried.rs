//! The images that a map's recipe carries.

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use mapwright_recipe::Image;
use serde_json::Value as Json;

/// The image that a legend names, or else the end of a sentence about its entry.
pub fn image(name: &str, recipe: &Json) -> Result<Image, String> {
    let text = recipe["files"][name.trim_start_matches("embedded:")].as_str();
    let bytes = text.and_then(|text| BASE64.decode(text).ok());
    let bytes = bytes.ok_or("has an image that the map's recipe lacks")?;
    Image::decode(&bytes).map_err(|cause| format!("is damaged: {cause}"))
}
