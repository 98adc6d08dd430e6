//! One layer of a grid as comma-separated rows.

use std::borrow::Cow;

use mapwright_map::MapError;

use crate::job::IN_MEMORY;
use crate::{Job, Written};

/// A line for each row, with names where the layer has a legend.
pub fn write(job: &Job) -> Result<Written, MapError> {
    let (grid, layer) = (job.map.grid()?, job.map.layer(job.layer_name())?);
    let legend = layer.legend.as_ref().filter(|_| !job.settings.csv.indices);
    let names: Option<Vec<_>> =
        legend.map(|legend| legend.iter().map(|entry| as_text(&entry.name)).collect());
    let mut file = csv::Writer::from_writer(Vec::new());
    let mut values = layer.values();
    for _ in 0..grid.height {
        job.cancel.check()?;
        let fields = values.by_ref().take(grid.width as usize).map(|value| match &names {
            Some(names) => Cow::Borrowed(names[value as usize].as_bytes()),
            None => Cow::Owned(value.to_string().into_bytes()),
        });
        file.write_record(fields).expect(IN_MEMORY);
    }
    Ok(Written::alone(file.into_inner().expect(IN_MEMORY)))
}

/// A spreadsheet would run a name that begins like a formula. An apostrophe makes it text.
fn as_text(name: &str) -> String {
    let is_formula = name.trim_start().starts_with(['=', '+', '-', '@']);
    if is_formula || name.starts_with('\'') { format!("'{name}") } else { name.to_owned() }
}
