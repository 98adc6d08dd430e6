//! The studio's engine for one worker of the page. `release/site` builds it.

#[cfg(all(target_family = "wasm", not(target_feature = "simd128")))]
compile_error!(
    "SIMD is off: build from bindings/, and unset RUSTFLAGS or add .cargo/config.toml's"
);

use js_sys::Uint8Array;
use mapwright::{CancelToken, Files, Loader, MemoryFiles};
use mapwright_studio_engine::{Answer, Refusal, read};
use wasm_bindgen::prelude::*;

/// The engine, and the files that the user has dropped on the page.
#[wasm_bindgen]
pub struct Engine {
    engine: mapwright_studio_engine::Engine,
    files: MemoryFiles,
}

#[wasm_bindgen]
impl Engine {
    /// Each path has the contents at its index.
    #[wasm_bindgen(constructor)]
    pub fn new(paths: Vec<String>, contents: Vec<Uint8Array>) -> Self {
        let files = paths.iter().zip(contents);
        let files = files.fold(MemoryFiles::new(), |all, (path, it)| all.with(path, it.to_vec()));
        Self { engine: mapwright_studio_engine::Engine::new(Loader::new(files.clone()), 1), files }
    }

    /// The body of the answer, or the refusal as JSON. The page cancels a call by ending the worker.
    pub fn call(&self, name: &str, body: &[u8]) -> Result<Vec<u8>, String> {
        let answer = match name {
            "text" => self.text(body),
            _ => self.engine.call(name, body, &CancelToken::new()),
        };
        answer.map(|it| it.body).map_err(|refusal| serde_json::json!(refusal).to_string())
    }

    /// The text of the file at a path, or nothing if there is none.
    fn text(&self, body: &[u8]) -> Result<Answer, Refusal> {
        let [path] = &read::<[String; 1]>(body)?;
        let bytes = self.files.read(path).ok();
        Ok(Answer::json(&bytes.map(|it| mapwright::internal::text(&it, path)).transpose()?))
    }
}
