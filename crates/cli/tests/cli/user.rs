//! A user in an empty folder.

use std::fs;
use std::path::PathBuf;

use assert_cmd::Command;
use serde_json::Value;
use tempfile::TempDir;

/// A small part of the overworld, quick to make.
pub const SMALL: &str = "overworld --area -64,-32,128,64 --scale 4";

pub struct User(TempDir);

pub struct Ended {
    /// The greatest number, where a signal ended it.
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl User {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn json(&self, name: &str) -> Value {
        serde_json::from_slice(&self.read(name)).unwrap()
    }

    pub fn files(&self) -> Vec<String> {
        let entries = fs::read_dir(self.0.path()).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// The command with these space-separated arguments.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_mapwright"));
        command.current_dir(self.0.path()).args(arguments.split_whitespace());
        for colour in ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE"] {
            command.env_remove(colour);
        }
        command
    }

    pub fn run(&self, arguments: &str) -> Ended {
        Ended::of(&mut self.command(arguments))
    }

    /// Runs a command on one thread, with 2 GB of memory and 60 seconds of the processor.
    #[cfg(target_os = "linux")]
    pub fn run_capped(&self, arguments: &str) -> Ended {
        let mut shell = Command::new("sh");
        shell.args(["-c", "ulimit -v 2000000; ulimit -t 60; ulimit -c 0; exec \"$@\"", "sh"]);
        shell.arg(env!("CARGO_BIN_EXE_mapwright")).args(arguments.split_whitespace());
        Ended::of(
            shell.env("RAYON_NUM_THREADS", "1").env("NO_COLOR", "1").current_dir(self.0.path()),
        )
    }

    /// Runs a command that must succeed.
    pub fn ok(&self, arguments: &str) -> Ended {
        let ended = self.run(arguments);
        assert_eq!(ended.status, 0, "{arguments}\n{}", ended.err);
        ended
    }

    /// The message of a command that must be refused as bad input.
    pub fn refused(&self, arguments: &str) -> String {
        let ended = self.run(arguments);
        assert_eq!((ended.status, ended.out.as_str()), (2, ""), "{arguments}\n{}", ended.err);
        ended.err
    }
}

impl Ended {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        Self {
            status: output.status.code().unwrap_or(i32::MAX),
            out: text(&output.stdout),
            err: text(&output.stderr),
        }
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap()
    }
}

/// A PNG's width and height, and the bytes of its pixels.
pub fn pixels(png: &[u8]) -> ([u32; 2], Vec<u8>) {
    let mut decoder = png::Decoder::new(std::io::Cursor::new(png));
    decoder.set_transformations(png::Transformations::EXPAND | png::Transformations::ALPHA);
    let mut reader = decoder.read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut bytes).unwrap();
    ([frame.width, frame.height], bytes)
}
