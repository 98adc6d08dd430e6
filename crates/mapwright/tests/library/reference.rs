//! The pages in `docs/reference` are written from the schema. `INSTA_UPDATE=always` rewrites them.

use std::collections::{BTreeMap, VecDeque};
use std::fmt::Write;
use std::fs;
use std::path::Path;

use serde_json::Value;

const KINDS: [(&str, &str); 6] = [
    ("world", "worlds"),
    ("hex", "hex"),
    ("rules", "rules"),
    ("cave", "caves"),
    ("dungeon", "dungeons"),
    ("route", "routes"),
];

/// Every kind has these, and `recipes.md` describes those that are no table of settings.
const SHARED: [&str; 2] = ["export", "player_options"];
const ENVELOPE: [&str; 11] = [
    "$schema", "kind", "extends", "packs", "remove", "seed", "seeds", "options", "version",
    "revision", "files",
];

#[test]
fn the_reference_says_what_the_schema_says() {
    let schema = |kind| mapwright::internal::plain_schema(Some(kind)).unwrap();
    for (kind, guide) in KINDS {
        let head = format!(
            "# Keys of `{kind}` recipes\n\nWritten from `mapwright schema {kind}`. The \
             [guide](../{guide}.md) shows how they work together.\nEvery recipe also has the \
             [common keys](../recipes.md#keys-of-every-recipe).\n"
        );
        let is_own = |key: &str| !SHARED.contains(&key) && !ENVELOPE.contains(&key);
        compare(kind, &Page::write(head, &schema(kind), is_own));
    }
    let head = "# Keys for exports and options\n\nWritten from `mapwright schema`. Any recipe may \
                have them: see [formats](../formats.md) and [packs](../packs.md).\n";
    compare("shared", &Page::write(head.to_owned(), &schema("hex"), |key| SHARED.contains(&key)));
}

fn compare(name: &str, page: &str) {
    let path =
        Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../../docs/reference/{name}.md"));
    if std::env::var("INSTA_UPDATE").as_deref() == Ok("always") {
        fs::write(&path, page).unwrap();
    }
    assert!(fs::read_to_string(path).unwrap() == page, "docs/reference/{name}.md is out of date");
}

/// A section for each table, under the first key that leads to it.
struct Page<'a> {
    root: &'a Value,
    text: String,
    waiting: VecDeque<(String, &'a Value)>,
    titles: BTreeMap<String, String>,
}

impl<'a> Page<'a> {
    fn write(text: String, root: &'a Value, is_wanted: impl Fn(&str) -> bool) -> String {
        let mut page = Self { root, text, waiting: VecDeque::new(), titles: BTreeMap::new() };
        page.keys("", root, is_wanted);
        while let Some((path, schema)) = page.waiting.pop_front() {
            page.section(&path, schema);
        }
        page.text
    }

    fn section(&mut self, path: &str, schema: &'a Value) {
        write!(self.text, "\n## `{path}`\n\n{}\n", description(schema)).unwrap();
        let choices = schema["anyOf"].as_array().map_or(&[][..], Vec::as_slice);
        let (tables, names): (Vec<_>, Vec<_>) = choices.iter().partition(|each| is_table(each));
        if !names.is_empty() {
            self.text += "\n| Value | Meaning |\n|---|---|\n";
        }
        for name in names {
            let value = self.type_of(path, name);
            writeln!(self.text, "| {value} | {} |", description(name)).unwrap();
        }
        for table in tables {
            let name = &table["properties"]["type"]["const"];
            write!(self.text, "\n### `type = {name}`\n\n{}\n", description(table)).unwrap();
            self.keys(path, table, |key| key != "type");
        }
        if schema["properties"] == self.root["properties"] || path == "dimensions.ID" {
            self.text += "\nIt has the keys at the top of this page.\n";
        } else {
            self.keys(path, schema, |_| true);
        }
    }

    fn keys(&mut self, path: &str, table: &'a Value, is_wanted: impl Fn(&str) -> bool) {
        let keys = table["properties"].as_object().into_iter().flatten();
        for (row, (key, schema)) in keys.filter(|(key, _)| is_wanted(key)).enumerate() {
            if row == 0 {
                self.text += "\n| Key | Type | Default | Meaning |\n|---|---|---|---|\n";
            }
            let kind = self.type_of(format!("{path}.{key}").trim_start_matches('.'), schema);
            let default = match &schema["default"] {
                Value::Null | Value::Object(_) => String::new(),
                value if value == "" || value.as_array().is_some_and(Vec::is_empty) => {
                    String::new()
                }
                value => format!("`{value}`"),
            };
            let meaning = description(schema);
            assert!(!meaning.is_empty(), "`{path}.{key}` has no description");
            writeln!(self.text, "| `{key}` | {kind} | {default} | {meaning} |").unwrap();
        }
    }

    fn type_of(&mut self, path: &str, schema: &'a Value) -> String {
        if let Some(pointer) = schema["$ref"].as_str() {
            return self.named(path, pointer);
        }
        if !schema["const"].is_null() {
            return format!("`{}`", schema["const"]);
        }
        if is_table(schema) {
            return self.link(path, path, schema);
        }
        let choices = schema["anyOf"].as_array().into_iter().flatten();
        let mut words = Vec::from_iter(choices.map(|choice| self.type_of(path, choice)));
        let types =
            schema["type"].as_array().map_or(std::slice::from_ref(&schema["type"]), |all| all);
        words.extend(
            types.iter().filter_map(Value::as_str).map(|name| self.plain(path, name, schema)),
        );
        words.retain(|word| !word.is_empty());
        words.join(" or ")
    }

    fn plain(&mut self, path: &str, name: &str, schema: &'a Value) -> String {
        let bound = |key: &str| schema[key].as_f64();
        match name {
            "integer" | "number" => match (bound("minimum"), bound("maximum")) {
                (Some(least), Some(most)) => format!("{name} {least} to {most}"),
                (Some(least), None) => format!("{name} from {least}"),
                (None, Some(most)) => format!("{name} up to {most}"),
                (None, None) => name.to_owned(),
            },
            "array" => {
                let item = self.type_of(&format!("{path}[]"), &schema["items"]);
                match bound("minItems").filter(|&least| Some(least) == bound("maxItems")) {
                    Some(count) => format!("{count} × {item}"),
                    None => format!("list of {item}"),
                }
            }
            "object" if schema["additionalProperties"].is_object() => {
                let item = self.type_of(&format!("{path}.ID"), &schema["additionalProperties"]);
                format!("by id: {item}")
            }
            "object" => "table".to_owned(),
            "string" => "text".to_owned(),
            "null" => String::new(),
            _ => name.to_owned(),
        }
    }

    fn named(&mut self, path: &str, pointer: &str) -> String {
        let schema = self.root.pointer(&pointer[1..]).unwrap();
        match pointer.trim_start_matches("#/$defs/") {
            "Color" => "color".to_owned(),
            "File" => "path".to_owned(),
            "Formula" => "[expression](../expressions.md)".to_owned(),
            _ if is_table(schema) || schema["anyOf"].is_array() => self.link(pointer, path, schema),
            _ => self.type_of(path, schema),
        }
    }

    fn link(&mut self, identity: &str, path: &str, schema: &'a Value) -> String {
        let title = self.titles.entry(identity.to_owned()).or_insert_with(|| {
            self.waiting.push_back((path.to_owned(), schema));
            path.to_owned()
        });
        let is_name = schema["anyOf"].as_array().is_some_and(|all| !all.iter().any(is_table));
        let anchor = title.to_lowercase().replace(['.', '[', ']'], "");
        format!("[{}](#{anchor})", if is_name { "choice" } else { "table" })
    }
}

fn is_table(schema: &Value) -> bool {
    schema["properties"].is_object()
}

fn description(schema: &Value) -> String {
    schema["description"].as_str().unwrap_or_default().replace('\n', " ").replace('|', "\\|")
}
