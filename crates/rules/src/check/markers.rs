//! The promise that the designer's markers have their count, ground, spacing, symmetry and distances.

use std::collections::BTreeSet;

use mapwright_core::Cancelable;
use mapwright_map::{Cell, Marker, Report, walk};

use super::Checker;
use super::geometry::Geometry;
use super::teams::team_of;
use crate::arena::Kind;
use crate::plan::Promises;

/// For each team, its steps to each cell.
type Walks = Vec<Vec<Option<u32>>>;

impl Checker<'_> {
    /// Also measures by how many steps the teams' walks to a marker differ at most.
    pub(super) fn wrong_marker(
        &self,
        promises: &Promises,
        geometry: &Geometry,
        report: &mut Report,
    ) -> Option<String> {
        let (kinds, mut walks) = (&promises.arena.kinds, Walks::new());
        let is_measured = kinds.iter().any(|kind| kind.asked.measured_by().is_some());
        if let Some(wanted) = promises.starts.as_ref().filter(|_| is_measured) {
            for team in 0..wanted.teams {
                let own =
                    self.map.markers_of("start").filter(|it| team_of(it) == Some(team.into()));
                let is_open = |cell| self.is_walkable(cell, wanted);
                walks.push(
                    walk::distances(&self.map.space, own.map(|it| it.cell), self.cancel, is_open)
                        .ok()?,
                );
            }
        }
        let faults = kinds.iter().map(|kind| {
            let markers = Vec::from_iter(self.map.markers_of(&kind.id));
            let cells = BTreeSet::from_iter(markers.iter().map(|it| it.cell));
            if kind.asked.equal_within.is_some() {
                let gaps = cells.iter().map(|&cell| gap(&walks, cell).unwrap_or(u32::MAX));
                report.metric(format!("walk_gap.{}", kind.id), gaps.max().unwrap_or(0).into());
            }
            let count = kind.asked.count.map_or(cells.len().max(1), |count| count as usize);
            if (markers.len(), cells.len()) != (count, count) {
                return Some(format!(
                    "there are {} markers `{}` on {} cells, not {count}",
                    markers.len(),
                    kind.id,
                    cells.len()
                ));
            }
            let misplaced = markers.iter().until_canceled(self.cancel).find_map(|marker| {
                let fault = self
                    .misplaced_marker(kind, marker, &cells)
                    .or_else(|| mismeasured(kind, marker, &markers, &walks))?;
                Some(format!("the `{}` on cell {} {fault}", kind.id, self.name(marker.cell)))
            });
            misplaced.or_else(|| {
                let is_marked = |cell| f64::from(cells.contains(&cell));
                let fault = kind
                    .asked
                    .is_symmetric()
                    .then(|| self.asymmetry(&promises.symmetry, geometry, is_marked))??;
                Some(format!("in its `{}`, {fault}", kind.id))
            })
        });
        Vec::from_iter(faults).into_iter().flatten().next()
    }

    fn misplaced_marker(
        &self,
        kind: &Kind,
        marker: &Marker,
        all: &BTreeSet<Cell>,
    ) -> Option<String> {
        let is_shared = |other: &&Marker| other.cell == marker.cell && other.kind != marker.kind;
        let near = self.within(marker.cell, kind.asked.spacing.unwrap_or(1) - 1, |_| true);
        if kind.on.as_ref().is_some_and(|on| !self.is_among(marker.cell, on)) {
            Some("has the wrong ground".to_owned())
        } else if let Some(&other) = near.intersection(all).find(|&&cell| cell != marker.cell) {
            Some(format!("is too near the one on {}", self.name(other)))
        } else {
            let other = kind.asked.count.and_then(|_| self.map.markers.iter().find(is_shared))?;
            Some(format!("shares it with a `{}`", other.kind))
        }
    }
}

fn gap(walks: &Walks, cell: Cell) -> Option<u32> {
    let steps: Vec<u32> = walks.iter().map(|steps| steps[cell.index()]).collect::<Option<_>>()?;
    Some(steps.iter().max()? - steps.iter().min()?)
}

fn mismeasured(
    Kind { asked, .. }: &Kind,
    marker: &Marker,
    all: &[&Marker],
    walks: &Walks,
) -> Option<String> {
    asked.measured_by()?;
    let steps = Vec::from_iter(walks.iter().map(|steps| steps[marker.cell.index()]));
    let Some(&least) = steps.iter().flatten().min() else {
        return Some("cannot be reached".to_owned());
    };
    let nearest = Vec::from_iter(
        (0..).zip(&steps).filter(|it| *it.1 == Some(least)).map(|it| Some(f64::from(it.0))),
    );
    let owner = marker.number("team");
    let is_fair =
        || all.iter().filter(|it| it.number("team") == owner).count() * walks.len() == all.len();
    if least < asked.min_distance.unwrap_or(0)
        || asked.max_distance.is_some_and(|most| least > most)
    {
        Some(format!("is {least} steps from the nearest start"))
    } else if asked
        .equal_within
        .is_some_and(|most| gap(walks, marker.cell).is_none_or(|gap| gap > most))
    {
        Some(format!("is {least} steps from one team, and farther from another"))
    } else {
        (asked.owned && (nearest != [owner] || !is_fair()))
            .then(|| "is not the nearest team's, or teams have unlike numbers".to_owned())
    }
}
