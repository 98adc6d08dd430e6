//! What every generator stands on.
//!
//! A [`Seed`] gives named random [`Stream`]s, and a [`Run`] hands one to each stage of a
//! generator. A generator fails with a [`Problem`] when its recipe is wrong and with [`Unkept`]
//! when a promise cannot be met. Nothing here reads a disk, a clock or the system's randomness.

mod cancel;
mod digest;
mod failure;
mod key_path;
mod loops;
pub mod math;
mod random;
mod run;
mod seed;
pub mod slips;
mod workers;

pub use cancel::{CancelToken, Canceled};
pub use digest::{Digest, Digester};
pub use failure::{Failure, Problem, Unkept, retry, suggest};
pub use key_path::{KeyPath, Step};
pub use loops::{
    Cancelable, CancelableBytes, UntilCanceled, shuffle_or_cancel, sort_or_cancel, write_or_cancel,
};
pub use random::{Rng, Stream};
pub use run::{Observer, Run, StageOutput};
pub use seed::{Seed, Seeds};
pub use workers::Workers;
