//! The JSON Schema of recipes, derived from the types that read them.

use mapwright_core::suggest;
use mapwright_recipe::player_options::Declaration;
use schemars::generate::SchemaSettings;
use serde_json::{Value as Json, json};

use crate::Error;
use crate::kinds::{self, AnyKind};

/// The JSON Schema of one kind's recipes, or for `None` of all.
///
/// It requires no key, since a recipe may lie over another that has it.
pub fn schema(kind: Option<&str>) -> Result<String, Error> {
    let chosen: Vec<_> =
        kinds::ALL.iter().filter(|each| kind.is_none_or(|name| name == each.name())).collect();
    if let (Some(name), []) = (kind, &chosen[..]) {
        let help = suggest(name, kinds::names());
        return Err(Error::advice(format!("unknown kind `{name}`"), help));
    }
    let mut generator = SchemaSettings::draft2020_12().into_generator();
    let export = generator.subschema_for::<mapwright_formats::Settings>().to_value();
    let option = generator.subschema_for::<Declaration>().to_value();
    let mut schemas: Vec<_> = chosen
        .iter()
        .map(|&&kind| {
            with_common_keys(kind, kind.schema(&mut generator).to_value(), &export, &option)
        })
        .collect();
    let mut root = if kind.is_some() { schemas.remove(0) } else { json!({"anyOf": schemas}) };
    root["$schema"] = json!(generator.settings().meta_schema);
    root["title"] = json!("Mapwright recipe");
    root["$defs"] = generator.take_definitions(true).into();
    allow_partial_tables(&mut root);
    Ok(format!("{root:#}\n"))
}

fn with_common_keys(kind: &dyn AnyKind, mut schema: Json, export: &Json, option: &Json) -> Json {
    let texts = |description| json!({"type": ["string", "array"], "items": {"type": "string"}, "description": description});
    let seed = json!({"type": ["string", "integer"]});
    let common = json!({
        "$schema": {"type": "string", "description": "Where editors find this schema."},
        "kind": {"const": kind.name(), "description": "The generator. A recipe that extends another leaves it out."},
        "extends": texts("The preset or file that this recipe lies over."),
        "packs": texts("Folders of recipe files, merged in this order beneath this file."),
        "remove": texts("Keys to delete from what lies beneath, such as `resources.iron`."),
        "seed": {"type": seed["type"], "description": "The seed, when none is given with the command."},
        "seeds": {
            "type": "object",
            "description": "Other seeds for single stages.",
            "properties": kind.stages().iter().map(|&stage| (stage, seed.clone())).collect::<Json>(),
            "additionalProperties": false,
        },
        "export": {"$ref": export["$ref"], "description": "How maps are written for other tools."},
        "player_options": {
            "type": "object",
            "description": "What a player may choose, by id.",
            "additionalProperties": option,
        },
        "options": {
            "type": "object",
            "description": "The values of `player_options`, by id.",
            "additionalProperties": {"type": ["boolean", "number", "string"]},
        },
        "version": {"type": "integer", "minimum": 1, "description": "The recipe format's version."},
        "revision": {"type": "integer", "minimum": 1, "description": "The generator revision that the recipe was resolved for."},
        "files": {
            "type": "object",
            "description": "A resolved recipe's files, as Base64 by digest.",
            "additionalProperties": {"type": "string"},
        },
    });
    for (key, property) in common.as_object().into_iter().flatten() {
        schema["properties"][key] = property.clone();
    }
    schema["title"] = json!(kind.name());
    schema
}

/// Drops every `required`. A partial table may then fit several choices, so any one will do.
fn allow_partial_tables(schema: &mut Json) {
    match schema {
        Json::Array(items) => items.iter_mut().for_each(allow_partial_tables),
        Json::Object(keywords) => {
            keywords.retain(|keyword, value| keyword != "required" || !value.is_array());
            if let Some(choices) = keywords.remove("oneOf") {
                keywords.insert("anyOf".to_owned(), choices);
            }
            let nested = keywords.iter_mut().filter(|(keyword, _)| *keyword != "default");
            nested.for_each(|(_, value)| allow_partial_tables(value));
        }
        _ => {}
    }
}
