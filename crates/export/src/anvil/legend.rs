//! What a dimension's blocks and biomes become.

use std::collections::{BTreeMap, BTreeSet};

use mapwright_formats::minecraft::names::{Kind, Release};
use mapwright_formats::{BlockName, Minecraft};
use mapwright_map::{Entry, Legends, MapError};

use super::contents::entity_of;
use super::state::{Body, State};
use super::{RELEASE_NAME, fit};

/// A state, with what is asked of it at every cell.
#[derive(Clone)]
pub struct Block {
    pub state: State,
    /// Its entry in a palette, as the file has it.
    pub written: Vec<u8>,
    /// A bit for each heightmap that it counts in, in the order of `chunk::HEIGHTMAPS`.
    pub heights: u8,
    /// Whether what lies around it can change it.
    pub is_fitted: bool,
    pub entity: Option<&'static str>,
}

impl Block {
    pub fn new(state: State) -> Self {
        let mut written = Vec::new();
        state.tag().write_value(&mut written).expect("memory takes any write");
        let stops = state.body != Body::Soft && !state.is(&["*_carpet", "lily_pad", "sea_pickle"]);
        let moves = stops || state.is_wet() || state.id == "lava";
        let counts = [!state.is_air(), stops, moves, moves && !state.is(&["*_leaves"])];
        let heights = counts.into_iter().rfold(0, |bits, counts| bits << 1 | u8::from(counts));
        Self {
            written,
            heights,
            is_fitted: fit::applies_to(&state),
            entity: entity_of(&state),
            state,
        }
    }
}

pub struct Legend {
    /// Air first.
    pub blocks: Vec<Block>,
    /// For each block of the dimension, its place in `blocks`.
    pub ids: Vec<u16>,
    pub biomes: Vec<String>,
}

/// What has no name in Minecraft, by the table that should give it one.
#[derive(Default)]
pub struct Nameless(BTreeMap<&'static str, BTreeSet<String>>);

impl Nameless {
    fn add(&mut self, table: &'static str, what: String) {
        self.0.entry(table).or_default().insert(what);
    }

    /// Adds the entries for items and creatures that name nothing.
    pub fn add_things(&mut self, settings: &Minecraft, release: &Release) {
        for (table, kind, names) in [
            ("items", Kind::Item, &settings.items),
            ("creatures", Kind::Entity, &settings.creatures),
        ] {
            for (own, name) in
                names.0.iter().filter(|(_, name)| !name.is_empty() && !name.contains('*'))
            {
                if release.find(kind, name).is_none() {
                    self.add(table, format!("`{own}` as `{name}`"));
                }
            }
        }
    }

    pub fn refuse(self) -> Result<(), MapError> {
        let list = |(table, names): (&&str, &BTreeSet<String>)| {
            format!("the {table} {}", Vec::from_iter(names.iter().cloned()).join(", "))
        };
        let tables =
            Vec::from_iter(self.0.keys().map(|table| format!("`export.minecraft.{table}`")));
        let all = Vec::from_iter(self.0.iter().map(list)).join("; ");
        let error = MapError::new(format!("Minecraft {RELEASE_NAME} lacks {all}"));
        if tables.is_empty() {
            Ok(())
        } else {
            Err(error.help(format!("name each in {}", tables.join(" and "))))
        }
    }
}

impl Legend {
    /// What has no name becomes air or plains, and is added to `nameless`.
    pub fn new(
        legends: &Legends,
        settings: &Minecraft,
        release: &Release,
        nameless: &mut Nameless,
    ) -> Result<Self, MapError> {
        let (mut blocks, mut ids) = (vec![Block::new(State::known("air"))], Vec::new());
        let mut known = BTreeMap::from([("air".to_owned(), 0)]);
        for entry in &legends.blocks {
            let state = state_of(entry, settings.blocks.rename(&entry.name)?, release)
                .unwrap_or_else(|what| {
                    nameless.add("blocks", what);
                    State::known("air")
                });
            ids.push(*known.entry(state.to_string()).or_insert_with(|| {
                blocks.push(Block::new(state));
                blocks.len() as u16 - 1
            }));
        }
        let mut biomes = Vec::new();
        for Entry { name, .. } in &legends.biomes {
            let stated = settings.biomes.rename(name)?;
            biomes.push(release.find(Kind::Biome, stated.as_ref().unwrap_or(name)).unwrap_or_else(
                || {
                    nameless.add(
                        "biomes",
                        stated.map_or(format!("`{name}`"), |it| format!("`{name}` as `{it}`")),
                    );
                    "minecraft:plains".to_owned()
                },
            ));
        }
        Ok(Self { blocks, ids, biomes })
    }
}

/// A block without an entry keeps those of its states that Minecraft has. The error names what it lacks.
fn state_of(entry: &Entry, stated: Option<String>, release: &Release) -> Result<State, String> {
    let own = BlockName::new(&entry.name).base;
    let Some(name) = release.find(Kind::Block, stated.as_ref().unwrap_or(&entry.name)) else {
        return Err(stated.map_or(format!("`{own}`"), |it| {
            format!("`{own}` as `{}`", BlockName::new(&it).base)
        }));
    };
    let (mut state, refused) = State::new(&name);
    if stated.is_some() && !refused.is_empty() {
        return Err(format!("`{own}` as `{}[{}]`", state.id, refused.join(",")));
    }
    if !name.contains("waterlogged=") {
        state = state.with("waterlogged", entry.flag("waterlogged"));
    }
    Ok(if name.contains("persistent=") { state } else { state.with("persistent", true) })
}
