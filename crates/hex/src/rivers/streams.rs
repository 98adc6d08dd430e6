//! More rivers for the starts that lack what rivers yield.

use mapwright_core::{Canceled, Rng};
use mapwright_map::Cell;

use super::{Edge, Rivers, Slopes, crowds};
use crate::country::Country;
use crate::rules::{BARE, Tile};

/// The most streams for one start.
const STREAMS: usize = 4;
/// What an edge beyond the start region counts against a stream, beside a bank that is lacking.
const DETOUR: f64 = 0.05;
/// Streams aim at this many banks fewer than the best start has; one more than that counts so much.
const GAP: f64 = 1.0;
const OVERSHOOT: f64 = 3.0;

/// The rivers, with streams that bring each start up to the best off, if the recipe limits a
/// yield of rivers.
pub fn add_streams(
    country: &Country,
    starts: &[Cell],
    rng: &mut Rng,
) -> Result<Option<Rivers>, Canceled> {
    let (plan, board) = (country.plan, &country.plan.board);
    let Some((id, each)) = plan.yield_of_streams() else { return Ok(None) };
    let dry = board.per_cell(|cell| country.is_land(cell));
    let mut rivers = country.rivers.clone();
    // A new pond sinks under its shores, so that streams can run into it.
    for pond in starts.iter().flat_map(|&start| board.around(start)).filter(|&it| !dry[it]) {
        let shores = board.around(pond).map(|it| dry[it].then_some(rivers.elevation[it]));
        if let Some(lowest) = shores.into_iter().min().flatten() {
            rivers.elevation[pond] = rivers.elevation[pond].min(lowest.saturating_sub(1));
        }
    }
    let slopes = Slopes { board, dry, elevation: rivers.elevation.clone() };
    let radius = plan.settings.starts.work_radius;
    let amount = |rivers: &Rivers, start: Cell| -> i32 {
        let gains = |cell| rivers.counts_on(plan, cell);
        board
            .disc(start, radius)
            .map(|it| plan.rules.yields(country.tiles[it], gains(it))[id])
            .sum()
    };
    let most = starts.iter().map(|&start| amount(&rivers, start)).max().unwrap_or(0);
    let lacks =
        |rivers: &Rivers, start| f64::from(most - amount(rivers, start)) / f64::from(each) - GAP;
    let (mut course, mut banks) = (Vec::new(), Vec::new());
    for &start in starts.iter().filter(|&&start| board.original(start) == start) {
        country.cancel.check()?;
        for _ in 0..STREAMS {
            let lack = lacks(&rivers, start);
            if lack <= 1.0 {
                break;
            }
            let sources = board.disc(start, radius + 1);
            let sources = sources.filter(|&cell| slopes.dry[cell] && !rivers.is_bank(cell));
            let mut best = (lack - 0.5, None);
            for source in sources.flat_map(|left| (0..6).map(move |side| Edge { left, side })) {
                let is_sound = slopes.trace(source, &rivers, &mut course)
                    && course.len() >= plan.settings.rivers.shortest as usize
                    && [course[0].left, course[0].right(board)]
                        .iter()
                        .all(|&it| !rivers.is_bank(it))
                    && !crowds(board, &rivers, &course);
                if !is_sound {
                    continue;
                }
                banks.clear();
                banks.extend(course.iter().map(|edge| edge.left));
                banks.extend(
                    course
                        .iter()
                        .filter(|_| !plan.settings.rivers.left_bank)
                        .map(|it| it.right(board)),
                );
                banks.retain(|&bank| !rivers.counts_on(plan, bank) && country.is_walkable(bank));
                banks.sort_unstable();
                banks.dedup();
                let within = |start| {
                    banks.iter().filter(|&&it| board.distance(it, start) <= radius).count() as f64
                };
                let miss =
                    (lack - within(start)).abs() + DETOUR * (course.len() as f64 + rng.unit());
                if miss < best.0 {
                    // It must not put another start ahead of all.
                    let excess = |&other: &Cell| match within(other) {
                        more if more == 0.0 || other == start => 0.0,
                        more => (more - lacks(&rivers, other) - GAP).max(0.0),
                    };
                    let miss = miss + OVERSHOOT * starts.iter().map(excess).sum::<f64>();
                    best = if miss < best.0 { (miss, Some(course.clone())) } else { best };
                }
            }
            let Some(stream) = best.1 else { break };
            stream.into_iter().for_each(|edge| rivers.add(board, edge));
        }
    }
    slopes.measure_flow(&mut rivers.edges);
    Ok(Some(rivers))
}

/// The country with other rivers. New banks lose the features that shun rivers, and get those that
/// cover all banks.
pub fn settle_banks<'a>(country: Country<'a>, rivers: &'a Rivers) -> Country<'a> {
    let (old, mut country) = (country.rivers, Country { rivers, ..country });
    let (board, rules) = (&country.plan.board, &country.plan.rules);
    for cell in board.originals().filter(|&cell| rivers.is_bank(cell) && !old.is_bank(cell)) {
        let (tile, biome) = (country.tiles[cell], &rules[country.climate.templates[cell].biome]);
        let sure = rules.feature_ids().filter(|id| biome.cover[id.index()] >= 1.0);
        let alike = sure.chain([tile.feature, BARE]).map(|feature| Tile { feature, ..tile });
        let mut alike = alike.filter(|&new| rules.can_settle(new) >= rules.can_settle(tile));
        let new = alike.find(|&new| {
            rules.is_walkable(new) >= rules.is_walkable(tile) && country.allows(cell, new)
        });
        country.set(cell, new.unwrap_or(tile));
    }
    country
}
