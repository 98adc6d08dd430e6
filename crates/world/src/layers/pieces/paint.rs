//! What one character of a piece means.

use mapwright_core::{KeyPath, Problem};
use mapwright_recipe::Data;

use super::Turn;
use super::settings::{Facing, PieceTables, Symbol};
use super::weights::{Weighted, index_of, weights};
use crate::model::{BlockId, BlockSet, Blocks, Class, CreatureSettings, Marker, check_id};

/// A compiled [`Symbol`].
#[derive(Debug)]
pub(crate) struct Paint {
    pub blocks: Weighted<BlockId>,
    pub replaces: Option<BlockSet>,
    pub integrity: Option<f64>,
    pub loot: Option<String>,
    pub is_door: bool,
    pub(super) joint: Option<(String, Option<usize>)>,
    notes: Notes,
}

/// What a symbol tells the game.
#[derive(Debug)]
struct Notes {
    mark: Option<String>,
    creature: Option<(String, CreatureSettings)>,
    facing: Option<Facing>,
    data: Data,
}

impl Paint {
    pub(super) fn new(
        symbol: &Symbol,
        key: &KeyPath,
        tables: &PieceTables,
        blocks: &Blocks,
    ) -> Result<Self, Problem> {
        let mut choices =
            weights(&symbol.blocks, &key.join("blocks"), |name, key| blocks.find(name, key))?;
        if let Some(name) = &symbol.block {
            choices.push((blocks.find(name, &key.join("block"))?, 1.0));
        }
        let is_empty = choices.is_empty() && symbol.mark.is_none() && symbol.creature.is_none();
        if symbol.joint.is_none() && (symbol.pool.is_some() || is_empty) {
            let message =
                "a symbol needs a block, a joint, a mark or a creature, and a pool needs a joint";
            return Err(Problem::new(key.clone(), message)
                .help("add `block = \"...\"` or `joint = \"...\"`"));
        }
        Problem::unless_within(key.join("integrity"), symbol.integrity.unwrap_or(1.0), 0.0..=1.0)?;
        symbol.loot.iter().try_for_each(|id| {
            index_of(tables.loot, "loot table", id, &key.join("loot")).map(drop)
        })?;
        let pool = symbol
            .pool
            .as_ref()
            .map(|id| index_of(tables.pools, "pool", id, &key.join("pool")))
            .transpose()?;
        Ok(Self {
            blocks: choices,
            replaces: symbol
                .replaces
                .as_ref()
                .map(|list| blocks.set(list, &key.join("replaces")))
                .transpose()?,
            integrity: symbol.integrity,
            loot: symbol.loot.clone(),
            is_door: symbol.door,
            notes: Notes::new(symbol, key, tables)?,
            joint: symbol.joint.clone().map(|name| (name, pool)),
        })
    }
}

impl Paint {
    /// Whether any of its blocks has this class.
    pub fn may_be(&self, class: Class, blocks: &Blocks) -> bool {
        self.blocks.iter().any(|&(block, weight)| weight > 0.0 && blocks[block].class == class)
    }

    /// Whether it has loot, a mark or a creature.
    pub fn has_markers(&self) -> bool {
        self.loot.is_some() || self.notes.mark.is_some() || self.notes.creature.is_some()
    }

    /// Its mark and its creature, at a place in the structure with this id.
    pub fn notes(&self, structure: &str, at: [i64; 3], turn: Turn) -> impl Iterator<Item = Marker> {
        let Notes { mark, creature, facing, data } = &self.notes;
        let mark = mark.as_deref().map(|name| {
            Marker::new("mark", at).with("name", name).with("structure", structure).with_data(data)
        });
        let creature = creature.as_ref().map(|(id, own)| own.marker(id, structure, at));
        let facing =
            facing.map(|side| ["north", "east", "south", "west"][turn.side(side as usize)]);
        let faced =
            move |marker| facing.into_iter().fold(marker, |it: Marker, way| it.with("facing", way));
        mark.into_iter().chain(creature).map(faced)
    }
}

impl Notes {
    fn new(symbol: &Symbol, key: &KeyPath, tables: &PieceTables) -> Result<Self, Problem> {
        let Symbol { mark, creature, facing, data, .. } = symbol;
        mark.iter().try_for_each(|name| check_id(name, &key.join("mark")))?;
        let creature = creature.as_ref().map(|id| {
            index_of(tables.creatures, "creature", id, &key.join("creature"))?;
            let mut own = tables.creatures[id].clone();
            own.data.extend(data.clone());
            Ok((id.clone(), own))
        });
        let creature = creature.transpose()?;
        if mark.is_none() && creature.is_none() && (facing.is_some() || !data.is_empty()) {
            let name = if facing.is_some() { "facing" } else { "data" };
            let problem =
                Problem::new(key.join(name), format!("`{name}` belongs to a mark or a creature"));
            return Err(problem.help("add `mark = \"...\"`, or leave it out"));
        }
        Ok(Self { mark: mark.clone(), creature, facing: *facing, data: data.clone() })
    }
}
