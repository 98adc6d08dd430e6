//! The states that files bring. One that the recipe already has keeps what the recipe says of it.

use std::collections::{BTreeMap, BTreeSet};

use mapwright_expr::is_name;
use mapwright_grid::import::{entries, put_under};
use mapwright_map::{Color, MapError};
use mapwright_recipe::{Node, Place, Value};
use serde_json::{Value as Json, json};

use crate::recipe::MOST_NAMED_STATES;

#[derive(Default)]
pub struct Names {
    /// The keys that each state is given, where it lacks them.
    given: BTreeMap<String, Json>,
    /// The recipe's own states.
    stated: BTreeMap<String, Node>,
    symbols: BTreeMap<char, String>,
    values: BTreeSet<i64>,
}

fn text<'a>(state: &'a Node, key: &str) -> Option<&'a str> {
    state.get(key)?.text().ok()
}

impl Names {
    pub fn of(tree: &Node) -> Self {
        let stated = entries(tree.get("states").cloned());
        let symbols = stated.iter().filter_map(|(name, it)| {
            Some((text(it, "symbol").unwrap_or(name).parse().ok()?, name.clone()))
        });
        let values = stated.values().filter_map(|it| match it.get("value")?.value {
            Value::Integer(whole) => Some(whole as i64),
            Value::Float(number) => Some(number as i64),
            _ => None,
        });
        Self {
            given: BTreeMap::new(),
            symbols: symbols.collect(),
            values: values.collect(),
            stated,
        }
    }

    /// The name of a state of the recipe that has a color, unless a file has it already.
    pub fn colored(&self, color: Color) -> Option<String> {
        let has = |state: &Node| {
            text(state, "color").is_some_and(|it| Color::try_from(it.to_owned()) == Ok(color))
        };
        self.stated
            .iter()
            .find(|(name, it)| has(it) && !self.given.contains_key(*name))
            .map(|(name, _)| name.clone())
    }

    /// Adds a state with the first of some names that no file has used, and gives its symbol.
    pub fn add(
        &mut self,
        names: impl IntoIterator<Item = String>,
        mut keys: Json,
    ) -> Result<char, MapError> {
        if self.given.len() >= MOST_NAMED_STATES {
            let error = MapError::new(format!(
                "it has more than {MOST_NAMED_STATES} different colors or tiles, as a photograph has"
            ));
            return Err(error.help("use a small, clean example of few colors"));
        }
        let mut names = names.into_iter().chain((0..).map(|number| format!("state_{number}")));
        let name = names
            .find(|it| is_name(it) && !it.contains(':') && !self.given.contains_key(it))
            .expect("numbers never end");
        let own = self.symbols.iter().find(|(_, other)| **other == name).map(|(&symbol, _)| symbol);
        let spare = ('a'..='z').chain('A'..='Z').chain('\u{4e00}'..='\u{9fff}');
        let symbol = own
            .or(keys["symbol"].as_str().and_then(|it| it.parse().ok()))
            .or_else(|| spare.into_iter().find(|it| !self.symbols.contains_key(it)))
            .expect("there are more symbols than states");
        if self.stated.get(&name).is_none_or(|it| it.get("value").is_none()) {
            let value = (0..).find(|it| !self.values.contains(it)).expect("numbers never end");
            self.values.insert(value);
            keys["value"] = json!(value);
        }
        keys["symbol"] = json!(symbol);
        self.symbols.insert(symbol, name.clone());
        self.given.insert(name, keys);
        Ok(symbol)
    }

    /// Gives each symbol of an example a state, and each state with edges a symbol. A digit stands for its number.
    pub fn cover(&mut self, drawn: impl Iterator<Item = char>) {
        let drawn = BTreeSet::from_iter(drawn.filter(|it| !self.symbols.contains_key(it)));
        self.values.extend(drawn.iter().filter_map(|it| it.to_digit(10)).map(i64::from));
        // Too many of them are reported when the drawing is read.
        for symbol in drawn.into_iter().filter(|it| !it.is_ascii_digit()) {
            _ = self.add(
                [format!(
                    "symbol_{}",
                    if symbol.is_alphabetic() {
                        symbol.to_string()
                    } else {
                        u32::from(symbol).to_string()
                    }
                )],
                json!({"symbol": symbol}),
            );
        }
        let bare = self.stated.iter().filter(|(name, it)| {
            it.get("edges").is_some() && is_name(name) && !self.given.contains_key(*name)
        });
        Vec::from_iter(bare.map(|(name, _)| name.clone()))
            .into_iter()
            .for_each(|name| _ = self.add([name], json!({})));
    }

    pub fn put_into(self, tree: &mut Node, place: &Place) {
        self.given.iter().for_each(|(name, keys)| {
            put_under(tree, &["states", name], Node::from_json(keys, place))
        });
    }
}
