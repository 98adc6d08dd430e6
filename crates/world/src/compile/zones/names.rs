//! Gives expressions a condition for each zone, such as `biome.desert`.

use std::collections::BTreeMap;

use mapwright_core::{Problem, key};
use mapwright_expr::{Formula, is_name};
use mapwright_field::{Access, Sources};
use mapwright_recipe::ordered;

use super::rules::MOST_RULES;
use super::{MOST_ZONES, ZoneSettings};
use crate::compile::CommonSettings;

/// Defines `NOUN.ID` for each zone of a table, unless the recipe has taken that name.
///
/// What is wrong with the zones is passed over here: [`Zones`](super::Zones) can say it better.
pub(crate) fn define(
    noun: &str,
    table: &BTreeMap<String, ZoneSettings>,
    common: &CommonSettings,
    sources: &mut Sources,
) -> Result<(), Problem> {
    let mut claimed = "false".to_owned();
    let zones = ordered(table, |zone| zone.order).into_iter().take(MOST_ZONES);
    for (index, (id, zone)) in zones.enumerate() {
        let (name, key) = (format!("{noun}.{id}"), key![&format!("{noun}s"), id]);
        let rules = zone.when.iter().take(MOST_RULES).map(|tests| rule(tests, common));
        let applies = join(&Vec::from_iter(rules), "or", "false");
        if is_name(&name) && !sources.defines(&name) {
            let chosen = Formula::Text(format!("{applies} and not {claimed}"));
            sources.define(&name, &chosen, key.clone(), Access::Derived)?;
        }
        // A recipe's own names have no capitals, so this is none of them.
        let so_far = Formula::Text(format!("{applies} or {claimed}"));
        claimed = format!("{noun}.Among_first_{}", index + 1);
        sources.define(&claimed, &so_far, key, Access::Derived)?;
    }
    Ok(())
}

fn rule(tests: &BTreeMap<String, Vec<String>>, common: &CommonSettings) -> String {
    let test = |(parameter, names): (&String, &Vec<String>)| {
        let known = |name: &&String| {
            common.categories.get(parameter).is_some_and(|all| all.contains_key(*name))
        };
        let any = names.iter().filter(known).map(|name| format!("{parameter}.{name}"));
        join(&Vec::from_iter(any), "or", "false")
    };
    join(&Vec::from_iter(tests.iter().map(test)), "and", "true")
}

/// Joins conditions as a balanced tree, which stays within the limit on nesting.
pub(crate) fn join(parts: &[String], operator: &str, none: &str) -> String {
    match parts {
        [] => none.to_owned(),
        [only] => only.clone(),
        _ => {
            let (left, right) = parts.split_at(parts.len() / 2);
            format!("({} {operator} {})", join(left, operator, none), join(right, operator, none))
        }
    }
}
