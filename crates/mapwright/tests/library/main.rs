//! The library, as a game uses it.

mod catalogue;
mod loading;
mod rules;
mod world;
