//! A piece's drawing, read from its text.

use mapwright_core::{KeyPath, Problem};
use mapwright_recipe::Data;

use super::Piece;
use crate::tiles::{LaidTile, TileId, TilePool};
use crate::{Point, Size};

/// The most cells along one side of a drawing.
const LONGEST_SIDE: usize = 128;

/// What one character says of its cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrawnCell {
    /// Whatever the map has.
    Blank,
    /// Not open.
    Rock,
    /// Open, with a tile that blocks.
    Blocked(DrawnTile),
    /// Walkable, perhaps with a stated tile.
    Floor(Option<DrawnTile>),
    /// Floor that leads out.
    Entrance(Option<DrawnTile>),
}

/// A tile that a drawing states.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DrawnTile {
    tile: TileId,
    turns: u8,
    /// Whether it turns with its piece.
    follows: bool,
}

impl DrawnCell {
    fn turned(self) -> Self {
        let turn = |it: DrawnTile| DrawnTile { turns: (it.turns + u8::from(it.follows)) % 4, ..it };
        match self {
            Self::Blank | Self::Rock => self,
            Self::Blocked(tile) => Self::Blocked(turn(tile)),
            Self::Floor(tile) => Self::Floor(tile.map(turn)),
            Self::Entrance(tile) => Self::Entrance(tile.map(turn)),
        }
    }

    pub(super) fn is_walkable(self) -> bool {
        matches!(self, Self::Floor(_) | Self::Entrance(_))
    }

    /// The tile that the drawing states.
    pub fn tile(self) -> Option<LaidTile> {
        let DrawnTile { tile, turns, .. } = match self {
            Self::Blank | Self::Rock => return None,
            Self::Blocked(tile) => tile,
            Self::Floor(tile) | Self::Entrance(tile) => tile?,
        };
        Some(LaidTile { tile, turns })
    }
}

#[derive(Clone, Debug)]
pub(super) struct DrawnMarker {
    pub kind: String,
    pub at: Point,
    pub data: Data,
}

#[derive(Clone, Debug)]
pub(super) struct Drawing {
    pub size: Size,
    cells: Vec<DrawnCell>,
    pub markers: Vec<DrawnMarker>,
}

impl Drawing {
    pub fn read(
        piece: &Piece,
        key: &KeyPath,
        pool: &TilePool,
        reserved: &[&str],
    ) -> Result<Self, Problem> {
        let rows = piece.rows();
        let size = Size { width: rows.iter().map(Vec::len).max().unwrap_or(0), height: rows.len() };
        if size.count() == 0 || size.width.max(size.height) > LONGEST_SIDE {
            let message = format!("the drawing has {} x {} cells", size.width, size.height);
            let help =
                format!("give a `drawing` or a `file` with 1 to {LONGEST_SIDE} cells a side");
            return Err(Problem::new(key.join("drawing"), message).help(help));
        }
        let alphabet = alphabet(piece, key, pool)?;
        let mut drawing = Self { size, cells: Vec::new(), markers: Vec::new() };
        for at @ (x, y) in size.points() {
            let letter = rows[y as usize].get(x as usize).copied().unwrap_or(' ');
            let Some(&(_, drawn)) = alphabet.iter().find(|(known, _)| *known == letter) else {
                return Err(fault(key, at, &format!("has {letter:?}, which stands for nothing"))
                    .help("use `#`, `.`, `+` or a space, or add the character to the piece's `legend`"));
            };
            drawing.cells.push(drawn);
            if let Some(symbol) = piece.legend.get(&letter.to_string())
                && let Some(kind) = symbol.marker.clone()
            {
                drawing.markers.push(DrawnMarker { kind, at, data: symbol.data.clone() });
            }
        }
        drawing.markers.extend(piece.markers.iter().map(|marker| {
            let [x, y] = marker.at.map(|along| along.min(1 << 30) as i32);
            DrawnMarker { kind: marker.marker.clone(), at: (x, y), data: marker.data.clone() }
        }));
        drawing.markers.iter().try_for_each(|mark| drawing.admit(mark, key, reserved))?;
        Ok(drawing)
    }

    fn admit(&self, mark: &DrawnMarker, key: &KeyPath, reserved: &[&str]) -> Result<(), Problem> {
        let has = format!("has a marker `{}`", mark.kind);
        if !self.at(mark.at).is_walkable() {
            let problem = fault(key, mark.at, &format!("{has}, but is not walkable"));
            return Err(problem.help("move the marker onto the floor"));
        }
        if mark.kind == "piece" || reserved.contains(&mark.kind.as_str()) {
            let problem = fault(key, mark.at, &format!("{has}, which only the generator places"));
            return Err(problem.help("give the marker another type"));
        }
        Ok(())
    }

    /// The cell at any point. Outside the drawing it is blank.
    pub fn at(&self, point: Point) -> DrawnCell {
        self.size.find(point).map_or(DrawnCell::Blank, |index| self.cells[index])
    }

    /// The cells that are not blank.
    pub fn drawn(&self) -> impl Iterator<Item = (Point, DrawnCell)> {
        self.size
            .points()
            .zip(self.cells.iter().copied())
            .filter(|&(_, drawn)| drawn != DrawnCell::Blank)
    }

    pub fn entrances(&self) -> impl Iterator<Item = Point> {
        self.drawn().filter(|(_, drawn)| matches!(drawn, DrawnCell::Entrance(_))).map(|(at, _)| at)
    }

    /// The drawing after a quarter turn clockwise.
    pub fn turned(&self) -> Self {
        let last_row = self.size.height as i32 - 1;
        let size = Size { width: self.size.height, height: self.size.width };
        let cells = size.points().map(|(x, y)| self.at((y, last_row - x)).turned()).collect();
        let turn = |mark: &DrawnMarker| DrawnMarker {
            at: (last_row - mark.at.1, mark.at.0),
            ..mark.clone()
        };
        Self { size, cells, markers: self.markers.iter().map(turn).collect() }
    }
}

/// Every character that the drawing may hold.
fn alphabet(
    piece: &Piece,
    key: &KeyPath,
    pool: &TilePool,
) -> Result<Vec<(char, DrawnCell)>, Problem> {
    let tile = |name: &Option<String>, key: &KeyPath| {
        let tile = name.as_ref().map(|name| pool.named(name, key.join("tile"))).transpose()?;
        Ok::<_, Problem>(tile.map(|tile| DrawnTile { tile, turns: 0, follows: false }))
    };
    let blocking = |tile: Option<DrawnTile>| tile.filter(|it| pool.blocks(it.tile));
    let floor = tile(&piece.tile, key)?;
    if blocking(floor).is_some() {
        let problem = Problem::new(key.join("tile"), "the tile of a piece's floor must not block");
        return Err(problem.help("give a blocking tile a character of its own in `legend`"));
    }
    let mut alphabet = vec![
        (' ', DrawnCell::Blank),
        ('#', DrawnCell::Rock),
        ('.', DrawnCell::Floor(floor)),
        ('+', DrawnCell::Entrance(floor)),
    ];
    for (text, symbol) in &piece.legend {
        let key = key.join("legend").join(text);
        let letter = text.parse::<char>().ok().filter(|letter| !" #.+".contains(*letter));
        let letter = letter.ok_or_else(|| {
            Problem::new(key.clone(), format!("{text:?} cannot be a key of a legend"))
                .help("use one character other than `#`, `.`, `+` and space")
        })?;
        let mut tile = tile(&symbol.tile, &key)?.or(floor);
        if let Some(turns) = symbol.turns {
            Problem::unless_within(key.join("turns"), turns, 0..=3)?;
            let lacking = || Problem::new(key.join("turns"), "there is no `tile` to turn");
            let stated = tile.ok_or_else(lacking)?.tile;
            tile = Some(DrawnTile { tile: stated, turns, follows: pool.rotates(stated) });
        }
        let drawn = match (blocking(tile), symbol.entrance) {
            (None, false) => DrawnCell::Floor(tile),
            (None, true) => DrawnCell::Entrance(tile),
            (Some(tile), false) => DrawnCell::Blocked(tile),
            (Some(_), true) => {
                return Err(Problem::new(key, "the tile of an entrance must not block"));
            }
        };
        alphabet.push((letter, drawn));
    }
    Ok(alphabet)
}

/// A problem with one cell of a drawing.
pub(super) fn fault(key: &KeyPath, (x, y): Point, what: &str) -> Problem {
    Problem::new(
        key.join("drawing"),
        format!("the drawing's cell in column {x}, row {y} (from 0) {what}"),
    )
}
