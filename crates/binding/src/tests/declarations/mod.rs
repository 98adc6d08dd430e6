//! Writes each language's declarations, and fails where the committed ones differ.
//! `INSTA_UPDATE=always` rewrites them.

mod csharp;
mod imports;
mod python;
mod schema;
mod typescript;

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::fs;

use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};

use self::schema::Declaration;
use super::BINDINGS;
use super::documents::*;
use crate::records::*;

/// What every binding returns, besides the records that these hold.
type Common = (
    (ErrorInfo, Preset, RecipeInfo),
    (MapInfo, LayerInfo, Marker, Link, Outline, Report, RoutesInfo),
    (WorldInfo, ChunkMarker, Located, Description),
    (ViewInfo, CoarseCell, UpdateInfo),
);
type OfSaves = (Summary, Verification, Upgrade, Repair);

/// The name of a generator. Each has a preset.
pub struct Kind;

impl JsonSchema for Kind {
    fn schema_name() -> Cow<'static, str> {
        "Kind".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        let kinds = BTreeSet::from_iter(Preset::all().unwrap().into_iter().map(|each| each.kind));
        json_schema!({"description": "The name of a generator.", "enum": kinds})
    }
}

fn declarations<Roots: JsonSchema>() -> Vec<Declaration> {
    let mut generator = SchemaSettings::default().for_serialize().into_generator();
    generator.subschema_for::<Roots>();
    schema::read(generator.definitions())
}

fn require_current(path: &str, comment: &str, source: &str, body: &str) {
    let command = "INSTA_UPDATE=always cargo test --workspace --lib declarations";
    let text = format!(
        "{comment} Generated from {source}. Do not edit; run:\n{comment} {command}\n{body}"
    );
    let path = format!("{BINDINGS}/{path}");
    if std::env::var("INSTA_UPDATE").is_ok_and(|mode| mode == "always") {
        fs::write(&path, &text).unwrap();
    }
    assert!(fs::read_to_string(&path).unwrap() == text, "{path} is stale; run `{command}`");
}

const RECORDS: &str = "the records in crates/binding";

#[test]
fn typescripts_records_are_current() {
    let body = typescript::write(&declarations::<Common>());
    require_current("js/src/records.ts", "//", RECORDS, &body);
}

#[test]
fn pythons_records_are_current() {
    let body = python::write(&declarations::<(Common, OfSaves, Match, Survey)>());
    require_current("python/mapwright/_records.py", "#", RECORDS, &body);
}

#[test]
fn csharps_records_are_current() {
    let body = csharp::write(&declarations::<(Common, OfSaves)>());
    require_current("csharp/Mapwright/Records.cs", "//", RECORDS, &body);
}

#[test]
fn csharps_imports_are_current() {
    let header = fs::read_to_string(format!("{BINDINGS}/c/include/mapwright.h")).unwrap();
    require_current("csharp/Mapwright/Native.cs", "//", "mapwright.h", &imports::write(&header));
}
