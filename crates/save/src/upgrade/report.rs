//! What an upgrade would change, as text and as JSON.

use std::collections::BTreeSet;
use std::fmt;

use mapwright_core::{KeyPath, key};
use mapwright_recipe::player_options::{DECLARED, VALUES};
use serde::Serialize;
use serde_json::{Value as Json, json};

use super::{Kept, Upgrade};

/// Items of a list that the text shows; the JSON has all.
const MOST_SHOWN: usize = 12;

/// Letters of a value that the text shows, and how many of them may come before the first change.
const MOST_LETTERS: usize = 48;
const LEAD: usize = 16;

/// A key whose value changes. Null stands for a key that is absent.
#[derive(Serialize)]
pub(super) struct Change {
    key: String,
    old: Json,
    new: Json,
}

impl Change {
    /// All that differs: the options' values first, and their declarations last.
    pub fn between(old: &Json, new: &Json) -> Vec<Self> {
        let mut found = Vec::new();
        Self::under(&key![], old, new, &mut found);
        found.sort_by_key(|change| {
            let top = change.key.split('.').next();
            (top != Some(VALUES), top == Some(DECLARED))
        });
        found
    }

    fn under(at: &KeyPath, old: &Json, new: &Json, found: &mut Vec<Self>) {
        let are_tables = old.is_object() && new.is_object();
        if are_tables || *at == key![VALUES] {
            let tables = [old, new].into_iter().filter_map(Json::as_object);
            for key in BTreeSet::from_iter(tables.flat_map(|table| table.keys())) {
                Self::under(&at.join(key), &old[key], &new[key], found);
            }
        } else if old != new {
            found.push(Self { key: at.to_string(), old: old.clone(), new: new.clone() });
        }
    }
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [old, new] = [&self.old, &self.new]
            .map(|value| if value.is_null() { "(none)".to_owned() } else { value.to_string() });
        let common = old.chars().zip(new.chars()).take_while(|(old, new)| old == new).count();
        let [old, new] = [old, new].map(|text| excerpt(&text, common));
        write!(f, "{}: {old} -> {new}", self.key)
    }
}

/// A text, or of a long one the part around a letter.
fn excerpt(text: &str, around: usize) -> String {
    let length = text.chars().count();
    let first = around.saturating_sub(LEAD).min(length.saturating_sub(MOST_LETTERS));
    let part = String::from_iter(text.chars().skip(first).take(MOST_LETTERS));
    let dots = |is_cut| if is_cut { "..." } else { "" };
    format!("{}{part}{}", dots(first > 0), dots(first + MOST_LETTERS < length))
}

impl Upgrade {
    /// Whether it would change nothing.
    pub fn is_empty(&self) -> bool {
        self.changes.is_empty() && self.renamed.is_empty()
    }

    /// `settings`, `changes`, `kept`, `added`, `dropped`, `renamed`, `chunks_kept`, `chunks_edited`,
    /// `chunks_to_finish` and `blend`, as JSON. Each of `changes` is one of `settings` as a `key` with its
    /// `old` and `new` values; each of `kept` is a `key` with its `value` and the one `passed_over`.
    pub fn to_json(&self) -> String {
        let Self { changes, kept, added, dropped, renamed, before, .. } = self;
        let settings = Vec::from_iter(changes.iter().map(|change| &change.key));
        let all = json!({
                   "settings": settings, "changes": changes, "kept": kept,
                   "added": added, "dropped": dropped, "renamed": renamed,
                   "chunks_kept": before.chunks(), "chunks_edited": before.edited(), "chunks_to_finish": self.to_finish(),
        "blend": self.blend,
               });
        format!("{all:#}\n")
    }

    fn to_finish(&self) -> usize {
        self.unfinished.iter().map(Vec::len).sum()
    }
}

impl fmt::Display for Upgrade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for Kept { key, value, passed_over } in &self.kept {
            writeln!(f, "{key} stays {value}, though the new recipe has {passed_over}")?;
        }
        if self.is_empty() {
            return writeln!(f, "the save has this recipe already");
        }
        let changes = Vec::from_iter(self.changes.iter().map(Change::to_string));
        let renamed =
            Vec::from_iter(self.renamed.iter().map(|(old, new)| format!("{old} -> {new}")));
        let lists = [
            ("settings that change", &changes),
            ("new", &self.added),
            ("no longer generated, and kept where stored", &self.dropped),
            ("renamed, in stored chunks too", &renamed),
        ];
        for (title, items) in lists.into_iter().filter(|(_, items)| !items.is_empty()) {
            writeln!(f, "{title}:")?;
            items.iter().take(MOST_SHOWN).try_for_each(|item| writeln!(f, "  {item}"))?;
            if items.len() > MOST_SHOWN {
                writeln!(f, "  and {} more", items.len() - MOST_SHOWN)?;
            }
        }
        writeln!(
            f,
            "{} stored chunks stay as they are, {} of them edited",
            self.before.chunks(),
            self.before.edited()
        )?;
        if self.blend > 0 {
            writeln!(f, "new land blends into theirs within {} blocks", self.blend)?;
        }
        writeln!(
            f,
            "{} more are made by the old recipe first, to finish the structures and gateways that those have begun",
            self.to_finish()
        )
    }
}

impl fmt::Debug for Upgrade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
