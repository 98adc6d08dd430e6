//! Rebuilds the crate when a preset changes, which `include_dir` cannot ask for by itself.

fn main() {
    println!("cargo::rerun-if-changed=presets");
}
