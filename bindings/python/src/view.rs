//! Views of chunks, and streams of them.

use binding::records::{CoarseCell, UpdateInfo, ViewInfo};
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::world::Chunk;
use crate::{Outcome, bytes, json};

#[pyclass(frozen)]
pub struct ChunkView(pub mapwright::ChunkView);

#[pymethods]
impl ChunkView {
    fn info(&self) -> String {
        json(ViewInfo::from(&self.0))
    }

    fn buffer<'py>(
        &self,
        py: Python<'py>,
        surface: &str,
        name: &str,
    ) -> Outcome<Bound<'py, PyBytes>> {
        Ok(bytes(py, binding::buffer(&self.0.mesh, surface, name)?))
    }

    fn light<'py>(&self, py: Python<'py>) -> Option<Bound<'py, PyBytes>> {
        self.0.light.as_ref().map(|light| bytes(py, &light.levels()))
    }

    fn chunk(&self) -> Option<Chunk> {
        self.0.chunk.clone().map(Chunk)
    }

    fn cells(&self) -> String {
        json(CoarseCell::all(&self.0))
    }
}

#[pyclass(frozen)]
pub struct Stream(pub mapwright::Stream);

#[pymethods]
impl Stream {
    fn set_viewers(&self, viewers: Vec<[i64; 2]>) -> Outcome<()> {
        let viewers =
            viewers.into_iter().map(binding::coordinates).collect::<Result<Vec<_>, _>>()?;
        Ok(self.0.set_viewers(&viewers)?)
    }

    fn poll(&self, py: Python, waits: bool) -> Option<(String, Vec<ChunkView>)> {
        let update = py.detach(|| if waits { self.0.wait() } else { self.0.poll() })?;
        Some((json(UpdateInfo::from(&update)), update.show.into_iter().map(ChunkView).collect()))
    }

    fn is_settled(&self) -> bool {
        self.0.is_settled()
    }

    fn refresh(&self, x: i32, z: i32) {
        self.0.refresh(x, z);
    }
}
