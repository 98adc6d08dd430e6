//! Maps from a small rule language, that of MapLab.
//!
//! A walk goes over a board of squares, hexagons or free cells, and a rule gives each cell a
//! state: a number that stands for a height or a terrain. Symmetry then makes orbits of cells
//! equal, and the stages after it change whole orbits. States are legal after every stage.

mod assemble;
mod board;
mod check;
mod connect;
mod language;
pub mod maplab;
mod plan;
mod recipe;
mod refine;
mod sets;
mod starts;
mod states;
mod symmetry;
mod walk;

use board::Board;
pub use check::check;
use language::Scene;
use mapwright_core::{Failure, Rng, Run};
use mapwright_map::Map;
use plan::Ground;
pub use plan::Plan;
pub use recipe::Settings;

/// The stages, in order.
pub const STAGES: &[&str] =
    &["sites", "generate", "symmetry", "smooth", "replace", "connect", "starts"];

/// Makes a map.
pub fn generate(plan: &Plan, run: &Run) -> Result<Map, Failure> {
    let Plan { settings, promises, legal, .. } = plan;
    let symmetry = &promises.symmetry;
    let scattered;
    let Ground { board, orbits } = match &plan.ground {
        Some(ground) => ground,
        None => {
            let board = Board::scattered(settings, symmetry, &mut run.stream("sites").rng());
            run.observer().stage("sites", &board.offsets());
            scattered = Ground::new(board, symmetry);
            &scattered
        }
    };
    let scene = &mut Scene::new(board, symmetry, &plan.waves, run.stream("generate"));
    let unvisited =
        stage(run, "generate", scene, |scene| plan.walk.run(legal, scene).map_err(|e| *e))?;
    stage(run, "symmetry", scene, |scene| {
        orbits.spread(&mut scene.states);
        Ok::<_, Failure>(())
    })?;
    stage(run, "smooth", scene, |scene| {
        plan.smoothing.iter().try_for_each(|rule| rule.run(legal, orbits, scene).map_err(|e| *e))
    })?;
    stage(run, "replace", scene, |scene| {
        plan.replacing.iter().try_for_each(|rule| rule.run(legal, orbits, scene).map_err(|e| *e))
    })?;
    stage(run, "connect", scene, |Scene { states, rng, .. }| {
        let connect = |joined| connect::connect(board, orbits, joined, states, rng.stream());
        promises.connected.as_ref().map_or(Ok(()), connect)
    })?;
    let starts = run.try_stage("starts", |rng: &mut Rng| match &promises.starts {
        Some(starts) => starts.place(board, symmetry, &scene.states, rng),
        None => Ok(Vec::new()),
    })?;
    Ok(assemble::assemble(plan, board, std::mem::take(&mut scene.states), &starts, unvisited))
}

/// Runs a stage that changes the scene's states, on that stage's own draws.
fn stage<T, E>(
    run: &Run,
    name: &str,
    scene: &mut Scene,
    work: impl FnOnce(&mut Scene) -> Result<T, E>,
) -> Result<T, E> {
    scene.rng = run.stream(name).rng();
    let output = work(scene)?;
    run.observer().stage(name, &scene.states);
    Ok(output)
}
