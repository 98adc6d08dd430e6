//! What expressions mean.

use super::{assert_near, drawn, make};

fn value(expression: &str) -> f64 {
    make(&format!("Dimensions: 1x1\nFirstState: {expression}"), 1).states[0]
}

#[test]
fn operators_and_functions_have_their_usual_meanings() {
    let cases = [
        ("2+3*4", 14.0),
        ("2^3^2", 512.0),
        ("-2^2", -4.0),
        ("7-2-1", 4.0),
        ("-7%3", 2.0),
        ("+1e-1*10", 1.0),
        ("|2-5|", 3.0),
        ("||-1|-|4||", 3.0),
        ("|x|>1||y<1", 1.0),
        ("1 < = 1 && 2 != 3", 1.0),
        ("!(1>=2)", 1.0),
        ("not 1 or 0", 0.0),
        ("(1<2)+true", 2.0),
        ("2 in [1;2]", 1.0),
        ("round(2.5)", 3.0),
        ("round(-2.5)", -2.0),
        ("floor(-1.5)", -2.0),
        ("ceil(1.2)", 2.0),
        ("int(-1.7)", -1.0),
        ("sqrt(9)", 3.0),
        ("min(3,1,2)", 1.0),
        ("MAX(3;4)", 4.0),
        ("clamp(9,0,5)", 5.0),
        ("sin(30)", 0.5),
        ("cos(90)", 0.0),
        ("tan(45)", 1.0),
        ("floor(e*100)", 271.0),
        ("IF (0 ? 1 : 2) + 1", 3.0),
        ("if(0?1:1?2:3)", 2.0),
        ("1?0?4:5:6", 5.0),
        ("if (1 > 0) then 8 else 9", 8.0),
        ("2×3−1", 5.0),
    ];
    for (expression, expected) in cases {
        assert_eq!(value(expression), expected, "{expression}");
    }
}

#[test]
fn only_the_branch_that_is_taken_runs() {
    assert_eq!(value("if(x==0?4:1/x)"), 4.0);
    assert_eq!(value("x!=0 and 1/x>1"), 0.0);
    assert_eq!(value("if(x==0?4:unsafe)\nLet: unsafe = 1/0"), 4.0);
}

#[test]
fn a_named_value_is_one_draw_for_each_cell() {
    let made =
        make("Let: roll = random; twice = 2*roll\nProcAlgorithm: if(twice==roll+roll?roll:9)", 1);
    assert_eq!(made.share(9.0), 0.0);
    assert_ne!(made.at(1, 0), made.at(2, 0));
}

#[test]
fn own_names_hide_built_in_ones() {
    assert_eq!(value("radius+last\nLet: radius = 40\nStates: last = 2"), 42.0);
}

#[test]
fn a_cell_knows_where_it_lies() {
    let made = |rule: &str| make(&format!("Dimensions: 7x9\nProcAlgorithm: {rule}"), 1);
    assert_eq!(made("10*x+y").at(3, 2), 32.0);
    assert_eq!(
        (made("dist").at(3, 4), made("dist").at(6, 0), made("radius").at(1, 1)),
        (0.0, 5.0, 3.5)
    );
    assert_near(made("angle").at(3, 0), 90.0, 1e-6);
    assert_near(made("angle").at(4, 5), 315.0, 1e-6);
}

#[test]
fn a_cell_knows_its_neighbours() {
    let middle = |rule: &str, more: &str| {
        make(&format!("{}Smooth: smooth(1,{rule})\n{more}", drawn("121/502/111")), 1).at(1, 1)
    };
    let rules = ["count(2)", "count(1,5)", "neighbours", "mean", "lowest", "highest", "majority"];
    assert_eq!(rules.map(|rule| middle(rule, "")), [2.0, 2.0, 4.0, 2.5, 1.0, 5.0, 2.0]);
    assert_eq!(
        rules.map(|rule| middle(rule, "Neighbours: 8")),
        [2.0, 6.0, 8.0, 1.75, 1.0, 5.0, 1.0]
    );
}

#[test]
fn smoothing_changes_all_cells_at_once_pass_by_pass() {
    let blinker = drawn("00000/00000/01110/00000/00000") + "Neighbours: 8\n";
    let life = |passes| {
        make(&format!("{blinker}Smooth: smooth({passes},count(1)==3 or count(1)+state==3)"), 1)
            .rows()
    };
    assert_eq!(life(1), "00000/00100/00100/00100/00000");
    assert_eq!(life(2), "00000/00000/01110/00000/00000");
    assert_eq!(make(&(drawn("0100110") + "Smooth: 1"), 1).rows(), "0000110");
}

#[test]
fn noise_is_smooth_and_differs_by_layer_and_seed() {
    let made = |rule: &str, seed| {
        make(&format!("Dimensions: 60x60\nFirstState: {rule}\nProcAlgorithm: {rule}"), seed)
    };
    let hills = made("noise(20,1)", 1);
    let steps = hills
        .states
        .chunks(60)
        .flat_map(|row| row.windows(2).map(|pair| (pair[0] - pair[1]).abs()));
    assert!(steps.fold(0.0, f64::max) < 0.4);
    let report = hills.map.report();
    assert!(report.metric("lowest") < Some(-0.3) && report.metric("highest") > Some(0.3));
    assert_ne!(hills.states, made("noise(20,1)", 2).states);
    assert_ne!(hills.states, made("noise(20,1,1)", 1).states);
}

#[test]
fn symmetry_leaves_no_seam_in_noise() {
    let made = make(
        "Dimensions: 60x60\nFirstState: noise(30,1)\nProcAlgorithm: noise(30,1)\nSymmetry: rotate(90)",
        1,
    );
    let steps =
        made.states.chunks(60).flat_map(|row| row.windows(2).map(|pair| (pair[0] - pair[1]).abs()));
    assert!(steps.fold(0.0, f64::max) < 0.3);
}

#[test]
fn adj_is_rounded_before_it_is_compared() {
    for operator in ["<", "<=", ">", ">=", "==", "!="] {
        for constant in ["-2", "-0.5", "0", "0.4", "1", "1.5"] {
            // `abs(0)` is added only to keep `adj` from standing alone in the condition.
            let [alone, in_a_sum] = ["adj", "adj+abs(0)"].map(|adj| {
                let rule =
                    format!("if({adj}{operator}{constant}?int(random*9)/2-3:int(random*7)-3)");
                make(&format!("Dimensions: 24x24\nProcSet: [-9;9]\nProcAlgorithm: {rule}"), 1)
                    .states
            });
            assert_eq!(alone, in_a_sum, "{operator} {constant}");
        }
    }
}
