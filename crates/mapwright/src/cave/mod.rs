//! Caves, as a game reads them.

mod fog;
mod invent;

pub use fog::Fog;
pub use invent::Inventor;
use mapwright_cave::Settings;

use crate::kinds::cave::Cave;
use crate::map::typed::{
    damaged, require_kind, require_layers, require_markers, require_shape, typed_cells, typed_map,
};
use crate::{Cell, Entry, Error, Fields, Map, Marker, Recipe, Shape};

/// A map of the kind `cave`. It also has the methods of [`Map`].
///
/// ```
/// use mapwright::{CaveCell, CaveMap, Recipe};
///
/// let cave = CaveMap::generate(&Recipe::preset("caves")?, 7)?;
/// let way_out = cave.start().path_to(cave.exit(), CaveCell::is_walkable).unwrap();
/// println!("{} steps to the {}", way_out.len() - 1, cave.exit().biome().label());
/// for spawn in cave.spawns() {
///     println!("{} at {:?}", spawn.name.unwrap_or(spawn.kind), spawn.cell.coordinates());
/// }
/// # Ok::<(), mapwright::Error>(())
/// ```
#[derive(Clone, PartialEq)]
pub struct CaveMap {
    map: Map,
    start: usize,
    exit: usize,
}

/// One cell of a [`CaveMap`].
pub type CaveCell<'a> = Cell<'a, CaveMap>;

typed_map!(CaveMap, Cave, |cave| &cave.map);
typed_cells!(CaveMap, CaveCell, on a grid);

/// What a marker is. A recipe names its own spawns and drawn markers, so their fields tell
/// them apart.
#[derive(PartialEq)]
enum Role {
    Spawn,
    Drawn,
    Chamber,
    Piece,
    Other,
}

impl Role {
    fn of(marker: &Marker) -> Self {
        match marker.kind {
            _ if marker.fields.0.contains_key("steps") => Self::Spawn,
            _ if marker.fields.0.contains_key("piece") => Self::Drawn,
            "chamber" => Self::Chamber,
            "piece" => Self::Piece,
            _ => Self::Other,
        }
    }
}

impl CaveMap {
    /// Reads a cave, generated or loaded.
    pub fn new(map: Map) -> Result<Self, Error> {
        require_kind::<Cave>(&map)?;
        require_shape(&map, Shape::Square, "square")?;
        require_layers::<bool>(&map, &["open", "walkable"])?;
        require_layers::<Entry>(&map, &["biome", "tile"])?;
        require_layers::<u32>(&map, &["rotation"])?;
        let find = |kind| {
            let first = map.markers_of(kind).next().map(|marker| marker.cell);
            first.ok_or_else(|| damaged(format!("`markers` has no `{kind}`")))
        };
        let cave = Self { start: find("start")?, exit: find("exit")?, map };
        require_markers(&cave, |marker| match Role::of(&marker) {
            Role::Spawn => cave.spawn(marker).map(drop),
            Role::Drawn => cave.drawn(marker).map(drop),
            Role::Chamber => cave.chamber(marker).map(drop),
            Role::Piece => cave.piece(marker).map(drop),
            Role::Other => Ok(()),
        })?;
        Ok(cave)
    }

    /// Where the player starts.
    pub fn start(&self) -> CaveCell<'_> {
        Cell::new(self, self.start)
    }

    /// The way out.
    pub fn exit(&self) -> CaveCell<'_> {
        Cell::new(self, self.exit)
    }

    /// The rooms that were carved.
    pub fn chambers(&self) -> impl Iterator<Item = Chamber<'_>> {
        self.in_role(Role::Chamber).flat_map(|marker| self.chamber(marker))
    }

    /// The rooms that the recipe draws.
    pub fn pieces(&self) -> impl Iterator<Item = SetPiece<'_>> {
        self.in_role(Role::Piece).flat_map(|marker| self.piece(marker))
    }

    /// What is marked in those drawings.
    pub fn piece_markers(&self) -> impl Iterator<Item = PieceMarker<'_>> {
        self.in_role(Role::Drawn).flat_map(|marker| self.drawn(marker))
    }

    /// The monsters, the treasure, and whatever else the recipe's `spawns` scatter.
    pub fn spawns(&self) -> impl Iterator<Item = Spawn<'_>> {
        self.in_role(Role::Spawn).flat_map(|marker| self.spawn(marker))
    }

    fn in_role(&self, role: Role) -> impl Iterator<Item = Marker<'_>> {
        self.markers().filter(move |marker| Role::of(marker) == role)
    }

    fn chamber(&self, Marker { cell, fields, .. }: Marker) -> Result<Chamber<'_>, Error> {
        Ok(Chamber { cell: Cell::new(self, cell), radius: fields.get("radius")? })
    }

    fn piece<'a>(&'a self, Marker { cell, fields, .. }: Marker<'a>) -> Result<SetPiece<'a>, Error> {
        Ok(SetPiece {
            name: fields.get("name")?,
            entrance: Cell::new(self, cell),
            origin: fields.get("origin")?,
            size: fields.get("size")?,
            rotation: fields.get("rotation")?,
            data: fields.data(),
        })
    }

    fn drawn<'a>(&'a self, marker: Marker<'a>) -> Result<PieceMarker<'a>, Error> {
        let Marker { kind, cell, fields } = marker;
        let (piece, data) = (fields.get("piece")?, fields.data());
        Ok(PieceMarker { kind, piece, cell: Cell::new(self, cell), data })
    }

    fn spawn<'a>(&'a self, Marker { kind, cell, fields }: Marker<'a>) -> Result<Spawn<'a>, Error> {
        Ok(Spawn {
            kind,
            name: fields.get("name")?,
            cell: Cell::new(self, cell),
            steps: fields.get("steps")?,
            level: fields.get("level")?,
            pack: fields.get("pack")?,
            data: fields.data(),
        })
    }
}

impl<'a> CaveCell<'a> {
    /// Whether it is floor, and not rock.
    pub fn is_open(self) -> bool {
        self.get("open")
    }

    /// Whether it is floor that can be walked on.
    pub fn is_walkable(self) -> bool {
        self.get("walkable")
    }

    /// Its biome. Rock has one too.
    pub fn biome(self) -> Entry<'a> {
        self.get("biome")
    }

    /// The tile that lies on it, unless it is rock.
    pub fn tile(self) -> Option<Entry<'a>> {
        self.unless_first("tile")
    }

    /// The tile's quarter turns clockwise.
    pub fn rotation(self) -> u32 {
        self.get("rotation")
    }
}

/// A room that was carved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Chamber<'a> {
    /// Its middle.
    pub cell: CaveCell<'a>,
    /// About how many cells its wall lies from there.
    pub radius: u32,
}

/// A room that the recipe draws.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct SetPiece<'a> {
    /// Its id in the recipe's `pieces`.
    pub name: &'a str,
    /// Its first entrance.
    pub entrance: CaveCell<'a>,
    /// The column and the row of its top left corner.
    pub origin: [i32; 2],
    /// Its width and height, as it lies.
    pub size: [u32; 2],
    /// Its quarter turns clockwise.
    pub rotation: u32,
    /// The recipe's `data` for it.
    pub data: Fields<'a>,
}

/// Something that is marked in a [`SetPiece`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PieceMarker<'a> {
    /// What the drawing calls it.
    pub kind: &'a str,
    /// The name of the piece.
    pub piece: &'a str,
    /// Where it is.
    pub cell: CaveCell<'a>,
    /// The recipe's `data` for it.
    pub data: Fields<'a>,
}

/// One thing that the recipe's `spawns` have placed.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Spawn<'a> {
    /// Its id in `spawns`.
    pub kind: &'a str,
    /// Its line of that spawn's table, if there is a table.
    pub name: Option<&'a str>,
    /// Where it is.
    pub cell: CaveCell<'a>,
    /// The fewest steps to it from the start.
    pub steps: u32,
    /// Its level, if the spawn has `levels`.
    pub level: Option<u32>,
    /// The number of its pack among those of its kind, if it is in one.
    pub pack: Option<u32>,
    /// The recipe's `data` for it.
    pub data: Fields<'a>,
}

impl Recipe {
    /// In a cave's recipe, the fingerprint of the biomes and tiles, with their images. It does not
    /// depend on which files they came from. Machines that agree on it have the same pool.
    pub fn pool_digest(&self) -> Option<String> {
        self.cave_settings().ok().map(|settings| settings.pool_digest().to_string())
    }

    pub(crate) fn cave_settings(&self) -> Result<&Settings, Error> {
        Ok(&self.planned::<Cave>()?.settings)
    }
}
