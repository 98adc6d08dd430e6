use mapwright_core::{Problem, key};

use super::*;

#[test]
fn each_mistake_has_a_place_a_cause_and_advice() {
    let cases = [
        ("widht = 3", "a.toml:2:1: unknown key `widht`; did you mean `width`?"),
        ("sede = 3", "a.toml:2:1: unknown key `sede`; did you mean `seed`?"),
        (
            "[plants.rose]\n  colour = '#fff'",
            "a.toml:3:3: unknown key `colour`; did you mean `color`?",
        ),
        (
            "width = '3'",
            "a.toml:2:9: expected a whole number, found the text \"3\"; leave the quotes out",
        ),
        ("width = 2.5", "a.toml:2:9: expected a whole number, found the number 2.5"),
        ("width = -1", "a.toml:2:9: expected a whole number that is not negative"),
        ("rows = [1, 300]", "a.toml:2:12: expected a whole number from 0 to 255"),
        ("slope = nan", "a.toml:2:9: `nan` is not a finite number"),
        ("slope = -inf", "a.toml:2:9: `-inf` is not a finite number"),
        ("slope = 1e999", "a.toml:2:9: `1e999` is not a finite number"),
        ("plants.rose.color = 'red'", "a.toml:2:21: \"red\" is not a color; write one as"),
        ("watering.type = 'rian'", "a.toml:2:17: unknown choice `rian`; did you mean `rain`?"),
        ("watering.dyas = 1", "a.toml:2:10: unknown key `dyas`; did you mean `days`?"),
        ("watering.type = 'hose'", "a.toml:2:1: the key `length` is missing"),
        (
            "remove = ['plants.rosa']",
            "a.toml:2:11: there is no `plants.rosa` to remove; did you mean `rose`?",
        ),
        ("kind = 'maze'", "a.toml:2:8: this recipe builds on one of the kind `garden`"),
        (
            "version = 2",
            "a.toml:2:11: this recipe is newer than format version 1; update Mapwright",
        ),
        ("plan = 'art/x.png'", "a.toml:2:8: cannot read `art/x.png`: it does not exist"),
        ("packs = ['nope']", "a.toml:2:10: cannot read `nope`: it does not exist"),
        ("seed = 1.5", "a.toml:2:8: expected a whole number or text in quotes"),
    ];
    for (lines, start) in cases {
        let said = brief(&over_preset(lines).unwrap_err());
        assert!(said.starts_with(start), "{lines}\n{said}");
    }
}

#[test]
fn slips_of_syntax_are_named() {
    let cases = [
        ("slope = 0,5", "decimal point"),
        ("name = “a”", "straight quotes"),
        ("name = a", "needs quotes"),
    ];
    for (line, advice) in cases {
        let said = brief(&over_preset(line).unwrap_err());
        assert!(said.starts_with("a.toml:2:") && said.contains(advice), "{said}");
    }
}

#[test]
fn json_and_set_have_places_too() {
    let said = |json: &str| brief(&resolve(&[("a.json", json.as_bytes())], &[]).unwrap_err());
    assert!(
        said("{\"kind\": \"garden\",\n \"wdth\": 1}").starts_with("a.json:2:2: unknown key `wdth`")
    );
    assert!(
        said("{\"width\": 1,\n\"width\": 2}")
            .starts_with("a.json:2:1: invalid JSON: duplicate key")
    );
    assert!(said("{\"slope\": NaN}").starts_with("a.json:1:11: `NaN` is not a finite number"));
    assert!(said("{\"extend\": \"garden\"}").ends_with("did you mean `extends`?"));
    assert!(said("{\"extends\": \"gardne\"}").ends_with("did you mean `garden`?"));
    assert!(
        brief(&resolve(&[], &["width=wide"]).unwrap_err())
            .starts_with("--set:1:7: expected a whole")
    );
    assert!(
        brief(&resolve(&[], &["width"]).unwrap_err()).starts_with("--set:1:1: expected KEY=VALUE")
    );
}

#[test]
fn a_cycle_of_extends_is_spelt_out() {
    let files: [(&str, &[u8]); 2] =
        [("a.toml", b"extends = 'x/b.toml'"), ("x/b.toml", b"\nextends = '../a.toml'")];
    let said = brief(&resolve(&files, &[]).unwrap_err());
    assert!(
        said.starts_with("x/b.toml:2:11: ") && said.contains("a.toml -> x/b.toml -> a.toml"),
        "{said}"
    );
}

#[test]
fn deep_nesting_is_refused_without_exhausting_the_stack() {
    let deep = "[".repeat(100_000);
    assert!(over_preset(&format!("rows = {deep}")).is_err());
    assert!(over_preset(&format!("{}a = 1", "a.".repeat(100_000))).is_err());
    assert!(resolve(&[("a.json", format!("{{\"rows\": {deep}").as_bytes())], &[]).is_err());
    assert!(resolve(&[], &[&format!("{}a=1", "a.".repeat(100_000))]).is_err());
}

#[test]
fn a_generators_problem_is_underlined_inside_its_text() {
    let tree =
        tree(&[("a.toml", b"extends = 'garden'\nname = \"\"\"\n1 +\n  \\t oops\"\"\"")], &[])
            .unwrap();
    let error =
        tree.locate(Problem::new(key!["name"], "unknown name").span(8..12).help("try again"));
    let shown = "unknown name\n --> a.toml:4:6\n  |\n4 |   \\t oops\"\"\"\n  |      ^^^^\n  |\n  = help: try again";
    assert_eq!(error.to_string(), shown);
}
