//! One dimension's chunks, each among its neighbors and in the game's own ids.

use std::collections::VecDeque;
use std::sync::Arc;

use mapwright_core::Run;
use mapwright_map::{Entry, Legends};
use mapwright_stream::Source;
use mapwright_voxel::{BlockLooks, COLUMNS, Light, Neighborhood, SIDE, Voxels};
use mapwright_world::Chunk;

use crate::{Chunks, Error};

/// Rows of chunks that are worked on together.
const ROWS: usize = 8;
/// Along each side of the area, so many chunks are searched for dry ground.
const SEARCHED: i32 = 9;

/// One dimension of a generator or of a save.
pub struct Land {
    /// What its recipe calls it.
    pub name: String,
    /// Its chunks.
    pub source: Arc<dyn Source>,
    /// What their ids stand for.
    pub legends: Arc<Legends>,
    /// The y of its sea's top blocks.
    pub sea_level: i32,
}

/// How a game holds a dimension.
pub(crate) struct Frame {
    /// The y of the first layer, which begins a section.
    pub floor: i32,
    /// Whole sections of them.
    pub layers: usize,
    /// For each block of the legend, the game's id. That of air is 0.
    ids: Vec<u16>,
    looks: BlockLooks,
}

impl Frame {
    /// `light` has the opacity and the emission of each of the game's ids.
    pub fn new(
        [floor, top]: [i32; 2],
        ids: Vec<u16>,
        light: impl Iterator<Item = (u8, u8)>,
    ) -> Self {
        let entry = |(id, (opacity, emission))| {
            let entry = Entry::new("").with("class", if id == 0 { "air" } else { "solid" });
            entry.with("opacity", opacity).with("emission", emission)
        };
        let looks = BlockLooks::new(&Vec::from_iter(light.enumerate().map(entry)));
        Self { floor, layers: (top + 1 - floor) as usize, ids, looks }
    }
}

/// A chunk that is ready to be written.
pub(crate) struct Column<'a> {
    pub chunk: &'a Chunk,
    pub around: Neighborhood<'a>,
    /// As [`Light::levels`].
    pub light: Vec<u8>,
}

impl Column<'_> {
    /// The game's ids, up to the highest layer that is not all air.
    pub fn ids(&self) -> &[u16] {
        self.around.chunks[4].ids()
    }
}

impl Land {
    /// The lowest and the highest y.
    pub(crate) fn heights(&self) -> [i32; 2] {
        self.source.world().heights().into_inner().into()
    }

    /// Makes something of each chunk of a tile, on all threads. It holds only a few rows at a time.
    pub(crate) fn map<T: Send>(
        &self,
        Chunks([across, down]): &Chunks,
        frame: &Frame,
        run: &Run,
        progress: &dyn Fn(u64),
        make: impl Fn(&Column) -> Result<T, Error> + Sync,
    ) -> Result<Vec<T>, Error> {
        let (width, mut made) = (across.clone().count(), Vec::new());
        let (mut held, mut next_row) = (VecDeque::new(), down.start() - 1);
        for first in down.clone().step_by(ROWS) {
            let rows = ROWS.min((down.end() + 1 - first) as usize);
            held.drain(..held.len().saturating_sub(2 * (width + 2)));
            let lacking = (rows + 2) * (width + 2) - held.len();
            let load = |at: usize| {
                run.cancel().check()?;
                let (x, z) = ((at % (width + 2)) as i32, (at / (width + 2)) as i32);
                self.load([across.start() - 1 + x, next_row + z], frame)
            };
            for loaded in run.workers().map(lacking, load) {
                held.push_back(loaded?);
            }
            next_row = first + rows as i32 + 1;
            let column = |at: usize| {
                run.cancel().check()?;
                let beside = |side: usize| {
                    &held[(at / width + side / 3) * (width + 2) + at % width + side % 3]
                };
                let chunks = std::array::from_fn(|side| &beside(side).1);
                let around = Neighborhood {
                    looks: &frame.looks,
                    chunks,
                    bottom: frame.floor,
                    layers: frame.layers,
                };
                make(&Column { chunk: &beside(4).0, light: Light::of(&around).levels(), around })
            };
            for column in run.workers().map(rows * width, column) {
                made.push(column?);
            }
            progress(made.len() as u64);
        }
        Ok(made)
    }

    fn load(&self, position: [i32; 2], frame: &Frame) -> Result<(Chunk, Voxels), Error> {
        let chunk = self.source.chunk(position)?;
        let id = |block: mapwright_world::BlockId| frame.ids[usize::from(block.0)];
        let mut sections = chunk.blocks.sections().iter();
        let filled = sections.rposition(|section| section.as_uniform().map(id) != Some(0));
        let mut ids = chunk.blocks.ids(filled.map_or(0, |last| last + 1), id);
        let below = (self.heights()[0] - frame.floor) as usize * COLUMNS;
        ids.splice(..0, std::iter::repeat_n(0, below));
        let voxels = Voxels::new(&frame.looks, ids).lit(&frame.looks);
        Ok((chunk, voxels))
    }

    /// The world's own spawn point if that lies in the area. Or else dry, free ground near its
    /// middle, or the top of the middle.
    pub(crate) fn arrival(
        &self,
        own: Option<[i32; 3]>,
        area: &Chunks,
        frame: &Frame,
        run: &Run,
    ) -> Result<[i32; 3], Error> {
        if let Some(own) = own.filter(|&[x, _, z]| area.holds([x >> 4, z >> 4])) {
            return Ok(own);
        }
        let mut steps =
            Vec::from_iter((0..SEARCHED).flat_map(|x| (0..SEARCHED).map(move |z| [x, z])));
        steps.sort_by_key(|step| step.iter().map(|it| (it - SEARCHED / 2).pow(2)).sum::<i32>());
        let mut in_the_middle = None;
        for step in steps {
            run.cancel().check()?;
            let along = |axis: usize| {
                let (first, count) = (*area.0[axis].start(), area.0[axis].clone().count() as i32);
                first + count * (2 * step[axis] + 1) / (2 * SEARCHED)
            };
            let (chunk, voxels) = self.load([along(0), along(1)], frame)?;
            let place = |column: usize| {
                let above = voxels.ids().chunks(COLUMNS).rposition(|layer| layer[column] != 0);
                let [x, z] = chunk.coordinates(column).map(|it| it as i32);
                [x, above.map_or(self.sea_level, |layer| frame.floor + layer as i32) + 1, z]
            };
            let is_dry = |&column: &usize| {
                let ground = chunk.ground[column];
                chunk.water[column] == ground && place(column)[1] == ground + 1
            };
            if let Some(column) = (0..COLUMNS).find(is_dry) {
                return Ok(place(column));
            }
            in_the_middle.get_or_insert_with(|| place(COLUMNS / 2 + SIDE / 2));
        }
        Ok(in_the_middle.expect("some chunks were searched"))
    }
}
