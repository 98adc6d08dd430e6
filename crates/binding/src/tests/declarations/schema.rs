//! The records' JSON Schema, reduced to what a declaration in any language needs.

use serde_json::{Map, Value as Json};

#[derive(Clone, PartialEq)]
pub enum Type {
    Any,
    Flag,
    /// With the schema's format, such as `int64`.
    Integer(String),
    Number,
    Text,
    /// A whole number that is too large for JSON, as a text.
    Digits,
    /// The one text that tells a variant.
    Literal(String),
    /// One of some texts, by the name of their declaration.
    Choice(String),
    Record(String),
    List(Box<Type>),
    Tuple(Box<Type>, usize),
    Table(Box<Type>),
    Nullable(Box<Type>),
}

impl Type {
    /// Whether it is the x, y and z of a block, which each language has a name for.
    pub fn is_place(&self) -> bool {
        *self == Self::Tuple(Self::Integer("int64".into()).into(), 3)
    }

    fn mentions(&self) -> Option<&str> {
        match self {
            Self::Choice(name) | Self::Record(name) => Some(name),
            Self::List(of) | Self::Tuple(of, _) | Self::Table(of) | Self::Nullable(of) => {
                of.mentions()
            }
            _ => None,
        }
    }
}

#[derive(Clone)]
pub struct Field {
    pub key: String,
    pub doc: String,
    pub holds: Type,
    /// Whether the key may be absent.
    pub optional: bool,
}

pub struct Declaration {
    pub name: String,
    pub doc: String,
    /// The texts of a choice, each with its doc. A record has none.
    pub choices: Vec<(String, String)>,
    pub fields: Vec<Field>,
    /// A record also has the fields of one of these.
    pub variants: Vec<Vec<Field>>,
    /// Whether a record has further keys.
    pub open: bool,
}

impl Declaration {
    /// Its fields and those of all its variants, for a language that has no unions.
    pub fn merged_fields(&self) -> Vec<Field> {
        let mut merged = self.fields.clone();
        for field in self.variants.iter().flatten() {
            if merged.iter().any(|known| known.key == field.key) {
                continue;
            }
            let alike = Vec::from_iter(
                self.variants.iter().flatten().filter(|other| other.key == field.key),
            );
            let holds = match &field.holds {
                Type::Literal(_) => Type::Text,
                holds if alike.iter().all(|other| other.holds == *holds) => holds.clone(),
                _ => Type::Any,
            };
            merged.push(Field {
                holds,
                optional: alike.len() < self.variants.len(),
                ..field.clone()
            });
        }
        merged
    }
}

type Definitions = Map<String, Json>;

/// Every definition, after those that it mentions.
pub fn read(all: &Definitions) -> Vec<Declaration> {
    let mut declared = Vec::new();
    all.keys().for_each(|name| declare(name, all, &mut declared));
    declared
}

fn declare(name: &str, all: &Definitions, declared: &mut Vec<Declaration>) {
    if declared.iter().any(|known| known.name == name) {
        return;
    }
    let schema = &all[name];
    let variants = items(&schema["oneOf"]).filter(|variant| variant["type"] == "object");
    let declaration = Declaration {
        name: name.to_owned(),
        doc: text(&schema["description"]),
        choices: choices(schema),
        fields: fields(schema, all),
        variants: variants.map(|variant| fields(variant, all)).collect(),
        open: schema["additionalProperties"] == true,
    };
    let held = declaration.fields.iter().chain(declaration.variants.iter().flatten());
    held.filter_map(|field| field.holds.mentions()).for_each(|name| declare(name, all, declared));
    declared.push(declaration);
}

fn choices(schema: &Json) -> Vec<(String, String)> {
    let documented = items(&schema["oneOf"]).filter(|choice| choice["const"].is_string());
    let documented =
        documented.map(|choice| (text(&choice["const"]), text(&choice["description"])));
    documented.chain(items(&schema["enum"]).map(|choice| (text(choice), String::new()))).collect()
}

/// The required fields in Rust's order, and then the others.
fn fields(schema: &Json, all: &Definitions) -> Vec<Field> {
    let place = |key: &str| items(&schema["required"]).position(|required| required == key);
    let properties = schema["properties"].as_object().into_iter().flatten();
    let mut fields = Vec::from_iter(properties.map(|(key, schema)| Field {
        key: key.clone(),
        doc: text(&schema["description"]),
        holds: type_of(schema, all),
        optional: place(key).is_none(),
    }));
    fields.sort_by_key(|field| (field.optional, place(&field.key)));
    fields
}

fn type_of(schema: &Json, all: &Definitions) -> Type {
    let of = |schema| Box::new(type_of(schema, all));
    if let Some(name) = schema["$ref"].as_str().and_then(|path| path.strip_prefix("#/$defs/")) {
        let named = if choices(&all[name]).is_empty() { Type::Record } else { Type::Choice };
        return named(name.to_owned());
    }
    if let Some(some) = items(&schema["anyOf"]).next() {
        return Type::Nullable(of(some));
    }
    let plain = match items(&schema["type"]).next().unwrap_or(&schema["type"]).as_str() {
        None => Type::Any,
        Some("boolean") => Type::Flag,
        Some("integer") => Type::Integer(text(&schema["format"])),
        Some("number") => Type::Number,
        Some("string") if schema["const"].is_string() => Type::Literal(text(&schema["const"])),
        Some("string") if schema["format"] == "digits" => Type::Digits,
        Some("string") => Type::Text,
        Some("array") => match schema["maxItems"].as_u64() {
            Some(length) => Type::Tuple(of(&schema["items"]), length as usize),
            None => Type::List(of(&schema["items"])),
        },
        Some("object") => Type::Table(of(&schema["additionalProperties"])),
        Some(other) => panic!("no declaration can hold the type `{other}`"),
    };
    if schema["type"].is_array() { Type::Nullable(plain.into()) } else { plain }
}

fn items(list: &Json) -> impl Iterator<Item = &Json> {
    list.as_array().into_iter().flatten()
}

fn text(text: &Json) -> String {
    text.as_str().unwrap_or_default().replace('\n', " ")
}
