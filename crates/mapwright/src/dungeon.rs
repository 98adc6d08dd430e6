//! Dungeons, as a game reads them.

use crate::kinds::dungeon::Dungeon;
use crate::map::typed::{
    damaged, require_kind, require_layers, require_links, require_markers, require_shape,
    typed_cells, typed_map,
};
use crate::{Cell, Entry, Error, Fields, Link, Map, Marker, Shape};

/// A map of the kind `dungeon`. It also has the methods of [`Map`].
///
/// ```
/// use mapwright::{DungeonMap, Recipe};
///
/// let dungeon = DungeonMap::generate(&Recipe::preset("temple")?, 7)?;
/// for gate in dungeon.gates() {
///     let key = dungeon.keys().find(|key| key.name == gate.needs).unwrap();
///     println!("{:?} opens {:?}", key.cell.coordinates(), gate.cell.coordinates());
/// }
/// assert_eq!(dungeon.exit().room().unwrap().role, "exit");
/// # Ok::<(), mapwright::Error>(())
/// ```
#[derive(Clone, PartialEq)]
pub struct DungeonMap {
    map: Map,
    start: usize,
    exit: usize,
}

/// One cell of a [`DungeonMap`].
pub type DungeonCell<'a> = Cell<'a, DungeonMap>;

typed_map!(DungeonMap, Dungeon, |dungeon| &dungeon.map);
typed_cells!(DungeonMap, DungeonCell, on a grid);

impl DungeonMap {
    /// Reads a dungeon, generated or loaded.
    pub fn new(map: Map) -> Result<Self, Error> {
        require_kind::<Dungeon>(&map)?;
        require_shape(&map, Shape::Square, "square")?;
        require_layers::<bool>(&map, &["walkable"])?;
        require_layers::<Entry>(&map, &["tile"])?;
        require_layers::<i32>(&map, &["room"])?;
        require_layers::<u32>(&map, &["floor"])?;
        let find = |kind| {
            map.markers_of(kind)
                .next()
                .map(|it| it.cell)
                .ok_or_else(|| damaged(format!("`markers` has no `{kind}`")))
        };
        let dungeon = Self { start: find("start")?, exit: find("exit")?, map };
        require_markers(&dungeon, |marker| match marker.kind {
            "room" => dungeon.room(marker).map(drop),
            "key" => dungeon.key(marker).map(drop),
            "gate" => dungeon.gate(marker).map(drop),
            _ => dungeon.thing(marker).map(drop),
        })?;
        require_links(&dungeon, "passage", |link| dungeon.passage(link))?;
        Ok(dungeon)
    }

    /// Where the player starts.
    pub fn start(&self) -> DungeonCell<'_> {
        Cell::new(self, self.start)
    }

    /// The way out.
    pub fn exit(&self) -> DungeonCell<'_> {
        Cell::new(self, self.exit)
    }

    /// Its rooms.
    pub fn rooms(&self) -> impl Iterator<Item = Room<'_>> {
        self.markers_of("room").flat_map(|marker| self.room(marker))
    }

    /// Its keys, switches and abilities.
    pub fn keys(&self) -> impl Iterator<Item = Key<'_>> {
        self.markers_of("key").flat_map(|marker| self.key(marker))
    }

    /// What those open.
    pub fn gates(&self) -> impl Iterator<Item = Gate<'_>> {
        self.markers_of("gate").flat_map(|marker| self.gate(marker))
    }

    /// Its stairs, pits and ledges.
    pub fn passages(&self) -> impl Iterator<Item = Passage<'_>> {
        self.links_of("passage").flat_map(|link| self.passage(link))
    }

    /// All other markers: `door`, `secret_door`, furniture, and those of drawn rooms.
    pub fn things(&self) -> impl Iterator<Item = Thing<'_>> {
        let others = self
            .markers()
            .filter(|it| !matches!(it.kind, "start" | "exit" | "room" | "key" | "gate"));
        others.flat_map(|marker| self.thing(marker))
    }

    fn room<'a>(&'a self, Marker { cell, fields, .. }: Marker<'a>) -> Result<Room<'a>, Error> {
        Ok(Room {
            number: fields.get("room")?,
            role: fields.get("role")?,
            kind: fields.get("kind")?,
            name: fields.get("name")?,
            theme: fields.get("theme")?,
            depth: fields.get("depth")?,
            middle: Cell::new(self, cell),
            bounds: fields.get("bounds")?,
            data: fields.data(),
        })
    }

    fn key<'a>(&'a self, Marker { cell, fields, .. }: Marker<'a>) -> Result<Key<'a>, Error> {
        let (name, style, is_spent) =
            (fields.get("name")?, fields.get("style")?, fields.get::<Option<bool>>("spent")?);
        Ok(Key {
            name,
            style,
            is_spent: is_spent == Some(true),
            cell: Cell::new(self, cell),
            data: fields.data(),
        })
    }

    fn gate<'a>(&'a self, Marker { cell, fields, .. }: Marker<'a>) -> Result<Gate<'a>, Error> {
        Ok(Gate {
            needs: fields.get("needs")?,
            cell: Cell::new(self, cell),
            bounds: fields.get("bounds")?,
        })
    }

    fn passage<'a>(
        &'a self,
        Link { from, to, fields, .. }: Link<'a>,
    ) -> Result<Passage<'a>, Error> {
        Ok(Passage {
            style: fields.get("style")?,
            from: Cell::new(self, from),
            to: Cell::new(self, to),
        })
    }

    fn thing<'a>(&'a self, Marker { kind, cell, fields }: Marker<'a>) -> Result<Thing<'a>, Error> {
        Ok(Thing {
            kind,
            cell: Cell::new(self, cell),
            level: fields.get("level")?,
            data: fields.data(),
        })
    }
}

impl<'a> DungeonCell<'a> {
    /// Whether a player can stand on it, once every gate is open.
    pub fn is_walkable(self) -> bool {
        self.get("walkable")
    }

    /// What it is, such as `wall` or `bridge`.
    pub fn tile(self) -> Entry<'a> {
        self.get("tile")
    }

    /// Its floor, from 0.
    pub fn floor(self) -> u32 {
        self.get("floor")
    }

    /// The room that it lies in. Walls, doorways and corridors lie in none.
    pub fn room(self) -> Option<Room<'a>> {
        let number = u32::try_from(self.get::<i32>("room")).ok()?;
        self.map.rooms().find(|room| room.number == number)
    }
}

/// A room of a dungeon.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Room<'a> {
    /// Its number in the layer `room`.
    pub number: u32,
    /// Its id in the recipe's `roles`.
    pub role: &'a str,
    /// Its id in `rooms`.
    pub kind: &'a str,
    /// Its name in a written plan.
    pub name: Option<&'a str>,
    /// Its id in `themes`.
    pub theme: Option<&'a str>,
    /// The ways from the start to it.
    pub depth: u32,
    /// The walkable cell nearest to its middle.
    pub middle: DungeonCell<'a>,
    /// The column, row, width and height of its floor.
    pub bounds: [i32; 4],
    /// The recipe's `data` for it.
    pub data: Fields<'a>,
}

/// Something that opens a dungeon's gates.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Key<'a> {
    /// What its gates need.
    pub name: &'a str,
    /// `key`, `small`, `switch` or `ability`.
    pub style: &'a str,
    /// Whether a gate uses it up.
    pub is_spent: bool,
    /// Where it lies.
    pub cell: DungeonCell<'a>,
    /// The recipe's `data` for it.
    pub data: Fields<'a>,
}

/// A doorway that needs a [`Key`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Gate<'a> {
    /// The name of that key.
    pub needs: &'a str,
    /// Its first cell.
    pub cell: DungeonCell<'a>,
    /// The column, row, width and height of all that it blocks.
    pub bounds: [i32; 4],
}

/// One way between two cells of a dungeon that no step joins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Passage<'a> {
    /// `stairs`, `pit` or `ledge`. Stairs have one in each direction.
    pub style: &'a str,
    /// Where it begins.
    pub from: DungeonCell<'a>,
    /// Where it ends.
    pub to: DungeonCell<'a>,
}

/// A door, or something that lies in a dungeon's room.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Thing<'a> {
    /// The type of its marker.
    pub kind: &'a str,
    /// Where it is.
    pub cell: DungeonCell<'a>,
    /// Its level, if its furniture has one.
    pub level: Option<i32>,
    /// The recipe's `data` for it.
    pub data: Fields<'a>,
}
