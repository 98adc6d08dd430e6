//! What turns settings into plans: fields, zones, conditions and weighted choices.
//!
//! It sees the [`CommonSettings`] and whatever a layer hands it, and never a whole recipe.

mod common;
mod condition;
mod context;
mod height;
pub(crate) mod parameters;
mod reader;
mod spawn;
mod tester;
mod weights;
mod zones;

pub(crate) use common::{BaseSettings, CommonSettings, ImageSettings};
pub(crate) use condition::{Condition, LevelSettings, Unmet, When};
pub(crate) use context::{Context, flat};
pub(crate) use height::Height;
pub(crate) use reader::{MATTER, Mix, Reader};
pub(crate) use spawn::{SpawnPlan, SpawnSettings};
pub(crate) use tester::Tester;
pub(crate) use weights::{Choice, Weights};
pub use zones::Zones;
pub(crate) use zones::only::{self, OnlyBiomeSettings};
pub(crate) use zones::{Category, ZoneSettings, members};
