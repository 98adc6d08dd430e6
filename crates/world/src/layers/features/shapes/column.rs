//! Anything one block wide: a flower, a cane, a vine, a stalactite.

use mapwright_core::{Problem, Rng};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::TALLEST;
use crate::compile::{MATTER, Mix, Reader, Weights};
use crate::model::BlockId;

/// A stack of blocks. Where there is less room than it would like, it is shorter.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ColumnSettings {
    /// What it is made of.
    pub block: Weights,
    /// Its first block, if that differs.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub base: Option<Weights>,
    /// Its last block, if that differs. A column of one block is all tip.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tip: Option<Weights>,
    /// The least and the most blocks, from 1 to 96.
    pub height: [i32; 2],
}

#[derive(Clone, Debug)]
pub(crate) struct Column {
    body: Mix,
    base: Mix,
    tip: Mix,
    pub height: [i32; 2],
}

impl Column {
    pub fn new(settings: &ColumnSettings, reader: &Reader) -> Result<Self, Problem> {
        reader.span("height", settings.height, 1..=TALLEST)?;
        let body = reader.mix("block", &settings.block, MATTER)?;
        let end = |name, weights: &Option<Weights>| match weights {
            Some(weights) => reader.mix(name, weights, MATTER),
            None => Ok(body.clone()),
        };
        let (base, tip) = (end("base", &settings.base)?, end("tip", &settings.tip)?);
        Ok(Self { body, base, tip, height: settings.height })
    }

    pub fn of_one(block: BlockId) -> Self {
        let mix = || Mix::only(block);
        Self { body: mix(), base: mix(), tip: mix(), height: [1, 1] }
    }

    pub fn blocks(&self) -> impl Iterator<Item = BlockId> {
        [&self.body, &self.base, &self.tip].into_iter().flat_map(Mix::all).copied()
    }

    /// Its blocks from base to tip: none, if even its least height is more than the room.
    pub fn grow(&self, room: i32, mut rng: Rng) -> impl Iterator<Item = BlockId> {
        let [least, most] = self.height;
        let height = if room < least { 0 } else { rng.range(least..=most.min(room)) };
        (1..=height).map(move |step| match step {
            _ if step == height => *self.tip.pick(&mut rng),
            1 => *self.base.pick(&mut rng),
            _ => *self.body.pick(&mut rng),
        })
    }
}
