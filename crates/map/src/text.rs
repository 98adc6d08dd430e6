//! Reports and tables as the command line shows them.

use std::fmt;

use serde_json::Value as Json;

use crate::{Promise, Report};

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = self.promises.iter().map(|promise| promise.name.len()).max().unwrap_or(0);
        for Promise { name, held, detail, .. } in &self.promises {
            let line =
                format!("{:6}  {name:width$}  {detail}", if *held { "held" } else { "BROKEN" });
            writeln!(f, "{}", line.trim_end())?;
        }
        // A small area lacks most of a world's biomes and structures.
        let is_absent = |&(name, value): &(&str, f64)| value == 0.0 && name.contains('.');
        let metrics = self
            .metrics
            .iter()
            .map(|(name, &value)| (name.as_str(), value))
            .filter(|metric| !is_absent(metric))
            .map(|(name, value)| vec![name.to_owned(), figure(value)]);
        write_table(f, ["metric", "value"], metrics)?;
        let cell = |cell: &Json| match cell {
            Json::String(text) => text.clone(),
            other => other.as_f64().map_or_else(|| other.to_string(), figure),
        };
        self.tables.iter().try_for_each(|table| {
            write_table(
                f,
                &table.columns,
                table.rows.iter().map(|row| row.iter().map(cell).collect()),
            )
        })
    }
}

/// A number with no more decimals than a reader wants.
pub fn figure(value: f64) -> String {
    if value.abs() >= 1e15 {
        return format!("{value:.3e}");
    }
    let decimals = if value.abs() < 1.0 { 4 } else { 2 };
    format!("{value:.decimals$}").trim_end_matches('0').trim_end_matches('.').to_owned()
}

/// A blank line and a table: the first column to the left, the others to the right.
pub fn write_table(
    f: &mut fmt::Formatter<'_>,
    header: impl IntoIterator<Item = impl ToString>,
    rows: impl Iterator<Item = Vec<String>>,
) -> fmt::Result {
    let header: Vec<_> = header.into_iter().map(|title| title.to_string()).collect();
    let rows: Vec<_> = [header].into_iter().chain(rows).collect();
    let width = |column| {
        rows.iter()
            .filter_map(|row| row.get(column))
            .map(|cell: &String| cell.chars().count())
            .max()
    };
    let widths: Vec<_> = (0..).map_while(width).collect();
    if rows.len() == 1 {
        return Ok(());
    }
    for row in &rows {
        for (column, (cell, &width)) in row.iter().zip(&widths).enumerate() {
            if column == 0 {
                write!(f, "\n{cell:<width$}")?
            } else {
                write!(f, "  {cell:>width$}")?
            }
        }
    }
    writeln!(f)
}
