//! The property that defines each layout, and the symmetry of a mirrored map.

use std::collections::BTreeSet;

use mapwright_core::Cancelable;

use mapwright_map::{Cell, Report, walk};

use super::CheckedMap;
use crate::recipe::{Layout, NONE, TeamLayout, Water};

/// The least share of its intended size that a continent, a new world or an inland sea has.
const LEAST_SIZE: f64 = 0.5;

pub fn check(checked: &CheckedMap, report: &mut Report) {
    let mut masses = pieces(checked, |cell| checked.is_land(cell));
    masses.sort_by_key(|mass| std::cmp::Reverse(mass.len()));
    let land = masses.iter().map(Vec::len).sum::<usize>() as f64;
    let largest = masses.first().map_or(0.0, |mass| mass.len() as f64 / land);
    report.metric("land_share", land / checked.grid.count() as f64);
    report.metric("land_masses", masses.len() as f64);
    report.metric("largest_mass", largest);
    let (settings, promises) = (checked.settings, &checked.settings.promises);
    let share = format!("{:.0}% of the land", largest * 100.0);
    match settings.land.own_layout() {
        None => {}
        Some(Layout::Continents) => {
            report.promise_unless("continents", continents(checked, &masses, land))
        }
        Some(Layout::Terra) => report.promise_unless("terra", terra(checked, &masses, land)),
        Some(Layout::InlandSea) => {
            let fault = parted(checked, CheckedMap::is_walkable).or_else(|| inland_seas(checked));
            report.promise_unless("inland_sea", fault);
        }
        Some(Layout::Sketch) => {
            let fault = parted(checked, CheckedMap::is_passable).or_else(|| unlike_sketch(checked));
            report.promise_unless("sketch", fault);
        }
        Some(Layout::Pangaea) => {
            let small =
                (largest < promises.mainland).then(|| format!("the mainland is only {share}"));
            report.promise_unless("pangaea", parted(checked, CheckedMap::is_walkable).or(small));
        }
        Some(Layout::Archipelago) => {
            let are_many =
                masses.len() >= (promises.islands_per_player * settings.players) as usize;
            let detail = format!("{} islands, the largest {share}", masses.len());
            report.promise("archipelago", are_many && largest <= promises.largest_island, detail);
        }
    }
    if settings.mirrored {
        report.promise_unless("mirrored", asymmetry(checked));
    }
}

/// The connected groups of `open` cells; none once the check is canceled.
pub fn pieces(checked: &CheckedMap, open: impl Fn(Cell) -> bool) -> Vec<Vec<Cell>> {
    walk::pieces(&checked.map.space, checked.cancel, open).unwrap_or_default()
}

fn players_on(checked: &CheckedMap, cells: &[Cell]) -> usize {
    checked.starts.iter().filter(|start| cells.contains(start)).count()
}

fn parted<'a>(checked: &CheckedMap<'a>, open: fn(&CheckedMap<'a>, Cell) -> bool) -> Option<String> {
    let walks = pieces(checked, |cell| open(checked, cell));
    let is_shared = walks.iter().any(|cells| players_on(checked, cells) == checked.starts.len());
    (!is_shared).then(|| "some players cannot walk to each other".to_owned())
}

/// A fault if shallows join two of these land masses.
fn joined(checked: &CheckedMap, masses: &[&Vec<Cell>]) -> Option<String> {
    let shelves = pieces(checked, |cell| checked.water[cell.index()] != Water::Ocean);
    let holds_two =
        |shelf: &Vec<Cell>| masses.iter().filter(|it| shelf.contains(&it[0])).count() > 1;
    shelves.iter().any(holds_two).then(|| "shallows join two continents".to_owned())
}

/// They share the players evenly: no team, and no lone player, would even them by moving.
fn continents(checked: &CheckedMap, masses: &[Vec<Cell>], land: f64) -> Option<String> {
    let (count, players) = (checked.settings.continents() as usize, checked.starts.len());
    let largest = Vec::from_iter(masses.iter().take(count));
    let settlers = Vec::from_iter(largest.iter().map(|cells| players_on(checked, cells)));
    let fewest = settlers.iter().copied().min().unwrap_or(0);
    let shares: usize = settlers.iter().map(|&settlers| settlers.max(1)).sum();
    let least = LEAST_SIZE * land * fewest.max(1) as f64 / shares as f64;
    let found = masses.iter().filter(|mass| mass.len() as f64 >= least).count();
    if found != count {
        return Some(format!("there are {found} continents, not {count}"));
    }
    let party = |player: u32| {
        let team = checked.settings.close_teams().iter().find(|team| team.contains(&player));
        let is_apart = checked.settings.team_layout == TeamLayout::Apart;
        team.map_or(
            if is_apart && !checked.settings.teams.is_empty() { players } else { 1 },
            Vec::len,
        )
    };
    let is_even = largest.iter().zip(&settlers).all(|(cells, &settlers)| {
        let mut here = (0..).zip(&checked.starts).filter(|(_, start)| cells.contains(start));
        here.all(|(player, _)| settlers <= fewest + party(player))
    });
    if !is_even || settlers.iter().sum::<usize>() != players {
        return Some(format!("the continents have {settlers:?} of {players} players"));
    }
    joined(checked, &largest)
}

fn terra(checked: &CheckedMap, masses: &[Vec<Cell>], land: f64) -> Option<String> {
    let Some(old) = masses.iter().find(|it| players_on(checked, it) == checked.starts.len()) else {
        return Some("the players are not on one continent".to_owned());
    };
    let least = LEAST_SIZE * land * checked.settings.land.new_world;
    match masses.iter().find(|mass| mass[0] != old[0] && mass.len() as f64 >= least) {
        Some(new) => joined(checked, &[old, new]).or_else(|| poor_prize(checked, old, new)),
        None => Some("there is no new world".to_owned()),
    }
}

fn poor_prize(checked: &CheckedMap, old: &[Cell], new: &[Cell]) -> Option<String> {
    let land = &checked.settings.land;
    let [old_share, new_share] = [old, new].map(|cells| {
        let rich = cells.iter().filter(|&&cell| checked.resource.name(cell) != NONE);
        rich.count() as f64 / cells.len() as f64
    });
    if new_share < land.new_world_resources * old_share {
        let [old, new] = [old_share, new_share].map(|share| 100.0 * share);
        return Some(format!("{new:.0}% of the new world has resources, and {old:.0}% of the old"));
    }
    let wonders = checked.map.markers_of("wonder");
    let (all, here) =
        (wonders.clone().count(), wonders.filter(|it| new.contains(&it.cell)).count());
    ((here as f64) < land.new_world_wonders * all as f64 - super::ROUNDING)
        .then(|| format!("the new world has {here} of {all} wonders"))
}

fn inland_seas(checked: &CheckedMap) -> Option<String> {
    let (grid, count) = (checked.grid, checked.settings.land.seas as usize);
    let is_sea = |cell: Cell| matches!(checked.water[cell.index()], Water::Coast | Water::Ocean);
    let mut seas = pieces(checked, is_sea);
    seas.sort_by_key(|sea| std::cmp::Reverse(sea.len()));
    if seas.len() < count {
        return Some(format!("there are {} seas, not {count}", seas.len()));
    }
    let water = seas[..count].concat();
    if (water.len() as f64)
        < LEAST_SIZE * (1.0 - checked.settings.land_share()) * grid.count() as f64
    {
        return Some(format!("the sea has only {} tiles", water.len()));
    }
    let is_open = |cell: &&Cell| {
        let (x, y) = grid.position(**cell);
        x == 0 || y == 0 || x == grid.width as i32 - 1 || y == grid.height as i32 - 1
    };
    water.iter().find(is_open).map(|&cell| format!("the sea is open at {}", checked.place(cell)))
}

/// Most of what is sketched as land is land, and most of the sea is water.
fn unlike_sketch(checked: &CheckedMap) -> Option<String> {
    let (grid, rows) = (checked.grid, &checked.settings.land.sketch);
    [(b'#', "land"), (b'.', "water")].into_iter().find_map(|(letter, what)| {
        let under = grid.cells().filter(|&cell| {
            let (x, y) = grid.position(cell);
            let row = rows[y as usize * rows.len() / grid.height as usize].as_bytes();
            row[x as usize * row.len() / grid.width as usize] == letter
        });
        let alike = under.clone().filter(|&cell| checked.is_land(cell) == (letter == b'#'));
        let share = alike.count() as f64 / under.count() as f64;
        (share < LEAST_SIZE)
            .then(|| format!("only {:.0}% of the sketch's {what} is {what}", 100.0 * share))
    })
}

fn asymmetry(checked: &CheckedMap) -> Option<String> {
    let (map, last) = (checked.map, checked.grid.count() as u32 - 1);
    let turned = |cell: Cell| Cell(last - cell.0);
    let numbered = ["homeland", "region", "section"];
    for (name, layer) in map.layers.iter().filter(|(name, _)| !numbered.contains(&name.as_str())) {
        if let Some(cell) = checked
            .grid
            .cells()
            .until_canceled(checked.cancel)
            .find(|&it| layer.at(it) != layer.at(turned(it)))
        {
            return Some(format!("the layer `{name}` differs at {}", checked.place(cell)));
        }
    }
    let twin = |player: usize| checked.owner(turned(checked.starts[player]));
    if checked.grid.cells().any(|it| checked.owner(it).and_then(twin) != checked.owner(turned(it)))
    {
        return Some("the homelands differ".to_owned());
    }
    let markers = map.markers.iter().map(|it| (&it.kind, it.cell, it.cell));
    let marks: BTreeSet<_> =
        markers.chain(map.links.iter().map(|it| (&it.kind, it.from, it.to))).collect();
    let lone =
        marks.iter().find(|&&(kind, from, to)| !marks.contains(&(kind, turned(from), turned(to))));
    lone.map(|(kind, cell, _)| format!("the {kind} at {} has no twin", checked.place(*cell)))
}
