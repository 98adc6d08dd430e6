//! The names that recipes may give things.

use mapwright_core::{KeyPath, Problem};

/// Passes a key made of 0-9, a-z and _, with dots between.
pub(crate) fn check_key(name: &str, key: &KeyPath) -> Result<(), Problem> {
    let allowed = |byte: u8| matches!(byte, b'0'..=b'9' | b'a'..=b'z' | b'_');
    if name.split('.').all(|part| !part.is_empty() && part.bytes().all(allowed)) {
        return Ok(());
    }
    let problem = Problem::new(key.clone(), format!("`{name}` cannot be a name here"));
    Err(problem.help("use 0-9, a-z and _, with single dots between them"))
}

/// Passes a key with an optional namespace, such as `my_pack:basalt`.
pub(crate) fn check_id(id: &str, key: &KeyPath) -> Result<(), Problem> {
    id.splitn(2, ':').try_for_each(|part| check_key(part, key))
}
