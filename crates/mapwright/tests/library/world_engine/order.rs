//! The modules of the crate `world` import only those that are declared before them.

use std::fs;
use std::path::{Path, PathBuf};

/// These are given a query for reserved ground, and never the structures themselves.
const BLIND_TO_STRUCTURES: [&str; 3] =
    ["layers::placement", "layers::features", "layers::creatures"];

const BUILDERS: [&str; 3] = ["layers::layouts", "layers::roads", "layers::structures"];

fn source() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../world/src")
}

fn modules_of(file: &str) -> Vec<String> {
    let text = fs::read_to_string(source().join(file)).unwrap();
    let declared = text.lines().filter(|line| !line.starts_with("//"));
    declared.filter_map(|line| Some(line.split_once("mod ")?.1.strip_suffix(';')?.into())).collect()
}

/// The crate's modules as `lib.rs` lists them, with each layer after `layers`.
fn order() -> Vec<String> {
    let mut order = modules_of("lib.rs");
    let after = order.iter().position(|name| name == "layers").unwrap() + 1;
    let layers = modules_of("layers/mod.rs").into_iter().map(|name| format!("layers::{name}"));
    order.splice(after..after, layers);
    order
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

/// The place in the order of the module that a path from the crate's root lies in.
fn rank(order: &[String], path: &str) -> Option<usize> {
    order.iter().rposition(|module| format!("{path}::").starts_with(&format!("{module}::")))
}

/// Each path in a module's code that leaves it, from the crate's root.
fn imports(module: &str, code: &str) -> Vec<String> {
    let lines = code.split("#[cfg(test)]").next().unwrap().lines();
    let code = Vec::from_iter(lines.map(|line| line.split("//").next().unwrap())).join(" ");
    let mut paths = Vec::new();
    for statement in code.split(';') {
        let is_part = |letter: char| letter.is_alphanumeric() || "_:".contains(letter);
        let mut words = statement.split(|letter| !is_part(letter)).filter(|word| !word.is_empty());
        while let Some(word) = words.next() {
            let (mut base, mut rest) = (Vec::from_iter(module.split("::")), word);
            if let Some(tail) = word.strip_prefix("crate::") {
                (base, rest) = (Vec::new(), tail);
            }
            while let Some(tail) = rest.strip_prefix("super::") {
                (_, rest) = (base.pop(), tail);
            }
            if rest != word {
                let path = base.iter().map(|part| format!("{part}::")).collect::<String>() + rest;
                match word.ends_with("::") {
                    true => paths.extend(words.by_ref().map(|name| format!("{path}{name}"))),
                    false => paths.push(path),
                }
            }
        }
    }
    paths
}

fn faults(order: &[String], module: &str, code: &str) -> Vec<String> {
    let own = rank(order, module).unwrap();
    let is_blind = BLIND_TO_STRUCTURES.contains(&order[own].as_str());
    let is_wrong = |path: &String| {
        rank(order, path)
            .is_none_or(|to| to > own || (is_blind && BUILDERS.contains(&order[to].as_str())))
    };
    imports(module, code).into_iter().filter(is_wrong).collect()
}

#[test]
fn no_module_imports_a_later_one() {
    let (order, mut seen) = (order(), 0);
    for file in files_in(&source()).into_iter().filter(|file| !file.ends_with("lib.rs")) {
        let parts = file.strip_prefix(source()).unwrap().with_extension("");
        let parts = parts.iter().map(|part| part.to_str().unwrap()).filter(|&part| part != "mod");
        let (module, code) = (Vec::from_iter(parts).join("::"), fs::read_to_string(&file).unwrap());
        assert_eq!(faults(&order, &module, &code), [""; 0], "in {module}, by the order {order:?}");
        seen += imports(&module, &code).len();
    }
    assert!(seen > 300, "only {seen} imports were found");
}

#[test]
fn an_import_against_the_order_is_found_however_it_is_written() {
    let found = |module, code| faults(&order(), module, code).len();
    for code in [
        "use crate::layers::features::Features;",
        "use crate::layers::{Decorator, features};",
        "use crate::{\n    model::Chunk,\n    World,\n};",
        "use super::super::gateways::End;",
        "fn f(recipe: &crate::recipe::Recipe) {}",
    ] {
        assert_eq!(found("layers::terrain::base", code), 1, "{code}");
    }
    assert_eq!(found("layers::features::cover", "use crate::layers::structures::Structures;"), 1);
    assert_eq!(
        found("layers::terrain::base", "use crate::layers::rivers::Rivers; use super::X;"),
        0
    );
}
