//! Hex maps, as a strategy game reads them.

use mapwright_map::Layer as Stored;

use crate::kinds::hex::Hex;
use crate::map::FromNumber;
use crate::map::typed::{
    require_kind, require_layers, require_links, require_markers, require_shape, typed_cells,
    typed_map,
};
use crate::{Cell, Entry, Error, Layer, Link, Map, Marker, Outline, Shape};

/// A map of the kind `hex`. It also has the methods of [`Map`].
///
/// ```
/// use mapwright::{HexMap, Recipe, Water};
///
/// let map = HexMap::generate(&Recipe::preset("pangaea")?, 7)?;
/// let food = map.yields("food")?;
/// for start in map.starts() {
///     let nearby: i32 = start.cell.adjacent().map(|cell| food.at(cell)).sum();
///     println!("player {} starts on {}, beside {nearby} food", start.player, start.cell.terrain());
///     assert_eq!((start.cell.water(), start.cell.homeland()), (Water::Land, Some(start.player)));
/// }
/// # Ok::<(), mapwright::Error>(())
/// ```
#[derive(Clone, PartialEq)]
pub struct HexMap(Map);

/// One tile of a [`HexMap`].
pub type HexCell<'a> = Cell<'a, HexMap>;

typed_map!(HexMap, Hex, |map| &map.0);
typed_cells!(HexMap, HexCell, on a grid);

impl HexMap {
    /// Reads a hex map, generated or loaded.
    pub fn new(map: Map) -> Result<Self, Error> {
        require_kind::<Hex>(&map)?;
        if map.shape() != Shape::FlatHex {
            require_shape(&map, Shape::Hex, "hex")?;
        }
        let named = ["terrain", "shape", "feature", "resource", "biome", "topology", "richness"];
        require_layers::<Entry>(&map, &named)?;
        require_layers::<Water>(&map, &["water"])?;
        require_layers::<HexZone>(&map, &["zone"])?;
        require_layers::<bool>(&map, &["walkable"])?;
        require_layers::<Option<usize>>(&map, &["homeland"])?;
        require_layers::<i32>(&map, &["elevation", "region", "section"])?;
        let map = Self(map);
        require_markers(&map, |marker| match marker.kind {
            "start" => map.start(marker).map(drop),
            "city_site" => map.city_site(marker).map(drop),
            _ => Ok(()),
        })?;
        require_links(&map, "river", |link| map.river(link))?;
        Ok(map)
    }

    /// Where each player starts.
    pub fn starts(&self) -> impl Iterator<Item = HexStart<'_>> {
        self.markers_of("start").flat_map(|marker| self.start(marker))
    }

    /// The good places for each player's further cities.
    pub fn city_sites(&self) -> impl Iterator<Item = CitySite<'_>> {
        self.markers_of("city_site").flat_map(|marker| self.city_site(marker))
    }

    /// The tiles of the city states.
    pub fn city_states(&self) -> impl Iterator<Item = HexCell<'_>> {
        self.markers_of("city_state").map(|marker| Cell::new(self, marker.cell))
    }

    /// The tiles whose feature is a natural wonder.
    pub fn wonders(&self) -> impl Iterator<Item = HexCell<'_>> {
        self.markers_of("wonder").map(|marker| Cell::new(self, marker.cell))
    }

    /// Each edge that carries a river.
    pub fn rivers(&self) -> impl Iterator<Item = RiverEdge<'_>> {
        self.links_of("river").flat_map(|link| self.river(link))
    }

    /// One of the recipe's yields, such as `food`: what each tile gives unimproved.
    pub fn yields(&self, name: &str) -> Result<Layer<'_, i32>, Error> {
        self.layer_of(name)
    }

    /// The borders of the homelands. [`Map::outlines`] traces those of your own territories.
    pub fn borders(&self) -> Vec<Outline> {
        let owners = self.cells().map(|cell| cell.get("homeland"));
        self.outlines(owners).expect("the map is of hexagons, and each has an owner")
    }

    fn start(&self, Marker { cell, fields, .. }: Marker) -> Result<HexStart<'_>, Error> {
        let (player, team) = (fields.get("player")?, fields.get("team")?);
        Ok(HexStart { player, team, cell: Cell::new(self, cell) })
    }

    fn city_site(&self, Marker { cell, fields, .. }: Marker) -> Result<CitySite<'_>, Error> {
        Ok(CitySite { player: fields.get("player")?, cell: Cell::new(self, cell) })
    }

    fn river(&self, Link { from, to, fields, .. }: Link) -> Result<RiverEdge<'_>, Error> {
        let [left, right] = [from, to].map(|bank| Cell::new(self, bank));
        Ok(RiverEdge { left, right, flow: fields.get("flow")? })
    }
}

impl<'a> HexCell<'a> {
    /// Its terrain, such as grassland.
    pub fn terrain(self) -> Entry<'a> {
        self.get("terrain")
    }

    /// The shape of its ground, such as hills.
    pub fn shape(self) -> Entry<'a> {
        self.get("shape")
    }

    /// What covers it, such as a forest or a natural wonder.
    pub fn feature(self) -> Option<Entry<'a>> {
        self.unless_first("feature")
    }

    /// Its resource.
    pub fn resource(self) -> Option<Entry<'a>> {
        self.unless_first("resource")
    }

    /// Whether it is land, or which water.
    pub fn water(self) -> Water {
        self.get("water")
    }

    /// Whether units can enter it.
    pub fn is_walkable(self) -> bool {
        self.get("walkable")
    }

    /// The climb to it from the sea.
    pub fn elevation(self) -> i32 {
        self.get("elevation")
    }

    /// The player in whose homeland it lies.
    pub fn homeland(self) -> Option<usize> {
        self.get("homeland")
    }

    /// How near it is to a start.
    pub fn zone(self) -> HexZone {
        self.get("zone")
    }

    /// The number of its section.
    pub fn section(self) -> i32 {
        self.get("section")
    }

    /// The number of its region: a section, cut along the borders of homelands.
    pub fn region(self) -> i32 {
        self.get("region")
    }

    /// Its region's biome.
    pub fn biome(self) -> Entry<'a> {
        self.get("biome")
    }

    /// Its region's topology.
    pub fn topology(self) -> Entry<'a> {
        self.get("topology")
    }

    /// Its region's richness.
    pub fn richness(self) -> Entry<'a> {
        self.get("richness")
    }
}

/// Where a player of a [`HexMap`] starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct HexStart<'a> {
    /// The player, from 0.
    pub player: usize,
    /// The player's team, if the recipe has teams.
    pub team: Option<usize>,
    /// The tile.
    pub cell: HexCell<'a>,
}

/// A good place for a city.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CitySite<'a> {
    /// The player that it is meant for.
    pub player: usize,
    /// The tile.
    pub cell: HexCell<'a>,
}

/// A river along the edge between two tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RiverEdge<'a> {
    /// Its left bank, looking downstream.
    pub left: HexCell<'a>,
    /// Its right bank.
    pub right: HexCell<'a>,
    /// How many edges drain through it.
    pub flow: u32,
}

/// Whether a tile is land, or which water.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Water {
    /// None.
    Land,
    /// Fresh water.
    Lake,
    /// The sea near land.
    Coast,
    /// The open sea.
    Ocean,
}

/// How near a tile is to a start, from the nearest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum HexZone {
    /// Right around a start.
    Start,
    /// The inner part of a homeland.
    Core,
    /// The rest of a homeland.
    Hinterland,
    /// Land that is nobody's.
    Wild,
    /// The open sea, and the islands in it.
    Ocean,
}

impl FromNumber<'_> for Water {
    const EXPECTED: &'static str = "`land`, `lake`, `coast` or `ocean`";

    fn from_number(layer: &Stored, number: f64) -> Option<Self> {
        Some(match Entry::from_number(layer, number)?.name {
            "land" => Self::Land,
            "lake" => Self::Lake,
            "coast" => Self::Coast,
            "ocean" => Self::Ocean,
            _ => return None,
        })
    }
}

impl FromNumber<'_> for HexZone {
    const EXPECTED: &'static str = "`start`, `core`, `hinterland`, `wild` or `ocean`";

    fn from_number(layer: &Stored, number: f64) -> Option<Self> {
        Some(match Entry::from_number(layer, number)?.name {
            "start" => Self::Start,
            "core" => Self::Core,
            "hinterland" => Self::Hinterland,
            "wild" => Self::Wild,
            "ocean" => Self::Ocean,
            _ => return None,
        })
    }
}
