//! The patterns of a source, and which may lie beside which.

use std::collections::BTreeMap;

use mapwright_core::{Problem, key};

use super::source::{Asked, Source, Tile};
use crate::Settings;
use crate::board::{EDGES, HEX_EDGES};
use crate::recipe::MapType;
use crate::symbols::{posed, poses};

const MOST_PATTERNS: usize = 4096;

/// A window of the example, or a tile with its turns.
pub struct Pattern {
    /// Row by row, each by its place among the model's states.
    pub cells: Vec<u16>,
    pub turns: u8,
    /// Its share of all.
    pub weight: f64,
}

/// What the patterns show to one side.
pub struct Side {
    /// For each pattern, its *face*: patterns with the same one allow the same neighbors.
    pub faces: Vec<usize>,
    /// For each face, those neighbors.
    pub fitting: Vec<Vec<u16>>,
}

pub struct Model {
    /// The side of a pattern.
    pub size: usize,
    pub states: Vec<f64>,
    pub patterns: Vec<Pattern>,
    /// Clockwise from the east.
    pub sides: Vec<Side>,
    /// For each pattern, whether others can go on from it without end. The rest fit only near the map's edges.
    pub is_lasting: Vec<bool>,
    /// The most cells from an edge at which one of the rest fits.
    pub reach: usize,
    /// The first pattern that nothing fits beside, and on which side.
    pub dead_end: Option<(usize, usize)>,
    /// Whether the weights are frequencies that the whole map should have.
    pub is_counted: bool,
}

impl Model {
    pub fn new(asked: &Asked, settings: &Settings) -> Result<Self, Problem> {
        let (states, count) =
            (asked.source.states(), if settings.map == MapType::Hex { 6 } else { 4 });
        let rank = |state: &f64| states.partition_point(|it| it < state) as u16;
        let (size, mut patterns, sides) = match &asked.source {
            Source::Tiles(tiles) => of_tiles(tiles, count, rank)?,
            Source::Example { cells, width, size } => {
                let cells = Vec::from_iter(cells.iter().map(rank));
                let own = &asked.settings;
                let examples = Vec::from_iter(
                    poses(own.rotate, own.mirror).map(|pose| posed(&cells, *width, pose)),
                );
                let patterns = windows(&examples, *size, own.wraps)?;
                let sides = (0..count).map(|side| {
                    if *size == 1 {
                        neighbors(&examples, own.wraps, (side, count), states.len())
                    } else {
                        overlaps(&patterns, *size, side)
                    }
                });
                let sides = sides.collect();
                (*size, patterns, sides)
            }
        };
        let sum: f64 = patterns.iter().map(|it| it.weight).sum();
        patterns.iter_mut().for_each(|it| it.weight /= sum);
        let (is_lasting, is_counted) =
            (vec![true; patterns.len()], matches!(asked.source, Source::Example { .. }));
        let mut model = Self {
            size,
            states,
            patterns,
            sides,
            is_lasting,
            reach: 0,
            dead_end: None,
            is_counted,
        };
        model.prune();
        Ok(model)
    }

    /// In each round, the patterns end that have no lasting neighbor on some side.
    fn prune(&mut self) {
        loop {
            let goes_on = Vec::from_iter(self.sides.iter().map(|side| {
                Vec::from_iter(
                    side.fitting
                        .iter()
                        .map(|all| all.iter().any(|&it| self.is_lasting[usize::from(it)])),
                )
            }));
            let blocked = |pattern: usize| {
                (0..self.sides.len())
                    .find(|&side| !goes_on[side][self.sides[side].faces[pattern]])
                    .map(|side| (pattern, side))
            };
            let ended = Vec::from_iter(
                (0..self.patterns.len()).filter(|&it| self.is_lasting[it]).filter_map(blocked),
            );
            let Some(&first) = ended.first() else { return };
            ended.iter().for_each(|&(pattern, _)| self.is_lasting[pattern] = false);
            self.dead_end.get_or_insert(first);
            self.reach += 1;
        }
    }
}

fn too_many(help: &str) -> Problem {
    Problem::new(
        key!["collapse"],
        format!(
            "there are more than {MOST_PATTERNS} different patterns, as in a photograph or in noise"
        ),
    )
    .help(help)
}

fn windows(
    examples: &[(Vec<u16>, usize)],
    size: usize,
    wraps: bool,
) -> Result<Vec<Pattern>, Problem> {
    let (mut counts, mut window) = (BTreeMap::<Vec<u16>, u32>::new(), Vec::new());
    for (cells, width) in examples {
        let height = cells.len() / width;
        let [columns, rows] =
            [*width, height].map(|side| if wraps { side } else { side + 1 - size });
        for (x, y) in (0..rows).flat_map(|y| (0..columns).map(move |x| (x, y))) {
            window.clear();
            window.extend(
                (0..size * size)
                    .map(|it| cells[(y + it / size) % height * width + (x + it % size) % width]),
            );
            match counts.get_mut(&window) {
                Some(count) => *count += 1,
                None => _ = counts.insert(window.clone(), 1),
            }
            if counts.len() > MOST_PATTERNS {
                return Err(too_many(
                    "use a small, clean example of few colors, or a lower `size`",
                ));
            }
        }
    }
    Ok(counts
        .into_iter()
        .map(|(cells, count)| Pattern { cells, turns: 0, weight: count.into() })
        .collect())
}

/// A pattern fits beside another if the two agree where they overlap.
fn overlaps(patterns: &[Pattern], size: usize, side: usize) -> Side {
    let strip = |pattern: &Pattern, (east, south): (i32, i32)| {
        let stays = |at: usize, by: i32| (0..size as i32).contains(&(at as i32 - by));
        Vec::from_iter(
            (0..size * size)
                .filter(|it| stays(it % size, east) && stays(it / size, south))
                .map(|it| pattern.cells[it]),
        )
    };
    Side::matching(
        patterns.iter().map(|it| [side, (side + 2) % 4].map(|side| strip(it, EDGES[side]))),
    )
}

/// The states that the example has to one side of each.
fn neighbors(
    examples: &[(Vec<u16>, usize)],
    wraps: bool,
    (side, count): (usize, usize),
    states: usize,
) -> Side {
    let mut fitting = vec![Vec::new(); states];
    for (cells, width) in examples {
        let sides = [*width, cells.len() / width].map(|it| it as i32);
        for (index, &state) in cells.iter().enumerate() {
            let (x, y) = ((index % width) as i32, (index / width) as i32);
            let (east, south) =
                if count == 6 { HEX_EDGES[y as usize % 2][side] } else { EDGES[side] };
            let along = |at: i32, side: i32| {
                (wraps || (0..side).contains(&at)).then(|| at.rem_euclid(side) as usize)
            };
            let other = along(x + east, sides[0]).zip(along(y + south, sides[1]));
            fitting[usize::from(state)].extend(other.map(|(x, y)| cells[y * width + x]));
        }
    }
    for all in &mut fitting {
        all.sort_unstable();
        all.dedup();
    }
    Side { faces: (0..states).collect(), fitting }
}

fn of_tiles(
    tiles: &[Tile],
    count: usize,
    rank: impl Fn(&f64) -> u16,
) -> Result<(usize, Vec<Pattern>, Vec<Side>), Problem> {
    let turns = |tile: &Tile| if tile.rotate { count } else { 1 };
    let turned = Vec::from_iter(
        tiles.iter().flat_map(|tile| (0..turns(tile)).map(move |turns| (tile, turns))),
    );
    if turned.len() > MOST_PATTERNS {
        return Err(too_many("use fewer tiles, or turn fewer of them"));
    }
    let pattern = |&(tile, own): &(&Tile, usize)| Pattern {
        cells: vec![rank(&tile.state)],
        turns: own as u8,
        weight: tile.weight / turns(tile) as f64,
    };
    let side = |side: usize| {
        Side::matching(turned.iter().map(|&(tile, turns)| {
            // The edges count from one side before the east.
            let [own, opposite] = [side, side + count / 2]
                .map(|side| &tile.edges[(side + 1 + count - turns) % count]);
            [Vec::from_iter(own), Vec::from_iter(opposite.iter().rev())]
        }))
    };
    Ok((1, turned.iter().map(pattern).collect(), (0..count).map(side).collect()))
}

impl Side {
    /// From what each pattern shows to this side, and what it asks of a pattern on the opposite one.
    fn matching<T: Ord>(patterns: impl Iterator<Item = [T; 2]>) -> Self {
        let (mut known, mut side) =
            (BTreeMap::new(), Self { faces: Vec::new(), fitting: Vec::new() });
        for (pattern, pair) in (0..).zip(patterns) {
            let [shown, asked] = pair.map(|face| {
                let next = known.len();
                *known.entry(face).or_insert(next)
            });
            side.fitting.resize(known.len(), Vec::new());
            side.faces.push(shown);
            side.fitting[asked].push(pattern);
        }
        side
    }
}
