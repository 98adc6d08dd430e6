//! The faces of cubes, joined into rectangles.

use crate::looks::{CUBE, HIDES};
use crate::mesh::Quad;
use crate::mesher::Mesher;
use crate::shade::{self, DAYLIGHT};
use crate::voxels::{Rows, places};
use crate::{COLUMNS, Neighborhood, SIDE, Side};

/// A skirt hangs this far under the lowest top of the ground within as many blocks of it.
const SKIRT: i32 = 4;

/// Equal faces of a box of blocks that is one block thick.
#[derive(Clone, Copy, Debug)]
pub struct Rectangle {
    /// The x, the layer and the z of its first block.
    pub first: [i32; 3],
    /// Its blocks along x, y and z.
    pub size: [u16; 3],
    /// The way that it looks.
    pub side: Side,
}

/// Hands over the faces of the middle chunk's cubes that can be seen, each with its block.
pub fn cube_faces(around: &Neighborhood, mut each: impl FnMut(Rectangle, u16)) {
    let ids = &around.middle().ids;
    for side in Side::ALL {
        merge(&mut seen(around, side), side, |cell| ids[cell], &mut each);
    }
}

/// One that can be seen through hides only the faces of its own kind.
fn seen(around: &Neighborhood, side: Side) -> Vec<Rows> {
    let mut faces = around.exposed(side, CUBE, HIDES);
    for (layer, (faces, masks)) in faces.iter_mut().zip(&around.middle().masks).enumerate() {
        if masks[CUBE] != masks[HIDES] {
            let cubes = around.beside(layer, side, CUBE);
            let meeting = std::array::from_fn(|z| faces[z] & cubes[z] & !masks[HIDES][z]);
            for [x, _, z] in places([meeting].into_iter()) {
                let at = [x, layer as i32, z];
                faces[z as usize] &= !(u16::from(around.id(at) == around.id(side.of(at))) << x);
            }
        }
    }
    faces
}

/// Joins the faces whose cells have equal keys, and uses them up.
#[inline]
pub(crate) fn merge<K: Copy + PartialEq>(
    faces: &mut [Rows],
    side: Side,
    key: impl Fn(usize) -> K,
    each: impl FnMut(Rectangle, K),
) {
    match side.axis {
        0 => merge_across::<0, K>(faces, side, key, each),
        1 => merge_across::<1, K>(faces, side, key, each),
        _ => merge_across::<2, K>(faces, side, key, each),
    }
}

/// A rectangle grows to the east, then to the south, then upward, but never along its `AXIS`.
fn merge_across<const AXIS: usize, K: Copy + PartialEq>(
    faces: &mut [Rows],
    side: Side,
    key: impl Fn(usize) -> K,
    mut each: impl FnMut(Rectangle, K),
) {
    for layer in 0..faces.len() {
        let (rows, above) = faces[layer..].split_first_mut().expect("it has this layer");
        if rows.iter().fold(0, |any, row| any | row) == 0 {
            continue;
        }
        let mut busy = (0..SIDE).fold(0u16, |busy, z| busy | u16::from(rows[z] != 0) << z);
        while busy != 0 {
            let z = busy.trailing_zeros() as usize;
            let (row, x) = (rows[z], rows[z].trailing_zeros() as usize);
            let cell = layer * COLUMNS + z * SIDE + x;
            let (own, [mut width, mut height, mut depth]) = (key(cell), [1; 3]);
            while AXIS != 0 && u32::from(row) >> (x + width) & 1 == 1 && key(cell + width) == own {
                width += 1;
            }
            let run = (((1u32 << width) - 1) << x) as u16;
            let fits = |row: u16, first: usize| {
                row & run == run && (first..first + width).all(|cell| key(cell) == own)
            };
            let mut clear = |rows: &mut Rows, z: usize| {
                rows[z] &= !run;
                busy &= !(u16::from(rows[z] == 0) << z);
            };
            clear(rows, z);
            while AXIS != 2 && z + depth < SIDE && fits(rows[z + depth], cell + depth * SIDE) {
                clear(rows, z + depth);
                depth += 1;
            }
            for rows in above.iter_mut().take_while(|_| AXIS != 1) {
                let first = cell + height * COLUMNS;
                if !(0..depth).all(|south| fits(rows[z + south], first + south * SIDE)) {
                    break;
                }
                (0..depth).for_each(|south| rows[(z + south) % SIDE] &= !run);
                height += 1;
            }
            let (first, size) =
                ([x, layer, z].map(|it| it as i32), [width, height, depth].map(|it| it as u16));
            each(Rectangle { first, size, side }, own);
        }
    }
}

impl Mesher<'_> {
    pub(crate) fn add_cubes(&mut self) {
        let (around, ids) = (self.around, &self.around.middle().ids);
        if self.shades.is_plain() {
            return cube_faces(around, |rectangle, block| self.add_in_daylight(rectangle, block));
        }
        let mut sums = vec![0; ids.len()];
        for side in Side::ALL {
            let mut faces = seen(around, side);
            places(faces.iter().copied()).for_each(|at @ [x, layer, z]| {
                let cell = layer as usize * COLUMNS + z as usize * SIDE + x as usize;
                sums[cell] = self.shades.of_face(at, side);
            });
            merge(
                &mut faces,
                side,
                |cell| (ids[cell], sums[cell]),
                |rectangle, (block, sums)| {
                    let quad = Quad::of_box(side, &self.cuboid(rectangle), shade::corners(sums));
                    self.mesh.add(around.looks.of(block), quad);
                },
            );
        }
    }

    /// The faces at the chunk's border that the next chunk hides, and a coarse one might not.
    pub(crate) fn add_skirts(&mut self) {
        let (around, middle) = (self.around, self.around.middle());
        for side in Side::AROUND {
            let mut faces = vec![[0; SIDE]; middle.masks.len()];
            let edge = |along: i32| {
                let mut at = [along, 0, along];
                at[side.axis] = if side.is_forward { SIDE as i32 - 1 } else { 0 };
                at
            };
            let top = |[x, _, z]: [i32; 3]| {
                let mut layers = 0..middle.masks.len() as i32;
                layers.rfind(|&layer| around.has([x, layer, z], HIDES)).unwrap_or(0)
            };
            let lowest = |along: i32| {
                let outward = std::iter::successors(Some(edge(along)), |&at| Some(side.of(at)));
                outward.take(SKIRT as usize).map(top).min()
            };
            let lowest = (0..SIDE as i32).filter_map(lowest).min().unwrap_or(0);
            for layer in (lowest - SKIRT).max(0)..middle.masks.len() as i32 {
                for [x, _, z] in (0..SIDE as i32).map(edge) {
                    let at = [x, layer, z];
                    let is_hidden = around.has(at, HIDES) && around.has(side.of(at), HIDES);
                    faces[layer as usize][z as usize] |= u16::from(is_hidden) << x;
                }
            }
            merge(
                &mut faces,
                side,
                |cell| middle.ids[cell],
                |rectangle, block| {
                    self.add_in_daylight(rectangle, block);
                },
            );
        }
    }

    pub(crate) fn add_cube_collisions(&mut self) {
        for side in Side::ALL {
            merge(
                &mut self.around.exposed(side, CUBE, CUBE),
                side,
                |_| (),
                |rectangle, ()| {
                    self.mesh.collision.add(side.corners(&self.cuboid(rectangle)));
                },
            );
        }
    }

    #[inline]
    fn add_in_daylight(&mut self, rectangle: Rectangle, block: u16) {
        let quad = Quad::of_box(rectangle.side, &self.cuboid(rectangle), [DAYLIGHT; 4]);
        self.mesh.add(self.around.looks.of(block), quad);
    }
}
