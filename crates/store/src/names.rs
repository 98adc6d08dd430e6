//! The names that stored chunks count by.

use std::collections::BTreeMap;

use mapwright_map::Entry;
use rusqlite::params;

use crate::{Store, StoreError};

/// Every block, biome and terrain that the save has ever known.
#[derive(Clone, Debug, Default)]
pub struct Names {
    /// Blocks, each state apart.
    pub blocks: Table,
    /// Biomes.
    pub biomes: Table,
    /// Terrains.
    pub terrains: Table,
}

/// Names by id. No id is ever dropped or given to another thing.
#[derive(Clone, Debug, Default)]
pub struct Table {
    entries: Vec<Entry>,
    /// For each id, the one that it now stands for: itself, unless it was renamed.
    current: Vec<u16>,
    /// The ids that were not renamed.
    by_name: BTreeMap<String, u16>,
}

impl Table {
    /// Each id's entry, as the last recipe that had it described it.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The names in use, with their ids.
    pub fn names(&self) -> impl Iterator<Item = (&str, u16)> {
        self.by_name.iter().map(|(name, &id)| (name.as_str(), id))
    }

    /// The id of a name in use.
    pub fn find(&self, name: &str) -> Option<u16> {
        self.by_name.get(name).copied()
    }

    /// What a name stands for today, given by a recipe under which the table had so many ids.
    /// Where that is not known, it is the first thing that had the name.
    pub fn find_earlier(&self, name: &str, count: Option<usize>) -> Option<u16> {
        let named = |entry: &Entry| entry.name == name;
        let id = match count {
            Some(count) => self.entries.get(..count)?.iter().rposition(named),
            None => self.entries.iter().position(named),
        };
        Some(self.current[id?])
    }

    /// What a stored id stands for today, or `None` if it is no id.
    pub fn current(&self, id: u16) -> Option<u16> {
        self.current.get(usize::from(id)).copied()
    }

    /// Takes in a new recipe's entries. Each of `renames` is an id and its new name among them.
    /// A renamed id gives up its name first, so two names can be swapped.
    pub fn update<'a>(
        &mut self,
        entries: impl IntoIterator<Item = &'a Entry>,
        renames: &[(u16, String)],
    ) -> Result<(), StoreError> {
        for (old, _) in renames {
            self.by_name.remove(&self.entries[usize::from(*old)].name);
        }
        for entry in entries {
            match self.find(&entry.name) {
                Some(id) => self.entries[usize::from(id)] = entry.clone(),
                None => self.push(entry.clone(), None)?,
            }
        }
        for (old, name) in renames {
            let new = self.by_name[name];
            self.current.iter_mut().filter(|id| *id == old).for_each(|id| *id = new);
        }
        Ok(())
    }

    fn push(&mut self, entry: Entry, renamed_to: Option<u16>) -> Result<(), StoreError> {
        let id = u16::try_from(self.entries.len()).map_err(|_| StoreError::TooManyNames)?;
        if renamed_to.is_none() {
            self.by_name.insert(entry.name.clone(), id);
        }
        self.entries.push(entry);
        self.current.push(renamed_to.unwrap_or(id));
        Ok(())
    }
}

impl Store {
    /// The save's names.
    pub fn names(&self) -> Result<Names, StoreError> {
        Ok(Names {
            blocks: self.table("block")?,
            biomes: self.table("biome")?,
            terrains: self.table("terrain")?,
        })
    }

    /// Stores names that grew from the save's own.
    pub(crate) fn put_names(&self, names: &Names) -> Result<(), StoreError> {
        let mut put =
            self.connection.prepare("INSERT OR REPLACE INTO names VALUES (?, ?, ?, ?)")?;
        for (kind, table) in
            [("block", &names.blocks), ("biome", &names.biomes), ("terrain", &names.terrains)]
        {
            for ((id, entry), &current) in (0..=u16::MAX).zip(&table.entries).zip(&table.current) {
                let entry = serde_json::json!(entry).to_string();
                put.execute(params![kind, id, entry, (current != id).then_some(current)])?;
            }
        }
        Ok(())
    }

    fn table(&self, kind: &str) -> Result<Table, StoreError> {
        let damaged = || StoreError::Damaged(format!("its table of {kind} names is incomplete"));
        let mut query = self
            .connection
            .prepare("SELECT id, entry, renamed_to FROM names WHERE kind = ? ORDER BY id")?;
        let (mut rows, mut table) = (query.query([kind])?, Table::default());
        while let Some(row) = rows.next()? {
            let in_place = usize::from(row.get::<_, u16>(0)?) == table.entries.len();
            let entry = serde_json::from_str(&row.get::<_, String>(1)?).ok().filter(|_| in_place);
            table.push(entry.ok_or_else(damaged)?, row.get(2)?)?;
        }
        let sound = table.current.iter().all(|&id| table.current(id) == Some(id));
        if sound { Ok(table) } else { Err(damaged()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ids_survive_a_swap_and_a_chain_of_renames() {
        let entries = |names: &[&str]| Vec::from_iter(names.iter().map(|&name| Entry::new(name)));
        let mut table = Table::default();
        let name = |table: &Table, id| {
            table.entries()[usize::from(table.current(id).unwrap())].name.clone()
        };
        table.update(&entries(&["sand", "clay"]), &[]).unwrap();
        table
            .update(&entries(&["sand", "clay"]), &[(0, "clay".into()), (1, "sand".into())])
            .unwrap();
        assert_eq!([name(&table, 0), name(&table, 1)], ["clay", "sand"]);
        let clay = table.find("clay").unwrap();
        table.update(&entries(&["loam"]), &[(clay, "loam".into())]).unwrap();
        assert_eq!([name(&table, 0), name(&table, 1)], ["loam", "sand"]);
    }
}
