//! A piece as a feature: a tree or a rock that someone has drawn or modeled.

use std::collections::{BTreeMap, VecDeque};

use mapwright_core::{KeyPath, Problem};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Size, TrimSettings};
use crate::compile::Reader;
use crate::layers::features::sketch::{Part, Sketch};
use crate::layers::pieces::{Paint, Piece, PieceTable, Turn};
use crate::model::{BlockId, Blocks, Class, line};

/// How far its lowest layer reaches down for ground that falls away.
const FOOTING: u8 = 6;

type At = [i32; 3];

/// One of the recipe's `pieces`. Its layer `floor` is the first over the ground.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DrawnSettings {
    /// The piece's id. Its blocks are solid or plants; its air leaves the world's block. Its layer
    /// `floor` is the first above the ground, and the solid block in the middle of that layer
    /// stands on the spot. Its lowest blocks extend down to the ground. A block that touches the
    /// others only along an edge is joined to them, and one that touches none is an error.
    pub piece: String,
    /// Whether it may face any of the four ways.
    #[serde(default = "yes")]
    pub rotate: bool,
    /// Whether it may be mirrored.
    #[serde(default = "yes")]
    pub mirror: bool,
    /// What grows on it.
    #[serde(default)]
    pub trim: Vec<TrimSettings>,
}

fn yes() -> bool {
    true
}

#[derive(Debug)]
pub(crate) struct Drawn {
    /// Offsets from its root, each with an index of `choices`.
    cells: Vec<(At, usize)>,
    choices: Vec<Vec<Alternative>>,
    rotate: bool,
    mirror: bool,
}

/// One block that a place may have.
#[derive(Debug)]
struct Alternative {
    weight: f64,
    class: Class,
    /// The block in each of the eight ways that the piece can lie.
    turned: [BlockId; 8],
}

fn turn(way: usize) -> Turn {
    Turn { mirrored: way > 3, quarters: way % 4 }
}

impl Drawn {
    pub fn new(
        settings: &DrawnSettings,
        table: &PieceTable,
        reader: &Reader,
    ) -> Result<Self, Problem> {
        let (key, blocks, ids) =
            (reader.key.join("piece"), reader.blocks, table.pieces.iter().map(|it| &it.id));
        let piece = table.pieces.iter().find(|piece| piece.id == settings.piece);
        let piece =
            piece.ok_or_else(|| Problem::unknown(key.clone(), "piece", &settings.piece, ids))?;
        let (mut cells, mut choices, mut indices) = (BTreeMap::new(), Vec::new(), BTreeMap::new());
        for &(at, index) in &piece.cells {
            let paint = &table.paints[index];
            check_paint(paint, blocks, &key)?;
            if paint.may_be(Class::Solid, blocks) || paint.may_be(Class::Plant, blocks) {
                let choice = indices.entry(index).or_insert_with(|| {
                    choices.push(alternatives(paint, blocks));
                    choices.len() - 1
                });
                cells.insert(at, *choice);
            }
        }
        let mut drawn =
            Self { cells: Vec::new(), choices, rotate: settings.rotate, mirror: settings.mirror };
        drawn.cells = drawn.joined(piece, cells).map_err(|(cause, help)| {
            Problem::new(key, format!("the piece `{}` {cause}", piece.id)).help(help)
        })?;
        Ok(drawn)
    }

    fn is_always(&self, choice: usize, is: impl Fn(Class) -> bool) -> bool {
        self.choices[choice].iter().all(|it| it.weight == 0.0 || is(it.class))
    }

    /// The cells as offsets from the root, which is the solid block nearest to the middle of the
    /// floor. One that touches the others only along an edge gets a block that joins it.
    fn joined(
        &self,
        piece: &Piece,
        mut left: BTreeMap<At, usize>,
    ) -> Result<Vec<(At, usize)>, (String, &'static str)> {
        let is_solid = |choice| self.is_always(choice, |class| class == Class::Solid);
        let floor = left.iter().filter(|&(at, &choice)| at[1] == piece.floor && is_solid(choice));
        let floor = Vec::from_iter(floor.map(|(&at, _)| at));
        let sums =
            [0, 2].map(|axis| (axis, floor.iter().map(|at| i64::from(at[axis])).sum::<i64>()));
        let off_middle = |at: &&At| {
            sums.map(|(axis, sum)| (i64::from(at[axis]) * floor.len() as i64 - sum).pow(2))
                .iter()
                .sum::<i64>()
        };
        let root = *floor.iter().min_by_key(off_middle).ok_or_else(|| {
            (
                format!("has no solid block to stand on in layer {}", piece.floor),
                "draw one there, or set the piece's `floor`",
            )
        })?;
        let (mut held, mut open, mut edges) =
            (BTreeMap::new(), VecDeque::from([(root, root)]), VecDeque::new());
        while let Some((from, at)) = open.pop_front().or_else(|| edges.pop_front()) {
            let Some(choice) = left.remove(&at) else { continue };
            for between in line(from, at).filter(|&between| between != at) {
                let filler = if is_solid(choice) { choice } else { held[&from] };
                let old = held.entry(between).or_insert(filler);
                *old = if is_solid(*old) { *old } else { filler };
            }
            held.entry(at).or_insert(choice);
            let bears = |next| {
                is_solid(choice)
                    || (self.is_always(choice, |it| it != Class::Air)
                        && self.is_always(next, |it| it != Class::Solid))
            };
            for step in (0..27).map(|index| [index % 3 - 1, index / 3 % 3 - 1, index / 9 - 1]) {
                let next = [0, 1, 2].map(|axis| at[axis] + step[axis]);
                if left.get(&next).is_some_and(|&next| bears(next)) {
                    let is_face = step.iter().filter(|&&along| along != 0).count() == 1;
                    if is_face { &mut open } else { &mut edges }.push_back((at, next));
                }
            }
        }
        if let Some(([x, y, z], _)) = left.pop_first() {
            let cause = format!("falls apart: nothing holds column {x} of row {z} in layer {y}");
            return Err((
                cause,
                "join that block to the others with blocks that are always solid; all three count from 0",
            ));
        }
        Ok(held
            .into_iter()
            .map(|(at, choice)| ([0, 1, 2].map(|axis| at[axis] - root[axis]), choice))
            .collect())
    }

    pub fn size(&self) -> Size {
        let reach = self.cells.iter().map(|(at, _)| at[0].abs().max(at[2].abs())).max();
        Size { reach: reach.unwrap_or(0), blocks: self.cells.len() as f64 }
    }

    /// Draws it, unless it is taller than the open blocks above the spot.
    pub fn grow(&self, sketch: &mut Sketch, room: impl Fn(i32) -> i32) -> bool {
        let heights = || self.cells.iter().map(|(at, _)| at[1]);
        let (lowest, height) = (heights().min().unwrap_or(0), heights().max().unwrap_or(0) + 1);
        if room(height) < height {
            return false;
        }
        let way = sketch.rng.below(4) as usize * usize::from(self.rotate)
            + 4 * usize::from(sketch.rng.chance(0.5) && self.mirror);
        for &(at, choice) in &self.cells {
            let (choices, at @ [x, y, z]) = (&self.choices[choice], turn(way).place(at, [1; 3]));
            let Some(drawn) = sketch.rng.weighted(choices.iter().map(|it| it.weight)) else {
                continue;
            };
            let (class, block) = (choices[drawn].class, choices[drawn].turned[way]);
            match class {
                Class::Solid => sketch.put(Part::Frame, at, block),
                Class::Plant => sketch.put(Part::Trim, at, block),
                Class::Air | Class::Fluid => {}
            }
            if class == Class::Solid && y == lowest {
                sketch.pillar([x, y - 1, z], block, FOOTING);
            }
        }
        true
    }
}

fn check_paint(paint: &Paint, blocks: &Blocks, key: &KeyPath) -> Result<(), Problem> {
    let message = if paint.may_be(Class::Fluid, blocks) {
        "a feature's piece holds no fluid"
    } else if paint.has_markers() || paint.is_door || paint.replaces.is_some() {
        "a feature's piece has no `loot`, `mark`, `creature`, `door` or `replaces`"
    } else {
        return Ok(());
    };
    Err(Problem::new(key.clone(), message)
        .help("take that symbol out, or make the piece a structure"))
}

/// What wear takes away counts as air.
fn alternatives(paint: &Paint, blocks: &Blocks) -> Vec<Alternative> {
    let left = paint.integrity.unwrap_or(1.0);
    let both = |&(block, weight): &(BlockId, f64)| {
        let turned = std::array::from_fn(|way| turn(way).block(block, blocks));
        [(weight * left, blocks[block].class), (weight * (1.0 - left), Class::Air)]
            .map(|(weight, class)| Alternative { weight, class, turned })
    };
    paint.blocks.iter().flat_map(both).collect()
}
