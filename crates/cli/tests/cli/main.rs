//! The command, as a user runs it.

mod bad_input;
mod checking;
mod dimensions;
mod exploring;
mod exporting;
mod generating;
mod invent;
mod saves;
mod starting;
mod user;
