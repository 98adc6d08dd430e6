//! Bad input gets an error that underlines the fault and says what to do.

use mapwright::{Error, ErrorKind, generate};

use super::load;

fn error(text: &str) -> Error {
    load(text).and_then(|recipe| generate(&recipe, 1)).expect_err(text)
}

/// `marked` has `»` where the error must point.
#[track_caller]
fn assert_error(marked: &str, words: &str) {
    let error = error(&marked.replace('»', ""));
    let before = marked.split('»').next().unwrap();
    let place =
        (before.split('\n').count(), before.rsplit('\n').next().unwrap().chars().count() + 1);
    let (shown, location) = (error.to_string(), error.location().expect(marked));
    assert!(shown.contains(words) && shown.contains('^') && error.help().is_some(), "{shown}");
    assert_eq!((location.line, location.column), place, "{shown}");
}

#[test]
fn faults_in_lines() {
    assert_error("MapType: SqrMap\n»ProcAlgoritm: 1", "did you mean `ProcAlgorithm`?");
    assert_error("MapType: »HexMop", "did you mean `HexMap`?");
    assert_error("»Dimensions 20x10", "expected `:`");
    assert_error("Dimensions: »20", "a width and a height");
    assert_error("Dimensions: 20x»ten", "whole number");
    assert_error("Dimensions: 20x»0", "out of range");
    assert_error("Dimensions: »5000x5000", "the limit is");
    assert_error("Dimensions: 5x5x»5", "only a map of sites");
    assert_error("»Connect: // later", "has no value");
    assert_error("Replace: »replace(1,0", "expected `replace(state, new state)`");
    assert_error("States: water = 0 »#blue", "not a color");
    assert_error("Players: »2", "where players can walk");
    assert_error("MapType: SiteMap\nSites: [1;1];»[30;1]", "no point in the map's box");
    assert_error("MapType: SiteMap\nSites: [1;1];»[1;1]", "listed twice");
}

#[test]
fn faults_in_expressions() {
    assert_error("ProcAlgorithm: if(»ajd==0?1:0)", "did you mean `adj`?");
    assert_error("ProcAlgorithm: »flor(x)", "did you mean `floor`?");
    assert_error("ProcAlgorithm: if»(x<1?1:0", "never closed");
    assert_error("ProcAlgorithm: if(x<1»?1)", "has no `:`");
    assert_error("ProcAlgorithm: if(x<1?»:0)", "expected a value, found `:`");
    assert_error("ProcAlgorithm: if(x»=1?1:0)", "write `==`");
    assert_error("ProcAlgorithm: if(x<1?\n  // why\n  1:»tpyo)", "unknown name");
    assert_error("ProcAlgorithm: »area", "only in a replacing rule");
    assert_error("ProcAlgorithm: noise(»x)", "a fixed number");
    assert_error("Let: a = b; b = »a+1", "defined by itself");
    assert_error("ProcDirection: »spirel", "did you mean `spiral`?");
    assert_error("ProcStart: »[1;2;3]", "expected a coordinate");
    assert_error("Replace: replace(1,0);replace(0,»aera)", "did you mean `area`?");
    assert_error("kind = 'rules'\nalgorithm = \"1 + »lsat\"", "did you mean `last`?");
}

#[test]
fn a_decimal_comma_is_named() {
    assert_error("ProcAlgorithm: if(random<0»,5?1:0)", "decimal point");
    assert_error("FirstState: 0»,5", "decimal point");
    assert_error("ProcSet: {0;0»,5}", "decimal point");
    assert_error("ProcStart: [0»,5;1]", "decimal point");
    assert_error("Connect: 0»,5", "decimal point");
    assert_error("Replace: »replace(0,5,1)", "a half is 0.5");
}

#[test]
fn faults_in_sets_and_symmetry() {
    assert_error("ProcSet: »[3;1]", "holds no state");
    assert_error("ProcSet: »{0;1", "never closed");
    assert_error("ProcSet: {0;1}\nConnect: »2", "none of these states is legal");
    assert_error("Symmetry: »rotat(90)", "did you mean `rotate`?");
    assert_error("Symmetry: rotate(»[90;90],90)", "empty");
    assert_error("Symmetry: rotate([0;60],»60)", "squares turn by 90, 180 or 270");
    assert_error("MapType: HexMap\nSymmetry: rotate([0;90],»90)", "60, 120, 180, 240 or 300");
    assert_error("MapType: HexMap\nSymmetry: reflect(»45)", "0, 30, 60, 90, 120 and 150");
    assert_error("MapType: GlobeMap\nSymmetry: rotate(72);rotate(»180)", "72, 144, 216 and 288");
}

#[test]
fn faults_that_only_a_run_finds_say_where_on_the_map() {
    assert_error("ProcAlgorithm: 1+»1/(x-3)", "division by zero at [3;0]");
    assert_error("ProcAlgorithm: »x%y", "division by zero at [1;0]");
    assert_error("ProcAlgorithm: »sqrt(2-x)", "no finite value at [3;0]");
    assert_error("ProcAlgorithm: »2*last+1", "the rule yields the state");
    assert_error("ProcStart: »[w;0]", "[20;0], lies off the map");
    assert_error("ProcDirection: »[x+1;y]", "leaves the map from [19;0] to [20;0]");
}

#[test]
fn a_walk_that_never_ends_is_stopped() {
    assert_error("Dimensions: 1000x1000\nProcDirection: »[(x+1)%w;y]", "comes back to [0;0]");
    assert_error("Dimensions: 1000x1000\nProcDirection: »[random*w;0]", "without new ground");
    assert_error("ProcDirection: »[random*(w-1);random*h]\nProcEnd: [w-1;0]", "its end, [19;0]");
}

#[test]
fn nesting_has_a_limit() {
    let nested = |open: &str, close: &str| {
        error(&format!("FirstState: {}1{}", open.repeat(5000), close.repeat(5000))).to_string()
    };
    for (open, close) in [("(", ")"), ("if(1?", ":0)"), ("|", "|"), ("-", ""), ("2^", "")] {
        assert!(nested(open, close).contains("nested more than 128 deep"), "{open}");
    }
    let chain = (0..200).map(|link| format!("Let: v{link} = x+v{}\n", link + 1));
    assert!(error(&(chain.collect::<String>() + "Let: v200 = x")).to_string().contains("256 deep"));
}

#[test]
fn a_promise_that_cannot_be_kept_is_named() {
    let islands = "MapType: SiteMap\nSites: [1;1];[2;2];[8;8];[9;9]\nNeighbours: nearest(1)\nProcAlgorithm: 0\nConnect: 0";
    let cases = [
        (islands, "connected"),
        ("Symmetry: rotate(90)\nConnect: 0\nPlayers: 3", "starts"),
        ("ProcAlgorithm: 1\nConnect: 0\nPlayers: 2", "starts"),
    ];
    for (text, promise) in cases {
        assert_eq!((error(text).kind(), error(text).promise()), (ErrorKind::Unkept, Some(promise)));
    }
}
