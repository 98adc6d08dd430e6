//! Between Godot's values and the JSON in which the library gives records and takes settings.

use godot::meta::conv::ByValue;
use godot::meta::shape::GodotShape;
use godot::meta::{GodotImmutable, GodotType};
use godot::prelude::*;
use mapwright::{Error, Recipe, Seed};
use serde::Serialize;
use serde_json::{Value as Json, json};

/// A dictionary can hold itself.
const MOST_DEPTH: u32 = 64;

/// An argument that may have a default, though its type can be changed in place.
#[derive(Clone, Debug)]
pub struct Optional<T>(pub T);

pub type Settings = Optional<AnyDictionary>;

pub fn no_settings() -> Settings {
    Optional(VarDictionary::new().upcast_any_dictionary())
}

pub fn no_seed() -> Optional<Variant> {
    Optional(Variant::nil())
}

impl<T: GodotType> GodotConvert for Optional<T> {
    type Via = T;

    fn godot_shape() -> GodotShape {
        T::godot_shape()
    }
}

impl<T: GodotType + Clone> ToGodot for Optional<T> {
    type Pass = ByValue;

    fn to_godot(&self) -> T {
        self.0.clone()
    }
}

impl<T: GodotType> FromGodot for Optional<T> {
    fn try_from_godot(value: T) -> Result<Self, ConvertError> {
        Ok(Self(value))
    }
}

// SAFETY: calls share the default, and no function here changes or returns such an argument.
#[allow(unsafe_code)]
unsafe impl<T: GodotType> GodotImmutable for Optional<T> {}

impl Settings {
    /// As a JSON object, without the keys whose values the caller reads by itself.
    pub fn json(&self, except: &[&str]) -> Result<String, Error> {
        let mut table = self.0.duplicate_shallow();
        except.iter().for_each(|&key| drop(table.remove(key)));
        Ok(to_json(&table.to_variant(), "the options", 0)?.to_string())
    }
}

/// The seed that was given, or else the recipe's, or else one that is drawn.
pub fn seed(given: &Variant, recipe: &Recipe) -> Result<Seed, Error> {
    match given.get_type() {
        VariantType::NIL => binding::seed(None, recipe),
        VariantType::INT | VariantType::STRING | VariantType::STRING_NAME => {
            Ok(given.to_string().into())
        }
        _ => Err(binding::input_error(format!("{given} is no seed"), "give a String or an int")),
    }
}

fn to_json(value: &Variant, key: &str, depth: u32) -> Result<Json, Error> {
    let refuse = |what: &str| {
        let help = "use numbers, strings, booleans, arrays and dictionaries";
        Err(binding::input_error(format!("`{key}` cannot be {what}"), help))
    };
    if depth > MOST_DEPTH {
        return refuse("nested so deeply");
    }
    Ok(match value.get_type() {
        VariantType::NIL => Json::Null,
        VariantType::BOOL => json!(value.to::<bool>()),
        VariantType::INT => json!(value.to::<i64>()),
        VariantType::FLOAT if value.to::<f64>().is_finite() => json!(value.to::<f64>()),
        VariantType::STRING | VariantType::STRING_NAME => json!(value.to_string()),
        VariantType::VECTOR2I => json!(value.to::<Vector2i>().to_array()),
        VariantType::VECTOR3I => json!(value.to::<Vector3i>().to_array()),
        VariantType::RECT2I => {
            let Rect2i { position, size } = value.to();
            json!([position.x, position.y, size.x, size.y])
        }
        VariantType::PACKED_STRING_ARRAY => {
            value.to::<PackedStringArray>().as_slice().iter().map(GString::to_string).collect()
        }
        VariantType::ARRAY => {
            let items = value.to::<AnyArray>();
            items
                .iter_shared()
                .map(|item| to_json(&item, key, depth + 1))
                .collect::<Result<_, _>>()?
        }
        VariantType::DICTIONARY => {
            let entry = |(key, item): (Variant, Variant)| {
                let key = key.to_string();
                to_json(&item, &key, depth + 1).map(|item| (key, item))
            };
            value.to::<AnyDictionary>().iter_shared().map(entry).collect::<Result<_, _>>()?
        }
        _ => return refuse(&value.to_string()),
    })
}

/// An edit as the library reads it. Here its blocks and its data are dictionaries by place.
pub fn edit(edit: &AnyDictionary) -> Result<String, Error> {
    let list = |(key, value): (Variant, Variant)| {
        let key = key.to_string();
        let pair = |(at, item)| Ok(json!([to_json(&at, &key, 0)?, to_json(&item, &key, 0)?]));
        let list = match value.try_to::<AnyDictionary>() {
            Ok(by_place) => by_place.iter_shared().map(pair).collect::<Result<_, Error>>()?,
            Err(_) => to_json(&value, &key, 0)?,
        };
        Ok((key, list))
    };
    Ok(edit.iter_shared().map(list).collect::<Result<Json, Error>>()?.to_string())
}

/// A game's own data.
pub fn data(data: Option<Json>) -> Variant {
    variant(&data.unwrap_or_default(), false)
}

/// One of the library's records.
pub fn record(record: impl Serialize) -> VarDictionary {
    table(&json!(record), true)
}

/// A list of the library's records.
pub fn records(records: impl Serialize) -> Array<VarDictionary> {
    json!(records).as_array().into_iter().flatten().map(record).collect()
}

/// A record that the library has written out.
pub fn parsed(text: &str) -> VarDictionary {
    record(serde_json::from_str::<Json>(text).expect("the library writes JSON"))
}

pub fn strings(texts: &[String]) -> PackedStringArray {
    texts.iter().map(GString::from).collect()
}

pub fn cells(cells: impl IntoIterator<Item = usize>) -> PackedInt32Array {
    cells.into_iter().map(|cell| cell as i32).collect()
}

pub fn widened(indices: Vec<u16>) -> PackedInt32Array {
    Vec::from_iter(indices.into_iter().map(i32::from)).into()
}

/// `is_own` is false within the user's `data`, whose keys mean nothing here.
fn table(object: &Json, is_own: bool) -> VarDictionary {
    let mut table = VarDictionary::new();
    for (key, value) in object.as_object().into_iter().flatten() {
        let typed = is_own.then(|| in_own_type(key, value)).flatten();
        table.set(key.as_str(), &typed.unwrap_or_else(|| variant(value, is_own && key != "data")));
    }
    table
}

fn variant(value: &Json, is_own: bool) -> Variant {
    match value {
        Json::Null => Variant::nil(),
        Json::Bool(flag) => flag.to_variant(),
        Json::Number(number) => match number.as_i64() {
            Some(whole) => whole.to_variant(),
            None => number.as_f64().unwrap_or_default().to_variant(),
        },
        Json::String(text) => text.to_variant(),
        Json::Array(items) => {
            VarArray::from_iter(items.iter().map(|item| variant(item, is_own))).to_variant()
        }
        Json::Object(_) => table(value, is_own).to_variant(),
    }
}

/// The fields that Godot has a better type for.
fn in_own_type(key: &str, value: &Json) -> Option<Variant> {
    let point = |value: &Json| Some(Vector2::new(value[0].as_f64()? as _, value[1].as_f64()? as _));
    let along = |axis: usize| i32::try_from(value[axis].as_i64()?).ok();
    Some(match key {
        "at" => Vector3i::new(along(0)?, along(1)?, along(2)?).to_variant(),
        "color" => Color::from_html(value.as_str()?)?.to_variant(),
        "points" => value
            .as_array()?
            .iter()
            .map(point)
            .collect::<Option<PackedVector2Array>>()?
            .to_variant(),
        "position" => point(value)?.to_variant(),
        _ => return None,
    })
}
