//! A [`Loader`] from a JSON object, for languages whose tables are JSON's.

use mapwright::{Error, Files, Loader};
use serde::Deserialize;
use serde_json::Value as Json;

use crate::input_error;
use crate::records::Fields;
use crate::settings::read;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object")]
struct Written {
    set: Option<Overrides>,
    accept_defaults: Option<bool>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a table of values, or a list of KEY=VALUE texts")]
enum Overrides {
    Assignments(Vec<String>),
    Values(Fields),
}

/// Reads `accept_defaults`, and `set`: a list as `--set` takes them, or values by dotted key.
pub fn loader(files: impl Files + 'static, json: &str) -> Result<Loader, Error> {
    let Written { set, accept_defaults } = read(json)?;
    let assignments = match set {
        None => Vec::new(),
        Some(Overrides::Assignments(assignments)) => assignments,
        Some(Overrides::Values(values)) => {
            values.iter().map(assignment).collect::<Result<_, _>>()?
        }
    };
    let loader = assignments.into_iter().fold(Loader::new(files), Loader::set);
    Ok(if accept_defaults == Some(true) { loader.accept_defaults() } else { loader })
}

fn assignment((key, value): (&String, &Json)) -> Result<String, Error> {
    let empty = || input_error(format!("the override `{key}` lacks a value"), "give it one");
    Ok(format!("{key}={}", toml(value).ok_or_else(empty)?))
}

/// TOML spells its scalars as JSON does, and has no null.
fn toml(value: &Json) -> Option<String> {
    let join = |items: Option<Vec<String>>| Some(items?.join(", "));
    let entry =
        |(key, value): (&String, _)| Some(format!("{} = {}", Json::from(&**key), toml(value)?));
    match value {
        Json::Null => None,
        Json::Array(items) => Some(format!("[{}]", join(items.iter().map(toml).collect())?)),
        Json::Object(table) => Some(format!("{{{}}}", join(table.iter().map(entry).collect())?)),
        scalar => Some(scalar.to_string()),
    }
}
