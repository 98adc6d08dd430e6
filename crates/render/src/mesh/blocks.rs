//! The blocks of a map, as the mesher of chunks makes them, in plain daylight.

use mapwright_core::CancelToken;
use mapwright_map::{Color, Map, MapError, Volume};
use mapwright_voxel::{self as voxel, BlockLooks, COLUMNS, Meshing, Neighborhood, SIDE, Voxels};

use super::{Mesh, Surface, Vector};

/// A plant has no texture here, so each of its squares becomes a blade of this height.
const BLADE: f32 = 0.7;

/// The blocks of a map, with x and z counted from the corner of its area.
pub fn of_blocks(map: &Map, volume: &Volume, cancel: &CancelToken) -> Result<Mesh, MapError> {
    let Ok(air) = u16::try_from(volume.legend.len()) else {
        return Err(MapError::new("the volume has more than 65535 kinds of block"));
    };
    let (looks, across) =
        (BlockLooks::new(&volume.legend), (volume.size[0] as usize).div_ceil(SIDE));
    let chunks = chunks(volume, &looks, air, cancel)?;
    let (outside, mut mesh) = (Voxels::new(&looks, Vec::new()), Mesh::default());
    for index in 0..chunks.len() {
        let [x, z] = [index % across, index / across];
        let next = |near: usize| {
            let [x, z] = [(x + near % 3).checked_sub(1)?, (z + near / 3).checked_sub(1)?];
            chunks.get(z * across + x).filter(|_| x < across)
        };
        let chunks = std::array::from_fn(|near| next(near).unwrap_or(&outside));
        let around =
            Neighborhood { looks: &looks, chunks, bottom: 0, layers: volume.size[1] as usize };
        let corner = [(x * SIDE) as f32, volume.origin[1] as f32, (z * SIDE) as f32];
        add(&mut mesh, &voxel::mesh(&around, Meshing::default()), corner);
        mesh.make_room(0, cancel)?;
    }
    Ok(Mesh { markers: markers(map, volume)?, ..mesh })
}

/// The volume in chunks, row by row. A chunk gets layers only up to its highest block.
fn chunks(
    volume: &Volume,
    looks: &BlockLooks,
    air: u16,
    cancel: &CancelToken,
) -> Result<Vec<Voxels>, MapError> {
    let [width, _, depth] = volume.size.map(|side| side as usize);
    let across = width.div_ceil(SIDE);
    let is_air = Vec::from_iter(volume.legend.iter().map(|it| it.text("class") == Some("air")));
    let mut chunks = vec![Vec::new(); across * depth.div_ceil(SIDE)];
    for (layer, level) in volume.levels(|block| block as u16).enumerate() {
        cancel.check()?;
        for (z, row) in level.chunks(width).enumerate() {
            for (ids, part) in chunks[z / SIDE * across..].iter_mut().zip(row.chunks(SIDE)) {
                if part.iter().any(|&block| !is_air[usize::from(block)]) {
                    ids.resize((layer + 1) * COLUMNS, air);
                    ids[layer * COLUMNS + z % SIDE * SIDE..][..part.len()].copy_from_slice(part);
                }
            }
        }
    }
    chunks.into_iter().map(|ids| Ok(cancel.check().map(|()| Voxels::new(looks, ids))?)).collect()
}

fn add(mesh: &mut Mesh, chunk: &voxel::Mesh, corner: Vector) {
    for (surface, part) in chunk.parts() {
        for (face, colors) in part.positions.as_chunks::<4>().0.iter().zip(part.colors.chunks(4)) {
            let face @ [a, b, ..] = face.map(|at| [0, 1, 2].map(|axis| corner[axis] + at[axis]));
            let color = Color([colors[0][0], colors[0][1], colors[0][2]]);
            match surface {
                voxel::Surface::Solid | voxel::Surface::Cutout => {
                    mesh.face(Surface::Solid, &face, color)
                }
                voxel::Surface::Clear => mesh.face(Surface::Clear, &face, color),
                voxel::Surface::Fluid => mesh.face(Surface::Fluid, &face, color),
                voxel::Surface::Plant => {
                    let tip = [a[0].midpoint(b[0]), a[1] + BLADE, a[2].midpoint(b[2])];
                    mesh.face(Surface::Plant, &[a, b, tip], color);
                }
            }
        }
    }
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
