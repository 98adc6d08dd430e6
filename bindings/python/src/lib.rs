//! `mapwright._native`, on which the Python package is written.
//!
//! Records cross as JSON and arrays as bytes; the package turns them into dataclasses and NumPy
//! arrays. Whatever may take long lets go of the GIL, and Ctrl-C stops a long job.

mod interrupt;
mod map;
mod play;
mod recipe;
mod save;
mod search;
mod view;
mod world;

use std::ffi::OsString;

use binding::records::ErrorInfo;
use pyo3::prelude::*;
use pyo3::types::PyBytes;

type Outcome<T> = Result<T, Failure>;

/// The library's error, on its way to being a `mapwright.Error`.
struct Failure(mapwright::Error);

impl From<mapwright::Error> for Failure {
    fn from(error: mapwright::Error) -> Self {
        Self(error)
    }
}

impl From<Failure> for PyErr {
    fn from(Failure(error): Failure) -> Self {
        let info = json(ErrorInfo::from(&error));
        Python::attach(|py| {
            let errors = py.import("mapwright._errors");
            let raised = errors.and_then(|errors| errors.call_method1("from_json", (info,)));
            raised.map_or_else(|other| other, PyErr::from_value)
        })
    }
}

/// Works while other Python threads run.
fn detached<T: Send>(
    py: Python,
    work: impl FnOnce() -> Result<T, mapwright::Error> + Send,
) -> Outcome<T> {
    Ok(py.detach(work)?)
}

fn json(record: impl serde::Serialize) -> String {
    serde_json::to_string(&record).expect("every key is text")
}

fn bytes<'py>(py: Python<'py>, numbers: &[impl bytemuck::Pod]) -> Bound<'py, PyBytes> {
    PyBytes::new(py, bytemuck::cast_slice(numbers))
}

#[pyfunction]
fn run_command(py: Python, words: Vec<OsString>) -> u8 {
    py.detach(|| mapwright_cli::run(words))
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        map::{Map, check_file, generate},
        play::{Fog, Progress},
        recipe::{Recipe, presets},
        run_command,
        save::{Batches, RemoteGenerator, Save},
        search::{Search, check_seeds, search_part, sheet},
        view::{ChunkView, Stream},
        world::{Chunk, World},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
