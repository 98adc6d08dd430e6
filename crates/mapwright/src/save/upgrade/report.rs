//! What an upgrade would change, as text and as JSON.

use std::fmt;

use serde_json::json;

use super::Upgrade;

/// Items of a list that the text shows; the JSON has all.
const MOST_SHOWN: usize = 12;

impl Upgrade {
    /// Whether it would change nothing.
    pub fn is_empty(&self) -> bool {
        self.settings.is_empty() && self.renamed.is_empty()
    }

    /// `settings`, `added`, `dropped`, `renamed`, `chunks_kept`, `chunks_edited` and `chunks_to_finish`, as JSON.
    pub fn to_json(&self) -> String {
        let Self { settings, added, dropped, renamed, before, .. } = self;
        let all = json!({
            "settings": settings, "added": added, "dropped": dropped, "renamed": renamed,
            "chunks_kept": before.chunks(), "chunks_edited": before.edited(), "chunks_to_finish": self.to_finish(),
        });
        format!("{all:#}\n")
    }

    fn to_finish(&self) -> usize {
        self.unfinished.iter().map(Vec::len).sum()
    }
}

impl fmt::Display for Upgrade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_empty() {
            return writeln!(f, "the save has this recipe already");
        }
        let renamed =
            Vec::from_iter(self.renamed.iter().map(|(old, new)| format!("{old} -> {new}")));
        let lists = [
            ("settings that change", &self.settings),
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
