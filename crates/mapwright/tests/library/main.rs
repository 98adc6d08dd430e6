//! The library, as a game uses it.

mod catalogue;
mod cave;
mod hex;
mod loading;
mod route;
mod rules;
mod saves;
mod world;
