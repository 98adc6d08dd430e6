//! What the settings that name rows must get right.
//!
//! A setting that acts share may name a row that they lack, if one of them or the recipe's own
//! height has it.

use std::collections::BTreeMap;

use mapwright_core::{KeyPath, Problem, key};

use super::{ActView, NodeType, Settings};

type Checked = Result<(), Problem>;

impl Settings {
    pub(super) fn validate_rows(&self) -> Checked {
        let (acts, whole) = (self.act_views(), ActView::new(self, "", None));
        self.ordered_types()
            .into_iter()
            .try_for_each(|(id, kind)| rows_of_type(&acts, &whole, id, kind))?;
        let tables = self.encounters.iter().map(|(id, table)| {
            (key!["encounters", id], &table.acts[..], [table.earliest_row, table.latest_row])
        });
        let rules =
            self.rules.iter().map(|(id, it)| (key!["rules", id], it.acts(), it.row_limits()));
        for (at, named, limits) in tables.chain(rules) {
            let keys = |end: usize| at.join(["earliest_row", "latest_row"][end]);
            in_some(acts.iter().filter(|act| act.is_among(named)), &whole, |act| {
                row_limits(keys, act, limits)
            })?;
        }
        acts.iter().try_for_each(|act| self.can_be_filled(act))?;
        self.validate_least_width(&acts, &whole)
    }

    fn can_be_filled(&self, act: &ActView) -> Checked {
        let mut fixed = BTreeMap::new();
        for (id, kind) in self.ordered_types() {
            for (index, &written) in act.written_rows(id, kind).iter().enumerate() {
                let row = act.row(written);
                if (1..=act.height as i32).contains(&row)
                    && let Some(other) = fixed.insert(row, id).filter(|&other| other != id)
                {
                    let message =
                        format!("row {row}{} is fixed as both `{other}` and `{id}`", act.mention());
                    let problem = Problem::new(act.type_key(id, "fixed_rows").join(index), message);
                    return Err(
                        problem.help("move one of them; an act can have its own `fixed_rows`")
                    );
                }
            }
        }
        let weighs = self.types.iter().any(|(id, kind)| act.share(id, kind).0 > 0.0);
        if !weighs && fixed.len() < act.height as usize {
            let message = format!("every type has the weight 0{}", act.mention());
            let help = "give a type a weight, so that the rooms outside fixed rows can be filled";
            return Err(Problem::new(key!["types"], message).help(help));
        }
        Ok(())
    }

    fn validate_least_width(&self, acts: &[ActView], whole: &ActView) -> Checked {
        let too_few = |act: &ActView, least: u32, name: &str, most: u32| {
            let message = format!(
                "rows of {least} rooms need `{}` to allow {least}, and it allows {most}",
                act.key(name)
            );
            let problem = Problem::new(act.key("min_row_width"), message);
            if most < least {
                Err(problem.help("lower the one or raise the other"))
            } else {
                Ok(())
            }
        };
        let inheriting =
            acts.iter().filter(|act| act.own.is_none_or(|it| it.min_row_width.is_none()));
        in_some(inheriting, whole, |act| {
            too_few(act, self.min_row_width.unwrap_or(1), "width", act.width)
        })?;
        acts.iter().try_for_each(|act| {
            too_few(act, act.min_row_width, "width", act.width)?;
            let first = act.own.and_then(|own| own.first_rooms).or(self.first_rooms);
            first.map_or(Ok(()), |first| too_few(act, act.min_row_width, "first_rooms", first.max))
        })
    }
}

/// Passes if some act passes or the `whole` does, and gives the first act's problem otherwise.
fn in_some<'a>(
    acts: impl Iterator<Item = &'a ActView<'a>>,
    whole: &ActView,
    validate: impl Fn(&ActView) -> Checked,
) -> Checked {
    let best = acts.map(&validate).reduce(|first, next| if next.is_ok() { next } else { first });
    best.unwrap_or(Ok(())).or_else(|problem| validate(whole).or(Err(problem)))
}

fn rows_of_type(acts: &[ActView], whole: &ActView, id: &str, kind: &NodeType) -> Checked {
    let limits = |act: &ActView| {
        let keys = |end: usize| act.type_key(id, ["earliest_row", "latest_row"][end]);
        row_limits(keys, act, act.row_limits(id, kind))
    };
    let has_limits = |act: &&ActView| {
        act.own
            .is_some_and(|it| it.earliest_rows.contains_key(id) || it.latest_rows.contains_key(id))
    };
    acts.iter().filter(has_limits).try_for_each(limits)?;
    in_some(acts.iter().filter(|act| !has_limits(act)), whole, limits)?;

    let fixed = |act: &ActView, index: usize| {
        let key = || act.type_key(id, "fixed_rows").join(index);
        existing_row(key, act, act.written_rows(id, kind)[index]).map(drop)
    };
    let has_fixed = |act: &&ActView| act.own.is_some_and(|it| it.fixed_rows.contains_key(id));
    for act in acts.iter().filter(has_fixed) {
        (0..act.written_rows(id, kind).len()).try_for_each(|index| fixed(act, index))?;
    }
    (0..kind.fixed_rows.len()).try_for_each(|index| {
        in_some(acts.iter().filter(|act| !has_fixed(act)), whole, |act| fixed(act, index))
    })
}

fn existing_row(key: impl Fn() -> KeyPath, act: &ActView, written: i32) -> Result<i32, Problem> {
    let (row, height) = (act.row(written), act.height);
    if (1..=height as i32).contains(&row) {
        return Ok(row);
    }
    let message = format!("`{}` is {written}, but the height is {height}{}", key(), act.mention());
    let help =
        format!("use a row from 1 to {height}, or from -1 to -{height} to count from the top");
    Err(Problem::new(key(), message).help(help))
}

fn row_limits(
    keys: impl Fn(usize) -> KeyPath,
    act: &ActView,
    [earliest, latest]: [Option<i32>; 2],
) -> Checked {
    let first = existing_row(|| keys(0), act, earliest.unwrap_or(1))?;
    let last = existing_row(|| keys(1), act, latest.unwrap_or(-1))?;
    if first > last {
        let message =
            format!("the earliest row, {first}, lies above the latest, {last}{}", act.mention());
        return Err(Problem::new(keys(0), message));
    }
    Ok(())
}
