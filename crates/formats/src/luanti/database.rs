//! `map.sqlite`: cubes of 16 nodes, in version 28 of their format, which every Luanti 5 reads.

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use mapwright_core::CancelToken;
use mapwright_map::{MapError, Volume};
use rusqlite::{Connection, MAIN_DB};

use super::light::{Light, SUNLIT};
use super::nodes::{Nodes, PlacedNode};
use crate::job::IN_MEMORY;

/// The one table.
pub const TABLE: &str =
    "CREATE TABLE IF NOT EXISTS `blocks` (`pos` INT NOT NULL PRIMARY KEY, `data` BLOB)";

const VERSION: u8 = 28;
const SIDE: i64 = 16;
const NODES: usize = 4096;

const UNDERGROUND: u8 = 1;
const DAY_DIFFERS_FROM_NIGHT: u8 = 2;

/// A node and its light.
pub type Lit = (PlacedNode, u8);

/// Sixteen levels of blocks are held at a time.
pub fn write(
    volume: &Volume,
    corner: [i64; 3],
    nodes: &Nodes,
    cancel: &CancelToken,
) -> Result<Vec<u8>, MapError> {
    let light = Light::new(volume, nodes, cancel)?;
    fill(volume, corner, nodes, &light, cancel)
        .map_err(|error| MapError::new(format!("cannot build the world's database: {error}")))
}

fn fill(
    volume: &Volume,
    corner: [i64; 3],
    nodes: &Nodes,
    light: &Light,
    cancel: &CancelToken,
) -> rusqlite::Result<Vec<u8>> {
    let mut database = Connection::open_in_memory()?;
    database.execute_batch(&format!("{TABLE}; BEGIN"))?;
    let mut insert = database.prepare("INSERT INTO `blocks` VALUES (?, ?)")?;
    let size = volume.size.map(i64::from);
    let [xs, ys, zs] = [0, 1, 2].map(|axis| {
        corner[axis].div_euclid(SIDE)..=(corner[axis] + size[axis] - 1).div_euclid(SIDE)
    });
    let mut levels = volume.levels(|block| nodes.of_block[block as usize]);
    let (mut cube, mut previous, mut blob) = (Vec::new(), Vec::new(), Vec::new());
    for cube_y in ys {
        let level = |y| (0..size[1]).contains(&y).then(|| Some((y as u32, levels.next()?)))?;
        let slab: Vec<_> = inside(cube_y, corner[1]).map(level).collect();
        for (cube_z, cube_x) in zs.clone().flat_map(|z| xs.clone().map(move |x| (z, x))) {
            if cancel.is_canceled() {
                return Ok(Vec::new());
            }
            cube.clear();
            for (z, level) in
                inside(cube_z, corner[2]).flat_map(|z| slab.iter().map(move |level| (z, level)))
            {
                cube.extend(inside(cube_x, corner[0]).map(|x| match level {
                    Some((y, blocks)) if (0..size[0]).contains(&x) && (0..size[2]).contains(&z) => {
                        let column = ((size[2] - 1 - z) * size[0] + x) as usize;
                        (blocks[column], light.at(column, *y))
                    }
                    _ => (PlacedNode::default(), SUNLIT),
                }));
            }
            // Sky and deep rock repeat, and need compressing only once.
            if cube != previous {
                blob = serialise(&cube, nodes);
                std::mem::swap(&mut cube, &mut previous);
            }
            insert.execute((key([cube_x, cube_y, cube_z]), &blob))?;
        }
    }
    drop(insert);
    database.execute_batch("COMMIT")?;
    Ok(database.serialize(MAIN_DB)?.to_vec())
}

/// A cube's places along one axis, counted from the area's corner.
fn inside(cube: i64, corner: i64) -> std::ops::Range<i64> {
    cube * SIDE - corner..(cube + 1) * SIDE - corner
}

/// What the table calls the cube at an x, a y and a z.
pub fn key([x, y, z]: [i64; 3]) -> i64 {
    (z << 24) + (y << 12) + x
}

/// A cube as the table holds it. x runs fastest in it, then y, then z.
#[inline]
pub fn serialise(cube: &[Lit], nodes: &Nodes) -> Vec<u8> {
    let (mut present, mut data) = (Vec::new(), Vec::with_capacity(4 * NODES));
    for (placed, _) in cube {
        let id = present.iter().position(|&node| node == placed.node).unwrap_or_else(|| {
            present.push(placed.node);
            present.len() - 1
        });
        data.extend((id as u16).to_be_bytes());
    }
    data.extend(cube.iter().map(|&(_, light)| light));
    data.extend(cube.iter().map(|(placed, _)| placed.param2));
    let is_sunlit = cube.iter().any(|&(_, light)| light & SUNLIT == SUNLIT);
    let flags = DAY_DIFFERS_FROM_NIGHT | if is_sunlit { 0 } else { UNDERGROUND };
    // The light is complete on every side. A node has two bytes of id and two of parameters.
    let mut blob = vec![VERSION, flags, 0xff, 0xff, 2, 2];
    compress(&data, &mut blob);
    // No metadata, no objects, no time stamp; then version 0 of the list of names.
    compress(&[0], &mut blob);
    blob.extend([0, 0, 0, 0xff, 0xff, 0xff, 0xff, 0]);
    blob.extend((present.len() as u16).to_be_bytes());
    for (id, node) in (0u16..).zip(present) {
        let name = &nodes.all[usize::from(node)].name;
        blob.extend([id, name.len() as u16].map(u16::to_be_bytes).as_flattened());
        blob.extend(name.as_bytes());
    }
    // No timers, of ten bytes each.
    blob.extend([10, 0, 0]);
    blob
}

fn compress(data: &[u8], blob: &mut Vec<u8>) {
    let mut encoder = ZlibEncoder::new(blob, Compression::new(3));
    encoder.write_all(data).and_then(|()| encoder.finish()).expect(IN_MEMORY);
}
