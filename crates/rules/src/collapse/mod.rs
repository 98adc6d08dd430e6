//! Wave function collapse: the free cells are filled so that every window of the map is one of an
//! example's, or so that the edges of all tiles fit.

mod domains;
mod fill;
mod join;
mod mend;
mod model;
mod patch;
pub mod source;
mod tally;
mod wave;

use std::collections::BTreeMap;

use mapwright_core::{Failure, Unkept, key};
use mapwright_map::{Cell, Marker, Space};
use mend::Mender;
pub use model::Model;
use patch::Patcher;
use source::{Asked, Source};
use wave::{Contradiction, Wave};

use crate::Plan;
use crate::language::Scene;
use crate::recipe::FREE;
use crate::symbols::spoken;
use crate::symmetry::Orbits;

const PROMISE: &str = "patterns";

/// Fills the scene. Gives each cell's turns, if some tile may be turned.
pub fn collapse(
    plan: &Plan,
    (asked, model): (&Asked, &Model),
    markers: &[Marker],
    orbits: &Orbits,
    scene: &mut Scene,
) -> Result<Option<Vec<u8>>, Failure> {
    let (board, promises) = (scene.board, &plan.promises);
    let Space::Grid(grid) = board.space() else { unreachable!("only grids have `collapse`") };
    paint(asked, plan, orbits, scene)?;
    let has_fixed = board.cells().any(|cell| scene.states[cell.index()] != FREE);
    let uses_all = has_fixed || !model.is_lasting.contains(&true);
    let mut wave = Wave::new(
        model,
        (&grid, board),
        Some(orbits).filter(|_| !promises.symmetry.copies.is_empty()),
        uses_all,
    );
    if wave.now.contains(&wave.domains.empty()) || wave.spread().is_err() {
        return Err(dead_end(plan, asked, model).into());
    }
    keep_out_unweighted(&mut wave, scene)?;
    fix(&mut wave, plan, markers, scene)?;
    wave.base = wave.now.clone();
    if let Some(spot) = fill::fill(&mut wave, &mut scene.rng, scene.cancel)? {
        let place =
            wave.cells_of(spot).next().map(|(cell, _)| board.name(cell)).unwrap_or_default();
        let causes = [
            (has_fixed, "fix fewer cells"),
            (grid.wrap != [false; 2], "try another size or no `wrap`"),
            (!promises.symmetry.copies.is_empty(), "let the example `rotate` and `mirror`"),
        ];
        let help = Vec::from_iter(
            causes.into_iter().filter(|it| it.0).map(|it| it.1).chain(["allow more patterns"]),
        )
        .join(", or ");
        return Err(Unkept::new(
            PROMISE,
            format!("no patterns were found that fit around {place}"),
        )
        .settings([key!["collapse"]])
        .help(help)
        .into());
    }
    let (patcher, connected) = (Patcher::new(&mut wave, scene), promises.connected.as_ref());
    let mut mender = Mender { patcher, connected, counts: &asked.counts, found: Vec::new() };
    promises.ways.iter().try_for_each(|way| mender.open(way, markers))?;
    mender.finish()?;
    let turns = wave.now.iter().map(|&it| model.patterns.get(it as usize).map_or(0, |it| it.turns));
    Ok(model.patterns.iter().any(|it| it.turns > 0).then(|| turns.collect()))
}

fn paint(asked: &Asked, plan: &Plan, orbits: &Orbits, scene: &mut Scene) -> Result<(), Unkept> {
    let (board, mut painted) = (scene.board, BTreeMap::new());
    for ([left, top], drawing) in &asked.paint {
        let cell = |index: usize| {
            Cell(
                ((top + index / drawing.width) * board.size[0] as usize
                    + left
                    + index % drawing.width) as u32,
            )
        };
        painted.extend(
            drawing
                .cells
                .iter()
                .enumerate()
                .filter_map(|(index, &state)| Some((cell(index), state?))),
        );
    }
    for (&cell, &state) in painted.iter().filter(|(cell, _)| board.contains(**cell)) {
        if let Some(image) =
            orbits.of(cell).find(|it| painted.get(it).is_some_and(|&it| it != state))
        {
            let reason = format!(
                "{} is painted `{}`, and its image {} is not",
                board.name(cell),
                spoken(state, &plan.settings),
                board.name(image)
            );
            return Err(Unkept::new("symmetric", reason)
                .settings([key!["collapse", "paint"], key!["symmetry"]])
                .help("paint only one of them"));
        }
        orbits.of(cell).for_each(|it| scene.states[it.index()] = state);
    }
    Ok(())
}

/// A tile of no weight lies only on cells that are fixed to it.
fn keep_out_unweighted(wave: &mut Wave, scene: &Scene) -> Result<(), Unkept> {
    let patterns = &wave.model.patterns;
    let weighted = wave.domains.of((0..patterns.len()).filter(|&it| patterns[it].weight > 0.0));
    let has_others = patterns.iter().any(|it| it.weight == 0.0);
    let mut free = scene
        .board
        .cells()
        .take_while(|_| has_others)
        .filter(|cell| scene.states[cell.index()] == FREE);
    free.try_for_each(|cell| wave.narrow(cell.0, weighted)).and_then(|()| wave.spread()).map_err(
        |Contradiction(spot)| {
            let reason = format!("only tiles of no weight fit at {}", scene.board.name(Cell(spot)));
            Unkept::new(PROMISE, reason)
                .settings([key!["collapse"]])
                .help("give more of them a weight or a probability")
        },
    )
}

/// Holds the wave to the cells that have a state, and to ground under the ends of ways.
fn fix(wave: &mut Wave, plan: &Plan, markers: &[Marker], scene: &Scene) -> Result<(), Failure> {
    let (board, mut sets) = (scene.board, BTreeMap::new());
    let name = |cell: Cell| {
        format!("`{}` at {}", spoken(scene.states[cell.index()], &plan.settings), board.name(cell))
    };
    for cell in board.cells().filter(|cell| scene.states[cell.index()] != FREE) {
        scene.cancel.check()?;
        let ((spot, place), state) = (wave.spot_of(cell), scene.states[cell.index()]);
        let set = *sets
            .entry((place, state.to_bits()))
            .or_insert_with(|| wave.having(place, |it| it == state));
        let Err(Contradiction(emptied)) = wave.demand(spot, set) else { continue };
        // The cell at fault is among the earlier ones around the contradiction.
        let middle = wave.cells_of(emptied).next().map_or(cell, |it| it.0);
        let apart = |other: &Cell| {
            [middle, cell]
                .map(|it| crate::board::squared_gap(board.offset(it), board.offset(*other)))
                .iter()
                .sum::<f64>() as u64
        };
        let mut earlier = Vec::from_iter(
            board.cells().take_while(|&it| it < cell).filter(|it| scene.states[it.index()] != FREE),
        );
        earlier.sort_by_cached_key(apart);
        let reason = match Vec::from_iter(earlier.into_iter().take(3).map(name)).join(", ") {
            _ if !wave.model.states.contains(&state) => {
                format!("the fixed cell {} has a state that collapse does not lay", name(cell))
            }
            others if others.is_empty() => {
                format!("no pattern has a place for the fixed cell {}", name(cell))
            }
            others => format!(
                "no patterns fit the fixed cell {} together with those before it, such as {others}",
                name(cell)
            ),
        };
        let help = "leave more cells `free`, above all between different states, or draw such a place into the example";
        return Err(Unkept::new(PROMISE, reason)
            .settings([key!["collapse"], key!["algorithm"]])
            .help(help)
            .into());
    }
    for way in &plan.promises.ways {
        for (spot, place) in way.ends(markers).map(|end| wave.spot_of(end)) {
            let set = wave.having(place, |it| way.over.holds(it));
            wave.demand(spot, set).map_err(|_| way.barred(way.ends(markers), board))?;
        }
    }
    Ok(())
}

/// The patterns cannot cover a map of this size.
fn dead_end(plan: &Plan, asked: &Asked, model: &Model) -> Unkept {
    let (pattern, side) = model.dead_end.unwrap_or_default();
    let sides = [
        &["east", "south", "west", "north"][..],
        &["east", "south-east", "south-west", "west", "north-west", "north-east"],
    ];
    let names = model.patterns[pattern]
        .cells
        .iter()
        .map(|&it| spoken(model.states[usize::from(it)], &plan.settings));
    let rows = Vec::from_iter(Vec::from_iter(names).chunks(model.size).map(|row| row.join(" ")))
        .join(" / ");
    let reason = format!(
        "the patterns cannot fill the map: for one, nothing fits to the {} of `{rows}`",
        sides[usize::from(model.sides.len() == 6)][side]
    );
    Unkept::new(PROMISE, reason).settings([key!["collapse"]]).help(match asked.source {
        Source::Example { .. } => "draw an example in which shapes come up again, or set `wraps`, `rotate` or a lower `size`",
        Source::Tiles(_) => "add a tile with that edge on its opposite side, or let it `rotate`",
    })
}
