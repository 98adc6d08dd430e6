//! Written plans: those that can be laid out, and those that cannot.

use std::collections::BTreeSet;

use super::{document, make, written};

fn lattice(side: usize) -> String {
    let name = |at: usize| {
        if at == 0 {
            "a".into()
        } else if at == side * side - 1 {
            "z".into()
        } else {
            format!("r{at}")
        }
    };
    let ways = (0..side * side).flat_map(|at| {
        [(at % side + 1 < side, at, at + 1), (at + side < side * side, at, at + side)]
    });
    ways.filter(|it| it.0).map(|(_, a, b)| format!("{}-{} ", name(a), name(b))).collect()
}

#[test]
fn loops_really_close() {
    let plans = [
        "a-b a-c a-z b-c b-z c-z".to_owned(),
        "a-b b-c c-d d-e e-f f-a a-z b-z c-z d-z e-z f-z".to_owned(),
        "a-b b-c c-d d-a e-f f-g g-z z-e a-e b-f c-g d-z".to_owned(),
        "a-b a-c a-d a-e a-f a-g a-h a-z".to_owned(),
        lattice(5),
    ];
    for (words, seed) in plans.iter().flat_map(|words| (0..5).map(move |seed| (words, seed))) {
        let map = make(&written(words), seed).unwrap();
        let (ways, rooms) = (
            words.split_whitespace().count(),
            BTreeSet::from_iter(words.split_whitespace().flat_map(|it| it.split('-'))),
        );
        assert_eq!(map.report().metric("loops"), Some((ways + 1 - rooms.len()) as f64), "{words}");
        let names = document(&map)["markers"]
            .as_array()
            .unwrap()
            .iter()
            .filter_map(|it| Some(it["name"].as_str()?.to_owned()))
            .collect::<BTreeSet<_>>();
        assert!(names.iter().eq(rooms));
    }
}

#[test]
fn a_plan_that_cannot_be_laid_out_is_refused_with_its_rooms() {
    for (words, cause) in [
        (
            "a-b a-c a-d a-e b-c b-d b-e c-d c-e d-e e-f f-z",
            "between `a`, `b`, `c`, `d`, `e` cannot lie",
        ),
        (
            "z-a a-p a-q a-r b-p b-q b-r c-p c-q c-m m-r",
            "between `a`, `b`, `c`, `m`, `p`, `q`, `r` cannot lie",
        ),
        ("a-b b-c c-d d-e e-a a-p b-q c-r d-s e-z p-r r-z z-q q-s s-p", "without crossing"),
        ("a-z b-c", "no way joins `b`, `c` to the start"),
        ("a-z z-a", "from `z` to `a` joins nothing new"),
        ("a-z:gold", "`gold`"),
    ] {
        let error = make(&written(words), 1).unwrap_err().to_string();
        assert!(error.contains(cause), "{words}: {error}");
    }
    let with = |more: &str, words: &str| {
        make(&written(words).replacen('{', &format!("{{{more},"), 1), 1).unwrap_err().to_string()
    };
    assert!(
        with(r#""corridors": {"centered": true}"#, "a-b a-c a-d a-e a-z")
            .contains("`a` has 5 ways on its floor")
    );
    assert!(
        with(r#""width": 22, "height": 14"#, &lattice(3))
            .contains("finds no place from which it reaches `")
    );
}

#[test]
fn a_plan_that_can_trap_its_player_is_refused_with_the_moves() {
    for (words, promise, cause) in [
        ("a-b:red b-z red@b", "no_traps", "the exit cannot be reached"),
        ("a-b:small a-z:small small@a", "no_traps", "spends a key on the gate"),
        ("a>b a-z", "no_traps", "takes the passage"),
        // The key can be had, and can also be left behind.
        ("a>b b-z:red red@a", "no_traps", "trapped who takes the passage"),
        ("a-b:red b>c c-a:blue a-z:blue red@a blue@b", "no_traps", "passes the gate"),
        ("a-z a-b:red red@b", "all_is_reached", "cannot be reached"),
        ("a-z:red a-b b-z red@a", "gates_hold", "can be walked around"),
        ("a?b a-z:red red@b", "secrets_are_optional", "without secret doors"),
    ] {
        let error = make(&written(words), 1).unwrap_err();
        assert!(
            error.promise() == Some(promise) && error.to_string().contains(cause),
            "{words}: {error}"
        );
    }
    for words in [
        "a-b:small a-z:small small@a small@b",
        "a-b:red b>c c-z:red red@a",
        "a>b b-z:red red@b",
        "a-b a-z b?z",
    ] {
        assert!(make(&written(words), 1).unwrap().report().passed(), "{words}");
    }
}
