//! One cell of a typed map.

use std::hash::{Hash, Hasher};
use std::ops::Deref;
use std::{fmt, iter};

use mapwright_map::{Cell as CellId, walk};

use crate::{Entry, Layer, LayerValue, Map};

/// One cell of a map of the type `M`. What else it tells depends on that type: see
/// [`HexCell`](crate::HexCell), [`CaveCell`](crate::CaveCell), [`RuleCell`](crate::RuleCell) and
/// [`WorldCell`](crate::WorldCell).
pub struct Cell<'a, M> {
    pub(crate) map: &'a M,
    index: usize,
}

impl<'a, M: Deref<Target = Map>> Cell<'a, M> {
    /// The index must be one of the map's.
    pub(crate) fn new(map: &'a M, index: usize) -> Self {
        Self { map, index }
    }

    /// Its number in the map.
    pub fn index(self) -> usize {
        self.index
    }

    /// Where its middle lies, as [`Map::position`] gives it.
    pub fn position(self) -> [f64; 3] {
        self.map.position(self.index).expect("a cell is one of its map's")
    }

    /// The cells that touch it.
    pub fn adjacent(self) -> impl Iterator<Item = Self> {
        self.map.neighbours(self.index).map(move |index| Self { index, ..self })
    }

    /// The cells of a path with the fewest steps from here to `goal`, both included. Each cell
    /// after the first is `passable`. `None` if there is no such path.
    pub fn path_to(self, goal: Self, passable: impl Fn(Self) -> bool) -> Option<Vec<Self>> {
        let (at, start) = (|cell: CellId| Self::new(self.map, cell.index()), self.id());
        let mut before = vec![None; self.map.cell_count()];
        let mut arrived = goal == self;
        walk::flood(&self.map.0.space, &mut vec![start], &crate::CancelToken::new(), |from, to| {
            let enters =
                !arrived && to != start && before[to.index()].is_none() && passable(at(to));
            if enters {
                (before[to.index()], arrived) = (Some(from), at(to) == goal);
            }
            enters
        })
        .ok()?;
        let back = iter::successors(arrived.then_some(goal), |cell| before[cell.index].map(at));
        let mut path = Vec::from_iter(back);
        path.reverse();
        arrived.then_some(path)
    }

    pub(crate) fn id(self) -> CellId {
        CellId(self.index as u32)
    }

    /// Its value in a layer that the typed map has checked as this type.
    pub(crate) fn get<T: LayerValue<'a>>(self, layer: &str) -> T {
        Layer::checked_before(&self.map.0.layers[layer]).at(self)
    }

    /// Its entry in a layer whose first entry stands for nothing.
    pub(crate) fn unless_first(self, layer: &str) -> Option<Entry<'a>> {
        (self.get::<i32>(layer) != 0).then(|| self.get(layer))
    }
}

impl<M> From<Cell<'_, M>> for usize {
    fn from(cell: Cell<'_, M>) -> Self {
        cell.index
    }
}

impl<M> Clone for Cell<'_, M> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<M> Copy for Cell<'_, M> {}

/// Cells are equal if they have the same number.
impl<M> PartialEq for Cell<'_, M> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

impl<M> Eq for Cell<'_, M> {}

impl<M> Hash for Cell<'_, M> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.index.hash(hasher);
    }
}

impl<M> fmt::Debug for Cell<'_, M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Cell({})", self.index)
    }
}
