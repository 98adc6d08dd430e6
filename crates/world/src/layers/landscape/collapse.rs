//! Takes away the lumps of rock that the density and the carvers leave hanging in the open.
//!
//! A *lump* is a set of solid blocks, joined face to face, that is small along every axis and
//! touches neither the bottom nor the top of the world. Each chunk that holds a part of one finds
//! all of it, and so they agree.

use std::collections::BTreeMap;
use std::sync::Arc;

use mapwright_core::{KeyPath, Problem};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::layers::terrain::{SIDES, Terrain};
use crate::model::{BlockId, Bounds, COLUMNS, Chunk, Class, Hollows, SIDE, chunk_of};

/// Takes away loose lumps of rock, after every other processor. One that lies wholly in air becomes
/// air, and one wholly in a fluid that fluid. What floats, as ice does, stays.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct CollapseSettings {
    /// A lump that spans more blocks than this, along any axis, stays.
    #[schemars(range(min = 1, max = 16))]
    pub widest: u32,
}

impl Default for CollapseSettings {
    fn default() -> Self {
        Self { widest: 16 }
    }
}

impl CollapseSettings {
    pub(super) fn widest(&self, key: &KeyPath) -> Result<u32, Problem> {
        Problem::unless_within(key.join("widest"), self.widest, 1..=16).map(|()| self.widest)
    }
}

/// Some solid blocks of one column, with none above or below them: its x and z, and their lowest and highest y.
type Run = ([i64; 2], [i32; 2]);

/// The search for the lumps of one chunk.
pub(super) struct Collapse<'a> {
    terrain: &'a Terrain,
    widest: i64,
    /// Gives the chunk at a position, with its lumps.
    source: &'a dyn Fn([i32; 2]) -> Arc<Chunk>,
    chunks: Vec<(Arc<Chunk>, Hollows)>,
    /// The runs that have been seen, each with the number of the search that saw it.
    seen: BTreeMap<Run, usize>,
}

impl<'a> Collapse<'a> {
    /// A chunk without its lumps, if it has any.
    pub fn run(
        terrain: &'a Terrain,
        widest: u32,
        position: [i32; 2],
        source: &'a dyn Fn([i32; 2]) -> Arc<Chunk>,
    ) -> Option<Chunk> {
        let mut job = Self {
            terrain,
            widest: widest.into(),
            source,
            chunks: Vec::new(),
            seen: BTreeMap::new(),
        };
        job.load(position);
        let (own, hollows) = &job.chunks[0];
        let mut runs = Vec::new();
        for column in 0..COLUMNS {
            // A run that touches one of an earlier column is found with that, if at all.
            let earlier = [(column % SIDE > 0).then(|| column - 1), column.checked_sub(SIDE)];
            if !hollows.has_run_apart(column, earlier) {
                continue;
            }
            let is_first = |&heights: &[i32; 2]| {
                !earlier.into_iter().flatten().any(|other| hollows.any_solid(other, heights))
            };
            let first = hollows.runs(column, *terrain.heights().end()).filter(is_first);
            let first = first.map(|heights| (own.coordinates(column), heights));
            runs.extend(first.filter(|&run| job.is_small(bounds(run))));
        }
        let mut changed: Option<Chunk> = None;
        for (number, run) in runs.into_iter().enumerate() {
            let Some(lump) = job.lump(run, number) else { continue };
            let Some(medium) = job.medium(&lump) else { continue };
            let chunk = changed.get_or_insert_with(|| Chunk::clone(&job.chunks[0].0));
            for ([x, z], [low, high]) in lump {
                let (at, column) = chunk_of(x, z);
                (low..=high)
                    .filter(|_| at == position)
                    .for_each(|y| chunk.blocks.set(column, y, medium));
            }
        }
        changed
    }

    fn load(&mut self, position: [i32; 2]) -> &(Arc<Chunk>, Hollows) {
        let index = self.chunks.iter().position(|(chunk, _)| chunk.position == position);
        let index = index.unwrap_or_else(|| {
            let chunk = (self.source)(position);
            let hollows = Hollows::new(self.terrain.blocks(), &chunk, self.terrain.tester.level);
            self.chunks.push((chunk, hollows));
            self.chunks.len() - 1
        });
        &self.chunks[index]
    }

    fn is_small(&self, Bounds { low, high }: Bounds) -> bool {
        let (bottom, top) = self.terrain.heights().into_inner();
        (0..3).all(|axis| high[axis] - low[axis] < self.widest)
            && low[1] > bottom.into()
            && high[1] < top.into()
    }

    /// All that is joined to a run, if that is a lump which no earlier search has met.
    fn lump(&mut self, first: Run, number: usize) -> Option<Vec<Run>> {
        if *self.seen.entry(first).or_insert(number) != number {
            return None;
        }
        let (home, top) = (self.chunks[0].0.position, *self.terrain.heights().end());
        let (mut lump, mut extent) = (vec![first], bounds(first));
        // Columns of other chunks come last, since those are dear and most searches end before them.
        let (mut open, mut done): ([Vec<Run>; 2], _) = (Default::default(), 0);
        loop {
            for &([x, z], heights) in &lump[done..] {
                for at @ [x, z] in
                    SIDES.map(|[east, south]| [x + i64::from(east), z + i64::from(south)])
                {
                    open[usize::from(chunk_of(x, z).0 != home)].push((at, heights));
                }
            }
            done = lump.len();
            let Some((at @ [x, z], [low, high])) = open.iter_mut().find_map(Vec::pop) else {
                return Some(lump);
            };
            let (position, column) = chunk_of(x, z);
            let runs = self.load(position).1.runs(column, top).take_while(|run| run[1] >= low);
            for run in Vec::from_iter(runs.filter(|run| run[0] <= high).map(|run| (at, run))) {
                extent = extent.joined(bounds(run));
                match self.seen.get(&run) {
                    Some(&by) if by == number => {}
                    None if self.is_small(extent) => {
                        self.seen.insert(run, number);
                        lump.push(run);
                    }
                    _ => return None,
                }
            }
        }
    }

    /// The air or the still fluid that a lump lies in, if it touches nothing else.
    fn medium(&mut self, lump: &[Run]) -> Option<BlockId> {
        let (blocks, mut medium) = (self.terrain.blocks(), None);
        for &([x, z], [low, high]) in lump {
            let beside = SIDES.into_iter().flat_map(|side| (low..=high).map(move |y| (side, y)));
            for ([east, south], y) in beside.chain([([0; 2], low - 1), ([0; 2], high + 1)]) {
                let (position, column) = chunk_of(x + i64::from(east), z + i64::from(south));
                let block = self.load(position).0.blocks.get(column, y)?;
                if blocks[block].class != Class::Solid && *medium.get_or_insert(block) != block {
                    return None;
                }
            }
        }
        medium
    }
}

fn bounds(([x, z], [low, high]): Run) -> Bounds {
    Bounds { low: [x, low.into(), z], high: [x, high.into(), z] }
}
