//! The names that each release of Minecraft has.

use std::collections::{BTreeMap, BTreeSet};

/// Old and new names of the same thing.
const RENAMED: [[&str; 2]; 4] = [
    ["grass", "short_grass"],
    ["grass_path", "dirt_path"],
    ["chain", "iron_chain"],
    ["sign", "oak_sign"],
];

/// What a name is of.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Kind {
    Block,
    Item,
    Entity,
    Biome,
}

/// The names of one release.
pub struct Release {
    /// Its number.
    pub data_version: i32,
    names: BTreeMap<Kind, BTreeSet<&'static str>>,
}

impl Release {
    /// The release with this number.
    pub fn new(data_version: i32) -> Self {
        let mut names: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
        for group in include_str!("names.txt").split("\n\n").skip(1) {
            let mut words = group.split_whitespace();
            let kinds = match words.next() {
                Some("blocks") => &[Kind::Block, Kind::Item][..],
                Some("items") => &[Kind::Item],
                Some("entities") => &[Kind::Entity],
                _ => &[Kind::Biome],
            };
            let (first, end) =
                words.next().and_then(|it| it.split_once("..")).expect("tests read it");
            if (first.parse().unwrap_or(0)..end.parse().unwrap_or(i32::MAX)).contains(&data_version)
            {
                kinds.iter().for_each(|&kind| names.entry(kind).or_default().extend(words.clone()));
            }
        }
        Self { data_version, names }
    }

    /// A name with its namespace, and any states, as this release spells it. A mod's names are
    /// taken as they are.
    pub fn find(&self, kind: Kind, name: &str) -> Option<String> {
        if name.len() > usize::from(u8::MAX)
            || !name.bytes().all(|letter| letter.is_ascii_graphic())
        {
            return None;
        }
        let name = name.strip_prefix("minecraft:").unwrap_or(name);
        let (id, states) = name.split_at(name.find('[').unwrap_or(name.len()));
        if id.contains(':') {
            return Some(name.to_owned());
        }
        let others = RENAMED.iter().filter(|pair| pair.contains(&id)).flatten().copied();
        let id = [id].into_iter().chain(others).find(|id| self.names[&kind].contains(id))?;
        Some(format!("minecraft:{id}{states}"))
    }
}

/// A state's id, without the namespace of the game itself.
pub fn id_of(state: &str) -> &str {
    state.split('[').next().unwrap_or(state).trim_start_matches("minecraft:")
}
