//! The library, as a game uses it.

mod catalogue;
mod cave;
mod exploring;
mod hex;
mod features;
mod loading;
mod rivers;
mod route;
mod rules;
mod saves;
mod world;
