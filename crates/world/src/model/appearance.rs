//! What a recipe says of a block's light and shape. The generator only passes it on, in the legend.

use mapwright_core::{KeyPath, Problem};
use mapwright_map::Entry;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{BlockSettings, Class};

const BRIGHTEST: u8 = 15;
/// The side of a block in the units of `boxes`, and the most boxes of one block.
const SIXTEENTHS: u8 = 16;
const MOST_BOXES: usize = 32;

/// The shape of a block in meshes.
#[derive(Clone, Copy, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum BlockShape {
    /// The whole block.
    Cube,
    /// Its lower half.
    Slab,
    /// Two steps that rise the way that it is `facing`.
    Stairs,
    /// A thin sheet on the floor.
    Carpet,
    /// An upright board at its back, such as a door.
    Panel,
    /// An upright pole.
    Post,
    /// A pole, with rails toward other fences and cubes.
    Fence,
    /// Two upright squares that cross.
    Cross,
}

impl BlockSettings {
    pub(super) fn validate_appearance(&self, key: &KeyPath) -> Result<(), Problem> {
        for (name, level) in [("opacity", self.opacity), ("emission", self.emission)] {
            Problem::unless_within(key.join(name), level.unwrap_or(0), 0..=BRIGHTEST)?;
        }
        Problem::unless_within(key.join("alpha"), self.alpha.unwrap_or(1.0), 0.0..=1.0)?;
        let given = [("shape", self.shape.is_some()), ("boxes", !self.boxes.is_empty())];
        let refuse = |name: &str, message: String| {
            Err(Problem::new(key.join(name), message).help(format!("leave `{name}` out")))
        };
        for (name, _) in given.into_iter().filter(|&(_, is_given)| is_given) {
            if matches!(self.class, Class::Air | Class::Fluid) {
                return refuse(
                    name,
                    format!("a block of the class `{}` has no shape", self.class.name()),
                );
            }
            if name == "boxes" && self.shape.is_some() {
                return refuse("shape", "a block has a `shape` or `boxes`, not both".to_owned());
            }
        }
        if self.boxes.len() > MOST_BOXES {
            let problem =
                Problem::new(key.join("boxes"), format!("there are {} boxes", self.boxes.len()));
            return Err(problem.help(format!("give at most {MOST_BOXES}")));
        }
        for (index, each) in self.boxes.iter().enumerate() {
            let key = key.join("boxes").join(index);
            for axis in 0..3 {
                Problem::unless_within(key.join(axis), each[axis], 0..=SIXTEENTHS - 1)?;
                Problem::unless_within(
                    key.join(axis + 3),
                    each[axis + 3],
                    each[axis] + 1..=SIXTEENTHS,
                )?;
            }
        }
        Ok(())
    }

    /// The entry with each of these settings that is given.
    pub(super) fn with_appearance(&self, entry: Entry) -> Entry {
        let given = [
            ("opacity", json!(self.opacity)),
            ("emission", json!(self.emission)),
            ("alpha", json!(self.alpha)),
            ("shape", json!(self.shape)),
            ("boxes", json!((!self.boxes.is_empty()).then_some(&self.boxes))),
        ];
        let given = given.into_iter().filter(|(_, value)| !value.is_null());
        given.fold(entry, |entry, (key, value)| entry.with(key, value))
    }
}
