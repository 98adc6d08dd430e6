//! How a block's states change when its piece is mirrored and turned.

use std::collections::BTreeMap;

use mapwright_core::{KeyPath, Problem};

/// Clockwise.
const SIDES: [&str; 4] = ["north", "east", "south", "west"];
const HANDS: [&str; 2] = ["left", "right"];

type Lists = BTreeMap<String, Vec<String>>;

/// The states of one kind of block.
#[derive(Clone, Debug)]
pub(super) struct States {
    /// The values of each. The last state changes fastest from one id to the next.
    pub values: Lists,
    /// For some, the values that point each way, clockwise from north.
    directions: Lists,
    /// For some, the two values that are each other's mirror image.
    handed: Lists,
}

impl States {
    /// `key` is the block's.
    pub fn new(
        values: &Lists,
        directions: &Lists,
        handed: &Lists,
        key: &KeyPath,
    ) -> Result<Self, Problem> {
        let fits_directions: fn(usize) -> bool = |count| count == 2 || count.is_multiple_of(4);
        let tables = [
            ("directions", directions, fits_directions, "2 values, or a multiple of 4"),
            ("handed", handed, |count| count == 2, "2 values"),
        ];
        for (name, table, fits, wanted) in tables {
            for (state, listed) in table {
                let key = key.join(name).join(state);
                let unknown = || Problem::unknown(key.clone(), "state", state, values.keys());
                let known = values.get(state).ok_or_else(unknown)?;
                if let Some(index) = listed.iter().position(|value| !known.contains(value)) {
                    return Err(Problem::unknown(key.join(index), state, &listed[index], known));
                }
                if !fits(listed.len())
                    || (1..listed.len()).any(|at| listed[..at].contains(&listed[at]))
                {
                    let problem = Problem::new(key, format!("`{name}` needs {wanted}"));
                    return Err(problem.help("list each value once"));
                }
            }
        }
        Ok(Self { values: values.clone(), directions: directions.clone(), handed: handed.clone() })
    }

    /// What a state and its value become, if the block has that: east and west are swapped first,
    /// if it is mirrored, and then it is turned clockwise.
    pub fn turn(
        &self,
        state: &str,
        value: &str,
        mirrored: bool,
        quarters: usize,
    ) -> Option<(&str, &str)> {
        let around = |index: usize, count: usize| {
            let quarter = if count == 2 { 1 } else { count / 4 };
            (if mirrored { count - index } else { index } + quarters * quarter) % count
        };
        let turn_word = |word: &str| {
            let find = |words: &[&str]| words.iter().position(|known| *known == word);
            let side = find(&SIDES).map(|side| SIDES[around(side, 4)]);
            side.or(find(&HANDS).map(|hand| HANDS[hand ^ usize::from(mirrored)]))
                .unwrap_or(word)
                .to_owned()
        };
        let (ways, hands, own) =
            (self.directions.get(state), self.handed.get(state), &self.values[state]);
        let has = |value: &str| own.iter().any(|known| known == value);
        let index_in = |list: &[String]| list.iter().position(|known| known == value);
        let (mut state, mut value) = (state.to_owned(), value.to_owned());
        if ways.or(hands).is_some() {
            let moved = ways.and_then(|ways| Some(&ways[around(index_in(ways)?, ways.len())]));
            let swapped =
                hands.and_then(|hands| Some(&hands[index_in(hands)? ^ usize::from(mirrored)]));
            value = moved.or(swapped).cloned().unwrap_or(value);
        } else if SIDES.contains(&state.as_str()) {
            state = turn_word(&state);
        } else if ["x", "z"].contains(&value.as_str()) && (state == "axis" || has("x") && has("z"))
        {
            value = ["x", "z"][(usize::from(value == "z") + quarters) % 2].to_owned();
        } else if state == "rotation" && own.len() == 16 && (0..16).all(|way| has(&way.to_string()))
        {
            value = around(value.parse().ok()?, 16).to_string();
        } else {
            // A rail from south to east may turn into `south_west`, but never into `west_south`.
            let mut words = Vec::from_iter(value.split('_').map(turn_word));
            if !has(&words.join("_")) {
                words.reverse();
            }
            value = words.join("_");
        }
        let (state, values) = self.values.get_key_value(&state)?;
        Some((state, values.iter().find(|known| **known == value)?))
    }
}
