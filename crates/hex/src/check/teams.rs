//! Where allies start.

use mapwright_map::Cell;

use super::layout::pieces;
use super::{CheckedMap, ROUNDING};
use crate::recipe::{Layout, TeamLayout};

pub fn fault(checked: &CheckedMap) -> Option<String> {
    let lands = pieces(checked, |cell| checked.is_passable(cell));
    let land_of = |start: &Cell| lands.iter().position(|cells| cells.contains(start));
    let homes = Vec::from_iter(checked.starts.iter().map(land_of));
    match checked.settings.team_layout {
        TeamLayout::Together | TeamLayout::Apart => scattered_team(checked, &homes),
        TeamLayout::Facing => lopsided(checked, &homes).or_else(|| {
            let [mates, rivals] = distances(checked, |a, b| homes[a as usize] == homes[b as usize]);
            (mates > rivals + ROUNDING).then(|| apart(mates, rivals))
        }),
        TeamLayout::Mixed => {
            let [mates, rivals] = distances(checked, |_, _| true);
            (mates < rivals - ROUNDING).then(|| apart(mates, rivals))
        }
    }
}

fn apart(mates: f64, rivals: f64) -> String {
    format!("allies lie {mates:.1} tiles apart, and rivals {rivals:.1}")
}

/// It is not a number, and so breaks no promise, if there is no pair.
fn mean_distance(checked: &CheckedMap, pairs: &[(u32, u32)]) -> f64 {
    let start = |player: u32| checked.starts[player as usize];
    let tiles = pairs.iter().map(|&(one, other)| checked.distance(start(one), start(other)));
    f64::from(tiles.sum::<u32>()) / pairs.len() as f64
}

/// The mean distance between allies, and between rivals, among the pairs that count.
fn distances(checked: &CheckedMap, counts: impl Fn(u32, u32) -> bool) -> [f64; 2] {
    let settings = checked.settings;
    let pairs = (0..settings.players).flat_map(|one| (0..one).map(move |other| (one, other)));
    let (mates, rivals): (Vec<_>, Vec<_>) = pairs
        .filter(|&(a, b)| counts(a, b))
        .partition(|(a, b)| settings.teams.iter().any(|team| team.contains(a) && team.contains(b)));
    [mates, rivals].map(|pairs| mean_distance(checked, &pairs))
}

/// On each land, each team has its share of the starts, to less than one player.
fn lopsided(checked: &CheckedMap, homes: &[Option<usize>]) -> Option<String> {
    checked.first_fault(|player| {
        let seats = homes.iter().filter(|&&home| home == homes[player]).count();
        checked.settings.teams.iter().enumerate().find_map(|(number, team)| {
            let here = team.iter().filter(|&&it| homes[it as usize] == homes[player]).count();
            let is_off = (here * homes.len()).abs_diff(team.len() * seats) >= homes.len();
            is_off.then(|| format!("is on a land where team {number} has {here} of {seats} starts"))
        })
    })
}

/// Allies can reach each other, unless each has an island without rivals. They are also, on
/// average, nearer to each other than to the rivals whom they can reach.
fn scattered_team(checked: &CheckedMap, homes: &[Option<usize>]) -> Option<String> {
    let settings = checked.settings;
    let meet = |one: u32, other: u32| homes[one as usize] == homes[other as usize];
    let has_continents = settings.land.own_layout() == Some(Layout::Continents);
    settings.teams.iter().enumerate().find_map(|(number, team)| {
        let pairs = team.iter().flat_map(|&one| (0..settings.players).map(move |it| (one, it)));
        let (mates, mut rivals): (Vec<_>, Vec<_>) =
            pairs.filter(|(one, other)| one != other).partition(|(_, other)| team.contains(other));
        match mates.iter().find(|&&(one, other)| !meet(one, other)) {
            None => rivals.retain(|&(one, other)| meet(one, other)),
            Some((one, other)) if has_continents || rivals.iter().any(|&(a, b)| meet(a, b)) => {
                return Some(format!("the allies {one} and {other} cannot reach each other"));
            }
            Some(_) => {}
        }
        if has_continents
            && settings.team_layout == TeamLayout::Apart
            && rivals.iter().any(|&(a, b)| meet(a, b))
        {
            return Some(format!("team {number} shares its continent"));
        }
        let [mates, rivals] = [mates, rivals].map(|pairs| mean_distance(checked, &pairs));
        (mates > rivals + ROUNDING).then(|| {
            format!("team {number} lies {mates:.1} tiles apart, and {rivals:.1} from its rivals")
        })
    })
}
