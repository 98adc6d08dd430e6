//! What a stopped or killed writer leaves behind.

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};

use mapwright::Save;

use crate::saves::{digest, with_save};
use crate::user::User;

/// A save of format 1 and its log, as the released program left them when it was killed. The log
/// alone holds four chunks, one of them edited.
const KILLED: [&[u8]; 2] =
    [include_bytes!("fixtures/killed-1.save"), include_bytes!("fixtures/killed-1.save-wal")];

/// Saves of format 1 that were closed: the same one when it was new, and one of another seed.
const BACKUP: &[u8] = include_bytes!("fixtures/backup-1.save");
const OTHER_SEED: &[u8] = include_bytes!("fixtures/other-seed-1.save");

fn chunks(user: &User, save: &str) -> u64 {
    user.ok(&format!("world info {save} --json")).json()["chunks"].as_u64().unwrap()
}

/// Lets a game work on `a.save`, and leaves as `k.save` what a kill would at that moment.
fn killed_after(user: &User, play: impl FnOnce(&Save)) {
    let save = Save::open(user.path("a.save")).unwrap();
    play(&save);
    for suffix in ["", "-wal"] {
        user.write(&format!("k.save{suffix}"), user.read(&format!("a.save{suffix}")));
    }
}

fn explore(save: &Save) {
    (10..14).for_each(|x| drop(save.world().chunk(x, 0).unwrap()));
}

#[test]
fn ctrl_c_closes_a_save_into_one_whole_file() {
    for (signal, number) in [("INT", 2), ("TERM", 15)] {
        let user = with_save();
        let before = user.read("a.save").len() as u64;
        let mut child = Command::new(env!("CARGO_BIN_EXE_mapwright"))
            .args("world pregen a.save --area 0,0,1000000,1000000".split(' '))
            .current_dir(user.path(""))
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        while fs::metadata(user.path("a.save")).unwrap().len() == before {
            assert!(child.try_wait().unwrap().is_none());
            std::thread::sleep(std::time::Duration::from_millis(5));
        }
        let kill = format!("kill -{signal} {}", child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        assert_eq!(child.wait().unwrap().signal(), Some(number));
        assert_eq!(user.files(), ["a.save", "dunes.toml"]);
        assert_eq!(user.ok("world verify a.save").err, "");
        assert!(chunks(&user, "a.save") >= 256);
    }
}

#[test]
fn a_killed_writers_log_is_taken_in_by_the_next_program() {
    let user = with_save();
    killed_after(&user, explore);
    assert_eq!(user.ok("world verify k.save").err, "");
    assert_eq!(user.files(), ["a.save", "dunes.toml", "k.save"]);
    assert_eq!(digest(&user, "k.save"), digest(&user, "a.save"));
}

#[test]
fn a_log_is_not_applied_to_a_new_save_of_the_same_name() {
    let user = with_save();
    killed_after(&user, explore);
    let log = user.read("k.save-wal");
    fs::remove_file(user.path("k.save")).unwrap();
    assert!(user.ok("world create dunes.toml k.save --seed 8").err.contains("k.save-wal.stray-1"));
    user.ok("world create dunes.toml new.save --seed 8");
    assert_eq!(digest(&user, "k.save"), digest(&user, "new.save"));
    assert!(user.read("k.save-wal.stray-1") == log);
}

#[test]
fn a_log_is_not_applied_to_an_older_copy() {
    let user = with_save();
    let (closed, before) = (user.read("a.save"), digest(&user, "a.save"));
    let mut while_open = Vec::new();
    killed_after(&user, |save| {
        save.world().set_blocks([([0, 60, 0], "sand")]).unwrap();
        while_open = user.read("a.save");
        save.world().set_blocks([([0, 61, 0], "sand")]).unwrap();
        explore(save);
    });
    let log = user.read("k.save-wal");
    user.write("alone.save", &while_open);
    let copies = [(&closed[..], before), (&while_open, digest(&user, "alone.save"))];
    user.write("old.save", BACKUP);
    for (copy, expected) in copies.into_iter().chain([(BACKUP, digest(&user, "old.save"))]) {
        for first in ["world info k.save", "world pregen k.save --area 0,0,1,1"] {
            user.write("k.save", copy);
            user.write("k.save-wal", &log);
            assert!(user.ok(first).err.contains("was not applied"));
            assert_eq!(digest(&user, "k.save"), expected);
        }
    }
}

#[test]
fn a_copy_without_the_log_has_every_edit_and_says_what_it_may_lack() {
    let user = with_save();
    killed_after(&user, |save| {
        save.world().set_blocks([([500, 60, 0], "sand")]).unwrap();
        explore(save);
    });
    fs::remove_file(user.path("k.save-wal")).unwrap();
    let ended = user.ok("world info k.save --json");
    assert!(ended.err.contains("`k.save` was not closed"), "{}", ended.err);
    assert_eq!(ended.json()["edited"], 1);
    assert_eq!(user.ok("world pregen k.save --area 160,0,64,16").err.lines().count(), 1);
    assert_eq!(digest(&user, "k.save"), digest(&user, "a.save"));
}

#[test]
fn another_databases_journal_is_not_rolled_back_into_a_save() {
    let user = with_save();
    let before = digest(&user, "a.save");
    let other = rusqlite::Connection::open(user.path("other.db")).unwrap();
    let unfinished = "CREATE TABLE notes (text); PRAGMA cache_size = 1;
                      BEGIN; INSERT INTO notes VALUES (zeroblob(900000))";
    other.execute_batch(unfinished).unwrap();
    user.write("a.save-journal", user.read("other.db-journal"));
    assert!(user.ok("world pregen a.save --area 0,0,1,1").err.contains("a.save-journal.stray-1"));
    assert_eq!(digest(&user, "a.save"), before);
}

#[test]
fn a_released_save_gets_its_own_log_and_no_other() {
    let with_log = |save: &[u8]| {
        let user = User::new();
        user.write("k.save", save);
        user.write("k.save-wal", KILLED[1]);
        user.ok("world verify k.save");
        let summary = user.ok("world info k.save --json").json();
        (
            summary["chunks"].as_u64().unwrap(),
            summary["edited"].as_u64().unwrap(),
            user.files().len(),
        )
    };
    assert_eq!(with_log(KILLED[0]), (8, 1, 1));
    assert_eq!(with_log(BACKUP), (1, 0, 2));
    assert_eq!(with_log(OTHER_SEED), (4, 0, 2));
    assert_eq!(with_log(&with_save().read("a.save")), (16, 0, 2));
}
