//! Route rules as dynamic programming.
//!
//! A [`Lane`] gives each node one number, which follows from its type and the greatest or least
//! number among the nodes that it leads to. A [`Rule`] bounds the number at some nodes.

use std::collections::BTreeSet;
use std::ops::{Range, RangeInclusive};

use crate::Settings;
use crate::recipe::{ActView, RouteRule, Scope, Tally, thousandths};
use crate::sets::{TypeId, Types};

/// One bound of a recipe's rule.
#[derive(Clone, Debug)]
pub struct Rule {
    /// The place of its id among the recipe's rules.
    pub source: usize,
    pub measure: Measure,
    pub scope: Scope,
    pub bound: Bound,
    /// The lanes whose sum is bounded.
    pub lanes: Range<usize>,
    pub place: Place,
    /// The rows whose rooms count, or into which a move does.
    pub rows: RangeInclusive<u32>,
    /// How much of the sum one changed room can mend.
    pub unit: i64,
    /// The rooms that fixed rows add to the count of every route.
    pub fixed_rooms: u32,
}

/// What a rule measures.
#[derive(Clone, Copy, Debug)]
pub enum Measure {
    Count(Types),
    InARow(Types),
    WithoutChoice,
    ScoreGap,
}

#[derive(Clone, Copy, Debug)]
pub enum Bound {
    AtLeast(i64),
    AtMost(i64),
}

/// The nodes at which a bound applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Start,
    FirstRooms,
    Everywhere,
}

#[derive(Clone, Debug)]
pub struct Lane {
    pub step: Step,
    pub extreme: Extreme,
    /// Those of its rule.
    pub rows: RangeInclusive<u32>,
    /// No bound cares for more than this, and a change stops spreading where it is reached.
    pub ceiling: i64,
    /// Whether to count the routes that reach the extreme. Where all of them must be mended, the
    /// count shows progress that the extreme itself hides.
    pub counts_ties: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extreme {
    Greatest,
    Least,
}

/// From the number above a node to its own.
#[derive(Clone, Debug)]
pub enum Step {
    /// Adds the points of its type.
    Add(Vec<i64>),
    /// The length of the run of these types that begins here.
    Run(Types),
    /// The rooms in complete runs of this length, and those of the run that begins here.
    Runs(Types, i64),
    /// The moves from here to the next choice.
    Corridor,
}

impl Lane {
    /// The number of a node with this many links upward.
    #[inline(always)]
    pub fn number(&self, row: u32, kind: Option<TypeId>, links: u32, above: i64) -> i64 {
        let counts = |row: u32| *self.rows.start() <= row && row <= *self.rows.end();
        let kind = kind.filter(|_| counts(row));
        let is = |of: &Types| kind.is_some_and(|kind| of.has(kind));
        let number = match &self.step {
            Step::Add(points) => above + kind.map_or(0, |kind| points[kind.index()]),
            Step::Run(of) | Step::Runs(of, _) if is(of) => above + 1,
            Step::Runs(_, length) => above - above % length,
            Step::Corridor if links == 1 && counts(row + 1) => above + 1,
            Step::Run(_) | Step::Corridor => 0,
        };
        number.min(self.ceiling)
    }

    /// What a room of a type gives toward a greater number.
    pub fn points(&self, kind: TypeId) -> i64 {
        match &self.step {
            Step::Add(points) => points[kind.index()],
            Step::Run(of) | Step::Runs(of, _) => of.has(kind).into(),
            Step::Corridor => 0,
        }
    }
}

impl Measure {
    /// The types that it counts.
    pub fn types(self) -> Types {
        match self {
            Self::Count(of) | Self::InARow(of) => of,
            Self::WithoutChoice | Self::ScoreGap => Types::default(),
        }
    }
}

impl Bound {
    /// How far a number lies on the wrong side; 0 or less if it keeps the bound.
    #[inline]
    pub fn excess(self, number: i64) -> i64 {
        match self {
            Self::AtLeast(least) => least - number,
            Self::AtMost(most) => number - most,
        }
    }
}

/// The rules that hold in an act, and their lanes.
pub fn compile(settings: &Settings, act: &ActView) -> (Vec<Rule>, Vec<Lane>) {
    let (rules, lanes) = Default::default();
    let mut compiler = Compiler { settings, act, source: 0, rows: 0..=0, rules, lanes };
    for (source, rule) in settings.rules.values().enumerate() {
        (compiler.source, compiler.rows) = (source, act.rows(rule.row_limits()));
        match &rule.0 {
            rule if !rule.holds_in(act) => {}
            RouteRule::Count(tally) => compiler.tally(tally, false),
            RouteRule::InARow(tally) => compiler.tally(tally, true),
            RouteRule::WithoutChoice { at_most, latest_row, .. } => {
                if latest_row.is_none() {
                    compiler.rows = *compiler.rows.start()..=act.height + 1;
                }
                compiler.corridor((*at_most).into());
            }
            RouteRule::ScoreGap { score, at_most, .. } => {
                compiler.gap(score, thousandths(*at_most))
            }
        }
    }
    (compiler.rules, compiler.lanes)
}

struct Compiler<'a> {
    settings: &'a Settings,
    act: &'a ActView<'a>,
    source: usize,
    rows: RangeInclusive<u32>,
    rules: Vec<Rule>,
    lanes: Vec<Lane>,
}

impl Compiler<'_> {
    fn tally(&mut self, tally: &Tally, in_a_row: bool) {
        let of = self.settings.type_set(&tally.of);
        let every = tally.on == Scope::EveryRoute;
        let fixed = self
            .act
            .fixed_rows()
            .filter(|(row, id)| self.rows.contains(row) && tally.of.iter().any(|of| of == id));
        let fixed_rooms = fixed.collect::<BTreeSet<_>>().len() as u32;
        let bounds = [
            tally.at_least.map(|least| Bound::AtLeast(least.into())),
            tally.at_most.map(|most| Bound::AtMost(most.into())),
        ];
        for bound in bounds.into_iter().flatten() {
            let (is_upper, length, ceiling) = match bound {
                Bound::AtLeast(least) => (false, least, least),
                Bound::AtMost(most) => (true, most + 1, i64::MAX),
            };
            let extreme = if every == is_upper { Extreme::Greatest } else { Extreme::Least };
            let place = if tally.on == Scope::SomeRoute { Place::Start } else { Place::FirstRooms };
            let rows = self.rows.clone();
            let lane = |step| Lane { step, extreme, rows, ceiling, counts_ties: every };
            let (measure, lane, place, unit) = if !in_a_row {
                let points =
                    (0..self.settings.types.len() as u8).map(|kind| of.has(TypeId(kind)).into());
                (Measure::Count(of), lane(Step::Add(points.collect())), place, 1)
            } else if every && is_upper {
                let lane = Lane { ceiling: length, counts_ties: false, ..lane(Step::Run(of)) };
                (Measure::InARow(of), lane, Place::Everywhere, 1)
            } else {
                (Measure::InARow(of), lane(Step::Runs(of, length)), place, length)
            };
            let rule = self.rule(measure, bound, [lane]);
            self.rules.push(Rule { scope: tally.on, place, unit, fixed_rooms, ..rule });
        }
    }

    fn corridor(&mut self, most: i64) {
        let lane = Lane {
            step: Step::Corridor,
            extreme: Extreme::Greatest,
            rows: self.rows.clone(),
            ceiling: most + 1,
            counts_ties: false,
        };
        let rule = self.rule(Measure::WithoutChoice, Bound::AtMost(most), [lane]);
        self.rules.push(rule);
    }

    /// The gap is the greatest sum of the score plus the greatest sum of its negative.
    fn gap(&mut self, score: &str, most: i64) {
        let types = self.settings.ordered_types();
        let points = types
            .iter()
            .map(|(_, kind)| kind.scores.get(score).map_or(0, |&points| thousandths(points)));
        let levels = Vec::from_iter(points.clone().collect::<BTreeSet<_>>());
        let unit = levels.windows(2).map(|pair| pair[1] - pair[0]).min().unwrap_or(1);
        let lanes = [1, -1].map(|sign| Lane {
            step: Step::Add(points.clone().map(|points| sign * points).collect()),
            extreme: Extreme::Greatest,
            rows: self.rows.clone(),
            ceiling: i64::MAX,
            counts_ties: true,
        });
        let rule = self.rule(Measure::ScoreGap, Bound::AtMost(most), lanes);
        self.rules.push(Rule { place: Place::Start, unit, ..rule });
    }

    fn rule(
        &mut self,
        measure: Measure,
        bound: Bound,
        lanes: impl IntoIterator<Item = Lane>,
    ) -> Rule {
        let first = self.lanes.len();
        self.lanes.extend(lanes);
        Rule {
            source: self.source,
            measure,
            scope: Scope::EveryRoute,
            bound,
            lanes: first..self.lanes.len(),
            place: Place::Everywhere,
            rows: self.rows.clone(),
            unit: 1,
            fixed_rooms: 0,
        }
    }
}
