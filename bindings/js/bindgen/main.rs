//! `mapwright-bindgen MODULE.wasm FOLDER` does what `wasm-bindgen --target web` does. With
//! `--no-default-path`, the glue does not name the module's file, which a bundler would copy.
//!
//! That tool must have the very version of the crate. As a library it gets it from the lock file,
//! and leaves nothing to install.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, module, folder, flags @ ..] = &Vec::from_iter(std::env::args_os())[..] else {
        return Err("usage: mapwright-bindgen MODULE.wasm FOLDER [--no-default-path]".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name("mapwright").web(true)?.typescript(true);
    bindgen
        .omit_default_module_path(flags == ["--no-default-path"])
        .demangle(false)
        .remove_name_section(true);
    Ok(bindgen.generate(folder)?)
}
