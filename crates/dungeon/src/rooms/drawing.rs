//! Rooms that are drawn as text.

use mapwright_core::{Problem, key};
use mapwright_grid::{Point, STEPS, Size, plus};

use super::{Outline, reached};
use crate::recipe::{Furniture, RoomKind};

const LONGEST_SIDE: usize = 66;

/// A symbol, and where it stands.
type Mark = (Point, char);

/// The drawing as it is, and then in each other way that it may lie.
pub(super) fn turns(
    id: &str,
    kind: &RoomKind,
    furniture: &[(String, Furniture)],
) -> Result<Vec<Outline>, Problem> {
    let Some(text) = &kind.drawing else { return Ok(Vec::new()) };
    let refuse = |(message, help): (String, &str)| {
        Problem::new(key!["rooms", id, "drawing"], message).help(help)
    };
    let rows =
        Vec::from_iter(text.lines().skip_while(|row| row.trim().is_empty()).map(str::trim_end));
    if rows.len() > LONGEST_SIDE
        || rows.iter().any(|row| row.trim_start().chars().count() > LONGEST_SIDE)
    {
        return Err(refuse((
            format!("the drawing is more than {LONGEST_SIDE} cells across"),
            "make two rooms of it",
        )));
    }
    let marks = (0..)
        .zip(rows)
        .flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, it)| ((x, y), it)));
    let mut marks = Vec::from_iter(marks.filter(|&(_, symbol)| symbol != '#' && symbol != ' '));
    let mut all = Vec::new();
    for _ in 0..if kind.mirror { 2 } else { 1 } {
        for turn in 0..4 {
            if turn == 0 || kind.rotate {
                all.push(outline(&marks, furniture).map_err(refuse)?);
            }
            marks.iter_mut().for_each(|(at, _)| *at = (-at.1, at.0));
        }
        marks.iter_mut().for_each(|(at, _)| at.0 = -at.0);
    }
    Ok(all)
}

fn outline(
    marks: &[Mark],
    furniture: &[(String, Furniture)],
) -> Result<Outline, (String, &'static str)> {
    let place = |(x, y): Point| format!("row {}, column {}", y + 1, x + 1);
    let floor = || marks.iter().filter(|&&(_, symbol)| symbol != '+');
    let span = |of: fn(&Mark) -> i32| floor().map(of).min().zip(floor().map(of).max());
    let (Some((left, right)), Some((top, bottom)), Some(&(first, _))) =
        (span(|it| it.0.0), span(|it| it.0.1), floor().find(|it| it.1 == '.'))
    else {
        return Err(("the drawing has no floor".to_owned(), "draw it with `.`"));
    };
    let size = Size { width: (right - left + 1) as usize, height: (bottom - top + 1) as usize };
    let (own, mut inside) = (|(x, y): Point| (x - left, y - top), vec![false; size.count()]);
    floor().for_each(|&(at, _)| inside[size.index(own(at))] = true);
    let (mut open, mut outline) = (inside.clone(), Outline::new(size, inside));
    for &(at, symbol) in floor().filter(|it| it.1 != '.') {
        let Some(index) = furniture.iter().position(|(_, it)| it.symbol == Some(symbol)) else {
            return Err((
                format!("`{symbol}` in {} stands for nothing", place(at)),
                "give some furniture this `symbol`",
            ));
        };
        open[size.index(own(at))] =
            furniture[index].1.walkable || !furniture[index].1.pattern.makes_tiles();
        outline.drawn.push((own(at), index));
    }
    let walked = reached(size, own(first), |at| open[size.index(at)]);
    if let Some(&(at, _)) =
        floor().find(|it| open[size.index(own(it.0))] && !walked[size.index(own(it.0))])
    {
        return Err((
            format!("the floor in {} is cut off from the rest", place(at)),
            "join it by `.`, or make it wall",
        ));
    }
    for &(at, _) in marks.iter().filter(|it| it.1 == '+') {
        let mut within = (0..4).map(|side| (plus(own(at), STEPS[(side + 2) % 4]), side));
        let leads_in = |&(at, side): &(Point, usize)| {
            size.find(at).is_some_and(|it| open[it]) && outline.is_doorway(at, side)
        };
        let doorway = within.find(leads_in);
        let fault = || {
            (
                format!("the door in {} does not lead from the floor to the outside", place(at)),
                "put it into an outer wall, with free floor behind it",
            )
        };
        outline.doorways.push(doorway.ok_or_else(fault)?);
    }
    if outline.doorways.is_empty() {
        return Err(("the drawing has no door".to_owned(), "put a `+` into its wall"));
    }
    Ok(outline)
}
