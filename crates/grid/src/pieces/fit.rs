//! Places for set pieces in the rock beside the floor, with their doors toward it.

use mapwright_core::{CancelToken, Cancelable, Canceled, Failure, Rng};

use super::plan::Approach;
use super::scatter::no_room;
use super::{PiecePlan, PlacedPiece};
use crate::{BiomeId, BiomeNames, Flood, Floor, Point, STEPS, plus};

/// Random places that are tried before all are searched.
const TRIES: usize = 3000;
/// The best of so many places is taken. A large piece has fewer, so that it looks at no more cells.
const CHOICES: usize = 160;
const CELLS_LOOKED_AT: usize = 40_000;
/// A door looks this far for the floor.
const SIGHT: i32 = 12;

/// What counts against a place: each step from a door to the floor, each stance of floor that is
/// built over, each way that is cut, and lying at the wrong end of the cave.
const A_STEP_OF_DIGGING: f64 = 1.5;
const A_LOST_STANCE: f64 = 0.4;
const A_CUT: f64 = 20.0;
const THE_WRONG_END: f64 = 50.0;
/// The walk changes a little as the floor settles, so a place near a limit counts as this much.
const NEAR_A_LIMIT: f64 = 10.0;

/// The walk over the floor as it was before the pieces.
struct Survey {
    start: Point,
    /// The stances, nearest first.
    order: Vec<u32>,
    steps: Vec<u32>,
}

impl Survey {
    /// From a stance that is `taken` steps from the start.
    fn new(
        floor: &Floor,
        start: Point,
        (from, taken): (Point, u32),
        cancel: &CancelToken,
    ) -> Result<Self, Canceled> {
        let mut flood = Flood::new(floor.size);
        let (order, mut steps) = flood.steps(floor.size.index(from), floor.is_floor(), cancel)?;
        order.iter().for_each(|&stance| steps[stance as usize] += taken);
        Ok(Self { start, order: order.to_vec(), steps })
    }

    fn longest(&self) -> u32 {
        self.order.last().map_or(1, |&last| self.steps[last as usize].max(1))
    }
}

/// Stamps every copy of every piece beside a floor that is one piece. `biomes` has the biome of each
/// cell, if a piece asks for one. A piece that holds the start is placed first, near `start`.
pub fn fit<'a>(
    mut floor: Floor,
    plans: &'a [PiecePlan],
    start: Point,
    (biomes, names): (&[BiomeId], &BiomeNames),
    rng: &Rng,
    cancel: &CancelToken,
) -> Result<(Floor, Vec<PlacedPiece<'a>>), Failure> {
    let mut survey = Survey::new(&floor, start, (floor.stance_over(start), 0), cancel)?;
    let mut plans = Vec::from_iter(plans);
    plans.sort_by_key(|plan| (plan.count_markers("start") == 0, plan.count_markers("exit") == 0));
    let mut placed = Vec::new();
    for plan in plans {
        let mut rng = rng.stream().named(&plan.id).rng();
        let in_biome = names.selection(&plan.settings.biomes);
        let is_at_home = |cell: usize| biomes.get(cell).is_none_or(|it| in_biome[it.index()]);
        for copy in 0..plan.settings.count {
            let search = Search { plan, floor: &floor, survey: &survey, is_at_home: &is_at_home };
            let piece = search.best(&mut rng, cancel);
            cancel.check()?;
            let piece = piece.ok_or_else(|| no_room(plan, copy))?;
            if let Some(start) = piece.marker("start") {
                let way_out = search.way_out(piece, start);
                survey = Survey::new(&floor, start, way_out, cancel)?;
            }
            piece.stamp(&mut floor);
            placed.push(piece);
        }
    }
    Ok((floor, placed))
}

/// The search for one copy's place.
struct Search<'a, 'b> {
    plan: &'a PiecePlan,
    floor: &'b Floor,
    survey: &'b Survey,
    is_at_home: &'b dyn Fn(usize) -> bool,
}

impl<'a> Search<'a, '_> {
    fn best(&self, rng: &mut Rng, cancel: &CancelToken) -> Option<PlacedPiece<'a>> {
        let choices = (CELLS_LOOKED_AT / self.plan.forms[0].drawing.size.count()).clamp(8, CHOICES);
        let judged = |piece| Some((self.cost(piece)?, piece));
        let least = |places: &mut dyn Iterator<Item = PlacedPiece<'a>>| {
            let best = places.filter_map(judged).take(choices).min_by(|a, b| a.0.total_cmp(&b.0));
            best.map(|(_, piece)| piece)
        };
        least(&mut (0..TRIES).filter_map(|_| self.at_a_wall(rng))).or_else(|| {
            let (size, forms) = (self.floor.size, self.plan.forms.len());
            let (all, first) = (size.count() * forms, rng.below(size.count() as u32) as usize);
            let numbered = |it| PlacedPiece::new(self.plan, size.point(it / forms), it % forms);
            let numbers = (first * forms..all).chain(0..first * forms);
            least(&mut numbers.until_canceled(cancel).map(numbered))
        })
    }

    /// A copy one of whose doors looks at a wall of the cave from behind.
    fn at_a_wall(&self, rng: &mut Rng) -> Option<PlacedPiece<'a>> {
        let (Survey { order, steps, .. }, wanted) = (self.survey, self.plan.settings.steps());
        let nearer_than = |limit| order.partition_point(|&it| steps[it as usize] < limit);
        let least = nearer_than(wanted.start().saturating_sub(SIGHT as u32));
        let from = *rng.pick(&order[least..nearer_than(*wanted.end())])?;
        let turns = rng.below(self.plan.forms.len() as u32) as usize;
        let Approach { at, outward } = *rng.pick(&self.plan.forms[turns].approaches)?;
        let inward = |&point: &Point| Some(plus(point, (-outward.0, -outward.1)));
        let line = std::iter::successors(Some(self.floor.size.point(from as usize)), inward);
        let mut rock = line.skip_while(|&point| self.floor.at(point).is_floor());
        let door = rock.nth(rng.below(3) as usize)?;
        Some(PlacedPiece::new(self.plan, plus(door, (-at.0, -at.1)), turns))
    }

    /// The nearest floor before a door, and the steps to it.
    fn faced(&self, Approach { at, outward: (east, south) }: Approach) -> Option<(Point, u32)> {
        let ahead = |steps: i32| {
            (-steps / 2..=steps / 2).map(move |aside| {
                let on = steps - aside.abs();
                (plus(at, (on * east + aside * south, on * south + aside * east)), steps as u32)
            })
        };
        let is_cave = |point| {
            self.floor.at(point).is_floor() && self.survey.steps[self.floor.size.index(point)] > 0
        };
        (0..=SIGHT).flat_map(ahead).find(|&(point, _)| is_cave(point))
    }

    /// The stance at which a start in the piece comes to the cave, and about how many steps that takes.
    fn way_out(&self, piece: PlacedPiece, start: Point) -> (Point, u32) {
        let ways = piece.approaches().filter_map(|door| {
            let (stance, steps) = self.faced(door)?;
            Some((stance, steps + door.at.0.abs_diff(start.0) + door.at.1.abs_diff(start.1)))
        });
        let nearest = ways.min_by_key(|&(_, steps)| steps);
        nearest.unwrap_or((self.floor.size.point(self.survey.order[0] as usize), SIGHT as u32))
    }

    /// Nothing, if the piece may not lie there.
    fn cost(&self, piece: PlacedPiece) -> Option<f64> {
        let (floor, survey, plan) = (self.floor, self.survey, self.plan);
        if !floor.size.find(piece.middle()).is_some_and(self.is_at_home)
            || !piece.is_at_its_distance(survey.start)
            || !piece.has_room(floor)
        {
            return None;
        }
        let (mut digging, mut steps) = (0, None::<u32>);
        for faced in piece.approaches().map(|door| self.faced(door)) {
            digging += faced.map_or(2 * SIGHT as u32, |(_, gap)| gap);
            let way = faced.map(|(at, gap)| survey.steps[floor.size.index(at)] + gap + 1);
            steps = steps.into_iter().chain(way).min();
        }
        let wanted = plan.settings.steps();
        if steps.map_or(wanted != (0..=u32::MAX), |steps| !wanted.contains(&steps)) {
            return None;
        }
        let steps = steps.unwrap_or(survey.longest() / 2);
        let depth = f64::from(steps) / f64::from(survey.longest());
        let astray = match ["start", "exit"].map(|kind| plan.count_markers(kind) > 0) {
            [true, _] => depth,
            [_, true] => 1.0 - depth,
            _ => 0.0,
        };
        let slack = 2 + steps / 10;
        let is_tight =
            !wanted.contains(&steps.saturating_sub(slack)) || steps + slack > *wanted.end();
        let (lost, cuts) = self.damage(piece);
        Some(
            A_STEP_OF_DIGGING * f64::from(digging) / piece.approaches().count() as f64
                + A_LOST_STANCE * lost as f64
                + A_CUT * cuts as f64
                + THE_WRONG_END * astray
                + NEAR_A_LIMIT * f64::from(is_tight),
        )
    }

    /// How many stances of the floor the piece covers, and how many ways it may cut.
    fn damage(&self, piece: PlacedPiece) -> (usize, usize) {
        let (corner, size) = piece.footprint(self.floor);
        let is_floor = |offset| self.floor.at(plus(corner, offset)).is_floor();
        let lost = size.points().filter(|&offset| is_floor(offset)).count();
        let (mut at, mut stretches) = ((-1, -1), 0usize);
        for (side, length) in [(1, size.width), (2, size.height), (3, size.width), (0, size.height)]
        {
            for _ in 0..=length {
                let next = plus(at, STEPS[side]);
                stretches += usize::from(is_floor(next) && !is_floor(at));
                at = next;
            }
        }
        (lost, if lost > 0 { stretches.saturating_sub(1) } else { 0 })
    }
}
