//! Only this build has the records' schemas, so no other pays for them.

pub mod declarations;
pub mod documents;

use mapwright::{CancelToken, DiskFiles, ErrorKind, Loader, Map, Recipe, Save};
use serde_json::{Value as Json, json};
use tempfile::TempDir;

use crate::records::{LayerInfo, Link, Marker};
use crate::{AnyWorld, SharedSave};

/// From this crate's folder, in which its tests run.
const BINDINGS: &str = "../../bindings";

fn fixture(name: &str, overrides: &[&str]) -> Recipe {
    let loader = overrides.iter().copied().fold(Loader::new(DiskFiles::new()), Loader::set);
    loader.load(&format!("{BINDINGS}/fixtures/{name}.toml")).unwrap()
}

fn new_save(overrides: &[&str]) -> (Save, TempDir) {
    let folder = TempDir::new().unwrap();
    let save = Save::create(folder.path().join("moor.save"), &fixture("moor", overrides), "fen");
    (save.unwrap(), folder)
}

fn duel() -> Map {
    let recipe = Recipe::parse("extends = 'pangaea'\nwidth = 24\nheight = 16\nplayers = 2");
    mapwright::generate(&recipe.unwrap(), 7).unwrap()
}

#[test]
fn a_shared_world_ends_with_its_save_or_its_recipe() {
    let (save, folder) = new_save(&[]);
    let save = SharedSave::new(save);
    let refusal = |world: &AnyWorld| world.chunk(0, 0).unwrap_err().message().to_owned();
    let (before, next) = (save.world(None).unwrap(), fixture("moor", &["sea_level=20"]));
    save.upgrade(&next, &[], false).unwrap();
    before.chunk(0, 0).unwrap();
    save.upgrade(&next, &[], true).unwrap();
    assert_eq!(refusal(&before), "the save has been upgraded since");

    let after = save.world(None).unwrap();
    after.chunk(0, 0).unwrap();
    save.close().unwrap();
    assert_eq!(refusal(&after), "the save is closed");
    let again = Save::open(folder.path().join("moor.save")).unwrap();
    assert_eq!(again.summary().unwrap().recipe_version(), 2);
}

#[test]
fn records_are_those_of_the_map_document() {
    let map = mapwright::generate(&Recipe::preset("pangaea").unwrap(), 7).unwrap();
    let document: Json = map.to_json().parse().unwrap();
    assert_eq!(json!(Marker::all(&map)), document["markers"]);
    assert_eq!(json!(Link::all(&map)), document["links"]);
    let resources = LayerInfo::from(map.layer("resource").unwrap());
    assert_eq!(json!(resources.legend), document["layers"]["resource"]["legend"]);
}

#[test]
fn a_wrong_option_is_named() {
    for (json, key) in
        [(r#"{"scale": 2, "aria": 1}"#, "aria"), (r#"{"area": [0, 0, -1, 1]}"#, "area")]
    {
        let error = crate::options(json).err().unwrap();
        assert!(error.message().starts_with(&format!("the option `{key}` is wrong")), "{error}");
    }
}

#[test]
fn a_job_heeds_the_token_of_its_own_thread_alone() {
    let (save, _folder) = new_save(&[]);
    let area = mapwright::Area::new(0, 0, 16, 16);
    let job = || save.world().pregenerate(area, &crate::options("{}").unwrap());
    let token = CancelToken::new();
    token.cancel();
    crate::set_thread_token(Some(token));
    assert_eq!(job().unwrap_err().kind(), ErrorKind::Canceled);
    assert_eq!(std::thread::scope(|scope| scope.spawn(job).join()).unwrap().unwrap(), 1);
    assert!(crate::set_thread_token(None).unwrap().is_canceled());
    assert_eq!(job().unwrap(), 0);
}
