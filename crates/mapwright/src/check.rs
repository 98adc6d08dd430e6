//! Checking a map that may have come from anywhere.

use crate::{Error, Map, Options, Report, kinds};

/// Measures a map afresh against the recipe that it carries.
///
/// A map that was read from JSON has one promise more, `intact`: its content matches its digest.
pub fn check(map: &Map) -> Result<Report, Error> {
    check_with(map, &Options::new())
}

/// [`check`], which the options' token can cancel.
pub fn check_with(map: &Map, options: &Options) -> Result<Report, Error> {
    let mut report =
        kinds::of_map(&map.0).map_err(Error::of_map)?.check(&map.0, &options.cancel)?;
    if let Some(stated) = &map.0.stated_digest {
        let actual = map.digest();
        let fault = || format!("the map was changed: its digest is {actual}, not {stated}");
        report.promise_unless("intact", (*stated != actual).then(fault));
    }
    Ok(Report(report))
}
