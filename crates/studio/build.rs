//! Puts the page in `$OUT_DIR/page`: built with npm, or else the ready-made one that a package
//! carries. Without either the folder stays empty, and the studio says what to install.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

const SOURCES: [&str; 6] =
    ["index.html", "package.json", "package-lock.json", "src", "tsconfig.json", "vite.config.js"];

/// It gives up within a minute where there is no network.
const INSTALL: [&str; 9] = [
    "ci",
    "--omit=dev",
    "--ignore-scripts",
    "--no-audit",
    "--loglevel=error",
    "--prefer-offline",
    "--fetch-retries=1",
    "--fetch-retry-mintimeout=1000",
    "--fetch-timeout=25000",
];

fn main() -> io::Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    let page = out.join("page");
    remove(&page)?;
    fs::create_dir_all(&page)?;
    SOURCES.iter().for_each(|source| println!("cargo::rerun-if-changed=web/{source}"));

    // Cargo leaves this file in a package, and nowhere else.
    let (is_package, ready_made) = (Path::new("Cargo.toml.orig").exists(), Path::new("web/dist"));
    if is_package && ready_made.exists() {
        return copy(ready_made, &page);
    }
    match build(&out.join("web")) {
        Ok(built) => copy(&built, &page),
        Err(error) => {
            println!(
                "cargo::warning=`mapwright studio` will not work, though all else will: {error}"
            );
            println!("cargo::rustc-env=WHY_NO_PAGE={error}");
            // So that installing npm is enough.
            println!("cargo::rerun-if-env-changed=PATH");
            Ok(())
        }
    }
}

/// Builds a copy, since a build script may not write among its sources.
fn build(folder: &Path) -> io::Result<PathBuf> {
    remove(&folder.join("src"))?;
    fs::create_dir_all(folder)?;
    SOURCES.iter().try_for_each(|name| copy(&Path::new("web").join(name), &folder.join(name)))?;
    let (wanted, installed) = (folder.join("package-lock.json"), folder.join("installed.json"));
    if fs::read(&installed).ok() != Some(fs::read(&wanted)?) {
        npm(folder, &INSTALL)?;
        fs::copy(wanted, installed)?;
    }
    npm(folder, &["run", "build"])?;
    Ok(folder.join("dist"))
}

fn npm(folder: &Path, arguments: &[&str]) -> io::Result<()> {
    let program = if cfg!(windows) { "npm.cmd" } else { "npm" };
    let output =
        Command::new(program).args(arguments).current_dir(folder).env("NO_COLOR", "1").output();
    let output = output.map_err(|error| io::Error::other(format!("cannot run npm ({error})")))?;
    if output.status.success() {
        return Ok(());
    }
    let said = String::from_utf8_lossy(&output.stderr);
    let said = Vec::from_iter(said.lines().filter(|line| !line.trim().is_empty()).take(4));
    Err(io::Error::other(format!("`npm {}` failed: {}", arguments[0], said.join("; "))))
}

fn copy(from: &Path, to: &Path) -> io::Result<()> {
    if !from.is_dir() {
        return fs::copy(from, to).map(drop);
    }
    fs::create_dir_all(to)?;
    fs::read_dir(from)?.try_for_each(|entry| {
        let name = entry?.file_name();
        copy(&from.join(&name), &to.join(&name))
    })
}

fn remove(folder: &Path) -> io::Result<()> {
    if folder.exists() { fs::remove_dir_all(folder) } else { Ok(()) }
}
