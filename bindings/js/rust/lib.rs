//! The library for wasm-bindgen. Records cross as JSON and cells as typed arrays; `src/` checks the
//! numbers that come in, and gives it all its JavaScript shape.
#![allow(missing_docs, reason = "the package's interface is documented in `src/`")]

#[cfg(all(target_family = "wasm", not(target_feature = "simd128")))]
compile_error!(
    "SIMD is off: build from bindings/js, and unset RUSTFLAGS or add ../.cargo/config.toml's"
);

#[cfg(feature = "cave")]
mod fog;
mod map;
#[cfg(feature = "route")]
mod routes;
#[cfg(feature = "world")]
mod view;
#[cfg(feature = "world")]
mod world;

use binding::records::{ErrorInfo, Preset, RecipeInfo};
use mapwright::MemoryFiles;
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./error.js")]
extern "C" {
    type MapwrightError;

    #[wasm_bindgen(constructor)]
    fn new(json: &str) -> MapwrightError;
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log_error(message: &str);
}

/// An error on its way to being thrown.
pub struct Thrown(mapwright::Error);

type Outcome<T> = Result<T, Thrown>;

impl From<mapwright::Error> for Thrown {
    fn from(error: mapwright::Error) -> Self {
        Self(error)
    }
}

impl From<Thrown> for JsValue {
    fn from(Thrown(error): Thrown) -> Self {
        MapwrightError::new(&json(ErrorInfo::from(&error))).into()
    }
}

fn json(record: impl Serialize) -> String {
    serde_json::to_string(&record).expect("every key is text")
}

/// A panic would otherwise say no more than "unreachable".
#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(|panic| log_error(&format!("Mapwright {panic}"))));
}

/// The compiled module, which a worker can start without loading it again.
#[wasm_bindgen]
pub fn compiled() -> JsValue {
    wasm_bindgen::module()
}

#[wasm_bindgen]
pub fn presets() -> Outcome<String> {
    Ok(json(Preset::all()?))
}

#[wasm_bindgen]
#[derive(Default)]
pub struct Files(MemoryFiles);

#[wasm_bindgen]
impl Files {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn add(&mut self, path: &str, bytes: Vec<u8>) {
        self.0 = std::mem::take(&mut self.0).with(path, bytes);
    }
}

#[wasm_bindgen]
pub struct Recipe(mapwright::Recipe);

#[wasm_bindgen]
impl Recipe {
    #[wasm_bindgen(constructor)]
    pub fn new(files: Files, settings: &str, name: &str, text: Option<String>) -> Outcome<Self> {
        let loader = binding::loader(files.0, settings)?;
        Ok(Self(text.map_or_else(|| loader.load(name), |text| loader.load_text(name, &text))?))
    }

    pub fn info(&self) -> String {
        json(RecipeInfo::from(&self.0))
    }

    pub fn to_json(&self) -> String {
        self.0.to_json()
    }
}
