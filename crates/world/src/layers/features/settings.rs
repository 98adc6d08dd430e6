//! A feature as a recipe states it, and compiled.

use std::sync::Arc;

use mapwright_core::{KeyPath, Problem, key};
use mapwright_recipe::Data;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::shapes::{Body, Shape, ShapeTable};
use crate::compile::{Choice, Context, Weights, When};
use crate::layers::placement::{Habitat, PlaceSettings, Placement};
use crate::model::{Block, BlockSet, Class, SIDE, check_id};

/// The greatest reach that a feature may declare.
const FARTHEST: u32 = 64;
/// The most blocks that one feature's shapes may come to, over all that can touch one chunk.
const MOST_BLOCKS: f64 = 4_000_000.0;

/// Something that is scattered over the landscape: a plant, a rock, an ore, a lake. The terrain
/// wins over a shape: a tree or a cone without headroom is left out, and a column is shortened.
/// Where shapes overlap, wood and rock go first, then leaves, then trim, then features that are all
/// columns.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct FeatureSettings {
    /// The shapes that grow, by weight. The name of a block stands for that one block. A plant with
    /// the state `waterlogged=true` grows only in still fluid, and any other only in air.
    pub grow: Weights,
    /// Where it applies, tested at the block that it grows from.
    #[serde(default)]
    pub when: When,
    /// How it is scattered, and what it grows on.
    #[serde(default)]
    pub place: PlaceSettings,
    /// The solid blocks whose place it takes, as an ore does. Without this it fills open space.
    /// Only a `blob` without `trim` can have it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub replaces: Option<Vec<String>>,
    /// How many blocks from its spot it may spread along x or z. Beyond 16 it should be rare. A
    /// shape that could grow wider is an error.
    #[serde(default = "one_chunk")]
    #[schemars(range(min = 0, max = 64))]
    pub reach: u32,
    /// Of two features that want one block, the lower order has it, and then the first id.
    #[serde(default)]
    pub order: i32,
    /// Whether each one leaves a marker of the type `feature`. A tree always does. A tree's marker
    /// has `tips`: the offsets of its outermost solid blocks to the west, east, north and south,
    /// and upward.
    #[serde(default)]
    pub marker: bool,
    /// Anything of your own. It reaches the markers unchanged.
    #[serde(default)]
    pub data: Data,
}

fn one_chunk() -> u32 {
    SIDE as u32
}

/// How a feature is worked out, which follows from its shapes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Method {
    /// Dug before all else.
    Lake,
    /// One block wide, so each chunk plants its own.
    Cover,
    /// Reaches only the next chunks, and is sown with all such features of its own chunk.
    Near,
    /// Reaches further, and is worked out alone, so that the chunks between are never made.
    Wide,
}

#[derive(Debug)]
pub(super) struct Feature {
    pub id: String,
    pub grow: Choice<Arc<Shape>>,
    pub place: Placement,
    pub replaces: Option<BlockSet>,
    /// How far its widest shape does spread.
    pub reach: u32,
    pub method: Method,
    pub marker: bool,
    pub data: Data,
}

impl Feature {
    pub fn new(
        id: &str,
        settings: &FeatureSettings,
        shape_table: &ShapeTable,
        context: &mut Context,
    ) -> Result<Self, Problem> {
        let key = key!["features", id];
        check_id(id, &key)?;
        Problem::unless_within(key.join("reach"), settings.reach, 0..=FARTHEST)?;
        let place = Placement::new(&settings.place, &settings.when, &key, context)?;
        let grow = settings.grow.resolve(&key.join("grow"), |name, key| {
            let shapes = shape_table.shapes(name, key)?;
            settings.admit(&shapes[0], key)?;
            let mut blocks = shapes.iter().flat_map(|shape| shape.column_blocks());
            blocks.try_for_each(|block| check_medium(&context.blocks[block], place.on, key))?;
            Ok(shapes)
        })?;
        let reach = grow.all().map(|shape| shape.size.reach as u32).max().unwrap_or(0);
        let replaces = settings.replaces.as_ref();
        let feature = Self {
            id: id.to_owned(),
            method: method(&grow, reach, &key)?,
            grow,
            place,
            replaces: replaces
                .map(|list| context.blocks.set(list, &key.join("replaces")))
                .transpose()?,
            reach,
            marker: settings.marker,
            data: settings.data.clone(),
        };
        feature.check_work(&key)?;
        Ok(feature)
    }

    fn check_work(&self, key: &KeyPath) -> Result<(), Problem> {
        let largest = self.grow.all().map(|shape| shape.size.blocks).fold(0.0, f64::max);
        let side = f64::from(SIDE as u32 + 2 * self.reach);
        let blocks = largest * self.place.density() * side * side;
        if blocks <= MOST_BLOCKS {
            return Ok(());
        }
        let message = format!(
            "`{}` could write {blocks:.0} blocks around each chunk; the limit is {MOST_BLOCKS}",
            self.id
        );
        let help = "raise `place.spacing`, lower `place.chance`, or choose smaller shapes";
        Err(Problem::new(key.join("place"), message).help(help))
    }
}

impl FeatureSettings {
    /// Passes a shape that this feature can grow.
    fn admit(&self, shape: &Shape, key: &KeyPath) -> Result<(), Problem> {
        let (id, needed, on) = (&shape.id, shape.size.reach as u32, self.place.on);
        let is_lake = matches!(shape.body, Body::Lake(_));
        let (message, help) = if needed > self.reach {
            let help = match needed > FARTHEST {
                true => format!("make the shape smaller: no reach is more than {FARTHEST}"),
                false => format!("give the feature `reach = {needed}`, or make the shape smaller"),
            };
            (format!("`{id}` spreads up to {needed} blocks, past a reach of {}", self.reach), help)
        } else if self.replaces.is_some() && !shape.is_bare_blob() {
            let help = "with `replaces`, grow only shapes of the type `blob`, without a trim";
            (format!("`{id}` cannot take the place of other blocks"), help.to_owned())
        } else if self.replaces.is_none() && on == Habitat::Rock {
            let help = "list the blocks whose place it takes in `replaces`";
            (format!("`{id}` has no room to grow inside rock"), help.to_owned())
        } else if is_lake && !matches!(on, Habitat::Land | Habitat::Floor) {
            let help = "set `place.on` to `land` or `floor`";
            (format!("the lake `{id}` needs dry ground"), help.to_owned())
        } else {
            return Ok(());
        };
        Err(Problem::new(key.clone(), message).help(help))
    }
}

/// Passes a block that can grow in a habitat: a plant needs its own medium.
fn check_medium(block: &Block, on: Habitat, key: &KeyPath) -> Result<(), Problem> {
    let (name, is_wet) = (&block.entry.name, block.entry.flag("waterlogged"));
    let (medium, help) = match on {
        _ if block.class != Class::Plant => return Ok(()),
        Habitat::Bed | Habitat::Pool if !is_wet => {
            ("water", "give it the state `waterlogged=true`")
        }
        Habitat::Land | Habitat::Water | Habitat::Floor | Habitat::Ceiling if is_wet => {
            ("air", "it is waterlogged: set `place.on` to `bed` or `pool`")
        }
        _ => return Ok(()),
    };
    Err(Problem::new(key.clone(), format!("`{name}` cannot grow in {medium}")).help(help))
}

fn method(grow: &Choice<Arc<Shape>>, reach: u32, key: &KeyPath) -> Result<Method, Problem> {
    let lakes = || grow.all().map(|shape| matches!(shape.body, Body::Lake(_)));
    if lakes().all(|is_lake| is_lake) {
        Ok(Method::Lake)
    } else if lakes().any(|is_lake| is_lake) {
        let problem = Problem::new(key.join("grow"), "lakes are mixed with other shapes");
        Err(problem.help("give the lakes a feature of their own"))
    } else if grow.all().all(|shape| matches!(shape.body, Body::Column(_))) {
        Ok(Method::Cover)
    } else {
        Ok(if reach > SIDE as u32 { Method::Wide } else { Method::Near })
    }
}
