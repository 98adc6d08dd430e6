//! What is refused in the settings, before any expression is read.

use mapwright_core::{Problem, key};
use mapwright_expr::is_name;

use super::{LARGEST_STATE, MOST_NAMED_STATES, MOST_SITES, MapType, Settings, Sites};

/// The most unit squares or cubes in a map: 4,096 x 4,096.
const MOST_SQUARES: u64 = 1 << 24;
/// The longest side of a map.
const LONGEST_SIDE: u32 = 65_536;
/// The most cells round a globe's equator, which makes 400,002 cells.
const WIDEST_GLOBE: u32 = 1000;
/// The most entries in any other table or list.
const MOST_RULES: usize = 256;
/// The most sites in a list. Unlike scattered ones, they can all be each other's candidates.
const MOST_LISTED_SITES: usize = 5000;

impl Settings {
    /// Checks all that needs no expression read.
    pub(crate) fn validate(&self) -> Result<(), Problem> {
        self.validate_size()?;
        self.validate_wrap()?;
        self.validate_sites()?;
        self.validate_names()?;
        Problem::unless_within(key!["players"], self.players, 0..=64)?;
        self.validate_arena()?;
        Problem::unless_within(key!["starts", "room"], self.starts.room, 0..=100)?;
        Problem::unless_within(key!["walk", "patience"], self.walk.patience, 1..=100_000)?;
        for (index, smooth) in self.smooth.iter().enumerate() {
            Problem::unless_within(key!["smooth", index, "passes"], smooth.passes, 0..=100)?;
        }
        if self.diagonals && self.map != MapType::Square {
            return Err(Problem::new(key!["diagonals"], "only squares have diagonal neighbors")
                .help("leave this setting out"));
        }
        Ok(())
    }

    /// How many unit squares or cubes the map's box holds.
    pub(crate) fn squares(&self) -> u64 {
        u64::from(self.width) * u64::from(self.height) * u64::from(self.depth.unwrap_or(1))
    }

    fn validate_size(&self) -> Result<(), Problem> {
        let widths = if self.map == MapType::Globe { 5..=WIDEST_GLOBE } else { 1..=LONGEST_SIDE };
        Problem::unless_within(key!["width"], self.width, widths)?;
        Problem::unless_within(key!["height"], self.height, 1..=LONGEST_SIDE)?;
        Problem::unless_within(key!["depth"], self.depth.unwrap_or(1), 1..=LONGEST_SIDE)?;
        if self.depth.is_some() && self.map != MapType::Sites {
            return Err(Problem::new(key!["depth"], "only a map of sites has a third dimension")
                .help("give a width and a height alone"));
        }
        if self.squares() > MOST_SQUARES {
            let message = format!("the map has a size of {}", self.squares());
            return Err(Problem::new(key!["width"], message)
                .help(format!("the limit is {MOST_SQUARES}, as in 4096 x 4096")));
        }
        Ok(())
    }

    fn validate_wrap(&self) -> Result<(), Problem> {
        let is_hex = self.map == MapType::Hex;
        let (fault, help) = match self.wrap {
            [false, false] => return Ok(()),
            _ if !is_hex && self.map != MapType::Square => {
                ("only squares and hexagons wrap", "leave this setting out")
            }
            [across, down] if across && self.width < 3 || down && self.height < 3 => {
                ("a side that wraps needs 3 cells", "make the map larger")
            }
            [_, true] if is_hex && self.height % 2 == 1 => {
                ("hexagons wrap from south to north only with an even height", "add a row")
            }
            _ if is_hex && crate::language::dialect::plain(&self.symmetry) != "none" => {
                ("hexagons cannot both wrap and have a symmetry", "leave one of them out")
            }
            _ => return Ok(()),
        };
        Err(Problem::new(key!["wrap"], fault).help(help))
    }

    fn validate_sites(&self) -> Result<(), Problem> {
        let Sites { count, points, nearest } = &self.sites;
        if self.map != MapType::Sites && self.sites != Sites::default() {
            return Err(Problem::new(key!["sites"], "this setting is for a map of sites")
                .help("leave it out, or write `MapType: SiteMap` (in TOML, `map = \"sites\"`)"));
        }
        Problem::unless_within(key!["sites", "count"], count.unwrap_or(1), 1..=MOST_SITES)?;
        Problem::unless_within(key!["sites", "nearest"], nearest.unwrap_or(1), 1..=32)?;
        if count.is_some() && !points.is_empty() {
            return Err(Problem::new(key!["sites", "points"], "sites are both counted and listed")
                .help("keep one; `remove = [\"sites.count\"]` drops a preset's count"));
        }
        if points.len() > MOST_LISTED_SITES {
            return Err(Problem::new(key!["sites", "points"], "the list of sites is too long")
                .help(format!("list at most {MOST_LISTED_SITES}")));
        }
        let sides = Vec::from_iter([self.width, self.height].into_iter().chain(self.depth));
        for (index, point) in points.iter().enumerate() {
            let fits = |(along, side): (&f64, &u32)| (0.0..=f64::from(*side)).contains(along);
            if point.len() != sides.len() || !point.iter().zip(&sides).all(fits) {
                let help = format!("give {} numbers, each from 0 up to {sides:?}", sides.len());
                let key = key!["sites", "points", index];
                return Err(Problem::new(key, "this is no point in the map's box").help(help));
            }
        }
        Ok(())
    }

    fn validate_names(&self) -> Result<(), Problem> {
        for (table, count, most) in [
            ("values", self.values.len(), MOST_RULES),
            ("states", self.states.len(), MOST_NAMED_STATES),
            ("smooth", self.smooth.len(), MOST_RULES),
            ("replace", self.replace.len(), MOST_RULES),
            ("rewrite", self.rewrite.len(), MOST_RULES),
            ("markers", self.markers.len(), MOST_RULES),
            ("ways", self.ways.len(), MOST_RULES),
        ] {
            if count > most {
                return Err(Problem::new(key![table], format!("`{table}` has {count} entries"))
                    .help(format!("the limit is {most}")));
            }
        }
        let values = self.values.keys().map(|name| ("values", name));
        for (table, name) in values.chain(self.states.keys().map(|name| ("states", name))) {
            if !is_name(name) || name.contains(':') {
                return Err(Problem::new(key![table, name], format!("`{name}` cannot be a name"))
                    .help("use letters, digits and `_`, beginning with a letter"));
            }
        }
        for (name, state) in &self.states {
            let key = key!["states", name, "value"];
            Problem::unless_within(key.clone(), state.value, -LARGEST_STATE..=LARGEST_STATE)?;
            if self.values.contains_key(name) {
                return Err(Problem::new(key, format!("`{name}` names a state and a value"))
                    .help("rename one of them"));
            }
        }
        Ok(())
    }
}
