//! The `mapwright` command.

use std::process::ExitCode;

/// World threads free what others made, at which the system's allocator is slow.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    mapwright_cli::run(std::env::args_os()).into()
}
