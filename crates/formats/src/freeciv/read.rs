//! A scenario or a saved game, of any topology, as a map to measure.
//!
//! Yields are unimproved ones, with rivers and resources. Shields are `production`, and trade is
//! `gold`. In a file without start positions, each player starts at their oldest city or unit.

use std::collections::BTreeMap;
use std::io::Read;

use flate2::read::GzDecoder;
use mapwright_map::MapError;

use super::EXTRAS_A_DIGIT;
use super::rules::{Rules, YIELDS, Yields};
use super::sections::Sections;
use crate::drawn::{Drawn, Lattice, Layout};

/// What the server assumes of a file that does not say.
const USUAL_TOPOLOGY: &str = "WRAPX|ISO|HEX";

/// The most that a compressed file may hold.
const MOST_BYTES: u64 = 256 << 20;

/// Reads a file, which may be compressed with gzip.
pub fn read(file: &[u8]) -> Result<Drawn, MapError> {
    let unpacked =
        file.starts_with(&[0x1f, 0x8b]).then(|| unpack(GzDecoder::new(file))).transpose()?;
    let text = mapwright_recipe::decode(unpacked.as_deref().unwrap_or(file))?;
    let file = Sections::parse(&text)?;
    let lattice = lattice(&file)?;
    let ruleset = file.text("savefile.rulesetdir").unwrap_or("classic");
    let rules = Rules::of(ruleset)?;
    let (mut yields, walkable) = terrain(&file, &lattice, &rules)?;
    add_extras(&file, &lattice, &rules, &mut yields)?;
    let mut notes = vec![format!("yields are those of the ruleset {ruleset}, unimproved")];
    if file.text("map.have_resources") == Some("FALSE") {
        notes.push(
            "Freeciv scatters resources when a game starts: those are not counted".to_owned(),
        );
    }
    let of_kind = |(kind, name): (usize, &str)| {
        (name.to_owned(), yields.iter().map(|tile| tile[kind]).collect())
    };
    let yields = YIELDS.into_iter().enumerate().map(of_kind).collect();
    let starts = starts(&file).into_iter().map(|[name, x, y]| {
        let place = x.parse().ok().zip(y.parse().ok());
        let cell = place.and_then(|(x, y)| lattice.inside(x, y));
        Ok((
            name.to_owned(),
            cell.ok_or_else(|| MapError::new(format!("the start at {x},{y} is not on the map")))?,
        ))
    });
    Ok(Drawn {
        starts: starts.collect::<Result<_, MapError>>()?,
        lattice,
        origin: [0; 2],
        yields,
        walkable,
        notes,
    })
}

fn lattice(file: &Sections) -> Result<Lattice, MapError> {
    let Some(first) = file.text("map.t0000") else {
        let error = MapError::new("the file holds no map: Freeciv makes one when its game starts");
        return Err(error.help("start a game, save it, and check that"));
    };
    let height = (0..).take_while(|y| file.get(&format!("map.t{y:04}")).is_some()).count();
    let settings = file.table("settings.set", ["name", "value"]);
    let setting =
        |wanted| settings.iter().find(|[name, _]| *name == wanted).map(|[_, value]| *value);
    // Later releases keep the wraps in a setting of their own.
    let flags =
        [setting("topology").unwrap_or(USUAL_TOPOLOGY), setting("wrap").unwrap_or_default()];
    let has = |flag| flags.iter().any(|flags| flags.split('|').any(|each| each == flag));
    let layout = match (has("HEX"), has("ISO")) {
        (false, false) => Layout::SQUARES_AND_CORNERS,
        (false, true) => Layout::DIAMONDS_AND_CORNERS,
        (true, false) => Layout::HEXAGONS,
        (true, true) => Layout::FLAT_HEXAGONS_IN_HALF_ROWS,
    };
    Lattice::new([first.len() as u64, height as u64], layout, [has("WRAPX"), has("WRAPY")])
}

/// What each symbol in the rows of one kind stands for.
fn rows<T>(
    file: &Sections,
    lattice: &Lattice,
    kind: &str,
    read: impl Fn(u8) -> Result<T, String>,
) -> Result<Vec<T>, MapError> {
    let ([width, height], mut cells) = (lattice.size(), Vec::new());
    for y in 0..height {
        let key = format!("map.{kind}{y:04}");
        let entry =
            file.get(&key).ok_or_else(|| MapError::new(format!("the row `{key}` is missing")))?;
        let fault = |fault| MapError::new(format!("line {}: {fault}", entry.line));
        let row = file.text(&key).unwrap_or_default();
        if row.len() != width as usize {
            return Err(fault(format!(
                "the row has {} tiles, and the first has {width}",
                row.len()
            )));
        }
        for symbol in row.bytes() {
            cells.push(read(symbol).map_err(fault)?);
        }
    }
    Ok(cells)
}

fn terrain(
    file: &Sections,
    lattice: &Lattice,
    rules: &Rules,
) -> Result<(Vec<Yields>, Vec<bool>), MapError> {
    let stated = file.table("savefile.terrident", ["identifier", "name"]);
    let stated =
        stated.into_iter().filter_map(|[symbol, name]| Some((symbol.bytes().next()?, name)));
    let standard =
        rules.terrains.iter().map(|(name, terrain)| (terrain.symbol as u8, name.as_str()));
    let names: BTreeMap<u8, &str> = standard.chain(stated).collect();
    let tiles = rows(file, lattice, "t", |symbol| {
        let name =
            names.get(&symbol).ok_or_else(|| format!("{:?} is no terrain", char::from(symbol)))?;
        let terrain = rules
            .terrains
            .get(*name)
            .ok_or_else(|| format!("the yields of the terrain `{name}` are not known"))?;
        Ok((terrain.yields, terrain.walkable))
    });
    Ok(tiles?.into_iter().unzip())
}

/// Adds rivers and resources. Other extras are improvements.
fn add_extras(
    file: &Sections,
    lattice: &Lattice,
    rules: &Rules,
    yields: &mut [Yields],
) -> Result<(), MapError> {
    if ["map.res0000", "map.spe00_0000", "map.l0000"].iter().any(|key| file.get(key).is_some()) {
        let error = MapError::new("the file is from before Freeciv 3");
        return Err(error.help("load it in a current Freeciv, and save it again"));
    }
    for (index, names) in file.list("savefile.extras_vector").chunks(EXTRAS_A_DIGIT).enumerate() {
        let digit = |symbol: u8| {
            char::from(symbol)
                .to_digit(16)
                .ok_or_else(|| format!("{:?} is no digit", char::from(symbol)))
        };
        let digits = rows(file, lattice, &format!("e{index:02}_"), digit)?;
        let counted =
            names.iter().enumerate().filter_map(|(bit, name)| Some((bit, rules.extras.get(name)?)));
        for (bit, gain) in counted {
            let tiles = yields.iter_mut().zip(&digits).filter(|&(_, digit)| digit >> bit & 1 == 1);
            tiles.for_each(|(tile, _)| *tile = [0, 1, 2].map(|kind| tile[kind] + gain[kind]));
        }
    }
    Ok(())
}

/// The nation, x and y of each start. In a game under way, a player's oldest city or unit is one.
fn starts(file: &Sections) -> Vec<[&str; 3]> {
    let mut stated = file.table("map.startpos", ["nations", "x", "y"]);
    for [nations, ..] in &mut stated {
        *nations = nations.split('#').next().unwrap_or_default();
    }
    let players =
        (0..).map_while(|player| Some((player, file.text(&format!("player{player}.nation"))?)));
    let homes = players.filter_map(|(player, nation)| {
        let oldest = |things| {
            let things = file.table(&format!("player{player}.{things}"), ["id", "x", "y"]);
            things.into_iter().min_by_key(|[id, ..]| id.parse::<u32>().ok())
        };
        oldest("c").or_else(|| oldest("u")).map(|[_, x, y]| [nation, x, y])
    });
    if stated.is_empty() { homes.collect() } else { stated }
}

/// All that a decompressor gives, up to a limit.
fn unpack(stream: impl Read) -> Result<Vec<u8>, MapError> {
    let mut bytes = Vec::new();
    match stream.take(MOST_BYTES + 1).read_to_end(&mut bytes) {
        Ok(length) if length as u64 <= MOST_BYTES => Ok(bytes),
        Ok(_) => Err(MapError::new(format!("it unpacks to more than {} MiB", MOST_BYTES >> 20))),
        Err(error) => Err(MapError::new(format!("its compressed data is damaged: {error}"))),
    }
}
