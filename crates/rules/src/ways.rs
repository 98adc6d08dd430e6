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

/// One of the recipe's ways, and the states that it may lead over.
pub struct Way {
    /// Its place in the recipe.
    pub source: usize,
    pub kinds: [String; 2],
    pub over: StateSet,
    /// For two ways, how far from its middle an obstacle may reach.
    pub obstacle: Option<u32>,
}

impl Way {
    /// Its ends among markers of which each type has one.
    pub fn ends(&self, markers: &[Marker]) -> [Cell; 2] {
        let find = |kind: &String| markers.iter().find(|marker| marker.kind == *kind);
        self.kinds.each_ref().map(|kind| find(kind).expect("a way names known markers").cell)
    }

    pub fn barred(&self, ends: [Cell; 2], board: &Board) -> Unkept {
        let [from, to] =
            [0, 1].map(|end| format!("`{}` at {}", self.kinds[end], board.name(ends[end])));
        let (what, help) = match self.obstacle {
            None => ("no way", "free some cells between them, or let it lead over more states"),
            Some(_) => {
                ("no two separate ways", "lower `apart`, or leave more room around the markers")
            }
        };
        Unkept::new("ways", format!("{what} can lead from {from} to {to}"))
            .settings([key!["ways", self.source]])
            .help(help)
    }
}

/// `among_legal` reads a set of states, and `connected` has those of `connect`.
pub fn read(
    settings: &Settings,
    connected: Option<&StateSet>,
    mut among_legal: impl FnMut(usize) -> Result<Option<StateSet>, Problem>,
) -> Result<Vec<Way>, Problem> {
    let known = settings.markers.keys().map(String::as_str);
    let known = Vec::from_iter(known.chain((settings.players > 0).then_some("start")));
    let read = |(source, way): (usize, &crate::recipe::Way)| {
        let find = |side: &str, name: &String| match known.contains(&name.as_str()) {
            true => Ok(name.clone()),
            false => Err(Problem::unknown(key!["ways", source, side], "marker", name, &known)),
        };
        let kinds = [find("from", &way.from)?, find("to", &way.to)?];
        let nowhere = || {
            Problem::new(key!["ways", source], "nothing says what this way may lead over")
                .help("give it `over`, or set `connect`")
        };
        let over = among_legal(source)?.or(connected.cloned()).ok_or_else(nowhere)?;
        Ok(Way { source, kinds, over, obstacle: way.obstacle() })
    };
    settings.ways.iter().enumerate().map(read).collect()
}

/// The coordinate of each marker that has one.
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
        .filter_map(|(id, it)| {
            Some(compiler.course(it.at.as_ref()?, key!["markers", id, "at"], &[]))
        })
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
    settings.markers.iter().filter(|(_, it)| it.at.is_some()).zip(courses).map(place).collect()
}

/// Opens each way, where that changes the fewest cells.
pub fn dig(
    ways: &[Way],
    markers: &[Marker],
    orbits: &Orbits,
    scene: &mut Scene,
) -> Result<(), Failure> {
    for way in ways {
        let cost =
            |cell: Cell| Some(if way.over.holds(scene.states[cell.index()]) { 1 } else { CLOSED });
        let path = cheapest(scene, way.ends(markers), cost);
        for cell in path.ok_or_else(|| way.barred(way.ends(markers), scene.board))? {
            let state = way.over.nearest(scene.states[cell.index()]);
            orbits.of(cell).for_each(|it| scene.states[it.index()] = state);
        }
    }
    Ok(())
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
