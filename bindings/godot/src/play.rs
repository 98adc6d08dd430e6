//! What a player has seen of a cave, and walked of a route map.

use binding::records::RoutesInfo;
use godot::prelude::*;
use mapwright::{Fog, Progress, Routes};

use crate::convert;
use crate::failure::Outcome;
use crate::map::MapwrightMap;

/// What one player has explored of one cave. Outside the map nothing is seen.
#[derive(GodotClass)]
#[class(no_init)]
pub struct MapwrightFog {
    pub inner: Fog,
}

#[godot_api]
impl MapwrightFog {
    /// The fog over a cave, with nothing explored.
    #[func]
    fn create(map: Gd<MapwrightMap>) -> Outcome<Gd<Self>> {
        Ok(Gd::from_object(Self { inner: Fog::new(&map.bind().inner)? }))
    }

    /// Restores what `to_json` saved from the same map.
    #[func]
    fn from_json(map: Gd<MapwrightMap>, text: String) -> Outcome<Gd<Self>> {
        Ok(Gd::from_object(Self { inner: Fog::from_json(&map.bind().inner, &text)? }))
    }

    #[func]
    fn to_json(&self) -> String {
        self.inner.to_json()
    }

    /// The cells that a player on this cell sees now.
    #[func]
    fn get_visible_from(&self, cell: i32) -> PackedInt32Array {
        convert::cells(self.inner.visible_from(cell as usize))
    }

    /// Explores all that is visible from a cell, and gives the cells that were dark before.
    #[func]
    fn reveal(&mut self, cell: i32) -> PackedInt32Array {
        convert::cells(self.inner.reveal(cell as usize))
    }

    #[func]
    fn is_explored(&self, cell: i32) -> bool {
        self.inner.is_explored(cell as usize)
    }

    #[func]
    fn get_explored(&self) -> PackedInt32Array {
        convert::cells(self.inner.explored())
    }

    /// How brightly to draw a cell, from 0 where it is unexplored to 1.
    #[func]
    fn get_light(&self, cell: i32) -> f32 {
        self.inner.light(cell as usize)
    }
}

/// The nodes that a player has visited on a route map.
#[derive(GodotClass)]
#[class(no_init)]
struct MapwrightProgress {
    inner: Progress,
    /// Every node of the map, by its `id`.
    #[var(no_set)]
    nodes: Array<VarDictionary>,
}

impl MapwrightProgress {
    fn of(routes: &Routes, inner: Progress) -> Gd<Self> {
        let nodes = convert::records(RoutesInfo::from(routes).nodes).into_read_only();
        Gd::from_object(Self { inner, nodes })
    }

    fn nodes_with(&self, ids: &[usize]) -> Array<VarDictionary> {
        ids.iter().map(|&id| self.nodes.at(id)).collect()
    }
}

#[godot_api]
impl MapwrightProgress {
    /// A player at the start of a route map.
    #[func]
    fn create(map: Gd<MapwrightMap>) -> Outcome<Gd<Self>> {
        let routes = Routes::new(map.bind().inner.clone())?;
        Ok(Self::of(&routes, Progress::new(&routes)))
    }

    /// Restores what `to_json` saved from the same map.
    #[func]
    fn from_json(map: Gd<MapwrightMap>, text: String) -> Outcome<Gd<Self>> {
        let routes = Routes::new(map.bind().inner.clone())?;
        Ok(Self::of(&routes, Progress::from_json(&routes, &text)?))
    }

    #[func]
    fn to_json(&self) -> String {
        self.inner.to_json()
    }

    /// The node that the player is at.
    #[func]
    fn get_node(&self) -> VarDictionary {
        self.nodes.at(self.inner.node().id)
    }

    #[func]
    fn get_visited(&self) -> Array<VarDictionary> {
        self.nodes_with(self.inner.visited())
    }

    /// The nodes that the player may move to.
    #[func]
    fn get_choices(&self) -> Array<VarDictionary> {
        self.nodes_with(self.inner.choices())
    }

    #[func]
    fn is_finished(&self) -> bool {
        self.inner.is_finished()
    }

    /// Moves to the choice with this `id`.
    #[func]
    fn move_to(&mut self, id: i64) -> Outcome<()> {
        let wrong =
            |_| binding::input_error(format!("there is no node {id}"), "give a choice's `id`");
        self.inner.move_to(id.try_into().map_err(wrong)?)?;
        Ok(())
    }
}
