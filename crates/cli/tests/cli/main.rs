//! The command, as a user runs it.

mod bad_input;
mod checking;
mod dimensions;
mod exploring;
mod exporting;
#[cfg(target_os = "linux")]
mod extremes;
mod freeciv;
mod generating;
#[cfg(unix)]
mod interrupting;
mod invent;
#[cfg(target_os = "linux")]
mod limits;
mod protecting;
#[cfg(unix)]
mod read_only;
mod saves;
#[cfg(unix)]
mod side_files;
mod spellings;
mod starting;
mod tutorials;
mod upgrading;
mod user;
