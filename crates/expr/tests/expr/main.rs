//! Syntax, types and limits, as a caller meets them.

use mapwright_core::{Problem, key};
use mapwright_expr::*;
use proptest::prelude::*;

/// The tree in prefix form, which shows how it is grouped.
fn shape(expr: &Expr) -> String {
    let head = match &expr.node {
        Node::Number(value) => return value.to_string(),
        Node::Truth(value) => return value.to_string(),
        Node::Text(text) => return format!("'{text}'"),
        Node::Name(name) => return name.clone(),
        Node::List(_) => "List".to_owned(),
        Node::Call(call) => call.name.clone(),
        Node::Unary(operator, _) => format!("{operator:?}"),
        Node::Binary(operator, ..) => format!("{operator:?}"),
        Node::If(..) => "If".to_owned(),
    };
    let children: Vec<_> = expr.children().into_iter().map(shape).collect();
    format!("{head}({})", children.join(" "))
}

fn check(text: &str) -> Result<Type, Problem> {
    let mut scope = Scope::new();
    scope.name("height", Type::Number).name("biome", Type::Text);
    scope.function("min", Signature::numbers(2).or_more());
    scope.function("round", Signature::numbers(2).optional(1));
    scope.check(&parse(text, &key!["at"])?, &key!["at"])
}

#[test]
fn operators_group_by_precedence() {
    for (text, expected) in [
        ("1 + 2 * 3 - 4", "Subtract(Add(1 Multiply(2 3)) 4)"),
        ("8 / 4 % 3", "Remainder(Divide(8 4) 3)"),
        ("-2 ^ 2", "Negate(Power(2 2))"),
        ("2 ^ 3 ^ -4 * 5", "Multiply(Power(2 Power(3 Negate(4))) 5)"),
        ("not a < b and c or d", "Or(And(Not(Less(a b)) c) d)"),
        ("if a then 1 else if b then 2 else 3 + 4", "If(a 1 If(b 2 Add(3 4)))"),
        ("b in ['x', \"y\",] # why\n or true", "Or(In(b List('x' 'y')) true)"),
        ("noise.3d.a(pack:t.0, .5, 1_000, 1e-1)", "noise.3d.a(pack:t.0 0.5 1000 0.1)"),
    ] {
        assert_eq!(shape(&parse(text, &key![]).unwrap()), expected);
    }
}

#[test]
fn sound_expressions_have_their_types() {
    assert_eq!(check("min(height, 1, round(2))"), Ok(Type::Number));
    assert_eq!(check("biome in ['a'] and height != 2"), Ok(Type::Truth));
    assert_eq!(check("[[1, 2], [height]]"), Ok(Type::Number.list().list()));
}

#[test]
fn a_fault_is_underlined_and_explained() {
    for (text, underlined, said) in [
        ("1 + hieght", "hieght", "did you mean `height`?"),
        ("mn(1, 2)", "mn", "did you mean `min`?"),
        ("min + 1", "min", "it is a function"),
        ("height(1)", "height", "is a value"),
        ("min(1)", "min(1)", "takes 2 or more arguments, not 1"),
        ("1 + (2 < 3)", "(2 < 3)", "expected a number, found a condition"),
        ("if 1 then 2 else 3", "1", "compare it"),
        ("biome in [1]", "[1]", "expected a list of texts"),
        ("[1] == [1]", "[1]", "expected one value"),
        ("1 < height < 3", "<", "do not chain"),
        ("2height", "2height", "not a number"),
        ("1e999", "1e999", "too large"),
        ("true && false", "&&", "write `and`"),
        ("height = 2", "=", "write `==`"),
        ("2 ** 2", "**", "write `^`"),
        ("(1 + 2", "2", "expected `)`"),
        ("1 + 2)", ")", "expected an operator"),
        ("2 × 3", "×", "unexpected"),
        ("biome == 'a", "'a", "never ends"),
    ] {
        let problem = check(text).unwrap_err();
        assert_eq!(&text[problem.span.clone().unwrap()], underlined, "{text}");
        let words = format!("{} {}", problem.message, problem.help.unwrap_or_default());
        assert!(words.contains(said), "{text}: {words}");
    }
}

#[test]
fn depth_and_length_are_limited() {
    assert_eq!(check(&("1+".repeat(MAX_DEPTH - 1) + "1")), Ok(Type::Number));
    for unit in ["(", "-", "1+", "2^", "[", "min(", "not "] {
        let problem = check(&(unit.repeat(10_000) + "1")).unwrap_err();
        assert!(problem.message.contains("nested more than"), "{unit}: {problem}");
    }
    assert!(check(&" ".repeat(MAX_LENGTH + 1)).unwrap_err().message.contains("limit"));
}

#[test]
fn a_later_name_shadows_an_earlier_one() {
    let mut scope = Scope::new();
    scope.name("pi", Type::Number).name("pi", Type::Text);
    assert_eq!(scope.check(&parse("pi", &key![]).unwrap(), &key![]), Ok(Type::Text));
}

#[test]
fn a_formula_is_a_number_or_a_text() {
    let formulas: Vec<Formula> = serde_json::from_str(r#"[2, -0.5, "x + 1"]"#).unwrap();
    assert_eq!(formulas, [2.0.into(), (-0.5).into(), "x + 1".into()]);
    assert_eq!(serde_json::to_string(&formulas).unwrap(), r#"[2.0,-0.5,"x + 1"]"#);
    assert!(serde_json::from_str::<Formula>("[1]").is_err());
}

#[test]
fn only_spellable_texts_are_names() {
    assert!(["a", "a.0", "pack:a_b.c"].into_iter().all(is_name));
    assert!(!["", "0a", "a.", "a-b", "if"].into_iter().any(is_name));
}

proptest! {
    #[test]
    fn any_span_lies_on_the_text(text in "(height|min|if|then|else|[-+*^<=(),.1e'é# \\[\\]]){0,12}") {
        if let Err(Problem { span: Some(span), .. }) = check(&text) {
            prop_assert!(text.get(span).is_some());
        }
    }
}
