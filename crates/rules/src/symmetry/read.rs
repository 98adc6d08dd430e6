//! Reads `rotate([0;90],90);reflect(90)` and holds its angles to those that the map has.

use mapwright_core::{KeyPath, Problem, key};
use mapwright_expr::{Call, Expr, Node};

use super::{Copying, Motion, Symmetry};
use crate::Settings;
use crate::language::Compiler;
use crate::language::dialect::{parse, plain, split};
use crate::recipe::MapType;

/// The most copies in one recipe.
const MOST_COPIES: usize = 64;
/// The most equal parts that turns may cut a map of sites into.
const MOST_FOLDS: u32 = 24;
/// Degrees by which a written angle may be off, so that 51.43 is a seventh.
const WRITTEN_SLACK: f64 = 0.011;

/// A copy as it is written.
struct Written {
    sector: [f64; 2],
    /// As in [`Motion`]: for a mirror, twice the angle of its line.
    turn: f64,
    mirrors: bool,
    angle: Expr,
}

impl Symmetry {
    /// The symmetry that a recipe states.
    pub fn read(settings: &Settings, compiler: &mut Compiler) -> Result<Self, Problem> {
        let (text, key) = (&settings.symmetry, key!["symmetry"]);
        let parts =
            if plain(text) == "none" { Vec::new() } else { split(text, 0..text.len(), ';') };
        if parts.len() > MOST_COPIES {
            let help = format!("the limit is {MOST_COPIES}; `rotate(60)` turns the whole map");
            return Err(Problem::new(key, "there are too many turns and mirrors").help(help));
        }
        let written = parts.into_iter().map(|part| read(&parse(text, part, &key)?, &key, compiler));
        let written: Vec<_> = written.collect::<Result<_, _>>()?;
        let mut order = 1;
        for (index, copy) in written.iter().enumerate() {
            let fitting = fitting_order(settings.map, &written[..=index]);
            order = fitting.ok_or_else(|| lacking_angle(settings.map, copy, &key))?;
        }
        let across = |copy: &&Written| !is_multiple(copy.turn, 180.0);
        let is_oblong = settings.map == MapType::Square && settings.width != settings.height;
        let mut aspect = 1.0;
        if let Some(copy) = written.iter().find(across).filter(|_| is_oblong) {
            aspect = f64::from(settings.width) / f64::from(settings.height);
            let message = "an oblong lacks this symmetry, so the copy is stretched to fit";
            let help = "a map as wide as it is high makes it exact";
            compiler.warnings.push(copy.angle.problem(&key, message).help(help));
        }
        Ok(Self::of(&written, order, aspect, mirror_step(settings.map)))
    }

    /// Moves each angle onto the exact one that it stands for.
    fn of(written: &[Written], order: u32, aspect: f64, mirror_step: Option<f64>) -> Self {
        let snap = |angle: f64, step: f64| (angle / step).round() * step;
        let step = 360.0 / f64::from(order);
        let mirror = written.iter().find(|copy| copy.mirrors).map(|copy| copy.turn);
        let mirror = mirror.map(|turn| mirror_step.map_or(turn, |step| snap(turn, step)));
        let copy = |written: &Written| {
            let base = mirror.filter(|_| written.mirrors).unwrap_or(0.0);
            let turn = base + snap(written.turn - base, step);
            let [from, to] = written.sector.map(|end| match is_multiple(end, step) {
                true => snap(end, step),
                false => end,
            });
            let sweep = if to - from >= 360.0 { 360.0 } else { (to - from).rem_euclid(360.0) };
            Copying { from, sweep, motion: Motion::new(turn, written.mirrors, aspect) }
        };
        let bases = [(0.0, false)].into_iter().chain(mirror.map(|turn| (turn, true)));
        let motions = bases.flat_map(|(base, mirrors)| {
            (0..order).map(move |part| Motion::new(base + f64::from(part) * step, mirrors, aspect))
        });
        Self {
            copies: written.iter().map(copy).collect(),
            order,
            aspect,
            motions: motions.collect(),
        }
    }
}

fn read(expr: &Expr, key: &KeyPath, compiler: &mut Compiler) -> Result<Written, Problem> {
    let usage = "write `rotate([from;to],degrees)`, `reflect([from;to],line)` or `none`";
    let Node::Call(Call { name, name_span, arguments }) = &expr.node else {
        return Err(expr.problem(key, "expected a turn or a mirror").help(usage));
    };
    let mirrors = plain(name) == "reflect";
    if !mirrors && plain(name) != "rotate" {
        let problem = Problem::unknown(key.clone(), "symmetry", name, ["rotate", "reflect"]);
        return Err(problem.span(name_span.clone()));
    }
    let (sector, angle) = match &arguments[..] {
        [angle] => ([0.0, 360.0], angle),
        [sector @ Expr { node: Node::List(ends), .. }, angle] if ends.len() == 2 => {
            let (from, to) = (compiler.constant(&ends[0], key)?, compiler.constant(&ends[1], key)?);
            if to - from < 360.0 && is_multiple(to - from, 360.0) {
                let help = "it runs counter-clockwise from the first angle up to the second";
                return Err(sector.problem(key, "this sector is empty").help(help));
            }
            ([from, to], angle)
        }
        _ => {
            let help = format!("{usage}; a half is 0.5");
            return Err(expr
                .problem(key, format!("`{name}` takes a sector and an angle"))
                .help(help));
        }
    };
    let turn = (compiler.constant(angle, key)? * if mirrors { 2.0 } else { 1.0 }).rem_euclid(360.0);
    Ok(Written { sector, turn, mirrors, angle: angle.clone() })
}

fn is_multiple(angle: f64, step: f64) -> bool {
    (angle - (angle / step).round() * step).abs() < WRITTEN_SLACK
}

/// What the `turn` of a grid's mirrors is a multiple of. Other maps are laid out to suit theirs.
fn mirror_step(map: MapType) -> Option<f64> {
    match map {
        MapType::Square => Some(90.0),
        MapType::Hex => Some(60.0),
        MapType::Globe | MapType::Sites => None,
    }
}

/// The fewest turns among which the copies fit, if the map has such a symmetry.
fn fitting_order(map: MapType, copies: &[Written]) -> Option<u32> {
    let mirror = copies.iter().find(|copy| copy.mirrors).map_or(0.0, |copy| copy.turn);
    if mirror_step(map).is_some_and(|step| !is_multiple(mirror, step)) {
        return None;
    }
    let orders = match map {
        MapType::Square => vec![1, 2, 4],
        MapType::Hex => vec![1, 2, 3, 6],
        MapType::Globe => vec![1, 2, 3, 5],
        MapType::Sites => (1..=MOST_FOLDS).collect(),
    };
    orders.into_iter().find(|&order| {
        let turn = |copy: &Written| copy.turn - if copy.mirrors { mirror } else { 0.0 };
        copies.iter().all(|copy| is_multiple(turn(copy), 360.0 / f64::from(order)))
    })
}

fn lacking_angle(map: MapType, copy: &Written, key: &KeyPath) -> Problem {
    let help = match (map, copy.mirrors) {
        (MapType::Square, false) => "squares turn by 90, 180 or 270",
        (MapType::Square, true) => "squares have mirror lines at 0, 45, 90 and 135",
        (MapType::Hex, false) => "hexagons turn by 60, 120, 180, 240 or 300",
        (MapType::Hex, true) => "hexagons have mirror lines at 0, 30, 60, 90, 120 and 150",
        (MapType::Globe, false) => {
            "a globe turns by 72, 144, 216 and 288, or else by 120 and 240, or else by 180"
        }
        (MapType::Globe, true) => {
            "a globe's mirror lines lie 36 apart (with turns of 72), 60 (of 120) or 90 (of 180)"
        }
        (MapType::Sites, _) => {
            "sites turn by multiples of 360/n, with mirror lines 180/n apart, for one n up to 24"
        }
    };
    copy.angle.problem(key, "the map has no such symmetry").help(help)
}
