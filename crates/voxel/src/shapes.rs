//! Blocks that are no cubes.

use mapwright_map::{Class, Entry};

use crate::looks::{HIDES, SHAPED, state};
use crate::mesh::Quad;
use crate::mesher::Mesher;
use crate::{COLUMNS, Cuboid, Look, SIDE, Side};

/// The least x, y and z and the greatest, in sixteenths of a block that faces north.
type Sixteenths = [u8; 6];

const WHOLE: Sixteenths = [0, 0, 0, 16, 16, 16];
const SLAB: Sixteenths = [0, 0, 0, 16, 8, 16];
const UPPER_STEP: Sixteenths = [0, 8, 0, 16, 16, 8];
const CARPET: Sixteenths = [0, 0, 0, 16, 1, 16];
const PANEL: Sixteenths = [0, 0, 13, 16, 16, 16];
const POST: Sixteenths = [6, 0, 6, 10, 16, 10];
const RAILS: [Sixteenths; 2] = [[7, 5, 0, 9, 8, 6], [7, 11, 0, 9, 14, 6]];

const FACINGS: [&str; 4] = ["north", "east", "south", "west"];
/// How far the blades of a plant keep from the sides of their block.
const INSET: f32 = 0.15;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Form {
    Nothing,
    Cube,
    Boxes(Vec<Cuboid>),
    /// A post, with rails toward its like and toward walls.
    Fence,
    /// Two squares that cross.
    Cross,
}

impl Form {
    pub fn of(entry: &Entry) -> Self {
        let class = Class::of(entry);
        let boxes = match (class, stated_boxes(entry), entry.text("shape")) {
            (Class::Air | Class::Fluid, ..) => return Self::Nothing,
            (_, Some(boxes), _) => boxes,
            (_, _, Some("slab")) => vec![SLAB],
            (_, _, Some("stairs")) => vec![SLAB, UPPER_STEP],
            (_, _, Some("carpet")) => vec![CARPET],
            (_, _, Some("panel")) => vec![PANEL],
            (_, _, Some("post")) => vec![POST],
            (_, _, Some("fence")) => return Self::Fence,
            (Class::Plant, _, Some("cube")) => vec![WHOLE],
            (Class::Plant, ..) | (_, _, Some("cross")) => return Self::Cross,
            (Class::Solid, ..) => return Self::Cube,
        };
        let quarters = FACINGS.iter().position(|&way| state(entry, "facing") == Some(way));
        let is_upside_down = ["half", "type"].iter().any(|key| state(entry, key) == Some("top"));
        let place = |each| placed(each, quarters.unwrap_or(0), is_upside_down);
        Self::Boxes(boxes.into_iter().map(place).collect())
    }
}

fn stated_boxes(entry: &Entry) -> Option<Vec<Sixteenths>> {
    let boxes = entry.fields.get("boxes")?.as_array()?.iter().map(|each| {
        let numbers = each.as_array()?.iter().map(|it| Some(it.as_u64()?.min(16) as u8));
        numbers.collect::<Option<Vec<_>>>()?.try_into().ok()
    });
    boxes.collect()
}

/// A box in blocks, turned clockwise.
fn placed(mut own: Sixteenths, quarters: usize, is_upside_down: bool) -> Cuboid {
    for _ in 0..quarters {
        own = [16 - own[5], own[1], own[0], 16 - own[2], own[4], own[3]];
    }
    if is_upside_down {
        (own[1], own[4]) = (16 - own[4], 16 - own[1]);
    }
    [0, 3].map(|end| [0, 1, 2].map(|axis| f32::from(own[end + axis]) / 16.0))
}

impl Mesher<'_> {
    pub(crate) fn add_shapes(&mut self) {
        let (around, middle) = (self.around, self.around.middle());
        for at in middle.places(SHAPED) {
            let cell = at[1] as usize * COLUMNS + at[2] as usize * SIDE + at[0] as usize;
            let look = around.looks.of(middle.ids[cell]);
            match &look.form {
                Form::Boxes(boxes) => boxes.iter().for_each(|&each| self.add_box(at, each, look)),
                Form::Fence => self.add_fence(at, look),
                Form::Cross => self.add_cross(at, look),
                Form::Nothing | Form::Cube => {}
            }
        }
    }

    fn add_fence(&mut self, at: [i32; 3], look: &Look) {
        self.add_box(at, placed(POST, 0, false), look);
        for (quarters, side) in Side::AROUND.into_iter().enumerate() {
            let next = self.around.look(side.of(at));
            if matches!(next.form, Form::Fence | Form::Cube) {
                RAILS.iter().for_each(|&it| self.add_box(at, placed(it, quarters, false), look));
            }
        }
    }

    fn add_box(&mut self, at: [i32; 3], own: Cuboid, look: &Look) {
        let cuboid = own.map(|corner| self.point(at, corner));
        for side in Side::ALL {
            let end = u8::from(side.is_forward);
            let is_outer = own[usize::from(end)][side.axis] == f32::from(end);
            if is_outer && self.around.has(side.of(at), HIDES) {
                continue;
            }
            let shade = self.shades.of_block(at);
            self.mesh.add(look, Quad::of_box(side, &cuboid, [shade; 4]));
            if look.is_solid && self.collides {
                self.mesh.collision.add(side.corners(&cuboid));
            }
        }
    }

    fn add_cross(&mut self, at: [i32; 3], look: &Look) {
        let (near, far) = (INSET, 1.0 - INSET);
        for [first, last] in [[near, far], [far, near]] {
            let blade =
                [[near, 0.0, first], [far, 0.0, last], [far, 1.0, last], [near, 1.0, first]];
            let quad = Quad {
                corners: blade.map(|corner| self.point(at, corner)),
                // It is lit as the ground is.
                normal: Side::UP.normal(),
                uvs: [[0.0, 1.0], [1.0, 1.0], [1.0, 0.0], [0.0, 0.0]],
                shades: [self.shades.of_block(at); 4],
                flow: [0.0; 2],
            };
            if look.is_solid && self.collides {
                self.mesh.collision.add(quad.corners);
            }
            self.mesh.add(look, quad);
        }
    }
}
