//! Trying many seeds.

use mapwright::Query;
use pyo3::prelude::*;

use crate::Outcome;
use crate::interrupt::interruptible;
use crate::recipe::Recipe;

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
    fn new(asked: Asked) -> Outcome<Self> {
        Ok(Self(binding::Search::new(query(asked))?))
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
) -> PyResult<String> {
    interruptible(py, || {
        binding::search_part(&recipe.0, &seeds, &query(asked), &binding::options(options)?)
    })
}

#[pyfunction]
pub fn check_seeds(
    py: Python,
    recipe: &Recipe,
    seeds: Vec<String>,
    options: &str,
) -> PyResult<(String, String)> {
    let survey = interruptible(py, || {
        mapwright::check_seeds(&recipe.0, seeds, &binding::options(options)?)
    })?;
    Ok((survey.to_json(), survey.to_string()))
}

#[pyfunction]
pub fn sheet(
    py: Python,
    recipe: &Recipe,
    seeds: Vec<String>,
    options: &str,
    export: &str,
) -> PyResult<Vec<u8>> {
    interruptible(py, || {
        let (options, export) = (binding::options(options)?, binding::export(export)?);
        Ok(mapwright::sheet(&recipe.0, seeds, &options, &export)?.png)
    })
}
