//! A drawing in terms of stances, in each of its turns.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use mapwright_core::{KeyPath, Problem, key};

use super::Square;
use super::drawing::{Drawing, fault};
use crate::Settings;
use crate::pool::Pool;
use crate::size::{Point, STEPS, plus, square};

/// A piece that is ready to be stamped.
#[derive(Debug)]
pub(crate) struct Stencil {
    pub(super) id: String,
    /// The piece after no turn, and after one to three if it may be turned.
    pub(super) forms: Vec<Turned>,
}

#[derive(Debug)]
pub(super) struct Turned {
    pub drawing: Drawing,
    /// The stances on its floor, and those that lead out through an entrance.
    pub inside: Vec<Point>,
    /// The first stance beyond each entrance that touches nothing drawn.
    pub porches: Vec<Point>,
}

/// The stencils of the pieces that a map has, the largest first.
pub(crate) fn read(settings: &Settings, pool: &Pool) -> Result<Vec<Stencil>, Problem> {
    let mut stencils = Vec::new();
    let mut exits = usize::from(settings.exit.is_some());
    for (id, piece) in &settings.pieces {
        let key = key!["pieces", id];
        let drawing = Drawing::read(piece, &key, pool)?;
        exits +=
            piece.count as usize * drawing.marks.iter().filter(|mark| mark.kind == "exit").count();
        if exits > 1 {
            return Err(Problem::new(key, "with this piece the cave has more than one exit").help(
                "keep one: the key `exit`, or one `exit` marker in a piece with `count = 1`",
            ));
        }
        if piece.count > 0 {
            let turns = std::iter::successors(Some(drawing), |drawing| Some(drawing.turned()));
            let forms = turns.take(if piece.rotate { 4 } else { 1 });
            let forms =
                forms.map(|drawing| Turned::new(drawing, settings.walker_width as i32, &key));
            stencils.push(Stencil { id: id.clone(), forms: forms.collect::<Result<_, _>>()? });
        }
    }
    stencils.sort_by_key(|stencil| Reverse(stencil.forms[0].drawing.size.count()));
    Ok(stencils)
}

impl Turned {
    fn new(drawing: Drawing, walker: i32, key: &KeyPath) -> Result<Self, Problem> {
        let for_walker = format!("for a walker of width {walker}");
        let (mut inside, mut porches) = (BTreeSet::new(), BTreeSet::new());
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
                porches.extend(way.pop());
                inside.extend(way);
            }
        }
        if porches.is_empty() {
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
            drawing.drawn().find(|&(cell, square)| square.is_walkable() && !is_reached(cell))
        {
            return Err(fault(key, cell, &format!("has no way to an entrance {for_walker}"))
                .help("open a way to it, or make it rock"));
        }
        Ok(Self { drawing, inside: Vec::from_iter(inside), porches: Vec::from_iter(porches) })
    }
}

fn stances_over(cell: Point, walker: i32) -> impl Iterator<Item = Point> {
    square(plus(cell, (1 - walker, 1 - walker)), walker)
}

fn is_on_floor(drawing: &Drawing, stance: Point, walker: i32) -> bool {
    square(stance, walker).all(|cell| drawing.at(cell).is_walkable())
}

/// Each straight run of stances from the floor, through an entrance, to a porch.
fn ways_out(drawing: &Drawing, entrance: Point, walker: i32) -> Vec<Vec<Point>> {
    let under = |stance| square(stance, walker).map(|cell| drawing.at(cell));
    let is_free = |&stance: &Point| {
        under(stance).all(|square| square == Square::Blank || square.is_walkable())
    };
    let is_porch = |&stance: &Point| under(stance).all(|square| square == Square::Blank);
    let mut ways = Vec::new();
    for (east, south) in
        STEPS.into_iter().filter(|&step| drawing.at(plus(entrance, step)) == Square::Blank)
    {
        for first in
            stances_over(entrance, walker).filter(|&stance| is_on_floor(drawing, stance, walker))
        {
            let way: Vec<_> =
                (0..=walker).map(|step| plus(first, (east * step, south * step))).collect();
            if way.iter().all(is_free) && way.last().is_some_and(is_porch) {
                ways.push(way);
            }
        }
    }
    ways
}
