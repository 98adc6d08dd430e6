//! The surfaces of fluids. Each corner has a height of its own, so a fall slopes toward its foot.

use crate::cubes::merge;
use crate::looks::{HIDES, WET};
use crate::mesh::Quad;
use crate::mesher::Mesher;
use crate::shade::Shade;
use crate::voxels::{Rows, places};
use crate::{COLUMNS, Look, SIDE, Side, Surface};

/// The corners of a top, as east and south, in the order of [`Side::UP`]'s.
const CORNERS: [[i32; 2]; 4] = [[0, 0], [0, 1], [1, 1], [1, 0]];

/// What level tops must share to be joined.
#[derive(Clone, Copy, Default, PartialEq)]
struct Top {
    block: u16,
    height: f32,
    shade: Shade,
    flow: [f32; 2],
}

impl<'a> Mesher<'a> {
    pub(crate) fn add_fluids(&mut self) {
        if self.around.middle().places(WET).next().is_none() {
            return;
        }
        self.add_fluid_tops();
        for side in Side::AROUND.into_iter().chain([Side::DOWN]) {
            for at in places(self.open(side).into_iter()) {
                let Some(look) = self.fluid_in(at) else { continue };
                let shade = self.shades.of_block(at);
                let quad = self.fluid_quad(at, side, self.heights(at), shade, [0.0; 2]);
                self.mesh.add(look, quad);
            }
        }
    }

    /// The wet blocks that have neither fluid nor a wall on a side.
    fn open(&self, side: Side) -> Vec<Rows> {
        let mut faces = self.around.exposed(side, WET, WET);
        for (layer, faces) in faces.iter_mut().enumerate().filter(|(_, it)| **it != [0; SIDE]) {
            let walls = self.around.beside(layer, side, HIDES);
            faces.iter_mut().zip(walls).for_each(|(row, walls)| *row &= !walls);
        }
        faces
    }

    fn add_fluid_tops(&mut self) {
        for (layer, mut faces) in self.open(Side::UP).into_iter().enumerate() {
            if faces == [0; SIDE] {
                continue;
            }
            let mut tops = [Top::default(); COLUMNS];
            for [x, _, z] in places([faces].into_iter()) {
                let at = [x, layer as i32, z];
                let (look, heights) = (self.fluid_in(at), self.heights(at));
                let (shade, flow) = (self.shades.of_block(Side::UP.of(at)), self.flow(at, heights));
                if let Some(look) = look.filter(|_| heights == [heights[0]; 4]) {
                    let top = Top { block: look.block, height: heights[0], shade, flow };
                    tops[z as usize * SIDE + x as usize] = top;
                    continue;
                }
                faces[z as usize] &= !(1 << x);
                if let Some(look) = look {
                    self.mesh.add(look, self.fluid_quad(at, Side::UP, heights, shade, flow));
                }
            }
            merge(
                &mut [faces],
                Side::UP,
                |column| tops[column],
                |mut rectangle, top| {
                    rectangle.first[1] = layer as i32;
                    let mut cuboid = self.cuboid(rectangle);
                    cuboid[1][1] = cuboid[0][1] + top.height;
                    let quad =
                        Quad { flow: top.flow, ..Quad::of_box(Side::UP, &cuboid, [top.shade; 4]) };
                    self.mesh.add(self.around.looks.of(top.block), quad);
                },
            );
        }
    }

    fn fluid_quad(
        &self,
        at: [i32; 3],
        side: Side,
        heights: [f32; 4],
        shade: Shade,
        flow: [f32; 2],
    ) -> Quad {
        let unit = Quad::of_box(side, &[[0.0; 3], [1.0; 3]], [shade; 4]);
        let lowered = |[x, y, z]: [f32; 3]| {
            let corner = CORNERS.iter().position(|&it| it == [x as i32, z as i32]);
            self.point(at, [x, y * heights[corner.unwrap_or(0)], z])
        };
        Quad { corners: unit.corners.map(lowered), flow, ..unit }
    }

    /// A plant does not say which fluid it stands in, so it has that of a block next to it.
    fn fluid_in(&self, at: [i32; 3]) -> Option<&'a Look> {
        let near = [at].into_iter().chain(Side::ALL.into_iter().map(|side| side.of(at)));
        let found = near.map(|at| self.around.look(at)).find(|it| it.surface == Surface::Fluid);
        found.or_else(|| self.around.looks.usual_fluid())
    }

    /// The height of each corner: the mean of the four blocks there, in which open air counts as 0.
    fn heights(&self, [x, layer, z]: [i32; 3]) -> [f32; 4] {
        CORNERS.map(|[east, south]| {
            let (mut sum, mut count) = (0.0, 0.0);
            for [across, down] in CORNERS {
                let at = [x + east + across - 1, layer, z + south + down - 1];
                let (look, above) = (self.around.look(at), self.around.id(Side::UP.of(at)));
                let is_covered = [WET, HIDES].iter().any(|&it| self.around.looks.has(above, it));
                if look.fill > 0.0 && is_covered {
                    return 1.0;
                }
                if look.fill > 0.0 || !look.is_solid {
                    (sum, count) = (sum + look.fill, count + 1.0);
                }
            }
            // Three equal heights must give that very height.
            (sum / count * 256.0f32).round() / 256.0
        })
    }

    /// The way of its river; or else downhill, unless it is still and full.
    fn flow(&self, at @ [x, layer, z]: [i32; 3], heights: [f32; 4]) -> [f32; 2] {
        let current = self.around.middle().currents.get(z as usize * SIDE + x as usize);
        if let Some(current) = current.filter(|it| it.layer == layer && it.direction != [0.0; 2]) {
            return current.direction;
        }
        let own = self.around.look(at);
        let differs = |side: &Side| self.around.look(side.of(at)).fill > own.fill;
        let [north_west, south_west, south_east, north_east] = heights;
        let east = north_west + south_west - north_east - south_east;
        let south = north_west + north_east - south_west - south_east;
        let length = (east * east + south * south).sqrt();
        match length > 0.0 && (own.is_flowing || Side::AROUND.iter().any(differs)) {
            true => [east / length, south / length],
            false => [0.0; 2],
        }
    }
}
