//! Questions about a world: how an area looks, what is at a place, where the nearest of something
//! is, and where a player can start.

mod biome;
mod coarse;
mod describe;
mod locate;
mod map;
mod parameter;
mod spawn;
mod stored;

pub use biome::locate_biome;
pub use coarse::{coarse, coarse_of};
pub use describe::{Description, ParameterReading, ZoneChoice, describe};
pub use locate::{FarEnd, explain_structure, gateways_within, locate_gateway, locate_structure};
pub use map::map;
pub use parameter::add_parameter;
pub use spawn::spawn;
pub use stored::Stored;

pub use crate::layers::structures::{Refusal, Trials};
