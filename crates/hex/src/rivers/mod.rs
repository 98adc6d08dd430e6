//! Elevation, and the rivers that run down it along the edges of tiles.
//!
//! A corner is as high as its three cells together. Two corners share the two banks of the edge
//! between them, so an edge runs downhill when the cell ahead is lower than the cell behind.

mod ponds;
mod streams;

use mapwright_core::{CancelToken, Cancelable, Canceled, Rng};
use mapwright_map::Cell;
pub use ponds::{dig_ponds, pond_for};
use serde::Serialize;
pub use streams::{add_streams, settle_banks};

use crate::board::{Board, PerCell};
use crate::fields::shares;
use crate::paths::{cheapest, pieces};
use crate::plan::Plan;
use crate::regions::Climate;
use crate::rules::Tile;

/// How much more a step inland climbs between valleys than along one.
const VALLEY_DEPTH: f32 = 40.0;
/// What each unit of a shape's height adds to a step's climb.
const SHAPE_CLIMB: u32 = 8;
/// A source with a longer way to the sea than this is no better for it.
const LONG_ENOUGH: usize = 24;

/// An edge with a direction: its left bank, and the side of that cell on which it lies.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Edge {
    pub left: Cell,
    side: usize,
}

impl Edge {
    pub fn right(self, board: &Board) -> Cell {
        board.beside(self.left, self.side)
    }

    fn ahead(self, board: &Board) -> Cell {
        board.beside(self.left, (self.side + 5) % 6)
    }

    fn behind(self, board: &Board) -> Cell {
        board.beside(self.left, (self.side + 1) % 6)
    }
}

#[derive(Clone, Serialize)]
pub struct Rivers {
    pub elevation: PerCell<u32>,
    /// Each edge, with the number of edges that drain through it, itself included.
    pub edges: Vec<(Edge, u32)>,
    /// For each cell, a bit for each side that carries a river.
    #[serde(skip)]
    sides: PerCell<u8>,
    #[serde(skip)]
    is_left_bank: PerCell<bool>,
}

impl Rivers {
    pub fn is_bank(&self, cell: Cell) -> bool {
        self.sides[cell] != 0
    }

    /// Whether a cell gets what rivers yield.
    #[inline]
    pub fn counts_on(&self, plan: &Plan, cell: Cell) -> bool {
        if plan.settings.rivers.left_bank { self.is_left_bank[cell] } else { self.is_bank(cell) }
    }

    pub fn runs_along(&self, cell: Cell, side: usize) -> bool {
        self.sides[cell] >> side & 1 == 1
    }

    fn add(&mut self, board: &Board, edge: Edge) {
        let twin = Edge { left: board.twin(edge.left), side: (edge.side + 3) % 6 };
        for edge in [edge, twin].into_iter().take(board.copies()) {
            self.is_left_bank[edge.left] = true;
            self.sides[edge.left] |= 1 << edge.side;
            self.sides[edge.right(board)] |= 1 << ((edge.side + 3) % 6);
            self.edges.push((edge, 0));
        }
    }
}

/// The lie of the land.
struct Slopes<'a> {
    board: &'a Board,
    dry: PerCell<bool>,
    elevation: PerCell<u32>,
}

/// Gives each land mass rivers in proportion to its size, the longest and wettest first.
pub fn run_rivers(
    plan: &Plan,
    climate: &Climate,
    tiles: &PerCell<Tile>,
    rng: &mut Rng,
    cancel: &CancelToken,
) -> Result<Rivers, Canceled> {
    let (board, settings) = (&plan.board, &plan.settings.rivers);
    let dry = board.per_cell(|cell| plan.rules.is_land(tiles[cell]));
    let slopes = Slopes { board, elevation: elevation(plan, tiles, &dry, rng, cancel)?, dry };
    let (elevation, sides) = (slopes.elevation.clone(), board.per_cell(|_| 0));
    let mut rivers =
        Rivers { elevation, edges: Vec::new(), sides, is_left_bank: board.per_cell(|_| false) };
    cancel.check()?;
    let mut course = Vec::new();
    for mass in pieces(board, |cell| slopes.dry[cell]) {
        let mut sources = Vec::new();
        for &left in mass.iter().until_canceled(cancel) {
            let mut rng = rng.stream().at(left.0).rng();
            let source = Edge { left, side: rng.below(6) as usize };
            let rain = plan.rules[climate.templates[left].biome].rivers;
            if rain > 0.0 && slopes.trace(source, &rivers, &mut course) {
                let appeal = course.len().min(LONG_ENOUGH) as f64 * rain * rng.between(0.4, 1.0);
                sources.push((appeal, source));
            }
        }
        cancel.check()?;
        sources.sort_by(|(one, _), (other, _)| other.total_cmp(one));
        let quota = rivers.edges.len() + (mass.len() as f64 * settings.density) as usize;
        for (_, source) in sources.into_iter().until_canceled(cancel) {
            if rivers.edges.len() >= quota {
                break;
            }
            let is_apart = board.disc(source.left, 1).all(|cell| !rivers.is_bank(cell));
            if is_apart
                && slopes.trace(source, &rivers, &mut course)
                && course.len() >= settings.shortest as usize
                && !crowds(board, &rivers, &course)
            {
                course.iter().for_each(|&edge| rivers.add(board, edge));
            }
        }
    }
    cancel.check()?;
    slopes.measure_flow(&mut rivers.edges);
    Ok(rivers)
}

/// Whether a course shares banks with other rivers, or with its own twin, for more than a fork.
fn crowds(board: &Board, rivers: &Rivers, course: &[Edge]) -> bool {
    let banks = |edge: &Edge| [edge.left, edge.right(board)];
    let shared = course.iter().filter(|edge| banks(edge).iter().any(|&bank| rivers.is_bank(bank)));
    let meets_twin = || {
        let all = course.iter().flat_map(banks);
        all.clone().any(|bank| all.clone().any(|other| other == board.twin(bank)))
    };
    shared.count() > 2 || board.mirrored && meets_twin()
}

/// The least climb from the sea to each cell. Lakes lie just under their shores.
fn elevation(
    plan: &Plan,
    tiles: &PerCell<Tile>,
    dry: &PerCell<bool>,
    rng: &Rng,
    cancel: &CancelToken,
) -> Result<PerCell<u32>, Canceled> {
    let (board, rules) = (&plan.board, &plan.rules);
    let valleys = plan.noise(rng.stream().named("valleys"), 9.0, 2);
    let off_valley = shares(&valleys.iter().map(|value| value.abs()).collect());
    let luck = rng.stream().named("bends");
    let climb = board.per_cell(|cell| {
        let bend = (board.luck(luck, cell) * 6.0) as u32;
        let side = (VALLEY_DEPTH * off_valley[cell]) as u32;
        2 + bend + side + SHAPE_CLIMB * rules[tiles[cell].shape].height
    });
    let is_lake = |cell: Cell| tiles[cell].terrain == rules.lake;
    let is_sea = board.per_cell(|cell| !dry[cell] && !is_lake(cell));
    let has_sea = is_sea.contains(&true);
    let is_base = |cell: Cell| if has_sea { is_sea[cell] } else { !dry[cell] };
    let shore =
        board.cells().filter(|&cell| is_base(cell) && !board.around(cell).into_iter().all(is_base));
    cancel.check()?;
    let ways = cheapest(board, shore, |_, _, to| (!is_base(to)).then_some(climb[to]));
    cancel.check()?;
    let level = |cell: Cell| if is_base(cell) { 0 } else { ways[cell].cost };
    Ok(board.per_cell(|cell| {
        let lowest = || board.around(cell).into_iter().map(level).min().unwrap_or(0);
        if is_lake(cell) { lowest().saturating_sub(1) } else { level(cell) }
    }))
}

impl Slopes<'_> {
    /// How far an edge falls; 0 unless it does, with cells of the map all around it.
    #[inline]
    fn fall(&self, edge: Edge) -> u32 {
        let (ahead, behind) = (edge.ahead(self.board), edge.behind(self.board));
        let is_inside =
            (ahead != edge.left) & (behind != edge.left) & (edge.right(self.board) != edge.left);
        self.elevation[behind].saturating_sub(self.elevation[ahead]) * u32::from(is_inside)
    }

    /// The steepest way on from an edge's lower end. It is the same for all edges that end there.
    #[inline]
    fn next(&self, edge: Edge) -> Option<Edge> {
        let turns = [
            Edge { left: edge.left, side: (edge.side + 5) % 6 },
            Edge { left: edge.ahead(self.board), side: (edge.side + 1) % 6 },
        ];
        let [one, other] = turns.map(|turn| {
            u64::from(self.fall(turn)) << 32
                | u64::from(self.board.original(turn.ahead(self.board)).0)
        });
        (one.max(other) >> 32 > 0).then_some(turns[usize::from(other >= one)])
    }

    /// Lists the edges below `source`, and says whether they end at water or at another river.
    fn trace(&self, source: Edge, rivers: &Rivers, course: &mut Vec<Edge>) -> bool {
        course.clear();
        if self.fall(source) == 0 || !self.dry[source.right(self.board)] {
            return false;
        }
        let mut edge = source;
        while self.dry[edge.ahead(self.board)] {
            let Some(next) = self.next(edge) else { return false };
            if rivers.runs_along(next.left, next.side) {
                break;
            }
            course.push(next);
            edge = next;
        }
        !course.is_empty()
    }

    fn measure_flow(&self, edges: &mut [(Edge, u32)]) {
        let board = self.board;
        let height = |edge: Edge| {
            [edge.left, edge.right(board), edge.behind(board)]
                .map(|at| self.elevation[at])
                .iter()
                .sum::<u32>()
        };
        edges.sort_by_key(|&(edge, _)| (std::cmp::Reverse(height(edge)), edge.left, edge.side));
        let mut inflow = board.per_cell(|_| [0; 6]);
        for (edge, flow) in edges {
            *flow = inflow[edge.left][edge.side] + 1;
            if let Some(next) = self.next(*edge).filter(|_| self.dry[edge.ahead(board)]) {
                inflow[next.left][next.side] += *flow;
            }
        }
    }
}
