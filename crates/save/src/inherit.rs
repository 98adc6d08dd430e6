//! Stored land that the save's recipe does not give, and that no upgrade has blended: that of a
//! revision which has been corrected since, or of an upgrade in an older format.

use std::collections::BTreeSet;
use std::sync::Arc;

use mapwright_store::{EVERYWHERE, Store};
use mapwright_world::{Frontier, Frontiers, REVISION};

use crate::lineage::Meeting;
use crate::{Error, Save};

impl Save {
    /// How new chunks must meet that land, if there may be any and that is not yet recorded.
    pub(crate) fn inherited(&self) -> Result<Option<Meeting>, Error> {
        let (version, is_old) =
            (self.current.version, self.generators().revision.is_some_and(|it| it < REVISION));
        let is_corrected =
            |world: &crate::SavedWorld| is_old && world.dimension.world.has_corrected_land();
        let may_differ = version > 1 || self.worlds().any(|world| is_corrected(&world));
        if !may_differ || self.with_store(|store| Store::era(store, version))?.is_some() {
            return Ok(None);
        }
        let mut frontiers = Frontiers::new();
        for world in self.worlds() {
            let name = &world.dimension.name;
            let origins = self.with_store(|store| store.origins(name, EVERYWHERE))?;
            let suspect = |position| {
                let is_earlier = origins[&position].is_some_and(|it| it.recipe < version);
                // A damaged chunk has no edge to meet. It is reported where it is read.
                (is_earlier || is_corrected(&world)).then(|| world.load(position).ok()?)?
            };
            let stored = BTreeSet::from_iter(origins.keys().copied());
            let frontier = Frontier::of_edges(&world.dimension.world, &stored, suspect);
            frontiers.extend(frontier.map(|frontier| (name.clone(), Arc::new(frontier))));
        }
        Ok(Some(Meeting { blocks_before: None, frontiers }))
    }
}
