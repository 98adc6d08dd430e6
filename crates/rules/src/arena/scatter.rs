//! The designer's markers: scattered by whole orbits, where their settings let them stand.

use mapwright_core::{Cancelable, Failure, Unkept, key, shuffle_or_cancel};
use mapwright_map::{Cell, Marker};

use super::steps::{self, NEVER};
use super::{Builder, Kind, cells_of};
use crate::language::Scene;

/// Orders of the places that are tried before the ground is given up. The first few have the places
/// with room all round in front.
const DEALS: u32 = 8;
const ROOMY_DEALS: u32 = 2;

/// Each team's steps to each cell. There are none unless a marker is measured by them.
struct Walks(Vec<Vec<u32>>);

impl Walks {
    fn nearest(&self, cell: Cell) -> (u32, usize) {
        self.0.iter().map(|steps| steps[cell.index()]).zip(0..).min().unwrap_or((NEVER, 0))
    }

    fn suit(&self, kind: &Kind, cell: Cell, scene: &Scene) -> bool {
        let asked = &kind.asked;
        let is_measured_well = || {
            let (least, _) = self.nearest(cell);
            let mut walks = self.0.iter().map(|steps| steps[cell.index()]);
            (asked.min_distance.unwrap_or(0)..=asked.max_distance.unwrap_or(NEVER - 1))
                .contains(&least)
                && (!asked.owned || walks.clone().filter(|&walk| walk == least).count() == 1)
                && asked
                    .equal_within
                    .is_none_or(|most| walks.all(|it| it != NEVER && it - least <= most))
        };
        kind.stands_on(scene.states[cell.index()])
            && (asked.measured_by().is_none() || is_measured_well())
    }

    /// Whether no team owns more than its part of `count`.
    fn are_shared(&self, kind: &Kind, cells: &[Cell], count: usize) -> bool {
        let owned_by = |team| cells.iter().filter(|&&cell| self.nearest(cell).1 == team).count();
        !kind.asked.owned || (0..self.0.len()).all(|team| owned_by(team) * self.0.len() <= count)
    }

    fn marker(&self, kind: &Kind, cell: Cell) -> Marker {
        let (marker, team) = (Marker::new(&kind.id, cell), self.nearest(cell).1);
        if kind.asked.owned { marker.with("team", team) } else { marker }.data(&kind.asked.data)
    }
}

impl Builder<'_> {
    /// Adds the markers of some kinds, the fussiest first. One that is there already gets its images.
    pub(super) fn scatter(
        &self,
        kinds: &[&Kind],
        starts: &[Cell],
        markers: &mut Vec<Marker>,
        scene: &mut Scene,
    ) -> Result<(), Failure> {
        let (walks, mut kinds) = (self.walks(kinds, starts, scene), kinds.to_vec());
        kinds.sort_by_key(|Kind { asked, .. }| {
            (asked.at.is_none(), asked.equal_within.is_none(), asked.max_distance.is_none())
        });
        for kind in kinds {
            let cells = match kind.asked.count {
                Some(count) => {
                    let taken = markers.iter().map(|it| it.cell).chain(starts.iter().copied());
                    self.draw(kind, count as usize, taken, &walks, scene)?
                }
                None => self.images(kind, cells_of(&kind.id, &[], markers)[0]),
            };
            markers.retain(|marker| marker.kind != kind.id);
            markers.extend(cells.into_iter().map(|cell| walks.marker(kind, cell)));
        }
        Ok(())
    }

    /// Refuses markers that the ground no longer suits, and tells each who owns it now.
    pub(super) fn confirm(
        &self,
        kinds: &[&Kind],
        starts: &[Cell],
        markers: &mut [Marker],
        scene: &Scene,
    ) -> Result<(), Unkept> {
        let walks = self.walks(kinds, starts, scene);
        for kind in kinds {
            let cells = cells_of(&kind.id, &[], markers);
            let is_good = cells.iter().all(|&cell| walks.suit(kind, cell, scene))
                && walks.are_shared(kind, &cells, cells.len())
                && are_spaced(kind, &cells, scene);
            if !is_good {
                return Err(unkept(
                    kind,
                    format!("a `{}` does not stand as its settings ask", kind.id),
                ));
            }
            let own = markers.iter_mut().filter(|marker| marker.kind == kind.id);
            own.for_each(|marker| *marker = walks.marker(kind, marker.cell));
        }
        Ok(())
    }

    fn walks(&self, kinds: &[&Kind], starts: &[Cell], scene: &Scene) -> Walks {
        let is_measured = kinds.iter().any(|kind| kind.asked.measured_by().is_some());
        let Some(wanted) = self.promises.starts.as_ref().filter(|_| is_measured) else {
            return Walks(Vec::new());
        };
        let is_open = |cell: Cell| wanted.is_walkable(scene.states[cell.index()]);
        let teams = starts.chunks((wanted.players / wanted.teams) as usize);
        Walks(
            teams
                .map(|team| steps::to_all(scene.board, team, NEVER, scene.cancel, is_open))
                .collect(),
        )
    }

    fn images(&self, kind: &Kind, cell: Cell) -> Vec<Cell> {
        if kind.asked.is_symmetric() { self.orbits.of(cell).collect() } else { vec![cell] }
    }

    fn draw(
        &self,
        kind: &Kind,
        count: usize,
        taken: impl Iterator<Item = Cell>,
        walks: &Walks,
        scene: &mut Scene,
    ) -> Result<Vec<Cell>, Failure> {
        let (board, is_symmetric) = (scene.board, kind.asked.is_symmetric());
        let mut barred = vec![false; board.count()];
        taken.for_each(|cell| barred[cell.index()] = true);
        let size = |cell: Cell| if is_symmetric { self.orbits.of(cell).count() } else { 1 };
        let suits = |&cell: &Cell| {
            let mut images = self.orbits.of(cell).take(size(cell));
            (!is_symmetric || self.orbits.leads(cell))
                && images.all(|it| walks.suit(kind, it, scene))
        };
        let mut places = Vec::from_iter(board.cells().until_canceled(scene.cancel).filter(suits));
        let usual = places.iter().map(|&it| size(it)).max().unwrap_or(1);
        let (mut rng, mut most) = (scene.rng.stream().named(&kind.id).rng(), 0);
        for deal in 0..DEALS {
            shuffle_or_cancel(&mut places, &mut rng, scene.cancel)?;
            if deal < ROOMY_DEALS {
                places.sort_by_cached_key(|&cell| {
                    let is_taken =
                        |it: Cell| barred[it.index()] || !kind.stands_on(scene.states[it.index()]);
                    board.is_on_rim(cell) || board.touching(cell).any(is_taken)
                });
            }
            let (mut barred, mut cells) = (barred.clone(), Vec::new());
            // Markers on a mirror line or in the middle have fewer images. They go first where the count needs them.
            let few = places.iter().filter(|&&cell| size(cell) < usual).map(|&cell| (cell, true));
            let all = few.chain(places.iter().map(|&cell| (cell, false)));
            for (place, is_early) in all.until_canceled(scene.cancel) {
                let left = count - cells.len();
                if left == 0 {
                    break;
                }
                let fits = if is_early { size(place) <= left % usual } else { size(place) <= left };
                if !fits || barred[place.index()] {
                    continue;
                }
                let images = self.images(kind, place);
                if images.iter().all(|it| !barred[it.index()])
                    && are_spaced(kind, &images, scene)
                    && (!kind.asked.owned
                        || walks.are_shared(kind, &[&cells[..], &images].concat(), count))
                {
                    near(kind, &images, scene).into_iter().for_each(|it| barred[it.index()] = true);
                    cells.extend(images);
                }
            }
            if cells.len() == count {
                cells.sort();
                return Ok(cells);
            }
            most = most.max(cells.len());
        }
        let sets = if usual > 1 { format!(", in sets of {usual} images") } else { String::new() };
        Err(unkept(
            kind,
            format!("only {most} of {count} markers `{}` find a place{sets}", kind.id),
        )
        .into())
    }
}

/// The cells on which no other marker of the kind may stand beside some.
fn near(kind: &Kind, cells: &[Cell], scene: &Scene) -> Vec<Cell> {
    steps::within(scene.board, cells, kind.asked.spacing.unwrap_or(1) - 1, |_| true)
}

fn are_spaced(kind: &Kind, cells: &[Cell], scene: &Scene) -> bool {
    (1..cells.len())
        .all(|at| !near(kind, &cells[at..=at], scene).iter().any(|it| cells[..at].contains(it)))
}

fn unkept(Kind { id, asked, .. }: &Kind, reason: String) -> Unkept {
    let keys = [
        asked.count.map(|_| "count"),
        asked.at.as_ref().map(|_| "at"),
        asked.on.as_ref().map(|_| "on"),
        asked.spacing.map(|_| "spacing"),
        asked.min_distance.map(|_| "min_distance"),
        asked.max_distance.map(|_| "max_distance"),
        asked.equal_within.map(|_| "equal_within"),
        asked.owned.then_some("owned"),
    ];
    let help = match asked.equal_within {
        Some(_) => {
            "raise `equal_within`, or ask for fewer: not many cells are as far from every team"
        }
        None => {
            "ask for fewer, or loosen one of these; without `symmetric = false`, each comes with all its images"
        }
    };
    let keys = keys.into_iter().flatten().map(|name| key!["markers", id, name]);
    Unkept::new("markers", reason).settings(keys).help(help)
}
