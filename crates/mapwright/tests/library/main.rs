//! The library, as a game uses it.

mod catalogue;
mod cave;
mod loading;
mod rules;
mod world;
