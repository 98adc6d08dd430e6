//! A saved world for threads that may outlive the borrow of its save.

use std::sync::{Arc, Weak};

use mapwright_stream::{Fault, Source, Watcher};
use mapwright_world::{Chunk, CoarseCell, SIDE, World, chunk_of, query};

use crate::pregenerate::chunks_between;
use crate::{Error, Save, SavedWorld, lock};

/// One dimension of a save. Once that is closed or upgraded, it gives errors.
pub struct SharedWorld {
    save: Save,
    index: usize,
    fault: fn(Error) -> Fault,
}

impl Save {
    /// The dimension with this index. `fault` turns its errors into the caller's.
    pub fn share(&self, index: usize, fault: fn(Error) -> Fault) -> SharedWorld {
        let (file, load, current) = (self.file.clone(), self.load, self.current.clone());
        let save = Self { file, load, current, is_owner: false, warnings: Vec::new() };
        SharedWorld { save, index, fault }
    }
}

impl SavedWorld<'_> {
    /// Tells a watcher of every edit from now on, for as long as it lives.
    pub fn watch(&self, watcher: Weak<dyn Watcher>) {
        let mut watchers = lock(&self.save.file.watchers);
        watchers.retain(|(_, watcher)| watcher.strong_count() > 0);
        watchers.push((self.dimension.name.clone(), watcher));
    }

    pub(crate) fn watchers(&self) -> Vec<Arc<dyn Watcher>> {
        let watchers = lock(&self.save.file.watchers);
        let own = watchers.iter().filter(|(name, _)| *name == self.dimension.name);
        own.filter_map(|(_, watcher)| watcher.upgrade()).collect()
    }

    /// Its era's cells, with the columns of those stored chunks that the era does not give.
    fn cells(&self, first: [i64; 2], scale: u32) -> Result<Vec<CoarseCell>, Error> {
        let (era, step) = (&self.dimension.era, i64::from(scale));
        let mut cells = era.cells(first, scale);
        let origins =
            self.origins(&first.map(|it| chunks_between(it, it + (SIDE as i64 - 1) * step)))?;
        let mut loaded: Vec<Chunk> = Vec::new();
        for (index, cell) in (0..).zip(&mut cells) {
            let (position, column) = chunk_of(
                first[0] + index % SIDE as i64 * step,
                first[1] + index / SIDE as i64 * step,
            );
            let Some(origin) = origins.get(&position).copied().flatten() else { continue };
            if !origin.edited
                && era.gives(position)
                && (origin.recipe == self.save.current.version || era.inherits(position))
            {
                continue;
            }
            loaded.retain(|chunk| chunk.position[1] == position[1]);
            if loaded.iter().all(|chunk| chunk.position != position) {
                // One damaged chunk would blank the whole of a coarse one. It is reported up close.
                loaded.extend(self.load(position).ok().flatten());
            }
            if let Some(chunk) = loaded.iter().find(|chunk| chunk.position == position) {
                *cell = query::coarse_of(
                    chunk,
                    column,
                    &self.legends().blocks,
                    era.world.view_height(),
                );
            }
        }
        Ok(cells)
    }
}

impl Source for SharedWorld {
    fn chunk(&self, position: [i32; 2]) -> Result<Chunk, Fault> {
        self.save.world(self.index).chunk(position).map_err(self.fault)
    }

    fn cells(&self, first: [i64; 2], scale: u32) -> Result<Vec<CoarseCell>, Fault> {
        self.save.world(self.index).cells(first, scale).map_err(self.fault)
    }

    fn currents(&self, position: [i32; 2]) -> Vec<Option<(i32, [f32; 2])>> {
        self.save.world(self.index).dimension.era.currents(position)
    }

    fn world(&self) -> &World {
        self.save.world(self.index).generator()
    }
}
