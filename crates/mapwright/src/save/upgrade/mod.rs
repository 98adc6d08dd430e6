//! Giving a save another recipe. Stored chunks stay as they are.

mod choices;
mod report;

use std::collections::BTreeSet;

pub(super) use choices::overridden;
use choices::{Carried, Kept};
use mapwright_core::{key, suggest};
use mapwright_store::{Durability, Names, StoreError};
use report::Change;

use super::{Current, Save, SavedWorld, Summary, worlds};
use crate::{Error, Options, Recipe, World};

/// A change of recipe that is worked out and not yet made. It displays what would change.
pub struct Upgrade {
    next: Current,
    before: Summary,
    /// What it was worked out for.
    previous: Recipe,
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
    /// Works out what another recipe would change. Each of `renames` is a block's old name and its
    /// name in the new recipe; without states, it renames the block in each of them.
    ///
    /// The seed stays, and so do the options that the player chose, unless an override gives
    /// them anew, or an edit of the save's own recipe. Load a recipe that has required options with
    /// [`accept_defaults`](crate::Loader::accept_defaults).
    pub fn plan_upgrade(
        &self,
        recipe: &Recipe,
        renames: &[(&str, &str)],
    ) -> Result<Upgrade, Error> {
        let Carried { recipe, kept, choices } = self.carry_choices_into(recipe)?;
        let recipe = &recipe;
        let (worlds, before) = (worlds(recipe, &self.seed)?, self.summary()?);
        let unfinished = self.unfinished()?;
        self.require_same_frame(&worlds, &before, &unfinished)?;
        let renames = self.resolve_renames(renames, &worlds)?;
        let old = &self.current.names;
        let names =
            names_with(old.clone(), &worlds, &renames).map_err(|error| self.failure(&error))?;
        let old_name = |id: u16| old.blocks.entries()[usize::from(id)].name.clone();
        let renamed: Vec<_> = renames.into_iter().map(|(id, new)| (old_name(id), new)).collect();

        let had = things(self.current.dimensions.iter().map(|dimension| &dimension.world));
        let has = things(worlds.iter().map(|(_, world)| world));
        let is_renamed = |thing: &&String| {
            renamed.iter().any(|(old, _)| **thing == format!("block {}", base(old)))
        };
        Ok(Upgrade {
            added: has.difference(&had).cloned().collect(),
            dropped: had.difference(&has).filter(|thing| !is_renamed(thing)).cloned().collect(),
            unfinished,
            next: Current::new(recipe.clone(), self.current.version + 1, names, worlds)
                .map_err(|error| self.failure(&error))?,
            previous: self.current.recipe.clone(),
            before,
            changes: Change::between(&self.current.recipe, recipe),
            kept,
            choices,
            renamed,
        })
    }

    /// Finishes the structures and gateways that stored chunks have begun, and then makes new
    /// chunks by the new recipe.
    /// If it is cut short, the save still has its old recipe.
    pub fn upgrade(&mut self, upgrade: Upgrade, options: &Options) -> Result<(), Error> {
        self.require_writable()?;
        let is_same_recipe = std::sync::Arc::ptr_eq(&upgrade.previous.0, &self.current.recipe.0);
        if !is_same_recipe || upgrade.before.chunks() != self.summary()?.chunks() {
            return Err(Error::advice(
                "the save has changed since this upgrade was planned",
                "plan it again",
            ));
        }
        let workers = options.workers()?;
        for (dimension, positions) in self.current.dimensions.iter().zip(&upgrade.unfinished) {
            let world = SavedWorld::new(self, dimension);
            positions.chunks(256).try_for_each(|batch| {
                world.store(&world.generate_all(batch, &workers, options), Durability::Crash)?;
                options.cancel.check().map_err(Error::canceled)
            })?;
        }
        let next = upgrade.next;
        self.with_store(|store| {
            store.atomically(Durability::PowerCut, |store| {
                store.add_recipe(&next.recipe.to_json(), &upgrade.choices, &next.names)
            })
        })?;
        self.current = next;
        Ok(())
    }

    /// A dimension that has chunks, or that a stored gateway leads to, must stay and keep its heights.
    fn require_same_frame(
        &self,
        worlds: &[(String, World)],
        stored: &Summary,
        unfinished: &[Vec<[i32; 2]>],
    ) -> Result<(), Error> {
        for (old, unfinished) in self.current.dimensions.iter().zip(unfinished) {
            let tie = match (stored.has_chunks_in(&old.name), unfinished.is_empty()) {
                (true, _) => "chunks of",
                (false, false) => "a gateway to",
                (false, true) => continue,
            };
            let heights = old.world.heights();
            if !worlds.iter().any(|(name, world)| *name == old.name && world.heights() == heights) {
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
        worlds: &[(String, World)],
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
                resolved.push((id, full_name(&wanted, worlds)?));
            }
        }
        Ok(resolved)
    }
}

/// The names of a save, grown by those of a recipe's worlds.
pub(super) fn names_with(
    mut names: Names,
    worlds: &[(String, World)],
    renames: &[(u16, String)],
) -> Result<Names, StoreError> {
    let legends = || worlds.iter().map(|(_, world)| world.legends());
    names.blocks.update(legends().flat_map(|legends| &legends.blocks), renames)?;
    names.biomes.update(legends().flat_map(|legends| &legends.biomes), &[])?;
    names.terrains.update(legends().flat_map(|legends| &legends.terrains), &[])?;
    Ok(names)
}

/// A block's name with every state, from the first dimension that has it.
fn full_name(name: &str, worlds: &[(String, World)]) -> Result<String, Error> {
    let find = |(_, world): &(String, World)| {
        let blocks = world.inner().blocks();
        blocks.find(name, &key![]).map(|block| blocks[block].entry.name.clone())
    };
    let found = worlds.iter().map(find).find(Result::is_ok).unwrap_or_else(|| find(&worlds[0]));
    found.map_err(|problem| {
        Error::advice(
            format!("cannot rename to `{name}`: {}", problem.message),
            problem.help.unwrap_or_default(),
        )
    })
}

fn base(name: &str) -> &str {
    name.split_once('[').map_or(name, |(base, _)| base)
}

/// Every dimension, block, biome and terrain, as "block stone".
fn things<'a>(worlds: impl Iterator<Item = &'a World>) -> BTreeSet<String> {
    let mut things = BTreeSet::new();
    for world in worlds {
        let legends = world.legends();
        things.insert(format!("dimension {}", world.dimension_name()));
        for (kind, entries) in
            [("block", &legends.blocks), ("biome", &legends.biomes), ("terrain", &legends.terrains)]
        {
            things.extend(entries.iter().map(|entry| format!("{kind} {}", base(&entry.name))));
        }
    }
    things
}
