//! A dungeon as a graph. An *area* is a gate, a secret door, or floor that hangs together without them.

use mapwright_map::{Cell, Grid, Map, MapError, Marker, Shape};

const NO_AREA: u32 = u32::MAX;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Lock {
    None,
    Secret,
    /// By its index.
    Gate(usize),
}

/// A gate, with a bit for each key that is kept and opens it, each that it would spend, and each
/// gate that spends the same.
pub(super) struct Gate<'a> {
    pub marker: &'a Marker,
    kept: u64,
    spent: u64,
    rivals: u64,
}

/// A bit for each key that was picked up, and for each gate that has spent one.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Pack {
    pub picked: u64,
    pub opened: u64,
}

pub(super) struct Areas<'a> {
    pub map: &'a Map,
    pub grid: &'a Grid,
    area: Vec<u32>,
    pub locks: Vec<Lock>,
    /// Where each leads, with the cell at which a passage begins if it is one.
    pub next: Vec<Vec<(usize, Option<Cell>)>>,
    /// A bit for each key in each.
    pub keys_in: Vec<u64>,
    pub keys: Vec<&'a Marker>,
    pub gates: Vec<Gate<'a>>,
    pub start: Cell,
    pub exit: Cell,
}

impl<'a> Areas<'a> {
    pub fn new(map: &'a Map) -> Result<Self, MapError> {
        let (grid, walkable) = (map.grid()?, map.whole("walkable")?);
        if grid.shape != Shape::Square || grid.wrap != [false; 2] {
            return Err(MapError::new("a dungeon's cells must be squares that do not wrap"));
        }
        let only = |kind: &str| match Vec::from_iter(map.markers_of(kind))[..] {
            [marker] => Ok(marker.cell),
            ref all => {
                Err(MapError::new(format!("the dungeon has {} `{kind}` markers", all.len()))
                    .help("it needs one"))
            }
        };
        let (keys, gates) =
            (Vec::from_iter(map.markers_of("key")), Vec::from_iter(map.markers_of("gate")));
        if keys.len().max(gates.len()) > 64 {
            return Err(MapError::new("the dungeon has more than 64 keys or gates"));
        }
        let gates = gates.iter().map(|gate| Gate::new(gate, &keys, &gates)).collect();
        let mut areas = Self {
            map,
            grid,
            keys,
            gates,
            area: vec![NO_AREA; grid.count()],
            locks: Vec::new(),
            next: Vec::new(),
            keys_in: Vec::new(),
            start: only("start")?,
            exit: only("exit")?,
        };
        areas.flood(walkable)?;
        areas.connect();
        Ok(areas)
    }

    pub fn of(&self, cell: Cell) -> Option<usize> {
        Some(self.area[cell.index()]).filter(|&area| area != NO_AREA).map(|area| area as usize)
    }

    /// The walkable cells that share an edge with one.
    pub fn beside(&self, Cell(cell): Cell) -> impl Iterator<Item = Cell> {
        let (width, x) = (self.grid.width, cell % self.grid.width);
        let all = [
            cell.checked_sub(width),
            (x + 1 < width).then(|| cell + 1),
            cell.checked_add(width),
            (x > 0).then(|| cell - 1),
        ];
        all.into_iter()
            .flatten()
            .filter(|&it| self.area.get(it as usize).is_some_and(|&it| it != NO_AREA))
            .map(Cell)
    }

    /// A cell as messages name it.
    pub fn place(&self, cell: Cell) -> String {
        let (x, y) = self.grid.position(cell);
        format!("column {x}, row {y}")
    }

    /// The pack with which a player is in an area, if they can get in.
    pub fn enter(&self, area: usize, pack: Pack, finds_secrets: bool) -> Option<Pack> {
        let Lock::Gate(index) = self.locks[area] else {
            return (finds_secrets || self.locks[area] == Lock::None).then_some(pack);
        };
        let gate = &self.gates[index];
        if pack.picked & gate.kept != 0 || pack.opened >> index & 1 == 1 {
            return Some(pack);
        }
        let has_one =
            (pack.picked & gate.spent).count_ones() > (pack.opened & gate.rivals).count_ones();
        has_one.then_some(Pack { opened: pack.opened | 1 << index, ..pack })
    }

    /// The areas that one leads to, by those that `is_open` lets a player into.
    pub fn reached(&self, from: usize, is_open: impl Fn(usize) -> bool) -> Vec<bool> {
        let (mut seen, mut pending) = (vec![false; self.locks.len()], vec![from]);
        while let Some(area) = pending.pop() {
            if !std::mem::replace(&mut seen[area], true) {
                pending.extend(self.next[area].iter().map(|&(it, _)| it).filter(|&it| is_open(it)));
            }
        }
        seen
    }

    /// A gate that parts nothing, or a corner by which a player slips from one area into another.
    pub fn bypass(&self) -> Option<String> {
        let joins = |from: usize, to: usize| {
            self.reached(from, |it| !matches!(self.locks[it], Lock::Gate(_)))[to]
        };
        let is_useless = |gate: &&Gate| {
            let sides = Vec::from_iter(
                self.of(gate.marker.cell).into_iter().flat_map(|it| &self.next[it]).map(|it| it.0),
            );
            sides.iter().all(|&side| joins(sides[0], side) && joins(side, sides[0]))
        };
        if let Some(gate) = self.gates.iter().find(is_useless) {
            return Some(format!(
                "the gate at {} can be walked around",
                self.place(gate.marker.cell)
            ));
        }
        let is_floor = |area: u32| area != NO_AREA && self.locks[area as usize] == Lock::None;
        let rows = self.area.chunks(self.grid.width as usize);
        rows.clone().zip(rows.skip(1)).enumerate().find_map(|(y, (upper, lower))| {
            let slips = |a: u32, b: u32| a != b && is_floor(a) && is_floor(b);
            let x = (1..upper.len())
                .find(|&x| slips(upper[x - 1], lower[x]) || slips(upper[x], lower[x - 1]))?;
            Some(format!("a diagonal step at column {x}, row {y} leads past a wall or a gate"))
        })
    }

    fn flood(&mut self, walkable: &[i32]) -> Result<(), MapError> {
        const UNSEEN: u32 = NO_AREA - 1;
        self.area
            .iter_mut()
            .zip(walkable)
            .filter(|it| *it.1 != 0)
            .for_each(|(area, _)| *area = UNSEEN);
        let gates =
            self.gates.iter().enumerate().map(|(index, gate)| (gate.marker, Lock::Gate(index)));
        for (marker, lock) in
            gates.chain(self.map.markers_of("secret_door").map(|it| (it, Lock::Secret)))
        {
            if self.area[marker.cell.index()] != UNSEEN {
                let message = format!(
                    "the {} at {} has no walkable cell of its own",
                    marker.kind,
                    self.place(marker.cell)
                );
                return Err(MapError::new(message));
            }
            for cell in marker.cells(self.grid).chain([marker.cell]) {
                if self.area[cell.index()] == UNSEEN {
                    self.area[cell.index()] = self.locks.len() as u32;
                }
            }
            self.locks.push(lock);
        }
        let mut pending = Vec::new();
        for first in self.grid.cells() {
            if self.area[first.index()] == UNSEEN {
                pending.push(first);
                while let Some(cell) = pending.pop() {
                    self.area[cell.index()] = self.locks.len() as u32;
                    pending.extend(self.beside(cell).filter(|it| self.area[it.index()] == UNSEEN));
                }
                self.locks.push(Lock::None);
            }
        }
        Ok(())
    }

    fn connect(&mut self) {
        let mut next = vec![Vec::new(); self.locks.len()];
        for door in self.map.markers_of("gate").chain(self.map.markers_of("secret_door")) {
            let own = self.of(door.cell).expect("flooding gave it one");
            let cells =
                door.cells(self.grid).chain([door.cell]).filter(|&cell| self.of(cell) == Some(own));
            for other in cells.flat_map(|cell| self.beside(cell)).filter_map(|cell| self.of(cell)) {
                if other != own && !next[own].contains(&(other, None)) {
                    next[own].push((other, None));
                    next[other].push((own, None));
                }
            }
        }
        for link in self.map.links_of("passage") {
            if let Some((from, to)) =
                self.of(link.from).zip(self.of(link.to)).filter(|(from, to)| from != to)
            {
                next[from].push((to, Some(link.from)));
            }
        }
        let mut keys_in = vec![0; next.len()];
        for (bit, key) in self.keys.iter().enumerate() {
            self.of(key.cell).into_iter().for_each(|area| keys_in[area] |= 1 << bit);
        }
        (self.next, self.keys_in) = (next, keys_in);
    }
}

impl<'a> Gate<'a> {
    fn new(marker: &'a Marker, keys: &[&Marker], gates: &[&Marker]) -> Self {
        let bits = |all: &[&Marker], holds: &dyn Fn(&Marker) -> bool| {
            all.iter().rfold(0, |bits, it| bits << 1 | u64::from(holds(it)))
        };
        let needs = marker.text("needs");
        let fitting = |is_spent: bool| {
            bits(keys, &|key| key.text("name") == needs && key.flag("spent") == is_spent)
        };
        Self {
            marker,
            kept: fitting(false),
            spent: fitting(true),
            rivals: bits(gates, &|gate| gate.text("needs") == needs),
        }
    }

    /// Whether some of these keys fits it.
    pub fn fits(&self, keys: u64) -> bool {
        keys & (self.kept | self.spent) != 0
    }
}
