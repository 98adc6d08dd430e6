//! Giving a save another recipe. Stored chunks stay as they are.

mod choices;
mod report;

use std::collections::BTreeSet;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use choices::{Carried, Kept};
use mapwright_core::{Problem, Run, key, suggest};
use mapwright_store::{Durability, EVERYWHERE, Names, Store, StoreError};
use mapwright_world::Frontiers;
use report::Change;
use serde_json::Value as Json;

use crate::lineage::Meeting;
use crate::{Current, Error, Generator, Generators, Save, Summary};

/// A change of recipe that is worked out and not yet made. It displays what would change.
pub struct Upgrade {
    next: Arc<Generators>,
    names: Names,
    /// The most blocks over which new land may blend into stored land.
    blend: u32,
    before: Summary,
    /// What it was worked out for.
    previous: Arc<Json>,
    changes: Vec<Change>,
    kept: Vec<Kept>,
    /// The ids of the options that count as the player's own from then on.
    choices: Vec<String>,
    added: Vec<String>,
    dropped: Vec<String>,
    renamed: Vec<(String, String)>,
    /// For each of the present dimensions, the chunks that begun structures and gateways still need.
    unfinished: Vec<Vec<[i32; 2]>>,
}

impl Save {
    /// Works out what another recipe would change, with these blocks renamed.
    pub fn plan_upgrade(
        &self,
        next: Generators,
        renames: &[(&str, &str)],
    ) -> Result<Upgrade, Error> {
        let Carried { next, kept, choices } = self.carry_choices_into(next)?;
        let (previous, before) = (self.generators().recipe.clone(), self.summary()?);
        let unfinished = self.unfinished()?;
        self.require_same_frame(&next, &before, &unfinished)?;
        let renames = self.resolve_renames(renames, &next)?;
        let old = &self.current.names;
        let names =
            names_with(old.clone(), &next, &renames).map_err(|error| self.failure(&error))?;
        let old_name = |id: u16| old.blocks.entries()[usize::from(id)].name.clone();
        let renamed: Vec<_> = renames.into_iter().map(|(id, new)| (old_name(id), new)).collect();

        let (had, has) = (things(self.generators()), things(&next));
        let is_renamed = |thing: &&String| {
            renamed.iter().any(|(old, _)| **thing == format!("block {}", base(old)))
        };
        Ok(Upgrade {
            added: has.difference(&had).cloned().collect(),
            dropped: had.difference(&has).filter(|thing| !is_renamed(thing)).cloned().collect(),
            unfinished,
            changes: Change::between(&previous, &next.recipe),
            blend: next
                .dimensions
                .iter()
                .filter(|it| before.has_chunks_in(it.world.name()))
                .map(|it| it.world.blend())
                .max()
                .unwrap_or(0),
            next: Arc::new(next),
            names,
            previous,
            before,
            kept,
            choices,
            renamed,
        })
    }

    /// Finishes what stored chunks have begun, and then takes the new recipe.
    pub fn upgrade(&mut self, upgrade: Upgrade, run: &Run) -> Result<(), Error> {
        self.require_writable()?;
        let is_same_recipe = Arc::ptr_eq(&upgrade.previous, &self.generators().recipe);
        if !is_same_recipe || upgrade.before.chunks() != self.summary()?.chunks() {
            return Err(Error::advice(
                "the save has changed since this upgrade was planned",
                "plan it again",
            ));
        }
        for (world, positions) in self.worlds().zip(&upgrade.unfinished) {
            positions.chunks(256).try_for_each(|batch| {
                world.store(&world.generate_all(batch, run), Durability::Crash)?;
                run.cancel().check().map_err(Error::Canceled)
            })?;
        }
        let Upgrade { next, names, choices, .. } = upgrade;
        // No stream may store a chunk between the listing and the change.
        let version = self.current.version + 1;
        self.write(Durability::PowerCut, |store| {
            store.add_recipe(&next.text(), &choices, &names)?;
            self.meeting_with(&next, store)?.store(store, version)?;
            self.file.version.store(version, Ordering::Relaxed);
            Ok(())
        })
        .inspect_err(|_| self.file.version.store(version - 1, Ordering::Relaxed))?;
        self.current = Current::new(&self.file, self.load, next, None)?;
        Ok(())
    }

    /// How the land of the next recipe is to meet what is stored.
    fn meeting_with(&self, next: &Generators, store: &Store) -> Result<Meeting, StoreError> {
        let mut frontiers = Frontiers::new();
        for old in &self.current.dimensions {
            let stored = BTreeSet::from_iter(store.origins(&old.name, EVERYWHERE)?.into_keys());
            let new =
                next.dimensions.iter().find(|it| it.world.name() == old.name && !stored.is_empty());
            let frontier = new.and_then(|new| old.era.frontier_with(&new.world, &stored));
            frontiers.extend(frontier.map(|frontier| (old.name.clone(), Arc::new(frontier))));
        }
        Ok(Meeting { blocks_before: Some(self.current.names.blocks.entries().len()), frontiers })
    }

    /// A dimension that has chunks, or that a stored gateway leads to, must stay and keep its heights.
    fn require_same_frame(
        &self,
        next: &Generators,
        stored: &Summary,
        unfinished: &[Vec<[i32; 2]>],
    ) -> Result<(), Error> {
        for (old, unfinished) in self.current.dimensions.iter().zip(unfinished) {
            let tie = match (stored.has_chunks_in(&old.name), unfinished.is_empty()) {
                (true, _) => "chunks of",
                (false, false) => "a gateway to",
                (false, true) => continue,
            };
            let wraps_otherwise =
                |it: &Generator| it.world.name() == old.name && it.world.wrap() != old.world.wrap();
            if next.dimensions.iter().any(wraps_otherwise) {
                let message = format!(
                    "the save has {tie} `{}`, which the recipe wraps in another way",
                    old.name
                );
                return Err(Error::advice(message, "keep that dimension's `wrap` as it is"));
            }
            let heights = old.world.heights();
            if !next
                .dimensions
                .iter()
                .any(|it| it.world.name() == old.name && it.world.heights() == heights)
            {
                let message = format!(
                    "the save has {tie} `{}`, which the recipe drops or gives other heights",
                    old.name
                );
                let help = format!(
                    "keep that dimension, with `bottom = {}` and `top = {}`",
                    heights.start(),
                    heights.end()
                );
                return Err(Error::advice(message, help));
            }
        }
        Ok(())
    }

    /// The id and the full new name of each block that is renamed.
    fn resolve_renames(
        &self,
        renames: &[(&str, &str)],
        next: &Generators,
    ) -> Result<Vec<(u16, String)>, Error> {
        let (table, mut resolved) = (&self.current.names.blocks, Vec::<(u16, String)>::new());
        for &(old, new) in renames {
            let mut states =
                table.names().filter(|(name, _)| *name == old || base(name) == old).peekable();
            if states.peek().is_none() {
                let help =
                    suggest(old, BTreeSet::from_iter(table.names().map(|(name, _)| base(name))));
                return Err(Error::advice(
                    format!("the save has no block `{old}` to rename"),
                    help,
                ));
            }
            for (name, id) in states {
                if resolved.iter().any(|(other, _)| *other == id) {
                    return Err(Error::advice(
                        format!("`{name}` is renamed twice"),
                        "keep one of the two",
                    ));
                }
                let wanted = if new.contains('[') {
                    new.to_owned()
                } else {
                    format!("{new}{}", &name[old.len()..])
                };
                resolved.push((id, full_name(&wanted, next)?));
            }
        }
        Ok(resolved)
    }
}

/// The names of a save, grown by those of a recipe's worlds.
pub(super) fn names_with(
    mut names: Names,
    next: &Generators,
    renames: &[(u16, String)],
) -> Result<Names, StoreError> {
    let legends = || next.dimensions.iter().map(|dimension| &dimension.legends);
    names.blocks.update(legends().flat_map(|legends| &legends.blocks), renames)?;
    names.biomes.update(legends().flat_map(|legends| &legends.biomes), &[])?;
    names.terrains.update(legends().flat_map(|legends| &legends.terrains), &[])?;
    Ok(names)
}

/// A block's name with every state, from the first dimension that has it.
fn full_name(name: &str, next: &Generators) -> Result<String, Error> {
    let find = |dimension: &Generator| {
        let blocks = dimension.world.blocks();
        blocks.find(name, &key![]).map(|block| blocks[block].entry.name.clone())
    };
    let found = next
        .dimensions
        .iter()
        .map(find)
        .find(Result::is_ok)
        .unwrap_or_else(|| find(&next.dimensions[0]));
    found.map_err(|problem| {
        let message = format!("cannot rename to `{name}`: {}", problem.message);
        Error::of_problem(Problem { message, ..problem })
    })
}

fn base(name: &str) -> &str {
    name.split_once('[').map_or(name, |(base, _)| base)
}

/// Every dimension, block, biome and terrain, as "block stone".
fn things(generators: &Generators) -> BTreeSet<String> {
    let mut things = BTreeSet::new();
    for Generator { world, legends } in &generators.dimensions {
        things.insert(format!("dimension {}", world.name()));
        for (kind, entries) in
            [("block", &legends.blocks), ("biome", &legends.biomes), ("terrain", &legends.terrains)]
        {
            things.extend(entries.iter().map(|entry| format!("{kind} {}", base(&entry.name))));
        }
    }
    things
}
