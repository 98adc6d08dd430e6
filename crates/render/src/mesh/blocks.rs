//! The faces of blocks that can be seen, joined into rectangles. Two levels are held at a time.

use mapwright_core::CancelToken;
use mapwright_map::{Class, Color, Map, MapError, Volume};

use super::merge::{Merger, Rectangle};
use super::{Mesh, Surface, Vector};
use crate::layer::color_of;

/// How much of its block a plant fills, across and up.
const PLANT_SIZE: f32 = 0.7;

/// A block as the mesh sees it.
#[derive(Clone, Copy, PartialEq)]
struct Block {
    /// What fills it: for a plant, the air or the fluid around that.
    fill: Class,
    color: Color,
    is_plant: bool,
}

const AIR: Block = Block { fill: Class::Air, color: Color::BLACK, is_plant: false };

/// A face, and whether it looks along its axis or against it.
#[derive(Clone, Copy, PartialEq)]
struct Face {
    surface: Surface,
    color: Color,
    forward: bool,
}

/// The blocks of a map, with x and z counted from the corner of its area.
pub fn of_blocks(map: &Map, volume: &Volume, cancel: &CancelToken) -> Result<Mesh, MapError> {
    let [width, _, depth] = volume.size.map(|side| side as usize);
    let kinds = kinds(volume);
    let mut builder = Builder { mesh: Mesh::default(), bottom: volume.origin[1] as f32 };
    let mut across_x = vec![Merger::new(); width + 1];
    let mut across_z = vec![Merger::new(); depth + 1];
    let mut below = vec![AIR; width * depth];
    let levels = volume.levels(|block| kinds[block as usize]);
    for (y, level) in levels.chain([below.clone()]).enumerate() {
        let at =
            |x: usize, z: usize| if x < width && z < depth { level[z * width + x] } else { AIR };
        for (x, merger) in across_x.iter_mut().enumerate() {
            cancel.check()?;
            let faces = (0..depth).map(|z| between(at(x.wrapping_sub(1), z), at(x, z)));
            merger.row(faces, |rectangle| builder.rectangle([0, 2, 1], x, rectangle));
        }
        for (z, merger) in across_z.iter_mut().enumerate() {
            cancel.check()?;
            let faces = (0..width).map(|x| between(at(x, z.wrapping_sub(1)), at(x, z)));
            merger.row(faces, |rectangle| builder.rectangle([2, 0, 1], z, rectangle));
        }
        let mut floor = Merger::new();
        for (under, over) in
            below.chunks(width).zip(level.chunks(width)).chain([(&[][..], &[][..])])
        {
            cancel.check()?;
            let faces = under.iter().zip(over).map(|(&under, &over)| between(under, over));
            floor.row(faces, |rectangle| builder.rectangle([1, 0, 2], y, rectangle));
        }
        for (index, block) in level.iter().enumerate().filter(|(_, block)| block.is_plant) {
            builder.plant([index % width, y, index / width], block.color);
        }
        builder.mesh.make_room(0, cancel)?;
        below = level;
    }
    Ok(Mesh { markers: markers(map, volume)?, ..builder.mesh })
}

fn kinds(volume: &Volume) -> Vec<Block> {
    let kind = |entry| {
        let (class, color) = (Class::of(entry), color_of(entry));
        let around = if entry.flag("waterlogged") { Class::Fluid } else { Class::Air };
        let is_plant = class == Class::Plant;
        Block { fill: if is_plant { around } else { class }, color, is_plant }
    };
    volume.legend.iter().map(kind).collect()
}

/// The face that shows between a block and the next one along an axis.
fn between(back: Block, front: Block) -> Option<Face> {
    let shown = |block: Block, other: Block, forward| {
        let surface = match (block.fill, other.fill) {
            (Class::Solid, Class::Air | Class::Fluid) => Surface::Solid,
            (Class::Fluid, Class::Air) if !block.is_plant => Surface::Fluid,
            _ => return None,
        };
        Some(Face { surface, color: block.color, forward })
    };
    shown(back, front, true).or_else(|| shown(front, back, false))
}

/// A marker stands in the block that its `at` names, or else on the ground of its cell.
fn markers(map: &Map, volume: &Volume) -> Result<Vec<Vector>, MapError> {
    let (grid, ground) = (map.grid()?, map.layers.get("ground"));
    let place = |marker: &mapwright_map::Marker| {
        let [x, z] = grid.centre(marker.cell);
        let stated = marker.fields.get("at").and_then(|at| at.get(1)?.as_f64());
        let y = stated.or(ground.map(|ground| ground.at(marker.cell) + 1.0));
        [x, y.unwrap_or(volume.origin[1] as f64), z].map(|along| along as f32)
    };
    Ok(map.markers.iter().map(place).collect())
}

struct Builder {
    mesh: Mesh,
    bottom: f32,
}

impl Builder {
    /// `axes` are those of the plane's normal, its columns and its rows.
    fn rectangle(&mut self, axes: [usize; 3], plane: usize, rectangle: Rectangle<Face>) {
        let Rectangle { columns: u, rows: v, look } = rectangle;
        let corners = [[u.start, v.start], [u.end, v.start], [u.end, v.end], [u.start, v.end]];
        let mut corners = corners.map(|[column, row]| {
            let mut corner = [0.0, self.bottom, 0.0];
            for (axis, along) in axes.into_iter().zip([plane as u32, column, row]) {
                corner[axis] += along as f32;
            }
            corner
        });
        let winds_forward = axes[1] == (axes[0] + 1) % 3;
        if winds_forward != look.forward {
            corners.reverse();
        }
        self.mesh.face(look.surface, &corners, look.color);
    }

    /// Two crossed blades.
    fn plant(&mut self, block: [usize; 3], color: Color) {
        let [x, y, z] = block.map(|along| along as f32);
        let ([x, y, z], half) = ([x + 0.5, y + self.bottom, z + 0.5], PLANT_SIZE / 2.0);
        for slant in [half, -half] {
            let blade =
                [[x - half, y, z - slant], [x + half, y, z + slant], [x, y + PLANT_SIZE, z]];
            self.mesh.face(Surface::Plant, &blade, color);
        }
    }
}
