//! Assembles the map of an area.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};

use mapwright_core::{Canceled, Failure, Run};
use mapwright_map::{Grid, Layer, Map, Shape, Space, Volume};
use serde_json::{Value as Json, json};

use crate::layers::terrain::Base;
use crate::model::{
    Area, BlockId, Chunk, Class, ColumnTop, MOST_SEARCHED_COLUMNS, Marker, SIDE, Stack, refusal,
};
use crate::world::World;

/// An overview is made in bands of about this many tiles, so that a band's rivers are shown while
/// they are still in the cache.
const BAND: usize = 256;

/// The map of an area, made on the run's threads.
pub fn map(world: &World, area: &Area, run: &Run) -> Result<Map, Failure> {
    let [width, depth] = area.cells;
    let grid = Grid::new(Shape::Square, width, depth);
    let mut map =
        Map::new(Space::Grid(Grid { origin: Some(area.origin), scale: Some(area.scale), ..grid }));
    map.fields.insert("dimension".to_owned(), dimension_record(world));
    let rivers = &world.terrain().rivers;
    rivers.iter().try_for_each(|rivers| rivers.admit(area))?;
    let tops = if area.with_blocks {
        let tops = blocks_of(world, area, run, &mut map)?;
        rivers.iter().try_for_each(|rivers| rivers.show(area, 0..depth, &mut map, run))?;
        world.structures.show_streets(area, &mut map);
        tops
    } else {
        show_structures(world, area, run, &mut map)?;
        overview_of(world, area, run, &mut map)?
    };
    world.roads.show(area, &mut map, run)?;
    let cells = || tops.iter();
    let mut add = |name: &str, layer: Layer| {
        run.observer().stage(name, &layer);
        map.add_layer(name, layer);
        run.cancel().check()
    };
    let [biomes, terrains] = [world.biomes(), world.terrains()].map(|it| it.legend().to_vec());
    add("ground", Layer::whole(cells().map(|cell| cell.ground)))?;
    add("water", Layer::whole(cells().map(|cell| cell.water)))?;
    add("biome", Layer::named(biomes, cells().map(|cell| cell.biome.0)))?;
    add("terrain", Layer::named(terrains, cells().map(|cell| cell.terrain.0)))?;
    add("top", Layer::named(world.blocks().legend(), cells().map(|cell| cell.top.0)))?;
    Ok(map)
}

/// What a map says of its dimension.
fn dimension_record(world: &World) -> Json {
    let Base { bottom, top, roof, .. } = world.plan().terrain.base;
    let mut record =
        json!({"name": world.name(), "weather": world.weather(), "bottom": bottom, "top": top});
    if let Some(roof) = roof {
        record["roof"] = roof.into();
    }
    if !world.wrap().is_none() {
        record["wrap"] = json!(world.wrap().0);
    }
    record
}

/// Also gives the map its rivers.
fn overview_of(
    world: &World,
    area: &Area,
    run: &Run,
    map: &mut Map,
) -> Result<Vec<ColumnTop>, Canceled> {
    let [across, down] = area.cells.map(|cells| (cells as usize).div_ceil(SIDE));
    let tile = |index: usize| {
        area.tile([index % across, index / across].map(|tiles| (tiles * SIDE) as u32))
    };
    let (mut tiles, rows_a_band) = (Vec::with_capacity(across * down), BAND.div_ceil(across));
    for first in (0..down).step_by(rows_a_band) {
        let end = down.min(first + rows_a_band);
        tiles.extend(with_progress(run, first * across..end * across, across * down, |index| {
            let mut view = world.terrain().view(tile(index));
            world.decoration.landscape.cover(tile(index), &mut view);
            view.columns
        })?);
        let rows = (first * SIDE) as u32..area.cells[1].min((end * SIDE) as u32);
        world.terrain().rivers.iter().try_for_each(|it| it.show(area, rows.clone(), map, run))?;
    }
    let row = |z: usize| (z / SIDE * across..).take(across).map(move |index| (index, z % SIDE));
    let mut tops = Vec::with_capacity(area.cells.iter().map(|&cells| cells as usize).product());
    for (index, row) in (0..area.cells[1] as usize).flat_map(row) {
        let width = tile(index).cells[0] as usize;
        tops.extend(&tiles[index][row * width..][..width]);
    }
    Ok(tops)
}

/// Also gives the map its volume and the markers of its chunks.
fn blocks_of(
    world: &World,
    area: &Area,
    run: &Run,
    map: &mut Map,
) -> Result<Vec<ColumnTop>, Failure> {
    let ([width, depth], [x, z]) = (area.cells, area.origin);
    let size = [width, world.heights().count() as u32, depth];
    // Whole chunks are held, so a thin strip counts as a chunk wide.
    let held = size.iter().map(|&side| u64::from(side).max(SIDE as u64)).product::<u64>();
    if held > Volume::MOST_BLOCKS {
        let message = format!("the area spans {held} blocks; the limit is {}", Volume::MOST_BLOCKS);
        return Err(refusal(message, "choose a smaller area, or leave the blocks out").into());
    }
    let [xs, zs] = [0, 1].map(|axis| Strip::covering(area.origin[axis], area.cells[axis]));
    let chunks: Vec<(Vec<ColumnTop>, Stack<BlockId>, Vec<Marker>)> =
        with_progress(run, 0..xs.len() * zs.len(), xs.len() * zs.len(), |index| {
            let chunk = world.chunk(xs[index % xs.len()].chunk, zs[index / xs.len()].chunk);
            (
                (0..SIDE * SIDE).map(|column| top_of(world, &chunk, column)).collect(),
                chunk.blocks,
                chunk.markers,
            )
        })?;
    let markers = chunks.iter().flat_map(|(_, _, markers)| markers);
    map.markers.extend(markers.filter_map(|marker| area.show(marker)));
    // Each piece is a chunk and the columns of one of its rows, in the order of the map.
    let mut pieces = Vec::new();
    for (band, chunks) in zs.iter().zip(chunks.chunks(xs.len())) {
        for row in band.columns.clone().map(|z| z * SIDE) {
            let columns = xs.iter().map(|strip| row + strip.columns.start..row + strip.columns.end);
            pieces.extend(chunks.iter().zip(columns));
        }
    }
    let tops = pieces.iter().flat_map(|((tops, ..), columns)| &tops[columns.clone()]);
    let mut volume =
        Volume::new([x, world.plan().terrain.base.bottom.into(), z], size, world.blocks().legend());
    for layer in 0..size[1] as usize {
        run.cancel().check()?;
        for ((_, blocks, _), columns) in &pieces {
            let (section, first) = (&blocks.sections()[layer / SIDE], layer % SIDE * SIDE * SIDE);
            match section.as_uniform() {
                Some(block) => volume.push(block.0.into(), columns.len() as u32),
                None => columns
                    .clone()
                    .for_each(|column| volume.push(section.get(first + column).0.into(), 1)),
            }
        }
    }
    map.volume = Some(volume);
    Ok(tops.copied().collect())
}

/// Marks the structures on a map that is made without chunks.
fn show_structures(world: &World, area: &Area, run: &Run, map: &mut Map) -> Result<(), Canceled> {
    if area.columns() <= MOST_SEARCHED_COLUMNS {
        let markers = world.structures.markers_within(area.bounds(), run)?;
        map.markers.extend(markers.iter().filter_map(|marker| area.show(marker)));
    }
    Ok(())
}

/// The top of one column of a finished chunk.
fn top_of(world: &World, chunk: &Chunk, column: usize) -> ColumnTop {
    let (terrain, ground) = (world.terrain(), chunk.ground[column]);
    let base = &terrain.plan.base;
    let downward = (base.bottom..=base.view_height()).rev();
    let mut downward = downward.filter_map(|y| chunk.blocks.get(column, y));
    let biome = chunk.biomes.get(column, ground.max(base.bottom));
    ColumnTop {
        ground,
        water: chunk.water[column],
        biome: biome.expect("the surface lies within the world"),
        terrain: chunk.terrains[column],
        top: downward.find(|&block| terrain.class(block) != Class::Air).unwrap_or(base.air()),
    }
}

/// The part of one chunk that an area covers, along one axis.
struct Strip {
    chunk: i32,
    columns: Range<usize>,
}

impl Strip {
    fn covering(start: i64, length: u32) -> Vec<Self> {
        let (side, end) = (SIDE as i64, start + i64::from(length));
        let strip = |chunk: i64| {
            let [from, to] = [start, end].map(|edge| (edge - chunk * side).clamp(0, side) as usize);
            Self { chunk: chunk as i32, columns: from..to }
        };
        (start.div_euclid(side)..=(end - 1).div_euclid(side)).map(strip).collect()
    }
}

/// Does some of `count` jobs. Those before them are done.
fn with_progress<T: Send>(
    run: &Run,
    jobs: Range<usize>,
    count: usize,
    job: impl Fn(usize) -> T + Sync,
) -> Result<Vec<T>, Canceled> {
    let (done, observer) = (AtomicU64::new(jobs.start as u64), run.observer());
    let results = run.workers().map(jobs.len(), |index| {
        let result = run.cancel().check().map(|()| job(jobs.start + index))?;
        observer.progress(done.fetch_add(1, Ordering::Relaxed) + 1, count as u64);
        Ok(result)
    });
    results.into_iter().collect()
}
