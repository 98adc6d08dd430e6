//! The streams of the pages that fly over a world.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

use mapwright::internal::{buffer, stream_after, world_stages};
use mapwright::{ChunkId, ChunkView, Stream, Streaming};
use serde::Deserialize;
use serde_json::{Value as Json, json};

use super::requests::Job;
use super::{Answer, Engine};
use crate::refusal::Refusal;

/// The oldest ends when one more begins.
const MOST_FLIGHTS: usize = 3;
const RADIUS: u32 = 6;
const MOST_UPDATES: usize = 32;
/// What the page gets of each surface, in this order.
const BUFFERS: [&str; 6] = ["positions", "normals", "uvs", "colors", "shades", "indices"];

#[derive(Deserialize)]
pub(super) struct Flying {
    job: Job,
    /// The page takes a new name whenever anything but the viewer changes.
    flight: String,
    stage: Option<usize>,
    distance: u32,
    viewer: [i32; 2],
}

#[derive(Default)]
pub(super) struct Flights(Mutex<VecDeque<(String, Arc<Stream>)>>);

impl Engine {
    pub(super) fn world_steps(&self, job: &Job) -> Result<Answer, Refusal> {
        let stages = world_stages(&self.caches.world(job)?);
        Ok(Answer::json(&&stages[..stages.len() - 1]))
    }

    /// The next updates, and whether they begin from nothing. There are none once all is shown.
    pub(super) fn fly(&self, flying: &Flying) -> Result<Answer, Refusal> {
        let (stream, is_new) = self.stream_of(flying)?;
        stream.set_viewers(&[flying.viewer])?;
        let (mut updates, mut bytes) = (Vec::new(), Vec::new());
        let ready = stream.wait().into_iter().chain(std::iter::from_fn(|| stream.poll()));
        for update in ready.take(MOST_UPDATES) {
            update.failed.into_iter().try_for_each(|(_, error)| Err(error))?;
            let show = update
                .show
                .iter()
                .map(|view| packed(view, &mut bytes))
                .collect::<Result<Json, _>>()?;
            updates.push(
                json!({"hide": update.hide.into_iter().map(key).collect::<Json>(), "show": show}),
            );
        }
        Ok(Answer::parcel(&json!({"isNew": is_new, "updates": updates}), &bytes))
    }

    fn stream_of(&self, flying: &Flying) -> Result<(Arc<Stream>, bool), Refusal> {
        let world = self.caches.world(&flying.job)?;
        let mut flights = self.flights.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, stream)) = flights.iter().find(|(name, _)| *name == flying.flight) {
            return Ok((stream.clone(), false));
        }
        let streaming = Streaming::new().radius(RADIUS).distance(flying.distance).collisions(false);
        let stream = Arc::new(match flying.stage {
            Some(stage) => stream_after(&world, stage, &streaming),
            None => world.stream(&streaming),
        }?);
        flights.truncate(MOST_FLIGHTS - 1);
        flights.push_front((flying.flight.clone(), stream.clone()));
        Ok((stream, true))
    }
}

fn key(id: ChunkId) -> String {
    format!("{} {:?}", id.scale, id.position)
}

/// Adds a view's buffers to the bytes, and tells of them.
fn packed(view: &ChunkView, bytes: &mut Vec<u8>) -> Result<Json, Refusal> {
    let mut parts = Vec::new();
    for (surface, _) in view.mesh.parts() {
        let buffers = BUFFERS.iter().map(|name| buffer(&view.mesh, surface.name(), name));
        let buffers = buffers.collect::<Result<Vec<_>, _>>()?;
        parts.push(json!({"surface": surface.name(), "sizes": buffers.iter().map(|it| it.len()).collect::<Json>()}));
        buffers.into_iter().for_each(|it| bytes.extend_from_slice(it));
    }
    Ok(json!({"key": key(view.id), "origin": view.id.origin(), "parts": parts}))
}
