use crate::user::{SMALL, User};

#[test]
fn a_wrong_recipe_is_shown_at_its_line_and_changes_no_file() {
    let user = User::new();
    user.write("out.png", "precious");
    user.write("maps/base.toml", "extends = 'overworld'\n\n  sede = 3\n");
    user.write("mine.toml", "extends = 'maps/base.toml'\n");
    let said = user.refused("generate mine.toml -o out.png");
    assert!(said.starts_with("error: unknown key `sede`\n --> maps/base.toml:3:3\n"), "{said}");
    assert!(said.ends_with("help: did you mean `seed`?\n"), "{said}");
    assert_eq!(user.read("out.png"), b"precious");
}

#[test]
fn when_one_output_cannot_be_written_none_is() {
    let user = User::new();
    user.write("first.json", "precious");
    user.write("folder.png/inside", "");
    for (second, cause) in
        [("folder.png", "it is a folder"), ("nowhere/a.png", "does not exist"), ("a.pgn", "`png`?")]
    {
        let said = user.refused(&format!("generate {SMALL} --seed 1 -o first.json -o {second}"));
        assert!(said.contains(second) && said.contains(cause), "{said}");
    }
    assert_eq!(user.read("first.json"), b"precious");
    assert_eq!(user.files(), ["first.json", "folder.png"]);
}

#[test]
fn each_wrong_argument_is_named() {
    let user = User::new();
    user.write("notes.json", "[1, 2");
    let cases = [
        ("generate overwrld", "did you mean `overworld`?"),
        ("generate absent.toml", "cannot read `absent.toml`: it does not exist"),
        ("generate overworld --set seeds.nothing=1", "unknown stage `nothing`"),
        ("generate overworld --set revision=999", "update Mapwright"),
        ("generate overworld --area 0,0,16", "expected 4 numbers"),
        ("generate overworld --area 0,0,0,16", "WIDTH and DEPTH must be from 1"),
        ("generate overworld --threads 99999", "threads are too many"),
        ("generate overworld --area 0,0,16,16 --layer gorund -o a.png", "did you mean `ground`?"),
        ("generate overworld --area 0,0,16,16 --view nothing -o a.png", "have no view `nothing`"),
        ("generate overworld --area 0,0,16,16 --window 9,9,99,1 -o a.png", "not a part of the map"),
        ("generate overworld --area 0,0,64,64 --scale 1 --pixels 1000 -o a.png", "the limit is"),
        ("check overworld", "add `--seeds 0..100`"),
        ("check overworld --seeds 5..5", "the range is empty"),
        ("check notes.json", "notes.json: this is not a map document"),
        ("convert absent.json -o a.png", "cannot read `absent.json`"),
        ("schema wrld", "did you mean `world`?"),
        ("new overwrld", "did you mean `overworld`?"),
    ];
    for (arguments, cause) in cases {
        let said = user.refused(arguments);
        assert!(said.contains(cause), "{arguments}\n{said}");
    }
    assert_eq!(user.files(), ["notes.json"]);
}
