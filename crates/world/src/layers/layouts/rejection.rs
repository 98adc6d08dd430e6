//! Why a structure does not stand at an anchor.

use mapwright_core::{KeyPath, key};

use super::StructurePlan;
use super::fitting::Misfit;
use crate::compile::Unmet;

/// In the order in which they are tested.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Rejection {
    When(Unmet),
    Stored,
    /// The first piece, by its index.
    Piece(Misfit, usize),
    Ring,
    /// One of its set's `neighbours`.
    Neighbour(usize),
    /// An earlier set.
    Overlap(usize),
    Rival,
    Cave,
}

impl Rejection {
    /// The setting that decides it for a structure, and the cause in words.
    pub fn explain(self, plan: &StructurePlan, [set, own]: [usize; 2]) -> (KeyPath, String) {
        let (set, structure) = (&plan.sets[set], &plan.sets[set].structures[own]);
        let (of_set, key) = (key!["structure_sets", &set.id], key!["structures", &structure.id]);
        match self {
            Self::When(unmet) => (
                structure.settings.when.key_of(unmet, &key.join("when")),
                "it does not hold".to_owned(),
            ),
            Self::Piece(misfit, piece) => {
                let id = &plan.table.pieces[piece].id;
                let (key, cause) = match misfit {
                    Misfit::Reach => (key.join("reach"), "outgrows the reach"),
                    Misfit::Border => (key!["border"], "is not within the border"),
                    Misfit::Void => (key!["pieces", id, "fit"], "has no ground under it"),
                    Misfit::Wet => (key!["pieces", id, "wet"], "would lie in or under water"),
                    Misfit::Afar => (key.join("y"), "is graded, but lies too far from the ground"),
                    Misfit::Steep => (key!["pieces", id, "max_rise"], "lies on too steep ground"),
                    Misfit::Exposed => (key.join("cover"), "lies too near the surface"),
                    Misfit::Height => {
                        (key.join("y"), "leaves the world's heights or the `vertical_reach`")
                    }
                };
                (key, format!("the piece `{id}` {cause}"))
            }
            Self::Stored => {
                (key!["blend"], "it would reach the land of an earlier recipe".to_owned())
            }
            Self::Ring => (of_set.join("around"), "the place lies outside the ring".to_owned()),
            Self::Neighbour(index) => {
                let (other, distance, wanted) = set.neighbours[index];
                let (name, count) = if wanted { ("near", "none") } else { ("away_from", "one") };
                let other = &plan.sets[other].id;
                (
                    of_set.join(name).join(other),
                    format!("{count} of `{other}` stands within {distance} blocks"),
                )
            }
            Self::Overlap(other) => (
                of_set.join("order"),
                format!("one of the earlier set `{}` is in the way", plan.sets[other].id),
            ),
            Self::Rival => (
                key.join("weight"),
                "another structure of its set was chosen, or its weight is 0".to_owned(),
            ),
            Self::Cave => (key!["processors"], "a cave opens under it".to_owned()),
        }
    }
}
