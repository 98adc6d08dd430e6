//! The access rules, the limits and other faults.

use mapwright_core::{Problem, key};
use mapwright_field::{Access, Fields};

use crate::{compile, sources};

fn fault(definitions: &[(String, String)]) -> Problem {
    let mut sources = sources();
    for (name, text) in definitions {
        sources.define(name, &text.as_str().into(), key![name], Access::Derived).unwrap();
    }
    Fields::compile(sources).unwrap_err()
}

#[test]
fn a_fault_is_underlined_and_explained() {
    for (text, underlined, said) in [
        ("1 + noise.flat(x, y, z)", "noise.flat(x, y, z)", "takes 2 arguments, not 3"),
        ("noise.flot(x, z)", "noise.flot", "did you mean `noise.flat`?"),
        ("noise.flat(abs(x), z)", "abs(x)", "an index must be"),
        ("noise.flat(x, z * z)", "z * z", "an index must be"),
        ("noise.flat(1 / x, z)", "1 / x", "an index must be"),
        ("noise.flat(x % 8, z)", "x % 8", "an index must be"),
        ("noise.flat(x + noise.flat(x, z), z)", "x + noise.flat(x, z)", "use `warp`"),
        ("noise.flat(x * 0, z)", "noise.flat(x * 0, z)", "at one index"),
        ("noise.flat(x + y, z)", "noise.flat(x + y, z)", "at one index"),
        ("noise.flat(x + z, (z + x) / 3)", "noise.flat(x + z, (z + x) / 3)", "at one index"),
        ("warp(x, 1, 1, z)", "z", "the same everywhere"),
        ("warp(x, 1, 1, -1)", "-1", "out of range"),
        ("interpolate(x, 2.5)", "2.5", "a whole number"),
        ("spline(x, [[1, 0], [0, 0]])", "[0, 0]", "rising order"),
        ("spline(x, [[1]])", "[1]", "2 or 3 numbers"),
        ("x + 1e308 * 10", "1e308 * 10", "too large"),
        ("'stone'", "'stone'", "a number or a condition"),
        ("1 + it", "it", "needs itself"),
    ] {
        let problem = compile(text).unwrap_err();
        assert_eq!(&text[problem.span.clone().unwrap()], underlined, "{text}");
        let words = format!("{} {}", problem.message, problem.help.unwrap());
        assert!(words.contains(said), "{text}: {words}");
    }
}

#[test]
fn an_index_may_be_scaled_turned_and_shifted() {
    for text in
        ["noise.flat(x + z, -(x - z) / 3 + 5)", "noise.solid(2 * x, 0, z)", "noise.flat(y, 1)"]
    {
        assert!(compile(text).is_ok(), "{text}");
    }
}

#[test]
fn only_parameters_read_noise_and_images() {
    for text in ["noise.flat(x, z)", "image.ramp(x, z)"] {
        let problem = fault(&[("a".into(), text.into())]);
        assert!(problem.message.contains("only in a parameter"), "{problem}");
    }
}

#[test]
fn a_cycle_is_spelt_out() {
    let cycle = [("a", "b"), ("b", "c + 1"), ("c", "2 * b")];
    let problem = fault(&cycle.map(|(name, text)| (name.into(), text.into())));
    assert_eq!((problem.key, problem.span), (key!["c"], Some(4..5)));
    assert_eq!(problem.message, "`b` needs itself: b -> c -> b");
}

#[test]
fn work_that_doubles_with_each_definition_is_refused() {
    for (form, said) in
        [("warp(F, F, 1, 9) + F", "distinct operations"), ("interpolate(F, 2)", "a point")]
    {
        let link = |n: u32| (format!("f{n}"), form.replace('F', &format!("f{}", n - 1)));
        let chain = Vec::from_iter((1..60).map(link).chain([("f0".into(), "x * z".into())]));
        assert!(fault(&chain).message.contains(said), "{form}");
    }
}

#[test]
fn definitions_are_limited_in_number() {
    let mut sources = sources();
    let mut define =
        |n: u32| sources.define(&format!("f{n}"), &1.0.into(), key![], Access::Derived);
    assert!((0..4096).all(|n| define(n).is_ok()));
    assert!(define(4096).unwrap_err().message.contains("more than 4096"));
}
