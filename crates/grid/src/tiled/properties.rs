//! Custom properties.

use mapwright_map::MapError;
use mapwright_recipe::Data;
use serde_json::{Value as Json, json};

use super::{flag, items, number, text};

/// A custom property's value; null, if there is none.
pub fn property<'a>(thing: &'a Json, name: &str) -> &'a Json {
    let found = items(&thing["properties"]).iter().find(|property| property["name"] == name);
    found.map_or(&Json::Null, |property| &property["value"])
}

/// All custom properties, as a user's data.
pub fn data(thing: &Json) -> Result<Data, MapError> {
    let entry = |property: &Json| {
        let name = text(&property["name"]);
        let value = typed(property).ok_or_else(|| {
            let (kind, value) = (text(&property["type"]), &property["value"]);
            MapError::new(format!("the property `{name}` is {value}, which is no `{kind}`"))
        })?;
        Ok((name.to_owned(), value))
    };
    items(&thing["properties"]).iter().map(entry).collect()
}

fn typed(property: &Json) -> Option<Json> {
    let value = &property["value"];
    match text(&property["type"]) {
        "bool" => flag(value).map(Json::from),
        "int" | "object" => number(value).filter(|it| it.fract() == 0.0).map(|it| json!(it as i64)),
        "float" => number(value).map(single_precision),
        "color" if !text(value).is_empty() => {
            let digits = text(value).trim_start_matches('#');
            let argb =
                u32::from_str_radix(digits, 16).ok().filter(|_| matches!(digits.len(), 6 | 8));
            argb.map(|argb| json!(format!("#{:06x}", argb & 0xff_ffff)))
        }
        "list" => items(value).iter().map(typed).collect(),
        // In JSON the members are plain values, and in XML they are properties.
        "class" if !value.is_object() => data(property).ok().map(Json::from),
        _ => Some(value.clone()),
    }
}

/// The shortest decimal that is the same `f32`. Resolved recipes, and so digests, hold it.
pub(crate) fn single_precision(number: f64) -> Json {
    json!((number as f32).to_string().parse::<f64>().ok())
}
