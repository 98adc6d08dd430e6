//! Every setting of a recipe, found through the schema, with its extreme values.

use std::collections::BTreeMap;

use serde_json::{Value, json};

/// One setting at one extreme.
#[derive(Clone, Debug)]
pub struct Extreme {
    pub path: Vec<String>,
    pub value: Value,
}

/// These say how a recipe is put together, and the other dimensions repeat the main one's keys.
const NO_SETTINGS: [&str; 7] =
    ["$schema", "kind", "extends", "packs", "remove", "files", "dimensions"];

/// A setting that many named things have is tried on one of them, which states it if any does.
pub fn extremes(schema: &Value, recipe: &Value) -> Vec<Extreme> {
    let mut walk = Walk { root: schema, found: BTreeMap::new() };
    walk.visit("", recipe, &[]);
    walk.found.into_values().flat_map(|(_, extremes)| extremes).collect()
}

struct Walk<'a> {
    root: &'a Value,
    /// By place in the schema: whether the recipe states the setting, and its extremes.
    found: BTreeMap<String, (bool, Vec<Extreme>)>,
}

impl Walk<'_> {
    fn visit(&mut self, pointer: &str, stated: &Value, path: &[String]) {
        let schema = self.root.pointer(pointer).unwrap();
        if let Some(target) = schema["$ref"].as_str() {
            // Shared plain types, such as expressions, count once for each key that has them.
            let shared = self.root.pointer(&target[1..]).unwrap();
            self.record(pointer, stated, path, values(shared));
            return self.visit(&target[1..], stated, path);
        }
        self.record(pointer, stated, path, values(schema));
        for (index, choice) in schema["anyOf"].as_array().into_iter().flatten().enumerate() {
            let variant = &choice["properties"]["type"]["const"];
            if variant.is_null() || *variant == stated["type"] {
                self.visit(&format!("{pointer}/anyOf/{index}"), stated, path);
            }
        }
        let mut descend = |step: &str, key: &str, inner: &Value| {
            self.visit(&format!("{pointer}/{step}"), inner, &[path, &[key.to_owned()]].concat());
        };
        for key in schema["properties"].as_object().into_iter().flat_map(|keys| keys.keys()) {
            if stated.is_object() && !(path.is_empty() && NO_SETTINGS.contains(&key.as_str())) {
                descend(&format!("properties/{key}"), key, &stated[key]);
            }
        }
        if schema["additionalProperties"].is_object() {
            let named = stated.as_object().into_iter().flatten();
            named.for_each(|(id, inner)| descend("additionalProperties", id, inner));
        }
        if schema["items"]["$ref"].is_string() {
            let items = stated.as_array().into_iter().flatten().enumerate();
            items.for_each(|(index, inner)| descend("items", &index.to_string(), inner));
        }
    }

    fn record(&mut self, pointer: &str, stated: &Value, path: &[String], values: Vec<Value>) {
        if !path.is_empty()
            && self.found.get(pointer).is_none_or(|(was, _)| !was && !stated.is_null())
        {
            let extremes = values.into_iter().map(|value| Extreme { path: path.to_vec(), value });
            self.found.insert(pointer.to_owned(), (!stated.is_null(), extremes.collect()));
        }
    }
}

fn values(schema: &Value) -> Vec<Value> {
    let types = schema["type"].as_array().cloned().unwrap_or_else(|| vec![schema["type"].clone()]);
    let mut values = Vec::from_iter(types.iter().flat_map(|name| match name.as_str() {
        _ if !schema["const"].is_null() => vec![schema["const"].clone()],
        Some("integer") => match schema["format"].as_str() {
            Some("uint8") => vec![json!(0), json!(u8::MAX)],
            Some("uint16") => vec![json!(0), json!(u16::MAX)],
            Some("uint32") => vec![json!(0), json!(1), json!(u32::MAX)],
            Some("int32") => vec![json!(i32::MIN), json!(0), json!(i32::MAX)],
            _ => vec![json!(i64::MIN), json!(0), json!(i64::MAX)],
        },
        Some("number") => vec![json!(-1e308), json!(0), json!(1e-300), json!(1e308)],
        Some("boolean") => vec![json!(false), json!(true)],
        Some("string") => vec![json!("")],
        Some("object") if schema["properties"].is_null() => vec![json!({})],
        Some("array") => lists(schema),
        _ => Vec::new(),
    }));
    let bounds = ["minimum", "maximum"].map(|bound| &schema[bound]);
    values.extend(bounds.into_iter().filter(|bound| !bound.is_null()).cloned());
    values.sort_by_key(Value::to_string);
    values.dedup();
    values
}

/// The empty list, lists of one extreme, and the list from the lowest extreme to the highest.
fn lists(schema: &Value) -> Vec<Value> {
    let length = schema["minItems"].as_u64().unwrap_or(1).max(1) as usize;
    let mut items = values(&schema["items"]);
    items.sort_by(|a, b| a.as_f64().partial_cmp(&b.as_f64()).unwrap());
    let mut lists = Vec::from_iter(items.iter().map(|item| json!(vec![item; length])));
    if let ([lowest, .., highest], 2) = (&items[..], length) {
        lists.extend([json!([lowest, highest]), json!([highest, lowest])]);
    }
    lists.push(json!([]));
    lists
}
