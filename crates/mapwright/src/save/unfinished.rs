//! The structures that stored chunks have begun.

use super::SavedWorld;
use crate::Error;

impl SavedWorld<'_> {
    /// The chunks that the save lacks and that begun structures reach into.
    pub(super) fn unfinished(&self) -> Result<Vec<[i32; 2]>, Error> {
        Ok(Vec::new())
    }
}
