//! Checking a file, whichever tool wrote it.

use std::path::Path;

use mapwright_formats::drawn::{TiledMap, dungeon, tiled};
use mapwright_formats::freeciv;
use mapwright_map::MapError;

use super::read::read_at_most;
use crate::{CancelToken, Error, Format, Map, Report, check, kinds};

/// The largest file of another tool.
const MOST_BYTES: u64 = 256 << 20;

/// Checks a map document; or measures, for each player, a Freeciv scenario (`.sav`, `.sav.gz`) or
/// a Tiled map with starts (`.tmx`, `.tmj`). Those have no recipe, and so no promise to break.
/// A dungeon that was exported to Tiled is checked as it is after any edits.
pub fn check_file(path: impl AsRef<Path>) -> Result<Report, Error> {
    let path = path.as_ref();
    let file = || {
        read_at_most(path, MOST_BYTES)
            .map_err(|error| MapError::new(format!("cannot read it: {error}")))
    };
    let beside = |name: &str| read_at_most(&path.with_file_name(name), MOST_BYTES);
    let is_save =
        path.file_stem().is_some_and(|stem| Format::of_path(stem).ok() == Some(Format::Freeciv));
    let named = |error: MapError| {
        Error::of_map(MapError { message: format!("{}: {error}", path.display()), ..error })
    };
    let drawn = match Format::of_path(path) {
        Ok(Format::Freeciv) => file().and_then(|file| freeciv::read(&file)),
        Ok(Format::Tmx | Format::Tmj) => {
            let map = file().and_then(|file| TiledMap::read(&file, beside)).map_err(named)?;
            if dungeon::is_dungeon(&map) {
                let map = dungeon::read(&map).map_err(named)?;
                let kind = kinds::of_map(&map).map_err(named)?;
                return kind.check(&map, &CancelToken::new()).map(Report);
            }
            tiled::read(&map)
        }
        Err(_) if is_save => Err(MapError::new("only gzip is understood").help("unpack it first")),
        _ => return check(&Map::open(path)?),
    };
    drawn.and_then(|drawn| drawn.report()).map(Report).map_err(named)
}
