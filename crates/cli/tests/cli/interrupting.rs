use std::io::Read;
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};

use crate::user::User;

fn command(user: &User, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mapwright"));
    command.current_dir(user.path("")).args(arguments.split_whitespace());
    command.stderr(Stdio::piped());
    command
}

#[test]
fn ctrl_c_while_writing_leaves_whole_files_and_no_others() {
    let user = User::new();
    // The file waits under a temporary name for as long as nobody empties the pipe.
    let arguments = "generate caves --seed 1 --format json -o /dev/stdout -o map.json";
    let mut child = command(&user, arguments).stdout(Stdio::piped()).spawn().unwrap();
    let mut pipe = child.stdout.take().unwrap();
    pipe.read_exact(&mut [0]).unwrap();
    assert!(user.files()[0].starts_with(".mapwright-"), "{:?}", user.files());

    let interrupt = format!("kill -INT {}", child.id());
    assert!(Command::new("sh").args(["-c", &interrupt]).status().unwrap().success());
    pipe.read_to_end(&mut Vec::new()).unwrap();
    assert_eq!(child.wait().unwrap().signal(), Some(2));
    assert_eq!(user.files(), ["map.json"]);
    user.ok("check map.json");
}

#[test]
fn a_closed_pipe_ends_each_command_quietly() {
    let user = User::new();
    for arguments in [
        "presets",
        "schema",
        "completions bash",
        "generate arena --seed 1",
        "generate arena --seed 1 -o -",
        "check trail --seeds 0..3",
        "search trail --seeds 0..3 --where nodes>0 --json",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let ended = command(&user, arguments).stdout(writer).output().unwrap();
        let said = String::from_utf8_lossy(&ended.stderr);
        assert!(ended.status.success() && !said.contains("error"), "{arguments}\n{said}");
    }
}
