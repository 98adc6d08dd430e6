//! What a recipe says of one option.

use std::collections::BTreeMap;

use mapwright_core::{KeyPath, Problem, key};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::uses::Use;
use super::{DECLARED, OptionChoice, OptionKind, OptionValue, PlayerOption, VALUES};
use crate::{Data, Diagnostic, Node, Value, ordered};

/// JavaScript holds every whole number up to this.
const LARGEST_INTEGER: f64 = 9_007_199_254_740_991.0;

/// Something that a player may choose. `options.ID` stands for its value: as the whole value of
/// any key, and in a world's expressions.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "PlayerOption")]
pub struct Declaration {
    /// What sort of value it has.
    r#type: Type,
    /// Its value unless it is set.
    default: Json,
    /// Whether it must be set. The default is then only what a form shows first.
    #[serde(default)]
    required: bool,
    /// Its name for players. By default it is made from the id.
    #[serde(skip_serializing_if = "Option::is_none")]
    label: Option<String>,
    /// What it does, for players.
    #[serde(default)]
    description: String,
    /// Forms list options from the lowest order up, and then by id.
    #[serde(default)]
    pub(super) order: i32,
    /// The least value of an integer or a number.
    #[serde(skip_serializing_if = "Option::is_none")]
    min: Option<f64>,
    /// The greatest value of an integer or a number.
    #[serde(skip_serializing_if = "Option::is_none")]
    max: Option<f64>,
    /// The entries of a choice, by id. `options.ID.CHOICE` is true where one is chosen.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    choices: BTreeMap<String, Choice>,
    /// A table of the recipe, such as `biomes`, whose ids are further choices.
    #[serde(skip_serializing_if = "Option::is_none")]
    choices_from: Option<String>,
    /// Leaves out the entries of `choices_from` in which a key has one of these values:
    /// `{ class = ["air", "fluid"] }`.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    without: BTreeMap<String, Vec<String>>,
    /// Written by Mapwright in a resolved recipe: the keys that hold the option's value.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) uses: Vec<Use>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "PlayerOptionType")]
enum Type {
    /// `true` or `false`.
    Boolean,
    /// A whole number from `min` to `max`.
    Integer,
    /// A number from `min` to `max`.
    Number,
    /// The id of one of `choices`.
    Choice,
    /// Any text.
    Text,
}

/// One entry of a choice.
#[derive(Clone, Debug, Default, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "PlayerOptionChoice")]
struct Choice {
    /// Its name for players. By default it is made from the id.
    #[serde(skip_serializing_if = "Option::is_none")]
    label: Option<String>,
    /// Forms list choices from the lowest order up, and then by id.
    order: i32,
    /// Keys of the recipe, and the values that they get when it is chosen.
    #[serde(skip_serializing_if = "Data::is_empty")]
    sets: Data,
}

impl Declaration {
    /// The option with its default as its value. `tree` is the whole recipe.
    pub(super) fn option(&self, id: &str, tree: &Node) -> Result<PlayerOption, Diagnostic> {
        let key = key![DECLARED, id];
        let kind = self.kind(id, &key, tree).map_err(|problem| tree.locate(problem))?;
        let default = read_value(id, &kind, tree.nearest(&key.join("default")).0)?;
        Ok(PlayerOption {
            id: id.to_owned(),
            key: key![VALUES, id].to_string(),
            label: self.label.clone().unwrap_or_else(|| label_of(id)),
            description: self.description.clone(),
            kind,
            required: self.required,
            value: default.clone(),
            default,
        })
    }

    fn kind(&self, id: &str, key: &KeyPath, tree: &Node) -> Result<OptionKind, Problem> {
        let plain = |part: &str| {
            part.starts_with(|first: char| first.is_ascii_lowercase())
                && part.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'z' | b'_'))
        };
        if !id.splitn(2, ':').all(plain) {
            return Err(Problem::new(key.clone(), format!("`{id}` cannot be an option's id"))
                .help("use a-z, 0-9 and _, from a letter on, as in `size` or `my_pack:size`"));
        }
        self.refuse_foreign_keys(key)?;
        Ok(match self.r#type {
            Type::Boolean => OptionKind::Boolean,
            Type::Text => OptionKind::Text,
            Type::Choice => OptionKind::Choice(self.all_choices(key, tree)?),
            Type::Number => self.range(key).map(|[min, max]| OptionKind::Number { min, max })?,
            Type::Integer => {
                let [min, max] = self.range(key)?.map(|end| end as i64);
                OptionKind::Integer { min, max }
            }
        })
    }

    fn refuse_foreign_keys(&self, key: &KeyPath) -> Result<(), Problem> {
        let numeric = matches!(self.r#type, Type::Integer | Type::Number);
        let choice = self.r#type == Type::Choice;
        let keys = [
            ("min", self.min.is_some() && !numeric, "an `integer` or a `number`"),
            ("max", self.max.is_some() && !numeric, "an `integer` or a `number`"),
            ("choices", !self.choices.is_empty() && !choice, "a `choice`"),
            ("choices_from", self.choices_from.is_some() && !choice, "a `choice`"),
            (
                "without",
                !self.without.is_empty() && self.choices_from.is_none(),
                "an option with `choices_from`",
            ),
        ];
        keys.into_iter().find(|&(_, foreign, _)| foreign).map_or(Ok(()), |(name, _, owner)| {
            let message = format!("only {owner} has `{name}`");
            Err(Problem::new(key.join(name), message).help("leave it out"))
        })
    }

    fn range(&self, key: &KeyPath) -> Result<[f64; 2], Problem> {
        let (Some(min), Some(max)) = (self.min, self.max) else {
            let problem = Problem::new(key.clone(), "a numeric option needs a range");
            return Err(problem.help("add `min = ...` and `max = ...`"));
        };
        for (name, end) in [("min", min), ("max", max)] {
            if self.r#type == Type::Integer && (end.fract() != 0.0 || end.abs() > LARGEST_INTEGER) {
                let message = format!("`{name}` is not a whole number within 2^53 of 0");
                return Err(Problem::new(key.join(name), message).help("or make it a `number`"));
            }
        }
        if min > max {
            let problem = Problem::new(key.join("max"), format!("the range ends under {min}"));
            return Err(problem.help("`min` is the least value, and `max` the greatest"));
        }
        Ok([min, max])
    }

    fn all_choices(&self, key: &KeyPath, tree: &Node) -> Result<Vec<OptionChoice>, Problem> {
        let mut ids = Vec::from_iter(ordered(&self.choices, |each| each.order).iter().map(|e| e.0));
        if let Some(name) = &self.choices_from {
            let Some(Value::Table(table)) = tree.get(name).map(|node| &node.value) else {
                let message = format!("the recipe has no table `{name}`");
                return Err(Problem::new(key.join("choices_from"), message)
                    .help("name a table of things by id, such as `biomes`"));
            };
            let is_left_out = |entry: &Node| {
                self.without.iter().any(|(key, values)| {
                    let mut texts = entry.get(key).into_iter().flat_map(Node::one_or_many);
                    texts.any(|node| node.text().is_ok_and(|text| values.iter().any(|v| v == text)))
                })
            };
            let further = table
                .iter()
                .filter(|(id, entry)| !self.choices.contains_key(*id) && !is_left_out(entry));
            ids.extend(further.map(|(id, _)| id));
        }
        if ids.is_empty() {
            return Err(Problem::new(key.clone(), "this choice has nothing to choose from")
                .help("add `choices = { small = {}, large = {} }`, or `choices_from`"));
        }
        let choice = |id: &String| {
            let label = self.choices.get(id).and_then(|choice| choice.label.clone());
            OptionChoice { id: id.clone(), label: label.unwrap_or_else(|| label_of(id)) }
        };
        Ok(ids.into_iter().map(choice).collect())
    }
}

/// The value that a node gives an option, or why it cannot have it.
pub(super) fn read_value(
    id: &str,
    kind: &OptionKind,
    node: &Node,
) -> Result<OptionValue, Diagnostic> {
    let number = match node.value {
        Value::Integer(number) => Some(number as f64),
        Value::Float(number) => Some(number),
        _ => None,
    };
    let within = |min: f64, max: f64, number: f64| {
        let message = format!("the option `{id}` cannot be {number}");
        let fault = || Diagnostic::new(message).at(&node.place).help(format!("use {kind}"));
        (min..=max).contains(&number).then_some(number).ok_or_else(fault)
    };
    match (kind, &node.value, number) {
        (OptionKind::Boolean, &Value::Bool(flag), _) => Ok(OptionValue::Boolean(flag)),
        (&OptionKind::Integer { min, max }, _, Some(number)) if number.fract() == 0.0 => {
            within(min as f64, max as f64, number).map(|whole| OptionValue::Integer(whole as i64))
        }
        (&OptionKind::Number { min, max }, _, Some(number)) => {
            within(min, max, number).map(OptionValue::Number)
        }
        (OptionKind::Text, ..) => Ok(OptionValue::Text(node.text()?.to_owned())),
        (OptionKind::Choice(choices), ..) => {
            let (text, ids) = (node.text()?, || choices.iter().map(|choice| &choice.id));
            if ids().any(|known| known == text) {
                return Ok(OptionValue::Text(text.to_owned()));
            }
            let error = Diagnostic::new(format!("the option `{id}` has no choice `{text}`"));
            Err(error.at(&node.place).help(mapwright_core::suggest(text, ids())))
        }
        _ => Err(node.expected(&kind.to_string())),
    }
}

/// `Lake size` for `my_pack:lake_size`.
fn label_of(id: &str) -> String {
    let words = id.rsplit(':').next().unwrap_or(id).replace('_', " ");
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
