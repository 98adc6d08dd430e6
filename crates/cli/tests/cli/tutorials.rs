//! The tutorials, followed to the letter: a block marked `file=NAME` is saved, and a block of
//! commands is run. The page `NAME.md` must make the picture `NAME.png` that it shows.

use std::path::{Path, PathBuf};
use std::{fs, thread};

use crate::user::{Ended, User, pixels};

fn tutorials() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs/tutorials")
}

fn follow(name: &str) {
    let user = User::new();
    copy(&tutorials().join(name), Path::new(""), &user);
    let page = fs::read_to_string(tutorials().join(format!("{name}.md"))).unwrap();
    for block in page.split("```").skip(1).step_by(2) {
        match block.split_once('\n').unwrap() {
            ("sh", commands) => commands.lines().for_each(|line| run(&user, line)),
            (mark, text) => {
                mark.split_once(" file=").into_iter().for_each(|(_, file)| user.write(file, text));
            }
        }
    }
    let picture = format!("{name}.png");
    if std::env::var("INSTA_UPDATE").as_deref() == Ok("always") {
        fs::write(tutorials().join(&picture), user.read(&picture)).unwrap();
    }
    let shown = pixels(&fs::read(tutorials().join(&picture)).unwrap());
    let made = pixels(&user.read(&picture));
    assert_eq!(shown.0, made.0, "the size of {picture}");
    // Smooth edges may differ in their last bits by platform.
    let is_alike = shown.1.iter().zip(made.1).all(|(shown, made)| shown.abs_diff(made) <= 2);
    assert!(
        is_alike,
        "the tutorial no longer makes {picture}; `INSTA_UPDATE=always` draws it again"
    );
}

fn run(user: &User, line: &str) {
    if let Some((program, arguments)) = shlex::split(line).unwrap().split_first() {
        assert_eq!(program, "mapwright");
        let ended = Ended::of(user.command("").args(arguments));
        assert_eq!(ended.status, 0, "{line}\n{}{}", ended.out, ended.err);
        assert!(!format!("{}{}", ended.out, ended.err).contains("found 0"), "{line}");
    }
}

/// Gives the user the files that come with a tutorial, if any do.
fn copy(folder: &Path, within: &Path, user: &User) {
    for entry in fs::read_dir(folder.join(within)).into_iter().flatten() {
        let path = within.join(entry.unwrap().file_name());
        match fs::read(folder.join(&path)) {
            Ok(bytes) => user.write(path.to_str().unwrap(), bytes),
            Err(_) => copy(folder, &path, user),
        }
    }
}

#[test]
fn every_tutorial_can_be_followed() {
    let pages = fs::read_dir(tutorials()).unwrap().map(|entry| entry.unwrap().file_name());
    let names = Vec::from_iter(
        pages.filter_map(|page| page.to_str()?.strip_suffix(".md").map(str::to_owned)),
    );
    assert!(!names.is_empty());
    // Each has a thread of its name, so a failure names its page and stops no other.
    thread::scope(|scope| {
        for name in &names {
            let named = thread::Builder::new().name(format!("docs/tutorials/{name}.md"));
            named.spawn_scoped(scope, || follow(name)).unwrap();
        }
    });
}
