//! What is still wrong, kept up to date at a cost that follows the change and not the map.

use mapwright_core::Rng;

use super::board::{Board, Change};
use super::gauge::Gauge;
use crate::constraint::Constraint;
use crate::lattice::LatticePoint;
use crate::plan::{Bound, Place, Rule};
use crate::sets::{Columns, Types};

/// The cost of one fault. The steps below it grade how many routes share a fault.
pub const FAULT: i64 = 16;

#[derive(Clone, Copy)]
pub enum Fault {
    /// A room lies outside the rows of its type.
    Misplaced(LatticePoint),
    /// The second node may not follow the first.
    Follows(LatticePoint, LatticePoint),
    /// A fork offers this room and another of its type.
    Twins { fork: LatticePoint, room: LatticePoint },
    /// One of the act's rules is broken at this node.
    Rule(LatticePoint, usize),
}

impl Fault {
    pub fn constraint(self, board: &Board) -> Constraint {
        let kind = |point| board.type_at(point).expect("every node has a type between steps");
        match self {
            Self::Misplaced(room) => Constraint::RowLimits(kind(room)),
            Self::Follows(_, room) => Constraint::NotAfter(kind(room)),
            Self::Twins { .. } => Constraint::Siblings,
            Self::Rule(_, rule) => Constraint::Rule(board.act.rules[rule].source),
        }
    }
}

/// Which rules are watched. A change reaches the whole height under some, so the faults that lie
/// within a few rows are mended first, without them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    Near,
    WholeRoutes,
}

impl Reach {
    pub fn covers(self, rule: &Rule) -> bool {
        self == Self::WholeRoutes || rule.place == Place::Everywhere
    }
}

pub struct Faults {
    /// The watched rules that apply at the start, at a first room, and at any other node.
    rules: [Vec<usize>; 3],
    gauge: Gauge,
    visits: u64,
    total: i64,
    costs: Vec<i64>,
    /// Every node with a cost, and perhaps some that have lost theirs.
    suspects: Vec<LatticePoint>,
    is_suspect: Vec<bool>,
}

impl Faults {
    pub fn new(board: &Board, reach: Reach) -> Self {
        let watched = board.act.rules.iter().filter(|rule| reach.covers(rule));
        let size = board.lattice().size();
        let (costs, is_suspect) = (vec![0; size], vec![false; size]);
        let rules = [Place::Start, Place::FirstRooms, Place::Everywhere].map(|place| {
            let applies = |rule: &Rule| {
                reach.covers(rule) && [place, Place::Everywhere].contains(&rule.place)
            };
            (0..board.act.rules.len()).filter(|&at| applies(&board.act.rules[at])).collect()
        });
        let mut faults = Self {
            rules,
            gauge: Gauge::new(board, watched.flat_map(|rule| rule.lanes.clone()).collect()),
            visits: 0,
            total: 0,
            costs,
            suspects: Vec::new(),
            is_suspect,
        };
        for row in (0..=board.act.height).rev() {
            board.lattice().nodes_in(row).for_each(|point| _ = faults.measure(board, point));
        }
        faults
    }

    /// 0 when every constraint holds.
    pub fn cost(&self) -> i64 {
        self.total
    }

    /// The nodes that were visited since this was last asked.
    pub fn take_visits(&mut self) -> u64 {
        std::mem::take(&mut self.visits)
    }

    /// A route from a node that shows why a rule is broken there, and the lane that it follows.
    pub fn witness(
        &mut self,
        board: &Board,
        from: LatticePoint,
        rule: &Rule,
        rng: &mut Rng,
    ) -> (Vec<LatticePoint>, usize) {
        let lane = rule.lanes.start + rng.below(rule.lanes.len() as u32) as usize;
        let length = match (rule.place, rule.bound) {
            (Place::Everywhere, Bound::AtMost(most)) => most as usize + 1,
            _ => usize::MAX,
        };
        let route = self.gauge.witness(board, from, lane, length, rng);
        self.visits += route.len() as u64;
        (route, lane)
    }

    /// One of the faults, if there is any.
    pub fn pick(&mut self, board: &Board, rng: &mut Rng) -> Option<Fault> {
        while self.total > 0 {
            let rank = rng.below(self.suspects.len() as u32) as usize;
            let point = self.suspects[rank];
            if self.costs[board.lattice().index(point)] > 0 {
                let (mut chosen, mut seen) = (None, 0);
                self.each_fault(board, point, |fault, _| {
                    seen += 1;
                    chosen = if rng.below(seen) == 0 { Some(fault) } else { chosen };
                });
                return chosen;
            }
            self.is_suspect[board.lattice().index(point)] = false;
            self.suspects.swap_remove(rank);
        }
        None
    }

    /// Measures what the board's changes touch, and what that changes further down.
    pub fn update(&mut self, board: &Board) {
        for change in board.changes().iter().rev() {
            match *change {
                Change::Link { from, .. } => self.spread(board, from, false),
                Change::Type { point, .. } => self.spread(board, point, true),
            }
        }
    }

    fn spread(&mut self, board: &Board, from: LatticePoint, retyped: bool) {
        let (mut row, mut stale) = (from.row, Columns::only(from.column));
        loop {
            let mut below = Columns::default();
            for point in stale.iter().map(|column| LatticePoint { row, column }) {
                if self.measure(board, point) || retyped && row == from.row {
                    below = below.or(board.lattice().down(point));
                }
            }
            if below.is_empty() {
                return;
            }
            (row, stale) = (row - 1, below);
        }
    }

    /// Says whether the node's readings changed.
    fn measure(&mut self, board: &Board, point: LatticePoint) -> bool {
        self.visits += 1;
        let (mut cost, mut changed) = (0, false);
        if board.lattice().holds(point) {
            changed = self.gauge.read(board, point);
            self.each_fault(board, point, |_, more| cost += more);
        }
        let index = board.lattice().index(point);
        self.total += cost - std::mem::replace(&mut self.costs[index], cost);
        if cost > 0 && !std::mem::replace(&mut self.is_suspect[index], true) {
            self.suspects.push(point);
        }
        changed
    }

    /// A node answers for its own row, for the nodes that it leads to, and for the rules.
    #[inline(always)]
    fn each_fault(&self, board: &Board, point: LatticePoint, mut found: impl FnMut(Fault, i64)) {
        let (act, Some(kind)) = (board.act, board.type_at(point)) else { return };
        if board.is_free(point) && !board.row(point).allowed.has(kind) {
            found(Fault::Misplaced(point), FAULT);
        }
        let mut offered = Types::default();
        for room in board.lattice().next(point) {
            let Some(next) = board.type_at(room) else { continue };
            if act.not_after[next.index()].has(kind) {
                found(Fault::Follows(point, room), FAULT);
            }
            if act.siblings_differ && offered.has(next) && board.is_free(room) {
                found(Fault::Twins { fork: point, room }, FAULT);
            }
            offered = offered.with(next);
        }
        for &index in &self.rules[usize::from(point.row.min(2))] {
            if let Some(cost) = self.rule_cost(board, point, &act.rules[index]) {
                found(Fault::Rule(point, index), cost);
            }
        }
    }

    #[inline(always)]
    fn rule_cost(&self, board: &Board, point: LatticePoint, rule: &Rule) -> Option<i64> {
        let readings = self.gauge.of(board, point)[rule.lanes.clone()].iter();
        let excess = rule.bound.excess(readings.clone().map(|reading| reading.number).sum());
        (excess > 0).then(|| {
            let ties: i64 =
                readings.map(|reading| i64::from(u64::from(reading.ties).pow(2).ilog2())).sum();
            FAULT * ((excess + rule.unit - 1) / rule.unit) + ties.min(FAULT - 1)
        })
    }
}
