//! One generation: its seeds, its threads, whoever watches it and the token that stops it.

use std::any::Any;

use serde::Serialize;

use crate::{CancelToken, Digest, Rng, Seeds, Stream, Workers};

/// What a stage made. The digest is computed only for an observer that asks.
pub trait StageOutput {
    /// The fingerprint of the output.
    fn digest(&self) -> Digest;
}

impl<T: Serialize> StageOutput for T {
    fn digest(&self) -> Digest {
        Digest::of(self)
    }
}

/// Watches a run. It cannot change the map.
pub trait Observer: Sync {
    /// A stage has ended. A stage that is tried again is reported each time.
    fn stage(&self, _name: &str, _output: &dyn StageOutput) {}

    /// The work so far can be shown. It is put together only for an observer that calls `make`.
    fn snapshot(&self, _name: &str, _make: &dyn Fn() -> Box<dyn Any>) {}

    /// `done` of `total` equal pieces of long work are finished. Any thread may call this.
    fn progress(&self, _done: u64, _total: u64) {}
}

impl Observer for () {}

/// Hands each stage of a generator its own random stream, and tells the observer what it made.
pub struct Run<'a> {
    seeds: Seeds,
    attempt: u32,
    workers: Workers,
    observer: &'a dyn Observer,
    cancel: CancelToken,
}

impl<'a> Run<'a> {
    /// A run on one thread that nobody watches.
    pub fn new(seeds: impl Into<Seeds>) -> Self {
        Self::watched(seeds.into(), Workers::new(1), &())
    }

    /// A run on these workers, under this observer.
    pub fn watched(seeds: Seeds, workers: Workers, observer: &'a dyn Observer) -> Self {
        Self { seeds, attempt: 0, workers, observer, cancel: CancelToken::new() }
    }

    /// The same run, which this token stops.
    #[must_use]
    pub fn canceled_by(self, cancel: &CancelToken) -> Self {
        Self { cancel: cancel.clone(), ..self }
    }

    /// The token that long work must check.
    pub fn cancel(&self) -> &CancelToken {
        &self.cancel
    }

    /// The seed and its overrides.
    pub fn seeds(&self) -> &Seeds {
        &self.seeds
    }

    /// The threads to work on.
    pub fn workers(&self) -> &Workers {
        &self.workers
    }

    /// Who hears of progress.
    pub fn observer(&self) -> &'a dyn Observer {
        self.observer
    }

    /// Gives the stages that follow fresh streams, for a bounded retry. A run begins at attempt 0.
    pub fn set_attempt(&mut self, attempt: u32) {
        self.attempt = attempt;
    }

    /// The stream that a stage gets in the current attempt.
    pub fn stream(&self, stage: &str) -> Stream {
        self.seeds.stream(stage).at(self.attempt)
    }

    /// Runs a stage. Its name is public: recipes use it in `[seeds]`.
    pub fn stage<T: Serialize>(&self, name: &str, work: impl FnOnce(&mut Rng) -> T) -> T {
        let output = work(&mut self.stream(name).rng());
        self.observer.stage(name, &output);
        output
    }

    /// Offers the work so far as a map of one layer, for people who step through generation.
    pub fn snapshot<M: Any>(&self, name: &str, make: impl Fn() -> M) {
        self.observer.snapshot(name, &|| Box::new(make()));
    }

    /// Runs a stage that can fail.
    pub fn try_stage<T: Serialize, E>(
        &self,
        name: &str,
        work: impl FnOnce(&mut Rng) -> Result<T, E>,
    ) -> Result<T, E> {
        let output = work(&mut self.stream(name).rng())?;
        self.observer.stage(name, &output);
        Ok(output)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stage_draws_the_same_whatever_ran_before() {
        let run = Run::new(7);
        let alone = run.stage("rivers", Rng::bits);
        assert_ne!(run.stage("land", Rng::bits), alone);
        assert_eq!(run.stage("rivers", Rng::bits), alone);
    }

    #[test]
    fn another_attempt_draws_anew() {
        let mut run = Run::new(7);
        let first = run.stage("land", Rng::bits);
        run.set_attempt(1);
        assert_ne!(run.stage("land", Rng::bits), first);
    }
}
