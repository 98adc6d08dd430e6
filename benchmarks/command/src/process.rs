//! What a process costs.

use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Instant;

use tempfile::TempDir;
use wait4::Wait4;

#[derive(Clone, Copy)]
pub struct Cost {
    pub seconds: f64,
    pub cpu_seconds: f64,
    pub peak_megabytes: f64,
}

impl Cost {
    /// Runs a command, which must succeed.
    pub fn of(command: &mut Command) -> Self {
        Self::of_ending(command, true)
    }

    fn of_ending(command: &mut Command, succeeds: bool) -> Self {
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        let start = Instant::now();
        let ended = command.spawn().and_then(|mut child| child.wait4());
        let ended = ended.unwrap_or_else(|error| panic!("{command:?} cannot run: {error}"));
        assert_eq!(ended.status.success(), succeeds, "{command:?} ended with {}", ended.status);
        Self {
            seconds: start.elapsed().as_secs_f64(),
            cpu_seconds: (ended.rusage.utime + ended.rusage.stime).as_secs_f64(),
            peak_megabytes: ended.rusage.maxrss as f64 / 1e6,
        }
    }

    /// The cheaper of two runs of one job, by each measure.
    pub fn best(self, other: Self) -> Self {
        Self {
            seconds: self.seconds.min(other.seconds),
            cpu_seconds: self.cpu_seconds.min(other.cpu_seconds),
            peak_megabytes: self.peak_megabytes.min(other.peak_megabytes),
        }
    }
}

/// The command, and an empty folder that it runs in.
pub struct Mapwright {
    program: PathBuf,
    pub folder: TempDir,
}

impl Mapwright {
    /// Builds it as the README does but without AVX-512, unless `MAPWRIGHT` holds the absolute path of one.
    pub fn build() -> Self {
        let program = std::env::var_os("MAPWRIGHT").map(PathBuf::from).unwrap_or_else(|| {
            let root = PathBuf::from(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."));
            let mut cargo = Command::new("cargo");
            cargo.args(["build", "--release", "--quiet", "--target-dir", "target/avx2"]);
            cargo.env("RUSTFLAGS", "--cfg disable_dispatch_avx512");
            assert!(cargo.current_dir(&root).status().is_ok_and(|status| status.success()));
            root.join("target/avx2/release/mapwright")
        });
        Self { program, folder: TempDir::new().expect("a temporary folder") }
    }

    /// Spaces part the arguments.
    pub fn run(&self, arguments: &str) -> Cost {
        Cost::of(&mut self.command(arguments))
    }

    /// The same for a command that must fail.
    pub fn refuse(&self, arguments: &str) -> Cost {
        Cost::of_ending(&mut self.command(arguments), false)
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(&self.program);
        command.args(arguments.split_whitespace()).current_dir(&self.folder);
        command
    }
}
