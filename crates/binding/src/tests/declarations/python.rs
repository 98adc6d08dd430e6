//! Classes for the records, each with the code that reads it from what `json.loads` gives.

use super::schema::{Declaration, Field, Type};

const HEAD: &str = r#""""The records that the native module returns."""

from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, NotRequired, Self, TypeAlias, TypedDict

from ._fields import Record, WithFields
from ._settings import Place
"#;

/// Records that stay dictionaries. Whatever they hold must be one too.
const DICTIONARIES: [&str; 13] = [
    "ChosenZone",
    "ChunkFault",
    "Description",
    "Distribution",
    "FailedSeed",
    "KeptSetting",
    "OptionChoice",
    "Outline",
    "ParameterValue",
    "PlayerOption",
    "SettingChange",
    "StoredChunks",
    "Upgrade",
];

/// Records whose fields are the attributes of a class that inherits from them.
const BASES: [&str; 3] = ["MapInfo", "RecipeInfo", "WorldInfo"];

/// Keys that are keywords, or whose name the inheriting class uses for more.
const RENAMED: [(&str, &str, &str); 5] = [
    ("Link", "from", "from_cell"),
    ("Link", "to", "to_cell"),
    ("MapInfo", "cells", "cell_count"),
    ("MapInfo", "layers", "_layer_names"),
    ("MapInfo", "volume", "_volume"),
];

/// Fields that are too long for a `repr`.
const UNPRINTED: [(&str, &str); 2] = [("Match", "metrics"), ("Preset", "text")];

pub fn write(all: &[Declaration]) -> String {
    HEAD.to_owned() + &String::from_iter(all.iter().map(|it| format!("\n\n{}", declaration(it))))
}

fn declaration(it: &Declaration) -> String {
    let (name, doc) = (it.name.as_str(), doc("    ", &it.doc));
    if !it.choices.is_empty() {
        let choices = Vec::from_iter(it.choices.iter().map(|(text, _)| format!("{text:?}")));
        return format!(
            "{name}: TypeAlias = Literal[{}]\n{}",
            choices.join(", "),
            doc.trim_start()
        );
    }
    let fields = it.merged_fields();
    let each = |line: &dyn Fn(&Field) -> String| String::from_iter(fields.iter().map(line));
    if DICTIONARIES.contains(&name) {
        return format!("class {name}(TypedDict):\n{doc}\n{}", each(&dictionary_key));
    }
    let attributes = each(&|field| attribute(name, field));
    if BASES.contains(&name) {
        let reading = each(&|field| {
            format!("        self.{} = {}\n", renamed(name, field), read_field(field))
        });
        return format!(
            "class {name}:\n{doc}\n{attributes}\n    def _take(self, record: Record) -> None:\n{reading}"
        );
    }
    let (head, rest) = match name {
        "Location" => (format!("class {name}(NamedTuple)"), ""),
        _ if it.open => (
            format!("@dataclass(frozen=True)\nclass {name}(WithFields)"),
            "            fields=record,\n",
        ),
        _ => (format!("@dataclass(frozen=True)\nclass {name}"), ""),
    };
    let reading = each(&|field| format!("            {},\n", read_field(field)));
    let method = "    @classmethod\n    def _read(cls, record: Record) -> Self:";
    format!(
        "{head}:\n{doc}\n{attributes}\n{method}\n        return cls(\n{reading}{rest}        )\n"
    )
}

fn dictionary_key(field: &Field) -> String {
    let holds = spell(&field.holds, true);
    let holds = if field.optional { format!("NotRequired[{holds}]") } else { holds };
    format!("    {}: {holds}\n{}", field.key, doc("    ", &field.doc))
}

fn attribute(record: &str, field: &Field) -> String {
    let default = match absent(field) {
        Some(value) => format!(" = {value}"),
        None if UNPRINTED.contains(&(record, &field.key)) => " = field(repr=False)".into(),
        None => String::new(),
    };
    let (name, holds) = (renamed(record, field), spell(&field.holds, false));
    format!("    {name}: {holds}{default}\n{}", doc("    ", &field.doc))
}

fn renamed<'a>(record: &str, field: &'a Field) -> &'a str {
    let found = RENAMED.iter().find(|(of, key, _)| (*of, *key) == (record, &field.key));
    found.map_or(&field.key, |(.., name)| name)
}

/// What stands for a key that is absent.
fn absent(field: &Field) -> Option<&'static str> {
    field.optional.then_some(match field.holds {
        Type::Text => "\"\"",
        Type::List(_) => "()",
        _ => "None",
    })
}

/// Takes the key out of `record`, so that only the further fields are left in it.
fn read_field(field: &Field) -> String {
    let default = absent(field).map(|value| format!(", {value}")).unwrap_or_default();
    read(&field.holds, &format!("record.pop({:?}{default})", field.key))
}

fn read(holds: &Type, value: &str) -> String {
    let is_read = |of: &Type| read(of, "it") != "it";
    match holds {
        Type::Digits => format!("int({value})"),
        Type::Record(name) if !DICTIONARIES.contains(&name.as_str()) => {
            format!("{name}._read({value})")
        }
        Type::List(of) if stays_a_list(of) => value.into(),
        Type::List(of) if is_read(of) => format!("tuple({} for it in {value})", read(of, "it")),
        Type::List(_) | Type::Tuple(..) => format!("tuple({value})"),
        Type::Nullable(of) if is_read(of) => {
            format!("{} if (it := {value}) else None", read(of, "it"))
        }
        _ => value.into(),
    }
}

fn stays_a_list(of: &Type) -> bool {
    match of {
        Type::Record(name) => DICTIONARIES.contains(&name.as_str()),
        Type::Integer(_) => false,
        _ => true,
    }
}

/// `as_parsed` is for what stays as `json.loads` gave it, and so has no tuples.
fn spell(holds: &Type, as_parsed: bool) -> String {
    match holds {
        Type::List(of) | Type::Tuple(of, _) if as_parsed => format!("list[{}]", spell(of, true)),
        _ if holds.is_place() => "Place".into(),
        Type::Any => "Any".into(),
        Type::Flag => "bool".into(),
        Type::Integer(_) | Type::Digits => "int".into(),
        Type::Number => "float".into(),
        Type::Text | Type::Literal(_) => "str".into(),
        Type::Choice(name) | Type::Record(name) => name.clone(),
        Type::List(of) if stays_a_list(of) => format!("list[{}]", spell(of, true)),
        Type::List(of) => format!("tuple[{}, ...]", spell(of, false)),
        Type::Tuple(of, length) => format!("tuple[{}]", vec![spell(of, true); *length].join(", ")),
        Type::Table(of) => format!("dict[str, {}]", spell(of, true)),
        Type::Nullable(of) => format!("{} | None", spell(of, as_parsed)),
    }
}

fn doc(indent: &str, text: &str) -> String {
    if text.is_empty() { String::new() } else { format!("{indent}\"\"\"{text}\"\"\"\n") }
}
