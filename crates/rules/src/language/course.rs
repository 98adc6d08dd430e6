//! Compiled expressions that yield a coordinate.

use mapwright_core::Problem;

use super::term::{Term, Test};
use super::{Scene, Uses};

pub struct Course {
    pub(super) fork: Fork,
    /// The place of the whole expression.
    pub(super) origin: Problem,
    pub uses: Uses,
}

pub enum Fork {
    To(Term, Term, Option<Term>),
    If { test: Test, reads_x: bool, then: Box<Fork>, otherwise: Box<Fork> },
}

impl Course {
    /// The x, the y and perhaps the z that it yields.
    #[inline(always)]
    pub fn point(&self, scene: &mut Scene) -> Result<([f64; 2], Option<f64>), Box<Problem>> {
        scene.forget_values();
        let mut fork = &self.fork;
        let point = loop {
            match fork {
                Fork::If { test, then, otherwise, .. } => {
                    fork = if test.holds(scene) { then } else { otherwise };
                }
                Fork::To(x, y, z) => {
                    break ([x.value(scene), y.value(scene)], z.as_ref().map(|z| z.value(scene)));
                }
            }
        };
        if scene.is_sound() { Ok(point) } else { Err(scene.take_fault()) }
    }

    /// The column up to which it is sure to lead along the row, one cell at a time. It must depend
    /// on the place alone, and have just yielded a point for the scene.
    pub fn straight_to(&self, scene: &mut Scene) -> Option<u32> {
        let x = scene.at[0];
        // In these columns every test so far has the same answer.
        let (mut west, mut east) = (0.0, f64::from(scene.board.size[0] - 1));
        let mut fork = &self.fork;
        loop {
            match fork {
                Fork::If { test, reads_x, then, otherwise } => {
                    for turn in if *reads_x { test.turns()? } else { [0.0; 2] } {
                        if turn <= x {
                            west = turn.max(west);
                        } else {
                            east = (turn - 1.0).min(east);
                        }
                    }
                    fork = if test.holds(scene) { then } else { otherwise };
                }
                Fork::To(Term::Axis(0, 1.0), Term::Axis(1, 0.0), None) => return Some(east as u32),
                Fork::To(Term::Axis(0, -1.0), Term::Axis(1, 0.0), None) => {
                    return Some(west as u32);
                }
                Fork::To(..) => return None,
            }
        }
    }

    /// A problem with the whole expression.
    pub fn problem(&self, message: String, help: impl Into<String>) -> Box<Problem> {
        Box::new(Problem { message, ..self.origin.clone() }.help(help))
    }
}
