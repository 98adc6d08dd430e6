//! What each function gives, by figures worked out from its description.

use mapwright_core::key;
use mapwright_expr::Type;
use mapwright_field::{Access, Fields, Image, Outside, Sampling, Sources};

use crate::compile;

fn at(text: &str, position: [f64; 3]) -> f64 {
    let (fields, field) = compile(text).unwrap();
    fields.at(field, position)
}

#[test]
fn functions_give_their_documented_values() {
    for (text, expected) in [
        ("-x ^ 2 + 2 ^ 3 ^ 2", 503.0),
        ("z % 3", 2.0),
        ("y % -3", -2.0),
        ("x / 0 + x % 0 + sqrt(z) + ln(z) + z ^ 0.5 + 0 ^ z", 0.0),
        ("y ^ 0.5 + cube(x) + square(z)", 78.0),
        ("half_negative(z) + half_negative(y) + quarter_negative(-y)", -0.5),
        ("squeeze(x)", 11.0 / 24.0),
        ("clamp(z, -1, 1) + min(x, y, 1) + max(x, y)", 4.0),
        ("round(z / 2) + round(x / 2) + floor(-0.5) + ceil(0.5)", -1.0),
        ("lerp(10, 20, y / 8)", 15.0),
        ("gradient(y, 0, 16, 1, -1) + gradient(z, 0, 16, 10, 0)", 10.5),
        ("smoothstep(0, 16, y)", 0.15625),
        ("range_choice(x, 3, 4, 1, 0) + range_choice(y, 3, 4, 10, 20)", 21.0),
        ("distance(0, -3) + distance(1, 2, -6)", 8.0),
        ("if x in [1, 3] and not y < 4 then 1 else 2", 1.0),
        ("warp(x * 100 + z, 50, -1, 2)", 492.0),
        ("at_y(x * y, 10)", 30.0),
        ("interpolate(x ^ 2 + y ^ 2, 4, 8)", 44.0),
        ("spline(x, [[2, 0], [4, y]])", 2.0),
        ("spline(x, [[2, 0, 4], [4, 0, 0]])", 1.0),
        ("spline(x, [[0, 1, 2]]) + spline(z, [[0, 1], [1, 5]])", 8.0),
        ("spline(x, [[2, spline(y, [[0, 0], [8, 8]])], [4, 0]])", 2.0),
        ("image.ramp(x / 2, z)", 0.6),
    ] {
        let found = at(text, [3.0, 4.0, -7.0]);
        assert!((found - expected).abs() < 1e-12, "{text} is {found}, not {expected}");
    }
}

#[test]
fn a_spline_without_slopes_never_overshoots() {
    let curve = |x| at("spline(x, [[0, 0], [1, 0.1], [2, 10], [9, 10.5]])", [x, 0.0, 0.0]);
    let values = Vec::from_iter((-10..100).map(|step| curve(f64::from(step) / 10.0)));
    assert!(values.is_sorted() && values[0] == 0.0 && values[109] == 10.5);
}

#[test]
fn coordinates_are_exact_a_billion_blocks_out() {
    assert_eq!(at("x % 7 + (z + 1e9)", [1e9 + 2.0, 0.0, 3.0 - 1e9]), 4.0);
    assert_eq!(at("interpolate(x - 1e9, 4)", [1e9 + 3.0, 0.0, 0.0]), 3.0);
}

#[test]
fn an_image_continues_as_its_settings_say() {
    for (outside, expected) in [
        (Outside::Mirror, [0.0, 0.2]),
        (Outside::Repeat, [1.0, 0.2]),
        (Outside::Edge, [0.0, 1.0]),
        (Outside::Black, [0.0, 0.0]),
    ] {
        for sampling in [Sampling::Nearest, Sampling::Linear, Sampling::Cubic] {
            let mut sources = Sources::default();
            sources.image("a", Image::new(3, [0, 13_107, 65_535].into(), sampling, outside));
            sources.define("it", &"image.a(x, z)".into(), key![], Access::Parameter).unwrap();
            let fields = Fields::compile(sources).unwrap();
            assert_eq!(
                [-1.0, 4.0].map(|x| fields.at(fields.get("it").unwrap(), [x, 0.0, 0.0])),
                expected
            );
        }
    }
}

#[test]
fn equal_expressions_are_one_field_and_flat_ones_are_known() {
    let (mut fields, field) = compile("x * (2 + 3)").unwrap();
    assert_eq!(fields.add(&"x * 5".into(), &Type::Number, &key![]), Ok(field));
    for (text, flat) in [("interpolate(it, 4, 8)", true), ("at_y(it + y, 5)", true), ("y", false)] {
        let field = fields.add(&text.into(), &Type::Number, &key![]).unwrap();
        assert_eq!(fields.is_flat(field), flat, "{text}");
    }
}

#[test]
fn definitions_come_in_any_order_and_shadow_built_in_names() {
    let mut sources = Sources::default();
    for (name, text) in [("a", "if wet then pi else 0"), ("pi", "3"), ("wet", "y < 0")] {
        sources.define(name, &text.into(), key![name], Access::Derived).unwrap();
    }
    let fields = Fields::compile(sources).unwrap();
    assert_eq!(fields.at(fields.get("a").unwrap(), [0.0, -1.0, 0.0]), 3.0);
}
