//! The keys of `collapse`, as both the generator and the checker read them.

use mapwright_core::{Problem, key};
use mapwright_expr::Formula;

use crate::Settings;
use crate::language::Compiler;
use crate::language::dialect::parse_formula;
use crate::recipe::{Collapse, FREE, MapType, StateList};
use crate::states::StateSet;
use crate::symbols::{Drawing, Symbols, spoken};

/// 2,048 x 2,048.
const MOST_CELLS: u64 = 1 << 22;

/// What says which cells may lie beside which.
pub enum Source {
    /// Its rows of states, and the side of its windows.
    Example {
        cells: Vec<f64>,
        width: usize,
        size: usize,
    },
    Tiles(Vec<Tile>),
}

/// A state with edges.
pub struct Tile {
    pub state: f64,
    /// The words of each side, clockwise.
    pub edges: Vec<Vec<String>>,
    pub weight: f64,
    pub rotate: bool,
}

/// How many cells may have some states.
pub struct Count {
    pub name: String,
    pub states: StateSet,
    pub range: [u64; 2],
}

/// All that a recipe asks of collapse.
pub struct Asked {
    pub settings: Collapse,
    pub source: Source,
    pub counts: Vec<Count>,
    pub paint: Vec<([usize; 2], Drawing)>,
}

impl Asked {
    pub fn read(
        settings: &Settings,
        legal: Option<&StateSet>,
        compiler: &mut Compiler,
    ) -> Result<Option<Self>, Problem> {
        let Some(own) = &settings.collapse else { return Ok(None) };
        if !matches!(settings.map, MapType::Square | MapType::Hex)
            || settings.squares() > MOST_CELLS
        {
            return Err(Problem::new(
                key!["collapse"],
                format!("collapse fills up to {MOST_CELLS} squares or hexagons"),
            )
            .help("use such a map"));
        }
        let symbols = Symbols::new(settings)?;
        let source = own
            .drawing
            .as_ref()
            .map_or_else(|| tiles(settings, own), |text| example(text, settings, own, &symbols))?;
        let illegal = |state: &f64| legal.is_some_and(|legal| !legal.holds(*state));
        if let Some(state) = source.states().into_iter().find(illegal) {
            return Err(Problem::new(
                key!["legal"],
                format!(
                    "collapse lays the state `{}`, which is not legal",
                    spoken(state, settings)
                ),
            )
            .help("add it, or leave this setting out"));
        }
        let paint = own.paint.iter().enumerate().map(|(index, it)| {
            let (key, at) = (key!["collapse", "paint", index], it.at.map(|it| it as usize));
            let drawing = symbols.drawing(&it.drawing, &key.join("drawing"))?;
            if at[0].saturating_add(drawing.width) > settings.width as usize
                || at[1].saturating_add(drawing.height) > settings.height as usize
            {
                return Err(Problem::new(
                    key.join("at"),
                    format!(
                        "a drawing of {} x {} cells reaches past the map from here",
                        drawing.width, drawing.height
                    ),
                )
                .help("move it, or make the map larger"));
            }
            Ok((at, drawing))
        });
        Ok(Some(Self {
            settings: own.clone(),
            source,
            paint: paint.collect::<Result<_, _>>()?,
            counts: counts(own, compiler)?,
        }))
    }
}

impl Source {
    /// Its different states, from low to high.
    pub fn states(&self) -> Vec<f64> {
        let mut states = match self {
            Self::Example { cells, .. } => cells.clone(),
            Self::Tiles(tiles) => tiles.iter().map(|it| it.state).collect(),
        };
        states.sort_by(f64::total_cmp);
        states.dedup();
        states
    }
}

fn example(
    text: &str,
    settings: &Settings,
    own: &Collapse,
    symbols: &Symbols,
) -> Result<Source, Problem> {
    let (key, is_hex) = (key!["collapse", "drawing"], settings.map == MapType::Hex);
    let Drawing { width, height, cells } = symbols.drawing(text, &key)?;
    let size = own.size.unwrap_or(if is_hex { 1 } else { 3 }) as usize;
    Problem::unless_within(key!["collapse", "size"], size, 1..=if is_hex { 1 } else { 5 })?;
    let (fault, help) = match cells.into_iter().map(|it| it.filter(|&it| it != FREE)).collect() {
        None => (
            "an example has a state on every cell, and no `*` or `?`".to_owned(),
            "draw those cells, or give a state this `symbol`",
        ),
        _ if width.min(height) < size.max(2) => (
            format!("the example has {width} x {height} cells, and needs {0} x {0}", size.max(2)),
            "draw a larger one, or lower `size`",
        ),
        _ if (settings.width.min(settings.height) as usize) < size => {
            (format!("the map is smaller than the windows of {size} x {size}"), "make it larger")
        }
        _ if is_hex && (own.rotate || own.mirror) => (
            "an example of hexagons cannot be turned or mirrored".to_owned(),
            "leave out `rotate` and `mirror`",
        ),
        _ if is_hex && own.wraps && height % 2 == 1 => {
            ("an example of hexagons wraps only with an even height".to_owned(), "add a row")
        }
        Some(cells) => return Ok(Source::Example { cells, width, size }),
    };
    Err(Problem::new(key, fault).help(help))
}

fn tiles(settings: &Settings, own: &Collapse) -> Result<Source, Problem> {
    let sides = if settings.map == MapType::Hex { 6 } else { 4 };
    let tile = |(name, state): (&String, &crate::recipe::State)| {
        let (key, weight) = (key!["states", name], state.weight.unwrap_or(1.0));
        Problem::unless_within(key.join("weight"), weight, 0.0..=1e6)?;
        if state.edges.len() != sides {
            return Err(Problem::new(
                key.join("edges"),
                format!("`{name}` has {} edges, and a cell has {sides} sides", state.edges.len()),
            )
            .help("give one for each, clockwise"));
        }
        if sides == 6 && state.rotate && !state.tiles.is_empty() {
            return Err(Problem::new(
                key.join("rotate"),
                "exports cannot turn the tiles of hexagons",
            )
            .help("give each turn a tile and a state of its own"));
        }
        let edges = state
            .edges
            .iter()
            .map(|it| it.split_whitespace().map(str::to_owned).collect())
            .collect();
        Ok(Tile { state: state.value, edges, weight, rotate: state.rotate })
    };
    let tiles = settings
        .states
        .iter()
        .filter(|(_, it)| !it.edges.is_empty())
        .map(tile)
        .collect::<Result<Vec<_>, _>>()?;
    if tiles.iter().all(|it| it.weight == 0.0) {
        return Err(Problem::new(key!["collapse"], "collapse has nothing to lay").help(
            "give it an `example`, a `drawing` or a `tileset`, or give states `edges` and a weight",
        ));
    }
    let idle = [
        ("size", own.size.is_some()),
        ("rotate", own.rotate),
        ("mirror", own.mirror),
        ("wraps", own.wraps),
    ]
    .into_iter()
    .find(|it| it.1);
    match idle {
        Some((name, _)) => Err(Problem::new(
            key!["collapse", name],
            format!("`{name}` is for an example, and there is none"),
        )
        .help("leave it out; a state has its own `rotate`")),
        None => Ok(Source::Tiles(tiles)),
    }
}

fn counts(own: &Collapse, compiler: &mut Compiler) -> Result<Vec<Count>, Problem> {
    let mut counts = Vec::<Count>::new();
    for (end, (table, stated)) in
        [("least", &own.least), ("most", &own.most)].into_iter().enumerate()
    {
        for (name, formula) in stated {
            let key = key!["collapse", table, name];
            let number = compiler.constant(&parse_formula(formula, &key)?, &key)?;
            Problem::unless_within(key.clone(), number, 0.0..=1e9)?;
            if counts.iter().all(|it| it.name != *name) {
                let states = StateSet::read(
                    &StateList::Written(Formula::Text(name.clone())),
                    &key,
                    compiler,
                );
                counts.push(Count {
                    name: name.clone(),
                    states: states.map_err(|it| Problem { span: None, ..it })?,
                    range: [0, u64::MAX],
                });
            }
            let count = counts.iter_mut().find(|it| it.name == *name).expect("it is there");
            count.range[end] = [number.ceil(), number.floor()][end] as u64;
            if count.range[0] > count.range[1] {
                return Err(Problem::new(key, format!("the most of `{name}` is below its least"))
                    .help("raise it"));
            }
        }
    }
    Ok(counts)
}
