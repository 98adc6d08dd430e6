//! Other tools' files, a module for each format. Writers read the map alone.

pub mod dot;
