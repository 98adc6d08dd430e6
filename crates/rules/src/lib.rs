//! Maps from a small rule language, that of MapLab.
//!
//! A walk goes over a board of squares, hexagons or free cells, and a rule gives each cell a
//! state: a number that stands for a height or a terrain. Symmetry then makes orbits of cells
//! equal, and the stages after it change whole orbits. States are legal after every stage.

mod arena;
mod assemble;
mod board;
mod check;
mod collapse;
mod connect;
pub mod import;
mod language;
pub mod maplab;
mod plan;
mod recipe;
mod refine;
mod rewrite;
mod sets;
mod starts;
mod states;
mod symbols;
mod symmetry;
mod walk;
mod ways;

use std::collections::BTreeSet;

use board::Board;
pub use check::check;
use language::Scene;
use mapwright_core::{Failure, Run};
use mapwright_map::{Layer, Map};

pub use plan::Plan;
pub use recipe::Settings;
use symmetry::Orbits;

/// The stages, in order.
pub const STAGES: &[&str] = &[
    "sites", "generate", "symmetry", "smooth", "replace", "rewrite", "markers", "collapse", "ways",
    "connect", "widen", "starts", "arena",
];

/// An arena that does not work out is made again, until about so many cells have been made.
const CELLS_FOR_ATTEMPTS: u64 = 200_000;
const ATTEMPTS: [u64; 2] = [4, 60];

/// Makes a map.
pub fn generate(plan: &Plan, run: &mut Run) -> Result<Map, Failure> {
    if plan.promises.arena.is_idle() {
        return attempt(plan, run);
    }
    let attempts = (CELLS_FOR_ATTEMPTS / plan.settings.squares()).clamp(ATTEMPTS[0], ATTEMPTS[1]);
    let mut failures = 0;
    run.retry(STAGES, |run| match attempt(plan, run) {
        Err(Failure::Unkept(unkept)) if arena::PROMISES.contains(&unkept.promise.as_str()) => {
            failures += 1;
            if failures < attempts { Ok(None) } else { Err(run.blame_locks(unkept).into()) }
        }
        ended => {
            failures = 0;
            ended.map(Some)
        }
    })
}

fn attempt(plan: &Plan, run: &Run) -> Result<Map, Failure> {
    let Plan { settings, promises, legal, .. } = plan;
    let (symmetry, cancel) = (&promises.symmetry, run.cancel());
    let scattered;
    let (board, orbits) = match &plan.board {
        Some(board) => (board, plan.orbits(board, cancel)?),
        None => {
            let board = Board::scattered(settings, symmetry, &mut run.begin("sites")?, cancel)?;
            run.end("sites", &board.offsets())?;
            scattered = (Orbits::new(&board, symmetry, cancel)?, board);
            (&scattered.1, &scattered.0)
        }
    };
    let scene = &mut Scene::new(board, symmetry, &plan.waves, run.stream("generate"), cancel)?;
    let stages = &mut Stages { run, settings, scene };
    let unvisited = stages.run("generate", |scene| plan.walk.run(legal, scene))?;
    if !symmetry.copies.is_empty() {
        stages.run("symmetry", |scene| Ok(orbits.spread(&mut scene.states, cancel)?))?;
    }
    if !plan.smoothing.is_empty() {
        stages.run("smooth", |scene| refine::smooth(&plan.smoothing, legal, orbits, scene))?;
    }
    if !plan.replacing.is_empty() {
        stages.run("replace", |scene| refine::replace(&plan.replacing, legal, orbits, scene))?;
    }
    if !plan.rewriting.is_empty() {
        stages.run("rewrite", |scene| {
            plan.rewriting.iter().try_for_each(|group| group.run(orbits, scene))
        })?;
    }
    let (mut markers, mut turns) = (Vec::new(), None);
    let builder = arena::Builder { promises, orbits };
    if !plan.markers.is_empty() || !promises.arena.fixed.is_empty() {
        markers = stages.run("markers", |scene| {
            let markers = ways::place_markers(settings, &plan.markers, scene)?;
            builder.clear_ground(&markers, scene).map(|()| markers)
        })?;
    }
    // Digging would break the patterns, so collapse keeps the ways and the one piece itself.
    if let Some(collapsing) = promises.collapse.as_ref().zip(plan.model.as_ref()) {
        turns = stages.run("collapse", |scene| {
            collapse::collapse(plan, collapsing, &markers, orbits, scene)
        })?;
    } else if !promises.ways.is_empty() {
        stages.run("ways", |scene| ways::dig(&promises.ways, &markers, orbits, scene))?;
    }
    if let Some(joined) = promises.connected.as_ref().filter(|_| plan.model.is_none()) {
        stages.run("connect", |scene| connect::connect(joined, orbits, scene))?;
    }
    if promises.arena.width > 1 {
        stages.run("widen", |scene| builder.widen(&BTreeSet::new(), scene))?;
    }
    let mut starts = Vec::new();
    if let Some(wanted) = &promises.starts {
        starts = run.try_stage("starts", |rng| builder.starts(wanted, stages.scene, rng))?;
    }
    if !promises.arena.is_idle() {
        markers = stages.run("arena", |scene| builder.furnish(&starts, markers, scene))?;
    }
    let states = std::mem::take(&mut scene.states);
    let mut map = assemble::assemble(plan, board, states, &starts, unvisited, cancel)?;
    map.markers.extend(markers);
    map.layers.extend(turns.map(|turns| ("rotation".to_owned(), Layer::whole(turns))));
    Ok(map)
}

/// Runs the stages that change a scene's states, each on its own draws.
struct Stages<'a, 'b> {
    run: &'a Run<'a>,
    settings: &'a Settings,
    scene: &'a mut Scene<'b>,
}

impl Stages<'_, '_> {
    fn run<T>(
        &mut self,
        name: &str,
        work: impl FnOnce(&mut Scene) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        self.scene.rng = self.run.begin(name)?;
        let output = work(self.scene)?;
        let Scene { board, states, .. } = &*self.scene;
        self.run.end(name, states)?;
        self.run.snapshot(name, || assemble::snapshot(self.settings, board, states));
        Ok(output)
    }
}
