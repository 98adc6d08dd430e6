//! The calls that only a world answers.

use mapwright::internal::gateways_within;
use mapwright::{CancelToken, Marker};
use serde_json::{Value as Json, json};

use super::requests::{Column, Job, Locating, Numbers, Sought, Square};
use super::{Answer, Engine};
use crate::refusal::Refusal;

/// Blocks from the middle of the screen within which something is looked for.
const SEARCH_RADIUS: u32 = 16_384;

impl Engine {
    pub(super) fn structures(&self, job: &Job, cancel: &CancelToken) -> Result<Answer, Refusal> {
        let map = self.caches.map(job, cancel)?;
        let structures = map.markers().filter(|marker| marker.kind == "structure");
        let sign = |Marker { fields, .. }| json!({"name": fields.text("name"), "at": fields.numbers("at")});
        Ok(Answer::json(&structures.map(sign).collect::<Json>()))
    }

    pub(super) fn gateways(
        &self,
        Square { job, name, from, side }: &Square,
        cancel: &CancelToken,
    ) -> Result<Answer, Refusal> {
        let world = self.caches.world(job)?.canceled_by(cancel);
        Ok(Answer::json(&gateways_within(&world, name, *from, *side)?))
    }

    /// One layer as little-endian `f32`s. The page colors them, on one scale for all its tiles.
    pub(super) fn numbers(
        &self,
        Numbers { job, layer }: &Numbers,
        cancel: &CancelToken,
    ) -> Result<Answer, Refusal> {
        let map = self.caches.map(job, cancel)?;
        let bytes = map.layer(layer)?.values().flat_map(|value| (value as f32).to_le_bytes());
        Ok(Answer::parcel(&Json::Null, &Vec::from_iter(bytes)))
    }

    /// What is at a height of a column, or else at its ground, and why.
    pub(super) fn column(&self, Column { job, at: [x, z], y }: &Column) -> Result<Answer, Refusal> {
        let world = self.caches.world(job)?;
        let bottom = *world.heights().start();
        // An empty column has its ground below the world.
        let y = y.unwrap_or(world.describe(*x, bottom, *z)?.ground.max(bottom));
        Ok(Answer::json(&world.describe(*x, y, *z)?))
    }

    pub(super) fn locate(
        &self,
        Locating { job, sought, from }: &Locating,
        cancel: &CancelToken,
    ) -> Result<Answer, Refusal> {
        let world = self.caches.world(job)?.canceled_by(cancel);
        let (name, found) = match sought {
            Sought::Spawn => return Ok(Answer::json(&world.spawn()?)),
            Sought::Biome(name) => (name, world.locate_biome(name, *from, SEARCH_RADIUS)?),
            Sought::Structure(name) => (name, world.locate_structure(name, *from, SEARCH_RADIUS)?),
            Sought::Gateway(name) => (name, world.locate_gateway(name, *from, SEARCH_RADIUS)?),
        };
        if let Some(found) = found {
            return Ok(Answer::json(&found));
        }
        let help = match sought {
            Sought::Structure(_) => {
                world.explain_structure(name, *from, SEARCH_RADIUS)?.to_string()
            }
            _ => "look from another place".to_owned(),
        };
        Err(Refusal::new(
            format!("there is no `{name}` within {SEARCH_RADIUS} blocks"),
            help.trim_end(),
        ))
    }
}
