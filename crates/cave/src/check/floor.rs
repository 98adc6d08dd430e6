//! The promises about the floor: its share, its border, and that it is one piece.

use std::ops::Range;

use mapwright_core::{CancelToken, Canceled};
use mapwright_map::{Cell, Report};

use super::Cave;

/// An island of rock counts as something to walk round from this many cells up.
const SMALLEST_ISLAND: usize = 32;

pub(super) fn check(cave: &Cave, report: &mut Report) -> Result<(), Canceled> {
    let share =
        |cells: &[i32]| cells.iter().filter(|&&cell| cell != 0).count() as f64 / cells.len() as f64;
    let (open, target, tolerance) =
        (share(cave.open), cave.settings.open_share, cave.settings.open_tolerance);
    let [measured, wanted, within] = [open, target, tolerance].map(|share| 100.0 * share);
    let detail = format!("{measured:.2}% open; the target is {wanted:.2}%, within {within:.2}");
    report.promise("open_share", (open - target).abs() <= tolerance, detail);
    report.promise_unless("one_piece", split(cave)?);
    report.promise_unless("closed_border", breach(cave));
    report.metric("open_share", open);
    report.metric("walkable_share", share(cave.walkable));
    cave.cancel.check()?;
    let rock: Vec<_> = cave.open.iter().map(|&open| open == 0).collect();
    let islands = groups(&rock, cave.width(), true, cave.cancel)?.into_iter().skip(1);
    report.metric("loops", islands.filter(|island| island.cells >= SMALLEST_ISLAND).count() as f64);
    cave.cancel.check()?;
    let mut on_floor = vec![false; cave.biome.0.len()];
    let floor = cave.biome.1.iter().zip(cave.open).filter(|&(_, &open)| open != 0);
    floor.for_each(|(&biome, _)| on_floor[biome as usize] = true);
    report.metric("biomes", on_floor.iter().filter(|&&is_there| is_there).count() as f64);
    Ok(())
}

fn breach(cave: &Cave) -> Option<String> {
    let (border, width, height) =
        (cave.settings.border as usize, cave.width(), cave.grid.height as usize);
    let ends = (0..height).flat_map(|y| {
        let depth = if y < border || y >= height - border { width } else { border };
        (0..depth).flat_map(move |x| [y * width + x, (y + 1) * width - 1 - x])
    });
    let hole = ends.into_iter().find(|&index| cave.open[index] != 0)?;
    Some(format!("the border is open at {}", cave.place(Cell(hole as u32))))
}

/// The walker's positions must be one piece, and must cover every walkable cell.
fn split(cave: &Cave) -> Result<Option<String>, Canceled> {
    let (width, walker) = (cave.width(), cave.settings.walker_width as usize);
    let walkable: Vec<_> = cave.walkable.iter().map(|&walkable| walkable != 0).collect();
    let offsets = || (0..walker).flat_map(|y| (0..walker).map(move |x| y * width + x)).skip(1);
    let mut fits = walkable.clone();
    for offset in offsets() {
        cave.cancel.check()?;
        let beyond = walkable[offset..].iter().chain(std::iter::repeat(&false));
        fits.iter_mut().zip(beyond).for_each(|(fits, walkable)| *fits &= walkable);
    }
    let mut covered = fits.clone();
    for offset in offsets() {
        cave.cancel.check()?;
        covered[offset..].iter_mut().zip(&fits).for_each(|(covered, fits)| *covered |= fits);
    }
    let place = |index: usize| cave.place(Cell(index as u32));
    if let Some(index) =
        covered.iter().zip(&walkable).position(|(covered, walkable)| covered != walkable)
    {
        return Ok(Some(format!("a walker of width {walker} does not fit at {}", place(index))));
    }
    Ok(match &groups(&fits, width, false, cave.cancel)?[..] {
        [_] => None,
        [] => Some("no cell is walkable".to_owned()),
        pieces @ [one, other, ..] => Some(format!(
            "for a walker of width {walker} the floor is {} pieces: no way leads from {} to {}",
            pieces.len(),
            place(one.first),
            place(other.first)
        )),
    })
}

struct Group {
    first: usize,
    cells: usize,
}

/// The groups of set cells that share edges, or also corners, in the order of their first cells.
/// Each run of a row is merged with those above it.
fn groups(
    set: &[bool],
    width: usize,
    by_corners: bool,
    cancel: &CancelToken,
) -> Result<Vec<Group>, Canceled> {
    let (mut runs, mut parents) = (Vec::<Range<usize>>::new(), Vec::new());
    let mut above = 0;
    for (y, row) in set.chunks(width).enumerate() {
        cancel.check()?;
        let mut end = y * width;
        for stretch in row.chunk_by(|one, next| one == next) {
            let run = end..end + stretch.len();
            end = run.end;
            if !stretch[0] {
                continue;
            }
            let this = runs.len();
            parents.push(this);
            let corner = usize::from(by_corners);
            let left = run.start.saturating_sub(corner).max(y * width);
            let right = (run.end + corner).min((y + 1) * width);
            while above < this && runs[above].end + width <= left {
                above += 1;
            }
            for other in (above..this).take_while(|&other| runs[other].start + width < right) {
                let (one, other) = (root(&mut parents, this), root(&mut parents, other));
                parents[one.max(other)] = one.min(other);
            }
            runs.push(run);
        }
    }
    let mut cells = vec![0; runs.len()];
    (0..runs.len()).for_each(|run| cells[root(&mut parents, run)] += runs[run].len());
    let groups = runs.iter().zip(cells).filter(|&(_, cells)| cells > 0);
    Ok(groups.map(|(run, cells)| Group { first: run.start, cells }).collect())
}

fn root(parents: &mut [usize], mut run: usize) -> usize {
    while parents[run] != run {
        let parent = parents[run];
        parents[run] = parents[parent];
        run = parent;
    }
    run
}
