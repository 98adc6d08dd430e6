//! Limits that several kinds of setting have.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::ops::RangeInclusive;

use mapwright_core::{KeyPath, Problem};

const FARTHEST: u32 = 1_000_000;

/// Passes `[least, most]` when both lie in `range`, in that order.
pub fn span_within<T: PartialOrd + Display + Copy>(
    key: KeyPath,
    [least, most]: [T; 2],
    range: RangeInclusive<T>,
) -> Result<(), Problem> {
    Problem::unless_within(key.join(0), least, range.clone())?;
    Problem::unless_within(key.join(1), most, range)?;
    if least > most {
        let message = format!("`{key}` runs from {least} down to {most}");
        return Err(Problem::new(key, message).help("write the smaller number first"));
    }
    Ok(())
}

/// Refuses a table with more than `most` entries.
pub fn at_most<T>(key: KeyPath, table: &BTreeMap<String, T>, most: usize) -> Result<(), Problem> {
    if table.len() > most {
        let message = format!("`{key}` has {} entries; the limit is {most}", table.len());
        return Err(Problem::new(key, message).help("remove some"));
    }
    Ok(())
}

/// Passes the `min_NAME` and `max_NAME` of the table at `key`.
pub(crate) fn distances(
    key: &KeyPath,
    name: &str,
    least: u32,
    most: Option<u32>,
) -> Result<(), Problem> {
    let [min, max] = ["min", "max"].map(|end| key.join(&format!("{end}_{name}")));
    Problem::unless_within(min, least, 0..=FARTHEST)?;
    Problem::unless_within(max, most.unwrap_or(FARTHEST), least..=FARTHEST)
}
