//! The JSON Schema of recipes, derived from the types that read them.

use mapwright_core::suggest;
use mapwright_recipe::player_options::Declaration;
use schemars::generate::SchemaSettings;
use serde_json::{Value as Json, json};

use crate::Error;
use crate::kinds::{self, AnyKind};

/// The definition of a text such as `options.size`.
const OPTION: &str = "PlayerOptionName";
/// The definition of a table such as `{ small = 2, large = 6 }`.
const BY_SIZE: &str = "BySize";

/// The JSON Schema of one kind's recipes, or for `None` of all.
///
/// It requires no key, since a recipe may lie over another that has it.
pub fn schema(kind: Option<&str>) -> Result<String, Error> {
    let mut root = plain_schema(kind)?;
    let follows_size = kind.is_none_or(|name| name == "cave");
    allow_stand_ins(&mut root, if follows_size { &[OPTION, BY_SIZE] } else { &[OPTION] });
    if follows_size {
        let end = |size| json!({"type": ["number", "array"], "description": format!("The value at {size}.")});
        root["$defs"][BY_SIZE] = json!({
            "type": "object", "description": "In a cave, a number that follows the map's size.",
            "properties": {"small": end("40 x 25 and below"), "large": end("400 x 400 and above")},
            "additionalProperties": false, "minProperties": 1,
        });
    }
    root["$defs"][OPTION] = json!({
        "type": "string", "pattern": "^options\\.", "description": "The value of a player option.",
    });
    Ok(format!("{root:#}\n"))
}

/// The same for a form, in which no setting is an option's name.
pub fn plain_schema(kind: Option<&str>) -> Result<Json, Error> {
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
    Ok(root)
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

/// Lets each of some definitions stand for any value in a table or a list.
fn allow_stand_ins(schema: &mut Json, stand_ins: &[&str]) {
    let Json::Object(keywords) = schema else { return };
    for (keyword, value) in keywords {
        let nested: Vec<&mut Json> = match (keyword.as_str(), value) {
            ("properties" | "$defs", Json::Object(named)) => named.values_mut().collect(),
            ("anyOf" | "allOf" | "prefixItems", Json::Array(listed)) => listed.iter_mut().collect(),
            ("items" | "additionalProperties", one @ Json::Object(_)) => vec![one],
            _ => continue,
        };
        let are_values = !matches!(keyword.as_str(), "$defs" | "anyOf" | "allOf");
        for each in nested {
            allow_stand_ins(each, stand_ins);
            // A table's `type` and a recipe's `kind` tell choices apart.
            if are_values && each.is_object() && each.get("const").is_none() {
                let others =
                    stand_ins.iter().map(|name| json!({"$ref": format!("#/$defs/{name}")}));
                let mut either =
                    json!({"anyOf": Vec::from_iter([each.take()].into_iter().chain(others))});
                for shown in ["description", "default"] {
                    if let Some(value) =
                        either["anyOf"][0].as_object_mut().and_then(|it| it.remove(shown))
                    {
                        either[shown] = value;
                    }
                }
                *each = either;
            }
        }
    }
}
