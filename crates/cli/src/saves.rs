//! Opening saves, and closing them whenever Ctrl-C is pressed.

use std::path::Path;

use mapwright::{Error, Save};

use crate::failure::Outcome;
use crate::interrupt::finishing;
use crate::terminal;

/// Opens a save to read it.
pub fn to_read(path: impl AsRef<Path>) -> Outcome<Save> {
    Ok(warned(Save::open_read_only(path)?))
}

/// Opens a save, changes it, and leaves it as one whole file.
pub fn change<T>(
    open: impl FnOnce() -> Result<Save, Error>,
    work: impl FnOnce(&mut Save) -> Outcome<T>,
) -> Outcome<T> {
    finishing(|| {
        let mut save = warned(open()?);
        let result = work(&mut save)?;
        save.close()?;
        Ok(result)
    })
}

fn warned(save: Save) -> Save {
    save.warnings().iter().for_each(|warning| terminal::warning(warning));
    save
}
