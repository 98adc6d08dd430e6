//! Rooms that are drawn.

use mapwright_core::{Problem, key};
use mapwright_grid::{Point, Size};

use super::{Drawn, Outline};
use crate::Walker;
use crate::assemble::OWN_MARKERS;
use crate::recipe::{Furniture, RoomKind};

const LONGEST_SIDE: usize = 66;

/// What is wrong, and what to do about it.
type Fault = (String, &'static str);

/// A drawing's symbols, each where it was drawn. Walls are left out.
struct Sketch<'a> {
    symbols: Vec<(Point, char)>,
    kind: &'a RoomKind,
    walker: Walker,
    furniture: &'a [(String, Furniture)],
}

/// The drawing as it is, and then in each other way that it may lie.
pub(super) fn turns(
    id: &str,
    kind: &RoomKind,
    walker: Walker,
    furniture: &[(String, Furniture)],
) -> Result<Vec<Outline>, Problem> {
    let Some(text) = &kind.drawing else { return Ok(Vec::new()) };
    let refuse = |(message, help): Fault| {
        Problem::new(key!["rooms", id, "drawing"], format!("in the room `{id}`, {message}"))
            .help(help)
    };
    let rows =
        Vec::from_iter(text.lines().skip_while(|row| row.trim().is_empty()).map(str::trim_end));
    let symbols = (0..)
        .zip(rows)
        .flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, it)| ((x, y), it)));
    let sketch = Sketch {
        symbols: symbols.filter(|&(_, it)| it != '#' && it != ' ').collect(),
        kind,
        walker,
        furniture,
    };
    let poses = (0..8).map(|pose| (pose >= 4, pose % 4));
    let allowed = poses.filter(|&(is_mirrored, turns)| {
        (kind.mirror || !is_mirrored) && (kind.rotate || turns == 0)
    });
    allowed.map(|pose| sketch.outline(pose).map_err(refuse)).collect()
}

fn place((x, y): Point) -> String {
    format!("row {}, column {}", y + 1, x + 1)
}

impl Sketch<'_> {
    fn outline(&self, pose @ (is_mirrored, turns): (bool, u8)) -> Result<Outline, Fault> {
        let posed = |(x, y): Point| {
            (0..turns).fold((if is_mirrored { -x } else { x }, y), |(x, y), _| (-y, x))
        };
        let floor =
            Vec::from_iter(self.symbols.iter().filter(|it| it.1 != '+').map(|it| posed(it.0)));
        let span =
            |of: fn(&Point) -> i32| floor.iter().map(of).min().zip(floor.iter().map(of).max());
        let Some(((left, right), (top, bottom))) = span(|it| it.0).zip(span(|it| it.1)) else {
            return Err((
                "the drawing has no floor".to_owned(),
                "draw it with `.`, or close the wall around it",
            ));
        };
        let size = Size { width: (right - left + 1) as usize, height: (bottom - top + 1) as usize };
        if size.width.max(size.height) + 2 > LONGEST_SIDE {
            return Err((
                format!("the drawing is more than {LONGEST_SIDE} cells across"),
                "make two rooms of it",
            ));
        }
        let mut inside = vec![false; size.count()];
        floor.iter().for_each(|&(x, y)| inside[size.index((x - left, y - top))] = true);
        let own = |at: Point| (posed(at).0 - left, posed(at).1 - top);
        let mut outline = Outline { pose, ..Outline::new(size, inside) };
        self.fill(&mut outline, own)?;
        let blocks = |drawn: Drawn| match drawn {
            Drawn::Furniture(id) => {
                self.furniture[id].1.pattern.makes_tiles() && !self.furniture[id].1.walkable
            }
            other => other == Drawn::Obstacle,
        };
        let mut open = outline.inside.clone();
        outline
            .drawn
            .iter()
            .filter(|it| blocks(it.1))
            .for_each(|it| open[size.index(it.0)] = false);
        let is_open = |at: Point| size.find(at).is_some_and(|index| open[index]);
        // A fault shows in the first pose, in which the room's own cells are only shifted.
        let drawn_at = |(x, y): Point| place((x + left, y + top));
        if let Some(at) = self.walker.cut_off(size, is_open) {
            let help = "join it by `.` as wide as `walker_width`, or make it wall";
            return Err((format!("the floor in {} is cut off from the rest", drawn_at(at)), help));
        }
        let is_tile = |it: Drawn| {
            blocks(it)
                || matches!(it, Drawn::Furniture(id) if self.furniture[id].1.pattern.makes_tiles())
        };
        if let Some(&(at, _)) = outline.drawn.iter().find(|it| !is_tile(it.1) && !is_open(it.0)) {
            return Err((
                format!("the marker in {} lies on something that blocks", drawn_at(at)),
                "move it onto free floor",
            ));
        }
        outline.doorways = self.doorways(&outline, own, is_open)?;
        Ok(outline)
    }

    /// Adds the furniture, the markers and the painted tiles.
    fn fill(&self, outline: &mut Outline, own: impl Fn(Point) -> Point) -> Result<(), Fault> {
        let mut drawn = Vec::new();
        for &(at, symbol) in self.symbols.iter().filter(|it| it.1 != '.' && it.1 != '+') {
            let Some(id) = self.furniture.iter().position(|(_, it)| it.symbol == Some(symbol))
            else {
                if symbol == '\t' {
                    return Err((format!("there is a tab in {}", place(at)), "indent with spaces"));
                }
                return Err((
                    format!("`{symbol}` in {} stands for nothing", place(at)),
                    "give some furniture this `symbol`",
                ));
            };
            drawn.push((own(at), Drawn::Furniture(id)));
        }
        let on_floor = |what: &str, [x, y]: [u16; 2]| {
            let at = (x.into(), y.into());
            let fault = || {
                (format!("the `{what}` in {} lies on no floor", place(at)), "move it into the room")
            };
            Some(own(at)).filter(|&at| outline.has(at)).ok_or_else(fault)
        };
        for (index, it) in self.kind.markers.iter().enumerate() {
            if OWN_MARKERS[3..].contains(&it.marker.as_str()) {
                return Err((
                    format!("a marker is a `{}`, which the plan alone places", it.marker),
                    "give it another type",
                ));
            }
            let tile = self
                .furniture
                .iter()
                .position(|(id, furniture)| *id == it.marker && furniture.pattern.makes_tiles());
            drawn.push((
                on_floor(&it.marker, it.at)?,
                tile.map_or(Drawn::Marker(index), Drawn::Furniture),
            ));
        }
        let painted = self
            .kind
            .painted
            .iter()
            .map(|it| on_floor(&it.tile, it.at))
            .collect::<Result<Vec<_>, _>>()?;
        let obstacles = painted.iter().zip(&self.kind.painted).filter(|it| it.1.blocks);
        drawn.extend(obstacles.map(|(&at, _)| (at, Drawn::Obstacle)));
        (outline.drawn, outline.painted) = (drawn, painted);
        Ok(())
    }

    fn doorways(
        &self,
        outline: &Outline,
        own: impl Fn(Point) -> Point,
        is_open: impl Fn(Point) -> bool,
    ) -> Result<Vec<(Point, usize)>, Fault> {
        let (walker, drawn) =
            (self.walker, self.symbols.iter().filter(|it| it.1 == '+').map(|it| it.0));
        let doors = Vec::from_iter(drawn.clone().map(&own));
        let stances = doors
            .iter()
            .flat_map(|&door| (0..4).map(move |side| (walker.beyond(door, side + 2), side)));
        let span = |&(at, side): &(Point, usize)| walker.span(walker.door(at, side), side, 0);
        let doorways = Vec::from_iter(stances.filter(|it @ &(at, side)| {
            span(it).all(|it| doors.contains(&it))
                && walker.covers(at).all(&is_open)
                && outline.is_doorway(at, side, walker)
        }));
        if let Some(at) =
            drawn.clone().find(|&at| !doorways.iter().flat_map(span).any(|it| it == own(at)))
        {
            let help = "put it into an outer wall, with free floor behind it, and make it as wide as `walker_width`";
            return Err((
                format!("the door in {} does not lead from the floor to the outside", place(at)),
                help,
            ));
        }
        if doorways.is_empty() {
            return Err((
                "the drawing has no door".to_owned(),
                "put a `+` into its wall, or in an editor an object of the class `door`",
            ));
        }
        Ok(doorways)
    }
}
