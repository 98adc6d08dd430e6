//! A player's way through a route map.

use serde::{Deserialize, Serialize};

use super::{RouteNode, Routes};
use crate::Error;

const FORMAT: &str = "mapwright-progress";
const VERSION: u32 = 1;

/// The nodes that a player has visited. They always form a route from the start.
#[derive(Clone, Debug)]
pub struct Progress {
    routes: Routes,
    visited: Vec<usize>,
}

#[derive(Serialize, Deserialize)]
struct Saved {
    format: String,
    version: u32,
    /// The digest of the map.
    map: String,
    visited: Vec<usize>,
}

impl Progress {
    /// A player at the start.
    pub fn new(routes: &Routes) -> Self {
        Self { routes: routes.clone(), visited: vec![routes.start()] }
    }

    /// The node that the player is at.
    pub fn node(&self) -> RouteNode<'_> {
        let node = self.visited.last().and_then(|&id| self.routes.node(id));
        node.expect("the start is visited, and only nodes are added")
    }

    /// The nodes so far, from the start to the present one.
    pub fn visited(&self) -> &[usize] {
        &self.visited
    }

    /// The nodes that the player may move to, from the left.
    pub fn choices(&self) -> &[usize] {
        self.routes.next(self.node().id)
    }

    /// Whether the player is at the final node.
    pub fn is_finished(&self) -> bool {
        self.visited.last() == Some(&self.routes.final_node())
    }

    /// Moves to one of the choices. Any other move is refused and changes nothing.
    pub fn move_to(&mut self, id: usize) -> Result<RouteNode<'_>, Error> {
        if !self.choices().contains(&id) {
            let help = match self.choices() {
                [] => "no path leads on from there".to_owned(),
                choices => format!("the choices are {choices:?}"),
            };
            return Err(Error::advice(
                format!("no path leads from node {} to node {id}", self.node().id),
                help,
            ));
        }
        self.visited.push(id);
        Ok(self.node())
    }

    /// The progress as JSON. It holds the map's digest, and not the map: save that too, or its
    /// resolved recipe and its seed.
    pub fn to_json(&self) -> String {
        let (map, visited) = (self.routes.0.digest.clone(), self.visited.clone());
        serde_json::json!(Saved { format: FORMAT.to_owned(), version: VERSION, map, visited })
            .to_string()
    }

    /// Reads saved progress, which must be a legal way through this very map.
    pub fn from_json(routes: &Routes, text: &str) -> Result<Self, Error> {
        let unreadable = |why: &str| {
            Error::advice(
                format!("this is not saved progress: {why}"),
                "pass what `Progress::to_json` gave",
            )
        };
        let saved: Saved = mapwright_map::read_resaved(text.trim_start_matches('\u{feff}'))
            .map_err(|error| unreadable(&error.to_string()))?;
        if saved.format != FORMAT {
            return Err(unreadable(&format!("its `format` is not `{FORMAT}`")));
        }
        if saved.version > VERSION {
            return Err(Error::advice(
                format!("the progress is newer than version {VERSION}"),
                "update Mapwright",
            ));
        }
        if saved.map != routes.0.digest {
            let message = format!(
                "the progress belongs to the map {}, not to {}",
                saved.map, routes.0.digest
            );
            return Err(Error::advice(message, "load the map that it was saved with"));
        }
        let moves = saved.visited.strip_prefix(&[routes.start()]);
        let mut progress = Self::new(routes);
        for &id in moves.ok_or_else(|| unreadable("it does not begin at the start"))? {
            progress.move_to(id)?;
        }
        Ok(progress)
    }
}
