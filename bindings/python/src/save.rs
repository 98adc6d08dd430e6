//! Saves, and filling them from other processes.

use std::path::PathBuf;

use binding::{AnyWorld, SharedSave};
use pyo3::prelude::*;

use crate::interrupt::interruptible;
use crate::recipe::Recipe;
use crate::world::World;
use crate::{Outcome, detached};

#[pyclass(frozen)]
pub struct Save(SharedSave);

#[pymethods]
impl Save {
    #[staticmethod]
    fn create(py: Python, path: PathBuf, recipe: &Recipe, seed: Option<&str>) -> Outcome<Self> {
        let seed = binding::seed(seed, &recipe.0)?;
        detached(py, || mapwright::Save::create(path, &recipe.0, seed))
            .map(SharedSave::new)
            .map(Self)
    }

    #[staticmethod]
    fn open(py: Python, path: PathBuf, read_only: bool) -> Outcome<Self> {
        let open = if read_only { mapwright::Save::open_read_only } else { mapwright::Save::open };
        detached(py, || open(path)).map(SharedSave::new).map(Self)
    }

    fn world(&self, py: Python, dimension: Option<&str>) -> Outcome<World> {
        detached(py, || self.0.world(dimension)).map(World)
    }

    fn recipe(&self, py: Python) -> Outcome<Recipe> {
        detached(py, || self.0.with(|save| Ok(save.recipe().clone()))).map(Recipe)
    }

    fn summary(&self, py: Python) -> Outcome<String> {
        detached(py, || Ok(self.0.with(mapwright::Save::summary)?.to_json()))
    }

    fn verify(&self, py: Python, options: &str) -> PyResult<String> {
        interruptible(py, || {
            Ok(self.0.with(|save| save.verify(&binding::options(options)?))?.to_json())
        })
    }

    fn upgrade(
        &self,
        py: Python,
        recipe: &Recipe,
        renames: Vec<(String, String)>,
        apply: bool,
    ) -> PyResult<String> {
        let renames = Vec::from_iter(renames.iter().map(|(old, new)| (&**old, &**new)));
        interruptible(py, || self.0.upgrade(&recipe.0, &renames, apply))
    }

    fn flush(&self, py: Python) -> Outcome<()> {
        detached(py, || self.0.with(mapwright::Save::flush))
    }

    fn backup(&self, py: Python, path: PathBuf) -> Outcome<()> {
        detached(py, || self.0.with(|save| save.backup(path)))
    }

    #[staticmethod]
    fn repair(py: Python, path: PathBuf) -> PyResult<String> {
        interruptible(py, || {
            Ok(mapwright::Save::repair(&path, &binding::usual_options())?.to_json())
        })
    }

    fn close(&self, py: Python) -> Outcome<()> {
        detached(py, || self.0.close())
    }
}

#[pyclass]
pub struct Batches {
    pub batches: binding::Batches,
    pub world: AnyWorld,
}

#[pymethods]
impl Batches {
    #[getter]
    fn total(&self) -> u64 {
        self.batches.total
    }

    fn next_missing(&mut self, py: Python) -> Outcome<Option<Vec<[i32; 2]>>> {
        detached(py, || self.world.saved(|world| world.next_missing(&mut self.batches)))
    }
}

#[pyclass(frozen)]
pub struct RemoteGenerator(binding::RemoteGenerator);

#[pymethods]
impl RemoteGenerator {
    #[new]
    fn new(py: Python, spec: &str) -> Outcome<Self> {
        detached(py, || binding::RemoteGenerator::new(spec)).map(Self)
    }

    fn generate(&self, py: Python, positions: Vec<[i32; 2]>, options: &str) -> PyResult<Vec<u8>> {
        interruptible(py, || self.0.generate(&positions, &binding::options(options)?))
    }
}
