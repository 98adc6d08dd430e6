//! A save replaces only what its page has seen, and leaves the file's form as it was.

use std::{fs, thread};

use serde_json::{Value, json};

use crate::Running;

#[test]
fn saving_writes_utf_8_and_keeps_the_mark_and_the_line_ending() {
    let studio = Running::new();
    let utf_16 = Vec::from_iter("\u{feff}# é\r\n".encode_utf16().flat_map(u16::to_le_bytes));
    for (old, new) in [
        ("# é\n".as_bytes(), "# é\nseed = 1\n"),
        ("\u{feff}# é\r\n".as_bytes(), "\u{feff}# é\r\nseed = 1\r\n"),
        (&utf_16, "# é\r\nseed = 1\r\n"),
    ] {
        fs::write(studio.file(), old).unwrap();
        let seen = studio.read();
        assert_eq!(seen["text"], "# é\n");
        studio.save(&seen, "# é\nseed = 1\n").unwrap();
        assert_eq!(fs::read_to_string(studio.file()).unwrap(), new);
    }
}

#[test]
fn saving_never_replaces_an_unseen_change() {
    let studio = Running::new();
    let seen = studio.read();
    fs::write(studio.file(), "# Another editor's.").unwrap();
    assert!(studio.save(&seen, "# Mine.").is_err());
    assert_eq!(fs::read_to_string(studio.file()).unwrap(), "# Another editor's.");

    let mut of_another_file = studio.read();
    of_another_file["path"] = json!("elsewhere/mine.toml");
    assert!(studio.save(&of_another_file, "# Mine.").is_err());

    fs::write(studio.file(), b"# Caf\xe9").unwrap();
    let unreadable = studio.read();
    assert!(unreadable["fault"].as_str().unwrap().contains("not valid UTF-8"));
    assert!(studio.save(&unreadable, "# Mine.").is_err());
    assert_eq!(fs::read(studio.file()).unwrap(), b"# Caf\xe9");
}

#[test]
fn of_pages_that_save_at_once_only_one_succeeds() {
    let studio = &Running::new();
    for round in 0..20 {
        let seen = &studio.read();
        let save = |page| {
            let text = format!("# {round} {page}");
            studio.save(seen, &text).ok().map(|_| text)
        };
        let saved = thread::scope(|scope| {
            let pages = [1, 2, 3, 4].map(|page| scope.spawn(move || save(page)));
            Vec::from_iter(pages.into_iter().filter_map(|page| page.join().unwrap()))
        });
        assert_eq!(saved, [fs::read_to_string(studio.file()).unwrap()]);
    }
}

#[test]
fn a_file_that_is_gone_is_made_again_only_by_a_page_that_knows() {
    let studio = Running::new();
    let there = studio.read();
    fs::remove_file(studio.file()).unwrap();
    assert!(studio.save(&there, "# Unaware.").is_err());

    let gone = studio.read();
    assert_eq!([&gone["text"], &gone["fault"]], [&Value::Null; 2]);
    studio.save(&gone, "# Again.").unwrap();
    assert!(studio.save(&gone, "# Too late.").is_err());
    assert_eq!(fs::read_to_string(studio.file()).unwrap(), "# Again.");
}

#[cfg(unix)]
#[test]
fn saving_follows_a_link_only_within_the_folder() {
    let studio = Running::new();
    let link_to = |target: &str| {
        fs::remove_file(studio.file()).unwrap();
        std::os::unix::fs::symlink(target, studio.file()).unwrap();
    };
    let contents = |name: &str| fs::read_to_string(studio.top.path().join(name)).ok();
    fs::write(studio.top.path().join("maps/real.toml"), "# Old.").unwrap();
    link_to("real.toml");
    studio.save(&studio.read(), "# New.").unwrap();
    assert_eq!(contents("maps/real.toml").unwrap(), "# New.");
    assert!(studio.file().is_symlink());

    for outside in ["secret.toml", "absent.toml"] {
        let before = contents(outside);
        link_to(&format!("../{outside}"));
        assert!(studio.save(&studio.read(), "# New.").is_err());
        assert_eq!(contents(outside), before);
    }
}
