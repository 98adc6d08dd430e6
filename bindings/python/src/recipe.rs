//! Loading recipes.

use binding::records::{Preset, RecipeInfo};
use mapwright::{DiskFiles, MemoryFiles};
use pyo3::prelude::*;

use crate::{Outcome, detached, json};

#[pyclass(frozen)]
pub struct Recipe(pub mapwright::Recipe);

#[pymethods]
impl Recipe {
    #[new]
    fn new(
        py: Python,
        name: &str,
        text: Option<&str>,
        files: Option<Vec<(String, Vec<u8>)>>,
        options: &str,
    ) -> Outcome<Self> {
        let add = |files: MemoryFiles, (path, bytes): (String, _)| files.with(&path, bytes);
        let loader = match files {
            Some(files) => {
                binding::loader(files.into_iter().fold(MemoryFiles::new(), add), options)?
            }
            None => binding::loader(DiskFiles::new(), options)?,
        };
        detached(py, || text.map_or_else(|| loader.load(name), |text| loader.load_text(name, text)))
            .map(Self)
    }

    fn info(&self) -> String {
        json(RecipeInfo::from(&self.0))
    }

    fn to_json(&self) -> String {
        self.0.to_json()
    }
}

#[pyfunction]
pub fn presets(py: Python) -> Outcome<String> {
    detached(py, Preset::all).map(json)
}
