//! Trying many seeds.

use mapwright::{Query, binding};
use pyo3::prelude::*;

use crate::recipe::Recipe;
use crate::{Outcome, detached};

/// A condition, a ranking and a limit.
type Asked = (Option<String>, Option<String>, Option<usize>);

fn query((condition, best, limit): Asked) -> Query {
    let query = condition.into_iter().fold(Query::new(), Query::condition);
    limit.into_iter().fold(best.into_iter().fold(query, Query::best), Query::limit)
}

#[pyclass]
pub struct Search(binding::Search);

#[pymethods]
impl Search {
    #[new]
    fn new(
        py: Python,
        recipe: &Recipe,
        first: Vec<String>,
        asked: Asked,
        options: &str,
    ) -> Outcome<Self> {
        let options = binding::options(options)?;
        detached(py, || binding::Search::new(&recipe.0, &first, query(asked), &options)).map(Self)
    }

    fn merge(&mut self, part: &str) -> Outcome<bool> {
        Ok(self.0.merge(part)?)
    }

    /// The seeds that were tried, and those of them that failed.
    fn counts(&self) -> (u64, u64) {
        (self.0.found().tried(), self.0.found().failed())
    }

    /// The matches as JSON, and as the command line shows them.
    fn found(&self) -> (String, String) {
        (self.0.found().to_json(), self.0.found().to_string())
    }
}

#[pyfunction]
pub fn search_part(
    py: Python,
    recipe: &Recipe,
    seeds: Vec<String>,
    asked: Asked,
    options: &str,
) -> Outcome<String> {
    let options = binding::options(options)?;
    detached(py, || binding::search_part(&recipe.0, &seeds, &query(asked), &options))
}

#[pyfunction]
pub fn check_seeds(
    py: Python,
    recipe: &Recipe,
    seeds: Vec<String>,
    options: &str,
) -> PyResult<(String, String)> {
    let mut signals = Ok(());
    let uninterrupted = seeds.iter().take_while(|_| {
        signals = Python::attach(|py| py.check_signals());
        signals.is_ok()
    });
    let survey = detached(py, || {
        mapwright::check_seeds(&recipe.0, uninterrupted, &binding::options(options)?)
    })?;
    signals.map(|()| (survey.to_json(), survey.to_string()))
}

#[pyfunction]
pub fn sheet(
    py: Python,
    recipe: &Recipe,
    seeds: Vec<String>,
    options: &str,
    export: &str,
) -> Outcome<Vec<u8>> {
    let (options, export) = (binding::options(options)?, binding::export(export)?);
    detached(py, || mapwright::sheet(&recipe.0, seeds, &options, &export).map(|sheet| sheet.png))
}
