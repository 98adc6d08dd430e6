//! Interfaces for the records as `JSON.parse` gives them.

use super::schema::{Declaration, Field, Type};

const HEAD: &str = "
/** The x, y and z of a block. */
export type Position = [x: number, y: number, z: number];

/** Whatever else a thing has. The manual of each kind of map lists it. */
export interface Fields {
  /** The table that the recipe gives the thing. */
  data?: Record<string, unknown>;
  [field: string]: unknown;
}
";

pub fn write(all: &[Declaration]) -> String {
    HEAD.to_owned() + &String::from_iter(all.iter().map(declaration))
}

fn declaration(it: &Declaration) -> String {
    let (name, doc) = (name(&it.name), doc("", &it.doc));
    let line = |field: &Field| format!("{}  {};\n", self::doc("  ", &field.doc), member(field));
    let body = String::from_iter(it.fields.iter().map(line));
    if !it.choices.is_empty() {
        let choice =
            |(text, doc): &(String, String)| format!("\n{}  | {text:?}", self::doc("  ", doc));
        format!(
            "\n{doc}export type {name} ={};\n",
            String::from_iter(it.choices.iter().map(choice))
        )
    } else if !it.variants.is_empty() {
        let variant = |fields: &Vec<Field>| {
            format!("  | {{ {} }}\n", Vec::from_iter(fields.iter().map(member)).join("; "))
        };
        let variants = String::from_iter(it.variants.iter().map(variant));
        format!("\n{doc}export type {name} = {{\n{body}}} & (\n{variants});\n")
    } else {
        let base = if it.open { " extends Fields" } else { "" };
        format!("\n{doc}export interface {name}{base} {{\n{body}}}\n")
    }
}

fn member(field: &Field) -> String {
    match &field.holds {
        Type::Nullable(holds) if field.optional => format!("{}?: {}", field.key, spell(holds)),
        holds => {
            format!("{}{}: {}", field.key, if field.optional { "?" } else { "" }, spell(holds))
        }
    }
}

fn spell(holds: &Type) -> String {
    match holds {
        _ if holds.is_place() => "Position".into(),
        Type::Any => "unknown".into(),
        Type::Flag => "boolean".into(),
        Type::Integer(_) | Type::Number => "number".into(),
        Type::Text => "string".into(),
        Type::Digits => "bigint".into(),
        Type::Literal(text) => format!("{text:?}"),
        Type::Choice(named) | Type::Record(named) => name(named).into(),
        Type::List(of) => format!("{}[]", spell(of)),
        Type::Tuple(of, length) => format!("[{}]", vec![spell(of); *length].join(", ")),
        Type::Table(of) => format!("Record<string, {}>", spell(of)),
        Type::Nullable(of) => format!("{} | null", spell(of)),
    }
}

/// JavaScript has a `Promise` of its own.
fn name(name: &str) -> &str {
    if name == "Promise" { "MapPromise" } else { name }
}

fn doc(indent: &str, text: &str) -> String {
    if text.is_empty() { String::new() } else { format!("{indent}/** {text} */\n") }
}
