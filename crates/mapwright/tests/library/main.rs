//! The library, as a game uses it.

mod canceling;
mod catalogue;
mod cave;
mod dimensions;
mod exploring;
mod features;
mod hex;
mod loading;
mod manual;
mod packs;
mod player_options;
mod reference;
mod released;
mod rivers;
mod route;
mod rules;
mod saves;
mod structures;
mod surface;
mod typed;
mod vox_pieces;
mod work_in_parts;
mod world;
mod world_engine;
mod world_types;
