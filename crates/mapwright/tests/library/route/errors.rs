//! Recipes that are wrong, and recipes that cannot be kept.

use mapwright::{Error, ErrorKind, Recipe, generate};

use super::extend;

fn unkept(preset: &str, more: &str) -> Error {
    let error = generate(&extend(preset, more), 1).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Unkept, "{error}");
    error
}

#[test]
fn a_wrong_setting_is_refused_at_its_line() {
    let cases = [
        ("width = 0", "`width` is 0"),
        ("height = 2001", "`height` is 2001"),
        ("branch_chance = 1.5", "`branch_chance` is 1.5"),
        ("paths = { min = 5, max = 4 }", "`paths.max` is 4"),
        ("jitter = 0.5", "`jitter` is 0.5"),
        ("final = \"bos\"", "unknown type `bos`"),
        ("types.shop.weight = -1", "`types.shop.weight` is -1"),
        ("types.shop.fixed_rows = [0]", "is 0, but the height is 15"),
        ("types.shop.fixed_rows = [-2147483648]", "but the height is 15"),
        ("types.treasure.fixed_rows = [15]", "row 15 is fixed as both `rest` and `treasure`"),
        ("types.rest.earliest_row = 14", "lies above the latest"),
        ("types.shop.symbol = \"shop\"", "one printable character"),
        ("rules.short_fights.of = [\"fight\"]", "unknown type `fight`"),
        ("rules.short_fights.acts = [\"one\"]", "unknown act `one`"),
        ("rules.shop_in_reach.at_most = 3", "both bounds"),
        ("rules.r = { type = \"count\", of = [\"shop\"] }", "no bound"),
        (
            "rules.r = { type = \"score_gap\", score = \"rsik\", at_most = 1 }",
            "unknown score `rsik`",
        ),
        ("encounters.later_fights.names = [\"bats\"]", "the name `bats` is taken"),
        ("encounters.later_fights.earliest_row = 5", "no table for `combat` covers row 4"),
    ];
    for (line, expected) in cases {
        let error = Recipe::parse(&format!("extends = \"spire\"\n{line}")).unwrap_err();
        assert!(error.message().contains(expected), "{line}: {error}");
        assert_eq!(error.location().map(|place| place.line), Some(2), "{error}");
    }
}

#[test]
fn a_map_too_low_or_without_weights_is_refused_with_the_cause() {
    let refused = |more: &str| Recipe::parse(&format!("extends = \"trail\"\n{more}")).unwrap_err();
    assert!(refused("height = 2").message().contains("is 3, but the height is 2"));
    let weightless = "types = { combat.weight = 0, event.weight = 0, shop.weight = 0 }";
    assert_eq!(refused(weightless).message(), "every type has the weight 0");
}

#[test]
fn a_conflict_names_a_smallest_set_of_constraints() {
    let few_shops = "rules.few = { type = \"count\", of = [\"shop\"], at_most = 1 }\nrules.shop_in_reach.at_least = 2";
    let late_elites = "types.elite.earliest_row = 14\nrules.r = { type = \"count\", of = [\"elite\"], at_least = 3 }";
    let cases = [
        ("width = 1", "`rules.frequent_choices`, `width`"),
        (few_shops, "`rules.few`, `rules.shop_in_reach`"),
        (late_elites, "`rules.r`, `types.elite.earliest_row`"),
        (
            "types.shop.max_count = 2\nrules.shop_in_reach.at_least = 3",
            "`rules.shop_in_reach`, `types.shop.max_count`",
        ),
        (
            "types.combat.fixed_rows = [1, 2, 3, 4, 5]",
            "`rules.short_fights`, `types.combat.fixed_rows`",
        ),
        (
            "types.treasure.fixed_rows = [9, 10]",
            "`types.treasure.not_after`, `types.treasure.fixed_rows`",
        ),
        ("types.shop.min_count = 200", "`types.shop.min_count`, `width`"),
        (
            "rules.r = { type = \"count\", of = [\"event\"], at_most = 0 }",
            "`rules.r`, `types.event.min_count`",
        ),
        ("rules.r = { type = \"count\", of = [\"event\"], at_least = 16 }", "`rules.r`"),
    ];
    for (lines, keys) in cases {
        let error = unkept("spire", lines);
        assert!(
            error.message().ends_with(&format!("a height of 15 (see {keys})")),
            "{lines}: {error}"
        );
    }
}

#[test]
fn a_rule_about_a_type_without_weight_conflicts_with_the_weights() {
    let error = unkept(
        "trail",
        "types.shop.weight = 0\nrules.r = { type = \"count\", of = [\"shop\"], at_least = 1 }",
    );
    assert!(
        error.message().contains("the rule `r` and the counts that the weights give conflict"),
        "{error}"
    );
    assert!(error.message().contains("`types.shop.weight`"), "{error}");
}

#[test]
fn a_spent_budget_is_not_called_a_conflict() {
    let tight = "rules.short_fights = { type = \"in_a_row\", of = [\"combat\"], at_most = 3 }\n";
    let hurried =
        extend("trail", &format!("{tight}search = {{ steps_per_room = 1, attempts = 1 }}"));
    let (seed, error) =
        (0..20).find_map(|seed| Some((seed, generate(&hurried, seed).err()?))).unwrap();
    assert!(generate(&extend("trail", tight), seed).is_ok());
    assert_eq!(error.promise(), Some("rules.short_fights"));
    assert!(error.message().contains("the search budget ran out"), "{error}");
    assert!(error.message().contains("the rule `short_fights` failed most"), "{error}");
}

#[test]
fn a_table_that_runs_out_is_an_error_unless_repeats_are_allowed() {
    let error = unkept("trail", "types.combat.repeats = \"never\"");
    assert!(error.message().contains("the encounters for `combat` run out in row"), "{error}");
    unkept("trail", "height = 40\ntypes.combat.repeats = \"on_other_routes\"");
    let tall = generate(&extend("trail", "height = 40"), 1).unwrap();
    assert!(tall.report().metric("repeated_encounters") > Some(0.0));
}

#[test]
fn rules_that_defeat_the_search_are_named() {
    let error = unkept("three-acts", "rules.always = { type = 'without_choice', at_most = 1 }");
    assert!(!error.message().contains("budget") && error.message().contains("`always`"), "{error}");
}
