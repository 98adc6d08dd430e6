//! How to run a generator, and which part of a world to map.

use std::sync::Arc;

use mapwright_core::{CancelToken, Observer, Run, Seeds, StageOutput, Workers};

use crate::Error;

/// Far above any machine's cores, and far below what would exhaust it.
const MOST_THREADS: usize = 1024;

/// A rectangle of a world's columns, in blocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Area {
    /// The x of its west edge.
    pub x: i32,
    /// The z of its north edge.
    pub z: i32,
    /// Blocks from west to east.
    pub width: u32,
    /// Blocks from north to south.
    pub depth: u32,
}

impl Area {
    /// The area whose north-west corner is at `x`, `z`.
    pub fn new(x: i32, z: i32, width: u32, depth: u32) -> Self {
        Self { x, z, width, depth }
    }

    /// The square of `side` blocks whose middle is at `x`, `z`.
    pub fn around(x: i32, z: i32, side: u32) -> Self {
        let [x, z] = [x, z].map(|middle| middle.saturating_sub_unsigned(side / 2));
        Self::new(x, z, side, side)
    }

    pub(crate) fn corner(self) -> [i64; 2] {
        [self.x.into(), self.z.into()]
    }
}

type OnProgress = dyn Fn(u64, u64) + Send + Sync;
type OnStage = dyn Fn(&str, &str) + Send + Sync;

/// Settings of one call. Threads and callbacks never change a map.
#[derive(Clone, Default)]
pub struct Options {
    pub(crate) threads: usize,
    pub(crate) dimension: Option<String>,
    pub(crate) area: Option<Area>,
    pub(crate) scale: Option<u32>,
    pub(crate) blocks: bool,
    pub(crate) parameters: Vec<String>,
    pub(crate) listeners: Listeners,
    pub(crate) cancel: CancelToken,
}

#[derive(Clone, Default)]
pub(crate) struct Listeners {
    progress: Option<Arc<OnProgress>>,
    stage: Option<Arc<OnStage>>,
}

impl Options {
    /// All cores, no callbacks, and of a world the usual area.
    pub fn new() -> Self {
        Self::default()
    }

    /// Works on this many threads; 0 stands for all cores.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Works on this dimension of a world, in place of the main one or the one at hand.
    #[must_use]
    pub fn dimension(self, name: impl Into<String>) -> Self {
        Self { dimension: Some(name.into()), ..self }
    }

    /// Maps this part of a world.
    #[must_use]
    pub fn area(self, area: Area) -> Self {
        Self { area: Some(area), ..self }
    }

    /// Maps a world with this many blocks along the side of a cell.
    #[must_use]
    pub fn scale(self, scale: u32) -> Self {
        Self { scale: Some(scale), ..self }
    }

    /// Puts every block of a world's area in the map.
    #[must_use]
    pub fn blocks(self, blocks: bool) -> Self {
        Self { blocks, ..self }
    }

    /// Gives a world's map a layer with this parameter, definition or category at the ground.
    #[must_use]
    pub fn parameter(mut self, name: impl Into<String>) -> Self {
        self.parameters.push(name.into());
        self
    }

    /// Reports long work as pieces done and pieces in all, from any thread.
    #[must_use]
    pub fn on_progress(mut self, listener: impl Fn(u64, u64) + Send + Sync + 'static) -> Self {
        self.listeners.progress = Some(Arc::new(listener));
        self
    }

    /// Reports the name of each stage as it ends, and the digest of what it made.
    #[must_use]
    pub fn on_stage(mut self, listener: impl Fn(&str, &str) + Send + Sync + 'static) -> Self {
        self.listeners.stage = Some(Arc::new(listener));
        self
    }

    /// Stops the job with [`ErrorKind::Canceled`](crate::ErrorKind::Canceled) once this token is
    /// canceled. A save keeps the chunks that were made.
    #[must_use]
    pub fn cancel(self, token: &CancelToken) -> Self {
        Self { cancel: token.clone(), ..self }
    }

    /// A run on these seeds, with the threads, the callbacks and the token.
    pub(crate) fn run(&self, seeds: Seeds) -> Result<Run<'_>, Error> {
        Ok(Run::watched(seeds, self.workers()?, &self.listeners).canceled_by(&self.cancel))
    }

    /// The same, for work that the caller's callbacks should not hear of.
    pub(crate) fn unwatched(&self) -> Self {
        Self { listeners: Listeners::default(), ..self.clone() }
    }

    pub(crate) fn workers(&self) -> Result<Workers, Error> {
        if self.threads > MOST_THREADS {
            let help = format!("use at most {MOST_THREADS}, or 0 for all cores");
            return Err(Error::advice(format!("{} threads are too many", self.threads), help));
        }
        Ok(Workers::new(self.threads))
    }

    /// The name of a setting that only a world has, if one is set.
    pub(crate) fn world_setting(&self) -> Option<&'static str> {
        let settings = [
            ("dimension", self.dimension.is_some()),
            ("area", self.area.is_some()),
            ("scale", self.scale.is_some()),
            ("blocks", self.blocks),
            ("parameter", !self.parameters.is_empty()),
        ];
        settings.into_iter().find_map(|(name, set)| set.then_some(name))
    }
}

impl Observer for Listeners {
    fn stage(&self, name: &str, output: &dyn StageOutput) {
        if let Some(listener) = &self.stage {
            listener(name, &output.digest().to_string());
        }
    }

    fn progress(&self, done: u64, total: u64) {
        if let Some(listener) = &self.progress {
            listener(done, total);
        }
    }
}
