//! The square that a player covers. A *stance* is one place of it, named by its top left cell. A
//! door is as wide as the walker, one cell thick, and named by its first cell too.

use mapwright_grid::{Point, STEPS, Size, plus, square};

/// The side of that square.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Walker(pub i32);

impl Walker {
    pub fn covers(self, stance: Point) -> impl Iterator<Item = Point> + Clone {
        square(stance, self.0)
    }

    /// The door at one side of a stance.
    pub fn door(self, (x, y): Point, side: usize) -> Point {
        [(x, y - 1), (x + self.0, y), (x, y + self.0), (x - 1, y)][side % 4]
    }

    /// The stance at one side of a door.
    pub fn beyond(self, (x, y): Point, side: usize) -> Point {
        [(x, y - self.0), (x + 1, y), (x, y + 1), (x - self.0, y)][side % 4]
    }

    /// The cells of a door that leads to a side, with `more` cells of the wall on each hand.
    pub fn span(
        self,
        (x, y): Point,
        side: usize,
        more: i32,
    ) -> impl Iterator<Item = Point> + Clone {
        (-more..self.0 + more)
            .map(move |along| if side.is_multiple_of(2) { (x + along, y) } else { (x, y + along) })
    }

    /// The open cells that it can cover on a walk from a stance.
    pub fn walked(self, size: Size, from: Point, is_open: impl Fn(Point) -> bool) -> Vec<bool> {
        let stances = self.stances(size, from, is_open);
        if self.0 == 1 {
            return stances;
        }
        let mut cells = vec![false; size.count()];
        let reached = size.points().filter(|&at| stances[size.index(at)]);
        reached.flat_map(|at| self.covers(at)).for_each(|at| cells[size.index(at)] = true);
        cells
    }

    /// An open cell that it cannot get to from all others.
    pub fn cut_off(self, size: Size, is_open: impl Fn(Point) -> bool) -> Option<Point> {
        let fits = |&at: &Point| self.fits(size, at, &is_open);
        let mut open = size.points().filter(|&at| is_open(at));
        let Some(first) = size.points().find(fits) else { return open.next() };
        let stances = self.stances(size, first, &is_open);
        let is_reached = |at: Point| size.find(at).is_some_and(|index| stances[index]);
        let over = |(x, y): Point| self.covers((x + 1 - self.0, y + 1 - self.0));
        open.find(|&at| !is_reached(at) && (fits(&at) || !over(at).any(is_reached)))
    }

    fn fits(self, size: Size, stance: Point, is_open: impl Fn(Point) -> bool) -> bool {
        self.covers(stance).all(|at| size.find(at).is_some() && is_open(at))
    }

    fn stances(self, size: Size, from: Point, is_open: impl Fn(Point) -> bool) -> Vec<bool> {
        let (mut seen, mut pending) = (vec![false; size.count()], vec![from]);
        while let Some(at) = pending.pop() {
            if size.find(at).is_some_and(|index| !seen[index]) && self.fits(size, at, &is_open) {
                seen[size.index(at)] = true;
                pending.extend(STEPS.map(|step| plus(at, step)));
            }
        }
        seen
    }
}
