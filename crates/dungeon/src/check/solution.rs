//! The shortest walk from the start to the exit that needs no secret door.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap};

use mapwright_core::CancelToken;
use mapwright_map::{Cell, MapError, Report, Table};
use serde_json::json;

use super::areas::{Areas, Lock, Pack};
use super::{MOST_STATES, too_many_states};

/// A cell at which something happens.
struct Stop {
    cell: Cell,
    keys: u64,
    /// Other stops, with the steps to each, and whether that is by a passage.
    next: Vec<(usize, u32, bool)>,
}

pub(super) fn measure(
    areas: &Areas,
    report: &mut Report,
    cancel: &CancelToken,
) -> Result<(), MapError> {
    let mut walker = Walker { areas, came: vec![None; areas.grid.count()], order: Vec::new() };
    let stops = stops(&mut walker);
    let Some(trail) = shortest(areas, &stops, cancel)? else { return Ok(()) };
    let (mut trodden, mut rows, mut steps) = (BTreeSet::from([areas.start]), Vec::new(), 0);
    let (mut at, mut had) = (areas.start, 0);
    for (index, (stop, is_passage)) in trail.into_iter().enumerate() {
        let Stop { cell, keys, .. } = stops[stop];
        let cells = if is_passage { vec![cell] } else { walker.path(at, cell) };
        steps += cells.len();
        trodden.extend(cells);
        let gate = areas.gates.iter().find(|gate| gate.marker.cell == cell);
        let key = (keys & !had != 0).then(|| areas.keys[(keys & !had).trailing_zeros() as usize]);
        let (what, name) = match (gate, key) {
            _ if index == 0 => ("start", None),
            _ if is_passage => ("pass", None),
            (Some(gate), _) => ("open", gate.marker.text("needs")),
            (_, Some(key)) => ("take", key.text("name")),
            _ => (if cell == areas.exit { "exit" } else { "walk" }, None),
        };
        let (x, y) = areas.grid.position(cell);
        rows.push(vec![
            json!(what),
            json!(name.unwrap_or_default()),
            json!(x),
            json!(y),
            json!(steps),
        ]);
        (at, had) = (cell, had | keys);
    }
    report.metric("solution_steps", steps as f64);
    let again = (steps + 1 - trodden.len()) as f64 / steps.max(1) as f64;
    report.metric("backtracking", (again * 1000.0).round() / 1000.0);
    let columns = ["move", "key", "column", "row", "steps"].map(str::to_owned).into();
    report.tables.push(Table { name: "solution".to_owned(), columns, rows });
    Ok(())
}

fn stops(walker: &mut Walker) -> Vec<Stop> {
    let areas = walker.areas;
    let passages = areas.map.links_of("passage");
    let markers = areas
        .keys
        .iter()
        .copied()
        .chain(areas.gates.iter().map(|gate| gate.marker))
        .map(|it| it.cell);
    let cells = markers
        .chain(passages.clone().flat_map(|link| [link.from, link.to]))
        .chain([areas.start, areas.exit]);
    let cells = Vec::from_iter(BTreeSet::from_iter(cells.filter(|&cell| areas.of(cell).is_some())));
    let stop = |&cell: &Cell| {
        walker.spread(cell, None);
        let walks = cells
            .iter()
            .enumerate()
            .filter_map(|(stop, it)| Some((stop, walker.came[it.index()]?.1, false)));
        let onward = passages
            .clone()
            .filter(|link| link.from == cell)
            .filter_map(|link| cells.binary_search(&link.to).ok());
        let next = walks.filter(|it| it.1 > 0).chain(onward.map(|stop| (stop, 1, true))).collect();
        Stop {
            cell,
            next,
            keys: areas.keys.iter().rfold(0, |bits, key| bits << 1 | u64::from(key.cell == cell)),
        }
    };
    cells.iter().map(stop).collect()
}

/// Its stops, each with whether a passage leads to it.
fn shortest(
    areas: &Areas,
    stops: &[Stop],
    cancel: &CancelToken,
) -> Result<Option<Vec<(usize, bool)>>, MapError> {
    let Some(start) = stops.iter().position(|stop| stop.cell == areas.start) else {
        return Ok(None);
    };
    let first = (start, Pack { picked: stops[start].keys, opened: 0 });
    let (mut best, mut pending) =
        (BTreeMap::from([(first, (0, None))]), BinaryHeap::from([Reverse((0, first))]));
    while let Some(Reverse((steps, state @ (stop, pack)))) = pending.pop() {
        cancel.check()?;
        if best[&state].0 < steps {
            continue;
        }
        if stops[stop].cell == areas.exit {
            let back =
                std::iter::successors(Some(state), |it| best[it].1.map(|(before, _)| before));
            let mut trail = Vec::from_iter(
                back.map(|it| (it.0, best[&it].1.is_some_and(|(_, is_passage)| is_passage))),
            );
            trail.reverse();
            return Ok(Some(trail));
        }
        for &(next, more, is_passage) in &stops[stop].next {
            let Stop { cell, keys, .. } = stops[next];
            let Some(pack) = areas.of(cell).and_then(|area| areas.enter(area, pack, false)) else {
                continue;
            };
            let reached = (next, Pack { picked: pack.picked | keys, ..pack });
            let known = best.entry(reached).or_insert((u32::MAX, None));
            if steps + more < known.0 {
                *known = (steps + more, Some((state, is_passage)));
                pending.push(Reverse((steps + more, reached)));
            }
        }
        if best.len() > MOST_STATES {
            return Err(too_many_states());
        }
    }
    Ok(None)
}

/// Walks from one cell up to the gates and the secret doors around it.
struct Walker<'a> {
    areas: &'a Areas<'a>,
    /// For each cell that it reached, the one before and the steps to it.
    came: Vec<Option<(Cell, u32)>>,
    order: Vec<Cell>,
}

impl Walker<'_> {
    fn spread(&mut self, from: Cell, until: Option<Cell>) {
        self.order.drain(..).for_each(|cell| self.came[cell.index()] = None);
        self.came[from.index()] = Some((from, 0));
        self.order.push(from);
        let (mut done, home) = (0, self.areas.of(from));
        while let Some(&cell) = self.order.get(done).filter(|&&cell| Some(cell) != until) {
            let area = self.areas.of(cell);
            let is_open =
                area == home || area.is_some_and(|area| self.areas.locks[area] == Lock::None);
            let steps = self.came[cell.index()].map_or(0, |it| it.1) + 1;
            for next in
                self.areas.beside(cell).filter(|&next| is_open || self.areas.of(next) == area)
            {
                if self.came[next.index()].is_none() {
                    self.came[next.index()] = Some((cell, steps));
                    self.order.push(next);
                }
            }
            done += 1;
        }
    }

    /// The cells that its steps lead onto, the last one first.
    fn path(&mut self, from: Cell, to: Cell) -> Vec<Cell> {
        self.spread(from, Some(to));
        std::iter::successors(Some(to), |cell| Some(self.came[cell.index()]?.0))
            .take_while(|&cell| cell != from)
            .collect()
    }
}
