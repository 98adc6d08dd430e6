//! Columns that stand on a shape or hang from it: snow, moss, vines, fruit.

use mapwright_core::{Problem, Stream};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Column, ShapeTable};
use crate::compile::{Choice, Reader, Weights};
use crate::layers::features::sketch::{Part, Sketch};

/// The most entries in a shape's `trim`.
const MOST_TRIMS: usize = 8;

/// Columns that grow on a shape.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct TrimSettings {
    /// Where on the shape they grow.
    pub on: Face,
    /// Blocks, or shapes of the type `column`.
    pub grow: Weights,
    /// The share of the shape's columns that have one.
    #[schemars(range(min = 0, max = 1))]
    pub chance: f64,
}

/// A side of a shape.
#[derive(Clone, Copy, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "TrimFace")]
pub enum Face {
    /// Standing on the highest block of each column.
    Top,
    /// Hanging from the lowest.
    Underside,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Trims(Vec<(Face, Choice<Column>, f64)>);

impl Trims {
    pub fn new(
        list: &[TrimSettings],
        reader: &Reader,
        known: &ShapeTable,
    ) -> Result<Self, Problem> {
        let key = reader.key.join("trim");
        if list.len() > MOST_TRIMS {
            let problem = Problem::new(key, format!("the trim has {} entries", list.len()));
            return Err(problem.help(format!("list at most {MOST_TRIMS}")));
        }
        let trim = |(index, trim): (usize, &TrimSettings)| {
            let key = key.join(index);
            Problem::unless_within(key.join("chance"), trim.chance, 0.0..=1.0)?;
            let grow =
                trim.grow.resolve(&key.join("grow"), |name, key| known.columns(name, key))?;
            Ok((trim.on, grow, trim.chance))
        };
        list.iter().enumerate().map(trim).collect::<Result<_, _>>().map(Self)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The most blocks that it adds to a column of the shape, on average.
    pub fn blocks_per_column(&self) -> f64 {
        let longest = |grow: &Choice<Column>| grow.all().map(|column| column.height[1]).max();
        self.0.iter().map(|(_, grow, chance)| f64::from(longest(grow).unwrap_or(0)) * chance).sum()
    }

    /// Trims what has been drawn, all of which lies within `reach` of the origin.
    pub fn grow(&self, sketch: &mut Sketch, reach: i32) {
        if self.0.is_empty() {
            return;
        }
        let side = 2 * reach + 1;
        let mut ends: Vec<Option<[i32; 2]>> = vec![None; (side * side) as usize];
        for [x, y, z] in sketch.drawn() {
            let [low, high] = ends[((z + reach) * side + x + reach) as usize].get_or_insert([y, y]);
            (*low, *high) = (y.min(*low), y.max(*high));
        }
        for (index, ends) in (0..).zip(ends) {
            let Some([low, high]) = ends else { continue };
            let (x, z) = (index % side - reach, index / side - reach);
            let mut taken = [false, low <= 0];
            for (face, grow, chance) in &self.0 {
                if taken[*face as usize] || !sketch.rng.chance(*chance) {
                    continue;
                }
                taken[*face as usize] = true;
                // What hangs ends a block above the spot, so that it seldom meets the ground.
                let (from, step, room) = match face {
                    Face::Top => (high, 1, i32::MAX),
                    Face::Underside => (low, -1, low - 1),
                };
                let own = Stream::new(sketch.rng.bits()).rng();
                for (count, block) in (1..).zip(grow.pick(&mut sketch.rng).grow(room, own)) {
                    sketch.put(Part::Trim, [x, from + count * step, z], block);
                }
            }
        }
    }
}
