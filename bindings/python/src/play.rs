//! What a player changes: the fog in a cave, and the way through a route map.

use std::sync::{Mutex, MutexGuard, PoisonError};

use mapwright::Routes;
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::map::Map;
use crate::{Outcome, bytes};

/// The lock lets one thread reveal while another draws.
#[pyclass(frozen)]
pub struct Fog {
    fog: Mutex<mapwright::Fog>,
    cells: usize,
}

impl Fog {
    pub fn lock(&self) -> MutexGuard<'_, mapwright::Fog> {
        self.fog.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[pymethods]
impl Fog {
    #[new]
    fn new(map: &Map, saved: Option<&str>) -> Outcome<Self> {
        let fog = match saved {
            Some(saved) => mapwright::Fog::from_json(&map.0, saved)?,
            None => mapwright::Fog::new(&map.0)?,
        };
        Ok(Self { fog: Mutex::new(fog), cells: map.0.cell_count() })
    }

    fn reveal(&self, cell: i64) -> Outcome<Vec<usize>> {
        Ok(self.lock().reveal(binding::cell(cell, self.cells)?))
    }

    fn visible_from(&self, cell: i64) -> Outcome<Vec<usize>> {
        Ok(self.lock().visible_from(binding::cell(cell, self.cells)?))
    }

    /// A byte a cell.
    fn explored(&self) -> Vec<u8> {
        let fog = self.lock();
        (0..self.cells).map(|cell| u8::from(fog.is_explored(cell))).collect()
    }

    fn light<'py>(&self, py: Python<'py>) -> Bound<'py, PyBytes> {
        let fog = self.lock();
        bytes(py, &Vec::from_iter((0..self.cells).map(|cell| fog.light(cell))))
    }

    fn to_json(&self) -> String {
        self.lock().to_json()
    }
}

#[pyclass]
pub struct Progress {
    progress: mapwright::Progress,
    nodes: usize,
}

#[pymethods]
impl Progress {
    #[new]
    fn new(map: &Map, saved: Option<&str>) -> Outcome<Self> {
        let routes = Routes::new(map.0.clone())?;
        let progress = match saved {
            Some(saved) => mapwright::Progress::from_json(&routes, saved)?,
            None => mapwright::Progress::new(&routes),
        };
        Ok(Self { progress, nodes: map.0.cell_count() })
    }

    fn visited(&self) -> Vec<usize> {
        self.progress.visited().to_vec()
    }

    fn move_to(&mut self, node: i64) -> Outcome<()> {
        Ok(self.progress.move_to(binding::cell(node, self.nodes)?).map(drop)?)
    }

    fn to_json(&self) -> String {
        self.progress.to_json()
    }
}
