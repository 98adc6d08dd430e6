//! The constraints by name, for errors.

use std::collections::BTreeMap;

use mapwright_core::{KeyPath, Unkept, key};

use crate::plan::{Act, Plan};
use crate::sets::TypeId;

/// Something that a recipe demands, and that a designer could give up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Constraint {
    /// By its place among the recipe's rules.
    Rule(usize),
    MinCount(TypeId),
    MaxCount(TypeId),
    RowLimits(TypeId),
    NotAfter(TypeId),
    FixedRows(TypeId),
    Siblings,
    FirstRooms,
    Density,
    LeastWidth,
    KeptWidths,
    Width,
    Weights,
}

impl Constraint {
    /// The promise of the report that it belongs to.
    pub fn promise(self, plan: &Plan) -> String {
        let name = match self {
            Self::Rule(source) => return format!("rules.{}", rule_id(plan, source)),
            Self::MinCount(_) | Self::MaxCount(_) | Self::Weights => "exact_counts",
            Self::RowLimits(_) => "row_limits",
            Self::NotAfter(_) => "not_after",
            Self::FixedRows(_) => "fixed_rows",
            Self::Siblings => "siblings_differ",
            Self::FirstRooms => "first_rooms",
            Self::Density => "density",
            Self::LeastWidth => "row_widths",
            Self::Width | Self::KeptWidths => "rows_and_columns",
        };
        name.to_owned()
    }

    /// Its name in a sentence.
    pub fn phrase(self, plan: &Plan, act: &Act) -> String {
        let of =
            |what: &str, kind: TypeId| format!("the {what} of `{}`", plan.types[kind.index()].name);
        match self {
            Self::Rule(source) => format!("the rule `{}`", rule_id(plan, source)),
            Self::MinCount(kind) => of("least count", kind),
            Self::MaxCount(kind) => of("greatest count", kind),
            Self::RowLimits(kind) => of("row limits", kind),
            Self::NotAfter(kind) => of("`not_after`", kind),
            Self::FixedRows(kind) => of("fixed rows", kind),
            Self::Siblings => "differing siblings".to_owned(),
            Self::FirstRooms => "the number of first rooms".to_owned(),
            Self::Density => "the least density".to_owned(),
            Self::LeastWidth => "the least width of a row".to_owned(),
            Self::KeptWidths => "the widths that the paths gave the rows".to_owned(),
            Self::Width => format!("a width of {}", act.width),
            Self::Weights => "the counts that the weights give".to_owned(),
        }
    }

    /// Where it is written.
    pub fn keys(self, plan: &Plan, act: &Act) -> Vec<KeyPath> {
        let (settings, view) = (&plan.settings, plan.settings.act_views()[act.index]);
        let id = |kind: TypeId| &plan.types[kind.index()].name;
        let key = match self {
            Self::Rule(source) => key!["rules", rule_id(plan, source)],
            Self::MinCount(kind) => view.type_key(id(kind), "min_count"),
            Self::MaxCount(kind) => view.type_key(id(kind), "max_count"),
            Self::RowLimits(kind) => {
                let limits = view.row_limits(id(kind), &settings.types[id(kind)]).into_iter();
                let stated = limits.zip(["earliest_row", "latest_row"]).filter(|it| it.0.is_some());
                return stated.map(|(_, name)| view.type_key(id(kind), name)).collect();
            }
            Self::NotAfter(kind) => key!["types", id(kind), "not_after"],
            Self::FixedRows(kind) => view.type_key(id(kind), "fixed_rows"),
            Self::Siblings => key!["siblings_differ"],
            Self::FirstRooms if view.first_rooms.is_some() => view.key("first_rooms"),
            Self::FirstRooms => view.key("paths"),
            Self::Density => view.key("min_density"),
            Self::LeastWidth => view.key("min_row_width"),
            Self::KeptWidths => key!["keep_widths"],
            Self::Width => view.key("width"),
            Self::Weights => {
                let is_written = |&kind: &TypeId| {
                    act.pool.0[kind.index()].weight > 0
                        || act.rules.iter().any(|rule| rule.measure.types().has(kind))
                };
                return act
                    .types()
                    .filter(is_written)
                    .map(|kind| view.type_key(id(kind), "weight"))
                    .collect();
            }
        };
        vec![key]
    }
}

pub fn rule_id(plan: &Plan, source: usize) -> &String {
    plan.settings.rules.keys().nth(source).expect("a rule's source is its place in the recipe")
}

/// How many steps of the search went to each constraint.
#[derive(Debug, Default)]
pub struct Blame(BTreeMap<Constraint, u64>);

impl Blame {
    pub fn only(constraint: Constraint) -> Self {
        Self(BTreeMap::from([(constraint, 1)]))
    }

    pub fn add(&mut self, constraint: Constraint) {
        *self.0.entry(constraint).or_default() += 1;
    }

    pub fn merge(&mut self, other: Self) {
        other
            .0
            .into_iter()
            .for_each(|(constraint, steps)| *self.0.entry(constraint).or_default() += steps);
    }

    /// The error for a search that ended with neither a map nor a proof that there is none.
    pub fn out_of_budget(&self, plan: &Plan, act: &Act) -> Unkept {
        let worst = self.0.iter().max_by_key(|&(_, steps)| steps);
        let (&worst, &steps) = worst.expect("every failed attempt blames something");
        let total: u64 = self.0.values().sum();
        let reason = format!(
            "the search budget ran out{}, though no conflict was proved; {} failed most, in {steps} of {total} steps",
            plan.settings.act_views()[act.index].mention(),
            worst.phrase(plan, act),
        );
        Unkept::new(worst.promise(plan), reason)
            .settings(worst.keys(plan, act))
            .help("loosen that, or raise `search.steps_per_room` or `search.attempts`")
    }
}
