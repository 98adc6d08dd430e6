//! Endless worlds, saved or not, and their chunks.

use binding::records::ChunkMarker;
use binding::{AnyWorld, coordinates};
use mapwright::Area;
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::interrupt::interruptible;
use crate::map::Map;
use crate::recipe::Recipe;
use crate::save::Batches;
use crate::view::{ChunkView, Stream};
use crate::{Outcome, bytes, detached, json};

#[pyclass(frozen)]
pub struct World(pub AnyWorld);

#[pymethods]
impl World {
    #[new]
    fn new(py: Python, recipe: &Recipe, seed: Option<&str>, options: &str) -> Outcome<Self> {
        let seed = binding::seed(seed, &recipe.0)?;
        detached(py, || binding::world(&recipe.0, seed, options)).map(|world| Self(world.into()))
    }

    fn info(&self, py: Python) -> Outcome<String> {
        detached(py, || self.0.info()).map(json)
    }

    fn chunk(&self, py: Python, x: i32, z: i32) -> Outcome<Chunk> {
        detached(py, || self.0.chunk(x, z)).map(Chunk)
    }

    fn view(&self, py: Python, x: i32, z: i32, scale: u32) -> Outcome<ChunkView> {
        detached(py, || self.0.view(x, z, scale)).map(ChunkView)
    }

    fn stream(&self, py: Python, options: &str) -> Outcome<Stream> {
        detached(py, || self.0.stream(options)).map(Stream)
    }

    fn apply(&self, py: Python, edit: &str) -> Outcome<()> {
        detached(py, || self.0.apply(edit))
    }

    fn block_id(&self, py: Python, name: &str) -> Outcome<u16> {
        detached(py, || self.0.saved(|world| world.block_id(name)))
    }

    fn map(&self, py: Python, options: &str) -> PyResult<Map> {
        interruptible(py, || self.0.map(&binding::options(options)?)).map(Map)
    }

    fn spawn(&self, py: Python) -> PyResult<String> {
        interruptible(py, || self.0.explore(|it| it.spawn())).map(json)
    }

    fn locate_biome(
        &self,
        py: Python,
        name: &str,
        near: [i64; 2],
        radius: u32,
    ) -> PyResult<String> {
        interruptible(py, || self.0.explore(|it| it.locate_biome(name, coordinates(near)?, radius)))
            .map(json)
    }

    fn locate_structure(
        &self,
        py: Python,
        name: &str,
        near: [i64; 2],
        radius: u32,
    ) -> PyResult<String> {
        interruptible(py, || {
            self.0.explore(|it| it.locate_structure(name, coordinates(near)?, radius))
        })
        .map(json)
    }

    fn locate_gateway(
        &self,
        py: Python,
        name: &str,
        near: [i64; 2],
        radius: u32,
    ) -> PyResult<String> {
        interruptible(py, || {
            self.0.explore(|it| it.locate_gateway(name, coordinates(near)?, radius))
        })
        .map(json)
    }

    fn describe(&self, py: Python, x: i64, y: i32, z: i64) -> Outcome<String> {
        let [x, z] = coordinates([x, z])?;
        detached(py, || self.0.explore(|it| it.describe(x, y, z))).map(json)
    }

    fn set_blocks(&self, py: Python, blocks: Vec<([i64; 3], String)>) -> Outcome<()> {
        let blocks = blocks.into_iter().map(|(at, name)| Ok((coordinates(at)?, name)));
        let blocks = blocks.collect::<Outcome<Vec<_>>>()?;
        detached(py, || self.0.saved(|world| world.set_blocks(blocks)))
    }

    fn set_biome(
        &self,
        py: Python,
        corner: [i64; 3],
        opposite: [i64; 3],
        biome: &str,
    ) -> Outcome<()> {
        detached(py, || {
            self.0
                .saved(|world| world.set_biome(coordinates(corner)?, coordinates(opposite)?, biome))
        })
    }

    fn generator_spec(&self, py: Python) -> Outcome<String> {
        detached(py, || self.0.saved(|world| Ok(world.generator_spec())))
    }

    fn batches(&self, py: Python, x: i64, z: i64, width: u32, depth: u32) -> Outcome<Batches> {
        let [x, z] = coordinates([x, z])?;
        let area = Area::new(x, z, width, depth);
        let batches = detached(py, || self.0.saved(|world| world.batches(area)))?;
        Ok(Batches { batches, world: self.0.clone() })
    }

    fn store_batch(&self, py: Python, batch: &[u8]) -> Outcome<u64> {
        detached(py, || self.0.saved(|world| world.store_batch(batch)))
    }
}

#[pyclass(frozen)]
pub struct Chunk(pub mapwright::Chunk);

#[pymethods]
impl Chunk {
    fn blocks<'py>(&self, py: Python<'py>) -> Bound<'py, PyBytes> {
        bytes(py, &self.0.block_indices())
    }

    fn biomes<'py>(&self, py: Python<'py>) -> Bound<'py, PyBytes> {
        bytes(py, &self.0.biome_indices())
    }

    fn terrains<'py>(&self, py: Python<'py>) -> Bound<'py, PyBytes> {
        bytes(py, &self.0.terrain_indices())
    }

    fn ground<'py>(&self, py: Python<'py>) -> Bound<'py, PyBytes> {
        bytes(py, self.0.ground_heights())
    }

    fn water<'py>(&self, py: Python<'py>) -> Bound<'py, PyBytes> {
        bytes(py, self.0.water_heights())
    }

    fn markers(&self) -> String {
        json(ChunkMarker::all(&self.0))
    }
}
