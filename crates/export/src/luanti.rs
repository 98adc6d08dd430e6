//! A Luanti world. Its z points north, so a block's z becomes `-1 - z`.

use std::io;

use mapwright_formats::luanti::{self, Lit, Nodes, PlacedNode, REACH, Surroundings};
use mapwright_map::MapError;
use mapwright_voxel::{COLUMNS, SIDE};
use rusqlite::Connection;

use crate::folder::{Folder, at};
use crate::land::{Column, Frame};
use crate::{Beyond, Error, Exported, Job, OCEAN_DEPTH};

const SUNLIT: u8 = 0xf0;

/// Writes the job's first dimension.
pub fn write(job: &Job) -> Result<Exported, Error> {
    let (land, settings, run) = (&job.lands[0], &job.settings.luanti, job.run);
    let ([bottom, top], offset) = (land.heights(), settings.offset);
    require_suited(job, [bottom, top])?;
    let blocks = &land.legends.blocks;
    let nodes = Nodes::new(blocks, vec![true; blocks.len()], settings)?;
    let placed = Vec::from_iter([PlacedNode::default()].into_iter().chain(nodes.of_block.clone()));
    let ids = (1..).zip(&nodes.of_block).map(|(id, &node)| if node == placed[0] { 0 } else { id });
    let frame = Frame::new(
        [bottom & !15, top.max(land.sea_level) | 15],
        ids.collect(),
        placed.iter().map(|&it| nodes.light(it)),
    );
    let spawn @ [x, y, z] = land.arrival(job.spawn, &job.chunks, &frame, run)?;

    let mut folder = Folder::open(job, "luanti", &[land])?;
    let path = folder.path("map.sqlite");
    let failed = |error: rusqlite::Error| at(&path)(io::Error::other(error));
    let mut database = Connection::open(&path).map_err(failed)?;
    database.execute_batch(luanti::TABLE).map_err(failed)?;
    let (written, kept) = job.each_tile(&[land], &mut folder, |_, tile, _, progress| {
        let cubes = |column: &Column| Ok(cubes(column, &placed, &nodes, offset));
        let columns = land.map(tile, &frame, run, progress, cubes)?;
        let store = |database: &mut Connection| {
            let change = database.transaction()?;
            for (key, cube) in columns.iter().flatten() {
                change
                    .prepare_cached("REPLACE INTO `blocks` VALUES (?, ?)")?
                    .execute((key, cube))?;
            }
            change.commit()
        };
        store(&mut database).map_err(failed)
    })?;
    drop(database);

    let moved = |along: i32, axis: usize| i64::from(along) + offset[axis];
    let sea = [land.sea_level - OCEAN_DEPTH, land.sea_level].map(|y| moved(y, 1));
    let around = Surroundings {
        spawn: [moved(x, 0), moved(y, 1), -1 - moved(z, 2)],
        bottom: moved(bottom, 1),
        sea: (job.beyond == Beyond::Ocean).then_some(sea),
    };
    for (name, bytes) in
        luanti::beside_the_map(&job.name(), &nodes, &around, settings, run.cancel())?
    {
        if name.contains('/') {
            folder.write(&name, &bytes)
        } else {
            folder.write_new(&name, &bytes)
        }?;
    }
    folder.finish()?;
    Ok(Exported { written, kept, dimensions: vec![land.name.clone()], spawn })
}

fn require_suited(job: &Job, heights: [i32; 2]) -> Result<(), MapError> {
    let ([first, last], offset) = (job.chunks.corners(), job.settings.luanti.offset);
    if job.beyond == Beyond::Minecraft {
        return Err(MapError::new("a Luanti world has no land of Minecraft's")
            .help("choose `ocean` or `void`"));
    }
    if offset.iter().any(|along| along % 16 != 0) {
        let message = "`export.luanti.offset` must move a whole world by a whole number of chunks";
        return Err(MapError::new(message).help("use multiples of 16"));
    }
    let sides = [[first[0], last[0]], heights.map(i64::from), [first[1], last[1]]];
    if sides
        .iter()
        .zip(offset)
        .any(|(ends, by)| ends.iter().any(|end| !(-REACH..REACH).contains(&(end + by))))
    {
        let [x, z] = [0, 1].map(|axis| -(first[axis].midpoint(last[axis]) & !15));
        let help =
            format!("make it smaller, or move it with `export.luanti.offset = [{x}, 0, {z}]`");
        return Err(MapError::new(format!(
            "the area reaches past {REACH}, where a Luanti world ends"
        ))
        .help(help));
    }
    Ok(())
}

/// Each cube of a column, after its key.
fn cubes(
    column: &Column,
    placed: &[PlacedNode],
    nodes: &Nodes,
    offset: [i64; 3],
) -> Vec<(i64, Vec<u8>)> {
    let ([x, z], ids) = (column.chunk.position.map(i64::from), column.ids());
    let [east, up, south] = offset.map(|along| along / 16);
    let (mut cubes, mut cube) = (Vec::new(), Vec::<Lit>::new());
    let mut sky: Option<Vec<u8>> = None;
    for (section, light) in column.light.chunks(SIDE * COLUMNS).enumerate() {
        let (first, y) =
            (section * SIDE * COLUMNS, i64::from(column.around.bottom / 16) + section as i64);
        let mut serialise = || {
            cube.clear();
            for row in (0..SIDE).rev().flat_map(|z| (0..SIDE).map(move |y| y * COLUMNS + z * SIDE))
            {
                cube.extend((row..row + SIDE).map(|cell| {
                    let (id, lamps) =
                        (ids.get(first + cell).copied().unwrap_or(0), light[cell] & 15);
                    (placed[usize::from(id)], lamps << 4 | lamps.max(light[cell] >> 4))
                }));
            }
            luanti::serialise(&cube, nodes)
        };
        let is_sky = first >= ids.len() && light.iter().all(|&level| level == SUNLIT);
        let bytes = if is_sky { sky.get_or_insert_with(serialise).clone() } else { serialise() };
        cubes.push((luanti::key([x + east, y + up, -1 - z - south]), bytes));
    }
    cubes
}
