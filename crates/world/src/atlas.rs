//! Assembles the map of an area.

use std::sync::atomic::{AtomicU64, Ordering};

use mapwright_core::Run;
use mapwright_map::{Grid, Layer, Map, Shape, Space, Volume};
use serde_json::{Value as Json, json};

use crate::shape::Base;
use crate::survey::Sight;
use crate::{Area, AreaError, BlockId, Marker, SIDE, Stack, World};

impl World {
    /// The map of an area, made on the run's threads.
    pub fn map(&self, area: &Area, run: &Run) -> Result<Map, AreaError> {
        let [width, depth] = area.cells;
        let grid = Grid::new(Shape::Square, width, depth);
        let mut map = Map::new(Space::Grid(Grid {
            origin: Some(area.origin),
            scale: Some(area.scale),
            ..grid
        }));
        map.fields.insert("dimension".to_owned(), self.nameplate());
        let sights = if area.with_blocks {
            self.blocks_of(area, run, &mut map)?
        } else {
            self.show_structures(area, &mut map);
            self.overview_of(area, run)
        };
        let cells = || sights.iter();
        let biome =
            Layer::named(self.plan.biomes.legend().to_vec(), cells().map(|cell| cell.biome.0));
        let terrain =
            Layer::named(self.plan.terrains.legend().to_vec(), cells().map(|cell| cell.terrain.0));
        for (name, layer) in [
            ("ground", Layer::whole(cells().map(|cell| cell.ground))),
            ("water", Layer::whole(cells().map(|cell| cell.water))),
            ("biome", biome),
            ("terrain", terrain),
            ("top", Layer::named(self.plan.blocks.legend(), cells().map(|cell| cell.top.0))),
        ] {
            run.observer().stage(name, &layer);
            map.add_layer(name, layer);
        }
        self.show_rivers(area, &mut map);
        Ok(map)
    }

    /// What a map says of its dimension.
    fn nameplate(&self) -> Json {
        let Base { bottom, top, roof, .. } = self.plan.base;
        let mut plate =
            json!({"name": self.name(), "weather": self.weather(), "bottom": bottom, "top": top});
        if let Some(roof) = roof {
            plate["roof"] = roof.into();
        }
        plate
    }

    fn overview_of(&self, area: &Area, run: &Run) -> Vec<Sight> {
        let [across, down] = area.cells.map(|cells| (cells as usize).div_ceil(SIDE));
        let tile = |index: usize| {
            area.tile([index % across, index / across].map(|tiles| (tiles * SIDE) as u32))
        };
        let tiles = with_progress(run, across * down, |index| {
            let mut survey = self.survey(tile(index));
            self.cover(tile(index), &mut survey);
            survey.columns
        });
        let row = |z: usize| (z / SIDE * across..).take(across).map(move |index| (index, z % SIDE));
        let mut sights =
            Vec::with_capacity(area.cells.iter().map(|&cells| cells as usize).product());
        for (index, row) in (0..area.cells[1] as usize).flat_map(row) {
            let width = tile(index).cells[0] as usize;
            sights.extend(&tiles[index][row * width..][..width]);
        }
        sights
    }

    /// Also gives the map its volume and the markers of its chunks.
    fn blocks_of(&self, area: &Area, run: &Run, map: &mut Map) -> Result<Vec<Sight>, AreaError> {
        let ([width, depth], [x, z]) = (area.cells, area.origin);
        let size = [width, self.heights().count() as u32, depth];
        // Whole chunks are held, so a thin strip counts as a chunk wide.
        let held = size.iter().map(|&side| u64::from(side).max(SIDE as u64)).product::<u64>();
        if held > Volume::MOST_BLOCKS {
            let message =
                format!("the area spans {held} blocks; the limit is {}", Volume::MOST_BLOCKS);
            return Err(AreaError::new(message, "choose a smaller area, or leave the blocks out"));
        }
        let [xs, zs] = [0, 1].map(|axis| Strip::covering(area.origin[axis], area.cells[axis]));
        let chunks: Vec<(Vec<Sight>, Stack<BlockId>, Vec<Marker>)> =
            with_progress(run, xs.len() * zs.len(), |index| {
                let chunk = self.chunk(xs[index % xs.len()].chunk, zs[index / xs.len()].chunk);
                (
                    (0..SIDE * SIDE).map(|column| self.sight(&chunk, column)).collect(),
                    chunk.blocks,
                    chunk.markers,
                )
            });
        let markers = chunks.iter().flat_map(|(_, _, markers)| markers);
        map.markers.extend(markers.filter_map(|marker| area.show(marker)));
        // Each piece is a chunk and the columns of one of its rows, in the order of the map.
        let mut pieces = Vec::new();
        for (band, chunks) in zs.iter().zip(chunks.chunks(xs.len())) {
            for row in band.columns.clone().map(|z| z * SIDE) {
                let columns =
                    xs.iter().map(|strip| row + strip.columns.start..row + strip.columns.end);
                pieces.extend(chunks.iter().zip(columns));
            }
        }
        let sights = pieces.iter().flat_map(|((sights, ..), columns)| &sights[columns.clone()]);
        let mut volume =
            Volume::new([x, self.plan.base.bottom.into(), z], size, self.plan.blocks.legend());
        for layer in 0..size[1] as usize {
            for ((_, blocks, _), columns) in &pieces {
                let (section, first) =
                    (&blocks.sections()[layer / SIDE], layer % SIDE * SIDE * SIDE);
                match section.as_uniform() {
                    Some(block) => volume.push(block.0.into(), columns.len() as u32),
                    None => columns
                        .clone()
                        .for_each(|column| volume.push(section.get(first + column).0.into(), 1)),
                }
            }
        }
        map.volume = Some(volume);
        Ok(sights.copied().collect())
    }
}

/// The part of one chunk that an area covers, along one axis.
struct Strip {
    chunk: i32,
    columns: std::ops::Range<usize>,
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

fn with_progress<T: Send>(run: &Run, count: usize, job: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let (done, observer) = (AtomicU64::new(0), run.observer());
    run.workers().map(count, |index| {
        let result = job(index);
        observer.progress(done.fetch_add(1, Ordering::Relaxed) + 1, count as u64);
        result
    })
}
