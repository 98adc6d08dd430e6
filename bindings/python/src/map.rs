//! Generating, reading and exporting maps.

use std::path::PathBuf;

use binding::records::{LayerInfo, Link, MapInfo, Marker, Outline, RoutesInfo};
use mapwright::{Error, Report, Routes};
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::interrupt::interruptible;
use crate::play::Fog;
use crate::recipe::Recipe;
use crate::{Outcome, bytes, detached, json};

#[pyclass(frozen)]
pub struct Map(pub mapwright::Map);

/// A report as JSON, and as the command line shows it.
fn both(report: Report) -> (String, String) {
    (report.to_json(), report.to_string())
}

#[pyfunction]
pub fn generate(py: Python, recipe: &Recipe, seed: Option<&str>, options: &str) -> PyResult<Map> {
    interruptible(py, || {
        let seed = binding::seed(seed, &recipe.0)?;
        mapwright::generate_with(&recipe.0, seed, &binding::options(options)?).map(Map)
    })
}

#[pyfunction]
pub fn check_file(py: Python, path: PathBuf) -> PyResult<(String, String)> {
    interruptible(py, || mapwright::check_file(path)).map(both)
}

#[pymethods]
impl Map {
    #[staticmethod]
    fn from_json(py: Python, text: &str) -> Outcome<Self> {
        detached(py, || mapwright::Map::from_json(text)).map(Self)
    }

    #[staticmethod]
    fn open(py: Python, path: PathBuf) -> Outcome<Self> {
        detached(py, || mapwright::Map::open(path)).map(Self)
    }

    fn to_json(&self, py: Python) -> String {
        py.detach(|| self.0.to_json())
    }

    fn digest(&self, py: Python) -> String {
        py.detach(|| self.0.digest())
    }

    fn recipe(&self, py: Python) -> Outcome<Recipe> {
        detached(py, || self.0.recipe()).map(Recipe)
    }

    fn info(&self) -> String {
        json(MapInfo::from(&self.0))
    }

    /// Its `layer_info`, and its numbers: `i32` if they are whole, or else `f64`.
    fn layer<'py>(&self, py: Python<'py>, name: &str) -> Outcome<(String, Bound<'py, PyBytes>)> {
        let layer = self.0.layer(name)?;
        let numbers = match binding::whole_numbers(layer) {
            Some(whole) => bytes(py, whole),
            None => bytes(py, &Vec::from_iter(layer.values())),
        };
        Ok((json(LayerInfo::from(layer)), numbers))
    }

    fn markers(&self) -> String {
        json(Marker::all(&self.0))
    }

    fn links(&self) -> String {
        json(Link::all(&self.0))
    }

    fn positions<'py>(&self, py: Python<'py>) -> Bound<'py, PyBytes> {
        bytes(py, &Vec::from_iter((0..).map_while(|cell| self.0.position(cell))))
    }

    fn blocks<'py>(&self, py: Python<'py>) -> Bound<'py, PyBytes> {
        let blocks = py.detach(|| binding::volume(&self.0).map(|volume| volume.block_indices()));
        bytes(py, &blocks.unwrap_or_default())
    }

    fn cell(&self, column: i32, row: i32) -> Option<usize> {
        self.0.cell(column, row)
    }

    fn neighbours(&self, cell: i64) -> Outcome<Vec<usize>> {
        Ok(self.0.neighbours(binding::cell(cell, self.0.cell_count())?).collect())
    }

    fn report(&self) -> (String, String) {
        both(self.0.report())
    }

    fn check(&self, py: Python) -> PyResult<(String, String)> {
        interruptible(py, || mapwright::check_with(&self.0, &binding::usual_options())).map(both)
    }

    fn outlines(&self, py: Python, owners: Vec<i32>) -> Outcome<String> {
        detached(py, || Outline::all(&self.0, owners)).map(json)
    }

    fn routes(&self) -> Outcome<String> {
        Ok(json(RoutesInfo::from(&Routes::new(self.0.clone())?)))
    }

    fn export(
        &self,
        py: Python,
        path: PathBuf,
        options: &str,
        fog: Option<&Fog>,
    ) -> PyResult<Vec<(PathBuf, Vec<u8>)>> {
        let files = interruptible(py, || self.0.export(path, &export(options, fog)?))?;
        Ok(files.into_iter().map(|file| (file.path, file.bytes)).collect())
    }

    fn save(&self, py: Python, path: PathBuf, options: &str, fog: Option<&Fog>) -> PyResult<()> {
        interruptible(py, || {
            let (files, _) =
                mapwright::internal::export_in_place(&self.0, &path, &export(options, fog)?, &[])?;
            mapwright::write_files(&files)
        })
    }
}

fn export(options: &str, fog: Option<&Fog>) -> Result<mapwright::Export, Error> {
    Ok(fog.into_iter().fold(binding::export(options)?, |export, fog| export.fog(&fog.lock())))
}
