//! Lists the files of `presets/` that the chosen generators use, so that a game carries no others.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs};

fn main() {
    println!("cargo::rerun-if-changed=presets");
    let mut presets = BTreeMap::new();
    for path in entries(Path::new("presets")).filter(|path| path.is_file()) {
        let name = path.file_stem().expect("a name").to_string_lossy().into_owned();
        presets.insert(name, fs::read_to_string(&path).expect("a preset is text"));
    }
    let mut files = Vec::new();
    for (name, text) in &presets {
        let mut base = text;
        while let Some(lower) = stated(base, "extends").next() {
            base = &presets[lower];
        }
        let kind =
            stated(base, "kind").next().expect("a preset states its kind, or extends another");
        if env::var_os(format!("CARGO_FEATURE_{}", kind.to_uppercase())).is_some() {
            files.push(format!("{name}.toml"));
            stated(text, "packs").for_each(|pack| add_folder(pack, &mut files));
        }
    }
    files.sort();
    files.dedup();
    let row = |file| {
        format!(
            r#"({file:?}, include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/presets/", {file:?}))),"#
        )
    };
    let table = format!("&[{}]", String::from_iter(files.iter().map(row)));
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets it"));
    fs::write(folder.join("presets.rs"), table).expect("Cargo's folder takes a file");
}

/// The quoted names on the first line that sets a key.
fn stated<'a>(text: &'a str, key: &str) -> impl Iterator<Item = &'a str> + use<'a> {
    let value = text.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix(" = "));
    value.unwrap_or_default().split('"').skip(1).step_by(2)
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).expect("a folder of presets").map(|entry| entry.expect("an entry").path())
}

fn add_folder(folder: &str, files: &mut Vec<String>) {
    for path in entries(&Path::new("presets").join(folder)) {
        let name = format!("{folder}/{}", path.file_name().expect("a name").display());
        if path.is_dir() { add_folder(&name, files) } else { files.push(name) }
    }
}
