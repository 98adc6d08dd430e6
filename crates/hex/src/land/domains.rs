//! Where each land mass may lie, and the height that shapes it.

use mapwright_core::{CancelToken, Canceled, Rng};
use mapwright_map::Cell;

use crate::board::{Board, PerCell};
use crate::fields::warp;
use crate::paths::{distances, nearest};
use crate::plan::Plan;
use crate::recipe::{Layout, Settings, TeamLayout};

/// The strength of the noise beside the rise from a domain's edge to its middle, which is 1.
const ROUGHNESS: f32 = 0.24;
/// The strength of the finest noise, which frays a coast tile by tile.
const FRAY: f32 = 0.07;
/// The share of neighboring cells of an archipelago's pattern that join into larger islands.
const JOINING: f64 = 0.22;
/// The most cells of that pattern in one island.
const LARGEST_JOIN: usize = 4;

/// The room that each promised island needs, in squares of their spacing.
const ROOM_AN_ISLAND: f64 = 1.9;

/// What a cell in a polar band counts for when an archipelago's land is shared out.
const POLAR_LAND: f64 = 0.1;

/// The least plot of a continent, as a share of the average one.
const LEAST_PLOT: f64 = 0.5;

pub struct Mass {
    /// Its share of the land, beside the others.
    pub weight: f64,
    /// Whether it stays without players.
    pub reserved: bool,
}

pub struct Domains {
    pub masses: Vec<Mass>,
    /// For each cell, the mass whose domain it is in.
    pub of: PerCell<u32>,
    /// Where a mass may grow.
    pub open: PerCell<bool>,
    /// Where the sea must stay deep.
    pub deep: PerCell<bool>,
    pub height: PerCell<f32>,
}

impl Domains {
    pub fn new(plan: &Plan, rng: &mut Rng, cancel: &CancelToken) -> Result<Self, Canceled> {
        let (board, layout) = (&plan.board, plan.settings.land.layout);
        let (of, masses) = match layout {
            Layout::Continents | Layout::Terra => continents(plan, rng),
            Layout::Archipelago => islands(plan, rng),
            Layout::InlandSea if plan.settings.land.seas > 1 => seas(plan, rng),
            Layout::Pangaea | Layout::InlandSea | Layout::Sketch => {
                (board.per_cell(|_| 0), vec![Mass { weight: 1.0, reserved: false }])
            }
        };
        cancel.check()?;
        // A strait takes one cell of a border, and an ocean both and one more on either side.
        let is_strait = matches!(layout, Layout::Archipelago | Layout::InlandSea);
        let parts =
            |cell: Cell, other: Cell| of[other] < of[cell] || !is_strait && of[other] > of[cell];
        let border = board.per_cell(|cell| board.around(cell).iter().any(|&it| parts(cell, it)));
        let deep = board.per_cell(|cell| border[cell] && !is_strait);
        let is_seam = |cell| {
            let column = board.grid.position(cell).0 as u32;
            (masses.len() == 1 || layout == Layout::InlandSea)
                && (column == 0 || column == board.grid.width - 1)
        };
        cancel.check()?;
        let room = distances(board, |cell| border[cell] || board.is_on_edge(cell) || is_seam(cell));
        let margin = match layout {
            Layout::InlandSea if masses.len() > 1 => 2,
            Layout::InlandSea => 3,
            _ => 1,
        };
        let open = board.per_cell(|cell| {
            room[cell] >= margin && !board.around(cell).iter().any(|&other| deep[other])
        });
        cancel.check()?;
        let mut height = match layout {
            Layout::Sketch => super::sketch::height(plan, rng),
            _ => height(plan, &of, &room, masses.len(), rng),
        };
        super::pins::raise(plan, &mut height);
        cancel.check()?;
        Ok(Self { masses, of, open, deep, height })
    }

    /// The highest open cell of each domain.
    pub fn summits(&self, board: &Board) -> Vec<Option<Cell>> {
        let mut summits: Vec<Option<Cell>> = vec![None; self.masses.len()];
        for cell in board.cells().filter(|&cell| self.open[cell]) {
            let summit = &mut summits[self.of[cell] as usize];
            if summit.is_none_or(|summit| self.height[cell] > self.height[summit]) {
                *summit = Some(cell);
            }
        }
        summits
    }
}

fn height(
    plan: &Plan,
    of: &PerCell<u32>,
    room: &PerCell<u32>,
    count: usize,
    rng: &Rng,
) -> PerCell<f32> {
    let board = &plan.board;
    let mut widest = vec![1; count];
    for cell in board.cells() {
        widest[of[cell] as usize] = room[cell].max(widest[of[cell] as usize]);
    }
    let size = ((board.count() as f64 / count as f64).sqrt() * 0.42).max(6.0);
    let octaves = (size as u32 / 2).ilog2() + 1;
    let broad = plan.noise(rng.stream().named("height"), size, octaves);
    let fine = plan.noise(rng.stream().named("fray"), 4.0, 2);
    let raggedness = plan.settings.land.raggedness as f32;
    board.per_cell(|cell| {
        let inward = room[cell] as f32 / widest[of[cell] as usize] as f32;
        // The steep foot keeps a coast from running straight along the domain's edge.
        let foot = 0.6 / (1 + room[cell]) as f32;
        let rise = inward * (1.6 - 0.8 * inward) - foot;
        rise + raggedness * (ROUGHNESS * broad[cell] + FRAY * fine[cell])
    })
}

/// Voronoi cells around the sites, with bent borders.
fn bent_voronoi(
    plan: &Plan,
    sites: impl Iterator<Item = (Cell, u32)>,
    count: usize,
    rng: &Rng,
) -> PerCell<u32> {
    let board = &plan.board;
    let straight = nearest(board, sites);
    let spacing = (board.count() as f64 / count as f64).sqrt();
    let bend = |axis| plan.noise(rng.stream().named(axis), (spacing * 0.7).max(10.0), 3);
    let reach = (spacing * 0.06).max(1.7) as f32;
    warp(board, [&bend("east"), &bend("south")], reach).iter().map(|&at| straight[at].1).collect()
}

fn continents(plan: &Plan, rng: &mut Rng) -> (PerCell<u32>, Vec<Mass>) {
    let land = &plan.settings.land;
    let mut masses: Vec<_> = if land.layout == Layout::Terra {
        let old = Mass { weight: 1.0 - land.new_world, reserved: false };
        vec![old, Mass { weight: land.new_world, reserved: true }]
    } else {
        settlers(&plan.settings)
            .into_iter()
            .map(|n| Mass { weight: n.max(1).into(), reserved: n == 0 })
            .collect()
    };
    rng.shuffle(&mut masses);
    // Oceans take a strip off every plot, which would leave nothing of a narrow one.
    let mean = masses.iter().map(|mass| mass.weight).sum::<f64>() / masses.len() as f64;
    let least = if plan.settings.is_directed() { LEAST_PLOT * mean } else { 0.0 };
    let sizes = Vec::from_iter(masses.iter().map(|mass| mass.weight.max(least)));
    let plots = plots(&plan.board, &sizes, rng);
    // The oceans must not always run where a start is pinned.
    let (grid, is_pinned) = (&plan.board.grid, plan.pins().next().is_some());
    let east = if is_pinned && grid.wrap[0] { rng.below(grid.width / 2) as i32 * 2 } else { 0 };
    let sites = grid.cells().map(|cell| {
        let (x, y) = grid.position(cell);
        (cell, plots[grid.cell(x + east, y).unwrap_or(cell)])
    });
    (bent_voronoi(plan, sites, masses.len(), rng), masses)
}

/// The players of each continent, the fewest first. Each team goes whole to the emptiest.
fn settlers(settings: &Settings) -> Vec<u32> {
    let mut parties = Vec::from_iter(settings.close_teams().iter().map(|team| team.len() as u32));
    let loners = settings.players - parties.iter().sum::<u32>();
    if settings.team_layout == TeamLayout::Apart && !parties.is_empty() {
        parties.push(loners);
    } else {
        parties.extend(vec![1; loners as usize]);
    }
    parties.sort_unstable();
    let mut settlers = vec![0; settings.continents() as usize];
    for party in parties.into_iter().rev() {
        settlers[0] += party;
        settlers.sort_unstable();
    }
    settlers
}

/// Slanted columns of one or more plots, whose areas follow their `sizes`.
fn plots(board: &Board, sizes: &[f64], rng: &mut Rng) -> PerCell<u32> {
    let (width, height) = (f64::from(board.grid.width), f64::from(board.grid.height));
    let columns =
        ((sizes.len() as f64 * width / height).sqrt().round() as usize).clamp(1, sizes.len());
    let members: Vec<Vec<usize>> =
        (0..columns).map(|first| (first..sizes.len()).step_by(columns).collect()).collect();
    let weights: Vec<Vec<f64>> =
        members.iter().map(|ids| ids.iter().map(|&id| sizes[id]).collect()).collect();
    let widths: Vec<f64> = weights.iter().map(|column| column.iter().sum()).collect();
    let slant = rng.between(-0.3, 0.3) * (height / width).min(1.0);
    let tilt = rng.between(-0.25, 0.25);
    let part = |weights: &[f64], at: f64| {
        let mut left = at * weights.iter().sum::<f64>();
        let index = weights.iter().position(|weight| {
            left -= weight;
            left < 0.0
        });
        index.unwrap_or(weights.len() - 1)
    };
    board.per_cell(|cell| {
        let (x, y) = board.grid.position(cell);
        let down = f64::from(y) / height;
        let across = f64::from(x) / width + slant * (down - 0.5);
        let across = if board.grid.wrap[0] { across - across.floor() } else { across };
        let column = part(&widths, across);
        let within = across * columns as f64 - column as f64 - 0.5;
        members[column][part(&weights[column], down + tilt * within)] as u32
    })
}

/// Basins around points that keep away from each other.
fn seas(plan: &Plan, rng: &mut Rng) -> (PerCell<u32>, Vec<Mass>) {
    /// Each point is the best of this many.
    const SAMPLE: usize = 24;
    let (board, count) = (&plan.board, plan.settings.land.seas as usize);
    let (width, height) = (board.grid.width as i32, board.grid.height as i32);
    let mut sites: Vec<Cell> = Vec::new();
    for _ in 0..count {
        let room = |&cell: &Cell| {
            let (x, y) = board.grid.position(cell);
            let to_edge = 2 * x.min(y).min(width - 1 - x).min(height - 1 - y) as u32;
            sites.iter().map(|&site| board.distance(cell, site)).fold(to_edge * 3 / 2, u32::min)
        };
        let sample = (0..SAMPLE).map(|_| Cell(rng.below(board.count() as u32)));
        sites.extend(sample.max_by_key(room));
    }
    let of = bent_voronoi(plan, sites.into_iter().zip(0..), count, rng);
    let area = |sea| of.iter().filter(|&&it| it == sea).count() as f64;
    let masses = (0..count as u32).map(|sea| Mass { weight: area(sea), reserved: false });
    let masses = masses.collect();
    (of, masses)
}

fn islands(plan: &Plan, rng: &mut Rng) -> (PerCell<u32>, Vec<Mass>) {
    let board = &plan.board;
    let Settings { land, promises, players, .. } = &plan.settings;
    let roomy = (board.count() as f64
        / (ROOM_AN_ISLAND * f64::from(promises.islands_per_player * players)))
    .sqrt();
    let most = if plan.settings.is_directed() { (roomy as u32).max(4) } else { u32::MAX };
    let sites = board.scatter(land.island_spacing.min(most), rng);
    let pattern = bent_voronoi(plan, sites.iter().copied().zip(0..), sites.len(), rng);
    let sides = board.cells().flat_map(|cell| board.around(cell).map(|other| (cell, other)));
    let mut pairs: Vec<_> =
        sides.map(|(a, b)| (pattern[a], pattern[b])).filter(|(a, b)| a < b).collect();
    pairs.sort_unstable();
    pairs.dedup();
    rng.shuffle(&mut pairs);
    // On a small map one joined island would be too large a share of the land.
    let largest = (sites.len() / 5).min(LARGEST_JOIN);
    let mut island: Vec<u32> = (0..sites.len() as u32).collect();
    let mut parts: Vec<Vec<u32>> = island.iter().map(|&site| vec![site]).collect();
    for (one, other) in pairs {
        let [one, other] = [one, other].map(|site| island[site as usize] as usize);
        if one != other && parts[one].len() + parts[other].len() <= largest && rng.chance(JOINING) {
            let moved = std::mem::take(&mut parts[other]);
            moved.iter().for_each(|&site| island[site as usize] = one as u32);
            parts[one].extend(moved);
        }
    }
    let of: PerCell<u32> = pattern.iter().map(|&site| island[site as usize]).collect();
    let mut areas = vec![0.0; sites.len()];
    for cell in board.cells() {
        areas[of[cell] as usize] += if plan.is_polar(cell) { POLAR_LAND } else { 1.0 };
    }
    let mass = |(area, parts): (f64, &Vec<u32>)| {
        let fullness = rng.between(if parts.len() > 1 { 0.85 } else { 0.25 }, 1.1);
        Mass { weight: area * fullness, reserved: false }
    };
    (of, areas.into_iter().zip(&parts).map(mass).collect())
}
