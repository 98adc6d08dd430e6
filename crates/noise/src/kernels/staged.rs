//! The simplex family in three and four dimensions, in two passes.
//!
//! The compiler keeps in each pass only the part of the vertices that it reads.

use super::vertex::bump;
use crate::gradients::{Gradients, choice, gradient_of};
use crate::lanes::Lanes;
use crate::lattice::Place;

/// A vertex: the way from it to the sampled point, and its key.
pub(super) type Keyed<L, const D: usize> = ([<L as Lanes>::Float; D], <L as Lanes>::Int);

/// The comparisons that tell which vertices a place has.
pub(super) type Turns<L, const D: usize, const T: usize> = [[<L as Lanes>::Mask; D]; T];

/// What the first pass hands to the second.
#[derive(Clone, Copy)]
pub(super) struct Choices<L: Lanes, const D: usize, const T: usize, const N: usize> {
    turns: Turns<L, D, T>,
    gradients: [L::Int; N],
}

/// A kernel in which `T` turns lead to the `N` vertices that may reach a place.
pub(super) trait Staged<const D: usize, const T: usize, const N: usize> {
    const GRADIENTS: &Gradients<D>;
    /// The squared distance at which a bump ends.
    const REACH: f32;

    fn turns<L: Lanes>(lanes: L, place: [Place<L>; D]) -> Turns<L, D, T>;

    fn vertices<L: Lanes>(lanes: L, at: [Place<L>; D], turns: Turns<L, D, T>) -> [Keyed<L, D>; N];

    /// The sum of the vertices' bumps.
    #[inline(always)]
    fn total<L: Lanes>(bumps: [L::Float; N]) -> L::Float {
        crate::lanes::total(bumps)
    }

    #[inline(always)]
    fn choices<L: Lanes>(lanes: L, place: [Place<L>; D]) -> Choices<L, D, T, N> {
        let turns = Self::turns(lanes, place);
        let vertices = Self::vertices(lanes, place, turns);
        Choices { turns, gradients: per_axis!(N, |at| choice(lanes, vertices[at].1)) }
    }

    #[inline(always)]
    fn sum<L: Lanes>(lanes: L, place: [Place<L>; D], choices: &Choices<L, D, T, N>) -> L::Float {
        let vertices = Self::vertices(lanes, place, choices.turns);
        Self::total::<L>(per_axis!(N, |at| {
            let slope = gradient_of(lanes, Self::GRADIENTS, choices.gradients[at]);
            bump(lanes, vertices[at].0, slope, Self::REACH)
        }))
    }
}

/// Implements `Kernel` for one that is [`Staged`].
macro_rules! staged {
    ($kernel:ty, $d:literal, $frame:ty, scale: $scale:literal) => {
        impl Kernel<$d> for $kernel {
            const SCALE: f32 = $scale / UNIT;
            const SHARING: Sharing = grids::simplex::sharing::<Self, $d>();
            type Frame = $frame;

            #[inline(always)]
            fn sample<L: Lanes>(lanes: L, octave: &Octave, place: [Place<L>; $d]) -> L::Float {
                Self::sum(lanes, place, &Self::choices(lanes, place)) * octave.amplitude
            }

            #[inline(always)]
            fn sample_each<L: Lanes>(
                lanes: L,
                octave: &Octave,
                places: &[[Place<L>; $d]],
                values: &mut [L::Float],
            ) {
                super::in_two_passes(
                    places,
                    values,
                    #[inline(always)]
                    |place| Self::choices(lanes, place),
                    #[inline(always)]
                    |place, choices| Self::sum(lanes, place, choices) * octave.amplitude,
                );
            }
        }
    };
}

pub(super) use staged;
