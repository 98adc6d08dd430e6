//! The designer's markers, and the walks between them that must be open.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use mapwright_core::{Cancelable, Failure, Problem, Unkept, key};
use mapwright_map::{Cell, Marker};

use crate::Settings;
use crate::board::Board;
use crate::language::{Compiler, Course, Scene};
use crate::states::StateSet;
use crate::symmetry::Orbits;

/// A cell that must be changed costs more than any detour.
pub const CLOSED: u64 = 1 << 24;

/// Two markers by their places in the recipe, and the states between them.
pub struct Way {
    pub ends: [usize; 2],
    pub over: StateSet,
}

/// `among_legal` reads a set of states, and `connected` has those of `connect`.
pub fn read(
    settings: &Settings,
    connected: Option<&StateSet>,
    mut among_legal: impl FnMut(usize) -> Result<Option<StateSet>, Problem>,
) -> Result<Vec<Way>, Problem> {
    let read = |(index, way): (usize, &crate::recipe::Way)| {
        let find = |side: &str, name: &String| {
            let unknown = || {
                Problem::unknown(key!["ways", index, side], "marker", name, settings.markers.keys())
            };
            settings.markers.keys().position(|it| it == name).ok_or_else(unknown)
        };
        let ends = [find("from", &way.from)?, find("to", &way.to)?];
        let nowhere = || {
            Problem::new(key!["ways", index], "nothing says what this way may lead over")
                .help("give it `over`, or set `connect`")
        };
        Ok(Way { ends, over: among_legal(index)?.or(connected.cloned()).ok_or_else(nowhere)? })
    };
    settings.ways.iter().enumerate().map(read).collect()
}

/// The coordinate of each marker.
pub fn read_markers(settings: &Settings, compiler: &mut Compiler) -> Result<Vec<Course>, Problem> {
    if settings.markers.contains_key("start") {
        return Err(Problem::new(
            key!["markers", "start"],
            "`start` is the type of the players' markers",
        )
        .help("choose another, such as `entrance`"));
    }
    settings
        .markers
        .iter()
        .map(|(id, it)| compiler.course(&it.at, key!["markers", id, "at"], &[]))
        .collect()
}

pub fn place_markers(
    settings: &Settings,
    courses: &[Course],
    scene: &mut Scene,
) -> Result<Vec<Marker>, Failure> {
    let place = |((id, marker), course): ((&String, &crate::recipe::Marker), &Course)| {
        scene.look_at(Cell(0));
        let spot = crate::walk::find(course, &format!("the marker `{id}`"), scene)?;
        Ok(Marker::new(id, scene.board.cell_near(spot, scene.cancel)?).data(&marker.data))
    };
    settings.markers.iter().zip(courses).map(place).collect()
}

/// Opens each way, where that changes the fewest cells.
pub fn dig(
    ways: &[Way],
    markers: &[Marker],
    orbits: &Orbits,
    scene: &mut Scene,
) -> Result<(), Failure> {
    for (index, way) in ways.iter().enumerate() {
        let cost =
            |cell: Cell| Some(if way.over.holds(scene.states[cell.index()]) { 1 } else { CLOSED });
        let path = cheapest(scene, way.ends.map(|end| markers[end].cell), cost);
        for cell in path.ok_or_else(|| barred(index, way, markers, scene.board))? {
            let state = way.over.nearest(scene.states[cell.index()]);
            orbits.of(cell).for_each(|it| scene.states[it.index()] = state);
        }
    }
    Ok(())
}

pub fn barred(index: usize, way: &Way, markers: &[Marker], board: &Board) -> Unkept {
    let [from, to] =
        way.ends.map(|end| format!("`{}` at {}", markers[end].kind, board.name(markers[end].cell)));
    Unkept::new("ways", format!("no way can lead from {from} to {to}"))
        .settings([key!["ways", index]])
        .help("free some cells between them, or let it lead over more states")
}

/// The cells of the cheapest walk between two, with both. `cost` is that of a step onto a cell, unless it is barred.
pub fn cheapest(
    scene: &Scene,
    [from, to]: [Cell; 2],
    cost: impl Fn(Cell) -> Option<u64>,
) -> Option<Vec<Cell>> {
    let (mut came, mut pending) =
        (vec![None; scene.board.count()], BinaryHeap::from([Reverse((0u64, 0u32, from))]));
    let stream = scene.rng.stream();
    came[from.index()] = Some(from);
    for () in std::iter::repeat(()).until_canceled(scene.cancel) {
        let Reverse((spent, _, cell)) = pending.pop()?;
        if cell == to {
            return Some(
                std::iter::successors(Some(to), |&it| came[it.index()].filter(|_| it != from))
                    .collect(),
            );
        }
        for next in scene.board.touching(cell) {
            if let Some(cost) = came[next.index()].is_none().then(|| cost(next)).flatten() {
                came[next.index()] = Some(cell);
                // Among ways that cost the same, chance picks a winding one.
                pending.push(Reverse((spent + cost, stream.at(next.0).bits() as u32, next)));
            }
        }
    }
    None
}
