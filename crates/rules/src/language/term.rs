//! Compiled expressions.

use std::hint::select_unpredictable;
use std::sync::Arc;

use mapwright_core::Problem;
use mapwright_expr::Binary;

use super::{Scene, Uses};
use crate::recipe::LARGEST_STATE;

/// A compiled number. The commonest leaves are read without a call.
#[derive(Clone)]
pub enum Term {
    Constant(f64),
    /// `x`, `y` or `z`, and a constant that is added to it.
    Axis(usize, f64),
    Random,
    /// `adj`.
    Adjacent,
    Toss(Toss),
    Code(Arc<dyn Fn(&mut Scene) -> f64 + Send + Sync>),
}

impl Term {
    pub fn code(code: impl Fn(&mut Scene) -> f64 + Send + Sync + 'static) -> Self {
        Self::Code(Arc::new(code))
    }

    #[inline(always)]
    pub fn value(&self, scene: &mut Scene) -> f64 {
        match self {
            Self::Constant(value) => *value,
            Self::Axis(axis, shift) => scene.at[*axis] + shift,
            Self::Random => scene.rng.unit(),
            Self::Adjacent => scene.adjacent(),
            Self::Toss(toss) => toss.outcome(scene.rng.unit()),
            Self::Code(code) => code(scene),
        }
    }

    /// A function of this term, worked out now if it can be.
    pub fn map(self, function: impl Fn(f64) -> f64 + Send + Sync + 'static) -> Self {
        match self {
            Self::Constant(value) => Self::Constant(function(value)),
            _ => Self::code(move |scene| function(self.value(scene))),
        }
    }

    /// A function of two terms, worked out now if it can be.
    pub fn with(
        self,
        other: Self,
        function: impl Fn(f64, f64) -> f64 + Send + Sync + 'static,
    ) -> Self {
        match (self, other) {
            (left, Self::Constant(right)) => left.map(move |left| function(left, right)),
            (left, right) => {
                Self::code(move |scene| function(left.value(scene), right.value(scene)))
            }
        }
    }

    /// Reports `fault` whenever the term's value is not `sound`. A faulty constant waits until it
    /// is run, because an `if` may guard it.
    pub fn guarded(self, sound: fn(f64) -> bool, fault: Problem) -> Self {
        match self {
            Self::Constant(value) if sound(value) => self,
            _ => Self::code(move |scene| {
                let value = self.value(scene);
                if !sound(value) {
                    scene.fail(&fault);
                }
                value
            }),
        }
    }
}

/// A compiled condition: whether a term lies between two constants, or outside them. A comparison
/// with a constant then needs no call of its own.
pub struct Test {
    term: Term,
    band: Band,
    /// The numbers that round down into the band.
    unrounded: Band,
}

#[derive(Clone, Copy)]
struct Band {
    between: [f64; 2],
    inside: bool,
}

impl Band {
    #[inline(always)]
    fn passes(&self, value: f64) -> bool {
        ((self.between[0] <= value) & (value <= self.between[1])) == self.inside
    }
}

/// One of two constants, by one draw: `if(random>0.8?1:0)`.
#[derive(Clone, Copy)]
pub struct Toss {
    band: Band,
    /// Where the draw fails the band, and where it passes.
    outcomes: [f64; 2],
}

impl Toss {
    #[inline(always)]
    fn outcome(&self, draw: f64) -> f64 {
        self.outcomes[usize::from(self.band.passes(draw))]
    }
}

impl Test {
    /// Whether a term is not 0.
    pub fn of(term: Term) -> Self {
        Self::comparing(term, Binary::NotEqual, 0.0)
    }

    /// A comparison; any other operator counts as `!=`.
    pub fn comparing(term: Term, operator: Binary, constant: f64) -> Self {
        let (between, inside) = match operator {
            Binary::Less => ([constant, f64::INFINITY], false),
            Binary::GreaterOrEqual => ([constant, f64::INFINITY], true),
            Binary::Greater => ([f64::NEG_INFINITY, constant], false),
            Binary::LessOrEqual => ([f64::NEG_INFINITY, constant], true),
            other => ([constant; 2], other == Binary::Equal),
        };
        let unrounded = [between[0].ceil(), (between[1].floor() + 1.0).next_down()];
        let [band, unrounded] = [between, unrounded].map(|between| Band { between, inside });
        Self { term, band, unrounded }
    }

    /// The whole values of `x` at which the answer changes, if it compares `x` with a constant.
    pub(super) fn turns(&self) -> Option<[f64; 2]> {
        let [least, most] = self.band.between;
        match self.term {
            Term::Axis(0, shift) if shift == f64::from(shift as i32) => {
                Some([least.ceil() - shift, most.floor() + 1.0 - shift])
            }
            _ => None,
        }
    }

    #[inline(always)]
    pub(super) fn holds(&self, scene: &mut Scene) -> bool {
        // Each cell waits for the one before it, and rounding would be a third of that wait.
        if let (Term::Adjacent, None) = (&self.term, scene.body)
            && let Some(mean) = scene.mean()
        {
            return self.unrounded.passes(mean + 0.5);
        }
        self.band.passes(self.term.value(scene))
    }

    /// `then` where it holds, and elsewhere `otherwise`. Only one of them runs.
    pub fn choose(self, then: Term, otherwise: Term) -> Term {
        match (&self.term, then, otherwise) {
            (&Term::Constant(value), then, _) if self.band.passes(value) => then,
            (Term::Constant(_), _, otherwise) => otherwise,
            (Term::Random, Term::Constant(then), Term::Constant(otherwise)) => {
                Term::Toss(Toss { band: self.band, outcomes: [otherwise, then] })
            }
            // Either takes the same draw, so there is no branch for the processor to guess.
            (_, Term::Toss(then), Term::Toss(otherwise)) => Term::code(move |scene| {
                let (holds, draw) = (self.holds(scene), scene.rng.unit());
                let [then, otherwise] = [then.outcome(draw), otherwise.outcome(draw)];
                f64::from_bits(select_unpredictable(holds, then.to_bits(), otherwise.to_bits()))
            }),
            (_, Term::Constant(then), Term::Constant(otherwise)) => {
                let choices = [otherwise, then];
                Term::code(move |scene| choices[usize::from(self.holds(scene))])
            }
            (_, then, otherwise) => Term::code(move |scene| match self.holds(scene) {
                true => then.value(scene),
                false => otherwise.value(scene),
            }),
        }
    }
}

/// An expression that yields a state.
pub struct Rule {
    pub(super) term: Term,
    /// The place of the whole expression.
    pub(super) origin: Problem,
    /// Whether it yields only whole numbers on a map of whole states.
    pub whole: bool,
    pub uses: Uses,
}

impl Rule {
    /// The state for the scene's cell, not yet made legal.
    #[inline(always)]
    pub fn state(&self, scene: &mut Scene) -> Result<f64, Box<Problem>> {
        scene.forget_values();
        let state = self.term.value(scene);
        if scene.is_sound() && state.abs() <= LARGEST_STATE {
            return Ok(state);
        }
        Err(self.failure(scene, state))
    }

    #[cold]
    fn failure(&self, scene: &mut Scene, state: f64) -> Box<Problem> {
        let message = format!("the rule yields the state {state:e}");
        let help = format!("keep states within {LARGEST_STATE:e} of 0, with `clamp` for one");
        scene.fail(&Problem { message, ..self.origin.clone() }.help(help));
        scene.take_fault()
    }
}
