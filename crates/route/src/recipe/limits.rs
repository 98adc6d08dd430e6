//! What a recipe must get right before any map is tried.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use mapwright_core::{KeyPath, Problem, key};
use mapwright_recipe::File;

use super::{ActSettings, Between, MOST_COLUMNS, NodeType, RouteRule, Scope, Settings, Tally};

/// In one act, and in all acts together.
const MOST_ROWS: u32 = 2000;
const MOST_ROOMS: u32 = MOST_ROWS * MOST_COLUMNS;
/// Of types, which are the bits of one word; and of rules, acts, paths and a type's scores.
const MOST_THINGS: u32 = 64;
const MOST_ENCOUNTERS: usize = 4096;
/// Two links that share no node lie 0.707 apart or more, and each may move by the jitter.
const MOST_JITTER: f64 = 0.33;
const WEIGHTS: RangeInclusive<f64> = 0.0..=1e6;

type Checked = Result<(), Problem>;

impl Settings {
    /// Finds the first setting that is out of range or names something unknown.
    pub(crate) fn validate(&self) -> Checked {
        self.validate_numbers()?;
        self.validate_types()?;
        self.validate_acts()?;
        self.rules
            .iter()
            .try_for_each(|(id, rule)| self.validate_rule(&key!["rules", id], rule))?;
        self.validate_encounters()?;
        self.validate_rows()
    }

    fn validate_numbers(&self) -> Checked {
        Problem::unless_within(key!["width"], self.width, 1..=MOST_COLUMNS)?;
        Problem::unless_within(key!["height"], self.height, 1..=MOST_ROWS)?;
        between(key!["paths"], self.paths)?;
        self.first_rooms.map_or(Ok(()), |rooms| between(key!["first_rooms"], rooms))?;
        let least = self.min_row_width.unwrap_or(1);
        Problem::unless_within(key!["min_row_width"], least, 1..=MOST_COLUMNS)?;
        Problem::unless_within(key!["straight_weight"], self.straight_weight, 0.01..=100.0)?;
        Problem::unless_within(key!["join_weight"], self.join_weight, 0.01..=100.0)?;
        Problem::unless_within(key!["branch_chance"], self.branch_chance, 0.0..=1.0)?;
        Problem::unless_within(key!["min_density"], self.min_density, 0.0..=0.8)?;
        Problem::unless_within(key!["jitter"], self.jitter, 0.0..=MOST_JITTER)?;
        Problem::unless_within(
            key!["search", "steps_per_room"],
            self.search.steps_per_room,
            1..=1000,
        )?;
        Problem::unless_within(key!["search", "attempts"], self.search.attempts, 1..=100)?;
        few(key!["types"], &self.types)?;
        few(key!["rules"], &self.rules)?;
        few(key!["acts"], &self.acts)
    }

    fn validate_types(&self) -> Checked {
        if self.types.is_empty() {
            let help = "add a table such as `[types.combat]`, or begin with `extends = \"trail\"`";
            return Err(Problem::new(key!["types"], "the recipe has no types of node").help(help));
        }
        for (name, id) in [("start", &self.start), ("final", &self.final_type)] {
            if id.is_empty() {
                let help = format!("name the type of that node: `{name} = \"ID\"`");
                return Err(
                    Problem::new(key![name], format!("the recipe needs `{name}`")).help(help)
                );
            }
            self.known_type(key![name], id)?;
        }
        self.types.iter().try_for_each(|(id, kind)| self.validate_type(&key!["types", id], kind))
    }

    fn validate_type(&self, at: &KeyPath, kind: &NodeType) -> Checked {
        weight(at.join("weight"), kind.weight)?;
        Problem::unless_within(at.join("min_count"), kind.min_count, 0..=MOST_ROOMS)?;
        if let Some(most) = kind.max_count {
            Problem::unless_within(at.join("max_count"), most, kind.min_count..=MOST_ROOMS)?;
        }
        self.known_types(&at.join("not_after"), &kind.not_after)?;
        few(at.join("scores"), &kind.scores)?;
        for (name, &score) in &kind.scores {
            Problem::unless_within(at.join("scores").join(name), score, -1e4..=1e4)?;
        }
        if let Some(Err(cause)) = kind.image.as_ref().map(File::image) {
            return Err(Problem::new(at.join("image"), cause).help("save the icon as a PNG"));
        }
        match &kind.symbol {
            Some(symbol) if symbol.chars().count() != 1 || symbol.contains(char::is_control) => {
                Err(Problem::new(at.join("symbol"), "a symbol is one printable character"))
            }
            _ => Ok(()),
        }
    }

    fn validate_acts(&self) -> Checked {
        self.acts.iter().try_for_each(|(id, act)| self.validate_act(&key!["acts", id], act))?;
        let rows: u32 = self.act_views().iter().map(|act| act.height).sum();
        if rows > MOST_ROWS {
            let message =
                format!("the acts have {rows} rows together, and the most is {MOST_ROWS}");
            return Err(Problem::new(key!["acts"], message));
        }
        Ok(())
    }

    fn validate_act(&self, at: &KeyPath, act: &ActSettings) -> Checked {
        Problem::unless_within(at.join("height"), act.height.unwrap_or(1), 1..=MOST_ROWS)?;
        for (name, width) in [("width", act.width), ("min_row_width", act.min_row_width)] {
            Problem::unless_within(at.join(name), width.unwrap_or(1), 1..=MOST_COLUMNS)?;
        }
        for (name, range) in [("paths", act.paths), ("first_rooms", act.first_rooms)] {
            range.map_or(Ok(()), |range| between(at.join(name), range))?;
        }
        let [chance, density] = [act.branch_chance, act.min_density].map(Option::unwrap_or_default);
        Problem::unless_within(at.join("branch_chance"), chance, 0.0..=1.0)?;
        Problem::unless_within(at.join("min_density"), density, 0.0..=0.8)?;
        act.final_type.iter().try_for_each(|kind| self.known_type(at.join("final"), kind))?;
        self.by_type(&at.join("weights"), &act.weights, |at, _, &value| weight(at, value))?;
        self.by_type(&at.join("fixed_rows"), &act.fixed_rows, |_, _, _| Ok(()))?;
        self.by_type(&at.join("earliest_rows"), &act.earliest_rows, |_, _, _| Ok(()))?;
        self.by_type(&at.join("latest_rows"), &act.latest_rows, |_, _, _| Ok(()))?;
        self.by_type(&at.join("min_counts"), &act.min_counts, |at, _, &least| {
            Problem::unless_within(at, least, 0..=MOST_ROOMS)
        })?;
        self.by_type(&at.join("max_counts"), &act.max_counts, |at, id, &most| {
            Problem::unless_within(at, most, *act.min_counts.get(id).unwrap_or(&0)..=MOST_ROOMS)
        })
    }

    fn by_type<T>(
        &self,
        at: &KeyPath,
        table: &BTreeMap<String, T>,
        validate: impl Fn(KeyPath, &str, &T) -> Checked,
    ) -> Checked {
        table.iter().try_for_each(|(id, value)| {
            self.known_type(at.join(id), id)?;
            validate(at.join(id), id, value)
        })
    }

    fn validate_rule(&self, at: &KeyPath, rule: &RouteRule) -> Checked {
        self.known_acts(&at.join("acts"), rule.acts())?;
        match rule {
            RouteRule::Count(tally) | RouteRule::InARow(tally) => self.validate_tally(at, tally),
            RouteRule::WithoutChoice { at_most, .. } => {
                Problem::unless_within(at.join("at_most"), *at_most, 1..=MOST_ROWS + 1)
            }
            RouteRule::ScoreGap { score, at_most, .. } => {
                let known: BTreeSet<_> =
                    self.types.values().flat_map(|kind| kind.scores.keys()).collect();
                if !known.contains(score) {
                    return Err(Problem::unknown(at.join("score"), "score", score, known));
                }
                Problem::unless_within(at.join("at_most"), *at_most, 0.0..=1e9)
            }
        }
    }

    fn validate_tally(&self, at: &KeyPath, tally: &Tally) -> Checked {
        if tally.of.is_empty() {
            return Err(
                Problem::new(at.join("of"), "the rule counts no type").help("name one or more")
            );
        }
        self.known_types(&at.join("of"), &tally.of)?;
        match (tally.at_least, tally.at_most) {
            (None, None) => Err(Problem::new(at.clone(), "the rule has no bound")
                .help("add `at_least` or `at_most`")),
            (Some(_), Some(_)) if tally.on != Scope::EveryRoute => Err(Problem::new(
                at.join("at_most"),
                "only a rule on every route may have both bounds",
            )
            .help("write a rule for each bound; different routes may then keep them")),
            (least, most) => {
                Problem::unless_within(at.join("at_least"), least.unwrap_or(1), 1..=MOST_ROWS)?;
                let allowed = least.unwrap_or(0)..=MOST_ROWS;
                Problem::unless_within(at.join("at_most"), most.unwrap_or(MOST_ROWS), allowed)
            }
        }
    }

    fn validate_encounters(&self) -> Checked {
        let mut seen = BTreeSet::from([crate::encounters::NONE]);
        for (id, table) in &self.encounters {
            let at = key!["encounters", id];
            self.known_type(at.join("for"), &table.node_type)?;
            self.known_acts(&at.join("acts"), &table.acts)?;
            Problem::unless_within(at.join("weight"), table.weight, 0.001..=1e6)?;
            for (index, name) in table.names(id).iter().enumerate() {
                if !seen.insert(name) {
                    let message = format!("the name `{name}` is taken");
                    let help =
                        "each encounter has a name of its own, and `none` is the lack of one";
                    return Err(Problem::new(at.join("names").join(index), message).help(help));
                }
            }
            if seen.len() > MOST_ENCOUNTERS + 1 {
                return Err(Problem::new(
                    at,
                    format!("there are more than {MOST_ENCOUNTERS} encounters"),
                ));
            }
        }
        Ok(())
    }

    fn known_type(&self, at: KeyPath, id: &str) -> Checked {
        if self.types.contains_key(id) {
            return Ok(());
        }
        Err(Problem::unknown(at, "type", id, self.types.keys()))
    }

    fn known_types(&self, at: &KeyPath, ids: &[String]) -> Checked {
        ids.iter().enumerate().try_for_each(|(index, id)| self.known_type(at.join(index), id))
    }

    fn known_acts(&self, at: &KeyPath, ids: &[String]) -> Checked {
        match ids.iter().position(|id| !self.acts.contains_key(id)) {
            Some(index) => {
                Err(Problem::unknown(at.join(index), "act", &ids[index], self.acts.keys()))
            }
            None => Ok(()),
        }
    }
}

fn between(at: KeyPath, range: Between) -> Checked {
    Problem::unless_within(at.join("min"), range.min, 1..=MOST_THINGS)?;
    Problem::unless_within(at.join("max"), range.max, range.min..=MOST_THINGS)
}

fn few<T>(at: KeyPath, things: &BTreeMap<String, T>) -> Checked {
    if things.len() <= MOST_THINGS as usize {
        return Ok(());
    }
    let message = format!("`{at}` has {} entries, and the most is {MOST_THINGS}", things.len());
    Err(Problem::new(at, message))
}

fn weight(at: KeyPath, value: f64) -> Checked {
    if value > 0.0 && value < 0.001 {
        return Err(
            Problem::new(at, "weights count in thousandths").help("use 0, or 0.001 and more")
        );
    }
    Problem::unless_within(at, value, WEIGHTS)
}
