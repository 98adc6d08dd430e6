//! Mapwright turns a recipe and a seed into a game map that keeps its promises.
//!
//! A [`Recipe`] is a preset, or TOML or JSON that builds on one. With a seed it gives a map:
//!
//! ```
//! use mapwright::{HexMap, Recipe};
//!
//! let recipe = Recipe::parse("extends = 'continents'\nplayers = 6")?;
//! let map = HexMap::generate(&recipe, 7)?;
//! let food = map.yields("food")?;
//! for start in map.starts() {
//!     let nearby: i32 = start.cell.adjacent().map(|cell| food.at(cell)).sum();
//!     println!("player {} starts on {}, beside {nearby} food", start.player, start.cell.terrain());
//! }
//! assert!(map.report().metric("start_spread").unwrap() <= 0.05);
//! # Ok::<(), mapwright::Error>(())
//! ```
//!
//! Each kind of map has its type, and a short program in the folder `examples`:
//!
//! | Kind | Type | `cargo run --example` | It |
//! |---|---|---|---|
//! | `hex` | [`HexMap`] | `settle` | Tells what each of six players starts with |
//! | `rules` | [`RuleMap`] | `atoll` | Prints a map made from a few rules |
//! | `cave` | [`CaveMap`] | `explore` | Walks toward the exit under the fog of war |
//! | `dungeon` | [`DungeonMap`] | `delve` | Gathers keys and opens gates until it finds the exit |
//! | `route` | [`Routes`] | `climb` | Climbs to the boss, and resumes from a save |
//! | `world` | [`WorldMap`] | `scout` | Plans a trip from the spawn point to a village |
//! | `world` | [`World`], [`Stream`] | `stream` | Streams meshes around a moving player |
//!
//! A typed map is a [`Map`] too, which [`generate`] makes of any kind: numbered cells, with layers,
//! markers and links. The same recipe and seed give the same [`Map::digest`] everywhere, so a
//! server need send only [`Recipe::to_json`] and the seed.
//!
//! | To | Use |
//! |---|---|
//! | Load recipes from a game's own files, with overrides | [`Loader`] |
//! | Offer players a form of a recipe's options | [`PlayerOption`] |
//! | Lift the fog in a cave | [`Fog`] |
//! | Walk a route map | [`Progress`] |
//! | Write pictures and other tools' files | [`Map::export`] |
//! | Try many seeds | [`check_seeds`], [`search`] |
//!
//! All features are on by default: one for each generator (`world`, `hex`, `rules`, `cave`,
//! `dungeon` and `route`, or `generators` for all), `pictures`, `formats`, `system` (the disk and
//! drawn seeds), `threads`, `saves` (`Save`, a world in a file) and `world-export`.
#![cfg_attr(
    not(feature = "generators"),
    allow(dead_code, unused_imports, unused_macros, reason = "the generators share helpers")
)]

#[cfg(not(any(
    feature = "cave",
    feature = "dungeon",
    feature = "hex",
    feature = "route",
    feature = "rules",
    feature = "world"
)))]
compile_error!(
    "turn on Mapwright's feature `generators`, or some of `world`, `hex`, `rules`, `cave`, `dungeon` and `route`"
);

#[cfg(feature = "cave")]
mod cave;
mod check;
#[cfg(feature = "dungeon")]
mod dungeon;
mod error;
mod export;
mod generate;
#[cfg(feature = "hex")]
mod hex;
#[doc(hidden)]
pub mod internal;
mod kinds;
mod loader;
mod map;
mod options;
mod outline;
mod picture;
mod presets;
mod recipe;
mod report;
#[cfg(feature = "route")]
mod routes;
#[cfg(feature = "rules")]
mod rules;
#[cfg(feature = "saves")]
mod save;
mod schema;
mod search;
mod seed;
mod sheet;
mod survey;
#[cfg(feature = "system")]
mod system;
#[cfg(feature = "world")]
mod world;
#[cfg(feature = "world-export")]
mod world_export;

#[cfg(feature = "cave")]
pub use cave::{CaveCell, CaveMap, Chamber, Fog, Inventor, PieceMarker, SetPiece, Spawn};
pub use check::{check, check_with};
#[cfg(feature = "dungeon")]
pub use dungeon::{DungeonCell, DungeonMap, Gate, Key, Passage, Room, Thing};
pub use error::{Error, ErrorKind, Location};
pub use export::{Export, Format, OutputFile};
pub use generate::{generate, generate_with};
#[cfg(feature = "hex")]
pub use hex::{CitySite, HexCell, HexMap, HexStart, HexZone, RiverEdge, Water};
pub use loader::Loader;
pub use map::{Cell, Entry, Fields, Layer, LayerValue, Link, Map, Marker, Shape};
#[cfg(feature = "cave")]
pub use mapwright_cave::invent::{Invention, Question};
pub use mapwright_core::CancelToken;
pub use mapwright_recipe::player_options::{OptionChoice, OptionKind, OptionValue, PlayerOption};
pub use mapwright_recipe::{Files, MemoryFiles};
#[cfg(feature = "saves")]
pub use mapwright_save::{ChunkFault, Repair, RepairedChunk, Summary, Upgrade, Verification};
#[cfg(feature = "world")]
pub use mapwright_stream::ChunkId;
pub use mapwright_voxel::{Collision, Light, Mesh, MeshPart, Surface};
pub use options::{Area, Options};
pub use outline::Outline;
pub use picture::Picture;
pub use presets::{Preset, presets};
pub use recipe::Recipe;
pub use report::{Promise, Report};
#[cfg(feature = "route")]
pub use routes::{Progress, RouteNode, Routes};
#[cfg(feature = "rules")]
pub use rules::{RuleCell, RuleMap, RuleStart};
#[cfg(feature = "saves")]
pub use save::{Edit, Save, SavedWorld};
pub use schema::schema;
pub use search::{Found, Match, Query, search};
pub use seed::Seed;
pub use sheet::sheet;
pub use survey::{Distribution, FailedSeed, Survey, check_seeds};
#[cfg(all(feature = "formats", feature = "system"))]
pub use system::check_file;
#[cfg(feature = "system")]
pub use system::{DiskFiles, write_files};
#[cfg(feature = "world")]
pub use world::{
    Block, BlockClass, ChosenZone, Chunk, ChunkMarker, ChunkView, CoarseCell, Creature,
    Description, Destination, Door, Explorer, Feature, Gateway, Located, Loot, LootItem, Mark,
    ParameterValue, Rejection, RiverStep, RoadStep, Stream, StreamUpdate, Streaming, Structure,
    StructurePiece, Trials, Turn, Volume, World, WorldCell, WorldMap,
};
#[cfg(feature = "world-export")]
pub use world_export::{Beyond, Exported, WorldExport};

/// The programs in the README and the manual are tested with the other examples.
#[cfg(doctest)]
#[doc = concat!(include_str!("../../../README.md"), include_str!("../../../docs/rust.md"))]
#[doc = include_str!("../../../docs/canceling.md")]
#[doc = include_str!("../../../docs/start/voxel.md")]
struct Manual;
