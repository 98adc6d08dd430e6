//! Saves that a game ships, where the player may not write.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::process::Command;

use crate::saves::with_save;
use crate::user::{Ended, User};

fn allow(user: &User, name: &str, mode: u32) {
    fs::set_permissions(user.path(name), Permissions::from_mode(mode)).unwrap();
}

/// Runs the copy of the command in the user's folder. Root may write anywhere, so it acts as nobody.
fn run(user: &User, arguments: &str) -> Ended {
    let mut command = Command::new(user.path("mapwright"));
    command.current_dir(user.path("game")).args(arguments.split(' '));
    if user.path("").metadata().unwrap().uid() == 0 {
        command.uid(65_534).gid(65_534);
    }
    Ended::of(&mut command.into())
}

#[test]
fn a_read_only_save_is_read_as_it_is_and_writing_names_the_cause() {
    let user = with_save();
    // Copied here, the program would be busy if another test started a process meanwhile.
    let copy = Command::new("cp").arg(env!("CARGO_BIN_EXE_mapwright")).arg(user.path("")).status();
    assert!(copy.unwrap().success());
    let files: [(&str, &[u8]); 6] = [
        ("new.save", &user.read("a.save")),
        ("old.save", include_bytes!("fixtures/backup-1.save")),
        ("killed.save", include_bytes!("fixtures/killed-1.save")),
        ("killed.save-wal", include_bytes!("fixtures/killed-1.save-wal")),
        ("restored.save", &user.read("a.save")),
        ("restored.save-wal", include_bytes!("fixtures/killed-1.save-wal")),
    ];
    files.iter().for_each(|(name, bytes)| user.write(&format!("game/{name}"), bytes));
    allow(&user, "", 0o755);
    for (folder, file, cause) in [
        (0o555, 0o444, "it is read-only"),
        (0o555, 0o666, "its folder is read-only"),
        (0o777, 0o444, "it is read-only"),
    ] {
        files.iter().for_each(|(name, _)| allow(&user, &format!("game/{name}"), file));
        allow(&user, "game", folder);
        for (save, chunks) in [("new", 16), ("old", 1), ("killed", 8), ("restored", 16)] {
            let ended = run(&user, &format!("world verify {save}.save --json"));
            assert_eq!((ended.status, ended.err.as_str()), (0, ""), "{save}");
            assert_eq!(ended.json()["chunks"], chunks, "{save}");
            assert_eq!(run(&user, &format!("generate {save}.save --area 0,0,99,9")).status, 0);
            let said = run(&user, &format!("world pregen {save}.save --area 0,0,99,9")).err;
            assert!(said.contains(cause) && !said.contains("disk"), "{said}");
        }
        assert_eq!(fs::read_dir(user.path("game")).unwrap().count(), files.len());
        assert!(files.iter().all(|(name, bytes)| user.read(&format!("game/{name}")) == *bytes));
    }
}
