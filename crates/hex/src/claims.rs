//! Who is first to reach each cell, kept up to date as starts come and go.

use mapwright_map::Cell;

use crate::board::{Board, PerCell};
use crate::country::Country;
use crate::paths::{FAR, flood};
use crate::rules::total;

/// What one claimant is first to reach. Claimants who tie share a cell evenly.
#[derive(Clone, Copy, Default)]
pub struct Holding {
    pub territory: f64,
    pub near: f64,
}

#[derive(Clone, Copy)]
pub struct Claim {
    /// A bit for each claimant who is nearest.
    pub owners: u64,
    /// Their steps to here. It is 0 where nobody may pass, so that no walk improves on it.
    pub steps: u32,
    value: f32,
}

pub struct Claims<'a> {
    board: &'a Board,
    near_steps: u32,
    pub cells: PerCell<Claim>,
    pub holdings: Vec<Holding>,
    /// The number of the last walk that came to each cell.
    visits: PerCell<u32>,
    walks: u32,
    /// Room for one walk's cells and their steps, and for one more that it turns down.
    queue: Vec<(Cell, u32)>,
}

/// The numbers of the bits that are set.
pub fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}

/// Adds a cell's value to its owners' holdings, or takes it away for a `sign` of -1.
#[inline]
fn book(holdings: &mut [Holding], claim: Claim, near_steps: u32, sign: f64) {
    let mut part = sign * f64::from(claim.value);
    if claim.owners & claim.owners.wrapping_sub(1) != 0 {
        part /= f64::from(claim.owners.count_ones());
    }
    let near = if claim.steps <= near_steps { part } else { 0.0 };
    for owner in bits(claim.owners) {
        holdings[owner].territory += part;
        holdings[owner].near += near;
    }
}

impl<'a> Claims<'a> {
    /// Land that none of `claimants` has claimed yet.
    pub fn new(country: &Country<'a>, claimants: usize) -> Self {
        let board = &country.plan.board;
        let cells = board.per_cell(|cell| Claim {
            owners: 0,
            steps: if country.is_passable(cell) { FAR } else { 0 },
            value: if country.is_walkable(cell) {
                total(&country.yields(cell)) as f32
            } else {
                0.0
            },
        });
        Self {
            board,
            near_steps: country.plan.settings.promises.near_steps,
            cells,
            holdings: vec![Holding::default(); claimants],
            visits: board.per_cell(|_| 0),
            walks: 0,
            queue: vec![(Cell(0), 0); board.count() + 1],
        }
    }

    /// Forgets who holds what, and looks again at where units can go.
    pub fn clear(&mut self, country: &Country) {
        for (cell, claim) in self.board.cells().zip(self.cells.iter_mut()) {
            (claim.owners, claim.steps) = (0, if country.is_passable(cell) { FAR } else { 0 });
        }
        self.holdings.fill(Holding::default());
    }

    pub fn value(&self, cell: Cell) -> f64 {
        self.cells[cell].value.into()
    }

    /// Changes what a cell is worth to its owners.
    pub fn revalue(&mut self, cell: Cell, value: f64) {
        book(&mut self.holdings, self.cells[cell], self.near_steps, -1.0);
        self.cells[cell].value = value as f32;
        book(&mut self.holdings, self.cells[cell], self.near_steps, 1.0);
    }

    /// What everyone would hold if a claimant without a start had these. Returns how many cells
    /// it would be first to reach.
    pub fn probe(
        &mut self,
        who: usize,
        starts: impl Iterator<Item = Cell>,
        holdings: &mut Vec<Holding>,
    ) -> usize {
        holdings.clone_from(&self.holdings);
        self.walks += 1;
        let (visits, queue, walk) = (&mut *self.visits, &mut self.queue[..], self.walks);
        let (mut next, mut reached) = (0, 0);
        for start in starts {
            visits[start.index()] = walk;
            queue[reached] = (start, 0);
            reached += 1;
        }
        while next < reached {
            let (cell, steps) = queue[next];
            next += 1;
            // Most of a map's time is spent here, and a branch would often be guessed wrong.
            for other in self.board.around(cell) {
                let is_new = std::mem::replace(&mut visits[other.index()], walk) != walk;
                queue[reached] = (other, steps + 1);
                reached += usize::from(is_new & (steps < self.cells[other].steps));
            }
        }
        let mut won = Holding::default();
        for &(cell, steps) in &queue[..reached] {
            let old = self.cells[cell];
            book(holdings, old, self.near_steps, -1.0);
            if steps == old.steps {
                book(holdings, old.joined(who, steps), self.near_steps, 1.0);
            } else {
                won.territory += f64::from(old.value);
                won.near += if steps <= self.near_steps { old.value.into() } else { 0.0 };
            }
        }
        holdings[who].territory += won.territory;
        holdings[who].near += won.near;
        reached
    }

    /// Gives a claimant without a start these.
    pub fn claim(&mut self, who: usize, starts: impl Iterator<Item = Cell>) {
        let mut holdings = Vec::new();
        let reached = self.probe(who, starts, &mut holdings);
        self.holdings = holdings;
        for &(cell, steps) in &self.queue[..reached] {
            self.cells[cell] = self.cells[cell].joined(who, steps);
        }
    }

    /// Gives each claimant its start, in one walk. None may have one yet.
    pub fn claim_all(&mut self, starts: &[Cell]) {
        let (cells, queue) = (&mut self.cells, &mut self.queue);
        for (who, &start) in starts.iter().enumerate() {
            (cells[start], queue[who]) = (cells[start].joined(who, 0), (start, 0));
        }
        let (mut next, mut reached) = (0, starts.len());
        while next < reached {
            let (cell, steps) = queue[next];
            let claim = cells[cell];
            next += 1;
            for other in self.board.around(cell) {
                let there = &mut cells[other];
                queue[reached] = (other, steps + 1);
                reached += usize::from(there.steps == FAR);
                there.steps = there.steps.min(steps + 1);
                there.owners |= claim.owners * u64::from(there.steps > steps);
            }
            book(&mut self.holdings, claim, self.near_steps, 1.0);
        }
    }

    /// Gives the closed cells beside claimed land to those who would be first to reach them, if they
    /// were opened. They are worth nothing until then, and no walk may follow this.
    pub fn claim_fringe(&mut self) {
        let steps = self.board.per_cell(|cell| match self.cells[cell] {
            Claim { owners: 0, .. } => FAR,
            Claim { steps, .. } => steps,
        });
        for cell in self.board.cells().filter(|&cell| steps[cell] == FAR) {
            let around = self.board.around(cell);
            let least = around.iter().fold(FAR, |least, &other| least.min(steps[other]));
            if least < FAR
                && let Some(&nearest) = around.iter().find(|&&other| steps[other] == least)
            {
                self.cells[cell] = Claim { steps: least + 1, value: 0.0, ..self.cells[nearest] };
            }
        }
    }

    /// Takes a claimant's starts away, and hands its land to the next nearest. Returns its size.
    pub fn release(&mut self, who: usize, starts: impl Iterator<Item = Cell>) -> usize {
        let Self { board, cells, holdings, near_steps, .. } = self;
        let mut vacate = |cell: Cell| {
            let claim = &mut cells[cell];
            let owned = claim.owners >> who & 1 == 1;
            if owned {
                book(holdings, *claim, *near_steps, -1.0);
                claim.owners &= !(1 << who);
                claim.steps = if claim.owners == 0 { FAR } else { claim.steps };
            }
            owned
        };
        let mut freed: Vec<_> = starts.filter(|&start| vacate(start)).collect();
        flood(board, &mut freed, |_, to| vacate(to));
        self.refill(&freed);
        for &cell in &freed {
            book(&mut self.holdings, self.cells[cell], self.near_steps, 1.0);
        }
        freed.len()
    }

    /// Walks into vacant cells from the claimed ones around them, the nearest to a start first.
    fn refill(&mut self, freed: &[Cell]) {
        let cells = &mut self.cells;
        let vacant = freed.iter().filter(|&&cell| cells[cell].owners == 0);
        let rim = vacant.flat_map(|&cell| self.board.around(cell));
        let mut rim: Vec<_> = rim
            .filter(|&cell| cells[cell].owners != 0)
            .map(|cell| (cells[cell].steps, cell))
            .collect();
        rim.sort_unstable_by(|one, other| other.cmp(one));
        rim.dedup();
        let (mut next, mut reached) = (0, 0);
        loop {
            let from = match (rim.last(), self.queue[..reached].get(next)) {
                (None, None) => return,
                (Some(&(steps, cell)), inner) if inner.is_none_or(|inner| steps <= inner.1) => {
                    rim.pop();
                    cell
                }
                _ => {
                    next += 1;
                    self.queue[next - 1].0
                }
            };
            let Claim { owners, steps, .. } = cells[from];
            for to in self.board.around(from) {
                if cells[to].steps == FAR {
                    cells[to].steps = steps + 1;
                    self.queue[reached] = (to, steps + 1);
                    reached += 1;
                }
                if cells[to].steps == steps + 1 {
                    cells[to].owners |= owners;
                }
            }
        }
    }
}

impl Claim {
    /// The claim once `who` arrives after no more steps than its owners took.
    #[inline]
    fn joined(self, who: usize, steps: u32) -> Self {
        let others = if steps == self.steps { self.owners } else { 0 };
        Self { owners: others | 1 << who, steps, ..self }
    }
}

/// How far apart some values lie.
#[derive(Clone, Copy)]
pub struct Dispersion {
    pub mean: f64,
    /// (most - least) / mean.
    pub spread: f64,
    /// The variance over the square of the mean.
    pub variance: f64,
}

impl Dispersion {
    #[inline]
    pub fn of(values: impl Iterator<Item = f64>) -> Self {
        let (mut count, mut sum, mut squares) = (0.0, 0.0, 0.0);
        let (mut least, mut most) = (f64::MAX, f64::MIN);
        for value in values {
            (count, sum, squares) = (count + 1.0, sum + value, squares + value * value);
            least = if value < least { value } else { least };
            most = if value > most { value } else { most };
        }
        let mean = sum / count;
        if mean <= 0.0 {
            return Self { mean, spread: 0.0, variance: 0.0 };
        }
        Self {
            mean,
            spread: (most - least) / mean,
            variance: squares / count / (mean * mean) - 1.0,
        }
    }
}
