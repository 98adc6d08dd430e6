//! Recipes from memory and from a confined folder.

use std::fs;

use mapwright::{DiskFiles, ErrorKind, Loader, MemoryFiles, Recipe};

#[test]
fn an_error_gives_its_parts_to_programs() {
    let files = MemoryFiles::new()
        .with("a.toml", "extends = 'b/c.json'")
        .with("b/c.json", "{\"kind\":\n  \"wrld\"}");
    let error = Loader::new(files).load("a.toml").unwrap_err();
    let at = error.location().unwrap();
    assert_eq!((at.file.as_str(), at.line, at.column), ("b/c.json", 2, 3));
    assert_eq!((error.kind(), error.message()), (ErrorKind::Input, "unknown kind `wrld`"));
    assert_eq!(error.help(), Some("did you mean `world`?"));
}

#[test]
fn a_parsed_recipe_reads_no_file() {
    assert!(
        Recipe::parse("extends = 'Cargo.toml'").unwrap_err().message().contains("does not exist")
    );
}

#[test]
fn a_confined_recipe_cannot_leave_its_folder() {
    let top = tempfile::tempdir().unwrap();
    let inside = top.path().join("inside");
    fs::create_dir_all(inside.join("pack")).unwrap();
    fs::write(top.path().join("outside.toml"), "extends = 'overworld'").unwrap();
    fs::write(inside.join("pack/a.toml"), "seed = 5").unwrap();
    let load = |text: &str| Loader::new(DiskFiles::confined_to(&inside)).load_text("a.toml", text);
    assert_eq!(load("extends = 'overworld'\npacks = ['pack']").unwrap().seed(), Some(5.into()));

    let absolute = format!("extends = '{}'", top.path().join("outside.toml").display());
    let mut escapes = vec![
        "extends = '../outside.toml'",
        "extends = 'pack/../../outside.toml'",
        "packs = ['..']",
        &absolute,
    ];
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("../outside.toml", inside.join("link.toml")).unwrap();
        escapes.push("extends = 'link.toml'");
    }
    for text in escapes {
        assert!(load(text).unwrap_err().message().contains("lies outside"), "{text}");
    }
}

#[test]
fn a_resolved_recipe_may_have_a_point_in_every_number() {
    fn with_points(json: &mut serde_json::Value) {
        match json {
            serde_json::Value::Number(number) => *json = number.as_f64().into(),
            serde_json::Value::Array(items) => items.iter_mut().for_each(with_points),
            serde_json::Value::Object(table) => table.values_mut().for_each(with_points),
            _ => {}
        }
    }
    let recipe = Recipe::preset("trail").unwrap();
    let mut json = serde_json::from_str(&recipe.to_json()).unwrap();
    with_points(&mut json);
    let digest = |recipe: &Recipe| mapwright::generate(recipe, 7).unwrap().digest();
    assert_eq!(digest(&Recipe::parse(&json.to_string()).unwrap()), digest(&recipe));
}

#[test]
fn the_help_for_an_unknown_name_lists_only_names_that_a_recipe_can_use() {
    let error = Recipe::parse("extends = 'overworld'\nparameters.a = 'qqqqqqqq'").unwrap_err();
    let text = error.to_string();
    assert!(text.contains("choices") && !text.contains("Among"), "{text}");
}
