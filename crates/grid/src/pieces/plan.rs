//! A drawing in terms of stances, in each of its turns.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use mapwright_core::{KeyPath, Problem, key};
use serde::Serialize;

use super::drawing::{Drawing, fault};
use super::{DrawnCell, Piece};
use crate::tiles::TilePool;
use crate::{Point, STEPS, plus, square};

/// A piece that is ready to be stamped. In a stage's digest it is its `number`.
#[derive(Debug, Serialize)]
#[serde(transparent)]
pub struct PiecePlan {
    /// Its place in what [`read`] gives.
    number: usize,
    /// What the recipe calls it.
    #[serde(skip)]
    pub id: String,
    /// What the recipe says of it.
    #[serde(skip)]
    pub settings: Piece,
    /// The piece after no turn, and after one to three if it may be turned.
    #[serde(skip)]
    pub(super) forms: Vec<Turned>,
}

impl PiecePlan {
    /// How many markers of a type one copy has.
    pub fn count_markers(&self, kind: &str) -> usize {
        self.forms[0].drawing.markers.iter().filter(|marker| marker.kind == kind).count()
    }
}

#[derive(Debug)]
pub(super) struct Turned {
    pub drawing: Drawing,
    /// The stances on its floor, and those that lead out through an entrance.
    pub inside: Vec<Point>,
    /// The first stance beyond each entrance that touches nothing drawn.
    pub approaches: Vec<Approach>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Approach {
    pub at: Point,
    /// One step on, away from the entrance.
    pub outward: Point,
}

/// The pieces whose `count` is not 0, the largest first, for a walker of this width. No drawing may
/// hold a marker of a `reserved` type, which the generator alone places.
pub fn read(
    pieces: &BTreeMap<String, Piece>,
    pool: &TilePool,
    walker: u32,
    reserved: &[&str],
) -> Result<Vec<PiecePlan>, Problem> {
    let mut plans = Vec::new();
    for (id, piece) in pieces {
        let key = key!["pieces", id];
        let drawing = Drawing::read(piece, &key, pool, reserved)?;
        if piece.count > 0 {
            let turns = std::iter::successors(Some(drawing), |drawing| Some(drawing.turned()));
            let turns = turns.take(if piece.rotate { 4 } else { 1 });
            let forms = turns.map(|drawing| Turned::new(drawing, walker as i32, &key));
            let forms = forms.collect::<Result<_, _>>()?;
            plans.push(PiecePlan { number: 0, id: id.clone(), settings: piece.clone(), forms });
        }
    }
    plans.sort_by_key(|plan| Reverse(plan.forms[0].drawing.size.count()));
    plans.iter_mut().enumerate().for_each(|(number, plan)| plan.number = number);
    Ok(plans)
}

impl Turned {
    fn new(drawing: Drawing, walker: i32, key: &KeyPath) -> Result<Self, Problem> {
        let for_walker = format!("for a walker of width {walker}");
        let (mut inside, mut approaches) = (BTreeSet::new(), BTreeSet::new());
        for entrance in drawing.entrances() {
            let ways = ways_out(&drawing, entrance, walker);
            if ways.is_empty() {
                return Err(fault(
                    key,
                    entrance,
                    &format!("is an entrance with no way out {for_walker}"),
                )
                .help("put entrances on the outer edge, as wide as `walker_width`"));
            }
            for mut way in ways {
                let ((x, y), (u, v)) = (way[0], way[1]);
                approaches.extend(way.pop().map(|at| Approach { at, outward: (u - x, v - y) }));
                inside.extend(way);
            }
        }
        if approaches.is_empty() {
            let problem = Problem::new(key.join("drawing"), "the drawing has no entrance");
            return Err(problem
                .help("mark a cell of its edge with `+`; in Tiled, with the class `entrance`"));
        }
        let mut frontier = Vec::from_iter(inside.iter().copied());
        while let Some(stance) = frontier.pop() {
            let next = STEPS.map(|step| plus(stance, step)).into_iter();
            frontier.extend(
                next.filter(|&next| is_on_floor(&drawing, next, walker) && inside.insert(next)),
            );
        }
        let is_reached = |cell| stances_over(cell, walker).any(|stance| inside.contains(&stance));
        if let Some((cell, _)) =
            drawing.drawn().find(|&(cell, drawn)| drawn.is_walkable() && !is_reached(cell))
        {
            return Err(fault(key, cell, &format!("has no way to an entrance {for_walker}"))
                .help("open a way to it, or make it rock"));
        }
        Ok(Self { drawing, inside: Vec::from_iter(inside), approaches: Vec::from_iter(approaches) })
    }
}

fn stances_over(cell: Point, walker: i32) -> impl Iterator<Item = Point> {
    square(plus(cell, (1 - walker, 1 - walker)), walker)
}

fn is_on_floor(drawing: &Drawing, stance: Point, walker: i32) -> bool {
    square(stance, walker).all(|cell| drawing.at(cell).is_walkable())
}

/// Each straight run of stances from the floor, through an entrance, to an approach.
fn ways_out(drawing: &Drawing, entrance: Point, walker: i32) -> Vec<Vec<Point>> {
    let under = |stance| square(stance, walker).map(|cell| drawing.at(cell));
    let is_free = |&stance: &Point| {
        under(stance).all(|drawn| drawn == DrawnCell::Blank || drawn.is_walkable())
    };
    let is_approach = |&stance: &Point| under(stance).all(|drawn| drawn == DrawnCell::Blank);
    let mut ways = Vec::new();
    for (east, south) in
        STEPS.into_iter().filter(|&step| drawing.at(plus(entrance, step)) == DrawnCell::Blank)
    {
        for first in
            stances_over(entrance, walker).filter(|&stance| is_on_floor(drawing, stance, walker))
        {
            let way: Vec<_> =
                (0..=walker).map(|step| plus(first, (east * step, south * step))).collect();
            if way.iter().all(is_free) && way.last().is_some_and(is_approach) {
                ways.push(way);
            }
        }
    }
    ways
}
