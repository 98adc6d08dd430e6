//! The tutorials, followed to the letter: a block marked `file=NAME` is saved, and a block of
//! commands is run.

use std::fs;
use std::path::{Path, PathBuf};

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
fn a_hex_map_with_own_resources() {
    follow("hex");
}

#[test]
fn a_pack_with_a_biome_a_tree_and_a_building() {
    follow("pack");
}

#[test]
fn a_symmetric_arena() {
    follow("arena");
}

#[test]
fn a_cave_with_own_tile_images() {
    follow("cave");
}

#[test]
fn a_run_map_with_own_rooms_and_rules() {
    follow("route");
}
