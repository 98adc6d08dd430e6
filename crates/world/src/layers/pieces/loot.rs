//! What containers hold.

use std::collections::BTreeMap;

use mapwright_core::{Problem, Rng, key};
use mapwright_recipe::Data;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use super::weights::{by_weight, check_weight, index_of};

/// A loot table: draws by id, all of which are made.
pub type LootSettings = BTreeMap<String, Draw>;

/// Some rolls among some entries.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "LootDraw")]
pub struct Draw {
    /// The least and the most rolls.
    pub rolls: [u8; 2],
    /// How the rolls depend on each other.
    pub mode: Mode,
    /// What can be drawn, by the item's id.
    pub entries: BTreeMap<String, Prize>,
}

impl Default for Draw {
    fn default() -> Self {
        Self { rolls: [1, 1], mode: Mode::default(), entries: BTreeMap::new() }
    }
}

/// How the rolls of a draw depend on each other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "LootMode")]
pub enum Mode {
    /// Each roll is on its own, so an entry may come again.
    #[default]
    Weighted,
    /// No entry comes twice, and they are listed by id.
    Combination,
    /// No entry comes twice, and they are listed as they were drawn.
    Permutation,
}

/// One thing that a roll can give.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "LootEntry")]
pub struct Prize {
    /// How likely it is.
    pub weight: f64,
    /// The least and the most of the item.
    pub count: [u16; 2],
    /// Gives all that this table draws, in place of an item.
    pub table: Option<String>,
    /// Anything of your own. It reaches the item unchanged.
    pub data: Data,
}

impl Default for Prize {
    fn default() -> Self {
        Self { weight: 1.0, count: [1, 1], table: None, data: Data::new() }
    }
}

/// The most rolls that filling one container may take, and the most tables within tables.
const MOST_ROLLS: u64 = 4096;
const MOST_NESTING: usize = 16;

#[derive(Debug)]
pub(crate) struct Loot(BTreeMap<String, LootSettings>);

impl Loot {
    pub fn new(tables: &BTreeMap<String, LootSettings>) -> Result<Self, Problem> {
        let (loot, mut known) = (Self(tables.clone()), BTreeMap::new());
        tables
            .keys()
            .try_for_each(|id| loot.most_rolls(id, &mut Vec::new(), &mut known).map(drop))?;
        Ok(loot)
    }

    /// Checks a table and those within it. `open` are the tables on the way to it.
    fn most_rolls<'a>(
        &'a self,
        id: &'a str,
        open: &mut Vec<&'a str>,
        known: &mut BTreeMap<&'a str, u64>,
    ) -> Result<u64, Problem> {
        if let Some(&rolls) = known.get(id) {
            return Ok(rolls);
        }
        let is_cycle = open.contains(&id);
        open.push(id);
        if is_cycle || open.len() > MOST_NESTING {
            let message = format!(
                "loot tables nest in a cycle, or more than {MOST_NESTING} deep: {}",
                open.join(" -> ")
            );
            return Err(Problem::new(key!["loot", id], message).help("take one `table` out"));
        }
        let mut total = 0;
        for (name, Draw { rolls, entries, .. }) in &self.0[id] {
            let (key, mut deepest) = (key!["loot", id, name], 0);
            Problem::unless_within(key.join("rolls").join(1), rolls[1], rolls[0]..=u8::MAX)?;
            for (item, prize) in entries {
                let key = key.join("entries").join(item);
                check_weight(prize.weight, key.join("weight"))?;
                Problem::unless_within(
                    key.join("count").join(1),
                    prize.count[1],
                    prize.count[0]..=u16::MAX,
                )?;
                if let Some(table) = &prize.table {
                    index_of(&self.0, "loot table", table, &key.join("table"))?;
                    deepest = deepest.max(self.most_rolls(table, open, known)?);
                }
            }
            total += u64::from(rolls[1]) * (1 + deepest);
        }
        if total > MOST_ROLLS {
            let message = format!("this table may take {total} rolls; the limit is {MOST_ROLLS}");
            return Err(Problem::new(key!["loot", id], message).help("roll less often"));
        }
        open.pop();
        known.insert(id, total);
        Ok(total)
    }

    /// The items of one container.
    pub fn draw(&self, table: &str, rng: &mut Rng) -> Vec<Json> {
        let mut items = Vec::new();
        for Draw { rolls, mode, entries } in self.0[table].values() {
            let (entries, rolls) =
                (Vec::from_iter(entries), rng.range(rolls[0].into()..=rolls[1].into()) as usize);
            let weights = || entries.iter().map(|(_, prize)| prize.weight);
            let mut drawn: Vec<usize> = match mode {
                Mode::Weighted => (0..rolls).filter_map(|_| rng.weighted(weights())).collect(),
                Mode::Combination | Mode::Permutation => {
                    by_weight(weights().collect(), rng).into_iter().take(rolls).collect()
                }
            };
            if *mode == Mode::Combination {
                drawn.sort_unstable();
            }
            for (item, prize) in drawn.into_iter().map(|index| entries[index]) {
                if let Some(table) = &prize.table {
                    items.extend(self.draw(table, rng));
                    continue;
                }
                let mut item = json!({"item": item, "count": rng.range(prize.count[0].into()..=prize.count[1].into())});
                if !prize.data.is_empty() {
                    item["data"] = prize.data.clone().into();
                }
                items.push(item);
            }
        }
        items
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use mapwright_core::Stream;

    use super::*;

    fn loot(tables: Json) -> Result<Loot, Problem> {
        Loot::new(&serde_json::from_value(tables).unwrap())
    }

    #[test]
    fn two_rolls_among_three_give_nine_outcomes_three_combinations_and_six_permutations() {
        for (mode, outcomes) in [("weighted", 9), ("combination", 3), ("permutation", 6)] {
            let draw = json!({"rolls": [2, 2], "mode": mode, "entries": {"a": {}, "b": {}, "c": {}, "never": {"weight": 0}}});
            let loot = loot(json!({"chest": {"all": {"entries": {"inner": {"table": "box"}}}}, "box": {"two": draw}})).unwrap();
            let mut rng = Stream::new(1).rng();
            let seen = BTreeSet::from_iter(
                (0..300).map(|_| json!(loot.draw("chest", &mut rng)).to_string()),
            );
            assert_eq!(seen.len(), outcomes, "{mode}");
        }
    }

    #[test]
    fn a_cycle_of_tables_is_spelt_out() {
        let within = |table| json!({"draw": {"entries": {"more": {"table": table}}}});
        assert!(
            loot(json!({"a": within("b"), "b": within("a")}))
                .unwrap_err()
                .message
                .ends_with("a -> b -> a")
        );
    }
}
